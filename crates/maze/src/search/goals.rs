//! The nodes at which a search may end.

use daedal_grid::Node;

/// Sorted nodes. Nearly every question is settled by comparing with the first and the last.
#[derive(Clone, Copy)]
pub(super) struct Goals<'a> {
    nodes: &'a [Node],
    first: Node,
    last: Node,
}

impl<'a> Goals<'a> {
    /// `nodes` must be in rising order, and differ.
    pub fn new(nodes: &'a [Node]) -> Self {
        let first = nodes.first().copied().unwrap_or(Node::MAX);
        Self { first, last: nodes.last().copied().unwrap_or(first), nodes }
    }

    pub fn nodes(&self) -> &'a [Node] {
        self.nodes
    }

    #[inline]
    pub fn contains(&self, node: Node) -> bool {
        node.wrapping_sub(self.first) <= self.last - self.first
            && self.nodes.binary_search(&node).is_ok()
    }

    /// The goals from `low` to `high`, both included.
    #[inline]
    pub fn between(&self, low: Node, high: Node) -> &[Node] {
        if high.wrapping_sub(self.first) > (self.last - self.first) + (high - low) {
            return &[];
        }
        let rest = &self.nodes[self.nodes.partition_point(|&goal| goal < low)..];
        &rest[..rest.partition_point(|&goal| goal <= high)]
    }
}
