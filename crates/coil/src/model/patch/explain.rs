//! Lazy explanations: working out, only when a conflict asks, which removals made a rule act.

use super::Patch;
use super::trail::{Conflict, Literal, Reason, Var};
use crate::model::edge::{ANY, BACKWARD, FORWARD, States};
use crate::model::table::{Packed, pack, set_at};

/// The fact that some states were removed from a variable.
#[derive(Clone, Copy, Debug)]
pub struct Removal {
    pub var: Var,
    pub states: States,
}

impl Removal {
    /// The removal that makes a literal false.
    fn falsifying(Literal { var, states }: Literal) -> Self {
        Self { var, states }
    }
}

impl Patch<'_> {
    /// Appends to `causes` removals that together lead to a conflict.
    pub(super) fn explain_conflict(&self, conflict: Conflict, causes: &mut Vec<Removal>) {
        let now = self.trail.now();
        if let Reason::Cell(_) | Reason::Square(_) = conflict.reason {
            return self.explain_table(conflict.reason, |_| ANY, now, causes);
        }
        causes.push(Removal::falsifying(conflict.literal));
        let demanded = Removal::falsifying(conflict.literal.negated());
        self.explain_reason(conflict.reason, demanded, now, causes);
    }

    /// Appends to `causes` earlier removals that imply the removal of `states` at `time`.
    #[inline]
    pub(super) fn explain(&self, time: usize, states: States, causes: &mut Vec<Removal>) {
        let change = self.trail.changes[time];
        self.explain_reason(change.reason, Removal { var: change.var, states }, time, causes);
    }

    fn explain_reason(
        &self,
        reason: Reason,
        effect: Removal,
        time: usize,
        causes: &mut Vec<Removal>,
    ) {
        let direction_of = |slot| {
            let var = self.faces.along(slot).var;
            let states = if self.states(var) & FORWARD == 0 { FORWARD } else { BACKWARD };
            Removal { var, states }
        };
        let is_other = |cause: &Removal| cause.var != effect.var;
        match reason {
            Reason::Decision | Reason::Unit(_) => {}
            Reason::FaceRun(slots) => causes.extend(slots.map(direction_of)),
            Reason::FaceCycle(face) => {
                causes.extend(self.faces.slots(face).map(direction_of).filter(is_other));
            }
            Reason::OtherEnd(var) => {
                causes.push(Removal { var, states: self.trail.removed_before(var, time) });
            }
            Reason::Clause(clause) => {
                let literals = self.clauses.get(clause).literals.iter().copied();
                causes.extend(literals.map(Removal::falsifying).filter(is_other));
            }
            Reason::Cell(_) | Reason::Square(_) => {
                let effect = |var| if var == effect.var { effect.states } else { 0 };
                self.explain_table(reason, effect, time, causes);
            }
        }
    }

    /// Explains why the rule of a cell or a square excluded the states `effect(var)` at `time`.
    fn explain_table(
        &self,
        reason: Reason,
        effect: impl Fn(Var) -> States,
        time: usize,
        causes: &mut Vec<Removal>,
    ) {
        match reason {
            Reason::Cell(cell) => {
                let vars = &self.graph.cells[cell as usize];
                let rule = |packed| self.cell_rule.allowed(packed);
                self.minimal_causes(vars, rule, pack(vars, effect), time, causes);
            }
            Reason::Square(square) => {
                let vars = &self.graph.squares[square as usize];
                let rule = |packed| self.square_rule.allowed(packed);
                self.minimal_causes(vars, rule, pack(vars, effect), time, causes);
            }
            _ => unreachable!("only cells and squares have tables"),
        }
    }

    /// Finds a minimal set of the removals from `vars` before `time` that rules out `effect`.
    ///
    /// Each removed state is put back in turn. If the rule would then allow one of `effect`, that
    /// removal is needed, and the state is taken out again.
    fn minimal_causes<const N: usize>(
        &self,
        vars: &[Var; N],
        allowed: impl Fn(Packed) -> Packed,
        effect: Packed,
        time: usize,
        causes: &mut Vec<Removal>,
    ) {
        let removed_before = |time| pack(vars, |var| self.trail.removed_before(var, time));
        let removed = removed_before(time);
        let at_root = removed_before(self.trail.end_of_level(0).min(time));

        // The later a group is tried, the likelier it is to be needed. So first come the removals
        // that would lengthen the learned clause, and then those that are in it already. Removals
        // at the root cost the clause nothing, and are worth dropping only to shrink a core.
        let in_clause = pack(vars, |var| self.conflict_set.states(var)) & removed & !at_root;
        let new_to_clause = removed & !at_root & !in_clause;
        let in_proof = if self.proof.is_some() { at_root & !removed_before(1) } else { 0 };

        let mut present = pack(vars, |_| ANY) ^ removed;
        let mut needed = 0;
        for mut group in [new_to_clause, in_clause, in_proof] {
            while group != 0 {
                let state = group & group.wrapping_neg();
                group ^= state;
                let is_needed = allowed(present | state) & effect != 0;
                needed |= if is_needed { state } else { 0 };
                present |= if is_needed { 0 } else { state };
            }
        }
        let removal = |place: usize| Removal { var: vars[place], states: set_at(needed, place) };
        causes.extend((0..N).map(removal).filter(|removal| removal.states != 0));
    }
}
