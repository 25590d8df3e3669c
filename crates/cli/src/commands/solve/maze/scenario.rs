//! `daedal solve --scenario`.

use std::path::{Path, PathBuf};

use daedal::solve::Options;
use daedal::{Error, Result, files};
use daedal_maze::RoutePuzzle;
use daedal_maze::format::{Query, read_scenario};
use daedal_maze::search::{ScenarioReport, run_scenario};
use daedal_study::table;
use serde_json::json;

use crate::context::{Context, Format, put_json};
use crate::status::Exit;

fn read(path: &Path) -> Result<Vec<Query>> {
    read_scenario(&files::read(path)?).map_err(|error| Error::from(error).in_file(path))
}

/// The map that a scenario names, looked for beside it.
pub fn find_map(scenario: &Path) -> Result<PathBuf> {
    let queries = read(scenario)?;
    let name = queries.first().and_then(|query| query.map.rsplit(['/', '\\']).next());
    let beside = name.map(|name| scenario.with_file_name(name));
    let map = beside
        .into_iter()
        .chain([scenario.with_extension("")])
        .find(|map| map != scenario && map.is_file());
    map.ok_or_else(|| {
        Error::option("its map is not beside it; name the map before --scenario").in_file(scenario)
    })
}

/// Rows that do not match are findings, not failures: only a limit changes the exit status.
pub fn run(
    map: &RoutePuzzle,
    path: &Path,
    runs: &[Options],
    output: Option<&Path>,
    context: &Context,
) -> Result<Exit> {
    let queries = read(path)?;
    let run = |options: &Options| {
        let method = options.with.as_deref().unwrap_or("jps").parse().map_err(Error::option)?;
        let settings = options.search_settings();
        let report = context.with_progress(None, |control| {
            run_scenario(&[(map, &queries)], method, &settings, control)
        });
        context.control.check()?;
        report.map_err(Error::option)
    };
    let reports: Vec<ScenarioReport> = runs.iter().map(run).collect::<Result<_>>()?;
    match (context.format_for(output), &reports[..]) {
        (Format::Json, [report]) => put_json(output, report)?,
        (Format::Json, _) => put_json(output, &reports)?,
        _ => {
            for report in &reports {
                for row in &report.mismatches {
                    let (file, solver) = (path.display(), report.solver);
                    context
                        .note(format_args!("{file}: line {}: {solver}: {}", row.line, row.reason));
                }
            }
            context.put_table(output, &reports.iter().map(row).collect::<Vec<_>>())?;
        }
    }
    Ok(if reports.iter().all(|report| report.limit.is_some()) {
        Exit::Undecided
    } else {
        Exit::Done
    })
}

fn row(report: &ScenarioReport) -> table::Row {
    let ScenarioReport { solver, queries, matched, expanded, seconds, .. } = report;
    table::flatten(&json!({
        "solver": solver, "queries": queries, "matched": matched, "expanded": expanded, "seconds": seconds
    }))
}
