//! Runs of dark and light pixels, and the frame that the longest ones make. Dark pixels are set bits.

use std::ops::Range;

use daedal_grid::{Grid, Point};
use daedal_maze::format::perimeter;

use crate::raster::Bounds;

/// Neighbouring pixels of one shade in a row or a column.
pub struct Run {
    pub is_dark: bool,
    /// The row or the column.
    pub line: usize,
    pub span: Range<usize>,
}

/// Visits each run within `bounds` along `axis`: 0 is across, and 1 is down.
pub fn for_each_run(ink: &Grid, bounds: &Bounds, axis: usize, mut visit: impl FnMut(Run)) {
    let Bounds { columns, rows } = bounds;
    if axis == 0 {
        for y in rows.clone() {
            let row = ink.row(y);
            let carry = |index: usize| index.checked_sub(1).map_or(0, |before| row[before] >> 63);
            let changes = |index: usize| row[index] ^ (row[index] << 1 | carry(index));
            let mut start = columns.start;
            let mut is_dark = ink.is_open(Point::new(start, y));
            for_each_bit(columns.start + 1..columns.end, changes, |x| {
                visit(Run { is_dark, line: y, span: start..x });
                start = x;
                is_dark = !is_dark;
            });
            visit(Run { is_dark, line: y, span: start..columns.end });
        }
    } else {
        let mut starts = vec![rows.start; columns.end];
        for y in rows.start + 1..=rows.end {
            let above = ink.row(y - 1);
            let row = ink.row(y);
            let changes =
                |index: usize| if y == rows.end { u64::MAX } else { above[index] ^ row[index] };
            for_each_bit(columns.clone(), changes, |x| {
                let is_dark = above[x / 64] >> (x % 64) & 1 == 1;
                visit(Run { is_dark, line: x, span: std::mem::replace(&mut starts[x], y)..y });
            });
        }
    }
}

/// Visits the set bits within `range` of a row whose words `word` gives.
#[inline]
fn for_each_bit(range: Range<usize>, word: impl Fn(usize) -> u64, mut visit: impl FnMut(usize)) {
    for index in range.start / 64..range.end.div_ceil(64) {
        let mut bits = word(index);
        while bits != 0 {
            let at = index * 64 + bits.trailing_zeros() as usize;
            if range.contains(&at) {
                visit(at);
            }
            bits &= bits - 1;
        }
    }
}

/// The maze's outer wall, without margins or captions, if it is an upright rectangle.
pub fn frame(ink: &Grid) -> Option<Bounds> {
    let whole = Bounds { columns: 0..ink.width(), rows: 0..ink.height() };
    let mut frame: Option<Bounds> = None;
    for axis in [0, 1] {
        // The long runs are those at least a quarter as long as the longest.
        let mut longest = 0;
        let mut long_runs = Vec::new();
        for_each_run(ink, &whole, axis, |run| {
            if run.is_dark & (4 * run.span.len() >= longest) {
                longest = longest.max(run.span.len());
                long_runs.push(run);
            }
        });
        for Run { line, span, .. } in
            long_runs.into_iter().filter(|run| 4 * run.span.len() >= longest)
        {
            let [columns, rows] =
                if axis == 0 { [span, line..line + 1] } else { [line..line + 1, span] };
            let run = Bounds { columns, rows };
            frame = Some(frame.as_ref().unwrap_or(&run).union(&run));
        }
    }
    let frame = frame?;
    let width = frame.columns.len();
    let height = frame.rows.len();
    // Look a pixel inwards too, past the ragged fringe of a smoothed line.
    let walled = perimeter(width, height).filter(|&(at, dir)| {
        let at = Point::new(frame.columns.start + at.x, frame.rows.start + at.y);
        ink.is_open(at) || width.min(height) > 32 && ink.is_open(at.beside(dir.reverse()))
    });
    let is_framed = walled.count() as f64 > 1.1 * (width + height) as f64;
    (is_framed && width.min(height) >= 3).then_some(frame)
}

/// The least rectangle that holds every set bit.
pub fn extent(grid: &Grid) -> Option<Bounds> {
    let is_used = |y: &usize| grid.row(*y).iter().any(|&word| word != 0);
    let rows = (0..grid.height()).find(is_used)?..(0..grid.height()).rfind(is_used)? + 1;
    let is_used = |x: &usize| rows.clone().any(|y| grid.is_open(Point::new(*x, y)));
    let columns = (0..grid.width()).find(is_used)?..(0..grid.width()).rfind(is_used)? + 1;
    Some(Bounds { columns, rows })
}
