//! The decision queue: which variable the search decides next, and in which state.
//!
//! The variables of each conflict move to the front (the heuristic "variable move-to-front"). A
//! variable is given its *saved phase*: the state that it had when it was last undone.

use super::trail::{Literal, Trail, Var};
use crate::model::edge::{States, each_state, is_undecided};

/// The position of a variable that is not in the queue.
const ABSENT: u32 = u32::MAX;

pub struct DecisionQueue {
    /// The front of the queue is the last entry. Moving a variable leaves a stale entry behind.
    entries: Vec<Var>,
    /// For each variable, the index of its one entry that is not stale, or [`ABSENT`].
    positions: Vec<u32>,
    /// The number of variables in the queue.
    len: usize,
    /// The entries from this index on are all stale or decided.
    cursor: usize,
    /// For each variable, its saved phase, or no state at all.
    saved_phases: Vec<States>,
}

impl DecisionQueue {
    pub fn new(vars: usize) -> Self {
        Self {
            entries: Vec::new(),
            positions: vec![ABSENT; vars],
            len: 0,
            cursor: 0,
            saved_phases: vec![0; vars],
        }
    }

    /// Makes `vars` the only variables to decide, in this order. Saved phases are kept.
    pub fn reset_to(&mut self, vars: &[Var]) {
        for var in self.entries.drain(..) {
            self.positions[var as usize] = ABSENT;
        }
        vars.iter().rev().for_each(|&var| self.push_front(var));
        self.len = vars.len();
        self.cursor = vars.len();
    }

    fn push_front(&mut self, var: Var) {
        self.positions[var as usize] = self.entries.len() as u32;
        self.entries.push(var);
        self.cursor = self.entries.len();
    }

    /// Moves those of `vars` that are in the queue to its front, keeping their order in the queue.
    pub fn bump(&mut self, vars: &mut Vec<Var>) {
        vars.retain(|&var| self.positions[var as usize] != ABSENT);
        vars.sort_unstable_by_key(|&var| self.positions[var as usize]);
        vars.dedup();
        vars.iter().for_each(|&var| self.push_front(var));
        if self.entries.len() > 2 * self.len {
            self.drop_stale_entries();
        }
    }

    fn drop_stale_entries(&mut self) {
        for (position, var) in (0..).zip(std::mem::take(&mut self.entries)) {
            if self.positions[var as usize] == position {
                self.push_front(var);
            }
        }
    }

    /// Call this before backtracking to `level`. It saves the phases of the variables that will be
    /// undone, and makes them available to [`Self::next`] again.
    pub fn save_phases(&mut self, trail: &Trail, level: usize) {
        for change in &trail.changes[trail.end_of_level(level)..] {
            let position = self.positions[change.var as usize];
            if position != ABSENT {
                self.cursor = self.cursor.max(position as usize + 1);
                let states = trail.states(change.var);
                if !is_undecided(states) {
                    self.saved_phases[change.var as usize] = states;
                }
            }
        }
    }

    /// The state to try for a variable: its saved phase if that is still possible, else its lowest.
    pub fn phase(&self, var: Var, trail: &Trail) -> States {
        let states = trail.states(var);
        let saved = states & self.saved_phases[var as usize];
        each_state(saved).chain(each_state(states)).next().unwrap_or(states)
    }

    /// The next decision, unless every variable of the queue is decided.
    pub fn next(&mut self, trail: &Trail) -> Option<Literal> {
        while let Some(position) = self.cursor.checked_sub(1) {
            let var = self.entries[position];
            let is_stale = self.positions[var as usize] as usize != position;
            if !is_stale && is_undecided(trail.states(var)) {
                return Some(Literal { var, states: self.phase(var, trail) });
            }
            self.cursor = position;
        }
        None
    }
}
