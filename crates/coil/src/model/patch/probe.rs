//! Failed-literal probing: assume one state and propagate. If that ends in a conflict, learn from it.

use std::collections::VecDeque;

use super::Patch;
use super::trail::{Literal, Var};
use crate::model::budget::{Budget, Stop};
use crate::model::cell_rule::ROLE;
use crate::model::edge::{ANY, States, each_state, is_undecided};

/// The changes after which a probe is given up. Most probes that fail do so far sooner.
const MOST_CHANGES: usize = 600;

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
        while self.probe_pass(vec![0; self.vars().end as usize], usize::MAX, budget)? {}
        Ok(())
    }

    /// Probes where it is likely to pay, and again beside each change. True if anything changed.
    pub fn probe(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        let skipped = |var| if self.is_in_open_space(var) { ANY } else { 0 };
        self.probe_pass((0..self.vars().end).map(skipped).collect(), MOST_CHANGES, budget)
    }

    /// Whether a variable's cells have no wall and no known edge. Probes hardly ever fail there.
    fn is_in_open_space(&self, var: Var) -> bool {
        let mut sides =
            self.graph.cells_of(var).flat_map(|cell| &self.graph.cells[cell as usize][..ROLE]);
        sides.all(|&side| self.states(side) == ANY)
    }

    fn probe_pass(
        &mut self,
        passed: Vec<States>,
        most_changes: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let began = self.trail.now();
        let mut queue = ProbeQueue { pending: self.vars().collect(), passed, most_changes };
        while let Some(&var) = queue.pending.front() {
            let untried = self.states(var) & !queue.passed[var as usize];
            if let Some(states) = each_state(untried).next().filter(|_| self.is_undecided(var)) {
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
