//! The Coil solvers behind one signature.

#![allow(missing_docs)]

use std::time::{Duration, Instant};

use daedal_coil::search::{self, TreeShape};
use daedal_coil::{Limits, Outcome, Verdict, model};
use daedal_grid::{Control, Grid, Limit};
use serde::Serialize;

use super::{Options, Status};
use crate::{Result, Solution};

pub struct CoilSolver {
    pub name: &'static str,
    pub summary: &'static str,
    run: fn(&Grid, &Options, &Control) -> (Outcome, Option<TreeShape>),
}

pub static COIL_SOLVERS: &[CoilSolver] = &[
    CoilSolver {
        name: "model",
        summary: "reasons about which of two neighbours is visited first",
        run: by_model,
    },
    CoilSolver { name: "dfs", summary: "tries slides from each start, depth first", run: by_path },
];

fn limits(options: &Options) -> Limits {
    Limits {
        nodes: options.node_limit,
        depth: options.depth_limit,
        solutions: options.max_solutions,
    }
}

fn counts(options: &Options) -> bool {
    options.count || options.max_solutions.is_some()
}

fn by_model(board: &Grid, options: &Options, control: &Control) -> (Outcome, Option<TreeShape>) {
    let run = if counts(options) { model::count } else { model::solve };
    (run(board, &limits(options), control), None)
}

fn by_path(board: &Grid, options: &Options, control: &Control) -> (Outcome, Option<TreeShape>) {
    let settings = search::Settings {
        direction_order: options.direction_order.unwrap_or_default(),
        start_order: options.start_order.unwrap_or_default(),
        prune: !options.no_prune,
    };
    let run = if counts(options) { search::count } else { search::solve };
    let report = run(board, &settings, &limits(options), control);
    (report.outcome, Some(report.shape))
}

/// The JSON of `daedal solve` for a Coil board.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CoilReport {
    pub status: Status,
    pub solver: &'static str,
    pub seconds: f64,
    /// What ended the search, or the count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    pub nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    #[serde(flatten)]
    pub shape: Option<TreeShape>,
    pub solution: Option<Solution>,
}

pub(super) fn solve(board: &Grid, options: &Options, control: &Control) -> Result<CoilReport> {
    let solver = options.coil_solver()?;
    let time_limit =
        options.time_limit.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let began = Instant::now();
    let (Outcome { verdict, nodes, count }, shape) =
        (solver.run)(board, options, &control.with_time_limit(time_limit));
    let (status, limit, solution) = match verdict {
        Verdict::Solved(solution) => (Status::Solved, None, Some(Solution::Slides(solution))),
        Verdict::Unsolvable => (Status::Unsolvable, None, None),
        Verdict::Unresolved(limit) => (Status::Unresolved, Some(limit), None),
    };
    Ok(CoilReport {
        status,
        solver: solver.name,
        seconds: began.elapsed().as_secs_f64(),
        limit: limit.or(count.and_then(|count| count.limit)),
        nodes,
        solutions: count.map(|count| count.solutions),
        complete: count.map(|count| count.complete),
        shape,
        solution,
    })
}
