//! The shapes that cells come in.
//!
//! Every tiling is rows of cells; a circle's rows are its rings. Squares, hexagons and triangles
//! are numbered so that a step adds a constant to a node.

mod geometry;
mod mask;
mod outline;
mod rings;
mod shape;

use std::ops::Range;

use daedal_grid::{Direction, Node, Point, SizeError, check_size};

pub use geometry::{Edge, Spot};
pub use mask::{Mask, TilingError};
pub use outline::Outline;
pub use shape::{Shape, explain_unknown_shape};

use crate::search::Heuristic;
use crate::{Graph, Way, Ways};

/// Marks a node that is a cell, above the bits of its exits.
pub(crate) const CELL: u8 = 1 << 7;
const EAST: u8 = 1 << Direction::East as u8;
const WEST: u8 = 1 << Direction::West as u8;

/// One side of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Side {
    /// The cell.
    pub node: Node,
    /// Which of its sides.
    pub way: Way,
}

/// Cells in one piece, with every inner wall open: what a carver chooses passages from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tiling {
    shape: Shape,
    width: usize,
    height: usize,
    /// Nodes from one row to the next, the gap between them included.
    pitch: usize,
    /// What each way adds to a node, except in a circle.
    offsets: [isize; 8],
    /// For each node, [`CELL`] and its exits, or 0. A spare row lies above and below the cells.
    cells: Vec<u8>,
    count: usize,
    masked: bool,
}

impl Tiling {
    /// A full rectangle of squares, whose ways are N, E, S, W.
    pub fn square(width: usize, height: usize) -> Result<Self, SizeError> {
        Self::new(Shape::Square, width, height)
    }

    /// `height` rows of `width` cells, or a circle of `height` rings, counting the centre.
    ///
    /// A single column of three or more triangles would fall apart, so it gets a second one.
    pub fn new(shape: Shape, width: usize, height: usize) -> Result<Self, SizeError> {
        let width = Self::checked_width(shape, width, height)?;
        let pitch = width + if shape == Shape::Hex { 2 } else { 1 };
        let offsets = shape.offsets(pitch as isize);
        let cells = vec![0; (height + 2) * pitch + 1];
        let mut tiling =
            Self { shape, width, height, pitch, offsets, cells, count: 0, masked: false };
        for y in 0..height {
            let row = tiling.row(y);
            tiling.count += row.len();
            // Squares are the common case, and their exits are known without looking round.
            let north = u8::from(y > 0);
            let south = u8::from(y + 1 < height);
            tiling.cells[row.clone()].fill(CELL | north | EAST | south << 2 | WEST);
            tiling.cells[row.start] &= !WEST;
            tiling.cells[row.end - 1] &= !EAST;
        }
        if shape != Shape::Square {
            tiling.link();
        }
        Ok(tiling)
    }

    /// The cells in the longest row, if the maze's picture would be within the limits.
    pub(crate) fn checked_width(
        shape: Shape,
        width: usize,
        height: usize,
    ) -> Result<usize, SizeError> {
        let drawn = |cells: usize| cells.saturating_mul(2).saturating_add(1);
        if shape == Shape::Circle {
            check_size(height, height)?;
            check_size(drawn(2 * height - 1), drawn(2 * height - 1))?;
            return Ok(rings::length(height - 1));
        }
        check_size(width, height)?;
        check_size(drawn(width), drawn(height))?;
        Ok(if shape == Shape::Triangle && height > 2 { width.max(2) } else { width })
    }

    /// Gives each cell an exit on every side that has another cell behind it.
    fn link(&mut self) {
        for node in 0..self.cells.len() {
            if self.is_cell(node) {
                let is_inner = |&way: &Way| self.is_cell(self.step(node, way));
                self.cells[node] = CELL | self.sides(node).filter(is_inner).collect::<Ways>().0;
            }
        }
    }

    /// The shape of its cells.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The cells in a row before any mask; in a circle, those of the outer ring.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The rows; in a circle, the rings, counting the centre.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Whether a mask has left any cell out.
    pub fn is_masked(&self) -> bool {
        self.masked
    }

    /// How many cells it has, without those that a mask leaves out.
    pub fn cell_count(&self) -> usize {
        self.count
    }

    /// The inner walls that a perfect maze leaves standing.
    pub fn spare_walls(&self) -> usize {
        let exits: usize = self.cells.iter().map(|cell| Ways(cell & !CELL).len()).sum();
        exits / 2 + 1 - self.cell_count()
    }

    /// Whether `node` is a cell, rather than padding or a place that the mask leaves out.
    #[inline]
    pub fn is_cell(&self, node: Node) -> bool {
        self.cells[node] != 0
    }

    /// All the sides of a cell, clockwise. Those that are not exits lie in the outer wall.
    #[inline]
    pub fn sides(&self, node: Node) -> Ways {
        match self.shape {
            Shape::Square => Ways(0b1111),
            Shape::Hex => Ways(0b11_1111),
            Shape::Triangle if self.points_up(node) => Ways(0b10_1010),
            Shape::Triangle => Ways(0b01_0101),
            Shape::Circle => rings::sides(self.place(node).y, self.height),
        }
    }

    /// The sides of a cell that lie in the outer wall.
    pub fn outer_sides(&self, node: Node) -> Ways {
        Ways(self.sides(node).0 & !self.exits(node).0)
    }

    /// For each node, [`CELL`] and its exits, or 0.
    #[inline]
    pub(crate) fn flags(&self) -> &[u8] {
        &self.cells
    }

    /// What a step south adds to a node, if the cells are squares.
    pub(crate) fn square_pitch(&self) -> Option<usize> {
        (self.shape == Shape::Square).then_some(self.pitch)
    }

    /// The nodes of a row or ring, with those that the mask leaves out.
    #[inline]
    pub(crate) fn row(&self, row: usize) -> Range<Node> {
        let first = self.node(Point::new(0, row));
        first..first + if self.shape == Shape::Circle { rings::length(row) } else { self.width }
    }

    /// The node at place `x` of row or ring `y`.
    #[inline]
    pub(crate) fn node(&self, Point { x, y }: Point) -> Node {
        (y + 1) * self.pitch + x - if self.shape == Shape::Hex { y / 2 } else { 0 }
    }

    /// The inverse of [`Self::node`].
    #[inline]
    pub(crate) fn place(&self, node: Node) -> Point {
        let y = match self.shape {
            Shape::Hex => 2 * (node - self.pitch) / (2 * self.pitch - 1),
            _ => node / self.pitch - 1,
        };
        Point::new(node - self.node(Point::new(0, y)), y)
    }

    /// A place as a point, or a point as a place: a circle's points name the ring first.
    #[inline]
    fn swapped(&self, at: Point) -> Point {
        if self.shape == Shape::Circle { Point::new(at.y, at.x) } else { at }
    }

    fn points_up(&self, node: Node) -> bool {
        let Point { x, y } = self.place(node);
        (x + y).is_multiple_of(2)
    }

    /// The straight lines that a step runs along, a bit for each direction of each line.
    ///
    /// A strip of triangles is a straight line, and so is a ring.
    pub(crate) fn courses(&self, node: Node, way: Way) -> u8 {
        match self.shape {
            Shape::Square | Shape::Hex => 1 << way,
            Shape::Triangle => 1 << way | 1 << ((way + 1) % 6),
            Shape::Circle => rings::course(self.place(node).y, way),
        }
    }

    /// The courses of a step the other way through the same side, which may be an outer one.
    pub(crate) fn courses_back(&self, node: Node, way: Way) -> u8 {
        match self.shape {
            Shape::Circle => rings::course_back(self.place(node).y, way),
            _ => self.courses(node, self.reverse(node, way)),
        }
    }

    #[cold]
    fn reverse_in_circle(&self, node: Node, way: Way) -> Way {
        rings::reverse(self.place(node), way)
    }

    // Cold only so that the other shapes' loops stay tight.
    #[cold]
    fn step_in_circle(&self, node: Node, way: Way) -> Node {
        let next = rings::step(self.place(node), way);
        // Past the rim is the spare row, which may be shorter than another ring would be.
        self.node(if next.y < self.height { next } else { Point::new(0, next.y) })
    }
}

impl Graph for Tiling {
    #[inline]
    fn node_count(&self) -> usize {
        self.cells.len()
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        self.cells.iter().enumerate().filter(|&(_, &cell)| cell != 0).map(|(node, _)| node)
    }

    #[inline]
    fn exits(&self, node: Node) -> Ways {
        Ways(self.cells[node] & !CELL)
    }

    #[inline(always)]
    fn step(&self, node: Node, way: Way) -> Node {
        match self.shape {
            Shape::Circle => self.step_in_circle(node, way),
            _ => node.wrapping_add_signed(self.offsets[usize::from(way % 8)]),
        }
    }

    #[inline(always)]
    fn reverse(&self, node: Node, way: Way) -> Way {
        match self.shape {
            Shape::Square => way ^ 2,
            Shape::Hex | Shape::Triangle => (way + 3) % 6,
            Shape::Circle => self.reverse_in_circle(node, way),
        }
    }

    #[inline]
    fn point(&self, node: Node) -> Point {
        self.swapped(self.place(node))
    }

    fn node_at(&self, point: Point) -> Option<Node> {
        let place = self.swapped(point);
        let node = (place.y < self.height).then(|| self.row(place.y).nth(place.x))??;
        self.is_cell(node).then_some(node)
    }

    #[inline]
    fn heuristic(&self) -> Option<Heuristic> {
        (self.shape == Shape::Square).then_some(Heuristic::Manhattan)
    }

    fn least_cost(&self, node: Node, goal: Node) -> f64 {
        let [from, to] = [node, goal].map(|node| self.place(node));
        let across = from.x.abs_diff(to.x);
        let down = from.y.abs_diff(to.y);
        let steps = match self.shape {
            Shape::Square | Shape::Triangle => across + down,
            Shape::Hex => {
                let halves = (2 * from.x + from.y % 2).abs_diff(2 * to.x + to.y % 2);
                down + halves.saturating_sub(down) / 2
            }
            Shape::Circle => down,
        };
        steps as f64
    }
}
