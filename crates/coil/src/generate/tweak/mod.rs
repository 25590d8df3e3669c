//! The tweak generator: walk through solid wall, then push pieces of the path sideways until
//! the board is full.

mod apply;
mod bands;
mod candidates;
mod canvas;
mod choose;
mod heap;
mod labels;
mod orders;
mod pickers;
mod queues;
mod random;
mod walk;
mod worker;

use daedal_grid::{Control, Grid, Point};

pub use pickers::{PICKERS, Picker, SEGMENT_PICKERS, SegmentPicker};

use super::error::{at_least, fits};
use super::{CoilRecipe, GenerateError, Generated, RecipeError};
use crate::geometry::Squares;
use crate::{Solution, threads};
use canvas::{Canvas, Cell, NO_STOP};
use random::TweakRandom;
use worker::Job;

/// Queues hold cells as 32-bit numbers, and the canvas takes 10 bytes a cell.
const MAX_CELLS: usize = 1 << 30;
/// How many first walks the default order tries for a board that is at least a third open.
const MOST_WALKS: usize = 12;

pub fn validate(recipe: &CoilRecipe) -> Result<(), RecipeError> {
    fits("tweak", MAX_CELLS, recipe.width, recipe.height)?;
    let number = |value: Option<usize>| value.map(|value| value as u64);
    at_least("lim", 1, number(recipe.lim.0))?;
    at_least("wander_max", 2, number(recipe.wander_max))?;
    at_least("wander_steps", 1, number(recipe.wander_steps))?;
    Job::new(recipe, &Control::default()).map(drop)
}

pub fn make(recipe: &CoilRecipe, control: &Control) -> Result<Generated, GenerateError> {
    let job = Job::new(recipe, control)?;
    let mut random = job.walk_random();
    let mut made = dig(&job, recipe, &mut random, control)?;
    // A walk that is trapped at once leaves nothing to tweak, which is common on small boards.
    let walks = if recipe.classic || recipe.loops == 0 { 1 } else { MOST_WALKS };
    for _ in 1..walks {
        if 3 * made.board.count_open() >= recipe.width * recipe.height {
            break;
        }
        let again = dig(&job, recipe, &mut random, control)?;
        made = std::cmp::max_by_key(again, made, |made| made.board.count_open());
    }
    refuse_open_square(&made.board)?;
    Ok(made)
}

fn dig(
    job: &Job,
    recipe: &CoilRecipe,
    random: &mut TweakRandom,
    control: &Control,
) -> Result<Generated, GenerateError> {
    // One border column serves both sides. An odd pitch keeps columns out of one cache set.
    let pitch = (recipe.width + 1) | 1;
    let mut cells = bordered(recipe, pitch, Cell::WALL, Cell::BORDER);
    let mut labels = bordered(recipe, pitch, NO_STOP, 0);
    let mut canvas = Canvas { cells: &mut cells, labels: &mut labels, pitch, start: 0, finish: 0 };
    canvas.wander(recipe, random);
    if recipe.classic { job.classic(&mut canvas) } else { job.fast(&mut canvas) }?;
    // A search for candidates that was stopped has left a board that is not the recipe's.
    control.check()?;
    control.report("replaying", 0, 1);
    if !recipe.keep_deadends {
        canvas.trim();
    }
    let made = read(&canvas, recipe)?;
    control.check()?;
    Ok(made)
}

/// One value for each cell.
fn bordered<T: Copy + Send + Sync>(
    recipe: &CoilRecipe,
    pitch: usize,
    inside: T,
    border: T,
) -> Vec<T> {
    let mut values = threads::filled(inside, pitch * (recipe.height + 2));
    for (y, row) in values.chunks_mut(pitch).enumerate() {
        row[if (1..=recipe.height).contains(&y) { recipe.width } else { 0 }..].fill(border);
    }
    values
}

fn read(canvas: &Canvas, recipe: &CoilRecipe) -> Result<Generated, GenerateError> {
    let mut board = Grid::new(recipe.width, recipe.height)?;
    let stride = board.stride();
    const ROWS_PER_JOB: usize = 256;
    let cells = canvas.cells[canvas.pitch..].chunks(ROWS_PER_JOB * canvas.pitch);
    let jobs = board.rows_mut().chunks_mut(ROWS_PER_JOB * stride).zip(cells).collect();
    threads::map(jobs, |(words, cells)| {
        for (words, row) in words.chunks_mut(stride).zip(cells.chunks(canvas.pitch)) {
            for (word, cells) in words.iter_mut().zip(row[..recipe.width].chunks(64)) {
                *word =
                    cells.iter().rev().fold(0, |bits, cell| bits << 1 | u64::from(cell.is_open()));
            }
        }
    });
    let start = Point::new(canvas.start % canvas.pitch, canvas.start / canvas.pitch - 1);
    let slides = canvas.segments().map(|segment| segment.dir).collect();
    Ok(Generated { board, solution: Solution { start, slides } })
}

/// A large open area makes a dull puzzle.
fn refuse_open_square(board: &Grid) -> Result<(), GenerateError> {
    let limit = (board.width().min(board.height()) / 5).max(8);
    let side = Squares::of(board.clone()).largest.side;
    if side > limit { Err(GenerateError::OpenSquare { side, limit }) } else { Ok(()) }
}
