//! Which of a square's nearby subgoals have labels worth reading.
//!
//! A square near a ragged wall reaches many subgoals, but most of them lead to no hub more cheaply
//! than the others do. Those still count as hubs themselves, but a query can skip their labels.

use daedal_grid::{Control, Grid, Limit};

use super::labels::Labels;
use super::subgoals::{Subgoal, Subgoals};

/// A set of places in a square's list of nearby subgoals. Places past the 32nd are always in it.
#[derive(Clone, Copy)]
pub(super) struct Shortlist(u32);

impl Shortlist {
    #[inline]
    pub fn has(self, place: usize) -> bool {
        place >= u32::BITS as usize || self.0 >> place & 1 != 0
    }
}

/// The cheapest way from one square to a hub, and how many ways tie for it.
#[derive(Clone, Copy)]
struct Best {
    cost: f64,
    ways: u32,
}

/// The shortlist of each open square, in reading order.
pub(super) fn shortlists(
    grid: &Grid,
    subgoals: &Subgoals,
    labels: &Labels,
    control: &Control,
) -> Result<Vec<Shortlist>, Limit> {
    let unreached = Best { cost: f64::INFINITY, ways: 0 };
    let mut best = vec![unreached; subgoals.count()];
    let mut near: Vec<(Subgoal, f64)> = Vec::new();
    let open_squares = grid.count_open();
    let mut shortlists = Vec::with_capacity(open_squares);
    for (square, at) in grid.open_points().enumerate() {
        if square % 1024 == 0 {
            control.check()?;
            control.report("squares surveyed", square as u64, open_squares as u64);
        }
        let cost_to = |subgoal| subgoals.movement.distance(at, subgoals.point(subgoal));
        near.clear();
        near.extend(subgoals.near(square).map(|subgoal| (subgoal, cost_to(subgoal))));
        let ways_through = |&(subgoal, cost): &(Subgoal, f64)| {
            labels.hubs[subgoal].iter().map(move |hub| (hub.subgoal as usize, cost + hub.cost))
        };
        for (hub, cost) in near.iter().flat_map(ways_through) {
            let known = &mut best[hub];
            known.ways = u32::from(cost >= known.cost) * known.ways + u32::from(cost <= known.cost);
            known.cost = if cost < known.cost { cost } else { known.cost };
        }
        // A nearby subgoal is reached whether or not its label is read.
        near.iter().for_each(|&(subgoal, _)| best[subgoal as usize].ways += 1);

        // Drop each label that is not the last cheapest way to some hub, the farthest first.
        let mut places: Vec<usize> = (0..near.len().min(u32::BITS as usize)).collect();
        places.sort_unstable_by(|&a, &b| near[b].1.total_cmp(&near[a].1));
        let mut shortlist = u32::MAX;
        for place in places {
            let is_last_way =
                |(hub, cost): (usize, f64)| (cost == best[hub].cost) & (best[hub].ways == 1);
            if !ways_through(&near[place]).any(is_last_way) {
                shortlist &= !(1 << place);
                for (hub, cost) in ways_through(&near[place]) {
                    best[hub].ways -= u32::from(cost == best[hub].cost);
                }
            }
        }
        shortlists.push(Shortlist(shortlist));
        near.iter().flat_map(ways_through).for_each(|(hub, _)| best[hub] = unreached);
    }
    Ok(shortlists)
}
