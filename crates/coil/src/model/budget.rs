//! The solver's budget of nodes and time, and the ways in which it stops.

use daedal_grid::{Control, Limit, Node};

use crate::Limits;

/// How often the clock is read: after this many nodes, or iterations of a cheap loop.
const NODES_PER_CHECK: u64 = 32;
const ITERATIONS_PER_CHECK: usize = 1024;

/// Why reasoning ended early.
#[derive(Debug)]
pub enum Stop {
    /// The rules contradict what was assumed. The contradiction showed at this cell.
    Refuted(Node),
    /// Search is making no progress among these cells, which are assumed not to be ends.
    Stuck(Vec<Node>),
    Limit(Limit),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// The work done so far, against the limits. A node is a probe or a decision.
pub struct Budget<'a> {
    pub control: &'a Control,
    nodes: u64,
    node_limit: u64,
    depth_limit: usize,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &Limits, control: &'a Control) -> Self {
        let node_limit = limits.nodes.unwrap_or(u64::MAX);
        Self { control, nodes: 0, node_limit, depth_limit: limits.depth.unwrap_or(usize::MAX) }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The nodes that the limit still allows.
    pub fn nodes_left(&self) -> u64 {
        self.node_limit - self.nodes
    }

    /// Counts one node, if the limits allow another.
    #[inline]
    pub fn spend(&mut self) -> Result<(), Limit> {
        if self.nodes.is_multiple_of(NODES_PER_CHECK) {
            self.control.check()?;
        }
        self.add(1)
    }

    /// Counts a decision that would be the `depth`th in force.
    pub fn spend_at_depth(&mut self, depth: usize) -> Result<(), Limit> {
        if depth > self.depth_limit { Err(Limit::Depth) } else { self.spend() }
    }

    /// Checks the time limit now and then. Call it in each `iteration` of a cheap loop.
    #[inline]
    pub fn poll(&self, iteration: usize) -> Result<(), Limit> {
        if iteration.is_multiple_of(ITERATIONS_PER_CHECK) { self.control.check() } else { Ok(()) }
    }

    /// A budget for a job on another thread. Pass the nodes that it uses to [`Self::add`].
    pub fn branch(&self) -> Self {
        Self { nodes: 0, node_limit: self.nodes_left(), ..*self }
    }

    /// Counts nodes, up to the limit.
    #[inline]
    pub fn add(&mut self, nodes: u64) -> Result<(), Limit> {
        let allowed = nodes.min(self.nodes_left());
        self.nodes += allowed;
        if allowed < nodes { Err(Limit::Nodes) } else { Ok(()) }
    }
}
