//! The squares of every side that fit in a set of cells.

use daedal_grid::{Grid, Point};
use serde::Serialize;

use super::bands::{self, count};
use crate::bits::{Runs, words_of};

/// With fewer runs than one for this many words, eroding runs is cheaper than eroding words.
const WORDS_PER_RUN: usize = 12;

/// A square by its top-left cell: of equal ones, the first in reading order.
///
/// Where there is none, the side is 0 and there is no place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Square {
    /// The length of a side, in cells.
    pub side: usize,
    /// The column of the top-left cell.
    pub x: Option<usize>,
    /// Its row.
    pub y: Option<usize>,
}

#[derive(Default)]
pub struct Squares {
    pub counts: Vec<u64>,
    pub largest: Square,
}

impl Squares {
    /// Erodes the open cells until none is left: what remains after k − 1 rounds is the top-left
    /// corners of the k×k squares.
    pub fn of(mut corners: Grid) -> Self {
        let mut squares = Self::default();
        let mut spare = corners.blank();
        let mut runs_before = 0;
        loop {
            let (area, runs) = erode(&corners, &mut spare);
            // Scattered walls cut more runs as they grow, so few runs may not stay few.
            let is_multiplying = runs > runs_before + runs_before / 32;
            if !is_multiplying && runs as usize * WORDS_PER_RUN < corners.words().len() {
                break;
            }
            runs_before = runs;
            squares.add_side(area, corners.open_points().next());
            std::mem::swap(&mut corners, &mut spare);
        }
        let mut corners = Runs::of(&corners);
        while let first @ Some(_) = corners.first() {
            squares.add_side(corners.area(), first);
            corners = corners.eroded();
        }
        squares
    }

    fn add_side(&mut self, count: u64, first: Option<Point>) {
        self.counts.push(count);
        let (x, y) = first.map(|at| (at.x, at.y)).unzip();
        self.largest = Square { side: self.counts.len(), x, y };
    }

    /// Each count as a share of the places that `board` has for a square of its side.
    pub fn spectrum(&self, board: &Grid) -> Vec<f64> {
        let places = |less: usize| ((board.width() - less) * (board.height() - less)) as f64;
        self.counts.iter().enumerate().map(|(less, &count)| count as f64 / places(less)).collect()
    }
}

/// Writes the top-left cells of the 2×2 squares of `cells`; gives the area and runs of `cells`.
fn erode(cells: &Grid, eroded: &mut Grid) -> (u64, u64) {
    let totals = bands::write(
        eroded,
        #[inline(always)]
        |rows, eroded| {
            let first = words_of(cells, rows).start;
            let length = eroded.len();
            let upper = &cells.words()[first..][..=length];
            let lower = &cells.words()[first + cells.stride()..][..=length];
            let mut area = 0;
            let mut pairs = 0;
            for index in 0..length {
                let pairs_in = |row: &[u64]| row[index] & (row[index] >> 1 | row[index + 1] << 63);
                eroded[index] = pairs_in(upper) & pairs_in(lower);
                area += count(upper[index]);
                pairs += count(pairs_in(upper));
            }
            (area, area - pairs)
        },
    );
    totals.into_iter().fold((0, 0), |total, band| (total.0 + band.0, total.1 + band.1))
}
