//! How varied a board is up close: the entropy of its small square windows.

use std::cmp::Reverse;

use daedal_grid::{Control, Grid, Limit};
use serde::Serialize;

use super::poll;
use crate::ratio;

/// How many of the commonest motifs are listed.
const TOP: usize = 8;

/// The windows of one side. Those that are all open or all wall count only as uniform.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Motifs {
    /// The side of a window.
    pub side: usize,
    /// The positions that the board has for such a window.
    pub windows: u64,
    /// The share of the windows that are all open or all wall.
    pub uniform_fraction: Option<f64>,
    /// The Shannon entropy of the other windows.
    pub entropy_bits: Option<f64>,
    /// The entropy when a window's rotations and reflections count as one motif.
    pub canonical_entropy_bits: Option<f64>,
    /// How many such motifs occur.
    pub distinct: usize,
    /// The commonest motifs, the commonest first.
    pub top: Vec<Motif>,
}

/// A window, taken together with its rotations and reflections.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Motif {
    /// Bit side·row + column is set for an open cell; the least code of the eight orientations.
    pub code: u32,
    /// Its rows of `.` and `X`, joined by `/`.
    pub rows: String,
    /// How often it occurs.
    pub count: u64,
}

impl Motifs {
    /// The motifs of sides 3 and 5.
    pub fn of(board: &Grid, control: &Control) -> Result<[Self; 2], Limit> {
        Ok([Self::of_side::<3>(board, control)?, Self::of_side::<5>(board, control)?])
    }

    fn of_side<const SIDE: usize>(board: &Grid, control: &Control) -> Result<Self, Limit> {
        let places = |length: usize| (length + 1).saturating_sub(SIDE) as u64;
        let windows = places(board.width()) * places(board.height());
        let mut tally = Tally::of_windows::<SIDE>(board, control)?;
        let uniform = tally.take(0) + tally.take((1 << (SIDE * SIDE)) - 1);
        let entropy_bits = tally.entropy(windows - uniform);
        tally.merge_orientations::<SIDE>(control)?;

        let mut ranked: Vec<_> = tally.iter().map(|(code, count)| (Reverse(count), code)).collect();
        let distinct = ranked.len();
        if distinct > TOP {
            ranked.select_nth_unstable(TOP);
            ranked.truncate(TOP);
        }
        ranked.sort_unstable();
        let motif = |(Reverse(count), code): (Reverse<u32>, u32)| {
            let cell = |bit: usize| if code >> bit & 1 == 1 { '.' } else { 'X' };
            let row = |y| (0..SIDE).map(|x| cell(SIDE * y + x)).collect::<String>();
            let rows = (0..SIDE).map(row).collect::<Vec<_>>().join("/");
            Motif { code, rows, count: count.into() }
        };
        Ok(Self {
            side: SIDE,
            windows,
            uniform_fraction: ratio(uniform, windows),
            entropy_bits,
            canonical_entropy_bits: tally.entropy(windows - uniform),
            distinct,
            top: ranked.into_iter().map(motif).collect(),
        })
    }
}

/// A count for every code. Only the codes that occur are ever visited, so a small board touches
/// few pages of the table. A board has under 2³² windows.
struct Tally {
    counts: Vec<u32>,
    seen: Vec<u32>,
}

impl Tally {
    fn of_windows<const SIDE: usize>(board: &Grid, control: &Control) -> Result<Self, Limit> {
        let mut tally = Self { counts: vec![0; 1 << (SIDE * SIDE)], seen: Vec::new() };
        // The window at each column, which slides down a row at a time.
        let mut codes = vec![0u32; (board.width() + 1).saturating_sub(SIDE)];
        for y in 0..board.height() {
            control.check()?;
            let row = board.row(y);
            for (index, codes) in codes.chunks_mut(64).enumerate() {
                let next = row.get(index + 1).copied().unwrap_or_default();
                let mut cells = u128::from(next) << 64 | u128::from(row[index]);
                for code in codes {
                    let newest = cells as u32 & ((1 << SIDE) - 1);
                    *code = *code >> SIDE | newest << (SIDE * (SIDE - 1));
                    cells >>= 1;
                }
            }
            if y + 1 >= SIDE {
                codes.iter().for_each(|&code| tally.add(code, 1));
            }
        }
        Ok(tally)
    }

    #[inline]
    fn add(&mut self, code: u32, count: u32) {
        if self.counts[code as usize] == 0 {
            self.seen.push(code);
        }
        self.counts[code as usize] += count;
    }

    fn take(&mut self, code: u32) -> u64 {
        std::mem::take(&mut self.counts[code as usize]).into()
    }

    fn iter(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        let counted = self.seen.iter().map(|&code| (code, self.counts[code as usize]));
        counted.filter(|&(_, count)| count > 0)
    }

    fn entropy(&self, total: u64) -> Option<f64> {
        let share = |(_, count)| f64::from(count) / total as f64;
        let bits = self.iter().map(share).map(|share| share * libm::log2(share.recip()));
        (total > 0).then(|| bits.sum())
    }

    /// Moves each code's count to the least code among its eight orientations.
    fn merge_orientations<const SIDE: usize>(&mut self, control: &Control) -> Result<(), Limit> {
        // For each row and each pattern in it, where its bits go in every orientation.
        let mut images = [[[0u32; 8]; 32]; SIDE];
        for (y, x) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (y, x))) {
            for pattern in (0..32).filter(|pattern| pattern >> x & 1 == 1) {
                for (symmetry, image) in images[y][pattern].iter_mut().enumerate() {
                    let at = super::orient([x, y].into(), SIDE, SIDE, symmetry);
                    *image |= 1 << (SIDE * at.y + at.x);
                }
            }
        }
        for number in 0..self.seen.len() {
            poll(number, control)?;
            let code = self.seen[number];
            let mut turned = [0; 8];
            for (y, images) in images.iter().enumerate() {
                let row = &images[(code as usize >> (SIDE * y)) % (1 << SIDE)];
                turned.iter_mut().zip(row).for_each(|(turned, row)| *turned |= row);
            }
            let least = turned.into_iter().fold(code, u32::min);
            if least != code {
                let count = self.take(code) as u32;
                self.add(least, count);
            }
        }
        Ok(())
    }
}
