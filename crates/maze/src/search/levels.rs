//! A* with four ways and the Manhattan distance, the commonest request, with no costs and no heap.
//!
//! A move towards the goal keeps g + h and any other adds 2, so nodes are expanded level by
//! level. The order, the counts and the route are exactly those of the general search, except
//! that a [sweep] may choose another of equally short routes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use daedal_grid::{Grid, Node, Point};

use super::marks::Marks;
use super::run::{Found, Observer, Run};
use super::sweep;
use super::terrain::{STEP, Terrain};
use crate::{Graph, Ways};

/// The ways that lead nearer to `goal`.
#[inline]
fn towards(at: Point, goal: Point) -> u8 {
    let ways = [at.y > goal.y, at.x < goal.x, at.y < goal.y, at.x > goal.x];
    ways.iter().rev().fold(0, |bits, &nearer| bits << 1 | u8::from(nearer))
}

/// The nodes of the current level, to be taken in reading order.
#[derive(Default)]
struct Level {
    /// Least last.
    sorted: Vec<Node>,
    strays: BinaryHeap<Reverse<Node>>,
}

impl Level {
    #[inline]
    fn push(&mut self, node: Node) {
        if self.sorted.last().is_none_or(|&top| node < top) {
            self.sorted.push(node);
        } else {
            self.strays.push(Reverse(node));
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<Node> {
        match self.strays.peek() {
            Some(&Reverse(stray)) if self.sorted.last().is_none_or(|&top| stray < top) => {
                self.strays.pop().map(|stray| stray.0)
            }
            _ => self.sorted.pop(),
        }
    }
}

/// A node is marked only on joining the current level, when no cheaper way to it can turn up.
pub(super) fn search<O: Observer>(
    run: &mut Run<Grid, O>,
    marks: &mut Marks,
    goal: Node,
    may_sweep: bool,
) -> Found {
    let (grid, start, place) = (run.graph, run.start, run.graph.point(goal));
    let (swept, mut later) = match may_sweep && !O::IS_WATCHING {
        true => sweep::whole_levels(run, marks, goal),
        false => (0, vec![(start, 0)]),
    };
    let (mut level, mut sum) =
        (Level::default(), grid.least_cost(start, goal, place) + swept * 2 * STEP);
    run.reach(start);
    while !later.is_empty() {
        for (node, back) in later.drain(..) {
            if !marks.is_seen(node) {
                marks.see(node, back);
                level.sorted.push(node);
            }
        }
        level.sorted.sort_unstable_by(|a, b| b.cmp(a));
        while let Some(node) = level.pop() {
            let h = || grid.least_cost(node, goal, place);
            run.expand(node, || (sum - h(), h()))?;
            if node == goal {
                return Ok(Some(marks.route(grid, start, goal)));
            }
            let nearer = Ways(towards(grid.point(node), place));
            for way in grid.exits(node) {
                let (next, back) = (grid.step(node, way), grid.reverse(node, way));
                if marks.is_seen(next) {
                    continue;
                }
                run.reach(next);
                if nearer.has(way) {
                    marks.see(next, back);
                    level.push(next);
                } else {
                    later.push((next, back));
                }
            }
        }
        sum += 2 * STEP;
    }
    Ok(None)
}
