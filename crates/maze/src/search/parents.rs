//! The way back from every node that a breadth-first search has seen.

use daedal_grid::Node;

use crate::{Graph, PackedRoute, Way};

/// Half a byte a node, so that the largest mazes can be solved in memory.
pub(super) struct Parents(Vec<u8>);

impl Parents {
    pub const UNSEEN: u8 = 0;
    /// A goal that has not been seen.
    pub const GOAL: u8 = 1;
    pub const START: u8 = 2;
    /// Added to the way back.
    pub const SEEN: u8 = 8;

    pub fn new(graph: &impl Graph) -> Self {
        Self(vec![0; graph.node_count().div_ceil(2)])
    }

    #[inline]
    pub fn get(&self, node: Node) -> u8 {
        self.0[node / 2] >> (node % 2 * 4) & 15
    }

    #[inline]
    pub fn set(&mut self, node: Node, mark: u8) {
        let pair = &mut self.0[node / 2];
        let shift = node % 2 * 4;
        *pair = *pair & !(15 << shift) | mark << shift;
    }

    /// The route from the start to a node that has been seen.
    pub fn route_to(&self, graph: &impl Graph, end: Node) -> PackedRoute {
        retrace(graph, end, |node| self.get(node).checked_sub(Self::SEEN))
    }
}

/// The route to `end` from the node that has no way `back`.
pub(super) fn retrace(
    graph: &impl Graph,
    end: Node,
    back: impl Fn(Node) -> Option<Way>,
) -> PackedRoute {
    let mut node = end;
    let mut ways = Vec::with_capacity(256);
    while let Some(way) = back(node) {
        ways.push(graph.reverse(node, way));
        node = graph.step(node, way);
    }
    ways.reverse();
    PackedRoute { start: node, ways }
}
