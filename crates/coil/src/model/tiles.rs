//! Working through the board tile by tile, in cache and on all threads.
//!
//! The tiles of a round do not overlap and read only what earlier rounds found, so the result does
//! not depend on the number of threads.

use super::budget::{Budget, Stop};
use super::edge::{EdgeId, States};
use super::endpoints::Endpoints;
use super::facts::Facts;
use super::patch::Patch;
use super::window::Window;
use crate::threads;

/// Tiles worked on between two looks at what they found.
const BATCH: usize = 64;

pub struct TileRound<'a> {
    pub known: &'a Facts<'a>,
    pub endpoints: &'a Endpoints<'a>,
    /// Whether to probe, or only to propagate.
    pub probes: bool,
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
            let work = |tile: Window| {
                let mut share = budget.branch();
                (self.findings_in(&tile, &mut share), share.nodes(), tile)
            };
            let results = threads::map(batch, work);
            let mut stop = None;
            for (findings, nodes, tile) in results {
                budget.add(nodes)?;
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
        if self.probes {
            patch.probe(budget)?;
        }
        Ok(patch.findings().collect())
    }
}
