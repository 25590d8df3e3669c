//! Dead-end filling.

use super::breadth_first;
use super::marks::Marks;
use super::run::{Found, Observer, SearchRun};
use crate::Graph;

/// Shades each dead end back to its junction, sparing the start and the goals.
///
/// In a perfect maze, what stays open is the route. Loops stay open too, so the route is read
/// off by a breadth-first search of what is left. No cell is shaded twice.
pub(super) fn search(run: &mut SearchRun<impl Graph, impl Observer>, marks: &mut Marks) -> Found {
    let graph = run.graph;
    let mut cells = 0;
    for mut node in graph.nodes() {
        cells += 1;
        while !marks.is_seen(node) && node != run.start && !run.goals.contains(node) {
            let neighbours = graph.exits(node).map(|way| graph.step(node, way));
            let mut open = neighbours.filter(|&next| !marks.is_seen(next));
            let (next, None) = (open.next(), open.next()) else { break };
            run.fill(node)?;
            marks.see(node, 0);
            node = next.unwrap_or(node);
        }
    }
    let route = breadth_first::search(run, marks)?;
    let unshaded = cells - run.counts.filled;
    run.counts.left_over = route.as_ref().map(|route| unshaded - (route.steps() as u64 + 1));
    Ok(route)
}
