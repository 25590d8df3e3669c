//! Which nodes a search has seen, and how it came to each.

use daedal_grid::{Grid, Node};

use super::parents::retrace;
use crate::{Graph, PackedRoute, Way};

/// The bits of a mark that hold the way back.
const WAY: u8 = 0b111;
const CLOSED: u8 = 0b1000;
const SEEN: u8 = 0b1_0000;

/// Past this many nodes, or this share of them, wiping all the marks costs little beside the search.
const MOST_LISTED: usize = 1 << 16;
const NODES_FOR_EACH_LISTED: usize = 64;

/// A byte a node: whether it was seen, whether it is closed, and the way back.
///
/// A short search lists the nodes that it marks, so that the next need wipe only those.
#[derive(Default)]
pub(super) struct Marks {
    bytes: Vec<u8>,
    listed: Vec<Node>,
    /// Once the list is this long it stops growing, and no longer names every mark.
    list_limit: usize,
}

impl Marks {
    /// Forgets the last search.
    pub fn reset(&mut self, graph: &impl Graph) -> &mut Self {
        if self.bytes.len() != graph.node_count() {
            self.bytes = vec![0; graph.node_count()];
        } else if self.listed.len() < self.list_limit {
            self.listed.iter().for_each(|&node| self.bytes[node] = 0);
        } else {
            self.bytes.fill(0);
        }
        self.list_limit = MOST_LISTED.min(self.bytes.len() / NODES_FOR_EACH_LISTED);
        self.listed.clear();
        self
    }

    /// Before a search, fills the unseen marks with their nodes' exits, so that one look tells both.
    pub fn note_exits(&mut self, grid: &Grid) {
        grid.write_open_sides(&mut self.bytes);
        self.list_limit = 0;
    }

    /// Only after [`Self::note_exits`], and not for a node that was forgotten.
    #[inline]
    pub fn exits_if_unseen(&self, node: Node) -> Option<u8> {
        Some(self.bytes[node]).filter(|&byte| byte < SEEN)
    }

    #[inline]
    pub fn is_seen(&self, node: Node) -> bool {
        self.bytes[node] >= SEEN
    }

    #[inline]
    pub fn is_closed(&self, node: Node) -> bool {
        self.bytes[node] >= SEEN | CLOSED
    }

    /// The way back from a seen node. Where the search began, it means nothing.
    #[inline]
    pub fn back(&self, node: Node) -> Way {
        self.bytes[node] & WAY
    }

    #[inline]
    pub fn see(&mut self, node: Node, back: Way) {
        self.see_unlisted(node, back);
        if self.listed.len() < self.list_limit {
            self.listed.push(node);
        }
    }

    /// As [`Self::see`], but only after [`Self::note_exits`], when all marks will be wiped anyway.
    #[inline]
    pub fn see_unlisted(&mut self, node: Node, back: Way) {
        self.bytes[node] = SEEN | back;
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
    pub fn route(&self, graph: &impl Graph, start: Node, end: Node) -> PackedRoute {
        retrace(graph, end, |node| (node != start).then(|| self.back(node)))
    }
}
