//! Depth-first search.

use super::marks::Marks;
use super::run::{Found, Observer, SearchRun};
use crate::Graph;

/// Expands the newest node of a stack, trying north first and then clockwise.
///
/// A waiting node is stacked again by each neighbour that is expanded; the latest is its parent.
pub(super) fn search(run: &mut SearchRun<impl Graph, impl Observer>, marks: &mut Marks) -> Found {
    let SearchRun { graph, start, .. } = *run;
    marks.see(start, 0);
    run.reach(start, || (0.0, 0.0));
    let mut stack = vec![(start, 0.0)];
    while let Some((node, depth)) = stack.pop() {
        if marks.is_closed(node) {
            continue;
        }
        marks.close(node);
        run.expand(node, || (depth, 0.0))?;
        if run.goals.contains(node) {
            return Ok(Some(marks.route(graph, start, node)));
        }
        let older = stack.len();
        for way in graph.exits(node) {
            let next = graph.step(node, way);
            if !marks.is_closed(next) {
                marks.see(next, graph.reverse(node, way));
                stack.push((next, depth + 1.0));
                run.reach(next, || (depth + 1.0, 0.0));
            }
        }
        stack[older..].reverse();
    }
    Ok(None)
}
