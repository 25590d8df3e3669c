//! Choosing ends that lie at least some distance apart.

use daedal_grid::{Control, FastRandom, Limit, Node, Random, Seed};

use crate::{Graph, RoutePuzzle, with_graph};

const UNREACHED: u32 = u32::MAX;

/// Moves the ends so that the shortest route between them has at least `steps` steps, which must
/// not be 0. If no two cells are so far apart, it gives `false` and changes nothing.
///
/// Every cell that has a partner so far away is equally likely to be the start, and each of its
/// partners to be the goal. `trial` tells apart the puzzles that one seed gives.
pub(crate) fn move_apart(
    puzzle: &mut RoutePuzzle,
    steps: usize,
    seed: &Seed,
    trial: u64,
    control: &Control,
) -> Result<bool, Limit> {
    let is_picture = puzzle.is_picture();
    let random = &mut FastRandom::stream(seed, trial);
    let ends = with_graph!(&puzzle.layout, graph => {
        // In the picture of a maze, the gaps between cells are open too, but are no cells.
        let is_cell = |node| match is_picture {
            true => graph.point(node).x % 2 == 1 && graph.point(node).y % 2 == 1,
            false => !puzzle.is_crossing(graph.point(node)),
        };
        choose(graph, is_cell, steps, random, control)?.map(|ends| ends.map(|node| graph.point(node)))
    });
    if let Some([start, goal]) = ends {
        puzzle.start = Some(start);
        puzzle.goals = vec![goal];
    }
    Ok(ends.is_some())
}

/// Tries starts in random order. Most are ruled out without a search of their own: if nothing is
/// more than r steps from a start that failed, nothing is more than r + d from a cell d steps away.
fn choose(
    graph: &impl Graph,
    is_cell: impl Fn(Node) -> bool,
    steps: usize,
    random: &mut FastRandom,
    control: &Control,
) -> Result<Option<[Node; 2]>, Limit> {
    let mut untried: Vec<Node> = graph.nodes().filter(|&node| is_cell(node)).collect();
    let mut is_ruled_out = vec![false; graph.node_count()];
    let mut distances = vec![UNREACHED; graph.node_count()];
    let mut reached = Vec::new();
    while !untried.is_empty() {
        let start = untried.swap_remove(random.below(untried.len()));
        if is_ruled_out[start] {
            continue;
        }
        flood(graph, start, &mut distances, &mut reached);
        let distance = |node: Node| distances[node] as usize;
        let too_near = reached.partition_point(|&node| distance(node) < steps);
        let goals: Vec<Node> =
            reached[too_near..].iter().copied().filter(|&node| is_cell(node)).collect();
        if !goals.is_empty() {
            return Ok(Some([start, random.pick(&goals)]));
        }
        let radius = reached.last().map_or(0, |&farthest| distance(farthest));
        let is_too_small = reached.len() <= steps;
        for &node in &reached {
            is_ruled_out[node] |= is_too_small || radius + (distances[node] as usize) < steps;
            distances[node] = UNREACHED;
        }
        if !is_too_small {
            control.check()?;
        }
    }
    Ok(None)
}

/// Lists in `reached` all that can be reached from `start`, nearest first, and sets its distances.
fn flood(graph: &impl Graph, start: Node, distances: &mut [u32], reached: &mut Vec<Node>) {
    reached.clear();
    reached.push(start);
    distances[start] = 0;
    let mut expanded = 0;
    while let Some(&node) = reached.get(expanded) {
        expanded += 1;
        for way in graph.exits(node) {
            let next = graph.step(node, way);
            if distances[next] == UNREACHED {
                distances[next] = distances[node] + 1;
                reached.push(next);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use daedal_grid::Grid;

    use super::*;
    use crate::search;

    #[test]
    fn ends_are_found_exactly_when_some_pair_is_far_enough_apart() {
        let random = &mut FastRandom::new(&1.into());
        for _ in 0..200 {
            let grid = Grid::from_fn(9, 7, |_| random.below(100) >= 35).unwrap();
            let radii = grid.open_nodes().map(|node| search::farthest(&grid, node).1);
            let diameter = radii.max().unwrap().max(1);
            let mut choose =
                |steps| choose(&grid, |_| true, steps, random, &Control::default()).unwrap();
            assert_eq!(choose(diameter + 1), None);
            let [start, goal] = choose(diameter).unwrap();
            assert_eq!(search::distances(&grid, start)[goal] as usize, diameter);
        }
    }
}
