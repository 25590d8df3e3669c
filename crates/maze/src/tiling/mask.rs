//! Masks: the outline of a heart or a letter, cut from a tiling.

use std::collections::VecDeque;

use daedal_grid::{Grid, Node, Point, SizeError};
use serde::{Deserialize, Serialize};

use super::{Shape, Tiling};
use crate::format::document::grid_rows;
use crate::{Graph, Way};

/// A tiling that cannot be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TilingError {
    /// It would be empty or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The mask has no shape in it.
    #[error("the mask is blank; draw the shape dark on a light ground")]
    BlankMask,
    /// The mask's shape is too thin to hold a cell.
    #[error("the mask covers no cell at this size; fill the shape in, or make the maze larger")]
    ThinMask,
    /// A row of the mask is not well formed.
    #[error("row {row} of the mask must be {width} characters, each `#` or `.`")]
    MaskRow {
        /// Which row.
        row: usize,
        /// The length that it should have.
        width: usize,
    },
    /// The mask is not the size of the tiling.
    #[error("the mask must have one character for each cell: {height} rows of {width}")]
    MaskSize {
        /// The tiling's columns.
        width: usize,
        /// The tiling's rows.
        height: usize,
    },
}

/// A shape for a maze to fill. In JSON and TOML it is a list of rows: `#` inside, `.` outside.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Mask(pub(super) Grid);

impl Mask {
    /// The shape of a grid's open squares, without the margin round them.
    pub fn new(inside: &Grid) -> Result<Self, TilingError> {
        let first = inside.open_points().next().ok_or(TilingError::BlankMask)?;
        let (left, right, bottom) =
            inside.open_points().fold((first.x, first.x, 0), |(left, right, _), at| {
                (left.min(at.x), right.max(at.x), at.y)
            });
        let is_inside = |at: Point| inside.is_open(Point::new(at.x + left, at.y + first.y));
        Ok(Self(Grid::from_fn(right - left + 1, bottom - first.y + 1, is_inside)?))
    }

    /// The shape of a grid's open squares, with any margin that it has.
    pub(crate) fn uncropped(inside: Grid) -> Self {
        Self(inside)
    }

    /// The columns of the shape.
    pub fn width(&self) -> usize {
        self.0.width()
    }

    /// The rows of the shape.
    pub fn height(&self) -> usize {
        self.0.height()
    }

    /// This mask with no more detail than `tiling` can show, so that recipes stay short.
    ///
    /// Reducing the result again changes nothing.
    pub(crate) fn reduced_for(&self, tiling: &Tiling) -> Self {
        let (width, height) = match tiling.shape {
            Shape::Square => (tiling.width, tiling.height),
            Shape::Hex | Shape::Triangle => (2 * tiling.width, 2 * tiling.height),
            Shape::Circle => {
                let longer = self.width().max(self.height());
                let scaled = |side: usize| (side * 4 * tiling.height).div_ceil(longer);
                (scaled(self.width()), scaled(self.height()))
            }
        };
        self.reduced(width, height)
    }

    /// How well the shape survives with `scale` cells to each of its squares, from 0 to 1: the area
    /// that it shares with its reduced copy, divided by the area that either covers.
    pub(crate) fn likeness(&self, scale: f64) -> f64 {
        /// A larger mask is judged by this many squares a side.
        const MOST_SAMPLES: usize = 400;
        if scale >= 1.0 {
            return 1.0;
        }
        let [columns, rows] = [self.width(), self.height()].map(|side| side.min(MOST_SAMPLES));
        let is_inside = |mask: &Self, at: Point| {
            mask.0.is_open(Point::new(at.x * mask.width() / columns, at.y * mask.height() / rows))
        };
        let sample = Grid::from_fn(columns, rows, |at| is_inside(self, at));
        let sample = Self(sample.expect("it is no larger than before"));
        let cells = |side: usize| ((side as f64 * scale).round() as usize).max(1);
        let copy = sample.reduced(cells(self.width()), cells(self.height()));
        let points = || (0..rows).flat_map(|y| (0..columns).map(move |x| Point::new(x, y)));
        let in_copy = points().filter(|&at| is_inside(&copy, at)).count();
        let shared = sample.0.open_points().filter(|&at| is_inside(&copy, at)).count();
        shared as f64 / (sample.0.count_open() + in_copy - shared).max(1) as f64
    }

    /// This mask with at most so many columns and rows.
    fn reduced(&self, width: usize, height: usize) -> Self {
        let width = width.min(self.width());
        let height = height.min(self.height());
        let is_mostly_inside = |at: Point| {
            let columns = at.x * self.width() / width..(at.x + 1) * self.width() / width;
            let rows = at.y * self.height() / height..(at.y + 1) * self.height() / height;
            let area = columns.len() * rows.len();
            let points = rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y)));
            2 * points.filter(|&at| self.0.is_open(at)).count() >= area
        };
        Self(Grid::from_fn(width, height, is_mostly_inside).expect("it is no larger than before"))
    }

    /// Whether the centre of a cell is inside, with the mask stretched over the tiling. In a
    /// circle the mask keeps its proportions and its corners touch the rim.
    fn covers(&self, tiling: &Tiling, node: Node) -> bool {
        let width = self.width() as f64;
        let height = self.height() as f64;
        let (across, down) = tiling.bounds();
        let scale = match tiling.shape {
            Shape::Circle => [(width * width + height * height).sqrt() / across; 2],
            _ => [width / across, height / down],
        };
        let centre = tiling.centre(node);
        let middle = tiling.middle();
        let x = (centre.x - middle.x) * scale[0] + width / 2.0;
        let y = (centre.y - middle.y) * scale[1] + height / 2.0;
        x >= 0.0 && y >= 0.0 && self.0.is_open(Point::new(x as usize, y as usize))
    }
}

impl From<Mask> for Vec<String> {
    fn from(Mask(grid): Mask) -> Self {
        grid_rows(&grid, *b".#")
    }
}

impl TryFrom<Vec<String>> for Mask {
    type Error = TilingError;

    fn try_from(rows: Vec<String>) -> Result<Self, TilingError> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        let is_bad = |row: &String| row.len() != width || row.bytes().any(|b| !b"#.".contains(&b));
        if let Some(index) = rows.iter().position(is_bad) {
            return Err(TilingError::MaskRow { row: index + 1, width });
        }
        Ok(Self(Grid::from_fn(width, rows.len(), |at| rows[at.y].as_bytes()[at.x] == b'#')?))
    }
}

impl Tiling {
    /// Drops the cells outside `mask`, but for short bridges between its pieces.
    /// Gives the number of cells in the bridges.
    pub(crate) fn cut_to(&mut self, mask: &Mask) -> Result<usize, TilingError> {
        self.keep(|tiling, node| mask.covers(tiling, node))
    }

    pub(super) fn keep(
        &mut self,
        wanted: impl Fn(&Self, Node) -> bool,
    ) -> Result<usize, TilingError> {
        let nodes = 0..self.node_count();
        let mut kept: Vec<_> = nodes.map(|node| self.is_cell(node) && wanted(self, node)).collect();
        let first = kept.iter().position(|&kept| kept).ok_or(TilingError::ThinMask)?;
        let bridged = self.bridge(&mut kept, first);
        for (cell, _) in self.cells.iter_mut().zip(kept).filter(|(_, kept)| !kept) {
            if std::mem::take(cell) != 0 {
                (self.count, self.masked) = (self.count - 1, true);
            }
        }
        self.link();
        Ok(bridged)
    }

    /// Floods from `first`, crossing kept cells for free, and keeps the way to each new piece.
    fn bridge(&self, kept: &mut [bool], first: Node) -> usize {
        const UNSEEN: Way = Way::MAX;
        let mut back = vec![UNSEEN; self.node_count()];
        back[first] = 0;
        let mut queue = VecDeque::from([first]);
        let mut bridged = 0;
        while let Some(node) = queue.pop_front() {
            for way in self.exits(node) {
                let next = self.step(node, way);
                if back[next] != UNSEEN {
                    continue;
                }
                back[next] = self.reverse(node, way);
                if !kept[next] {
                    queue.push_back(next);
                    continue;
                }
                queue.push_front(next);
                let mut plank = node;
                while !std::mem::replace(&mut kept[plank], true) {
                    bridged += 1;
                    plank = self.step(plank, back[plank]);
                }
            }
        }
        bridged
    }
}
