//! Probing: suppose one state, propagate, and if that ends in a conflict, rule the state out.

use std::collections::VecDeque;

use super::Patch;
use super::layout::NONE;
use super::trail::{Claim, Var};
use crate::model::cell_rule::ROLE;
use crate::model::edge::{ANY, States, each_state, is_undecided};
use crate::model::effort::{Effort, Stop};

/// The changes after which a probe is given up. A false one mostly fails far sooner.
const REACH: usize = 600;

/// One pass over the unknowns.
struct Sweep {
    /// The states that need no probe: one has passed through them since anything nearby changed.
    survivors: Vec<States>,
    pending: VecDeque<Var>,
    reach: usize,
}

impl Patch<'_> {
    /// Probes until no state fails. What is left then does not depend on the order of the probes.
    pub fn probe_fully(&mut self, effort: &mut Effort) -> Result<(), Stop> {
        while self.sweep(vec![0; self.vars().end as usize], usize::MAX, effort)? {}
        Ok(())
    }

    /// Probes where it is likely to pay, and again beside each change. True if anything changed.
    pub fn probe(&mut self, effort: &mut Effort) -> Result<bool, Stop> {
        let spared = (0..self.vars().end).map(|var| if self.is_far_out(var) { ANY } else { 0 });
        self.sweep(spared.collect(), REACH, effort)
    }

    /// Whether an unknown lies in open country of which nothing is known, where no probe fails.
    fn is_far_out(&self, var: Var) -> bool {
        let cells = self.layout.links[var as usize].cells.into_iter().filter(|&cell| cell != NONE);
        let mut sides = cells.flat_map(|cell| &self.layout.cells[cell as usize][..ROLE]);
        sides.all(|&side| self.states(side) == ANY)
    }

    fn sweep(
        &mut self,
        survivors: Vec<States>,
        reach: usize,
        effort: &mut Effort,
    ) -> Result<bool, Stop> {
        let began = self.trail.now();
        let mut sweep = Sweep { survivors, pending: self.vars().collect(), reach };
        while let Some(&var) = sweep.pending.front() {
            let untried = self.states(var) & !sweep.survivors[var as usize];
            if let Some(states) = each_state(untried).next().filter(|_| self.is_undecided(var)) {
                effort.spend()?;
                self.probe_state(Claim { var, states }, &mut sweep)?;
            } else {
                sweep.pending.pop_front();
            }
        }
        Ok(self.trail.now() > began)
    }

    fn probe_state(&mut self, claim: Claim, sweep: &mut Sweep) -> Result<(), Stop> {
        let began = self.trail.now();
        let Err(conflict) = self.suppose(claim, sweep.reach) else {
            for change in &self.trail.changes[began..] {
                let states = self.trail.states(change.var);
                sweep.survivors[change.var as usize] |=
                    if is_undecided(states) { 0 } else { states };
            }
            self.undo_to(0);
            return Ok(());
        };
        let lesson = self.learn(conflict);
        self.apply(lesson).or_else(|conflict| self.refute(conflict))?;
        for change in &self.trail.changes[began..] {
            let cells = self.layout.links[change.var as usize].cells;
            for cell in cells.into_iter().filter(|&cell| cell != NONE) {
                for var in self.layout.cells[cell as usize] {
                    if std::mem::take(&mut sweep.survivors[var as usize]) != 0 {
                        sweep.pending.push_back(var);
                    }
                }
            }
        }
        Ok(())
    }
}
