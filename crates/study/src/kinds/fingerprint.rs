//! Numbers that stand for a puzzle's walls, leaving out its ends and the gaps in its outer wall.

use std::borrow::Cow;
use std::f64::consts::PI;

use daedal_grid::{Grid, mix};
use daedal_maze::{Cells, Graph};

pub(crate) enum Walls<'a> {
    /// A grid, and the width of the border to leave out: 0 or 1.
    Squares { grid: Cow<'a, Grid>, border: usize },
    /// The point half-way along each passage, seen from the middle of all the cells.
    Passages(Vec<(f64, f64)>),
}

impl Walls<'_> {
    pub fn of_cells(cells: &Cells) -> Self {
        match cells.picture() {
            Some(picture) => Self::Squares { grid: Cow::Owned(picture), border: 1 },
            None => Self::Passages(passages(cells)),
        }
    }

    /// The same for equal walls.
    pub fn layout(&self) -> u64 {
        match self {
            Self::Squares { grid, border } => hash_rows(grid, *border),
            Self::Passages(points) => turned_sum(points, 0),
        }
    }

    /// The same for every rotation and mirror image. It decides splits, so it must never change.
    pub fn symmetry(&self) -> u64 {
        let least = match self {
            Self::Squares { grid, border } => {
                oriented_sums(grid, *border).map(mix).into_iter().min()
            }
            Self::Passages(points) => (0..12).map(|turn| mix(turned_sum(points, turn))).min(),
        };
        // The least of several leans towards 0; mixing again spreads it evenly over the splits.
        mix(least.unwrap_or_default())
    }
}

fn hash_rows(grid: &Grid, border: usize) -> u64 {
    let last_column = grid.width() - 1;
    let mut hash = mix((grid.width() as u64) << 32 | grid.height() as u64);
    for y in border..grid.height() - border {
        for (index, word) in grid.row(y).iter().enumerate() {
            let left_edge = u64::from(index == 0);
            let right_edge = u64::from(index == last_column / 64) << (last_column % 64);
            let left_out = if border == 0 { 0 } else { left_edge | right_edge };
            hash = mix(hash ^ (word & !left_out));
        }
    }
    hash
}

/// Four random weights for a position along a side of this length: those of the first axis,
/// forwards and backwards, then those of the second.
fn weights(position: usize, length: usize) -> [u64; 4] {
    let weight =
        |position: usize, axis: u64| mix((length as u64) << 32 | (position as u64) << 1 | axis) | 1;
    let backwards = length - 1 - position;
    [weight(position, 0), weight(backwards, 0), weight(position, 1), weight(backwards, 1)]
}

/// Sums `across(x) · down(y)` over the open positions inside a `border`. Running either weight
/// backwards mirrors the grid, and swapping them transposes it, so one pass gives all eight sums.
fn oriented_sums(grid: &Grid, border: usize) -> [u64; 8] {
    let width = grid.width();
    let height = grid.height();
    let is_inside = |x| (border..width - border).contains(&x);
    let across: Vec<_> =
        (0..width).map(|x| if is_inside(x) { weights(x, width) } else { [0; 4] }).collect();
    let mut sums = [0u64; 8];
    for y in border..height - border {
        let mut row = [0u64; 4];
        for (&word, across) in grid.row(y).iter().zip(across.chunks(64)) {
            let mut open = word;
            while open != 0 {
                let weights = across[open.trailing_zeros() as usize];
                row = std::array::from_fn(|n| row[n].wrapping_add(weights[n]));
                open &= open - 1;
            }
        }
        let down = weights(y, height);
        for (orientation, sum) in sums.iter_mut().enumerate() {
            // Each of the four weights across meets the two weights down of the other axis.
            let other_axis = if orientation < 4 { 2 } else { 0 };
            let product = row[orientation / 2].wrapping_mul(down[other_axis + orientation % 2]);
            *sum = sum.wrapping_add(product);
        }
    }
    sums
}

fn passages(cells: &Cells) -> Vec<(f64, f64)> {
    let tiling = cells.tiling();
    let count = tiling.cell_count() as f64;
    let centres = || tiling.nodes().map(|node| tiling.centre(node));
    let middle_x = centres().map(|at| at.x).sum::<f64>() / count;
    let middle_y = centres().map(|at| at.y).sum::<f64>() / count;
    let pairs = cells
        .nodes()
        .flat_map(|node| cells.exits(node).map(move |way| (node, cells.step(node, way))));
    let halfway = |(a, b)| {
        let [a, b] = [a, b].map(|node| tiling.centre(cells.surface(node)));
        ((a.x + b.x) / 2.0 - middle_x, (a.y + b.y) / 2.0 - middle_y)
    };
    pairs.filter(|(a, b)| a < b).map(halfway).collect()
}

/// Hashes points after `turn / 2` sixths of a turn, and a mirror if `turn` is odd. Those twelve
/// are all the ways that hexagons, triangles or rings map onto themselves.
fn turned_sum(points: &[(f64, f64)], turn: usize) -> u64 {
    // Coordinates are rounded to multiples of 1/(10π). No point of a tiling lies close to half-way
    // between two of those, so a tiny error in the arithmetic cannot change the hash.
    let snap = |length: f64| u64::from((length * 10.0 * PI).round() as i32 as u32);
    let (sin, cos) = libm::sincos((turn / 2) as f64 * PI / 3.0);
    let mirror = if turn.is_multiple_of(2) { 1.0 } else { -1.0 };
    let hash = |(x, y): &(f64, f64)| {
        mix(snap(mirror * (x * cos - y * sin)) << 32 | snap(x * sin + y * cos))
    };
    points.iter().map(hash).fold(0, u64::wrapping_add)
}
