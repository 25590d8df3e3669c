//! Prepared maps: a grid is studied once, and then any cheapest route is looked up.
//!
//! Preparing takes three steps.
//!
//! 1. A cheapest route turns only to get round the corner of a wall. The squares at such corners are
//!    the [subgoals], and each square lists those that it can reach directly. Joining subgoals that
//!    reach each other directly gives a small graph with the same distances as the grid.
//! 2. That graph is ranked into a contraction [hierarchy]. Between any two subgoals there is then a
//!    cheapest route that first only climbs in rank and then only descends.
//! 3. Each subgoal gets a [label](labels): the subgoals that it can climb to (its hubs), and the cost
//!    of each. Two subgoals' distance is the least sum over the hubs that their labels share.
//!
//! A [query](lookup) compares the labels of the subgoals near the start with those near the goal, and
//! then copies out the stored turning points. Labels have a budget of memory. On a map so intricate
//! that not all fit, the lowest subgoals go without, and a query climbs from them to those that
//! have one.

mod hierarchy;
mod labels;
mod lists;
mod lookup;
mod shortlist;
mod subgoals;

use daedal_grid::{Control, Grid, Limit};

use hierarchy::Hierarchy;
use labels::Labels;
use lists::Lists;
pub(super) use lookup::Buffers;
use shortlist::{Shortlist, shortlists};
use subgoals::{Movement, Subgoals};

use super::grids::Octile;

/// Labels may fill the memory up to this many bytes for each open square. With the shortlists, that
/// is under 100.
const BYTES_PER_SQUARE: usize = 95;
/// They may always take this many, however much the rest takes.
const LEAST_LABEL_BYTES_PER_SQUARE: usize = 24;

/// The tables of one grid, for four moves or for eight.
pub(super) struct PreparedMap {
    subgoals: Subgoals,
    hierarchy: Hierarchy,
    labels: Labels,
    /// For each open square, which of its nearby subgoals' labels to read.
    shortlists: Vec<Shortlist>,
}

impl PreparedMap {
    pub fn new(grid: &Grid, diagonal: bool, control: &Control) -> Result<Self, Limit> {
        let subgoals = match diagonal {
            true => Subgoals::new(grid, &Octile::new(grid), Movement::EightWays, control)?,
            false => Subgoals::new(grid, grid, Movement::FourWays, control)?,
        };
        let mut hierarchy = Hierarchy::new(grid, &subgoals, control)?;
        let open_squares = grid.count_open();
        let spare =
            (open_squares * BYTES_PER_SQUARE).saturating_sub(subgoals.bytes() + hierarchy.bytes());
        let budget = spare.max(open_squares * LEAST_LABEL_BYTES_PER_SQUARE);
        let labels = Labels::new(&hierarchy, budget, control)?;
        if labels.lowest_full_rank == 0 {
            // No query will have to climb.
            hierarchy.edges = Lists::new(0);
        }
        let shortlists = shortlists(grid, &subgoals, &labels, control)?;
        Ok(Self { subgoals, hierarchy, labels, shortlists })
    }

    pub fn has_diagonals(&self) -> bool {
        self.subgoals.movement == Movement::EightWays
    }

    /// The memory that its tables take.
    pub fn bytes(&self) -> usize {
        self.subgoals.bytes()
            + self.hierarchy.bytes()
            + self.labels.bytes()
            + size_of_val(&self.shortlists[..])
    }
}
