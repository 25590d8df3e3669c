//! The states that each variable has left, and the history of how the others were removed.

use crate::model::edge::{ANY, STATE_COUNT, States};

/// The number of a variable in a patch: an edge, the role of a cell, or a constant.
pub type Var = u32;

/// The first variables are constants: variable `n` always has the set of states `n`.
///
/// They stand for all the walls, decided edges and fixed roles, so the rules need no special cases.
pub const CONSTANTS: usize = 1 << STATE_COUNT;

/// The statement that a variable has one of some states.
///
/// It is true once all the other states are removed, and false once all of these are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal {
    pub var: Var,
    pub states: States,
}

impl Literal {
    pub const FALSE: Self = Self { var: 0, states: 0 };

    pub fn negated(self) -> Self {
        Self { states: ANY ^ self.states, ..self }
    }
}

/// The rule that made a change. The facts that it used are worked out only if a conflict needs them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No rule: the change is a probe, or a decision of the search.
    Decision,
    /// A learned clause of one literal, by its step in the proof.
    Unit(u32),
    /// The clause with this number.
    Clause(u32),
    /// The rules of the cell with this number.
    Cell(u32),
    /// The rules of the open 2×2 square with this number.
    Square(u32),
    /// The first two of these slots of a face point one way and the third points the other way.
    /// The edge lies between the first two, so it belongs to their run.
    FaceRun([u32; 3]),
    /// All the other edges of this face point one way, and must not close a cycle.
    FaceCycle(u32),
    /// The cell with this role variable is an end.
    OtherEnd(Var),
}

/// A rule requires a literal that is false.
#[derive(Clone, Copy, Debug)]
pub struct Conflict {
    pub literal: Literal,
    pub reason: Reason,
}

/// One entry of the trail: the removal of some states from a variable.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub var: Var,
    pub removed: States,
    /// The decision level: how many decisions were in force.
    pub level: u32,
    pub reason: Reason,
}

/// The *time* of a change is its index on the trail. States that were already missing when the
/// patch was made count as removed at time 0, whose entry is a placeholder.
pub struct Trail {
    states: Vec<States>,
    /// For each variable and state, when it was removed. Stale for a state that is present.
    removed_at: Vec<[u32; STATE_COUNT]>,
    pub changes: Vec<Change>,
    /// The time of each decision in force.
    decisions: Vec<usize>,
}

impl Trail {
    pub fn new(states: Vec<States>) -> Self {
        let placeholder = Change { var: 0, removed: 0, level: 0, reason: Reason::Decision };
        let removed_at = vec![[0; STATE_COUNT]; states.len()];
        Self { states, removed_at, changes: vec![placeholder], decisions: Vec::new() }
    }

    #[inline]
    pub fn states(&self, var: Var) -> States {
        self.states[var as usize]
    }

    #[inline]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.states(literal.var) & !literal.states == 0
    }

    #[inline]
    pub fn is_false(&self, literal: Literal) -> bool {
        self.states(literal.var) & literal.states == 0
    }

    /// The time that the next change will have.
    #[inline]
    pub fn now(&self) -> usize {
        self.changes.len()
    }

    /// The decision level: how many decisions are in force. Level 0 is the *root*.
    #[inline]
    pub fn level(&self) -> usize {
        self.decisions.len()
    }

    /// The time just after the last change of a decision level.
    #[inline]
    pub fn end_of_level(&self, level: usize) -> usize {
        self.decisions.get(level).copied().unwrap_or(self.now())
    }

    /// When a single state, which must be missing, was removed.
    #[inline]
    pub fn time_of(&self, var: Var, state: States) -> usize {
        // The remainder changes nothing, but spares a bounds check.
        self.removed_at[var as usize][state.trailing_zeros() as usize % STATE_COUNT] as usize
    }

    /// The states of a variable that were removed before `time`.
    #[inline]
    pub fn removed_before(&self, var: Var, time: usize) -> States {
        let times = self.removed_at[var as usize];
        let is_early = |state: usize| u8::from(times[state] < time as u32);
        let early: States = (0..STATE_COUNT).map(|state| is_early(state) << state).sum();
        early & !self.states(var)
    }

    /// Makes a literal true, by removing the variable's other states.
    #[inline(always)]
    pub fn assign(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        let var = literal.var;
        let states = self.states(var);
        let removed = states & !literal.states;
        if removed == states {
            return Err(Conflict { literal, reason });
        }
        if removed != 0 {
            let now = self.now() as u32;
            self.states[var as usize] = states ^ removed;
            for (state, time) in self.removed_at[var as usize].iter_mut().enumerate() {
                *time = std::hint::select_unpredictable(removed >> state & 1 != 0, now, *time);
            }
            self.changes.push(Change { var, removed, level: self.level() as u32, reason });
        }
        Ok(())
    }

    /// Begins a decision level. The next change is its decision.
    #[inline]
    pub fn open_level(&mut self) {
        self.decisions.push(self.now());
    }

    /// Undoes all but the first `level` decisions, and what followed from them.
    #[inline]
    pub fn backtrack_to(&mut self, level: usize) {
        for change in self.changes.drain(self.end_of_level(level)..) {
            self.states[change.var as usize] |= change.removed;
        }
        self.decisions.truncate(level);
    }
}
