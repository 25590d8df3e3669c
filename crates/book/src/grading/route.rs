//! Whether a maze's route is worth finding.

use std::collections::VecDeque;

use daedal_grid::Node;
use daedal_maze::search::shortest_route;
use daedal_maze::{Graph, RoutePuzzle, with_graph};

/// A route must be this many times as long as a straight way across the maze.
const LEAST_WINDING: f64 = 1.3;
/// A wrong turn is long if it goes on for this share of the maze's side.
const LONG_WRONG_TURN: f64 = 0.3;
/// In cells, however small the maze is.
const SHORTEST_DECOY: f64 = 3.0;
/// A wrong turn that comes this many cells nearer to the goal looks promising.
const PROMISING_GAIN: f64 = 2.0;

/// What is known of the shortest route through a maze.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    /// From cell to cell.
    pub steps: usize,
    /// Whether it is nearly straight, or has no wrong turn that is long and looks promising.
    pub is_trivial: bool,
}

impl Route {
    /// `None` if there is no route.
    pub fn of(maze: &RoutePuzzle) -> Option<Self> {
        let ends = maze.ends().ok()?;
        // In the picture of a maze, the gaps between cells are nodes too.
        let is_picture = maze.is_picture();
        let nodes_a_cell = if is_picture { 2.0 } else { 1.0 };
        with_graph!(&maze.layout, graph => {
            let route: Vec<_> = shortest_route(graph, &ends)?.nodes(graph).collect();
            let is_cell = |&&node: &&Node| {
                let at = graph.point(node);
                !is_picture || (at.x % 2 == 1 && at.y % 2 == 1)
            };
            let steps = route.iter().filter(is_cell).count().saturating_sub(1);
            let side = (graph.nodes().count() as f64 / nodes_a_cell).sqrt();
            // The centre of a circle is near its rim, so the way from corner to corner of a square
            // of the same area counts as well.
            let between_ends = graph.least_cost(ends.start, *route.last()?) / nodes_a_cell;
            let straight = between_ends.min(steps as f64).max(2.0 * side - 2.0);
            let winds = steps as f64 >= LEAST_WINDING * straight;
            let long = (LONG_WRONG_TURN * side).max(SHORTEST_DECOY) * nodes_a_cell;
            let is_trivial = !winds || !has_decoy(graph, &route, long as usize, nodes_a_cell);
            Some(Self { steps, is_trivial })
        })
    }
}

/// Whether some wrong turn goes on for `long` steps and looks promising: on its way it comes nearer
/// to the goal than its fork was, or [`PROMISING_GAIN`] nearer than it has been itself.
fn has_decoy(graph: &impl Graph, route: &[Node], long: usize, nodes_a_cell: f64) -> bool {
    struct Walk {
        node: Node,
        steps: usize,
        /// From the fork to the goal, as if there were no walls.
        fork_distance: f64,
        /// The same from the walk's farthest point.
        most_distance: f64,
        is_promising: bool,
    }
    let Some((&goal, forks)) = route.split_last() else { return false };
    let distance_of = |node| graph.least_cost(node, goal) / nodes_a_cell;
    let mut seen = vec![false; graph.node_count()];
    route.iter().for_each(|&node| seen[node] = true);
    let from_fork = |&node: &Node| {
        let distance = distance_of(node);
        Walk {
            node,
            steps: 0,
            fork_distance: distance,
            most_distance: distance,
            is_promising: false,
        }
    };
    let mut walks: VecDeque<_> = forks.iter().map(from_fork).collect();
    while let Some(walk) = walks.pop_front() {
        if walk.is_promising && walk.steps >= long {
            return true;
        }
        for node in graph.exits(walk.node).map(|way| graph.step(walk.node, way)) {
            if std::mem::replace(&mut seen[node], true) {
                continue;
            }
            let distance = distance_of(node);
            let has_gained = distance <= walk.most_distance - PROMISING_GAIN;
            walks.push_back(Walk {
                node,
                steps: walk.steps + 1,
                most_distance: walk.most_distance.max(distance),
                is_promising: walk.is_promising || has_gained || distance < walk.fork_distance,
                ..walk
            });
        }
    }
    false
}
