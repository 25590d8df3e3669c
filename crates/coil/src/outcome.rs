//! What every Coil solver is given, and what it answers.

use daedal_grid::Limit;

use crate::Solution;

/// The effort a solver may spend. Time is limited through its `Control`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The most nodes. What a node is depends on the solver.
    pub nodes: Option<u64>,
    /// Slides deep for path search; decisions deep for the order model.
    pub depth: Option<usize>,
    /// Stop once this many solutions are found. Only counting reads it.
    pub solutions: Option<u64>,
}

/// What a solver found out about a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A solution that has been replayed.
    Solved(Solution),
    /// Proved to have no solution.
    Unsolvable,
    /// This limit was reached before there was an answer.
    Unresolved(Limit),
}

impl Verdict {
    pub(crate) fn into_solution(self) -> Option<Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            _ => None,
        }
    }
}

/// How many solutions were found. A route that is legal both ways counts twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// The solutions found.
    pub solutions: u64,
    /// Whether these are all there are; if not, `solutions` is a lower bound.
    pub complete: bool,
    /// The limit that cut the count short, unless it was the cap on solutions.
    pub limit: Option<Limit>,
}

/// A solver's answer, and the work that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Whether the board is solved. After a count, it holds one of the solutions.
    pub verdict: Verdict,
    /// The nodes used.
    pub nodes: u64,
    /// Present when the solver was asked to count.
    pub count: Option<Count>,
}
