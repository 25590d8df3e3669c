//! `daedal solve --scenario`.

use std::path::{Path, PathBuf};

use daedal::router::{QueryResult, Scenario, ScenarioReport, SearchMethod, run_scenario};
use daedal::solve::Options;
use daedal::{Puzzle, Result};
use daedal_study::table::{self, Row};
use serde_json::json;

use crate::context::{Context, Format, put_json};
use crate::status::Exit;

/// The first map that a scenario names.
pub fn find_map(path: &Path) -> Result<PathBuf> {
    let scenario = Scenario::open(path)?;
    let first_name = scenario.maps().next().map_or("", |(name, _)| name);
    scenario.find_map(first_name)
}

/// Rows that do not match are findings, not failures: only a limit changes the exit status.
pub fn run(
    given_map: &Puzzle,
    given_path: &Path,
    path: &Path,
    runs: &[Options],
    args: &super::super::Args,
    context: &Context,
) -> Result<Exit> {
    context.guard.spare(given_path)?;
    let scenario = Scenario::open(path)?;
    let mut puzzles = Vec::new();
    for (name, _) in scenario.maps() {
        // The map on the command line serves a scenario of one map, or else the rows that name it.
        let is_given = |name: &str| {
            given_path.file_name() == name.rsplit(['/', '\\']).next().map(AsRef::as_ref)
        };
        let namesakes = scenario.maps().filter(|(other, _)| is_given(other)).count();
        puzzles.push(if scenario.maps().len() == 1 || is_given(name) && namesakes == 1 {
            None
        } else {
            let file = scenario.find_map(name)?;
            context.guard.spare(&file)?;
            Some(args.reading.open(&file, context)?)
        });
    }
    let mut maps = Vec::new();
    for (puzzle, (_, queries)) in puzzles.iter().zip(scenario.maps()) {
        maps.push((puzzle.as_ref().unwrap_or(given_map).maze()?, queries));
    }

    let mut reports = Vec::new();
    for options in runs {
        let has_costs = maps.iter().any(|(map, _)| map.costs.is_some());
        let method = match options.with {
            Some(_) => options.search_method(given_map.maze()?)?,
            None if has_costs => SearchMethod::AStar,
            None => SearchMethod::JumpPoint,
        };
        let settings = options.search_settings();
        reports.push(
            context
                .with_progress(None, |control| run_scenario(&maps, method, &settings, control))?,
        );
        context.control.check()?;
    }

    let output = args.output.as_deref();
    match (context.format_for(output), &reports[..]) {
        _ if args.maze.rows => {
            let rows =
                reports.iter().flat_map(|it| it.rows.iter().map(|row| query_row(it.solver, row)));
            context.put_table(output, &rows.collect::<Vec<_>>())?;
        }
        (Format::Json, [report]) => put_json(output, report)?,
        (Format::Json, _) => put_json(output, &reports)?,
        _ => {
            reports.iter().for_each(|report| note_mismatches(report, path, context));
            context.put_table(output, &reports.iter().map(summary_row).collect::<Vec<_>>())?;
        }
    }
    let was_cut_short = reports.iter().all(|report| report.limit.is_some());
    Ok(if was_cut_short { Exit::Undecided } else { Exit::Done })
}

/// Names each row that did not match. A longer route is no surprise from a search that promises
/// no better, so the table sums those up.
fn note_mismatches(report: &ScenarioReport, path: &Path, context: &Context) {
    for row in &report.rows {
        let is_summed_up =
            report.suboptimal.is_some() && row.ratio().is_some_and(|ratio| ratio > 1.0);
        if let Some(reason) = row.mismatch.as_ref().filter(|_| !is_summed_up) {
            context.note(format_args!(
                "{}: line {}: {}: {reason}",
                path.display(),
                row.query.line,
                report.solver
            ));
        }
    }
}

fn summary_row(report: &ScenarioReport) -> Row {
    let ScenarioReport { solver, queries, matched, expanded, seconds, .. } = report;
    let mut row = json!({
        "solver": solver, "queries": queries, "matched": matched, "expanded": expanded, "seconds": seconds
    });
    if report.prepared_bytes.is_some() {
        row["prepare_seconds"] = json!(report.prepare_seconds);
    }
    if let Some(suboptimal) = report.suboptimal {
        row["longer"] = json!(suboptimal.routes);
        row["mean_ratio"] = json!(suboptimal.mean_ratio);
        row["worst_ratio"] = json!(suboptimal.worst_ratio);
    }
    table::flatten(&row)
}

fn query_row(solver: &str, row: &QueryResult) -> Row {
    let query = &row.query;
    table::flatten(&json!({
        "solver": solver,
        "line": query.line,
        "bucket": query.bucket,
        "map": query.map,
        "from": query.start.to_string(),
        "to": query.goal.to_string(),
        "expected": query.optimal,
        "cost": row.cost,
        "ratio": row.ratio(),
        "expanded": row.expanded,
        "seconds": row.seconds,
        "matched": row.mismatch.is_none(),
    }))
}
