//! The states left to each unknown, and the record of how the others were lost.

use crate::model::edge::{ANY, States};

/// The number of an unknown in a patch. The first sixteen never change: each is the set of states
/// with its own number, and stands for all the walls, decided edges or plain cells that have it.
pub type Var = u32;

pub const CONSTANTS: usize = 16;

/// That an unknown has one of some states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub var: Var,
    pub states: States,
}

impl Claim {
    pub fn denied(self) -> Self {
        Self { states: ANY ^ self.states, ..self }
    }
}

/// The rule that made a change. The facts it used are worked out only when a conflict asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A probe or a decision.
    Guess,
    /// A lesson of one claim, by its number in the proof.
    Lesson(u32),
    Clause(u32),
    Cell(u32),
    /// The edges of two slots of a face point one way, and that of a third the other.
    Run([u32; 3]),
    /// All the other edges of this face point one way.
    Ring(u32),
    /// This role is that of an end.
    Rival(Var),
}

/// A rule demands a claim none of whose states is left.
#[derive(Clone, Copy, Debug)]
pub struct Conflict {
    pub claim: Claim,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub var: Var,
    pub lost: States,
    /// How many guesses were in force.
    pub level: u32,
    pub cause: Cause,
}

/// The time of a change is its index. Whatever was known at the outset was lost at time 0.
pub struct Trail {
    states: Vec<States>,
    lost_at: Vec<[u32; 4]>,
    pub changes: Vec<Change>,
    /// The time of each guess in force.
    guesses: Vec<usize>,
}

impl Trail {
    pub fn new(states: Vec<States>) -> Self {
        let outset = Change { var: 0, lost: 0, level: 0, cause: Cause::Guess };
        let lost_at = vec![[0; 4]; states.len()];
        Self { states, lost_at, changes: vec![outset], guesses: Vec::new() }
    }

    #[inline]
    pub fn states(&self, var: Var) -> States {
        self.states[var as usize]
    }

    #[inline]
    pub fn holds(&self, claim: Claim) -> bool {
        self.states(claim.var) & !claim.states == 0
    }

    #[inline]
    pub fn allows(&self, claim: Claim) -> bool {
        self.states(claim.var) & claim.states != 0
    }

    #[inline]
    pub fn now(&self) -> usize {
        self.changes.len()
    }

    #[inline]
    pub fn level(&self) -> usize {
        self.guesses.len()
    }

    /// The time of the guess that follows `level` others, or the present if there is none.
    #[inline]
    pub fn end_of_level(&self, level: usize) -> usize {
        self.guesses.get(level).copied().unwrap_or(self.now())
    }

    /// When a state, which must be lost, was lost.
    #[inline]
    pub fn time_of(&self, var: Var, state: States) -> usize {
        self.lost_at[var as usize][state.trailing_zeros() as usize % 4] as usize
    }

    /// The states that an unknown had lost before `time`.
    #[inline]
    pub fn lost_before(&self, var: Var, time: usize) -> States {
        let times = self.lost_at[var as usize];
        let early = (0..4).map(|state| u8::from(times[state] < time as u32) << state).sum::<u8>();
        early & !self.states(var)
    }

    /// Makes a claim hold.
    #[inline(always)]
    pub fn impose(&mut self, claim: Claim, cause: Cause) -> Result<(), Conflict> {
        let (var, states) = (claim.var, self.states(claim.var));
        let lost = states & !claim.states;
        if lost == states {
            return Err(Conflict { claim, cause });
        }
        if lost != 0 {
            let now = self.now() as u32;
            self.states[var as usize] = states ^ lost;
            for (state, time) in self.lost_at[var as usize].iter_mut().enumerate() {
                *time = std::hint::select_unpredictable(lost >> state & 1 != 0, now, *time);
            }
            self.changes.push(Change { var, lost, level: self.level() as u32, cause });
        }
        Ok(())
    }

    #[inline]
    pub fn open_level(&mut self) {
        self.guesses.push(self.now());
    }

    /// Takes back all but the first `level` guesses, and what followed from them.
    #[inline]
    pub fn undo_to(&mut self, level: usize) {
        for change in self.changes.drain(self.end_of_level(level)..) {
            self.states[change.var as usize] |= change.lost;
        }
        self.guesses.truncate(level);
    }
}
