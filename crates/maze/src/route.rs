//! A route in its compact form.

use daedal_grid::{Node, Point};

use crate::{Ends, Graph, Way};

/// A start and one way for each step: a byte a step, however large the maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedRoute {
    /// The node where it begins.
    pub start: Node,
    /// The exit taken at each step.
    pub ways: Vec<Way>,
}

impl PackedRoute {
    /// The number of moves.
    pub fn steps(&self) -> usize {
        self.ways.len()
    }

    /// The nodes passed, both ends included.
    pub fn nodes<'a>(&'a self, graph: &'a impl Graph) -> impl Iterator<Item = Node> + 'a {
        let mut node = self.start;
        let rest = self.ways.iter().map(move |&way| {
            node = graph.step(node, way);
            node
        });
        std::iter::once(self.start).chain(rest)
    }

    /// The points passed, both ends included.
    pub fn points<'a>(&'a self, graph: &'a impl Graph) -> impl Iterator<Item = Point> + 'a {
        self.nodes(graph).map(|node| graph.point(node))
    }

    /// Whether the ways lead from the start to a goal, by the walls alone. `visit` sees each node.
    pub fn walks(&self, graph: &impl Graph, ends: &Ends, mut visit: impl FnMut(Node)) -> bool {
        let last = self.ways.iter().try_fold(ends.start, |node, &way| {
            visit(node);
            graph.exits(node).has(way).then(|| graph.step(node, way))
        });
        last.inspect(|&last| visit(last)).is_some_and(|last| ends.goals.contains(&last))
    }
}
