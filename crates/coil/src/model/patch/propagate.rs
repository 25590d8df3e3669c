//! Propagation: for each change on the trail, applying the rules that its variable takes part in.

use super::Patch;
use super::graph::{NONE, SQUARE};
use super::trail::{Change, Conflict, Literal, Reason, Var};
use crate::model::budget::{Budget, Stop};
use crate::model::edge::{FORWARD, MIDDLE, truth_of};
use crate::model::table::{Packed, SET_BITS, SET_MASK, pack, set_at};

/// A cell that has become an end. That restricts the roles of all the other candidates.
pub struct PendingEnd {
    role: Var,
    /// How many candidates before it in reading order, and as many after, are already restricted.
    done: u32,
}

impl Patch<'_> {
    /// Propagates until no rule removes another state.
    pub(super) fn propagate(&mut self) -> Result<(), Conflict> {
        self.propagate_until(usize::MAX)
    }

    /// Propagates while no decision is in force, so that a conflict is final.
    ///
    /// One change may set off millions here, so this also watches the time limit.
    pub(super) fn propagate_at_root(&mut self, budget: &Budget) -> Result<(), Stop> {
        const CHANGES_PER_CHECK: usize = 1 << 16;
        loop {
            let pause = self.propagated + CHANGES_PER_CHECK;
            self.propagate_until(pause).or_else(|conflict| self.refute(conflict))?;
            if self.propagated < pause {
                return Ok(());
            }
            budget.control.check()?;
        }
    }

    /// Propagates the changes that were made before `time`.
    pub(super) fn propagate_until(&mut self, time: usize) -> Result<(), Conflict> {
        while self.propagated < time {
            if let Some(&Change { var, reason, .. }) = self.trail.changes.get(self.propagated) {
                self.propagated += 1;
                self.apply_rules_of(var, reason)?;
            } else if self.pending_ends.is_empty() {
                break;
            } else {
                self.apply_end_rule()?;
            }
        }
        Ok(())
    }

    #[inline]
    fn apply_rules_of(&mut self, var: Var, reason: Reason) -> Result<(), Conflict> {
        let links = self.graph.links[var as usize];
        for cell in links.cells {
            // The cell that made the change has already drawn all that follows from it.
            if cell != NONE && !matches!(reason, Reason::Cell(author) if author == cell) {
                self.apply_cell_rule(cell)?;
            }
        }
        let states = self.states(var);
        if var >= self.graph.first_role() {
            if states & MIDDLE == 0 {
                self.pending_ends.push(PendingEnd { role: var, done: 0 });
            }
        } else {
            let is_directed = truth_of(states, FORWARD).is_some();
            for slot in links.slots {
                if slot.face == SQUARE {
                    if !matches!(reason, Reason::Square(author) if author == slot.slot) {
                        self.apply_square_rule(slot.slot)?;
                    }
                } else if slot.face != NONE && is_directed {
                    self.faces.propagate(slot, &mut self.trail)?;
                }
            }
        }
        self.clauses.propagate(var, &mut self.trail)
    }

    #[inline(always)]
    pub(super) fn apply_cell_rule(&mut self, cell: u32) -> Result<(), Conflict> {
        let vars = self.graph.cells[cell as usize];
        let present = pack(&vars, |var| self.trail.states(var));
        self.restrict(&vars, present, self.cell_rule.allowed(present), Reason::Cell(cell))
    }

    #[inline(always)]
    pub(super) fn apply_square_rule(&mut self, square: u32) -> Result<(), Conflict> {
        let vars = self.graph.squares[square as usize];
        let present = pack(&vars, |var| self.trail.states(var));
        self.restrict(&vars, present, self.square_rule.allowed(present), Reason::Square(square))
    }

    /// Removes the states of some variables that are `present` but that a rule has not `allowed`.
    #[inline(always)]
    fn restrict(
        &mut self,
        vars: &[Var],
        present: Packed,
        allowed: Packed,
        reason: Reason,
    ) -> Result<(), Conflict> {
        if allowed == 0 {
            return Err(Conflict { literal: Literal::FALSE, reason });
        }
        let mut removed = present ^ allowed;
        while removed != 0 {
            let place = removed.trailing_zeros() as usize / SET_BITS;
            removed &= !(SET_MASK << (SET_BITS * place));
            let literal = Literal { var: vars[place], states: set_at(allowed, place) };
            self.trail.assign(literal, reason)?;
        }
        Ok(())
    }

    /// A cell that is an end takes that role from the other candidates.
    ///
    /// There may be thousands, and a wrong end is mostly refuted close by. So each call restricts
    /// only the nearest few, and the other rules run before the next call.
    fn apply_end_rule(&mut self) -> Result<(), Conflict> {
        const AT_A_TIME: u32 = 8;
        let PendingEnd { role, done } = self.pending_ends.remove(0);
        let roles = self.graph.first_role()..self.vars().end;
        let mut others = (done + 1..=done + AT_A_TIME)
            .flat_map(|distance| [role.wrapping_sub(distance), role + distance])
            .filter(|other| roles.contains(other))
            .peekable();
        if others.peek().is_some() {
            self.pending_ends.push(PendingEnd { role, done: done + AT_A_TIME });
        }
        let candidate = |var: Var| &self.graph.candidates[(var - roles.start) as usize];
        for other in others {
            let end_roles = self.trail.states(role);
            let states = self.endpoints.roles_beside(candidate(role), end_roles, candidate(other));
            self.trail.assign(Literal { var: other, states }, Reason::OtherEnd(role))?;
        }
        Ok(())
    }
}
