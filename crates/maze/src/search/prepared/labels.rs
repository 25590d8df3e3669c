//! Hub labels: for each subgoal, the higher subgoals that its cheapest routes can peak at.

use daedal_grid::{Control, Limit};

use super::hierarchy::Hierarchy;
use super::lists::Lists;
use super::subgoals::Subgoal;

/// One entry of a label. Queries read hundreds of these, so they are packed tight.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Hub {
    pub subgoal: Subgoal,
    pub cost: f64,
}

/// The first edge of the route from a subgoal to one of its hubs.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    /// The edge's line in [`Hierarchy::lines`].
    pub line: u32,
    /// The entry for the same hub in the label at the edge's other end.
    pub next_entry: u32,
}

const BYTES_PER_ENTRY: usize = size_of::<Hub>() + size_of::<Hop>();

/// The subgoals' labels. Every subgoal is its own hub.
pub(super) struct Labels {
    pub hubs: Lists<Hub>,
    /// For each entry of all the labels, how its route begins.
    hops: Vec<Hop>,
    /// Subgoals of lower rank than this have no hub but themselves, since memory ran out.
    pub lowest_full_rank: u32,
}

impl Hop {
    /// The hop of a subgoal's entry for itself.
    const ARRIVED: Self = Self { line: u32::MAX, next_entry: u32::MAX };
}

impl Labels {
    /// Labels the subgoals from the top down, until the labels fill `budget` bytes.
    ///
    /// A subgoal's hubs are among those of its upward neighbours. One is left out if a higher hub
    /// leads to it at no extra cost, since that hub then serves every route that it would.
    pub fn new(hierarchy: &Hierarchy, budget: usize, control: &Control) -> Result<Self, Limit> {
        let count = hierarchy.ranks.len();
        let mut top_down: Vec<Subgoal> = (0..count as Subgoal).collect();
        top_down
            .sort_unstable_by_key(|&subgoal| std::cmp::Reverse(hierarchy.ranks[subgoal as usize]));
        let mut labels =
            Self { hubs: Lists::new(count), hops: Vec::new(), lowest_full_rank: count as u32 };
        // For each candidate hub, the least cost of reaching it so far, and how that route begins.
        let mut costs = vec![f64::INFINITY; count];
        let mut hops = vec![Hop::ARRIVED; count];
        let mut candidates = Vec::new();
        let mut label = Vec::new();
        for (done, subgoal) in top_down.into_iter().enumerate() {
            label.push(Hub { subgoal, cost: 0.0 });
            labels.hops.push(Hop::ARRIVED);
            if labels.bytes() + (count - done) * BYTES_PER_ENTRY < budget {
                control.check()?;
                control.report("corners labelled", done as u64, count as u64);
                labels.lowest_full_rank -= 1;
                for edge in &hierarchy.edges[subgoal] {
                    for (hub, next_entry) in labels.hubs.numbered(edge.to) {
                        let index = hub.subgoal as usize;
                        if costs[index].is_infinite() {
                            candidates.push(hub.subgoal);
                        }
                        if edge.cost + hub.cost < costs[index] {
                            costs[index] = edge.cost + hub.cost;
                            hops[index] = Hop { line: edge.line, next_entry };
                        }
                    }
                }
                for &hub in &candidates {
                    let cost = costs[hub as usize];
                    let leads_there =
                        |higher: &Hub| costs[higher.subgoal as usize] + higher.cost <= cost;
                    // The first entry of the hub's own label is itself.
                    if !labels.hubs[hub][1..].iter().any(leads_there) {
                        label.push(Hub { subgoal: hub, cost });
                        labels.hops.push(hops[hub as usize]);
                    }
                }
                candidates.drain(..).for_each(|hub| costs[hub as usize] = f64::INFINITY);
            }
            labels.hubs.set(subgoal, label.drain(..))?;
        }
        labels.hubs.shrink_to_fit();
        labels.hops.shrink_to_fit();
        Ok(labels)
    }

    /// The lines that lead from the subgoal whose label has `entry` to that entry's hub.
    #[inline]
    pub fn lines_to_hub(&self, entry: u32) -> impl Iterator<Item = u32> {
        let hop =
            |entry: u32| self.hops.get(entry as usize).filter(|hop| hop.line != Hop::ARRIVED.line);
        std::iter::successors(hop(entry), move |last| hop(last.next_entry)).map(|hop| hop.line)
    }

    pub fn bytes(&self) -> usize {
        self.hubs.bytes() + size_of_val(&self.hops[..])
    }
}
