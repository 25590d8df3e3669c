//! Swapping rows with columns, in blocks of 64×64.

use daedal_grid::Grid;

use super::bands;

pub fn transposed(grid: &Grid) -> Grid {
    let mut turned = Grid::new(grid.height(), grid.width()).expect("the size is the grid's own");
    let stride = turned.stride();
    bands::write(
        &mut turned,
        #[inline(always)]
        |rows, words| {
            for (column, words) in (rows.start / 64..).zip(words.chunks_mut(64 * stride)) {
                for (index, top) in (0..grid.height()).step_by(64).enumerate() {
                    let mut block = [0; 64];
                    for (word, y) in block.iter_mut().zip(top..grid.height()) {
                        *word = grid.row(y)[column];
                    }
                    transpose_block(&mut block);
                    for (row, word) in words.chunks_exact_mut(stride).zip(block) {
                        row[index] = word;
                    }
                }
            }
        },
    );
    turned
}

/// Swaps the two off-diagonal quarters of the block, then those of each quarter, and so on.
#[inline(always)]
fn transpose_block(block: &mut [u64; 64]) {
    for half in [32, 16, 8, 4, 2, 1] {
        let left_halves = u64::MAX / ((1 << half) + 1);
        for rows in block.chunks_exact_mut(2 * half) {
            let (upper, lower) = rows.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> half ^ *lower) & left_halves;
                *upper ^= differing << half;
                *lower ^= differing;
            }
        }
    }
}
