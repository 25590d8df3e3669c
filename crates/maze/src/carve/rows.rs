//! Carvers that work a row at a time; in a circle, a ring at a time from the centre.

use daedal_grid::{Limit, Random};

use super::carving::Carving;
use super::sets::Sets;
use crate::Graph;
use crate::tiling::Tiling;

/// Joins each cell to one of the neighbours that come before it.
pub(super) fn binary_tree(maze: &mut Carving<impl Graph>) -> Result<(), Limit> {
    for node in 0..maze.graph.node_count() {
        maze.tick()?;
        let earlier = maze.ways_to(node, |next| next < node);
        if !earlier.is_empty() {
            let way = maze.pick(earlier);
            maze.open(node, way);
        }
    }
    Ok(())
}

/// Carves each row in runs of random length, and gives each run one way up.
pub(super) fn sidewinder(maze: &mut Carving<Tiling>) -> Result<(), Limit> {
    let mut ways_up = Vec::new();
    for row in 0..maze.graph.height() {
        let row = maze.graph.row(row);
        for node in row.clone() {
            maze.tick()?;
            ways_up.extend(maze.ways_to(node, |next| next < row.start).map(|way| (node, way)));
            let onward = maze.ways_to(node, |next| next == node + 1).next();
            if let Some(way) = onward.filter(|_| ways_up.is_empty() || maze.random.below(2) == 0) {
                maze.open(node, way);
            } else if !ways_up.is_empty() {
                let (node, way) = maze.random.pick(&ways_up);
                maze.open(node, way);
                ways_up.clear();
            }
        }
    }
    Ok(())
}

/// Joins some pieces along each row, then leads every piece down into the next.
pub(super) fn eller(maze: &mut Carving<Tiling>) -> Result<(), Limit> {
    let rows = maze.graph.height();
    // The pieces of this row and the next, numbered from the start of this one.
    let span = 2 * maze.graph.width() + 4;
    let mut pieces = Sets::new(span);
    for index in 0..rows {
        let row = maze.graph.row(index);
        let is_last = index + 1 == rows;
        let mut ways_down = Vec::new();
        for node in row.clone() {
            maze.tick()?;
            for way in maze.ways_to(node, |next| next > node) {
                let next = maze.graph.step(node, way);
                if next >= row.end {
                    ways_down.push((node, way));
                } else if (is_last || maze.random.below(2) == 0)
                    && pieces.join(node - row.start, next - row.start)
                {
                    maze.open(node, way);
                }
            }
        }
        if is_last {
            break;
        }
        maze.random.shuffle(&mut ways_down);
        let mut leads_down = vec![false; span];
        for (node, way) in ways_down {
            let here = node - row.start;
            let below = maze.graph.step(node, way) - row.start;
            if (!leads_down[pieces.head(here)] || maze.random.below(3) == 0)
                && pieces.join(here, below)
            {
                maze.open(node, way);
            }
            leads_down[pieces.head(here)] = true;
        }
        let mut next_pieces = Sets::new(span);
        let mut first_member = vec![None; span];
        for (place, node) in maze.graph.row(index + 1).enumerate() {
            let first = first_member[pieces.head(node - row.start)].get_or_insert(place);
            next_pieces.join(*first, place);
        }
        pieces = next_pieces;
    }
    Ok(())
}
