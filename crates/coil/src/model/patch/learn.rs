//! Turning a conflict into a lesson.
//!
//! The losses behind the conflict are replaced by the losses behind them, latest first, until only
//! one change is left that followed from the last guess: the first unique implication point.

use super::Patch;
use super::clauses::GIVEN;
use super::explain::Loss;
use super::trail::{Cause, Claim, Conflict, Var};
use crate::model::edge::{States, each_state};

/// The losses that are blamed for the conflict in hand.
pub struct Suspects {
    states: Vec<States>,
    /// Every unknown that has been blamed, perhaps more than once.
    pub vars: Vec<Var>,
    /// How many blamed changes followed from the last guess.
    recent: usize,
    why: Vec<Loss>,
}

impl Suspects {
    pub fn new(vars: usize) -> Self {
        Self { states: vec![0; vars], vars: Vec::new(), recent: 0, why: Vec::new() }
    }

    #[inline]
    pub fn states(&self, var: Var) -> States {
        self.states[var as usize]
    }
}

/// A new rule: `claim` holds, or one of `others`, which have all failed.
pub struct Lesson {
    claim: Claim,
    /// The last to fail is first.
    others: Vec<Claim>,
    /// How many guesses it takes for all the others to fail.
    pub level: usize,
    /// Under how many different guesses the claims failed.
    pub glue: u32,
    number: u32,
}

impl Patch<'_> {
    /// The lesson of a conflict that the last guess led to.
    pub(super) fn learn(&mut self, conflict: Conflict) -> Lesson {
        let mut why = std::mem::take(&mut self.suspects.why);
        self.suspects.vars.clear();
        self.suspects.recent = 0;
        self.explain_conflict(conflict, &mut why);
        self.blame(conflict.cause, &mut why);
        let mut time = self.trail.now();
        let var = loop {
            time -= 1;
            let change = self.trail.changes[time];
            let blamed = self.suspects.states(change.var) & change.lost;
            if blamed == 0 {
                continue;
            }
            if self.suspects.recent == 1 {
                break change.var;
            }
            self.suspects.recent -= 1;
            self.suspects.states[change.var as usize] ^= blamed;
            self.explain(time, blamed, &mut why);
            self.blame(change.cause, &mut why);
        };
        if self.trail.level() > 1 {
            self.acquit_implied(var, &mut why);
        }
        self.suspects.why = why;
        self.lesson_about(var)
    }

    /// Moves the losses that a rule used to the suspects. Those that no guess caused are left out.
    #[inline]
    fn blame(&mut self, cause: Cause, why: &mut Vec<Loss>) {
        self.cite(cause, why);
        let proved = self.trail.end_of_level(0);
        let last_guess = self.trail.end_of_level(self.trail.level() - 1);
        for Loss { var, states } in why.drain(..) {
            for state in each_state(states & !self.suspects.states(var)) {
                let (time, blamed) = (self.trail.time_of(var, state), self.suspects.states(var));
                if time < proved {
                    continue;
                }
                let is_new = time >= last_guess && self.trail.changes[time].lost & blamed == 0;
                self.suspects.recent += usize::from(is_new);
                self.suspects.vars.extend((blamed == 0).then_some(var));
                self.suspects.states[var as usize] |= state;
            }
        }
    }

    /// Drops the suspects whose losses follow directly from those of the others.
    fn acquit_implied(&mut self, culprit: Var, why: &mut Vec<Loss>) {
        let mut acquitted = Vec::new();
        for index in 0..self.suspects.vars.len() {
            let var = self.suspects.vars[index];
            for state in each_state(if var == culprit { 0 } else { self.suspects.states(var) }) {
                let time = self.trail.time_of(var, state);
                let cause = self.trail.changes[time].cause;
                self.explain(time, state, why);
                let is_covered = |loss: &Loss| {
                    let proved = self.trail.lost_before(loss.var, self.trail.end_of_level(0));
                    loss.states & !proved & !self.suspects.states(loss.var) == 0
                };
                if cause != Cause::Guess && why.iter().all(is_covered) {
                    self.cite(cause, why);
                    acquitted.push((var, state));
                }
                why.clear();
            }
        }
        acquitted.into_iter().for_each(|(var, state)| self.suspects.states[var as usize] &= !state);
    }

    /// Notes that the coming lesson rests on a rule and on some losses.
    #[inline]
    fn cite(&mut self, cause: Cause, why: &[Loss]) {
        if let Cause::Clause(clause) = cause {
            self.clauses.mark_useful(clause);
        }
        if let Some(proof) = &mut self.proof {
            proof.cite(cause, why, &self.trail, &self.clauses);
        }
    }

    /// Clears the suspects: one of their lost states must in truth be kept.
    fn lesson_about(&mut self, culprit: Var) -> Lesson {
        let Suspects { states, vars, .. } = &mut self.suspects;
        let mut take = |var: Var| Claim { var, states: std::mem::take(&mut states[var as usize]) };
        let claim = take(culprit);
        let mut others: Vec<_> =
            vars.iter().map(|&var| take(var)).filter(|claim| claim.states != 0).collect();
        let level_of = |claim: &Claim| {
            let times = each_state(claim.states).map(|state| self.trail.time_of(claim.var, state));
            times.max().map_or(0, |time| self.trail.changes[time].level as usize)
        };
        others.sort_by_cached_key(|claim| std::cmp::Reverse(level_of(claim)));
        let level = others.first().map_or(0, level_of);
        let glue = 1 + others.chunk_by(|a, b| level_of(a) == level_of(b)).count() as u32;
        let number = self.proof.as_mut().map_or(GIVEN, |proof| proof.close_lesson());
        Lesson { claim, others, level, glue, number }
    }

    /// Takes back the guesses that a lesson does not involve, and acts on it.
    pub(super) fn apply(&mut self, lesson: Lesson) -> Result<(), Conflict> {
        let Lesson { claim, others: mut claims, level, glue, number } = lesson;
        self.undo_to(level);
        let cause = if claims.is_empty() {
            Cause::Lesson(number)
        } else {
            claims.insert(0, claim);
            Cause::Clause(self.clauses.add(claims, number, glue))
        };
        self.trail.impose(claim, cause)?;
        self.propagate()
    }
}
