//! Rules of the form "one of these claims holds", most of them learned from conflicts.
//!
//! A clause is looked at only when one of its first two claims, the watched ones, fails.

use super::trail::{Cause, Claim, Conflict, Trail, Var};

/// The lesson behind a clause that needs no proof.
pub const GIVEN: u32 = u32::MAX;

/// Clauses whose claims failed under this few guesses are never forgotten.
const KEPT_GLUE: u32 = 3;

#[derive(Default)]
pub struct Clause {
    pub claims: Box<[Claim]>,
    /// Its number in the proof.
    pub lesson: u32,
    /// How many guesses its claims failed under when it was learned.
    glue: u32,
    /// Whether a conflict has used it since clauses were last forgotten.
    is_useful: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    watched: Claim,
    /// Another of the clause's claims; while it holds, the clause need not be read.
    other: Claim,
}

#[derive(Default)]
pub struct Clauses {
    clauses: Vec<Clause>,
    /// By unknown, as far as any is watched.
    watches: Vec<Vec<Watch>>,
    forgettable: Vec<u32>,
    vacant: Vec<u32>,
}

impl Clauses {
    pub fn get(&self, clause: u32) -> &Clause {
        &self.clauses[clause as usize]
    }

    pub fn mark_useful(&mut self, clause: u32) {
        self.clauses[clause as usize].is_useful = true;
    }

    /// Adds a clause for good, while no guess is in force.
    pub fn require(&mut self, mut claims: Vec<Claim>, trail: &mut Trail) -> Result<(), Conflict> {
        claims.sort_by_key(|&claim| !trail.allows(claim));
        let is_forced = claims.get(1).is_none_or(|&second| !trail.allows(second));
        let first = claims[0];
        let clause = self.add(claims, GIVEN, 0);
        if is_forced { trail.impose(first, Cause::Clause(clause)) } else { Ok(()) }
    }

    /// Adds a clause whose first two claims are the last to have failed, or have not failed.
    pub fn add(&mut self, claims: Vec<Claim>, lesson: u32, glue: u32) -> u32 {
        let clause = self.vacant.pop().unwrap_or_else(|| {
            self.clauses.push(Clause::default());
            self.clauses.len() as u32 - 1
        });
        if let [first, second, ..] = claims[..] {
            self.watch(Watch { clause, watched: first, other: second });
            self.watch(Watch { clause, watched: second, other: first });
        }
        self.forgettable.extend((glue > KEPT_GLUE).then_some(clause));
        let claims = claims.into();
        self.clauses[clause as usize] = Clause { claims, lesson, glue, is_useful: true };
        clause
    }

    fn watch(&mut self, watch: Watch) {
        let var = watch.watched.var as usize;
        if self.watches.len() <= var {
            self.watches.resize_with(var + 1, Vec::new);
        }
        self.watches[var].push(watch);
    }

    /// Visits the clauses that watch an unknown which has lost states.
    #[inline]
    pub fn propagate(&mut self, var: Var, trail: &mut Trail) -> Result<(), Conflict> {
        if self.watches.get(var as usize).is_none_or(Vec::is_empty) {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[var as usize]);
        let mut result = Ok(());
        watches.retain_mut(|watch| {
            let is_calm = trail.allows(watch.watched) || trail.holds(watch.other);
            if is_calm || result.is_err() {
                return true;
            }
            let is_moved = self.move_watch(watch, trail);
            if !is_moved {
                result = trail.impose(watch.other, Cause::Clause(watch.clause));
            }
            !is_moved
        });
        self.watches[var as usize] = watches;
        result
    }

    /// Watches another claim in place of one that failed. If not, `watch.other` has to hold.
    #[inline]
    fn move_watch(&mut self, watch: &mut Watch, trail: &Trail) -> bool {
        let claims = &mut self.clauses[watch.clause as usize].claims;
        if claims[0].var == watch.watched.var {
            claims.swap(0, 1);
        }
        watch.other = claims[0];
        if trail.holds(claims[0]) {
            return false;
        }
        let Some(spare) = claims[2..].iter().position(|&claim| trail.allows(claim)) else {
            return false;
        };
        claims.swap(1, 2 + spare);
        let watched = claims[1];
        self.watch(Watch { watched, ..*watch });
        true
    }

    pub fn forgettable(&self) -> usize {
        self.forgettable.len()
    }

    /// Forgets the worse half of the learned clauses, sparing those that caused a present change.
    pub fn forget_half(&mut self, trail: &Trail) {
        let mut kept = std::mem::take(&mut self.forgettable);
        kept.sort_by_key(|&id| (!self.get(id).is_useful, self.get(id).glue));
        let mut watched = Vec::new();
        for id in kept.split_off(kept.len() / 2) {
            if trail.holds(self.get(id).claims[0]) {
                kept.push(id);
            } else {
                let forgotten = std::mem::take(&mut self.clauses[id as usize]);
                watched.extend(forgotten.claims[..2].iter().map(|claim| claim.var));
                self.vacant.push(id);
            }
        }
        watched.sort_unstable();
        watched.dedup();
        for var in watched {
            let is_kept = |watch: &Watch| !self.clauses[watch.clause as usize].claims.is_empty();
            self.watches[var as usize].retain(is_kept);
        }
        kept.iter().for_each(|&id| self.clauses[id as usize].is_useful = false);
        self.forgettable = kept;
    }
}
