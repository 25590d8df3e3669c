//! Trémaux's method: a walk that marks each passage every time it is walked.

use super::marks::Marks;
use super::run::{Found, Observer, SearchRun};
use crate::{Graph, Ways};

/// Takes the first unmarked passage; turns back on arriving by one at a place already visited;
/// and leaves by the way it first came when no other is left.
///
/// The passages marked once are always the way back to the start. The marks need no memory of
/// their own: a cell's exits are tried in order, and all those of a closed cell have two.
pub(super) fn search(run: &mut SearchRun<impl Graph, impl Observer>, marks: &mut Marks) -> Found {
    let SearchRun { graph, start, .. } = *run;
    let mut node = start;
    let mut untried = graph.exits(start);
    marks.see(start, 0);
    run.counts.expanded = 1;
    while !run.goals.contains(node) {
        let entry = (node != start).then(|| marks.back(node));
        let unmarked = |&way: &_| Some(way) != entry && !marks.is_closed(graph.step(node, way));
        if let Some(way) = untried.find(unmarked) {
            let next = graph.step(node, way);
            run.walk(node, next)?;
            if marks.is_seen(next) {
                run.walk(next, node)?;
                run.counts.marked_twice += 1;
            } else {
                marks.see(next, graph.reverse(node, way));
                run.counts.expanded += 1;
                node = next;
                untried = graph.exits(next);
            }
        } else {
            let Some(back) = entry else { return Ok(None) };
            let parent = graph.step(node, back);
            run.walk(node, parent)?;
            run.counts.marked_twice += 1;
            marks.close(node);
            untried = Ways(graph.exits(parent).0 & !1 << graph.reverse(node, back));
            node = parent;
        }
    }
    Ok(Some(marks.route(graph, start, node)))
}
