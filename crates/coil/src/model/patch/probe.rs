//! Failed-literal probing: assume one state and propagate. If that ends in a conflict, learn from it.

use std::collections::VecDeque;

use super::Patch;
use super::trail::{Literal, Var};
use crate::model::budget::{Budget, Stop};
use crate::model::edge::{ANY, States, USED, each_state, is_undecided};
use crate::model::features::has_corner_near;

/// What one pass of probing tries.
#[derive(Clone, Copy)]
struct Pass {
    /// The states that are probed.
    states: States,
    /// The changes after which a probe is given up.
    most_changes: usize,
    /// Whether edges in open space and along straight walls are left out, whatever is known of them.
    needs_corner: bool,
}

/// Most probes that fail do so within a few changes, while those that do not fail run on until
/// they are given up. So a cheap pass goes first, and leaves few edges for the thorough one.
const QUICK: Pass = Pass { states: USED, most_changes: 30, needs_corner: false };
const THOROUGH: Pass = Pass { states: ANY, most_changes: 600, needs_corner: false };
const EXHAUSTIVE: Pass = Pass { most_changes: usize::MAX, ..THOROUGH };

/// The work that is left in one pass of probing.
struct ProbeQueue {
    pending: VecDeque<Var>,
    /// For each variable, the states that need no probe. A probe that did not fail has implied
    /// each of them, so they cannot fail either until something changes nearby.
    passed: Vec<States>,
    most_changes: usize,
}

impl Patch<'_> {
    /// Probes until no state fails. What is left then does not depend on the order of the probes.
    pub fn probe_fully(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        while self.probe_pass(EXHAUSTIVE, vec![0; self.vars().end as usize], budget)? {}
        Ok(())
    }

    /// Probes where it is likely to pay, and again beside each change. True if anything changed.
    pub fn probe(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        self.probe_in([QUICK, THOROUGH], budget)
    }

    /// Like [`Self::probe`], but only near the corners of walls, and for at most `most_changes`.
    pub fn probe_near_corners(
        &mut self,
        most_changes: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let passes = [QUICK, Pass { most_changes, ..THOROUGH }];
        self.probe_in(passes.map(|pass| Pass { needs_corner: true, ..pass }), budget)
    }

    fn probe_in(&mut self, passes: [Pass; 2], budget: &mut Budget) -> Result<bool, Stop> {
        let mut has_changed = false;
        for pass in passes {
            // Where there is no corner and nothing is known, probes run far and hardly ever fail.
            let is_featureless = |var| {
                self.vars().contains(&var) && self.states(var) == ANY && !self.is_near_corner(var)
            };
            let skipped = |var| if !pass.needs_corner && is_featureless(var) { ANY } else { 0 };
            has_changed |=
                self.probe_pass(pass, (0..self.vars().end).map(skipped).collect(), budget)?;
        }
        Ok(has_changed)
    }

    fn is_near_corner(&self, var: Var) -> bool {
        let board = self.endpoints.board();
        has_corner_near(board, board.point(self.graph.node_of(var)))
    }

    fn probe_pass(
        &mut self,
        pass: Pass,
        passed: Vec<States>,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let began = self.trail.now();
        let mut queue =
            ProbeQueue { pending: self.vars().collect(), passed, most_changes: pass.most_changes };
        while let Some(&var) = queue.pending.front() {
            let untried = self.states(var) & pass.states & !queue.passed[var as usize];
            if let Some(states) = each_state(untried).next()
                && self.is_undecided(var)
                && (!pass.needs_corner || self.is_near_corner(var))
            {
                budget.spend()?;
                self.probe_literal(Literal { var, states }, &mut queue)?;
            } else {
                queue.pending.pop_front();
            }
        }
        Ok(self.trail.now() > began)
    }

    fn probe_literal(&mut self, literal: Literal, queue: &mut ProbeQueue) -> Result<(), Stop> {
        let began = self.trail.now();
        match self.decide_within(literal, queue.most_changes) {
            Ok(()) => {
                for change in &self.trail.changes[began..] {
                    let states = self.trail.states(change.var);
                    queue.passed[change.var as usize] |=
                        if is_undecided(states) { 0 } else { states };
                }
                self.backtrack_to(0);
            }
            Err(conflict) => {
                let unit = self.analyse(conflict);
                self.learn(unit).or_else(|conflict| self.refute(conflict))?;
                self.requeue_beside_changes(began, queue);
            }
        }
        Ok(())
    }

    /// Queues again the variables that share a cell with one that has changed since `time`.
    fn requeue_beside_changes(&self, time: usize, queue: &mut ProbeQueue) {
        for change in &self.trail.changes[time..] {
            for cell in self.graph.cells_of(change.var) {
                for var in self.graph.cells[cell as usize] {
                    if std::mem::take(&mut queue.passed[var as usize]) != 0 {
                        queue.pending.push_back(var);
                    }
                }
            }
        }
    }
}
