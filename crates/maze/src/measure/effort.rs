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
    // Only a fork can have a way left to try, so the walker backs out to the last one in a single
    // turn of the loop. Each is kept with its depth: the steps that lead back to the start.
    let mut forks = Vec::new();
    // The ways out of a fork, each listed as often as it is likely.
    let mut choices = Vec::new();
    let mut node = start;
    let mut depth = 0;
    let mut steps_onward = 0;
    while !goals.contains(node) {
        if steps_onward % CHECK_EVERY == 0 {
            control.check()?;
        }
        seen[node] = true;
        let as_bit_if_new = |way| u8::from(!seen[graph.step(node, way)]) << way;
        let mut ways = Ways(graph.exits(node).map(as_bit_if_new).sum());
        let is_fork = ways.0 & ways.0.wrapping_sub(1) != 0;
        let onward = if is_fork {
            forks.push((node, depth));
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
        if let Some(way) = onward {
            node = graph.step(node, way);
            depth += 1;
            steps_onward += 1;
        } else if let Some(fork) = forks.pop() {
            (node, depth) = fork;
        } else {
            return Ok(None);
        }
    }
    let steps_back = steps_onward - depth;
    Ok(Some(steps_onward + steps_back))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::make::MazeRecipe;
    use crate::tiling::Shape;

    /// [`walk`], taking every step in turn.
    fn walk_slowly(graph: &impl Graph, ends: &Ends, random: &mut FastRandom) -> Option<usize> {
        let goals = NearestGoal::new(graph, &ends.goals);
        let mut trail = vec![ends.start];
        let mut seen = vec![ends.start];
        let mut steps = 0;
        while !goals.contains(*trail.last()?) {
            let node = *trail.last()?;
            let neighbours = graph.exits(node).map(|way| graph.step(node, way));
            let unseen: Vec<Node> = neighbours.filter(|next| !seen.contains(next)).collect();
            let choices = unseen.iter().flat_map(|&next| {
                let is_nearer = goals.distance(next) < goals.distance(node);
                vec![next; if is_nearer { PULL } else { 1 }]
            });
            match unseen[..] {
                [] => drop(trail.pop()),
                [only] => trail.push(only),
                _ => trail.push(random.pick(&choices.collect::<Vec<_>>())),
            }
            seen.extend(trail.last());
            steps += 1;
        }
        Some(steps)
    }

    #[test]
    fn leaping_back_to_a_fork_counts_every_step() {
        for seed in 0..120u64 {
            let recipe = MazeRecipe::default()
                .shape(Shape::ALL[seed as usize % Shape::ALL.len()])
                .height(6)
                .braid(if seed % 3 == 0 { 0.5 } else { 0.0 })
                .seed(seed);
            let maze = recipe.make(&Control::default()).unwrap().maze;
            let ends = maze.ends().unwrap();
            with_graph!(&maze.layout, graph => {
                let goals = NearestGoal::new(graph, &ends.goals);
                let random = || FastRandom::new(&seed.into());
                let steps = walk(graph, ends.start, &goals, &mut random(), &Control::default());
                assert_eq!(steps, Ok(walk_slowly(graph, &ends, &mut random())), "{seed}");
            });
        }
    }
}
