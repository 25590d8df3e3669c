//! The order model: a solver that reasons about which of two neighbours is visited first.
//!
//! Each edge is used or not, and points from the earlier cell to the later. In the plane, rules about
//! one cell or one face then say nearly all there is to say. `docs/coil-solver.md` has the method.
//!
//! - What is known: `edge`, `facts`, and `endpoints` for where the path may start and finish.
//! - The rules: `cell_rule`, `square_rule`, `patch::faces`, and `order` over the path's `fragments`.
//! - Reasoning in one `window`: `patch`, which propagates, probes, learns and searches.
//! - Guessing, where that is faster than proof: `banks` for a tile, and `suspects` for an end.
//! - The whole board: `solver` runs the `first_round` of `tiles`, `cores` and the `endgame`; `race`
//!   adds path search. The `features` of the walls tell each where its work will pay.

mod banks;
mod budget;
mod cell_rule;
mod cores;
mod count;
mod decide;
mod edge;
mod endgame;
mod endpoints;
mod facts;
mod features;
mod first_round;
mod fragments;
mod grade;
mod order;
mod patch;
mod race;
mod solver;
mod square_rule;
mod suspects;
mod table;
mod tiles;
mod window;

use daedal_grid::{Control, Grid, Limit};

use self::budget::Budget;
pub use self::decide::{Decided, DecidedSummary, decide};
use self::endgame::Endgame;
pub use self::grade::{Grade, grade};
pub(crate) use self::race::is_wide_open;
use self::race::{Runner, race};
use self::solver::Solver;
use crate::search::{self, Settings};
use crate::{Count, Limits, Outcome, Solution, Verdict};

/// Finds a solution, or proves that there is none. A node is a probe or a decision.
///
/// The answer and the nodes are the same on any number of threads. On a wide-open board the model
/// takes turns with path search, whose slides count as nodes too.
///
/// ```
/// use daedal_coil::{Limits, Verdict, model};
/// use daedal_grid::{Control, Grid};
///
/// let board = Grid::from_rows(&["X..", "...", "..X"]);
/// let outcome = model::solve(&board, &Limits::default(), &Control::default());
/// assert!(matches!(outcome.verdict, Verdict::Solved(path) if path.check(&board).is_ok()));
/// ```
pub fn solve(board: &Grid, limits: &Limits, control: &Control) -> Outcome {
    let by_path: Runner = |board, limits, control| {
        search::solve(board, &Settings::default(), limits, control).outcome
    };
    run([by_path, solve_by_model], board, limits, control)
}

/// Counts the solutions, up to `limits.solutions` of them. The verdict holds one.
pub fn count(board: &Grid, limits: &Limits, control: &Control) -> Outcome {
    let by_path: Runner = |board, limits, control| {
        search::count(board, &Settings::default(), limits, control).outcome
    };
    run([by_path, count_by_model], board, limits, control)
}

fn run(
    [by_path, by_model]: [Runner; 2],
    board: &Grid,
    limits: &Limits,
    control: &Control,
) -> Outcome {
    if board.count_open() < 2 {
        by_path(board, limits, control)
    } else if is_wide_open(board) {
        race([by_path, by_model], board, limits, control)
    } else {
        by_model(board, limits, control)
    }
}

fn solve_by_model(board: &Grid, limits: &Limits, control: &Control) -> Outcome {
    let mut budget = Budget::new(limits, control);
    let solution = Solver::new(board, &budget)
        .and_then(|solver| solver.map_or(Ok(None), |solver| solver.solve_by_guessing(&mut budget)));
    Outcome { verdict: verdict(solution), nodes: budget.nodes(), count: None }
}

fn count_by_model(board: &Grid, limits: &Limits, control: &Control) -> Outcome {
    let mut budget = Budget::new(limits, control);
    let mut solutions = 0;
    let cap = limits.solutions.unwrap_or(u64::MAX);
    let (verdict, complete) = match first_solution(board, &mut budget) {
        Ok(Some((mut solver, solution))) => {
            let complete = solver.run_without_assuming(&mut budget, |facts, endpoints, budget| {
                let mut endgame = Endgame::new(facts, endpoints, budget)?;
                count::count_all(&mut endgame, &mut solutions, cap, budget)
            });
            solutions = solutions.max(1);
            (Verdict::Solved(solution), complete)
        }
        Ok(None) => (Verdict::Unsolvable, Ok(true)),
        Err(limit) => (Verdict::Unresolved(limit), Err(limit)),
    };
    let count = Count { solutions, complete: complete == Ok(true), limit: complete.err() };
    Outcome { verdict, nodes: budget.nodes(), count: Some(count) }
}

fn first_solution<'a>(
    board: &'a Grid,
    budget: &mut Budget,
) -> Result<Option<(Solver<'a>, Solution)>, Limit> {
    let Some(mut solver) = Solver::new(board, budget)? else { return Ok(None) };
    Ok(solver.solve(budget)?.map(|solution| (solver, solution)))
}

fn verdict(result: Result<Option<Solution>, Limit>) -> Verdict {
    match result {
        Ok(solution) => solution.map_or(Verdict::Unsolvable, Verdict::Solved),
        Err(limit) => Verdict::Unresolved(limit),
    }
}
