//! Kruskal's carver, which also finishes a maze that another has left in pieces.

use daedal_grid::{Limit, Random};

use super::carving::{Carving, Wall};
use super::sets::Sets;
use crate::Graph;

/// Takes the walls in random order and opens each that parts two pieces.
pub(super) fn carve(maze: &mut Carving<impl Graph>) -> Result<(), Limit> {
    let mut walls = Vec::new();
    walls.try_reserve_exact(maze.standing_walls()).map_err(|_| Limit::Memory)?;
    let mut pieces = Sets::try_new(maze.graph.node_count())?;
    for node in 0..maze.graph.node_count() {
        maze.tick()?;
        for way in maze.ways_to(node, |next| next > node) {
            if maze.passages(node).has(way) {
                pieces.join(node, maze.graph.step(node, way));
            } else {
                walls.push(Wall::new(node, way));
            }
        }
    }
    while !maze.is_finished() {
        // Drawing a batch first lets the processor fetch many far-flung walls at once.
        let mut batch = [Wall::new(0, 0); 64];
        let batch = &mut batch[..walls.len().min(64)];
        for wall in batch.iter_mut() {
            *wall = walls.swap_remove(maze.random.below(walls.len()));
        }
        for (node, way) in batch.iter().map(|wall| wall.side()) {
            maze.tick()?;
            if pieces.join(node, maze.graph.step(node, way)) {
                maze.open(node, way);
            }
        }
    }
    Ok(())
}
