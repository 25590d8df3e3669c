//! A maze whose walls lie between the cells of a tiling.

use daedal_grid::{Node, Point};

use crate::tiling::Tiling;
use crate::{Graph, Way, Ways};

/// A tiling and, for each of its cells, the sides that are open.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cells {
    tiling: Tiling,
    passages: Vec<u8>,
}

impl Cells {
    /// Every wall standing.
    pub fn closed(tiling: Tiling) -> Self {
        Self { passages: vec![0; tiling.node_count()], tiling }
    }

    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// Opens, from both sides, one of the tiling's exits of `node`.
    pub fn open(&mut self, node: Node, way: Way) {
        self.passages[node] |= 1 << way;
        self.passages[self.tiling.step(node, way)] |= 1 << self.tiling.reverse(node, way);
    }
}

impl Graph for Cells {
    #[inline]
    fn node_count(&self) -> usize {
        self.passages.len()
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        self.tiling.nodes()
    }

    #[inline]
    fn exits(&self, node: Node) -> Ways {
        Ways(self.passages[node])
    }

    #[inline]
    fn step(&self, node: Node, way: Way) -> Node {
        self.tiling.step(node, way)
    }

    #[inline]
    fn reverse(&self, node: Node, way: Way) -> Way {
        self.tiling.reverse(node, way)
    }

    #[inline]
    fn point(&self, node: Node) -> Point {
        self.tiling.point(node)
    }

    fn node_at(&self, point: Point) -> Option<Node> {
        self.tiling.node_at(point)
    }

    fn least_steps(&self, node: Node, goal: Node) -> usize {
        self.tiling.least_steps(node, goal)
    }
}
