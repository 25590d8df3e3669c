//! Breadth-first search.

use super::marks::Marks;
use super::run::{Found, Observer, Run};
use super::terrain::{STEP, Terrain};

/// Expands ring after ring. A node's parent is the first to see it.
///
/// Nodes that `marks` has already seen are left out, as if they were walls.
pub(super) fn search(run: &mut Run<impl Terrain, impl Observer>, marks: &mut Marks) -> Found {
    let (graph, start) = (run.graph, run.start);
    marks.see(start, 0);
    run.reach(start);
    let (mut ring, mut next_ring) = (vec![(start, graph.exits(start))], Vec::new());
    let mut radius = 0;
    while !ring.is_empty() {
        for &(node, onward) in &ring {
            run.expand(node, || (radius, 0))?;
            if run.goals.contains(node) {
                return Ok(Some(marks.route(graph, start, node)));
            }
            for way in onward {
                let next = graph.step(node, way);
                if !marks.is_seen(next) {
                    let back = graph.reverse(node, way);
                    marks.see(next, back);
                    next_ring.push((next, graph.onward(next, back)));
                    run.reach(next);
                }
            }
        }
        std::mem::swap(&mut ring, &mut next_ring);
        next_ring.clear();
        radius += STEP;
    }
    Ok(None)
}
