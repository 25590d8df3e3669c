//! What search decides next: the unknown most lately involved in a conflict, in its last state.

use super::trail::{Claim, Trail, Var};
use crate::model::edge::{States, each_state, is_undecided};

const ABSENT: u32 = u32::MAX;

pub struct Agenda {
    /// The most urgent is last. An entry counts only if `ranks` points at it.
    queue: Vec<Var>,
    ranks: Vec<u32>,
    members: usize,
    /// Every unknown from this rank on is decided.
    cursor: usize,
    /// The states that each unknown had when it was last undone.
    remembered: Vec<States>,
}

impl Agenda {
    pub fn new(vars: usize) -> Self {
        let (ranks, remembered) = (vec![ABSENT; vars], vec![0; vars]);
        Self { queue: Vec::new(), ranks, members: 0, cursor: 0, remembered }
    }

    /// Makes `vars` the only unknowns to decide, the first first.
    pub fn focus_on(&mut self, vars: &[Var]) {
        self.queue.drain(..).for_each(|var| self.ranks[var as usize] = ABSENT);
        vars.iter().rev().for_each(|&var| self.push(var));
        (self.members, self.cursor) = (vars.len(), vars.len());
    }

    fn push(&mut self, var: Var) {
        self.ranks[var as usize] = self.queue.len() as u32;
        self.queue.push(var);
        self.cursor = self.queue.len();
    }

    /// Moves some unknowns to the front, keeping their order.
    pub fn promote(&mut self, vars: &mut Vec<Var>) {
        vars.retain(|&var| self.ranks[var as usize] != ABSENT);
        vars.sort_unstable_by_key(|&var| self.ranks[var as usize]);
        vars.dedup();
        vars.iter().for_each(|&var| self.push(var));
        if self.queue.len() > 2 * self.members {
            for (rank, var) in (0..).zip(std::mem::take(&mut self.queue)) {
                if self.ranks[var as usize] == rank {
                    self.push(var);
                }
            }
        }
    }

    /// Notes the states of the unknowns that are about to be undone.
    pub fn remember(&mut self, trail: &Trail, level: usize) {
        for change in &trail.changes[trail.end_of_level(level)..] {
            let (rank, states) = (self.ranks[change.var as usize], trail.states(change.var));
            if rank != ABSENT {
                self.cursor = self.cursor.max(rank as usize + 1);
                if !is_undecided(states) {
                    self.remembered[change.var as usize] = states;
                }
            }
        }
    }

    /// The state that an unknown was last in, if it still can be, or else its first.
    pub fn favourite(&self, var: Var, trail: &Trail) -> States {
        let states = trail.states(var);
        let choices = each_state(states & self.remembered[var as usize]).chain(each_state(states));
        choices.into_iter().next().unwrap_or(states)
    }

    pub fn next(&mut self, trail: &Trail) -> Option<Claim> {
        while let Some(rank) = self.cursor.checked_sub(1) {
            let var = self.queue[rank];
            if self.ranks[var as usize] as usize == rank && is_undecided(trail.states(var)) {
                return Some(Claim { var, states: self.favourite(var, trail) });
            }
            self.cursor = rank;
        }
        None
    }
}
