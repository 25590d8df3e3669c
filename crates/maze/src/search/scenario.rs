//! Checking a search against the published lengths of a Moving AI scenario.

use daedal_grid::{Control, Instant, Limit, Point};
use serde::Serialize;

use super::engine::Engine;
use super::workspace::Workspace;
use super::{Router, SearchError, SearchMethod, SearchSettings, batch};
use crate::format::Query;
use crate::{Layout, RoutePuzzle};

/// How one search did on a whole scenario: the JSON of `daedal solve --scenario`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ScenarioReport {
    /// The rows of the scenario.
    pub queries: usize,
    /// Those whose route has the published length.
    pub matched: usize,
    /// The time of the queries alone, each up to its turning points, shared among the threads.
    pub seconds: f64,
    /// The time taken beforehand to make the method's tables.
    pub prepare_seconds: f64,
    /// The memory that the prepared maps take.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prepared_bytes: Option<usize>,
    /// The method's name.
    pub solver: &'static str,
    /// Nodes expanded in all.
    pub expanded: u64,
    /// For a search that does not promise a cheapest route, how far it fell short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suboptimal: Option<Suboptimality>,
    /// What cut one or more of the searches short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    /// The rows that did not match, in the file's order.
    pub mismatches: Vec<Mismatch>,
    /// What came of every row, in the file's order.
    #[serde(skip)]
    pub rows: Vec<QueryResult>,
}

/// How much longer a search's routes are than the published ones.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Suboptimality {
    /// The routes that are longer.
    pub routes: usize,
    /// The mean of cost over published length, among all the routes found.
    pub mean_ratio: f64,
    /// The greatest such ratio.
    pub worst_ratio: f64,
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

/// What came of one row of a scenario.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct QueryResult {
    /// The row.
    pub query: Query,
    /// The cost of the route found, if one was.
    pub cost: Option<f64>,
    /// Nodes expanded.
    pub expanded: u64,
    /// The time of the query.
    pub seconds: f64,
    /// What cut the search short.
    pub limit: Option<Limit>,
    /// Why the row does not match, if it does not.
    pub mismatch: Option<String>,
}

impl QueryResult {
    /// The cost over the published length; exactly 1 where they match. `None` without a route, or
    /// where the file says that there is none.
    pub fn ratio(&self) -> Option<f64> {
        let cost = self.cost?;
        match self.mismatch {
            None => Some(1.0),
            Some(_) => (self.query.optimal > 0.0).then(|| cost / self.query.optimal),
        }
    }
}

/// Runs each map's queries on it, on all cores and with diagonal moves, as scenarios assume.
///
/// A row that does not fit its map is reported, and the run goes on. Every route is replayed.
pub fn run_scenario(
    maps: &[(&RoutePuzzle, &[Query])],
    method: SearchMethod,
    settings: &SearchSettings,
    control: &Control,
) -> Result<ScenarioReport, SearchError> {
    let settings = SearchSettings { diagonal: true, ..*settings };
    let mut rows = Vec::new();
    let mut seconds = 0.0;
    let mut prepare_seconds = 0.0;
    let mut prepared_bytes = None;
    for &(map, queries) in maps {
        let mut router = Router::new(map).method(method).settings(settings);
        router.set_control(control);
        let began = Instant::now();
        router.prepare()?;
        prepare_seconds += began.elapsed().as_secs_f64();
        if let Some(bytes) = router.prepared_bytes() {
            *prepared_bytes.get_or_insert(0) += bytes;
        }
        let Router { engine, workspaces } = &mut router;
        let results = batch::map(workspaces, queries, control, |workspace, query| {
            ask(engine, workspace, query)
        });
        let busy_seconds: f64 = results.iter().map(|row| row.seconds).sum();
        seconds += busy_seconds / batch::thread_count(queries.len()) as f64;
        rows.extend(results);
    }
    rows.sort_by_key(|row| row.query.line);
    let mismatches: Vec<Mismatch> = rows.iter().filter_map(mismatch).collect();
    Ok(ScenarioReport {
        queries: rows.len(),
        matched: rows.len() - mismatches.len(),
        seconds,
        prepare_seconds,
        prepared_bytes,
        solver: method.name(),
        expanded: rows.iter().map(|row| row.expanded).sum(),
        suboptimal: (!method.finds_cheapest(&settings)).then(|| suboptimality(&rows)).flatten(),
        limit: rows.iter().find_map(|row| row.limit),
        mismatches,
        rows,
    })
}

fn ask(engine: &Engine, workspace: &mut Workspace, query: &Query) -> QueryResult {
    let began = Instant::now();
    let (answer, counts) = engine.route(workspace, query.start, query.goal);
    let seconds = began.elapsed().as_secs_f64();
    let limit = if let Err(SearchError::Stopped(limit)) = answer { Some(limit) } else { None };
    let cost = answer
        .map(|route| route.map(|route| engine.replay(query.start, &[query.goal], route.points())));
    QueryResult {
        query: query.clone(),
        mismatch: judge(&engine.puzzle, query, &cost),
        cost: cost.ok().flatten(),
        expanded: counts.expanded,
        seconds,
        limit,
    }
}

/// Why an answer is not the published one, if it is not.
fn judge(
    map: &RoutePuzzle,
    query: &Query,
    cost: &Result<Option<f64>, SearchError>,
) -> Option<String> {
    // Files drop trailing zeros, yet none has under two decimals; some cut off rather than round,
    // and their makers summed with a short √2.
    let tolerance = (2.0 * query.rounding).min(0.01) + 0.001;
    let mut reason = match cost {
        Ok(Some(cost)) if (cost - query.optimal).abs() <= tolerance => return None,
        Ok(Some(cost)) => format!("the route found costs {cost:.5}, not {}", query.optimal),
        // Between different squares, a length of 0 is how a file says that there is no route.
        Ok(None) if query.optimal == 0.0 => return None,
        Ok(None) => "no route was found (unsolvable)".to_owned(),
        Err(SearchError::Stuck) => "no route was found (stuck)".to_owned(),
        Err(error) => error.to_string(),
    };
    if let Layout::Grid(grid) = &map.layout
        && query.size != (grid.width(), grid.height())
    {
        reason += &format!("; the row is for a map of {}×{}", query.size.0, query.size.1);
    }
    Some(reason)
}

fn mismatch(row: &QueryResult) -> Option<Mismatch> {
    let Query { line, start: from, goal: to, optimal: expected, .. } = row.query;
    Some(Mismatch { line, from, to, expected, cost: row.cost, reason: row.mismatch.clone()? })
}

/// `None` if no route was found.
fn suboptimality(rows: &[QueryResult]) -> Option<Suboptimality> {
    let ratios: Vec<f64> = rows.iter().filter_map(QueryResult::ratio).collect();
    Some(Suboptimality {
        worst_ratio: ratios.iter().copied().reduce(f64::max)?,
        mean_ratio: ratios.iter().sum::<f64>() / ratios.len() as f64,
        routes: ratios.iter().filter(|&&ratio| ratio > 1.0).count(),
    })
}
