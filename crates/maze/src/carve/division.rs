//! Recursive division, without the recursion.

use daedal_grid::{Direction, Limit, Point, Random};

use super::carving::Carving;
use crate::Way;
use crate::tiling::Tiling;

/// Cuts the empty rectangle in two by a wall with one gap, then each part, down to corridors.
pub(super) fn carve(maze: &mut Carving<Tiling>) -> Result<(), Limit> {
    maze.open_all();
    // Each room is its corner and its size, as `[x, y]`.
    let mut rooms = vec![([0, 0], [maze.graph.width(), maze.graph.height()])];
    while let Some((corner, size)) = rooms.pop() {
        if size.contains(&1) {
            continue;
        }
        let [width, height] = size;
        let horizontal = if width == height { maze.random.below(2) == 0 } else { height > width };
        let (along, across, side) =
            if horizontal { (0, 1, Direction::South) } else { (1, 0, Direction::East) };
        let cut = 1 + maze.random.below(size[across] - 1);
        let gap = maze.random.below(size[along]);
        for offset in (0..size[along]).filter(|&offset| offset != gap) {
            maze.tick()?;
            let mut cell = corner;
            cell[across] += cut - 1;
            cell[along] += offset;
            maze.close(maze.graph.node(Point::from(cell)), side as Way);
        }
        let mut near_size = size;
        let mut far_corner = corner;
        let mut far_size = size;
        near_size[across] = cut;
        far_corner[across] += cut;
        far_size[across] -= cut;
        rooms.extend([(corner, near_size), (far_corner, far_size)]);
    }
    Ok(())
}
