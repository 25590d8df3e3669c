//! The one rule that is not local: "visited before" has no cycle.
//!
//! States that obey the local rules always make one path through every cell. But an unused edge
//! between the path's left side and its right can still point back in time. If a slide stops
//! because of such an edge, the cycle that it closes is forbidden, and the search goes on.

use daedal_grid::{Direction, Node};

use super::budget::{Budget, Stop};
use super::edge::{BACKWARD, FORWARD, USED, cells_of, inward};
use super::facts::Facts;
use super::fragments::Fragments;
use super::patch::{Literal, Patch};

/// The statement that one fragment is visited before another, each given by its rank along the path.
#[derive(Clone, Copy)]
struct Precedence {
    from: u32,
    to: u32,
    /// The literal that would reverse it. `None` if it is proved.
    reversal: Option<Literal>,
}

/// The path that the chosen states make, and what they say about the order of its fragments.
pub struct Order {
    /// The first cell of each fragment, along the path.
    firsts: Vec<Node>,
    forward: Vec<Precedence>,
    /// The precedences that contradict the path, and that are proved or that stop a slide.
    backward: Vec<Precedence>,
}

impl Order {
    /// `chosen` holds the states that the patch has chosen.
    pub fn of(fragments: &Fragments, patch: &Patch, chosen: &Facts) -> Result<Self, Stop> {
        let board = chosen.board;
        let mut arcs = Vec::new();
        let mut steps = Vec::new();
        for (var, edge) in patch.edges() {
            let state = patch.chosen(var);
            let [a, b] = cells_of(board, edge);
            let onward = [Direction::East, Direction::South][edge % 2];
            let (earlier, later, behind, states) = match state & FORWARD {
                0 => (b, a, onward.reverse(), FORWARD),
                _ => (a, b, onward, BACKWARD),
            };
            let pair = [earlier, later].map(|node| fragments.containing(node));
            let reversal =
                Some(Literal { var, states }).filter(|_| patch.states(var) & states != 0);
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
                order.forward.push(Precedence { from, to, reversal });
            } else if from > to && matters {
                order.backward.push(Precedence { from, to, reversal });
            }
        }
        Ok(order)
    }

    pub fn start(&self) -> Node {
        self.firsts[0]
    }

    /// Clauses that forbid the cycles. If there are none, the path is a solution.
    pub fn cuts(&mut self, budget: &Budget) -> Result<Vec<Vec<Literal>>, Stop> {
        if !self.backward.is_empty() {
            self.forward.sort_by_key(|arc| arc.from);
        }
        let cut = |arc: &Precedence| {
            budget.control.check()?;
            let mut literals = self.best_proved_chain(arc.to, arc.from);
            literals.extend(arc.reversal);
            let refuted = Stop::Refuted(self.firsts[arc.from as usize]);
            if literals.is_empty() { Err(refuted) } else { Ok(literals) }
        };
        self.backward.iter().map(cut).collect()
    }

    /// The reversals along the chain of precedences from `first` to `last` that has the fewest
    /// unproved links.
    fn best_proved_chain(&self, first: u32, last: u32) -> Vec<Literal> {
        let arcs_from = |rank| self.forward.partition_point(|arc| arc.from < rank);
        let mut best: Vec<Option<(u32, &Precedence)>> = vec![None; (last - first) as usize + 1];
        for arc in &self.forward[arcs_from(first)..arcs_from(last)] {
            let so_far = best[(arc.from - first) as usize].map_or(0, |(unproved, _)| unproved);
            let unproved = so_far + u32::from(arc.reversal.is_some());
            if let Some(entry) = best.get_mut((arc.to - first) as usize)
                && entry.is_none_or(|(fewest, _)| unproved < fewest)
            {
                *entry = Some((unproved, arc));
            }
        }
        let arriving = |rank: u32| best[(rank - first) as usize].map(|(_, arc)| arc);
        let chain = std::iter::successors(arriving(last), |arc| arriving(arc.from));
        chain.filter_map(|arc| arc.reversal).collect()
    }
}

/// How far along the path each fragment lies. `steps` holds the pairs of fragments that it joins.
fn rank(firsts: &[Node], steps: &[[u32; 2]]) -> Result<Vec<u32>, Stop> {
    const UNRANKED: u32 = u32::MAX;
    let mut next = vec![None; firsts.len()];
    let mut is_entered = vec![false; firsts.len()];
    for &[from, to] in steps {
        next[from as usize] = Some(to);
        is_entered[to as usize] = true;
    }
    let start = is_entered.iter().position(|is_entered| !is_entered).map(|start| start as u32);
    let mut ranks = vec![UNRANKED; firsts.len()];
    for (rank, fragment) in (0..).zip(std::iter::successors(start, |&at| next[at as usize])) {
        ranks[fragment as usize] = rank;
    }
    // A loop apart from the path is possible only if several tiles each decided a piece of one
    // face, and the pieces do not agree.
    let missed = ranks.iter().position(|&rank| rank == UNRANKED);
    missed.map_or(Ok(ranks), |fragment| Err(Stop::Refuted(firsts[fragment])))
}
