//! The order model: a solver that reasons about which of two neighbours is visited first.

mod cell_rule;
mod cores;
mod count;
mod decide;
mod edge;
mod effort;
mod endgame;
mod ends;
mod facts;
mod fragments;
mod grade;
mod order;
mod patch;
mod solver;
mod tiles;
mod window;

use daedal_grid::{Control, Grid, Limit};

pub use self::decide::{Decided, Summary, decide};
use self::effort::Effort;
use self::endgame::Endgame;
pub use self::grade::{Grade, grade};
use self::solver::Solver;
use crate::{Count, Limits, Outcome, Solution, Verdict, search};

pub fn solve(board: &Grid, limits: &Limits, control: &Control) -> Outcome {
    if board.count_open() < 2 {
        return search::solve(board, &<_>::default(), limits, control).outcome;
    }
    let mut effort = Effort::new(limits, control);
    let verdict = verdict(first_solution(board, &mut effort).map(|found| Some(found?.1)));
    Outcome { verdict, nodes: effort.nodes(), count: None }
}

pub fn count(board: &Grid, limits: &Limits, control: &Control) -> Outcome {
    if board.count_open() < 2 {
        return search::count(board, &<_>::default(), limits, control).outcome;
    }
    let mut effort = Effort::new(limits, control);
    let (mut solutions, cap) = (0, limits.solutions.unwrap_or(u64::MAX));
    let (verdict, complete) = match first_solution(board, &mut effort) {
        Ok(Some((mut solver, solution))) => {
            let complete = solver.run_without_assuming(&mut effort, |facts, ends, effort| {
                count::count_all(
                    &mut Endgame::new(facts, ends, effort)?,
                    &mut solutions,
                    cap,
                    effort,
                )
            });
            solutions = solutions.max(1);
            (Verdict::Solved(solution), complete)
        }
        Ok(None) => (Verdict::Unsolvable, Ok(true)),
        Err(limit) => (Verdict::Unresolved(limit), Err(limit)),
    };
    let count = Count { solutions, complete: complete == Ok(true), limit: complete.err() };
    Outcome { verdict, nodes: effort.nodes(), count: Some(count) }
}

fn first_solution<'a>(
    board: &'a Grid,
    effort: &mut Effort,
) -> Result<Option<(Solver<'a>, Solution)>, Limit> {
    let Some(mut solver) = Solver::new(board, effort)? else { return Ok(None) };
    Ok(solver.solve(effort)?.map(|solution| (solver, solution)))
}

fn verdict(result: Result<Option<Solution>, Limit>) -> Verdict {
    match result {
        Ok(solution) => solution.map_or(Verdict::Unsolvable, Verdict::Solved),
        Err(limit) => Verdict::Unresolved(limit),
    }
}
