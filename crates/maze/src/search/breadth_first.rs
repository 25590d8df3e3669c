//! Breadth-first search.

use super::marks::Marks;
use super::run::{Found, Observer, SearchRun};
use crate::Graph;

/// Expands ring after ring. A node's parent is the first to see it.
///
/// Nodes that `marks` has already seen are left out, as if they were walls.
pub(super) fn search(run: &mut SearchRun<impl Graph, impl Observer>, marks: &mut Marks) -> Found {
    let SearchRun { graph, start, .. } = *run;
    marks.see(start, 0);
    run.reach(start, || (0.0, 0.0));
    let mut ring = vec![(start, graph.exits(start))];
    let mut next_ring = Vec::new();
    let mut radius = 0.0;
    while !ring.is_empty() {
        for &(node, onward) in &ring {
            run.expand(node, || (radius, 0.0))?;
            if run.goals.contains(node) {
                return Ok(Some(marks.route(graph, start, node)));
            }
            for way in onward {
                let next = graph.step(node, way);
                if !marks.is_seen(next) {
                    let back = graph.reverse(node, way);
                    marks.see(next, back);
                    next_ring.push((next, graph.onward_exits(next, back)));
                    run.reach(next, || (radius + 1.0, 0.0));
                }
            }
        }
        std::mem::swap(&mut ring, &mut next_ring);
        next_ring.clear();
        radius += 1.0;
    }
    Ok(None)
}
