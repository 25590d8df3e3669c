//! The one rule that is not local: "visited before" has no cycle.
//!
//! States that obey the local rules always make one path through every cell. But an unused edge
//! between the path's left side and its right can still point back in time. If a turn leans on
//! such an edge, the cycle that it closes is forbidden, and the search goes on.

use daedal_grid::{Dir, Node};

use super::edge::{BACKWARD, FORWARD, USED, cells_of, inward};
use super::effort::{Effort, Stop};
use super::facts::Facts;
use super::fragments::Fragments;
use super::patch::{Claim, Patch};

/// That one fragment precedes another. Fragments go by their ranks along the path.
#[derive(Clone, Copy)]
struct Arc {
    from: u32,
    to: u32,
    /// The claim that would turn it round, unless it is proved.
    reversal: Option<Claim>,
}

/// The path that the chosen states make, and their claims about its order.
pub struct Order {
    /// The first cell of each fragment, along the path.
    firsts: Vec<Node>,
    forward: Vec<Arc>,
    /// The arcs that point back in time and matter.
    backward: Vec<Arc>,
}

impl Order {
    /// `chosen` holds the states that the patch has chosen.
    pub fn of(fragments: &Fragments, patch: &Patch, chosen: &Facts) -> Result<Self, Stop> {
        let board = chosen.board;
        let (mut arcs, mut steps) = (Vec::new(), Vec::new());
        for (var, edge) in patch.edges() {
            let (state, [a, b]) = (patch.chosen(var), cells_of(board, edge));
            let onward = [Dir::East, Dir::South][edge % 2];
            let (earlier, later, behind, states) = match state & FORWARD {
                0 => (b, a, onward.reverse(), FORWARD),
                _ => (a, b, onward, BACKWARD),
            };
            let pair = [earlier, later].map(|node| fragments.containing(node));
            let reversal = Some(Claim { var, states }).filter(|_| patch.states(var) & states != 0);
            let stops_a_slide = chosen.side(later, behind) == inward(behind) & USED;
            arcs.push((pair, reversal, stops_a_slide || reversal.is_none()));
            steps.extend((state & USED != 0).then_some(pair));
        }
        arcs.extend(fragments.known_order.iter().map(|&pair| (pair, None, true)));
        let ranks = rank(&fragments.firsts, &steps)?;
        let mut order =
            Self { firsts: fragments.firsts.clone(), forward: vec![], backward: vec![] };
        for (&rank, &first) in ranks.iter().zip(&fragments.firsts) {
            order.firsts[rank as usize] = first;
        }
        for (pair, reversal, matters) in arcs {
            let [from, to] = pair.map(|fragment| ranks[fragment as usize]);
            if from < to {
                order.forward.push(Arc { from, to, reversal });
            } else if from > to && matters {
                order.backward.push(Arc { from, to, reversal });
            }
        }
        Ok(order)
    }

    pub fn start(&self) -> Node {
        self.firsts[0]
    }

    /// Clauses that forbid the cycles. If there are none, the path is a solution.
    pub fn cuts(&mut self, effort: &Effort) -> Result<Vec<Vec<Claim>>, Stop> {
        if !self.backward.is_empty() {
            self.forward.sort_by_key(|arc| arc.from);
        }
        let cut = |arc: &Arc| {
            effort.control.check()?;
            let mut claims = self.surest_way(arc.to, arc.from);
            claims.extend(arc.reversal);
            let refuted = Stop::Refuted(self.firsts[arc.from as usize]);
            if claims.is_empty() { Err(refuted) } else { Ok(claims) }
        };
        self.backward.iter().map(cut).collect()
    }

    /// The reversals along a chain of arcs from `first` to `last` that has as few as can be.
    fn surest_way(&self, first: u32, last: u32) -> Vec<Claim> {
        let arcs_from = |rank| self.forward.partition_point(|arc| arc.from < rank);
        let mut best: Vec<Option<(u32, &Arc)>> = vec![None; (last - first) as usize + 1];
        for arc in &self.forward[arcs_from(first)..arcs_from(last)] {
            let so_far = best[(arc.from - first) as usize].map_or(0, |(doubts, _)| doubts);
            let doubts = so_far + u32::from(arc.reversal.is_some());
            if let Some(entry) = best.get_mut((arc.to - first) as usize)
                && entry.is_none_or(|(fewest, _)| doubts < fewest)
            {
                *entry = Some((doubts, arc));
            }
        }
        let arriving = |rank: u32| best[(rank - first) as usize].map(|(_, arc)| arc);
        let chain = std::iter::successors(arriving(last), |arc| arriving(arc.from));
        chain.filter_map(|arc| arc.reversal).collect()
    }
}

/// How far along the path each fragment lies.
fn rank(firsts: &[Node], steps: &[[u32; 2]]) -> Result<Vec<u32>, Stop> {
    const UNRANKED: u32 = u32::MAX;
    let (mut next, mut is_entered) = (vec![None; firsts.len()], vec![false; firsts.len()]);
    for &[from, to] in steps {
        next[from as usize] = Some(to);
        is_entered[to as usize] = true;
    }
    let start = is_entered.iter().position(|is_entered| !is_entered).map(|start| start as u32);
    let mut ranks = vec![UNRANKED; firsts.len()];
    for (rank, fragment) in (0..).zip(std::iter::successors(start, |&at| next[at as usize])) {
        ranks[fragment as usize] = rank;
    }
    // Only a face that tiles decided piecemeal, and wrongly, can leave a loop beside the path.
    let missed = ranks.iter().position(|&rank| rank == UNRANKED);
    missed.map_or(Ok(ranks), |fragment| Err(Stop::Refuted(firsts[fragment])))
}
