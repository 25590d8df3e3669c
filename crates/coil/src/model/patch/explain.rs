//! Working out, after the event, which losses made a rule act.

use super::trail::{Cause, Claim, Conflict, Var};
use super::{Patch, neighbourhood};
use crate::model::cell_rule::{Neighbourhood, set_at};
use crate::model::edge::{ANY, BACKWARD, FORWARD, States};

/// That an unknown lost some states.
#[derive(Clone, Copy, Debug)]
pub struct Loss {
    pub var: Var,
    pub states: States,
}

impl Patch<'_> {
    /// Lists losses that together lead to a conflict.
    pub(super) fn explain_conflict(
        &self,
        Conflict { claim, cause }: Conflict,
        why: &mut Vec<Loss>,
    ) {
        if let Cause::Cell(cell) = cause {
            return self.explain_cell(cell, Neighbourhood::MAX, self.trail.now(), why);
        }
        why.push(Loss { var: claim.var, states: claim.states });
        let loss = Loss { var: claim.var, states: ANY ^ claim.states };
        self.explain_by(cause, loss, self.trail.now(), why);
    }

    /// Lists earlier losses that explain why `states` were among those lost at `time`.
    #[inline]
    pub(super) fn explain(&self, time: usize, states: States, why: &mut Vec<Loss>) {
        let change = self.trail.changes[time];
        self.explain_by(change.cause, Loss { var: change.var, states }, time, why);
    }

    fn explain_by(&self, cause: Cause, loss: Loss, time: usize, why: &mut Vec<Loss>) {
        let direction = |slot| {
            let var = self.faces.along(slot).var;
            Loss { var, states: if self.states(var) & FORWARD == 0 { FORWARD } else { BACKWARD } }
        };
        match cause {
            Cause::Guess | Cause::Lesson(_) => {}
            Cause::Run(slots) => why.extend(slots.map(direction)),
            Cause::Ring(face) => {
                why.extend(self.faces.slots(face).map(direction).filter(|one| one.var != loss.var));
            }
            Cause::Rival(var) => why.push(Loss { var, states: self.trail.lost_before(var, time) }),
            Cause::Clause(clause) => {
                let others =
                    self.clauses.get(clause).claims.iter().filter(|one| one.var != loss.var);
                why.extend(others.map(|&Claim { var, states }| Loss { var, states }));
            }
            Cause::Cell(cell) => {
                let vars = &self.layout.cells[cell as usize];
                let lost = neighbourhood(vars, |var| if var == loss.var { loss.states } else { 0 });
                self.explain_cell(cell, lost, time, why);
            }
        }
    }

    /// Gives a cell's lost states back one by one, unless that would let it have any of `denied`.
    fn explain_cell(&self, cell: u32, denied: Neighbourhood, time: usize, why: &mut Vec<Loss>) {
        let vars = &self.layout.cells[cell as usize];
        let lost_before = |time| neighbourhood(vars, |var| self.trail.lost_before(var, time));
        let (lost, proved) = (lost_before(time), lost_before(self.trail.end_of_level(0).min(time)));
        let blamed = neighbourhood(vars, |var| self.suspects.states(var)) & lost & !proved;
        let traced = if self.proof.is_some() { proved & !lost_before(1) } else { 0 };
        let (mut around, mut needed) = (0xF_FFFF ^ lost, 0);
        // Losses that cost the lesson nothing are the last to be given back.
        for mut group in [lost & !proved & !blamed, blamed, traced] {
            while group != 0 {
                let state = group & group.wrapping_neg();
                group ^= state;
                let is_needed = self.cell_rule.allowed(around | state) & denied != 0;
                needed |= if is_needed { state } else { 0 };
                around |= if is_needed { 0 } else { state };
            }
        }
        let losses = (0..5).map(|place| Loss { var: vars[place], states: set_at(needed, place) });
        why.extend(losses.filter(|loss| loss.states != 0));
    }
}
