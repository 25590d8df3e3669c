//! The yes-or-no questions about a solution: does it use this edge, and does it end at this cell?

use daedal_grid::{Direction, Grid, Node, Point};

use super::Place;
use crate::bits::{Edges, dirs};

/// The edge from a cell towards `side` or, with no side, the cell's being an end.
#[derive(Clone, Copy)]
pub struct Unknown {
    // Half the size of a point: one round can settle most of a board.
    x: u32,
    y: u32,
    pub side: Option<Direction>,
}

impl Unknown {
    pub fn new(at: Point, side: Option<Direction>) -> Self {
        Self { x: at.x as u32, y: at.y as u32, side }
    }

    /// A cell's end, and its edges in the mask `sides`.
    pub fn around(at: Point, sides: u8) -> impl Iterator<Item = Self> {
        [None].into_iter().chain(dirs(sides).map(Some)).map(move |side| Self::new(at, side))
    }

    pub fn at(self) -> Point {
        Point::new(self.x as usize, self.y as usize)
    }

    /// The cells whose degree it counts towards.
    pub fn cells(self) -> impl Iterator<Item = Point> {
        [self.at()].into_iter().chain(self.side.map(|dir| self.at().beside(dir)))
    }

    pub fn place(self) -> Place {
        let Some(dir) = self.side else { return Place::End(self.at()) };
        let at = self.at();
        let beyond = self.at().beside(dir);
        Place::Edge([at.min(beyond), at.max(beyond)])
    }
}

/// A set of unknowns.
pub struct Unknowns {
    pub edges: Edges,
    pub ends: Grid,
}

impl Unknowns {
    pub fn all(board: &Grid) -> Self {
        Self { edges: Edges::all(board), ends: board.clone() }
    }

    pub fn none(board: &Grid) -> Self {
        Self { edges: Edges::none(board), ends: board.blank() }
    }

    #[inline]
    pub fn contains(&self, unknown: Unknown) -> bool {
        let node = self.ends.node(unknown.at());
        unknown.side.map_or_else(|| self.ends.get(node), |dir| self.edges.contains(node, dir))
    }

    #[inline]
    pub fn set(&mut self, unknown: Unknown, present: bool) {
        let node = self.ends.node(unknown.at());
        match unknown.side {
            Some(dir) => self.edges.set(node, dir, present),
            None => self.ends.set(node, present),
        }
    }

    /// How many of a cell's end and edges are in the set.
    #[inline]
    pub fn count_at(&self, node: Node) -> u32 {
        self.edges.sides(node).count_ones() + u32::from(self.ends.get(node))
    }
}
