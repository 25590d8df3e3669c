//! Dijkstra's method from both ends.

use daedal_grid::Node;

use super::best_first::{Steps, Tree};
use super::guide::Guide;
use super::run::{Found, Observer, Run};
use super::terrain::{Cost, Terrain};
use crate::Route;

/// Grows a tree from the start and one from the goals, by turns.
///
/// Their first meeting need not lie on a cheapest route. The search goes on until the two radii
/// add up to the best meeting's cost, when no later one can beat it.
pub(super) fn search(run: &mut Run<impl Terrain, impl Observer>, trees: &mut [Tree; 2]) -> Found {
    let guide = Guide::by_cost();
    trees[0].plant(run, &guide, &[run.start]);
    trees[1].plant(run, &guide, run.goals.nodes());
    let mut radii = [0; 2];
    let mut best: Option<(Cost, Node)> = None;
    for side in [0, 1].into_iter().cycle() {
        let Some((node, cost)) = trees[side].close_next() else { break };
        radii[side] = cost;
        if best.is_some_and(|(least, _)| radii[0] + radii[1] >= least) {
            break;
        }
        run.expand(node, || (cost, 0))?;
        if let Some(rest) = trees[1 - side].cost(node)
            && best.is_none_or(|(least, _)| cost + rest < least)
        {
            best = Some((cost + rest, node));
        }
        trees[side].grow(run, &guide, &Steps, node, cost);
    }
    Ok(best.map(|(_, meeting)| join(run.graph, trees, meeting)))
}

fn join(graph: &impl Terrain, [forward, backward]: &[Tree; 2], meeting: Node) -> Route {
    let mut route = forward.route_to(graph, meeting);
    let mut node = meeting;
    while backward.cost(node) != Some(0) {
        let way = backward.marks.back(node);
        route.ways.push(way);
        node = graph.step(node, way);
    }
    route
}
