//! Counts of cells by their neighbours, their mirror images and their tile.

use std::ops::Range;

use daedal_grid::Grid;

use super::TILE_SIDE;
use super::bands::{self, add_to, count};
use crate::bits::{by_degree, words_of};

#[derive(Default)]
pub struct Census {
    pub degrees: [u64; 5],
    pub isolated_walls: u64,
    /// Cells unlike their image from left to right, from top to bottom and under a half turn.
    pub mismatches: [u64; 3],
    /// In reading order.
    pub tile_densities: Vec<f64>,
}

impl Census {
    pub fn of(board: &Grid, walls: &Grid) -> Self {
        let mut whole = Self::default();
        for band in bands::read(
            board,
            #[inline(always)]
            |rows| Self::of_band(board, walls, rows),
        ) {
            add_to(&mut whole.degrees, &band.degrees);
            add_to(&mut whole.mismatches, &band.mismatches);
            whole.isolated_walls += band.isolated_walls;
            whole.tile_densities.extend(band.tile_densities);
        }
        whole
    }

    #[inline(always)]
    fn of_band(board: &Grid, walls: &Grid, rows: Range<usize>) -> Self {
        let mut band = Self::default();
        for index in words_of(board, rows.clone()) {
            for (total, cells) in band.degrees.iter_mut().zip(by_degree(board, index)) {
                *total += count(cells);
            }
            band.isolated_walls += count(by_degree(walls, index)[0]);
        }
        for y in rows.clone() {
            band.compare_images(board, y);
        }
        for top in rows.clone().step_by(TILE_SIDE) {
            band.weigh_tiles(board, top..rows.end.min(top + TILE_SIDE));
        }
        band
    }

    #[inline(always)]
    fn compare_images(&mut self, board: &Grid, y: usize) {
        let row = board.row(y);
        let opposite = board.row(board.height() - 1 - y);
        let spare = board.width() % 64;
        let mut later = row[row.len() - 1];
        for (index, (&word, &opposite)) in row.iter().zip(opposite).enumerate() {
            // The 64 cells that end as far from the right border as this word is from the left.
            let earlier = if index + 2 <= row.len() { row[row.len() - 2 - index] } else { 0 };
            let mirror = (((later as u128) << 64 | earlier as u128) >> spare) as u64;
            let mirror = mirror.reverse_bits();
            later = earlier;
            self.mismatches[0] += count(word ^ mirror);
            self.mismatches[1] += count(word ^ opposite);
            self.mismatches[2] += count(mirror ^ opposite);
        }
    }

    #[inline(always)]
    fn weigh_tiles(&mut self, board: &Grid, rows: Range<usize>) {
        // A word lies in two tiles.
        let mut open = vec![[0; 2]; board.stride()];
        for y in rows.clone() {
            for (tiles, &word) in open.iter_mut().zip(board.row(y)) {
                tiles[0] += (word as u32).count_ones();
                tiles[1] += ((word >> TILE_SIDE) as u32).count_ones();
            }
        }
        for (left, &open) in (0..board.width()).step_by(TILE_SIDE).zip(open.as_flattened()) {
            let cells = rows.len() * TILE_SIDE.min(board.width() - left);
            self.tile_densities.push(f64::from(open) / cells as f64);
        }
    }
}
