//! The tweak generator: walk through solid wall, then push pieces of the path sideways until
//! the board is full.

mod apply;
mod candidates;
mod canvas;
mod choose;
mod dice;
mod ends;
mod heap;
mod labels;
mod pickers;
mod queues;
mod worker;

use daedal_grid::{Control, FastRandom, Grid, Point};
use rayon::prelude::*;

pub use pickers::{PICKERS, Picker, SEGMENT_PICKERS, SegmentPicker};

use super::{CoilRecipe, GenerateError, Generated};
use crate::Solution;
use canvas::{Canvas, Cell};
use dice::Dice;
use queues::{Classic, Queue};
use worker::Worker;

/// Queues hold cells as 32-bit numbers, and the canvas takes 10 bytes a cell.
pub const MAX_CELLS: usize = 1 << 30;

pub fn make(recipe: &CoilRecipe, control: &Control) -> Result<Generated, GenerateError> {
    let (picker, segment_picker) = recipe.pickers()?;
    let dice = |stream| match recipe.classic_seed() {
        Some(seed) => Dice::classic(seed),
        None => Dice::Fast(FastRandom::stream(&recipe.seed, stream)),
    };
    // One border column serves both sides. An odd pitch keeps columns out of one cache set.
    let pitch = (recipe.width + 1) | 1;
    let mut cells = vec![Cell::BORDER; pitch * (recipe.height + 2)];
    for row in cells.chunks_mut(pitch).skip(1).take(recipe.height) {
        row[..recipe.width].fill(Cell::WALL);
    }
    let mut labels = vec![0; cells.len()];
    let mut canvas = Canvas { cells: &mut cells, labels: &mut labels, pitch, start: 0, finish: 0 };
    canvas.wander(recipe, &mut dice(0));

    let mut worker =
        Worker { picker, lim: recipe.lim.0.unwrap_or(usize::MAX), dice: dice(1), control };
    let mut queue = Classic::new(segment_picker, &canvas);
    for _ in 0..recipe.loops {
        queue.add_path(&mut canvas);
        if worker.drain(&mut canvas, &mut queue)? == 0 {
            break;
        }
    }
    if !recipe.keep_deadends {
        canvas.trim();
    }
    let made = read(&canvas, recipe)?;
    refuse_open_square(&made.board)?;
    Ok(made)
}

fn read(canvas: &Canvas, recipe: &CoilRecipe) -> Result<Generated, GenerateError> {
    let mut board = Grid::new(recipe.width, recipe.height)?;
    let stride = board.stride();
    let rows = canvas.cells[canvas.pitch..].par_chunks(canvas.pitch);
    board.rows_mut().par_chunks_mut(stride).zip(rows).with_min_len(256).for_each(|(words, row)| {
        for (word, cells) in words.iter_mut().zip(row[..recipe.width].chunks(64)) {
            *word = cells.iter().rev().fold(0, |bits, cell| bits << 1 | u64::from(cell.is_open()));
        }
    });
    let start = Point::new(canvas.start % canvas.pitch, canvas.start / canvas.pitch - 1);
    let slides = canvas.segments().map(|segment| segment.dir).collect();
    Ok(Generated { board, solution: Solution { start, slides } })
}

/// A large open area makes a dull puzzle.
fn refuse_open_square(board: &Grid) -> Result<(), GenerateError> {
    let limit = (board.width().min(board.height()) / 5).max(8);
    let (mut sides, mut side) = (vec![0; board.width() + 1], 0);
    for y in 0..board.height() {
        let mut diagonal = 0;
        for x in 0..board.width() {
            let least = sides[x].min(sides[x + 1]).min(diagonal);
            diagonal = sides[x + 1];
            sides[x + 1] = if board.is_open(Point::new(x, y)) { least + 1 } else { 0 };
            side = side.max(sides[x + 1]);
        }
    }
    if side > limit { Err(GenerateError::OpenSquare { side, limit }) } else { Ok(()) }
}
