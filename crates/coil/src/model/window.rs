//! Rectangles of a board.

use std::ops::Range;

use daedal_grid::{Grid, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Window {
    pub fn whole(board: &Grid) -> Self {
        Self { columns: 0..board.width(), rows: 0..board.height() }
    }

    /// The part of the board within `radius` columns and rows of `centre`.
    pub fn around(board: &Grid, centre: Point, radius: usize) -> Self {
        let span =
            |at: usize, length: usize| at.saturating_sub(radius)..length.min(at + radius + 1);
        Self { columns: span(centre.x, board.width()), rows: span(centre.y, board.height()) }
    }

    /// This window with as much of a margin round it as the board has room for.
    pub fn widened(&self, margin: usize, board: &Grid) -> Self {
        let widen = |span: &Range<usize>, length: usize| {
            span.start.saturating_sub(margin)..length.min(span.end + margin)
        };
        Self {
            columns: widen(&self.columns, board.width()),
            rows: widen(&self.rows, board.height()),
        }
    }

    /// Squares that cover the board once, their lattice moved up and left by `shift`.
    pub fn tiles(board: &Grid, side: usize, shift: usize) -> Vec<Self> {
        let spans = |length: usize| {
            let cuts = (0..length + shift).step_by(side);
            cuts.map(move |cut| cut.saturating_sub(shift)..length.min(cut + side - shift))
        };
        let in_rows = |rows: Range<usize>| {
            spans(board.width()).map(move |columns| Self { columns, rows: rows.clone() })
        };
        spans(board.height()).flat_map(in_rows).collect()
    }

    pub fn corner(&self) -> Point {
        Point::new(self.columns.start, self.rows.start)
    }

    /// In reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }

    pub fn area(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.columns.contains(&point.x) && self.rows.contains(&point.y)
    }

    /// The number of a point inside the window, counted in reading order.
    #[inline]
    pub fn index(&self, point: Point) -> usize {
        (point.y - self.rows.start) * self.columns.len() + point.x - self.columns.start
    }
}
