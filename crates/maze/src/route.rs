//! A way through a maze, and the check that it is one.

use daedal_grid::{Node, Point};

use crate::{Ends, Graph, RouteFault, Way};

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
        let rest = self.ways.iter().scan(self.start, |node, &way| {
            *node = graph.step(*node, way);
            Some(*node)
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

    /// Walks `points` from `start` to one of `goals`, trusting nothing that a finder did.
    pub fn replay(
        graph: &impl Graph,
        start: Point,
        goals: &[Point],
        points: impl IntoIterator<Item = Point>,
    ) -> Result<Self, RouteFault> {
        let mut points = points.into_iter();
        let found = points.next().ok_or(RouteFault::Empty)?;
        let first = graph.node_at(found).filter(|_| found == start);
        let start = first.ok_or(RouteFault::WrongStart { found, start })?;
        let mut node = start;
        let mut at = found;
        let mut ways = Vec::new();
        for to in points {
            let next = graph.node_at(to);
            let way = graph.exits(node).find(|&way| Some(graph.step(node, way)) == next);
            let way = way.ok_or(RouteFault::Blocked { number: ways.len() + 1, from: at, to })?;
            ways.push(way);
            (node, at) = (graph.step(node, way), to);
        }
        if goals.contains(&at) {
            Ok(Self { start, ways })
        } else {
            Err(RouteFault::Unfinished { at })
        }
    }
}
