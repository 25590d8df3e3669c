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
    from_start: Side,
    from_goal: Side,
    /// For each hub, the least cost of reaching it from the start; infinity between queries.
    hub_costs: Vec<f64>,
    /// For each subgoal, its place among those reached in a climb; `None` between climbs.
    places: Vec<Option<u32>>,
    /// The subgoals that a climb has yet to go on from: the rank and the place of each.
    waiting: BinaryHeap<Reverse<(u32, u32)>>,
    /// The turning points from each end up to the hub.
    halves: [Vec<Point>; 2],
}

/// What one end of the route can reach.
#[derive(Default)]
struct Side {
    reached: Vec<Reached>,
    /// The places among those of the subgoals whose labels are to be read.
    to_read: Vec<usize>,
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

/// How one end reaches a hub: by way of a subgoal that it has reached, and an entry of its label.
#[derive(Clone, Copy)]
struct Approach {
    place: u32,
    /// [`Self::ITSELF`] if the subgoal is the hub.
    entry: u32,
}

impl Approach {
    const ITSELF: u32 = u32::MAX;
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
        for (node, at, side) in [(start, from, &mut *from_start), (goal, to, &mut *from_goal)] {
            let Side { reached, to_read } = side;
            let square = self.subgoals.square(grid, node);
            reached.clear();
            reached.extend(self.subgoals.near(square).map(|subgoal| {
                let cost = movement.distance(at, self.subgoals.point(subgoal));
                Reached { subgoal, cost, from: None }
            }));
            let direct = reached.len();
            if self.labels.lowest_full_rank > 0 {
                self.climb(reached, places, waiting);
            }
            // Every place is written and only the wanted ones are counted, which needs no branch.
            let shortlist = self.shortlists[square];
            let mut count = 0;
            to_read.resize(reached.len(), 0);
            for place in 0..reached.len() {
                to_read[count] = place;
                count += usize::from(place >= direct || shortlist.has(place));
            }
            to_read.truncate(count);
            for it in to_read.iter().map(|&place| reached[place]) {
                run.expand(grid.node(self.subgoals.point(it.subgoal)), || (it.cost, 0.0))?;
            }
        }
        let Some((cost, approaches)) = self.meet(from_start, from_goal, hub_costs) else {
            return Ok(None);
        };

        let [first_half, second_half] = halves;
        self.trace(from, &from_start.reached, approaches[0], first_half);
        self.trace(to, &from_goal.reached, approaches[1], second_half);
        let mut points = Vec::with_capacity(first_half.len() + second_half.len());
        points.extend_from_slice(first_half);
        join(&mut points, second_half.iter().rev().copied());
        Ok(Some((cost, points)))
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

    /// Visits every hub that one end reaches, with the cost and the way of reaching it.
    #[inline(always)]
    fn each_hub(&self, side: &Side, mut visit: impl FnMut(Subgoal, f64, Approach)) {
        for (it, place) in side.reached.iter().zip(0..) {
            visit(it.subgoal, it.cost, Approach { place, entry: Approach::ITSELF });
        }
        for &place in &side.to_read {
            let Reached { subgoal, cost, .. } = side.reached[place];
            for (hub, entry) in self.labels.hubs.numbered(subgoal) {
                visit(hub.subgoal, cost + hub.cost, Approach { place: place as u32, entry });
            }
        }
    }

    /// Finds the hub that the two ends reach for the least sum: that sum, and how each reaches it.
    fn meet(
        &self,
        from_start: &Side,
        from_goal: &Side,
        hub_costs: &mut [f64],
    ) -> Option<(f64, [Approach; 2])> {
        // The first side's labels are read twice, so that should be the side with fewer.
        if from_start.to_read.len() > from_goal.to_read.len() {
            let (cost, [first, second]) = self.meet(from_goal, from_start, hub_costs)?;
            return Some((cost, [second, first]));
        }
        self.each_hub(from_start, |hub, cost, _| {
            let known = &mut hub_costs[hub as usize];
            *known = if cost < *known { cost } else { *known };
        });
        let mut least_cost = f64::INFINITY;
        let mut best_hub = Subgoal::MAX;
        let mut approaches = [Approach { place: 0, entry: 0 }; 2];
        self.each_hub(from_goal, |hub, cost, approach| {
            let cost = hub_costs[hub as usize] + cost;
            if cost < least_cost {
                least_cost = cost;
                best_hub = hub;
                approaches[1] = approach;
            }
        });

        // While the costs are wiped, see which approach from the start gave the best hub its own.
        let cost_to_hub = hub_costs.get(best_hub as usize).copied();
        self.each_hub(from_start, |hub, cost, approach| {
            hub_costs[hub as usize] = f64::INFINITY;
            if hub == best_hub && Some(cost) == cost_to_hub {
                approaches[0] = approach;
            }
        });
        least_cost.is_finite().then_some((least_cost, approaches))
    }

    /// Writes the turning points from one end to the hub.
    fn trace(&self, end: Point, reached: &[Reached], approach: Approach, points: &mut Vec<Point>) {
        let line = |number: u32| self.hierarchy.lines[number].iter().copied().map(widen);
        // The climb is known from its top, so it is written backwards and then turned round.
        let mut step = reached[approach.place as usize];
        points.clear();
        points.push(self.subgoals.point(step.subgoal));
        while let Some((below, number)) = step.from {
            join(points, line(number).rev());
            step = reached[below as usize];
        }
        extend_line(points, self.subgoals.movement.bend(self.subgoals.point(step.subgoal), end));
        extend_line(points, end);
        points.reverse();
        self.labels.lines_to_hub(approach.entry).for_each(|number| join(points, line(number)));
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
