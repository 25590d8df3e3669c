//! The order model: its verdicts, counts, deductions, grades and limits.

mod grades;
mod large;
mod limits;
#[path = "../oracle/mod.rs"]
mod oracle;
mod soundness;

use daedal_coil::generate::{CoilRecipe, Generated, Method};
use daedal_coil::{Count, Limits, Outcome, Verdict, model};
use daedal_grid::{Control, Grid, Point};

fn solve(board: &Grid) -> Outcome {
    model::solve(board, &Limits::default(), &Control::default())
}

fn count(board: &Grid) -> Count {
    model::count(board, &Limits::default(), &Control::default()).count.unwrap()
}

fn assert_solves(board: &Grid, name: &str) {
    match solve(board).verdict {
        Verdict::Solved(solution) => assert_eq!(solution.check(board), Ok(()), "{name}"),
        verdict => panic!("{name}: {verdict:?} for {board:?}"),
    }
}

fn generated(side: usize, seed: u64) -> Generated {
    let recipe = CoilRecipe { classic: true, ..CoilRecipe::new(side, side, seed) };
    recipe.make(&Control::default()).unwrap()
}

fn edited(side: usize, seed: u64) -> Generated {
    let steps = Some(20 * (side * side) as u64);
    let recipe = CoilRecipe { method: Method::EDIT, steps, ..CoilRecipe::new(side, side, seed) };
    recipe.make(&Control::default()).unwrap()
}

fn flipped(board: &Grid, at: Point) -> Grid {
    let mut board = board.clone();
    board.set_open(at, !board.is_open(at));
    board
}

/// The board with `margin` rows of wall above it and as many columns to its left.
fn moved(board: &Grid, margin: usize) -> Grid {
    let shifted = |at: Point| Point::new(at.x.wrapping_sub(margin), at.y.wrapping_sub(margin));
    let width = board.width() + margin;
    let height = board.height() + margin;
    Grid::from_fn(width, height, |at| board.is_open(shifted(at))).unwrap()
}
