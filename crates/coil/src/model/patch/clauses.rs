//! Clauses: rules of the form "one of these literals is true". Most are learned from conflicts.
//!
//! They are propagated with two watched literals. The first two literals of a clause are the
//! watched ones, and the clause is visited only when one of those becomes false.

use super::trail::{Conflict, Literal, Reason, Trail, Var};

/// In place of a step of the proof, for a clause that needs no proof.
pub const GIVEN: u32 = u32::MAX;

/// Clauses with at most this much glue are never deleted.
const PERMANENT_GLUE: u32 = 3;

/// A clause has at most one literal for each variable. A deleted clause has none.
#[derive(Default)]
pub struct Clause {
    pub literals: Box<[Literal]>,
    /// The step of the proof that derived it, or [`GIVEN`].
    pub proof_step: u32,
    /// The number of different decision levels among its literals when it was learned.
    glue: u32,
    /// Whether it has taken part in a conflict since the last reduction.
    is_used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    watched: Literal,
    /// Another literal of the clause. While it is true, the clause need not be read.
    blocker: Literal,
}

#[derive(Default)]
pub struct Clauses {
    clauses: Vec<Clause>,
    /// The watches on each variable, up to the last variable that has any.
    watches: Vec<Vec<Watch>>,
    /// The clauses that a reduction may delete.
    deletable: Vec<u32>,
    /// The numbers of deleted clauses, to be used again.
    free_numbers: Vec<u32>,
}

impl Clauses {
    pub fn get(&self, clause: u32) -> &Clause {
        &self.clauses[clause as usize]
    }

    pub fn mark_used(&mut self, clause: u32) {
        self.clauses[clause as usize].is_used = true;
    }

    /// Adds a permanent clause while no decision is in force.
    pub fn add_given(
        &mut self,
        mut literals: Vec<Literal>,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        literals.sort_by_key(|&literal| trail.is_false(literal));
        let is_unit = literals.get(1).is_none_or(|&second| trail.is_false(second));
        let first = literals[0];
        let clause = self.add(literals, GIVEN, 0);
        if is_unit { trail.assign(first, Reason::Clause(clause)) } else { Ok(()) }
    }

    /// Adds a clause. Its first two literals must not be false, or be the last that became so.
    pub fn add(&mut self, literals: Vec<Literal>, proof_step: u32, glue: u32) -> u32 {
        let clause = self.free_numbers.pop().unwrap_or_else(|| {
            self.clauses.push(Clause::default());
            self.clauses.len() as u32 - 1
        });
        if let [first, second, ..] = literals[..] {
            self.watch(Watch { clause, watched: first, blocker: second });
            self.watch(Watch { clause, watched: second, blocker: first });
        }
        if glue > PERMANENT_GLUE {
            self.deletable.push(clause);
        }
        let literals = literals.into();
        self.clauses[clause as usize] = Clause { literals, proof_step, glue, is_used: true };
        clause
    }

    fn watch(&mut self, watch: Watch) {
        let var = watch.watched.var as usize;
        if self.watches.len() <= var {
            self.watches.resize_with(var + 1, Vec::new);
        }
        self.watches[var].push(watch);
    }

    /// Unit propagation: visits the clauses that watch a variable which has lost states.
    #[inline]
    pub fn propagate(&mut self, var: Var, trail: &mut Trail) -> Result<(), Conflict> {
        if self.watches.get(var as usize).is_none_or(Vec::is_empty) {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[var as usize]);
        let mut result = Ok(());
        watches.retain_mut(|watch| {
            if !trail.is_false(watch.watched) || trail.is_true(watch.blocker) || result.is_err() {
                return true;
            }
            let is_moved = self.move_watch(watch, trail);
            if !is_moved {
                result = trail.assign(watch.blocker, Reason::Clause(watch.clause));
            }
            !is_moved
        });
        self.watches[var as usize] = watches;
        result
    }

    /// Tries to watch another literal in place of a false one, and returns whether it did.
    ///
    /// If not, `watch.blocker` is now the other watched literal, and that has to be true.
    #[inline]
    fn move_watch(&mut self, watch: &mut Watch, trail: &Trail) -> bool {
        let literals = &mut self.clauses[watch.clause as usize].literals;
        if literals[0].var == watch.watched.var {
            literals.swap(0, 1);
        }
        watch.blocker = literals[0];
        if trail.is_true(literals[0]) {
            return false;
        }
        let Some(spare) = literals[2..].iter().position(|&literal| !trail.is_false(literal)) else {
            return false;
        };
        literals.swap(1, 2 + spare);
        let watched = literals[1];
        self.watch(Watch { watched, ..*watch });
        true
    }

    pub fn deletable_count(&self) -> usize {
        self.deletable.len()
    }

    /// Deletes the worse half of the deletable clauses: first the unused, and by their glue.
    pub fn reduce(&mut self, trail: &Trail) {
        let mut kept = std::mem::take(&mut self.deletable);
        kept.sort_by_key(|&clause| (!self.get(clause).is_used, self.get(clause).glue));
        let mut stale_lists = Vec::new();
        for clause in kept.split_off(kept.len() / 2) {
            let may_be_a_reason = trail.is_true(self.get(clause).literals[0]);
            if may_be_a_reason {
                kept.push(clause);
            } else {
                let deleted = std::mem::take(&mut self.clauses[clause as usize]);
                stale_lists.extend(deleted.literals[..2].iter().map(|literal| literal.var));
                self.free_numbers.push(clause);
            }
        }
        stale_lists.sort_unstable();
        stale_lists.dedup();
        for var in stale_lists {
            let is_live = |watch: &Watch| !self.clauses[watch.clause as usize].literals.is_empty();
            self.watches[var as usize].retain(is_live);
        }
        for &clause in &kept {
            self.clauses[clause as usize].is_used = false;
        }
        self.deletable = kept;
    }
}
