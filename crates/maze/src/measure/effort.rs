//! How much walking a maze costs someone who has no map.

use daedal_grid::{Control, FastRandom, Limit, Node, Random};

use super::nearest::NearestGoal;
use crate::{Ends, Graph, RoutePuzzle, Ways, with_graph};

const WALKS: u64 = 16;
/// How many times as likely the walker is to take a way that heads for the goal.
const PULL: usize = 3;
/// Steps between looks at the clock.
const CHECK_EVERY: usize = 4096;

/// The mean steps, from cell to cell, of a walker who knows only which way the goal lies.
///
/// The walker never enters a cell twice, except to back out when there is nowhere new to go, and
/// at a fork is three times as likely to take a way towards the goal as any other. The 16 walks
/// have fixed seeds, so a maze always has the same effort. Unlike the difficulty score, it grows
/// with size. `None` if there is no route.
pub fn effort(maze: &RoutePuzzle, control: &Control) -> Result<Option<f64>, Limit> {
    let Ok(ends) = maze.ends() else { return Ok(None) };
    let steps = with_graph!(&maze.layout, graph => total_steps(graph, &ends, control))?;
    let steps_in_a_cell = if maze.is_picture() { 2.0 } else { 1.0 };
    Ok(steps.map(|steps| steps as f64 / WALKS as f64 / steps_in_a_cell))
}

fn total_steps(graph: &impl Graph, ends: &Ends, control: &Control) -> Result<Option<usize>, Limit> {
    let goals = NearestGoal::new(graph, &ends.goals);
    let mut total = 0;
    for number in 0..WALKS {
        let mut random = FastRandom::stream(&0.into(), number);
        let Some(steps) = walk(graph, ends.start, &goals, &mut random, control)? else {
            return Ok(None);
        };
        total += steps;
    }
    Ok(Some(total))
}

/// The steps of one walk, or `None` if it comes back to the start with nowhere left to go.
fn walk<G: Graph>(
    graph: &G,
    start: Node,
    goals: &NearestGoal<G>,
    random: &mut FastRandom,
    control: &Control,
) -> Result<Option<usize>, Limit> {
    let mut seen = vec![false; graph.node_count()];
    let mut way_back = Vec::new();
    // The ways out of a fork, each listed as often as it is likely.
    let mut choices = Vec::new();
    let mut node = start;
    let mut steps = 0;
    while !goals.contains(node) {
        if steps % CHECK_EVERY == 0 {
            control.check()?;
        }
        seen[node] = true;
        let as_bit_if_new = |way| u8::from(!seen[graph.step(node, way)]) << way;
        let mut ways = Ways(graph.exits(node).map(as_bit_if_new).sum());
        let is_fork = ways.0 & ways.0.wrapping_sub(1) != 0;
        let onward = if is_fork {
            choices.clear();
            let distance = goals.distance(node);
            for way in ways {
                let is_nearer = goals.distance(graph.step(node, way)) < distance;
                choices.extend(std::iter::repeat_n(way, if is_nearer { PULL } else { 1 }));
            }
            Some(random.pick(&choices))
        } else {
            ways.next()
        };
        way_back.extend(onward.map(|way| graph.reverse(node, way)));
        let Some(way) = onward.or_else(|| way_back.pop()) else { return Ok(None) };
        node = graph.step(node, way);
        steps += 1;
    }
    Ok(Some(steps))
}
