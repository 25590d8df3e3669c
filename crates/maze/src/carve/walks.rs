//! Random walks, which make every possible maze equally likely.
//!
//! A walk takes the square of a corridor's length to cross it. So where the tiling is only
//! corridors and has just one maze, both leave it to be filled in.

use daedal_grid::Limit;

use super::site::Site;
use crate::Graph;

/// From each free cell, walks until it meets the tree, and carves the walk without its loops.
pub(super) fn wilson(site: &mut Site) -> Result<(), Limit> {
    if site.tiling().spare_walls() == 0 {
        return Ok(());
    }
    let root = site.random_cell();
    let in_tree = |site: &Site, node| node == root || site.is_touched(node);
    // Keeping only the last way out of each cell erases the loops.
    let mut last_way = vec![0; site.cells().node_count()];
    for first in 0..last_way.len() {
        if !site.tiling().is_cell(first) || in_tree(site, first) {
            continue;
        }
        let mut node = first;
        while !in_tree(site, node) {
            site.tick()?;
            last_way[node] = site.pick(site.tiling().exits(node));
            node = site.cells().step(node, last_way[node]);
        }
        let end = std::mem::replace(&mut node, first);
        while node != end {
            node = site.open(node, last_way[node]);
        }
    }
    Ok(())
}

/// Wanders until it has been everywhere, carving its first way into each cell.
pub(super) fn aldous_broder(site: &mut Site) -> Result<(), Limit> {
    if site.tiling().spare_walls() == 0 {
        return Ok(());
    }
    let mut node = site.random_cell();
    while !site.is_finished() {
        site.tick()?;
        let way = site.pick(site.tiling().exits(node));
        let next = site.cells().step(node, way);
        if !site.is_touched(next) {
            site.open(node, way);
        }
        node = next;
    }
    Ok(())
}
