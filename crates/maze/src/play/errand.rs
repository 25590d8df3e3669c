//! What a player should head for next: the stuff of hints, and of the guide's advice.

use daedal_grid::{Node, Point};

use super::{full_boxes, shut_doors};
use crate::search::shortest_route;
use crate::{Ends, Graph, Item, RoutePuzzle, Way, Ways, with_graph};

/// What an errand leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The nearest full box, since shut doors bar every way out.
    Box(Item),
    /// The nearest goal.
    Goal,
}

/// A shortest walk, through no shut door, to what is needed next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Errand {
    /// What lies at its end.
    pub need: Need,
    /// Its points, the player's first.
    pub route: Vec<Point>,
}

pub(super) fn next(
    maze: &RoutePuzzle,
    from: Node,
    goals: &[Node],
    held: &[Item],
) -> Option<Errand> {
    with_graph!(&maze.layout, graph => {
        let node_of = |item: Item| graph.node_at(item.at);
        let barred = Barred { graph, doors: shut_doors(maze, held).filter_map(node_of).collect() };
        let route_to = |goals| shortest_route(&barred, &Ends { start: from, goals });
        if let Some(route) = route_to(goals.to_vec()) {
            return Some(Errand { need: Need::Goal, route: maze.points(&route) });
        }
        let route = maze.points(&route_to(full_boxes(maze, held).filter_map(node_of).collect())?);
        let item = full_boxes(maze, held).find(|item| Some(&item.at) == route.last())?;
        Some(Errand { need: Need::Box(item), route })
    })
}

/// The steps of every errand from the start to a goal.
pub(super) fn steps_of_all(maze: &RoutePuzzle, ends: &Ends) -> Option<usize> {
    let mut from = ends.start;
    let mut held = Vec::new();
    let mut steps = 0;
    loop {
        let errand = next(maze, from, &ends.goals, &held)?;
        steps += errand.route.len() - 1;
        let Need::Box(item) = errand.need else { return Some(steps) };
        from = maze.end_at("box", item.at).ok()?;
        held.push(item);
    }
}

/// A graph with no ways into some nodes.
struct Barred<'a, G> {
    graph: &'a G,
    doors: Vec<Node>,
}

impl<G: Graph> Graph for Barred<'_, G> {
    fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        self.graph.nodes().filter(|node| !self.doors.contains(node))
    }

    fn exits(&self, node: Node) -> Ways {
        self.graph.exits(node).filter(|&way| !self.doors.contains(&self.step(node, way))).collect()
    }

    fn step(&self, node: Node, way: Way) -> Node {
        self.graph.step(node, way)
    }

    fn reverse(&self, node: Node, way: Way) -> Way {
        self.graph.reverse(node, way)
    }

    fn point(&self, node: Node) -> Point {
        self.graph.point(node)
    }

    fn node_at(&self, point: Point) -> Option<Node> {
        self.graph.node_at(point)
    }
}
