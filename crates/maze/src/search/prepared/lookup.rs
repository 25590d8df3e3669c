//! One query on a prepared map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use daedal_grid::{Grid, Limit, Node, Point};

use super::super::answer::{direction, extend_line};
use super::super::run::{Observer, SearchRun};
use super::PreparedMap;
use super::hierarchy::widen;
use super::subgoals::Subgoal;

/// What one thread needs in order to look routes up.
#[derive(Default)]
pub(in crate::search) struct Buffers {
    from_start: Vec<Reached>,
    from_goal: Vec<Reached>,
    /// For each hub, the least cost of reaching it from the start; infinity between queries.
    hub_costs: Vec<f64>,
    /// For each subgoal, its place among those reached in a climb; `None` between climbs.
    places: Vec<Option<u32>>,
    /// The subgoals that a climb has yet to go on from: the rank and the place of each.
    waiting: BinaryHeap<Reverse<(u32, u32)>>,
    /// The turning points from each end up to the hub.
    halves: [Vec<Point>; 2],
}

/// A subgoal that one end of the route can reach.
#[derive(Clone, Copy)]
struct Reached {
    subgoal: Subgoal,
    cost: f64,
    /// The place of the subgoal that it was climbed to from, and the line between them. `None` if
    /// it is reached directly.
    from: Option<(u32, u32)>,
}

/// The hub at which a cheapest route peaks, and the places of the subgoals whose labels share it.
struct Meeting {
    hub: Subgoal,
    places: [usize; 2],
    cost: f64,
}

impl PreparedMap {
    /// The turning points of a cheapest route to the nearest goal. Each subgoal whose label is read
    /// counts as expanded.
    pub(in crate::search) fn search(
        &self,
        run: &mut SearchRun<Grid, impl Observer>,
        buffers: &mut Buffers,
    ) -> Result<Option<Vec<Point>>, Limit> {
        buffers.hub_costs.resize(self.subgoals.count(), f64::INFINITY);
        let mut best: Option<(f64, Vec<Point>)> = None;
        for &goal in run.goals.nodes() {
            if let Some(found) = self.route_to(goal, run, buffers)?
                && best.as_ref().is_none_or(|best| found.0 < best.0)
            {
                best = Some(found);
            }
        }
        Ok(best.map(|(_, points)| points))
    }

    /// The cost and the turning points of a cheapest route to one goal.
    fn route_to(
        &self,
        goal: Node,
        run: &mut SearchRun<Grid, impl Observer>,
        buffers: &mut Buffers,
    ) -> Result<Option<(f64, Vec<Point>)>, Limit> {
        let SearchRun { graph: grid, start, .. } = *run;
        let movement = self.subgoals.movement;
        let [from, to] = [start, goal].map(|node| grid.point(node));
        run.expand(start, || (0.0, 0.0))?;

        // Only a route that is one direct leg passes no subgoal.
        let bend = movement.bend(from, to);
        if is_clear(grid, from, bend) && is_clear(grid, bend, to) {
            let mut points = Vec::with_capacity(3);
            [from, bend, to].into_iter().for_each(|at| extend_line(&mut points, at));
            return Ok(Some((movement.distance(from, to), points)));
        }

        let Buffers { from_start, from_goal, hub_costs, places, waiting, halves } = buffers;
        for (node, at, reached) in [(start, from, &mut *from_start), (goal, to, &mut *from_goal)] {
            reached.clear();
            reached.extend(self.subgoals.near(grid, node).iter().map(|&subgoal| {
                let cost = movement.distance(at, self.subgoals.point(subgoal));
                Reached { subgoal, cost, from: None }
            }));
            if self.labels.lowest_full_rank > 0 {
                self.climb(reached, places, waiting);
            }
            for it in reached.iter() {
                run.expand(grid.node(self.subgoals.point(it.subgoal)), || (it.cost, 0.0))?;
            }
        }
        let Some(meeting) = self.meet(from_start, from_goal, hub_costs) else { return Ok(None) };

        let [first_half, second_half] = halves;
        self.trace(from, from_start, meeting.places[0], meeting.hub, first_half);
        self.trace(to, from_goal, meeting.places[1], meeting.hub, second_half);
        let mut points = Vec::with_capacity(first_half.len() + second_half.len());
        points.extend_from_slice(first_half);
        join(&mut points, second_half.iter().rev().copied());
        Ok(Some((meeting.cost, points)))
    }

    /// Adds to `reached` all that can be climbed to from the subgoals that have no full label.
    ///
    /// Edges only lead upward, so taking subgoals in order of rank settles each before it is left.
    fn climb(
        &self,
        reached: &mut Vec<Reached>,
        places: &mut Vec<Option<u32>>,
        waiting: &mut BinaryHeap<Reverse<(u32, u32)>>,
    ) {
        places.resize(self.subgoals.count(), None);
        let mut noted = 0;
        loop {
            for (it, place) in reached[noted..].iter().zip(noted as u32..) {
                places[it.subgoal as usize] = Some(place);
                let rank = self.hierarchy.ranks[it.subgoal as usize];
                if rank < self.labels.lowest_full_rank {
                    waiting.push(Reverse((rank, place)));
                }
            }
            noted = reached.len();
            let Some(Reverse((_, place))) = waiting.pop() else { break };
            let below = reached[place as usize];
            for edge in &self.hierarchy.edges[below.subgoal] {
                let cost = below.cost + edge.cost;
                let above = Reached { subgoal: edge.to, cost, from: Some((place, edge.line)) };
                match places[edge.to as usize].map(|known| &mut reached[known as usize]) {
                    Some(known) if cost < known.cost => *known = above,
                    Some(_) => {}
                    None => reached.push(above),
                }
            }
        }
        reached.iter().for_each(|it| places[it.subgoal as usize] = None);
    }

    /// Finds the hub that the two ends reach for the least sum.
    fn meet(
        &self,
        from_start: &[Reached],
        from_goal: &[Reached],
        hub_costs: &mut [f64],
    ) -> Option<Meeting> {
        let hubs = &self.labels.hubs;
        for it in from_start {
            for hub in &hubs[it.subgoal] {
                let known = &mut hub_costs[hub.subgoal as usize];
                let cost = it.cost + hub.cost;
                *known = if cost < *known { cost } else { *known };
            }
        }
        let mut least_cost = f64::INFINITY;
        let mut best = None;
        for (place, it) in from_goal.iter().enumerate() {
            for hub in &hubs[it.subgoal] {
                let cost = hub_costs[hub.subgoal as usize] + hub.cost + it.cost;
                if cost < least_cost {
                    least_cost = cost;
                    best = Some((hub.subgoal, place));
                }
            }
        }

        // While the costs are wiped, see which of the start's subgoals gave the best hub its own.
        let best_hub = best.map_or(Subgoal::MAX, |(hub, _)| hub);
        let cost_to_hub = hub_costs.get(best_hub as usize).copied();
        let mut start_place = 0;
        for (place, it) in from_start.iter().enumerate() {
            for hub in &hubs[it.subgoal] {
                hub_costs[hub.subgoal as usize] = f64::INFINITY;
                if hub.subgoal == best_hub && Some(it.cost + hub.cost) == cost_to_hub {
                    start_place = place;
                }
            }
        }
        best.map(|(hub, goal_place)| Meeting {
            hub,
            places: [start_place, goal_place],
            cost: least_cost,
        })
    }

    /// Writes the turning points from one end, by way of the subgoal `reached[place]`, to `hub`.
    fn trace(
        &self,
        end: Point,
        reached: &[Reached],
        place: usize,
        hub: Subgoal,
        points: &mut Vec<Point>,
    ) {
        let line = |number: u32| self.hierarchy.lines[number].iter().copied().map(widen);
        // The climb is known from its top, so it is written backwards and then turned round.
        let mut step = reached[place];
        points.clear();
        points.push(self.subgoals.point(step.subgoal));
        while let Some((below, number)) = step.from {
            join(points, line(number).rev());
            step = reached[below as usize];
        }
        extend_line(points, self.subgoals.movement.bend(self.subgoals.point(step.subgoal), end));
        extend_line(points, end);
        points.reverse();

        let mut subgoal = reached[place].subgoal;
        while subgoal != hub {
            let entry = self.labels.find(subgoal, hub).expect("each step towards a hub knows it");
            let edge = self.hierarchy.edges[subgoal][entry.edge as usize];
            join(points, line(edge.line));
            subgoal = edge.to;
        }
    }
}

/// Continues a line of turning points with another that begins where it ends.
#[inline]
fn join(line: &mut Vec<Point>, mut more: impl Iterator<Item = Point>) {
    if let Some(second) = more.nth(1) {
        extend_line(line, second);
        line.extend(more);
    }
}

/// Whether the straight or diagonal line between two squares can be walked.
fn is_clear(grid: &Grid, from: Point, to: Point) -> bool {
    let (dx, dy) = direction(from, to);
    let down = dy * grid.pitch() as isize;
    let end = grid.node(to);
    let mut node = grid.node(from);
    while node != end {
        let is_open = |offset| grid.get(node.wrapping_add_signed(offset));
        if !(is_open(dx) & is_open(down) & is_open(dx + down)) {
            return false;
        }
        node = node.wrapping_add_signed(dx + down);
    }
    true
}
