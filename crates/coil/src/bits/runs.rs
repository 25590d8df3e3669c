//! A set of cells as its horizontal runs.

use std::ops::Range;

use daedal_grid::{Grid, Point};

use super::{neighbours, ones, words_of};

/// The columns from `start` up to, but not including, `end`.
#[derive(Clone, Copy, Debug)]
pub struct RowRun {
    pub start: u32,
    pub end: u32,
}

impl RowRun {
    pub fn columns(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Runs in reading order. Work on them costs the same however long they are.
#[derive(Clone)]
pub struct Runs {
    all: Vec<RowRun>,
    /// Where each row begins in `all`, and where the last one ends.
    rows: Vec<usize>,
}

impl Runs {
    /// Collects `height` rows, each of which `fill` appends.
    fn build(height: usize, mut fill: impl FnMut(usize, &mut Vec<RowRun>)) -> Self {
        let mut all = Vec::new();
        let mut rows = Vec::with_capacity(height + 1);
        rows.push(0);
        for y in 0..height {
            fill(y, &mut all);
            rows.push(all.len());
        }
        Self { all, rows }
    }

    /// The runs of open cells.
    pub fn of(grid: &Grid) -> Self {
        Self::cut(grid, &grid.blank())
    }

    /// The runs of open cells, broken to the east of each cell of `cuts`.
    pub fn cut(grid: &Grid, cuts: &Grid) -> Self {
        Self::build(grid.height(), |y, runs| {
            let mut unfinished = runs.len();
            for (left, index) in (0..).step_by(64).zip(words_of(grid, y..y + 1)) {
                let open = grid.words()[index];
                let [_, east, _, west] = neighbours(grid, index);
                let cut_east = cuts.words()[index];
                let [.., cut_west] = neighbours(cuts, index);
                for bit in ones(open & (!west | cut_west)) {
                    runs.push(RowRun { start: left + bit as u32, end: 0 });
                }
                for bit in ones(open & (!east | cut_east)) {
                    runs[unfinished].end = left + bit as u32 + 1;
                    unfinished += 1;
                }
            }
        })
    }

    /// The other cells of a board `width` wide, inside a frame that adds 1 to every coordinate.
    pub fn framed_gaps(&self, width: usize) -> Self {
        Self::build(self.height() + 2, |y, gaps| {
            let mut start = 0;
            if (1..=self.height()).contains(&y) {
                for run in self.row(y - 1) {
                    gaps.push(RowRun { start, end: run.start + 1 });
                    start = run.end + 1;
                }
            }
            gaps.push(RowRun { start, end: width as u32 + 2 });
        })
    }

    /// The top-left cells of the set's 2×2 squares.
    ///
    /// Done k − 1 times, it leaves those of the k×k squares. No cell ends a run twice, so all
    /// the rounds together cost no more than the cells.
    pub fn eroded(&self) -> Self {
        Self::build(self.height().saturating_sub(1), |y, runs| {
            self.for_each_contact(y, 0, |upper, lower| {
                let above = self.all[upper];
                let below = self.all[lower];
                let start = above.start.max(below.start);
                let end = above.end.min(below.end) - 1;
                if start < end {
                    runs.push(RowRun { start, end });
                }
            });
        })
    }

    pub fn area(&self) -> u64 {
        self.all.iter().map(|run| u64::from(run.end - run.start)).sum()
    }

    /// The first cell in reading order.
    pub fn first(&self) -> Option<Point> {
        self.all.first().map(|run| Point::new(run.start as usize, self.row_of(0)))
    }

    /// The row of entry `index` of [`Self::all`].
    pub fn row_of(&self, index: usize) -> usize {
        self.rows.partition_point(|&first| first <= index) - 1
    }

    pub fn height(&self) -> usize {
        self.rows.len() - 1
    }

    pub fn all(&self) -> &[RowRun] {
        &self.all
    }

    /// Where row `y` lies in [`Self::all`].
    pub fn indices(&self, y: usize) -> Range<usize> {
        self.rows[y]..self.rows[y + 1]
    }

    pub fn row(&self, y: usize) -> &[RowRun] {
        &self.all[self.indices(y)]
    }

    /// Gives `meet` the indices of each run of row `y` and each run below it that share a column
    /// or, with a `reach` of 1, a corner.
    #[inline]
    pub fn for_each_contact(&self, y: usize, reach: u32, mut meet: impl FnMut(usize, usize)) {
        let mut upper = self.indices(y);
        let mut lower = self.indices(y + 1);
        while !upper.is_empty() && !lower.is_empty() {
            let above = self.all[upper.start];
            let below = self.all[lower.start];
            if above.start.max(below.start) < above.end.min(below.end) + reach {
                meet(upper.start, lower.start);
            }
            upper.start += usize::from(above.end <= below.end);
            lower.start += usize::from(above.end > below.end);
        }
    }
}
