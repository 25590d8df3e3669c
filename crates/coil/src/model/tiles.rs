//! Working through the board tile by tile, in cache and on all threads.
//!
//! The tiles of a round do not overlap and read only what earlier rounds found, so the result does
//! not depend on the number of threads.

use daedal_grid::Limit;

use super::budget::{Budget, Stop};
use super::edge::{EdgeId, States};
use super::endpoints::Endpoints;
use super::facts::Facts;
use super::patch::Patch;
use super::window::Window;
use crate::threads;

/// Tiles worked on between two looks at what they found.
pub const BATCH: usize = 64;

/// What is done in each tile.
#[derive(Clone, Copy)]
pub enum Effort {
    Propagate,
    ProbeNearCorners { most_changes: usize },
    Probe,
}

pub struct TileRound<'a> {
    pub known: &'a Facts<'a>,
    pub endpoints: &'a Endpoints<'a>,
    pub effort: Effort,
}

impl TileRound<'_> {
    /// Writes what each tile shows into `found`, and takes it off the list.
    ///
    /// A refuted tile stays on the list, and ends the round early.
    pub fn run(
        &self,
        tiles: &mut Vec<Window>,
        found: &mut Facts,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        while !tiles.is_empty() {
            let batch = tiles.split_off(tiles.len().saturating_sub(BATCH));
            let work = |tile: &Window, budget: &mut Budget| self.findings_in(tile, budget);
            let mut stop = None;
            for (tile, findings) in in_parallel(batch, budget, work)? {
                match findings {
                    Ok(findings) => found.record(findings),
                    Err(reason) => {
                        stop.get_or_insert(reason);
                        tiles.push(tile);
                    }
                }
            }
            found.report(budget.control);
            stop.map_or(Ok(()), Err)?;
        }
        Ok(())
    }

    fn findings_in(
        &self,
        tile: &Window,
        budget: &mut Budget,
    ) -> Result<Vec<(EdgeId, States)>, Stop> {
        let mut patch = Patch::new(self.known, self.endpoints, tile, budget)?;
        patch.propagate_all(budget)?;
        match self.effort {
            Effort::Propagate => false,
            Effort::ProbeNearCorners { most_changes } => {
                patch.probe_near_corners(most_changes, budget)?
            }
            Effort::Probe => patch.probe(budget)?,
        };
        Ok(patch.findings().collect())
    }
}

/// Each tile with the result of `work` on it. The nodes that the work used are added to `budget`.
pub fn in_parallel<T: Send>(
    tiles: Vec<Window>,
    budget: &mut Budget,
    work: impl Fn(&Window, &mut Budget) -> T + Sync,
) -> Result<Vec<(Window, T)>, Limit> {
    let results = threads::map(tiles, |tile| {
        let mut share = budget.branch();
        let result = work(&tile, &mut share);
        (tile, result, share.nodes())
    });
    let count = |(tile, result, nodes)| budget.add(nodes).map(|()| (tile, result));
    results.into_iter().map(count).collect()
}
