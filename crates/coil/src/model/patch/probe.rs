//! Probing: assume one state, propagate, and if that ends in a conflict, rule the state out.

use super::Patch;
use super::layout::NONE;
use super::trail::{Claim, Var};
use crate::model::edge::{States, each_state, is_undecided};
use crate::model::effort::{Effort, Stop};

/// The changes after which a probe is given up. A false one mostly fails far sooner.
const REACH: usize = 600;

/// One pass over the unknowns.
struct Sweep {
    /// The states that a probe has reached without conflict since anything near them changed.
    survivors: Vec<States>,
    /// The unknowns to probe, the last first.
    pending: Vec<Var>,
    reach: usize,
}

impl Patch<'_> {
    /// Probes until no state fails. What is left then does not depend on the order of the probes.
    pub fn probe_fully(&mut self, effort: &mut Effort) -> Result<(), Stop> {
        while self.sweep(usize::MAX, effort)? {}
        Ok(())
    }

    /// Probes every unknown, and again those next to a change. True if anything was ruled out.
    pub fn probe(&mut self, effort: &mut Effort) -> Result<bool, Stop> {
        self.sweep(REACH, effort)
    }

    fn sweep(&mut self, reach: usize, effort: &mut Effort) -> Result<bool, Stop> {
        let began = self.trail.now();
        let pending = self.vars().rev().filter(|&var| self.is_undecided(var)).collect();
        let mut sweep = Sweep { survivors: vec![0; self.vars().end as usize], pending, reach };
        while let Some(var) = sweep.pending.pop() {
            let untried = self.states(var) & !sweep.survivors[var as usize];
            if let Some(states) = each_state(untried).next().filter(|_| self.is_undecided(var)) {
                effort.spend()?;
                sweep.pending.push(var);
                self.probe_state(Claim { var, states }, &mut sweep)?;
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
                        sweep.pending.push(var);
                    }
                }
            }
        }
        Ok(())
    }
}
