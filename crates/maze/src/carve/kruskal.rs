//! Kruskal's carver, which also finishes a maze that another has left in pieces.

use daedal_grid::{Limit, Random};

use super::sets::Sets;
use super::site::{Site, Wall};
use crate::Graph;

/// Takes the walls in random order and opens each that parts two pieces.
pub(super) fn carve(site: &mut Site) -> Result<(), Limit> {
    let mut pieces = Sets::new(site.cells().node_count());
    let mut walls = Vec::new();
    for node in 0..site.cells().node_count() {
        site.tick()?;
        for way in site.ways_to(node, |next| next > node) {
            if site.cells().exits(node).has(way) {
                pieces.join(node, site.cells().step(node, way));
            } else {
                walls.push(Wall::new(node, way));
            }
        }
    }
    while !site.is_finished() {
        // Drawing a batch first lets the processor fetch many far-flung walls at once.
        let mut batch = [Wall::new(0, 0); 64];
        let batch = &mut batch[..walls.len().min(64)];
        batch.fill_with(|| walls.swap_remove(site.random.below(walls.len())));
        for (node, way) in batch.iter().map(|wall| wall.side()) {
            site.tick()?;
            if pieces.join(node, site.cells().step(node, way)) {
                site.open(node, way);
            }
        }
    }
    Ok(())
}
