//! Work on bands of rows, spread over the threads and compiled for the processor at hand.
//!
//! Only code inlined into a band's closure gets the wider instructions, so those closures and
//! what they call are `#[inline(always)]`.

use std::ops::Range;

use daedal_grid::Grid;
use fearless_simd::{Level, dispatch};

use crate::threads;

/// Rows in a band: whole tiles and whole 64×64 blocks, and enough to be worth a thread.
fn band_height(grid: &Grid) -> usize {
    ((1 << 13) / grid.stride() + 1).next_multiple_of(64)
}

/// The result of `work` on each band of `grid`, from the top.
pub fn read<T: Send>(grid: &Grid, work: impl Fn(Range<usize>) -> T + Sync) -> Vec<T> {
    let band = band_height(grid);
    let level = Level::new();
    let tops = (0..grid.height()).step_by(band).collect();
    threads::map(tops, |top| dispatch!(level, _ => work(top..grid.height().min(top + band))))
}

/// Like [`read`], but `work` is also given the band's words to fill.
pub fn write<T: Send>(
    grid: &mut Grid,
    work: impl Fn(Range<usize>, &mut [u64]) -> T + Sync,
) -> Vec<T> {
    let band = band_height(grid);
    let stride = grid.stride();
    let level = Level::new();
    let fill = |(number, words): (usize, &mut [u64])| {
        let rows = number * band..number * band + words.len() / stride;
        dispatch!(level, _ => work(rows, words))
    };
    threads::map(grid.rows_mut().chunks_mut(band * stride).enumerate().collect(), fill)
}

/// The set bits of a word, in the type that counts are kept in.
#[inline(always)]
pub fn count(word: u64) -> u64 {
    word.count_ones().into()
}

/// Adds `part` to `total`, entry by entry.
pub fn add_to(total: &mut [u64], part: &[u64]) {
    total.iter_mut().zip(part).for_each(|(total, part)| *total += part);
}
