//! Numbers that stand for a puzzle's walls, leaving out its ends and the gaps in its outer wall.
//!
//! They decide a puzzle's split, so they must never change.

use std::f64::consts::PI;

use daedal_grid::{Grid, mix};
use daedal_maze::tiling::{Shape, Spot};
use daedal_maze::{Cells, Graph, Kind, Layout, Maze};

use crate::{Body, Puzzle};

pub(super) struct Fingerprint {
    pub layout: u64,
    /// The same for every rotation and mirror image.
    pub symmetry: u64,
}

impl Fingerprint {
    pub fn of(puzzle: &Puzzle) -> Self {
        match &puzzle.body {
            Body::Maze(Maze { layout: Layout::Grid(grid), kind: Kind::Maze, .. }) => {
                of_grid(grid, 1)
            }
            Body::Maze(Maze { layout: Layout::Grid(grid), .. }) | Body::Coil(grid) => {
                of_grid(grid, 0)
            }
            Body::Maze(Maze { layout: Layout::Cells(cells), .. }) => of_cells(cells),
        }
    }

    /// From a sum for each orientation, of which the first is the puzzle's own.
    fn from_sums(sums: &[u64]) -> Self {
        let least = sums.iter().map(|&sum| mix(sum)).min().unwrap_or_default();
        // The least of several leans towards 0; mixing again spreads it evenly over the splits.
        Self { layout: mix(sums[0]), symmetry: mix(least) }
    }
}

/// Sums `across(x) · down(y)` over the open positions inside a `border`. Running either weight
/// backwards mirrors the grid, and swapping them transposes it, so one pass gives all eight sums.
fn of_grid(grid: &Grid, border: usize) -> Fingerprint {
    let (width, height) = (grid.width(), grid.height());
    let weights = |place: usize, length: usize| {
        let weight =
            |place: usize, axis: u64| mix((length as u64) << 32 | (place as u64) << 1 | axis) | 1;
        [
            weight(place, 0),
            weight(length - 1 - place, 0),
            weight(place, 1),
            weight(length - 1 - place, 1),
        ]
    };
    let is_inside = |x| (border..width - border).contains(&x);
    let across: Vec<_> =
        (0..width).map(|x| if is_inside(x) { weights(x, width) } else { [0; 4] }).collect();
    let mut sums = [0u64; 8];
    for y in border..height - border {
        let mut row = [0u64; 4];
        for (&word, across) in grid.row(y).iter().zip(across.chunks(64)) {
            let mut word = word;
            while word != 0 {
                let weights = across[word.trailing_zeros() as usize];
                row = std::array::from_fn(|n| row[n].wrapping_add(weights[n]));
                word &= word - 1;
            }
        }
        let down = weights(y, height);
        for (n, sum) in sums.iter_mut().enumerate() {
            let other_axis = ((n / 2) & 2) ^ 2;
            *sum = sum.wrapping_add(row[n / 2].wrapping_mul(down[other_axis + n % 2]));
        }
    }
    Fingerprint::from_sums(&sums)
}

fn of_cells(cells: &Cells) -> Fingerprint {
    let tiling = cells.tiling();
    if tiling.shape() == Shape::Square {
        return of_grid(&cells.picture().expect("squares have a picture"), 1);
    }
    // A passage is known by the point half-way along it, seen from the middle of all the cells.
    let (count, centres) =
        (tiling.cell_count() as f64, || tiling.nodes().map(|node| tiling.centre(node)));
    let middle = (
        centres().map(|at| at.x).sum::<f64>() / count,
        centres().map(|at| at.y).sum::<f64>() / count,
    );
    let passages = cells
        .nodes()
        .flat_map(|node| cells.exits(node).map(move |way| (node, cells.step(node, way))));
    let halfway =
        |(a, b): (Spot, Spot)| ((a.x + b.x) / 2.0 - middle.0, (a.y + b.y) / 2.0 - middle.1);
    let points =
        passages.filter(|(a, b)| a < b).map(|(a, b)| halfway((tiling.centre(a), tiling.centre(b))));
    let points: Vec<_> = points.collect();
    // No point of a tiling lies near a boundary of so odd a mesh, where rounding could matter.
    let snap = |length: f64| (length * 10.0 * PI).round() as i32 as u32;
    // Hexagons, triangles and rings all map onto themselves by sixths of a turn and a mirror.
    let sums: [u64; 12] = std::array::from_fn(|n| {
        let ((sin, cos), mirror) = (libm::sincos((n / 2) as f64 * PI / 3.0), [1.0, -1.0][n % 2]);
        let turned = points
            .iter()
            .map(|(x, y)| (snap(mirror * (x * cos - y * sin)), snap(x * sin + y * cos)));
        turned.map(|(x, y)| mix(u64::from(x) << 32 | u64::from(y))).fold(0, u64::wrapping_add)
    });
    Fingerprint::from_sums(&sums)
}
