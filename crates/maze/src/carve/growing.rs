//! Carvers that grow one tree from the first cell. They differ in where they grow it next.

use daedal_grid::{Limit, Node, Random};

use super::site::{Site, Wall};
use crate::tiling::CELL;
use crate::{Graph, Way, Ways};

/// For each cell, the ways to those that the tree has not reached.
struct Tree(Vec<u8>);

impl Tree {
    /// A tree of the first cell alone, and that cell.
    fn plant(site: &Site) -> (Self, Node) {
        let (mut flags, root) = (site.tiling().flags().to_vec(), site.first_cell());
        site.tiling().withdraw(root, &mut flags);
        (Self(flags), root)
    }

    #[inline(always)]
    fn free_ways(&self, node: Node) -> Ways {
        Ways(self.0[node] & !CELL)
    }

    /// Opens a way out of the tree, and gives the cell that so joins it.
    #[inline(always)]
    fn grow(&mut self, site: &mut Site, node: Node, way: Way) -> Node {
        let next = site.open(node, way);
        site.tiling().withdraw(next, &mut self.0);
        next
    }
}

/// Walks on at random, and backs up only when there is nowhere new to go.
pub(super) fn backtracker(site: &mut Site) -> Result<(), Limit> {
    let (mut tree, mut node) = Tree::plant(site);
    let mut trail: Vec<u32> = Vec::with_capacity(128);
    while !site.is_finished() {
        site.tick()?;
        while tree.free_ways(node).is_empty() {
            node = trail.pop().expect("a tiling is in one piece") as Node;
        }
        let ways = tree.free_ways(node);
        // A cell left by its last free way is not worth coming back to.
        trail.push(node as u32);
        trail.truncate(trail.len() - usize::from(ways.0 & (ways.0 - 1) == 0));
        let way = site.pick(ways);
        node = tree.grow(site, node, way);
    }
    Ok(())
}

/// Opens a random wall of the tree's rim.
///
/// Walls that have stopped being on the rim stay listed and each costs a draw, as in py_maze.
pub(super) fn prim(site: &mut Site) -> Result<(), Limit> {
    let (mut tree, root) = Tree::plant(site);
    let mut rim = Vec::with_capacity(128);
    rim.extend(tree.free_ways(root).map(|way| Wall::new(root, way)));
    while !rim.is_empty() {
        site.tick()?;
        let (node, way) = rim.swap_remove(site.random.below(rim.len())).side();
        if tree.free_ways(node).has(way) {
            let next = tree.grow(site, node, way);
            tree.free_ways(next).for_each(|way| rim.push(Wall::new(next, way)));
        }
    }
    Ok(())
}

/// Grows from the last cell listed or, as often, from a random one.
pub(super) fn growing_tree(site: &mut Site) -> Result<(), Limit> {
    let (mut tree, root) = Tree::plant(site);
    let mut active = vec![root];
    while !site.is_finished() {
        site.tick()?;
        let index = match site.random.below(2) {
            0 => active.len() - 1,
            _ => site.random.below(active.len()),
        };
        let ways = tree.free_ways(active[index]);
        if ways.is_empty() {
            active.swap_remove(index);
        } else {
            let way = site.pick(ways);
            active.push(tree.grow(site, active[index], way));
        }
    }
    Ok(())
}

/// Walks on at random and, when stuck, hunts for the first free cell beside the tree.
pub(super) fn hunt_and_kill(site: &mut Site) -> Result<(), Limit> {
    let (mut tree, mut node) = Tree::plant(site);
    // No free cell before this one is beside the tree, so no hunt looks there again.
    let mut hunt_from = node;
    while !site.is_finished() {
        site.tick()?;
        let ways = tree.free_ways(node);
        let way = if ways.is_empty() {
            let to_tree = |free: Node| Ways(site.tiling().exits(free).0 & !tree.free_ways(free).0);
            hunt_from = (hunt_from..)
                .find(|&free| !site.is_touched(free) && !to_tree(free).is_empty())
                .expect("a tiling is in one piece");
            let way = site.pick(to_tree(hunt_from));
            node = site.cells().step(hunt_from, way);
            site.cells().reverse(hunt_from, way)
        } else {
            hunt_from = ways.map(|way| site.cells().step(node, way)).fold(hunt_from, Node::min);
            site.pick(ways)
        };
        node = tree.grow(site, node, way);
    }
    Ok(())
}
