//! Checking a finder against the published lengths of a Moving AI scenario.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use daedal_grid::{Control, Limit, Point};
use rayon::prelude::*;
use serde::Serialize;

use super::{Finder, SearchError, Searcher, Settings};
use crate::format::Query;
use crate::{Ends, Layout, RoutePuzzle};

/// Queries that a thread takes at once, sharing one searcher's buffers.
const BATCH: usize = 64;

/// How one finder did on a whole scenario: the JSON of `daedal solve --scenario`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ScenarioReport {
    /// The rows of the scenario.
    pub queries: usize,
    /// Those whose route has the published length.
    pub matched: usize,
    /// The time of the whole run.
    pub seconds: f64,
    /// The finder's name.
    pub solver: &'static str,
    /// Nodes expanded in all.
    pub expanded: u64,
    /// What cut one or more of the searches short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    /// The other rows, in the file's order.
    pub mismatches: Vec<Mismatch>,
}

/// A row whose published length was not found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mismatch {
    /// The row's line in the file.
    pub line: usize,
    /// Its start.
    pub from: Point,
    /// Its goal.
    pub to: Point,
    /// Its published length.
    pub expected: f64,
    /// The cost of the route found, if one was.
    pub cost: Option<f64>,
    /// What went wrong, in words.
    pub reason: String,
}

/// What came of one row.
#[derive(Default)]
struct Answer {
    expanded: u64,
    limit: Option<Limit>,
    cost: Option<f64>,
    /// Why there is no cost.
    failure: Option<String>,
}

/// Runs every query on `map`, on all cores and with diagonal moves, as scenarios assume.
///
/// A row that does not fit the map is reported, and the run goes on.
pub fn run_scenario(
    map: &RoutePuzzle,
    queries: &[Query],
    finder: &Finder,
    settings: &Settings,
    control: &Control,
) -> Result<ScenarioReport, SearchError> {
    let settings = Settings { diagonal: true, ..*settings };
    let searcher = || Searcher::new(map, &settings, control);
    searcher()?;
    let (began, done) = (Instant::now(), AtomicU64::new(0));
    let answers = queries.par_iter().with_min_len(BATCH).map_init(searcher, |searcher, query| {
        control.report("queries", done.fetch_add(1, Relaxed), queries.len() as u64);
        let answer = ask(searcher.as_mut().map_err(|error| error.clone())?, map, finder, query);
        Ok(answer.unwrap_or_else(|error| Answer {
            failure: Some(error.to_string()),
            ..Answer::default()
        }))
    });
    let answers: Vec<Answer> = answers.collect::<Result<_, SearchError>>()?;
    let rows = queries.iter().zip(&answers);
    let mismatches: Vec<_> = rows.filter_map(|(query, answer)| judge(map, query, answer)).collect();
    Ok(ScenarioReport {
        queries: queries.len(),
        matched: queries.len() - mismatches.len(),
        seconds: began.elapsed().as_secs_f64(),
        solver: finder.name,
        expanded: answers.iter().map(|answer| answer.expanded).sum(),
        limit: answers.iter().find_map(|answer| answer.limit),
        mismatches,
    })
}

fn ask(
    searcher: &mut Searcher,
    map: &RoutePuzzle,
    finder: &Finder,
    query: &Query,
) -> Result<Answer, SearchError> {
    let start = map.end_at("start", query.start)?;
    let ends = Ends { start, goals: vec![map.end_at("goal", query.goal)?] };
    let report = searcher.solve(finder, &ends)?;
    let failure = match report.limit {
        Some(limit) => Some(limit.to_string()),
        None => report.cost.is_none().then(|| format!("no route was found ({})", report.status)),
    };
    Ok(Answer { expanded: report.expanded, limit: report.limit, cost: report.cost, failure })
}

fn judge(map: &RoutePuzzle, query: &Query, answer: &Answer) -> Option<Mismatch> {
    // Files drop trailing zeros, yet none has under two decimals; some cut off rather than round,
    // and their makers summed with a short √2.
    let tolerance = (2.0 * query.rounding).min(0.01) + 0.001;
    let mut reason = match answer.cost {
        Some(cost) if (cost - query.optimal).abs() <= tolerance => return None,
        Some(cost) => format!("the route found costs {cost:.5}, not {}", query.optimal),
        None => answer.failure.clone().unwrap_or_default(),
    };
    if let Layout::Grid(grid) = &map.layout
        && query.size != (grid.width(), grid.height())
    {
        reason += &format!("; the row is for a map of {}×{}", query.size.0, query.size.1);
    }
    let Query { line, start: from, goal: to, optimal: expected, .. } = *query;
    Some(Mismatch { line, from, to, expected, cost: answer.cost, reason })
}
