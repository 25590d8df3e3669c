//! A* with four ways and the Manhattan distance, the commonest request, with no costs and no heap.
//!
//! A move towards the goal keeps g + h and any other adds 2, so nodes are expanded level by
//! level. The order, the counts and the route are exactly those of the general search, except
//! that a [sweep] may choose another of equally short routes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use daedal_grid::{Grid, Node, Point};

use super::Heuristic;
use super::marks::Marks;
use super::run::{Found, Observer, SearchRun};
use super::sweep;
use crate::{Graph, Way, Ways};

/// The buffers of a search by levels.
#[derive(Default)]
pub(super) struct Levels {
    current: Queue,
    /// The nodes that the next level begins with, each with its way back.
    next: Vec<(Node, Way)>,
}

/// The ways that lead nearer to `goal`.
#[inline]
fn towards(at: Point, goal: Point) -> u8 {
    let ways = [at.y > goal.y, at.x < goal.x, at.y < goal.y, at.x > goal.x];
    ways.iter().rev().fold(0, |bits, &nearer| bits << 1 | u8::from(nearer))
}

/// The nodes of the current level, to be taken in reading order.
#[derive(Default)]
struct Queue {
    /// Least last.
    sorted: Vec<Node>,
    /// Those that could not go on top of the sorted ones.
    strays: BinaryHeap<Reverse<Node>>,
}

impl Queue {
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
    run: &mut SearchRun<Grid, O>,
    marks: &mut Marks,
    levels: &mut Levels,
    may_sweep: bool,
) -> Found {
    let SearchRun { graph: grid, start, .. } = *run;
    let goal = run.goals.nodes()[0];
    let goal_point = grid.point(goal);
    let estimate = |node| Heuristic::Manhattan.distance(grid.point(node), goal_point);
    let Levels { current, next: next_level } = levels;
    current.sorted.clear();
    current.strays.clear();
    next_level.clear();

    // The value of g + h that all the nodes of the current level share.
    let mut f = estimate(start);
    if may_sweep && !O::IS_WATCHING {
        f += 2.0 * sweep::whole_levels(run, marks, goal, next_level) as f64;
    } else {
        next_level.push((start, 0));
    }
    run.reach(start, || (0.0, f));
    while !next_level.is_empty() {
        for (node, back) in next_level.drain(..) {
            if !marks.is_seen(node) {
                marks.see(node, back);
                current.sorted.push(node);
            }
        }
        current.sorted.sort_unstable_by(|a, b| b.cmp(a));
        while let Some(node) = current.pop() {
            run.expand(node, || (f - estimate(node), estimate(node)))?;
            if node == goal {
                return Ok(Some(marks.route(grid, start, goal)));
            }
            let nearer = Ways(towards(grid.point(node), goal_point));
            for way in grid.exits(node) {
                let next = grid.step(node, way);
                if marks.is_seen(next) {
                    continue;
                }
                run.reach(next, || (f - estimate(node) + 1.0, estimate(next)));
                let back = grid.reverse(node, way);
                if nearer.has(way) {
                    marks.see(next, back);
                    current.push(next);
                } else {
                    next_level.push((next, back));
                }
            }
        }
        f += 2.0;
    }
    Ok(None)
}
