//! Counting the solver's work, and the ways in which it stops.

use daedal_grid::{Control, Limit, Node};

use crate::Limits;

/// Why reasoning ended early.
#[derive(Debug)]
pub enum Stop {
    /// The rules contradict what was assumed. The contradiction showed at this cell.
    Refuted(Node),
    /// Search is making no headway among these cells, which are assumed to be no ends.
    Stuck(Vec<Node>),
    Limit(Limit),
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// The work done so far, against the limits. A node is a probe or a decision.
pub struct Effort<'a> {
    pub control: &'a Control,
    nodes: u64,
    node_limit: u64,
    depth_limit: usize,
}

impl<'a> Effort<'a> {
    pub fn new(limits: &Limits, control: &'a Control) -> Self {
        let node_limit = limits.nodes.unwrap_or(u64::MAX);
        Self { control, nodes: 0, node_limit, depth_limit: limits.depth.unwrap_or(usize::MAX) }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts one node, if the limits allow another.
    #[inline]
    pub fn spend(&mut self) -> Result<(), Limit> {
        self.pulse(self.nodes as usize * 32)?;
        self.add(1)
    }

    /// Counts a decision that would be the `depth`th in force.
    pub fn spend_at_depth(&mut self, depth: usize) -> Result<(), Limit> {
        if depth > self.depth_limit { Err(Limit::Depth) } else { self.spend() }
    }

    /// Looks at the clock now and then, in a loop of cheap turns numbered by `turn`.
    #[inline]
    pub fn pulse(&self, turn: usize) -> Result<(), Limit> {
        if turn.is_multiple_of(1024) { self.control.check() } else { Ok(()) }
    }

    /// An account for a job on another thread, to be settled with [`Self::add`].
    pub fn branch(&self) -> Self {
        Self { nodes: 0, node_limit: self.node_limit - self.nodes, ..*self }
    }

    #[inline]
    pub fn add(&mut self, nodes: u64) -> Result<(), Limit> {
        let allowed = nodes.min(self.node_limit - self.nodes);
        self.nodes += allowed;
        if allowed < nodes { Err(Limit::Nodes) } else { Ok(()) }
    }
}
