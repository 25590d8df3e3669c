//! Carvers that grow one tree from the first cell. They differ in where they grow it next.

use daedal_grid::{Limit, Node, Random};

use super::site::{Site, Wall};
use crate::Graph;

/// Walks on at random, and backs up only when there is nowhere new to go.
pub(super) fn backtracker(site: &mut Site) -> Result<(), Limit> {
    let (mut node, mut way_back) = (site.first_cell(), Vec::with_capacity(128));
    while !site.is_finished() {
        site.tick()?;
        let mut ways = site.cells().untouched(node);
        while ways.is_empty() {
            node = site.cells().step(node, way_back.pop().expect("a tiling is in one piece"));
            ways = site.cells().untouched(node);
        }
        let way = site.pick(ways);
        way_back.push(site.cells().reverse(node, way));
        node = site.open(node, way);
    }
    Ok(())
}

/// Opens a random wall of the tree's rim.
///
/// Walls that have stopped being on the rim stay listed and each costs a draw, as in py_maze.
pub(super) fn prim(site: &mut Site) -> Result<(), Limit> {
    let list = |site: &Site, rim: &mut Vec<Wall>, node| {
        rim.extend(site.cells().untouched(node).map(|way| Wall::new(node, way)));
    };
    let mut rim = Vec::with_capacity(128);
    list(site, &mut rim, site.first_cell());
    while !rim.is_empty() {
        site.tick()?;
        let (node, way) = rim.swap_remove(site.random.below(rim.len())).side();
        if !site.is_touched(site.cells().step(node, way)) {
            let next = site.open(node, way);
            list(site, &mut rim, next);
        }
    }
    Ok(())
}

/// Grows from the last cell listed or, as often, from a random one.
pub(super) fn growing_tree(site: &mut Site) -> Result<(), Limit> {
    let mut active = vec![site.first_cell()];
    while !site.is_finished() {
        site.tick()?;
        let index = match site.random.below(2) {
            0 => active.len() - 1,
            _ => site.random.below(active.len()),
        };
        let ways = site.cells().untouched(active[index]);
        if ways.is_empty() {
            active.swap_remove(index);
        } else {
            let way = site.pick(ways);
            active.push(site.open(active[index], way));
        }
    }
    Ok(())
}

/// Walks on at random and, when stuck, hunts for the first free cell beside the tree.
pub(super) fn hunt_and_kill(site: &mut Site) -> Result<(), Limit> {
    let mut node = site.first_cell();
    // No free cell before this one is beside the tree, so no hunt looks there again.
    let mut hunt_from = node;
    while !site.is_finished() {
        site.tick()?;
        let ways = site.cells().untouched(node);
        if ways.is_empty() {
            let to_tree = |free: Node| site.ways_to(free, |next| site.is_touched(next));
            node = (hunt_from..)
                .find(|&free| !site.is_touched(free) && !to_tree(free).is_empty())
                .expect("a tiling is in one piece");
            hunt_from = node;
            let way = site.pick(to_tree(node));
            site.open(node, way);
        } else {
            hunt_from = ways.map(|way| site.cells().step(node, way)).fold(hunt_from, Node::min);
            let way = site.pick(ways);
            node = site.open(node, way);
        }
    }
    Ok(())
}
