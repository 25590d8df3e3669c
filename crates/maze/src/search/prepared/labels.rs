//! Hub labels: for each subgoal, the higher subgoals that its cheapest routes can peak at.

use daedal_grid::{Control, Limit};

use super::hierarchy::Hierarchy;
use super::lists::Lists;
use super::subgoals::Subgoal;

/// One hub of a subgoal.
#[derive(Clone, Copy)]
pub(super) struct Hub {
    pub subgoal: Subgoal,
    /// Which of the subgoal's upward edges begins the route to the hub. The hub is in the label at
    /// that edge's other end too.
    pub edge: u32,
    pub cost: f64,
}

/// The subgoals' labels, each in order of its hubs' numbers. Every subgoal is its own hub.
pub(super) struct Labels {
    pub hubs: Lists<Hub>,
    /// Subgoals of lower rank than this have no hub but themselves, since memory ran out.
    pub lowest_full_rank: u32,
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
        let mut labels = Self { hubs: Lists::new(count), lowest_full_rank: count as u32 };
        // For each candidate hub, the cheapest way to it so far.
        let unreached = Hub { subgoal: 0, edge: 0, cost: f64::INFINITY };
        let mut best = vec![unreached; count];
        let mut candidates = Vec::new();
        let mut label = Vec::new();
        for (done, subgoal) in top_down.into_iter().enumerate() {
            label.push(Hub { subgoal, edge: 0, cost: 0.0 });
            if labels.bytes() + (count - done) * size_of::<Hub>() < budget {
                control.check()?;
                control.report("corners labelled", done as u64, count as u64);
                labels.lowest_full_rank -= 1;
                for (edge, number) in hierarchy.edges[subgoal].iter().zip(0..) {
                    for hub in &labels.hubs[edge.to] {
                        let known = &mut best[hub.subgoal as usize];
                        if known.cost.is_infinite() {
                            candidates.push(hub.subgoal);
                        }
                        if edge.cost + hub.cost < known.cost {
                            *known = Hub {
                                subgoal: hub.subgoal,
                                edge: number,
                                cost: edge.cost + hub.cost,
                            };
                        }
                    }
                }
                let is_needed = |hub: &Hub| {
                    labels.hubs[hub.subgoal].iter().all(|higher| {
                        higher.subgoal == hub.subgoal
                            || best[higher.subgoal as usize].cost + higher.cost > hub.cost
                    })
                };
                label.extend(candidates.iter().map(|&hub| best[hub as usize]).filter(is_needed));
                label.sort_unstable_by_key(|hub| hub.subgoal);
                candidates.drain(..).for_each(|hub| best[hub as usize] = unreached);
            }
            labels.hubs.set(subgoal, label.drain(..))?;
        }
        labels.hubs.shrink_to_fit();
        Ok(labels)
    }

    /// The entry for `hub` in the label of `subgoal`.
    #[inline]
    pub fn find(&self, subgoal: Subgoal, hub: Subgoal) -> Option<&Hub> {
        let label = &self.hubs[subgoal];
        label.binary_search_by_key(&hub, |entry| entry.subgoal).ok().map(|index| &label[index])
    }

    pub fn bytes(&self) -> usize {
        self.hubs.bytes()
    }
}
