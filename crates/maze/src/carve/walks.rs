//! Random walks, which make every possible maze equally likely.
//!
//! A walk takes the square of a corridor's length to cross it. So where the graph is only
//! corridors and has just one maze, both leave it to be filled in.

use daedal_grid::Limit;

use super::carving::Carving;
use crate::Graph;

/// From each free cell, walks until it meets the tree, and carves the walk without its loops.
pub(super) fn wilson(maze: &mut Carving<impl Graph>) -> Result<(), Limit> {
    if maze.spare_walls() == 0 {
        return Ok(());
    }
    let root = maze.random_cell();
    let in_tree = |maze: &Carving<_>, node| node == root || maze.is_touched(node);
    // Keeping only the last way out of each cell erases the loops.
    let mut last_way = vec![0; maze.graph.node_count()];
    for first in 0..last_way.len() {
        if maze.graph.exits(first).is_empty() || in_tree(maze, first) {
            continue;
        }
        let mut node = first;
        while !in_tree(maze, node) {
            maze.tick()?;
            last_way[node] = maze.pick(maze.graph.exits(node));
            node = maze.graph.step(node, last_way[node]);
        }
        let end = std::mem::replace(&mut node, first);
        while node != end {
            node = maze.open(node, last_way[node]);
        }
    }
    Ok(())
}

/// Wanders until it has been everywhere, carving its first way into each cell.
pub(super) fn aldous_broder(maze: &mut Carving<impl Graph>) -> Result<(), Limit> {
    if maze.spare_walls() == 0 {
        return Ok(());
    }
    let mut node = maze.random_cell();
    while !maze.is_finished() {
        maze.tick()?;
        let way = maze.pick(maze.graph.exits(node));
        let next = maze.graph.step(node, way);
        if !maze.is_touched(next) {
            maze.open(node, way);
        }
        node = next;
    }
    Ok(())
}
