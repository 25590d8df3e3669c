//! Putting boards in order of hardness, by rules that no tuning of a solver changes.

use daedal_grid::{Control, Grid, Limit};

use super::{Decisions, Effort};
use crate::generate::{GenerateError, Generated};
use crate::model::{self, Grade};

/// The reference search stops here, so that harder boards tie.
const MOST_NODES: u64 = 2_000_000;
/// On more cells than this it nearly always would, so it is not run.
const MOST_CELLS_SEARCHED: usize = 40 * 40;
/// Larger boards take too long to grade by the dozen.
const MOST_CELLS_GRADED: usize = 64 * 64;

/// A board's place in the order of hardness: the greater is the harder. Each field breaks the
/// ties of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// Known up to 64×64.
    pub grade: Option<Grade>,
    /// The reference search's whole tree, up to two million nodes.
    pub nodes_all: u64,
    /// In millionths.
    proxy: i64,
}

impl Rank {
    /// Ranks a board. It fails only if the solution is wrong or the control stops it.
    pub fn of(made: &Generated, control: &Control) -> Result<Self, GenerateError> {
        let Generated { board, solution } = made;
        let nodes_all = match board.width() * board.height() {
            ..=MOST_CELLS_SEARCHED => Effort::of(board, MOST_NODES, control).nodes_all,
            _ => MOST_NODES,
        };
        // A search that was stopped would rank too low.
        control.check()?;
        let proxy = (Decisions::along(board, solution)?.proxy * 1e6) as i64;
        Ok(Self { grade: grade(board, control)?, nodes_all, proxy })
    }
}

/// The grade of a solvable board, unless it is too large or, being wide open, would take for ever.
pub(super) fn grade(board: &Grid, control: &Control) -> Result<Option<Grade>, Limit> {
    match board.width() * board.height() {
        ..=MOST_CELLS_GRADED if !model::is_wide_open(board) => {
            model::grade(board, &<_>::default(), control)
        }
        _ => Ok(None),
    }
}
