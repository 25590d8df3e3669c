//! Working through the board tile by tile, in cache and on all threads.
//!
//! The tiles of a round do not overlap and read only what earlier rounds found, so the result does
//! not depend on the number of threads.

use super::edge::{Edge, States};
use super::effort::{Effort, Stop};
use super::ends::Ends;
use super::facts::Facts;
use super::patch::Patch;
use super::window::Window;
use crate::threads;

/// Tiles worked on between two looks at what they found.
const BATCH: usize = 64;

pub struct Round<'a> {
    pub known: &'a Facts<'a>,
    pub ends: &'a Ends<'a>,
    /// Whether to probe, or only to propagate.
    pub probes: bool,
}

impl Round<'_> {
    /// Writes what each tile shows into `found`, and takes it off the list.
    ///
    /// A refuted tile stays on the list, and ends the round early.
    pub fn run(
        &self,
        tiles: &mut Vec<Window>,
        found: &mut Facts,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        while !tiles.is_empty() {
            let batch = tiles.split_off(tiles.len().saturating_sub(BATCH));
            let work = |tile: Window| {
                let mut share = effort.branch();
                (self.findings_in(&tile, &mut share), share.nodes(), tile)
            };
            let results = threads::map(batch, work);
            let mut stop = None;
            for (findings, nodes, tile) in results {
                effort.add(nodes)?;
                match findings {
                    Ok(findings) => found.record(findings),
                    Err(reason) => {
                        stop.get_or_insert(reason);
                        tiles.push(tile);
                    }
                }
            }
            found.report(effort.control);
            stop.map_or(Ok(()), Err)?;
        }
        Ok(())
    }

    fn findings_in(&self, tile: &Window, effort: &mut Effort) -> Result<Vec<(Edge, States)>, Stop> {
        let mut patch = Patch::cut(self.known, self.ends, tile, effort)?;
        patch.start(effort)?;
        if self.probes {
            patch.probe(effort)?;
        }
        Ok(patch.findings().collect())
    }
}
