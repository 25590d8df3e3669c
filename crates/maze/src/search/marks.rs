//! Which nodes a search has seen, and how it came to each.

use daedal_grid::{Grid, Node};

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

    /// Before a search, fills the unseen marks with their nodes' exits, so that one look tells both.
    pub fn note_exits(&mut self, grid: &Grid) {
        grid.write_open_sides(&mut self.bytes);
    }

    /// Only after [`Self::note_exits`], and not for a node that was forgotten.
    #[inline]
    pub fn exits_if_unseen(&self, node: Node) -> Option<u8> {
        Some(self.bytes[node]).filter(|&byte| byte < ROUND)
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

    pub fn forget(&mut self, node: Node) {
        self.bytes[node] = 0;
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
