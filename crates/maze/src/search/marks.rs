//! Which nodes a search has seen, and how it came to each.

use daedal_grid::Node;

use super::parents::retrace;
use crate::{Graph, Route, Way};

const WAY: u8 = 7;
const CLOSED: u8 = 8;
const ROUND: u8 = 16;

/// A byte a node: the round in which it was seen, whether it is closed, and the way back.
///
/// Marks of earlier rounds count as unseen, so only one search in fifteen has to wipe them.
#[derive(Default)]
pub(super) struct Marks {
    bytes: Vec<u8>,
    round: u8,
}

impl Marks {
    /// Forgets the last search.
    pub fn reset(&mut self, graph: &impl Graph) -> &mut Self {
        if self.bytes.len() != graph.node_count() {
            *self = Self { bytes: vec![0; graph.node_count()], round: 0 };
        } else if self.round.checked_add(ROUND).is_none() {
            self.bytes.fill(0);
            self.round = 0;
        }
        self.round += ROUND;
        self
    }

    #[inline]
    pub fn is_seen(&self, node: Node) -> bool {
        self.bytes[node] >= self.round
    }

    #[inline]
    pub fn is_closed(&self, node: Node) -> bool {
        self.bytes[node] >= self.round | CLOSED
    }

    /// The way back from a seen node. Where the search began, it means nothing.
    #[inline]
    pub fn back(&self, node: Node) -> Way {
        self.bytes[node] & WAY
    }

    #[inline]
    pub fn see(&mut self, node: Node, back: Way) {
        self.bytes[node] = self.round | back;
    }

    /// Closes a seen node.
    #[inline]
    pub fn close(&mut self, node: Node) {
        self.bytes[node] |= CLOSED;
    }

    /// The route from where the search began to a seen node.
    pub fn route(&self, graph: &impl Graph, start: Node, end: Node) -> Route {
        retrace(graph, end, |node| (node != start).then(|| self.back(node)))
    }
}
