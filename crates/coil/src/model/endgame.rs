//! Searching what the tiles leave undecided, all over the board, one component at a time.

use daedal_grid::Point;

use super::budget::{Budget, Stop};
use super::edge::{USED, is_undecided};
use super::endpoints::Endpoints;
use super::facts::Facts;
use super::fragments::Fragments;
use super::order::Order;
use super::patch::{Literal, Patch, SearchResult, Var};
use super::window::Window;
use crate::Solution;

/// The conflicts spent on a component before an end is suspected in it.
const CONFLICTS_BEFORE_SUSPICION: u64 = 2000;

pub struct Endgame<'a> {
    /// With the states last chosen in place of the undecided ones.
    facts: Facts<'a>,
    pub patch: Patch<'a>,
    fragments: Fragments,
    /// The clauses that forbid the cycles met so far.
    cuts: Vec<Vec<Literal>>,
}

impl<'a> Endgame<'a> {
    pub fn new(
        facts: Facts<'a>,
        endpoints: &'a Endpoints,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let mut patch = Patch::new(&facts, endpoints, &Window::whole(facts.board), budget)?;
        patch.propagate_all(budget)?;
        let fragments = Fragments::trace(&facts, budget)?;
        let in_order = |(var, edge)| {
            let index = fragments.shortcuts.binary_search_by_key(&edge, |&(edge, _)| edge).ok()?;
            Some(Literal { var, states: fragments.shortcuts[index].1 })
        };
        for literal in patch.edges().filter_map(in_order).collect::<Vec<_>>() {
            patch.require(vec![literal])?;
        }
        Ok(Self { facts, patch, fragments, cuts: Vec::new() })
    }

    /// A solution, replayed.
    pub fn solve(&mut self, budget: &mut Budget) -> Result<Solution, Stop> {
        let mut components = self.patch.components(&[]);
        loop {
            self.search_components(&components, budget)?;
            let (start, cuts) = self.check_order(budget)?;
            if cuts.is_empty() {
                let solution = self.facts.path_from(start);
                budget.control.check()?;
                solution.check(self.facts.board).expect("the model follows the rules");
                return Ok(solution);
            }
            let mut in_cuts: Vec<Var> = cuts.iter().flatten().map(|literal| literal.var).collect();
            in_cuts.sort_unstable();
            self.cuts.extend(cuts.iter().cloned());
            components = self.patch.components(&self.cuts);
            components
                .retain(|component| component.iter().any(|var| in_cuts.binary_search(var).is_ok()));
            cuts.into_iter().try_for_each(|cut| self.patch.require(cut))?;
        }
    }

    /// Chooses states for each component.
    ///
    /// A component that hides an end has no states to find, and proving so can take far longer than
    /// finding them once its cells are free to be ends.
    fn search_components(
        &mut self,
        components: &[Vec<Var>],
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let mut stuck = None;
        for component in components {
            let assumed = self.patch.assumed_cells(component);
            let mut conflicts =
                if assumed.is_empty() { u64::MAX } else { CONFLICTS_BEFORE_SUSPICION };
            if self.patch.search(component, &[], &mut conflicts, budget)?
                == SearchResult::OutOfConflicts
            {
                stuck.get_or_insert(Stop::Stuck(assumed));
            }
        }
        stuck.map_or(Ok(()), Err)
    }

    /// The undecided steps of some solution in which `assumptions` hold, if there is one.
    pub fn steps_under(
        &mut self,
        assumptions: &[Literal],
        budget: &mut Budget,
    ) -> Result<Option<Vec<Literal>>, Stop> {
        let vars: Vec<_> =
            self.patch.vars().filter(|&var| is_undecided(self.patch.states(var))).collect();
        while self.patch.search(&vars, assumptions, &mut { u64::MAX }, budget)?
            == SearchResult::Satisfied
        {
            let (_, cuts) = self.check_order(budget)?;
            if cuts.is_empty() {
                let chosen = |(var, _)| Literal { var, states: self.patch.chosen(var) };
                let steps =
                    self.patch.edges().map(chosen).filter(|literal| literal.states & USED != 0);
                return Ok(Some(steps.collect()));
            }
            cuts.into_iter().try_for_each(|cut| self.patch.require(cut))?;
        }
        Ok(None)
    }

    /// The start of the path that the chosen states make, and clauses that forbid its cycles.
    fn check_order(&mut self, budget: &Budget) -> Result<(Point, Vec<Vec<Literal>>), Stop> {
        budget.control.check()?;
        self.facts.record(self.patch.edges().map(|(var, edge)| (edge, self.patch.chosen(var))));
        let mut order = Order::of(&self.fragments, &self.patch, &self.facts)?;
        Ok((self.facts.board.point(order.start()), order.cuts(budget)?))
    }
}
