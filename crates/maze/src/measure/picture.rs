//! Measures of a grid, 64 positions at a time.

use daedal_grid::{Grid, Point};

/// The open positions of one word, by how many open neighbours they have.
struct Forks {
    /// Exactly one, and off the border.
    dead_ends: u64,
    /// Three or four.
    junctions: u64,
}

/// The forks of each word of row `y`.
#[inline]
fn forks(grid: &Grid, y: usize) -> impl Iterator<Item = Forks> {
    let first = grid.node(Point::new(0, y)) / 64;
    let padded = &grid.words()[first - 1..][..grid.stride() + 2];
    let is_inner_row = y > 0 && y + 1 < grid.height();
    let last = grid.width() - 1;
    let words = padded.windows(3).zip(grid.row_above(y)).zip(grid.row(y + 1));
    words.enumerate().map(move |(index, ((row, north), south))| {
        let west = row[1] << 1 | row[0] >> 63;
        let east = row[1] >> 1 | row[2] << 63;
        let odd = row[1] & (north ^ south ^ west ^ east);
        let three = row[1] & (north & south & (west | east) | west & east & (north | south));
        let border = u64::from(index == 0) | u64::from(index == last / 64) << (last % 64);
        Forks { dead_ends: if is_inner_row { odd & !three & !border } else { 0 }, junctions: three }
    })
}

/// How many dead ends and junctions there are.
pub(super) fn count_forks(grid: &Grid) -> (usize, usize) {
    (0..grid.height()).flat_map(|y| forks(grid, y)).fold((0, 0), |(dead_ends, junctions), word| {
        (
            dead_ends + word.dead_ends.count_ones() as usize,
            junctions + word.junctions.count_ones() as usize,
        )
    })
}

/// The open positions off the border that have one open neighbour.
pub fn dead_ends(grid: &Grid) -> Vec<Point> {
    listed(grid, |forks| forks.dead_ends)
}

/// The open positions that have three or four open neighbours.
pub fn junctions(grid: &Grid) -> Vec<Point> {
    listed(grid, |forks| forks.junctions)
}

fn listed(grid: &Grid, kind: impl Fn(Forks) -> u64) -> Vec<Point> {
    let mut found = grid.blank();
    for y in 0..grid.height() {
        found
            .row_mut(y)
            .iter_mut()
            .zip(forks(grid, y))
            .for_each(|(word, forks)| *word = kind(forks));
    }
    found.open_points().collect()
}

/// The most open positions in a line, across or down.
pub fn longest_corridor(grid: &Grid) -> usize {
    longest_across(grid).max(longest_down(grid))
}

fn longest_across(grid: &Grid) -> usize {
    // Every row ends in a wall, so all the words can be read as one line.
    let mut longest = 0;
    let mut run = 0;
    for &word in grid.words() {
        run += word.trailing_ones() as usize;
        if word != u64::MAX {
            longest = longest.max(run);
            while has_run(word, longest + 1) {
                longest += 1;
            }
            run = word.leading_ones() as usize;
        }
    }
    longest
}

/// Whether `word` has `length` set bits side by side.
#[inline]
fn has_run(mut word: u64, length: usize) -> bool {
    let mut found = 1;
    while found < length && word != 0 {
        let more = found.min(length - found);
        word &= word >> more;
        found += more;
    }
    word != 0
}

/// Counts each column's run in binary, with one row of words for each digit.
fn longest_down(grid: &Grid) -> usize {
    let mut digits = Vec::<Vec<u64>>::new();
    let mut longest = 0usize;
    let mut carries = vec![0; grid.stride()];
    let mut records = vec![0; grid.stride()];
    for y in 0..grid.height() {
        // A run grows by one a row, so the only record that it can set is this one.
        let row = grid.row(y);
        let record = longest + 1;
        digits.resize_with(record.ilog2() as usize + 1, || vec![0; grid.stride()]);
        carries.copy_from_slice(row);
        records.copy_from_slice(row);
        for (place, digit) in digits.iter_mut().enumerate() {
            let flip = if record >> place & 1 == 0 { u64::MAX } else { 0 };
            let columns = digit.iter_mut().zip(row).zip(carries.iter_mut().zip(&mut records));
            for ((digit, open), (carry, is_record)) in columns {
                (*digit, *carry) = ((*digit ^ *carry) & open, *digit & *carry);
                *is_record &= *digit ^ flip;
            }
        }
        longest += usize::from(records.iter().any(|&word| word != 0));
    }
    longest
}
