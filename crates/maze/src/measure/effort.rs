//! How much walking a maze costs someone who has no map.

use daedal_grid::{FastRandom, Node, Random};

use crate::{Ends, Graph, RoutePuzzle, Ways, with_graph};

const WALKS: u64 = 16;
/// How many times as likely the walker is to take a way that heads for the goal.
const PULL: usize = 3;

/// The mean steps, from cell to cell, of a walker who knows only which way the goal lies.
///
/// The walker never enters a cell twice, except to back out when there is nowhere new to go, and
/// at a fork is three times as likely to take a way towards the goal as any other. The 16 walks
/// have fixed seeds, so a maze always has the same effort. Unlike the difficulty score, it grows
/// with size. `None` if there is no route.
pub fn effort(maze: &RoutePuzzle) -> Option<f64> {
    let ends = maze.ends().ok()?;
    let walks = (0..WALKS).map(|number| {
        let mut random = FastRandom::stream(&0.into(), number);
        with_graph!(&maze.layout, graph => walk(graph, &ends, &mut random))
    });
    Some(
        walks.sum::<Option<usize>>()? as f64
            / WALKS as f64
            / if maze.is_picture() { 2.0 } else { 1.0 },
    )
}

fn walk(graph: &impl Graph, ends: &Ends, random: &mut FastRandom) -> Option<usize> {
    let from_goal = |node: Node| ends.goals.iter().map(|&goal| graph.least_steps(node, goal)).min();
    let (mut seen, mut way_back) = (vec![false; graph.node_count()], Vec::new());
    let (mut node, mut steps, mut lots) = (ends.start, 0, Vec::new());
    while !ends.goals.contains(&node) {
        seen[node] = true;
        let mut ways: Ways =
            graph.exits(node).filter(|&way| !seen[graph.step(node, way)]).collect();
        let onward = if ways.len() > 1 {
            lots.clear();
            for way in ways {
                let is_nearer = from_goal(graph.step(node, way)) < from_goal(node);
                lots.extend(std::iter::repeat_n(way, if is_nearer { PULL } else { 1 }));
            }
            Some(random.pick(&lots))
        } else {
            ways.next()
        };
        way_back.extend(onward.map(|way| graph.reverse(node, way)));
        node = graph.step(node, onward.or_else(|| way_back.pop())?);
        steps += 1;
    }
    Some(steps)
}
