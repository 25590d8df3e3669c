//! Opening more walls of a perfect maze, which gives it loops.

use daedal_grid::{Control, Limit, Point, PythonRandom, Random};

use crate::{Cells, Graph};

/// Opens `count` random inner walls, or all that there are.
///
/// They are sampled from a list that runs column by column, with each cell's walls towards later
/// cells: on squares, east and then south.
pub fn remove_walls(cells: &mut Cells, count: usize, random: &mut PythonRandom) {
    if count == 0 {
        return;
    }
    let standing = cells.nodes().map(|node| cells.inner_walls(node).len()).sum::<usize>() / 2;
    let mut chosen = random.sample(standing, count.min(standing));
    chosen.sort_unstable_by(|a, b| b.cmp(a));
    let mut listed = 0;
    let mut walls = Vec::with_capacity(chosen.len());
    let tiling = cells.tiling();
    for x in 0..tiling.width() {
        for y in (0..tiling.height()).filter(|&y| x < tiling.row(y).len()) {
            let node = tiling.node(Point::new(x, y));
            for way in cells.inner_walls(node).filter(|&way| tiling.step(node, way) > node) {
                if chosen.pop_if(|index| *index == listed).is_some() {
                    walls.push((node, way));
                }
                listed += 1;
            }
        }
    }
    walls.into_iter().for_each(|(node, way)| cells.open(node, way));
}

/// Opens a wall at a `share` of the dead ends, and gives how many fewer there then are.
pub(crate) fn braid(
    cells: &mut Cells,
    share: f64,
    random: &mut PythonRandom,
    control: &Control,
) -> Result<usize, Limit> {
    let mut dead_ends: Vec<_> = cells.dead_ends().map(|node| node as u32).collect();
    let before = dead_ends.len();
    random.shuffle(&mut dead_ends);
    dead_ends.truncate((before as f64 * share).round_ties_even() as usize);
    for batch in dead_ends.chunks(1 << 16) {
        control.check()?;
        for node in batch.iter().map(|&node| node as usize) {
            // The tip of a mask may have no wall to open.
            let walls = cells.inner_walls(node);
            if cells.openings(node).len() == 1 && !walls.is_empty() {
                cells.open(node, random.pick_bit(walls.0));
            }
        }
    }
    Ok(before - cells.dead_ends().count())
}
