//! Putting boards in order of hardness, by rules that no tuning of a solver changes.

use daedal_grid::Control;

use super::{Decisions, Effort};
use crate::generate::{GenerateError, Generated};

/// The reference search stops here, so that harder boards tie.
const MOST_NODES: u64 = 2_000_000;
/// On more cells than this it nearly always would, so it is not run.
const MOST_CELLS_SEARCHED: usize = 40 * 40;

/// A board's place in the order of hardness: the greater is the harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// The reference search's whole tree, up to two million nodes.
    pub nodes_all: u64,
    /// In millionths. It breaks ties.
    proxy: i64,
}

impl Rank {
    pub fn of(
        Generated { board, solution }: &Generated,
        control: &Control,
    ) -> Result<Self, GenerateError> {
        let nodes_all = match board.width() * board.height() {
            ..=MOST_CELLS_SEARCHED => Effort::of(board, MOST_NODES, control).nodes_all,
            _ => MOST_NODES,
        };
        control.check()?;
        Ok(Self { nodes_all, proxy: (Decisions::along(board, solution)?.proxy * 1e6) as i64 })
    }
}
