//! Measures taken along rows. Those along columns come from the transposed board.

use std::collections::BTreeMap;
use std::ops::Range;

use daedal_grid::Grid;
use serde::Serialize;

use super::bands::{self, add_to, count};
use crate::bits::{neighbours, ones, words_of};
use crate::ratio;

/// Runs shorter than this are counted a word at a time; the rest are followed one by one.
const LONG: usize = 12;

/// The longest straight stretches of open cells in one direction, single cells included.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RunLengths {
    /// The number of runs.
    pub count: u64,
    /// Their mean length, if there are any.
    pub mean: Option<f64>,
    /// The greatest length, or 0.
    pub max: usize,
    /// How many runs have each length that occurs.
    pub histogram: BTreeMap<usize, u64>,
}

pub struct Lines {
    pub runs: RunLengths,
    /// For each row, its open cells on the ring that runs along it.
    on_ring: Vec<u64>,
}

impl Lines {
    /// Measures the rows, leaving `corner` cells at each end of a ring's side to the columns.
    pub fn of(grid: &Grid, corner: usize) -> Self {
        let measured = bands::read(
            grid,
            #[inline(always)]
            |rows| (runs_by_length(grid, rows.clone()), open_on_rings(grid, rows, corner)),
        );
        let mut by_length = Vec::new();
        let mut on_ring = Vec::new();
        for (runs, open) in measured {
            by_length.resize(by_length.len().max(runs.len()), 0);
            add_to(&mut by_length, &runs);
            on_ring.extend(open);
        }
        let histogram: BTreeMap<_, _> = (0..).zip(by_length).filter(|&(_, n)| n > 0).collect();
        let count = histogram.values().sum();
        let open = histogram.iter().map(|(&length, runs)| length as u64 * runs).sum();
        let max = histogram.last_key_value().map_or(0, |(&length, _)| length);
        Self { runs: RunLengths { count, mean: ratio(open, count), max, histogram }, on_ring }
    }

    /// The open cells on the two sides of ring `depth` that run this way, which may be one row.
    fn open_at(&self, depth: usize) -> u64 {
        let far = self.on_ring.len() - 1 - depth;
        self.on_ring[depth] + if far > depth { self.on_ring[far] } else { 0 }
    }
}

/// The occupancy of each ring, from the border inwards.
pub fn edge_profile(board: &Grid, rows: &Lines, columns: &Lines) -> Vec<f64> {
    let inside = |depth: usize| {
        board.width().saturating_sub(2 * depth) * board.height().saturating_sub(2 * depth)
    };
    let occupancy = |depth| {
        let open = rows.open_at(depth) + columns.open_at(depth);
        open as f64 / (inside(depth) - inside(depth + 1)) as f64
    };
    (0..board.width().min(board.height()).div_ceil(2)).map(occupancy).collect()
}

#[inline(always)]
fn runs_by_length(grid: &Grid, rows: Range<usize>) -> Vec<u64> {
    let words = grid.words();
    let mut by_length = vec![0; LONG];
    let mut longer_than = [0; LONG];
    for index in words_of(grid, rows) {
        let word = words[index];
        let next = words[index + 1];
        let mut starts = word & !neighbours(grid, index)[3];
        longer_than[0] += count(starts);
        for (length, total) in longer_than.iter_mut().enumerate().skip(1) {
            starts &= word >> length | next << (64 - length);
            *total += count(starts);
        }
        for bit in ones(starts) {
            let length = run_length(&words[index..], bit);
            if length >= by_length.len() {
                by_length.resize(length + 1, 0);
            }
            by_length[length] += 1;
        }
    }
    for length in 1..LONG {
        by_length[length] = longer_than[length - 1] - longer_than[length];
    }
    by_length
}

/// The length of the run that starts at `bit` of the first word. A row's padding ends it.
#[inline(always)]
fn run_length(words: &[u64], bit: usize) -> usize {
    let mut index = 0;
    let mut walls = !words[0] >> bit << bit;
    while walls == 0 {
        index += 1;
        walls = !words[index];
    }
    index * 64 + walls.trailing_zeros() as usize - bit
}

#[inline(always)]
fn open_on_rings(grid: &Grid, rows: Range<usize>, corner: usize) -> Vec<u64> {
    let mut totals = Vec::with_capacity(rows.len());
    for y in rows {
        let margin = y.min(grid.height() - 1 - y) + corner;
        let row = grid.row(y);
        let end = grid.width().saturating_sub(margin);
        let mut open = 0;
        if margin < end {
            for &word in &row[margin / 64..end / 64] {
                open += count(word);
            }
            let before = |x: usize| row[x / 64] & ((1 << (x % 64)) - 1);
            open = open + count(before(end)) - count(before(margin));
        }
        totals.push(open);
    }
    totals
}
