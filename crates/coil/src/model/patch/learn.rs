//! Conflict analysis: turning a conflict into a learned clause.
//!
//! The removals that caused the conflict are replaced by their own causes, latest first, until only
//! one change of the last decision level is left: the first unique implication point (UIP). The
//! learned clause says that one of the remaining removals must not happen.

use std::cmp::Reverse;

use super::Patch;
use super::clauses::GIVEN;
use super::explain::Removal;
use super::trail::{Conflict, Literal, Reason, Var};
use crate::model::edge::{States, each_state};

/// A set of removals that together imply the conflict being analysed. It is empty between analyses.
pub struct ConflictSet {
    /// For each variable, its removed states that are in the set.
    states: Vec<States>,
    /// Every variable that was in the set during the latest analysis, perhaps more than once.
    pub seen: Vec<Var>,
    /// How many changes of the last decision level have a removal in the set.
    on_last_level: usize,
    /// A buffer for explanations, kept to save allocations.
    causes: Vec<Removal>,
}

impl ConflictSet {
    pub fn new(vars: usize) -> Self {
        Self { states: vec![0; vars], seen: Vec::new(), on_last_level: 0, causes: Vec::new() }
    }

    #[inline]
    pub fn states(&self, var: Var) -> States {
        self.states[var as usize]
    }
}

/// A clause whose literals are all false now, and of which `asserted` is the last to become so.
pub struct LearnedClause {
    /// The literal of the UIP, which the clause makes true after the backjump.
    asserted: Literal,
    /// From the highest decision level to the lowest.
    others: Vec<Literal>,
    /// The lowest decision level on which all the others are false.
    pub backjump_level: usize,
    /// The number of different decision levels among the literals, also known as LBD.
    glue: u32,
    proof_step: u32,
}

impl Patch<'_> {
    /// Analyses a conflict that the last decision led to.
    pub(super) fn analyse(&mut self, conflict: Conflict) -> LearnedClause {
        let mut causes = std::mem::take(&mut self.conflict_set.causes);
        self.conflict_set.seen.clear();
        self.conflict_set.on_last_level = 0;
        self.explain_conflict(conflict, &mut causes);
        self.add_causes(conflict.reason, &mut causes);
        let mut time = self.trail.now();
        let uip = loop {
            time -= 1;
            let change = self.trail.changes[time];
            let in_set = self.conflict_set.states(change.var) & change.removed;
            if in_set == 0 {
                continue;
            }
            if self.conflict_set.on_last_level == 1 {
                break change.var;
            }
            self.conflict_set.on_last_level -= 1;
            self.conflict_set.states[change.var as usize] ^= in_set;
            self.explain(time, in_set, &mut causes);
            self.add_causes(change.reason, &mut causes);
        };
        if self.trail.level() > 1 {
            self.minimise(uip, &mut causes);
        }
        self.conflict_set.causes = causes;
        self.take_clause(uip)
    }

    /// Moves the removals that a rule used into the conflict set, but for those at the root.
    #[inline]
    fn add_causes(&mut self, reason: Reason, causes: &mut Vec<Removal>) {
        self.record_use(reason, causes);
        let end_of_root = self.trail.end_of_level(0);
        let last_decision = self.trail.end_of_level(self.trail.level() - 1);
        let set = &mut self.conflict_set;
        for Removal { var, states } in causes.drain(..) {
            for state in each_state(states & !set.states(var)) {
                let time = self.trail.time_of(var, state);
                if time < end_of_root {
                    continue;
                }
                let in_set = set.states(var);
                // One change can remove several states, and must be counted only once.
                let is_new =
                    time >= last_decision && self.trail.changes[time].removed & in_set == 0;
                set.on_last_level += usize::from(is_new);
                if in_set == 0 {
                    set.seen.push(var);
                }
                set.states[var as usize] |= state;
            }
        }
    }

    /// Clause minimisation: drops the removals that follow directly from others in the set.
    fn minimise(&mut self, uip: Var, causes: &mut Vec<Removal>) {
        let mut redundant = Vec::new();
        for index in 0..self.conflict_set.seen.len() {
            let var = self.conflict_set.seen[index];
            if var == uip {
                continue;
            }
            for state in each_state(self.conflict_set.states(var)) {
                let time = self.trail.time_of(var, state);
                let reason = self.trail.changes[time].reason;
                self.explain(time, state, causes);
                let is_covered = |cause: &Removal| {
                    let at_root = self.trail.removed_before(cause.var, self.trail.end_of_level(0));
                    cause.states & !at_root & !self.conflict_set.states(cause.var) == 0
                };
                if reason != Reason::Decision && causes.iter().all(is_covered) {
                    self.record_use(reason, causes);
                    redundant.push(Removal { var, states: state });
                }
                causes.clear();
            }
        }
        for Removal { var, states } in redundant {
            self.conflict_set.states[var as usize] &= !states;
        }
    }

    /// Records that the clause being learned depends on a rule and on the removals that it used.
    #[inline]
    fn record_use(&mut self, reason: Reason, causes: &[Removal]) {
        if let Reason::Clause(clause) = reason {
            self.clauses.mark_used(clause);
        }
        if let Some(proof) = &mut self.proof {
            proof.cite(reason, causes, &self.trail, &self.clauses);
        }
    }

    /// Empties the conflict set into a clause: some variable keeps a state that the set removes.
    fn take_clause(&mut self, uip: Var) -> LearnedClause {
        let ConflictSet { states, seen, .. } = &mut self.conflict_set;
        let mut take =
            |var: Var| Literal { var, states: std::mem::take(&mut states[var as usize]) };
        let asserted = take(uip);
        let mut others: Vec<_> =
            seen.iter().map(|&var| take(var)).filter(|literal| literal.states != 0).collect();
        let level_of = |&Literal { var, states }: &Literal| {
            let latest = each_state(states).map(|state| self.trail.time_of(var, state)).max();
            latest.map_or(0, |time| self.trail.changes[time].level as usize)
        };
        others.sort_by_cached_key(|literal| Reverse(level_of(literal)));
        LearnedClause {
            asserted,
            backjump_level: others.first().map_or(0, level_of),
            glue: 1 + others.chunk_by(|a, b| level_of(a) == level_of(b)).count() as u32,
            proof_step: self.proof.as_mut().map_or(GIVEN, |proof| proof.finish_step()),
            others,
        }
    }

    /// Backjumps, stores the clause, and propagates the literal that it asserts.
    pub(super) fn learn(&mut self, clause: LearnedClause) -> Result<(), Conflict> {
        self.backtrack_to(clause.backjump_level);
        let mut literals = clause.others;
        let reason = if literals.is_empty() {
            Reason::Unit(clause.proof_step)
        } else {
            literals.insert(0, clause.asserted);
            Reason::Clause(self.clauses.add(literals, clause.proof_step, clause.glue))
        };
        self.trail.assign(clause.asserted, reason)?;
        self.propagate()
    }
}
