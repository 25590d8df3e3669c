//! Probing the board tile by tile, in cache and on all threads.
//!
//! The tiles of a round do not overlap and read only what earlier rounds found, so the result does
//! not depend on the number of threads.

use rayon::prelude::*;

use super::edge::{Edge, States};
use super::effort::{Effort, Stop};
use super::ends::Ends;
use super::facts::Facts;
use super::patch::Patch;
use super::window::Window;

/// Tiles probed between two looks at what they found.
const BATCH: usize = 64;

/// Probes tiles on what is `known`, writes what they show into `found`, and takes them off the
/// list. A refuted tile stays on it, and ends the round early.
pub fn probe_tiles(
    tiles: &mut Vec<Window>,
    known: &Facts,
    found: &mut Facts,
    ends: &Ends,
    effort: &mut Effort,
) -> Result<(), Stop> {
    while !tiles.is_empty() {
        let batch = tiles.split_off(tiles.len().saturating_sub(BATCH));
        let probe = |tile: Window| {
            let mut share = effort.branch();
            (probe_tile(&tile, known, ends, &mut share), share.nodes(), tile)
        };
        let results: Vec<_> = batch.into_par_iter().map(probe).collect();
        let mut stop = None;
        for (findings, nodes, tile) in results {
            effort.add(nodes)?;
            match findings {
                Ok(findings) => findings.into_iter().for_each(|(edge, left)| found.set(edge, left)),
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

fn probe_tile(
    tile: &Window,
    known: &Facts,
    ends: &Ends,
    effort: &mut Effort,
) -> Result<Vec<(Edge, States)>, Stop> {
    let mut patch = Patch::cut(known, ends, tile, effort)?;
    patch.start(effort)?;
    patch.probe(effort)?;
    Ok(patch.findings())
}
