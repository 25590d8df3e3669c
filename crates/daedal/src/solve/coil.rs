//! The Coil solvers behind one signature.

use daedal_coil::search::{self, TreeShape};
use daedal_coil::{Limits, Outcome, Verdict, model};
use daedal_grid::{Control, Grid, Instant, names};

use super::answer::{CoilReport, Status};
use super::options::{Options, Solver};
use crate::error::{Error, Result};
use crate::solution::Solution;

/// A solver, and the function that runs it.
pub struct CoilSolver {
    pub solver: Solver,
    run: fn(&Grid, &Options, &Control) -> (Outcome, Option<TreeShape>),
}

pub static SOLVERS: &[CoilSolver] = &[
    CoilSolver {
        solver: Solver::new("model", "reasons about which of two neighbours is visited first"),
        run: by_model,
    },
    CoilSolver {
        solver: Solver::new("dfs", "tries slides from each start, depth first"),
        run: by_path,
    },
];

/// The solver that the options name. The settings of path search imply that solver.
pub fn choose(options: &Options) -> Result<&'static CoilSolver> {
    if options.max_solutions == Some(0) {
        return Err(Error::option("`max_solutions` must be at least 1"));
    }
    let tunes_dfs =
        options.direction_order.is_some() || options.start_order.is_some() || options.no_prune;
    let name = options.with.as_deref().unwrap_or(if tunes_dfs { "dfs" } else { "model" });
    names::find("Coil solver", name, SOLVERS, |row| row.solver.name).map_err(Error::option)
}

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

pub fn solve(board: &Grid, options: &Options, control: &Control) -> Result<CoilReport> {
    let chosen = choose(options)?;
    let began = Instant::now();
    let (Outcome { verdict, nodes, count }, shape) =
        (chosen.run)(board, options, &control.with_time_limit(options.duration()));
    let (status, limit, solution) = match verdict {
        Verdict::Solved(solution) => (Status::Solved, None, Some(Solution::Slides(solution))),
        Verdict::Unsolvable => (Status::Unsolvable, None, None),
        Verdict::Unresolved(limit) => (Status::Unresolved, Some(limit), None),
    };
    Ok(CoilReport {
        status,
        solver: chosen.solver.name,
        seconds: began.elapsed().as_secs_f64(),
        limit: limit.or(count.and_then(|count| count.limit)),
        nodes,
        solutions: count.map(|count| count.solutions),
        complete: count.map(|count| count.complete),
        shape,
        solution,
    })
}
