//! Breadth-first floods that count nothing and cannot be watched: what measures and pictures use.

use std::collections::VecDeque;

use daedal_grid::Node;

use super::parents::Parents;
use crate::{Ends, Graph, PackedRoute, Ways};

/// The distance of a node that cannot be reached.
pub const UNREACHED: u32 = u32::MAX;

/// A route with the fewest steps to the nearest goal, in half a byte of memory a node.
///
/// Of equal routes it is the one that py_maze finds: neighbours are tried in the graph's order,
/// and a node's parent is the first node to see it.
pub fn shortest_route(graph: &impl Graph, ends: &Ends) -> Option<PackedRoute> {
    if ends.goals.contains(&ends.start) {
        return Some(PackedRoute { start: ends.start, ways: Vec::new() });
    }
    let mut parents = Parents::new(graph);
    ends.goals.iter().for_each(|&goal| parents.set(goal, Parents::GOAL));
    parents.set(ends.start, Parents::START);
    let mut queue = VecDeque::with_capacity(32);
    queue.push_back((ends.start, graph.exits(ends.start)));
    while let Some((node, onward)) = queue.pop_front() {
        for way in onward {
            let next = graph.step(node, way);
            let mark = parents.get(next);
            if mark > Parents::GOAL {
                continue;
            }
            let back = graph.reverse(node, way);
            parents.set(next, Parents::SEEN + back);
            if mark != Parents::UNSEEN {
                return Some(parents.route_to(graph, next));
            }
            queue.push_back((next, Ways(graph.exits(next).0 & !(1 << back))));
        }
    }
    None
}

/// The fewest steps from `start` to every node, or [`UNREACHED`]; indexed by node.
pub fn distances(graph: &impl Graph, start: Node) -> Vec<u32> {
    let mut distances = vec![UNREACHED; graph.node_count()];
    flood(graph, start, |node, steps| distances[node] = steps as u32);
    distances
}

/// The last node that a flood from `start` reaches, and the steps to it, in one bit a node.
pub fn farthest(graph: &impl Graph, start: Node) -> (Node, usize) {
    let mut last = (start, 0);
    flood(graph, start, |node, steps| last = (node, steps));
    last
}

/// Visits all that can be reached from `start`, nearest first, with the steps to it.
fn flood(graph: &impl Graph, start: Node, mut visit: impl FnMut(Node, usize)) {
    let mut seen = vec![0u64; graph.node_count().div_ceil(64)];
    let mut is_new = |node: Node| {
        let word = &mut seen[node / 64];
        let bit = 1 << (node % 64);
        std::mem::replace(word, *word | bit) & bit == 0
    };
    is_new(start);
    let mut queue = VecDeque::from([(start, graph.exits(start), 0)]);
    while let Some((node, onward, steps)) = queue.pop_front() {
        visit(node, steps);
        for way in onward {
            let next = graph.step(node, way);
            if is_new(next) {
                let onward = Ways(graph.exits(next).0 & !(1 << graph.reverse(node, way)));
                queue.push_back((next, onward, steps + 1));
            }
        }
    }
}
