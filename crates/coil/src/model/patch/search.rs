//! Search with conflict-driven clause learning, for what probing leaves undecided.

use super::Patch;
use super::trail::{Conflict, Literal, Var};
use crate::model::budget::{Budget, Stop};
use crate::model::edge::States;

/// The conflicts between two restarts are this many times a term of the Luby sequence.
const RESTART_UNIT: u64 = 64;
/// The bounds on the number of deletable clauses at which a search first reduces them.
const FIRST_REDUCTION: [usize; 2] = [2000, 10_000];
/// The next reduction comes at twice the clauses that the last one kept, and this many more.
const REDUCTION_GROWTH: usize = 300;

/// How a search ended, if it neither refuted the patch nor met a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchResult {
    /// It found states that obey every rule. [`Patch::chosen`] returns them.
    Satisfied,
    /// The assumptions contradict the rules.
    AssumptionsFail,
    /// It used all the conflicts that it was allowed.
    OutOfConflicts,
}

impl Patch<'_> {
    /// Searches for a state for each of `vars` such that the `assumptions` are true.
    ///
    /// Each conflict is subtracted from `conflicts_left`. No decision is in force afterwards.
    pub fn search(
        &mut self,
        vars: &[Var],
        assumptions: &[Literal],
        conflicts_left: &mut u64,
        budget: &mut Budget,
    ) -> Result<SearchResult, Stop> {
        self.queue.reset_to(vars);
        let mut restarts = Restarts::new();
        let [fewest, most] = FIRST_REDUCTION;
        let mut next_reduction = self.clauses.deletable_count().clamp(fewest, most);
        let result = loop {
            // Each assumption takes one decision level, even if it is true already.
            let decision = match assumptions.get(self.trail.level()) {
                Some(&literal) if self.trail.is_false(literal) => {
                    break SearchResult::AssumptionsFail;
                }
                Some(&literal) => literal,
                None => match self.queue.next(&self.trail) {
                    None => break SearchResult::Satisfied,
                    Some(_) if *conflicts_left == 0 => break SearchResult::OutOfConflicts,
                    Some(literal) => literal,
                },
            };
            budget.spend_at_depth(self.trail.level() + 1)?;
            let mut propagation = self.decide(decision);
            while let Err(conflict) = propagation {
                if self.trail.level() == 0 {
                    return self.refute(conflict);
                }
                *conflicts_left = conflicts_left.saturating_sub(1);
                restarts.conflicts += 1;
                propagation = self.resolve(conflict);
            }
            if restarts.take_due() {
                self.backtrack_saving_phases(assumptions.len().min(self.trail.level()));
            }
            if self.clauses.deletable_count() > next_reduction {
                self.clauses.reduce(&self.trail);
                next_reduction = 2 * self.clauses.deletable_count() + REDUCTION_GROWTH;
            }
        };
        self.backtrack_saving_phases(0);
        Ok(result)
    }

    /// The state that the latest search over a variable gave it.
    pub fn chosen(&self, var: Var) -> States {
        self.queue.phase(var, &self.trail)
    }

    /// Those of `literals` that do not follow by propagation from `assumptions` and the literals
    /// before them. All must be true together in some solution.
    pub fn independent(&mut self, assumptions: &[Literal], literals: &[Literal]) -> Vec<Literal> {
        let mut independent = Vec::new();
        for (index, &literal) in assumptions.iter().chain(literals).enumerate() {
            if !self.trail.is_true(literal) {
                self.decide(literal).expect("literals of one solution do not conflict");
                if index >= assumptions.len() {
                    independent.push(literal);
                }
            }
        }
        self.backtrack_to(0);
        independent
    }

    /// Learns a clause from a conflict and propagates it, which may lead to the next conflict.
    fn resolve(&mut self, conflict: Conflict) -> Result<(), Conflict> {
        let clause = self.analyse(conflict);
        self.queue.bump(&mut self.conflict_set.seen);
        self.backtrack_saving_phases(clause.backjump_level);
        self.learn(clause)
    }

    fn backtrack_saving_phases(&mut self, level: usize) {
        self.queue.save_phases(&self.trail, level);
        self.backtrack_to(level);
    }
}

/// Restarts on the Luby sequence 1, 1, 2, 1, 1, 2, 4, 1, …, by Knuth's "reluctant doubling".
///
/// The sequence is a series of rounds. Each doubles from 1 up to the greatest power of two that
/// divides the round's number.
pub(super) struct Restarts {
    /// The conflicts since the last restart.
    pub conflicts: u64,
    round: u64,
    term: u64,
}

impl Restarts {
    pub fn new() -> Self {
        Self { conflicts: 0, round: 1, term: 1 }
    }

    /// Whether a restart is due. If it is, the count towards the next one begins.
    pub fn take_due(&mut self) -> bool {
        if self.conflicts < self.term * RESTART_UNIT {
            return false;
        }
        self.conflicts = 0;
        if self.term == 1 << self.round.trailing_zeros() {
            self.round += 1;
            self.term = 1;
        } else {
            self.term *= 2;
        }
        true
    }
}
