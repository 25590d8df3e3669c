//! Conflict-driven search, for what probing leaves.

use super::Patch;
use super::trail::{Claim, Conflict, Var};
use crate::model::edge::States;
use crate::model::effort::{Effort, Stop};

/// Conflicts in the shortest run between two restarts.
const RESTART_UNIT: u64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    /// States that obey every rule; [`Patch::chosen`] gives them.
    States,
    /// The assumptions contradict the rules.
    Nothing,
    /// The conflicts allowed were spent first.
    TooHard,
}

impl Patch<'_> {
    /// Seeks a state for each unknown of a part, spending conflicts from `budget`.
    pub fn search(
        &mut self,
        part: &[Var],
        assumptions: &[Claim],
        budget: &mut u64,
        effort: &mut Effort,
    ) -> Result<Found, Stop> {
        self.agenda.focus_on(part);
        let mut schedule = Schedule::new(self.clauses.forgettable());
        let found = loop {
            let claim = match assumptions.get(self.trail.level()) {
                Some(&claim) if !self.trail.allows(claim) => break Found::Nothing,
                Some(&claim) => claim,
                None => match self.agenda.next(&self.trail) {
                    None => break Found::States,
                    Some(_) if *budget == 0 => break Found::TooHard,
                    Some(claim) => claim,
                },
            };
            effort.spend_at_depth(self.trail.level() + 1)?;
            let mut result = self.guess(claim);
            while let Err(conflict) = result {
                *budget = budget.saturating_sub(1);
                schedule.conflicts += 1;
                result = self.recover(conflict)?;
            }
            if schedule.restart_is_due() {
                self.retreat_to(assumptions.len().min(self.trail.level()));
            }
            if self.clauses.forgettable() > schedule.clause_limit {
                self.clauses.forget_half(&self.trail);
                schedule.clause_limit = self.clauses.forgettable() * 2 + 300;
            }
        };
        self.retreat_to(0);
        Ok(found)
    }

    /// The state that the last search of its part gave an unknown.
    pub fn chosen(&self, var: Var) -> States {
        self.agenda.favourite(var, &self.trail)
    }

    /// Of some claims that hold together, those that `assumptions` and earlier ones do not imply.
    pub fn independent(&mut self, assumptions: &[Claim], claims: &[Claim]) -> Vec<Claim> {
        let mut independent = Vec::new();
        for (index, &claim) in assumptions.iter().chain(claims).enumerate() {
            if !self.trail.holds(claim) {
                self.guess(claim).expect("claims that hold together do not conflict");
                independent.extend((index >= assumptions.len()).then_some(claim));
            }
        }
        self.undo_to(0);
        independent
    }

    /// Learns from a conflict and acts on the lesson, which may lead to the next conflict.
    fn recover(&mut self, conflict: Conflict) -> Result<Result<(), Conflict>, Stop> {
        if self.trail.level() == 0 {
            return self.refute(conflict);
        }
        let lesson = self.learn(conflict);
        self.agenda.promote(&mut self.suspects.vars);
        self.retreat_to(lesson.level);
        Ok(self.apply(lesson))
    }

    fn retreat_to(&mut self, level: usize) {
        self.agenda.remember(&self.trail, level);
        self.undo_to(level);
    }
}

/// When to start again, and when to forget clauses.
struct Schedule {
    conflicts: u64,
    /// Knuth's reluctant doubling: the second number runs 1, 1, 2, 1, 1, 2, 4, …
    luby: (u64, u64),
    clause_limit: usize,
}

impl Schedule {
    fn new(clauses: usize) -> Self {
        Self { conflicts: 0, luby: (1, 1), clause_limit: clauses.clamp(2000, 10_000) }
    }

    fn restart_is_due(&mut self) -> bool {
        let (round, length) = self.luby;
        let is_due = self.conflicts >= length * RESTART_UNIT;
        if is_due {
            self.conflicts = 0;
            let ends_round = round & round.wrapping_neg() == length;
            self.luby = if ends_round { (round + 1, 1) } else { (round, 2 * length) };
        }
        is_due
    }
}
