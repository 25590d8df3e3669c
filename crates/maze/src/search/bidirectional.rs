//! Dijkstra's method from both ends.

use daedal_grid::Node;

use super::best_first::{Moves, Steps, Tree};
use super::priority::Priority;
use super::run::{Found, Observer, SearchRun};
use crate::{Graph, Way};

/// One step to each neighbour, at the cost of the step back from it.
struct BackwardSteps;

impl<G: Graph> Moves<G> for BackwardSteps {
    const LEAPS: bool = false;

    #[inline(always)]
    fn step_cost(&self, graph: &G, node: Node, way: Way) -> f64 {
        graph.cost(graph.step(node, way), graph.reverse(node, way))
    }
}

const FORWARD: usize = 0;
const BACKWARD: usize = 1;

/// Grows a tree from the start and one from the goals, by turns.
///
/// Their first meeting need not lie on a cheapest route. The search goes on until the two radii
/// add up to the best meeting's cost, when no later one can beat it.
pub(super) fn search(
    run: &mut SearchRun<impl Graph, impl Observer>,
    trees: &mut [Tree; 2],
    priority: &Priority,
) -> Found {
    let SearchRun { graph, start, goals, .. } = *run;
    trees[FORWARD].plant(run, priority, &[start]);
    trees[BACKWARD].plant(run, priority, goals.nodes());
    let mut radii = [0.0; 2];
    let mut least_cost = f64::INFINITY;
    let mut meeting = None;
    for side in [FORWARD, BACKWARD].into_iter().cycle() {
        let Some((node, cost)) = trees[side].close_next() else { break };
        radii[side] = cost;
        if radii[FORWARD] + radii[BACKWARD] >= least_cost {
            break;
        }
        run.expand(node, || (cost, 0.0))?;
        if let Some(rest) = trees[1 - side].cost(node)
            && cost + rest < least_cost
        {
            least_cost = cost + rest;
            meeting = Some(node);
        }
        match side {
            FORWARD => trees[side].grow(run, priority, &Steps, node, cost),
            _ => trees[side].grow(run, priority, &BackwardSteps, node, cost),
        }
    }
    let Some(mut node) = meeting else { return Ok(None) };
    let mut route = trees[FORWARD].marks.route(graph, start, node);
    while !goals.contains(node) {
        let way = trees[BACKWARD].marks.back(node);
        route.ways.push(way);
        node = graph.step(node, way);
    }
    Ok(Some(route))
}
