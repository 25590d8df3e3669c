//! Choosing which of several shortest routes a dataset stores, as published datasets chose theirs.
//!
//! These searches are part of a dataset's definition, so unlike daedal's solvers they may never
//! be tuned.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::fmt::Write;

use daedal::{Direction, Point, Result, Seed};
use daedal_grid::{FastRandom, Random};
use daedal_maze::Way;

use crate::file::schema::{DatasetTable, Trace};
use crate::kinds::{ArrayLayout, ArrayShape, Arrays};

/// The stream of a puzzle's seed that a random trace draws from. Random ends use stream 0.
const TRACE_STREAM: u64 = u64::MAX;

pub(super) enum RouteRule {
    /// Breadth-first search that tries the directions in this order. A square's parent is the
    /// first square to reach it.
    Ties([Direction; 4]),
    /// Searchformer's A*, whose steps are recorded too.
    Trace(Trace),
}

pub(super) struct Found {
    /// Empty if there is no route.
    pub ways: Vec<Way>,
    pub trace: Option<String>,
}

impl RouteRule {
    pub fn read(table: &DatasetTable, layouts: &[ArrayLayout]) -> Result<Option<Self>> {
        let (rule, place) = match (&table.ties, &table.trace) {
            (None, None) => return Ok(None),
            (None, Some(trace)) => (Self::Trace(trace.value), &trace.place),
            (Some(ties), None) => {
                let order: Vec<Direction> =
                    ties.bytes().filter_map(Direction::from_letter).collect();
                let has_each =
                    ties.len() == 4 && Direction::ALL.iter().all(|dir| order.contains(dir));
                let order = order.try_into().ok().filter(|_| has_each);
                let order = order.ok_or_else(|| ties.must("have each of U, D, L and R once"))?;
                (Self::Ties(order), &ties.place)
            }
            (Some(ties), Some(_)) => {
                return Err(
                    ties.error("`ties` cannot go with `trace`, whose search finds the route")
                );
            }
        };
        if layouts.iter().any(|layout| !layout.is_plain_route()) {
            return Err(
                place.error(format!("`{}` needs fields or square mazes, without costs", place.key))
            );
        }
        Ok(Some(rule))
    }

    pub fn search(&self, arrays: &Arrays, shape: ArrayShape, seed: &Seed) -> Found {
        let Some([start, goal]) = arrays.ends else {
            return Found { ways: Vec::new(), trace: None };
        };
        let mut search =
            Search { arrays, shape, start, goal, entered_by: vec![None; shape.area()] };
        let trace = match *self {
            Self::Ties(order) => {
                search.breadth_first(order);
                None
            }
            Self::Trace(Trace::Deterministic) => Some(search.a_star(None)),
            Self::Trace(Trace::Random) => {
                Some(search.a_star(Some(FastRandom::stream(seed, TRACE_STREAM))))
            }
        };
        Found { ways: search.ways_to_goal(), trace }
    }
}

struct Search<'a> {
    arrays: &'a Arrays,
    shape: ArrayShape,
    start: Point,
    goal: Point,
    /// For each square that has been reached, the square before it and the step from there.
    entered_by: Vec<Option<(Point, Direction)>>,
}

impl Search<'_> {
    /// The open square one step from `at`, if there is one.
    fn neighbour(&self, at: Point, dir: Direction) -> Option<Point> {
        let next = at.beside(dir);
        let is_inside = next.x < self.shape.columns && next.y < self.shape.rows;
        (is_inside && self.arrays.puzzle[self.shape.index(next)] == 0).then_some(next)
    }

    fn breadth_first(&mut self, order: [Direction; 4]) {
        let mut queue = VecDeque::from([self.start]);
        while let Some(at) = queue.pop_front().filter(|&at| at != self.goal) {
            for dir in order {
                let Some(next) = self.neighbour(at, dir).filter(|&next| next != self.start) else {
                    continue;
                };
                let entry = &mut self.entered_by[self.shape.index(next)];
                if entry.is_none() {
                    *entry = Some((at, dir));
                    queue.push_back(next);
                }
            }
        }
    }

    /// Runs A* with the Manhattan distance, and gives its trace: `create X Y cG cH` when a square
    /// joins the frontier or gets a cheaper route, and `close X Y cG cH` when it leaves it.
    ///
    /// Ties go to the least y and then the least x. With `random`, they are drawn by lot, and so is
    /// the order of a square's neighbours.
    fn a_star(&mut self, mut random: Option<FastRandom>) -> String {
        let goal = self.goal;
        let estimate = |at: Point| at.x.abs_diff(goal.x) + at.y.abs_diff(goal.y);
        let mut trace = String::new();
        let mut log = |event: &str, at: Point, cost: usize| {
            write!(trace, "{event} {} {} c{cost} c{} ", at.x, at.y, estimate(at))
                .expect("a string takes any text");
        };
        let mut costs = vec![usize::MAX; self.shape.area()];
        costs[self.shape.index(self.start)] = 0;
        log("create", self.start, 0);
        let mut frontier =
            BinaryHeap::from([Reverse((estimate(self.start), 0, self.start.y, self.start.x))]);
        while let Some(Reverse((total, _, y, x))) = frontier.pop() {
            let at = Point::new(x, y);
            let cost = costs[self.shape.index(at)];
            // A cheaper route to this square was found after this entry was queued.
            if total != cost + estimate(at) {
                continue;
            }
            log("close", at, cost);
            if at == goal {
                break;
            }
            let mut order = [Direction::South, Direction::North, Direction::West, Direction::East];
            random.iter_mut().for_each(|random| random.shuffle(&mut order));
            for dir in order {
                let Some(next) = self.neighbour(at, dir) else { continue };
                let index = self.shape.index(next);
                if cost + 1 < costs[index] {
                    costs[index] = cost + 1;
                    self.entered_by[index] = Some((at, dir));
                    log("create", next, cost + 1);
                    let lot = random.as_mut().map_or(0, FastRandom::next_u64);
                    frontier.push(Reverse((cost + 1 + estimate(next), lot, next.y, next.x)));
                }
            }
        }
        trace.pop();
        trace
    }

    fn ways_to_goal(&self) -> Vec<Way> {
        let mut ways = Vec::new();
        let mut at = self.goal;
        while let Some((previous, dir)) = self.entered_by[self.shape.index(at)] {
            ways.push(dir as Way);
            at = previous;
        }
        ways.reverse();
        ways
    }
}

#[cfg(test)]
mod tests {
    use daedal::Grid;

    use super::*;

    fn search(rule: &RouteRule, rows: &[&str], goal: Point) -> Found {
        let shape = ArrayShape { rows: rows.len(), columns: rows[0].len() };
        let mut arrays = Arrays::of_grid(&Grid::from_rows(rows), shape);
        arrays.ends = Some([Point::new(0, 0), goal]);
        rule.search(&arrays, shape, &1.into())
    }

    #[test]
    fn the_trace_is_that_of_searchformer_s_own_test() {
        let found = search(
            &RouteRule::Trace(Trace::Deterministic),
            &["...", "XX.", "..."],
            Point::new(0, 2),
        );
        let trace = found.trace.unwrap();
        assert!(
            trace.starts_with("create 0 0 c0 c2 close 0 0 c0 c2 create 1 0 c1 c3 close 1 0 c1 c3")
        );
        assert!(trace.ends_with("close 0 2 c6 c0"));
        assert_eq!(found.ways, [1, 1, 2, 2, 3, 3]);
    }

    #[test]
    fn the_order_of_directions_decides_among_shortest_routes() {
        let ways = |order| search(&RouteRule::Ties(order), &["...", "..."], Point::new(2, 1)).ways;
        assert_eq!(
            ways([Direction::South, Direction::West, Direction::East, Direction::North]),
            [2, 1, 1]
        );
        assert_eq!(ways(Direction::ALL), [1, 1, 2]);
    }
}
