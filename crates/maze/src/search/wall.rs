//! Walking with one hand on the wall.

use super::marks::Marks;
use super::run::{Found, Observer, SearchRun};
use crate::{Graph, Way, Ways};

/// The way behind a walker that faces south.
const NORTH: Way = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hand {
    Right,
    Left,
}

impl Hand {
    /// The first exit met on sweeping from this hand's side round to the way `back`.
    fn choose(self, exits: Ways, back: Way) -> Option<Way> {
        let last_bit = |bits: u8| bits.checked_ilog2().map(|bit| bit as Way);
        let turn = match self {
            Self::Right => last_bit(exits.0.rotate_right(back.into()))?,
            Self::Left => Ways(exits.0.rotate_right(u32::from(back) + 1)).next()? + 1,
        };
        Some((back + turn) % 8)
    }
}

/// Walks, facing south at first, to a goal or until a place and facing come round again.
///
/// The route is the walk without its detours. Each state that a step leads to has only one state
/// before it, so the first to recur is the first or second of the walk: no others need be kept.
pub(super) fn search(
    run: &mut SearchRun<impl Graph, impl Observer>,
    marks: &mut Marks,
    hand: Hand,
) -> Found {
    let SearchRun { graph, start, .. } = *run;
    let mut node = start;
    let mut back = NORTH;
    let mut second = None;
    marks.see(start, back);
    run.counts.expanded = 1;
    while !run.goals.contains(node) {
        let Some(way) = hand.choose(graph.exits(node), back) else { return Ok(None) };
        let next = graph.step(node, way);
        run.walk(node, next)?;
        back = graph.reverse(node, way);
        node = next;
        if (node, back) == (start, NORTH) || Some((node, back)) == second {
            return Ok(None);
        }
        second.get_or_insert((node, back));
        if !marks.is_seen(node) {
            marks.see(node, back);
            run.counts.expanded += 1;
        }
    }
    Ok(Some(marks.route(graph, start, node)))
}
