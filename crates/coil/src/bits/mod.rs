//! Sets of cells in bulk: 64 to a word, or a straight run at a time.

mod edges;
mod regions;
mod runs;

use std::ops::Range;

use daedal_grid::{Direction, Grid, Point};

pub use edges::Edges;
pub use regions::{Members, Regions};
pub use runs::{RowRun, Runs};

/// The places of a word's set bits, lowest first.
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

/// The directions of a mask such as [`Grid::open_sides`] gives.
#[inline]
pub fn dirs(sides: u8) -> impl Iterator<Item = Direction> {
    ones(sides.into()).map(Direction::from_index)
}

/// A set of the board's open cells: those that `word` gives for each index of a word.
pub fn select(board: &Grid, word: impl Fn(usize) -> u64) -> Grid {
    let mut cells = board.blank();
    for (cells, index) in cells.rows_mut().iter_mut().zip(words_of(board, 0..board.height())) {
        *cells = board.words()[index] & word(index);
    }
    cells
}

/// Where `rows` lie among the grid's words.
#[inline(always)]
pub fn words_of(grid: &Grid, rows: Range<usize>) -> Range<usize> {
    let first = grid.node(Point::new(0, rows.start)) / 64;
    first..first + rows.len() * grid.stride()
}

/// For each cell of a word, whether its neighbour to the north, east, south and west is set.
#[inline(always)]
pub fn neighbours(grid: &Grid, index: usize) -> [u64; 4] {
    let words = grid.words();
    let stride = grid.stride();
    let east = words[index] >> 1 | words[index + 1] << 63;
    let west = words[index] << 1 | words[index - 1] >> 63;
    [words[index - stride], east, words[index + stride], west]
}

/// The open cells of a word that have 0, 1, 2, 3 and 4 open neighbours.
#[inline(always)]
pub fn by_degree(board: &Grid, index: usize) -> [u64; 5] {
    let [north, east, south, west] = neighbours(board, index);
    let odd = north ^ east ^ south ^ west;
    let four = north & east & south & west;
    let two = (north & east) ^ (south & west) ^ ((north ^ east) & (south ^ west));
    [!(odd | two | four), odd & !two, two & !odd, two & odd, four]
        .map(|cells| cells & board.words()[index])
}
