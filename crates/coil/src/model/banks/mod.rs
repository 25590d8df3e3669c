//! Guessing a tile by a rule that is far stronger than the model's, and that holds nearly everywhere.
//!
//! Think of the path as a river. An unused edge leaves it on one bank and nearly always comes back
//! on the same bank. The exceptions lie along one line from the start to the finish, the *divide*.
//! Every face off the divide lies on one bank, and so obeys the *bank rule*: all its edges point
//! the same way round it but one, the *arch*, which is unused and leads from its first cell to its
//! last.
//!
//! ```text
//! a ══> b
//! │     ║       The path passes a, b, c and d in that order, perhaps with detours
//! v     v       away from the face. The edge from a to d is the arch.
//! d <══ c
//! ```
//!
//! One step then tells the bank of two faces, so propagation decides nearly everything. Where the
//! divide or an end is in the tile, the rule is refuted and the tile has to be probed. A guess
//! proves nothing: the solver withdraws it if a contradiction turns up nearby.

mod dart;
mod layout;
mod sheet;
mod tally;
#[cfg(test)]
mod tests;

use daedal_grid::{Direction, Grid, Limit, Point};

use self::dart::Dart;
use self::sheet::Sheet;
use super::budget::Budget;
use super::edge::{EdgeId, States, USED, WALL, each_state, edge, is_undecided};
use super::features::is_crossed_by_lanes;
use super::window::Window;

/// The cells round a tile that propagation may use. They decide most of the edges at its rim.
const MARGIN: usize = 4;
/// For each pass of probing, how often a probe may apply a cell's rule before it is given up.
const PASSES: [usize; 2] = [70, 400];
/// A tile of the default recipe takes one probe to some twenty cells. With this few, it is given up.
const FEWEST_CELLS_PER_PROBE: usize = 8;
/// A guess must leave at most one edge undecided to this many cells.
const FEWEST_CELLS_PER_UNDECIDED: usize = 4;

/// The states that the edges within a tile have if neither the divide nor an end is near it.
/// `None` if that is refuted, or decides too little.
pub fn guess(
    board: &Grid,
    tile: &Window,
    budget: &mut Budget,
) -> Result<Option<Vec<(EdgeId, States)>>, Limit> {
    // Lanes side by side that run the same way are on the divide, but no wall would show it.
    if is_crossed_by_lanes(board, tile) {
        return Ok(None);
    }
    let Ok(mut sheet) = Sheet::new(board, tile.widened(MARGIN, board)) else { return Ok(None) };
    let edges = edges_within(board, tile, &sheet);
    let give_up_at = budget.nodes() + (tile.area() / FEWEST_CELLS_PER_PROBE) as u64;
    let mut undecided: Vec<_> = edges.iter().map(|&(_, dart)| dart).collect();
    for most_cells in PASSES {
        sheet.forget_probes();
        for &dart in &undecided {
            while let Some(step) = each_state(sheet.untried(dart) & USED).next() {
                budget.spend()?;
                if sheet.probe(dart, step, most_cells).is_err() || budget.nodes() > give_up_at {
                    return Ok(None);
                }
            }
        }
        undecided.retain(|&dart| is_undecided(sheet.states(dart)));
    }
    let findings = edges.into_iter().map(|(edge, dart)| (edge, sheet.states(dart)));
    Ok((undecided.len() <= tile.area() / FEWEST_CELLS_PER_UNDECIDED).then(|| findings.collect()))
}

/// The edges that have both cells in a tile, each with its dart in the sheet.
fn edges_within(board: &Grid, tile: &Window, sheet: &Sheet) -> Vec<(EdgeId, Dart)> {
    let mut edges = Vec::with_capacity(2 * tile.area());
    for y in tile.rows.clone() {
        for at in tile.columns.clone().map(|x| Point::new(x, y)) {
            for side in [Direction::East, Direction::South] {
                let dart = sheet.layout.dart(at, side);
                let is_within = (sheet.states(dart) != WALL) & tile.contains(at.beside(side));
                push_if(is_within, &mut edges, (edge(board, board.node(at), side), dart));
            }
        }
    }
    edges.shrink_to_fit();
    edges
}

/// Pushing and taking back is faster than a branch that cannot be predicted.
#[inline(always)]
fn push_if<T: Copy>(is_wanted: bool, items: &mut Vec<T>, item: T) {
    let length = items.len() + usize::from(is_wanted);
    items.push(item);
    items.truncate(length);
}
