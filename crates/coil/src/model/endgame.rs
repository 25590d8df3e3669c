//! Searching what the tiles leave undecided, all over the board, part by part.

use daedal_grid::Point;

use super::edge::{USED, is_undecided};
use super::effort::{Effort, Stop};
use super::ends::Ends;
use super::facts::Facts;
use super::fragments::Fragments;
use super::order::Order;
use super::patch::{Claim, Found, Patch, Var};
use super::window::Window;
use crate::Solution;

/// The conflicts spent on a part before an end is suspected in it.
const PATIENCE: u64 = 2000;

pub struct Endgame<'a> {
    /// With the states last chosen in place of the undecided ones.
    facts: Facts<'a>,
    pub patch: Patch<'a>,
    fragments: Fragments,
    /// The clauses that forbid the cycles met so far.
    cuts: Vec<Vec<Claim>>,
}

impl<'a> Endgame<'a> {
    pub fn new(facts: Facts<'a>, ends: &'a Ends, effort: &mut Effort) -> Result<Self, Stop> {
        let mut patch = Patch::cut(&facts, ends, &Window::whole(facts.board), effort)?;
        patch.start(effort)?;
        patch.probe(effort)?;
        let fragments = Fragments::trace(&facts, effort)?;
        let in_order = |(var, edge)| {
            let index = fragments.shortcuts.binary_search_by_key(&edge, |&(edge, _)| edge).ok()?;
            Some(Claim { var, states: fragments.shortcuts[index].1 })
        };
        for claim in patch.edges().filter_map(in_order).collect::<Vec<_>>() {
            patch.require(vec![claim])?;
        }
        Ok(Self { facts, patch, fragments, cuts: Vec::new() })
    }

    /// A solution, replayed.
    pub fn solve(&mut self, effort: &mut Effort) -> Result<Solution, Stop> {
        let mut parts = self.patch.parts(&[]);
        loop {
            self.search_parts(&parts, effort)?;
            let (start, cuts) = self.review(effort)?;
            if cuts.is_empty() {
                let solution = self.facts.path_from(start);
                effort.control.check()?;
                solution.check(self.facts.board).expect("the model follows the rules");
                return Ok(solution);
            }
            let mut doubted: Vec<Var> = cuts.iter().flatten().map(|claim| claim.var).collect();
            doubted.sort_unstable();
            self.cuts.extend(cuts.iter().cloned());
            parts = self.patch.parts(&self.cuts);
            parts.retain(|part| part.iter().any(|var| doubted.binary_search(var).is_ok()));
            cuts.into_iter().try_for_each(|cut| self.patch.require(cut))?;
        }
    }

    /// Chooses states for each part.
    ///
    /// A part that hides an end has no states to find, and proving so can take far longer than
    /// finding them once its cells are free to be ends.
    fn search_parts(&mut self, parts: &[Vec<Var>], effort: &mut Effort) -> Result<(), Stop> {
        let mut stuck = None;
        for part in parts {
            let assumed = self.patch.assumed_cells(part);
            let mut conflicts = if assumed.is_empty() { u64::MAX } else { PATIENCE };
            if self.patch.search(part, &[], &mut conflicts, effort)? == Found::TooHard {
                stuck.get_or_insert(Stop::Stuck(assumed));
            }
        }
        stuck.map_or(Ok(()), Err)
    }

    /// The undecided steps of some solution in which `assumptions` hold, if there is one.
    pub fn steps_under(
        &mut self,
        assumptions: &[Claim],
        effort: &mut Effort,
    ) -> Result<Option<Vec<Claim>>, Stop> {
        let vars: Vec<_> =
            self.patch.vars().filter(|&var| is_undecided(self.patch.states(var))).collect();
        while self.patch.search(&vars, assumptions, &mut { u64::MAX }, effort)? == Found::States {
            let (_, cuts) = self.review(effort)?;
            if cuts.is_empty() {
                let chosen = |(var, _)| Claim { var, states: self.patch.chosen(var) };
                let steps = self.patch.edges().map(chosen).filter(|claim| claim.states & USED != 0);
                return Ok(Some(steps.collect()));
            }
            cuts.into_iter().try_for_each(|cut| self.patch.require(cut))?;
        }
        Ok(None)
    }

    /// The start of the path that the chosen states make, and clauses that forbid its cycles.
    fn review(&mut self, effort: &Effort) -> Result<(Point, Vec<Vec<Claim>>), Stop> {
        effort.control.check()?;
        self.facts.record(self.patch.edges().map(|(var, edge)| (edge, self.patch.chosen(var))));
        let mut order = Order::of(&self.fragments, &self.patch, &self.facts)?;
        Ok((self.facts.board.point(order.start()), order.cuts(effort)?))
    }
}
