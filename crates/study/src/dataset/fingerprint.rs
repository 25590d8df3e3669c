//! Numbers that stand for a puzzle's walls, leaving out its ends and the gaps in its outer wall.

use std::borrow::Cow;
use std::f64::consts::PI;

use daedal_grid::{Grid, mix};
use daedal_maze::{Cells, Graph, Kind, Layout, RoutePuzzle};

use daedal::{Body, Puzzle};

pub(super) enum Walls<'a> {
    /// A grid, and the width of the border to leave out: 0 or 1.
    Squares(Cow<'a, Grid>, usize),
    /// The point half-way along each passage, seen from the middle of all the cells.
    Passages(Vec<(f64, f64)>),
}

impl<'a> Walls<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        match &puzzle.body {
            Body::Coil(grid) => Self::Squares(Cow::Borrowed(grid), 0),
            Body::Maze(RoutePuzzle { layout: Layout::Grid(grid), kind, .. }) => {
                Self::Squares(Cow::Borrowed(grid), usize::from(*kind == Kind::Maze))
            }
            Body::Maze(RoutePuzzle { layout: Layout::Cells(cells), .. }) => match cells.picture() {
                Some(picture) => Self::Squares(Cow::Owned(picture), 1),
                None => Self::Passages(passages(cells)),
            },
        }
    }

    pub fn layout(&self) -> u64 {
        match self {
            Self::Squares(grid, border) => hash_rows(grid, *border),
            Self::Passages(points) => turned_sum(points, 0),
        }
    }

    /// The same for every rotation and mirror image. It decides splits, so it must never change.
    pub fn symmetry(&self) -> u64 {
        let least = match self {
            Self::Squares(grid, border) => oriented_sums(grid, *border).map(mix).into_iter().min(),
            Self::Passages(points) => (0..12).map(|turn| mix(turned_sum(points, turn))).min(),
        };
        // The least of several leans towards 0; mixing again spreads it evenly over the splits.
        mix(least.unwrap_or_default())
    }
}

fn hash_rows(grid: &Grid, border: usize) -> u64 {
    let (last, edge) = (grid.width() - 1, border as u64);
    let mut hash = mix((grid.width() as u64) << 32 | grid.height() as u64);
    for y in border..grid.height() - border {
        for (n, word) in grid.row(y).iter().enumerate() {
            let (left, right) = (u64::from(n == 0), u64::from(n == last / 64) << (last % 64));
            hash = mix(hash ^ (word & !(edge * (left | right))));
        }
    }
    hash
}

/// Sums `across(x) · down(y)` over the open positions inside a `border`. Running either weight
/// backwards mirrors the grid, and swapping them transposes it, so one pass gives all eight sums.
fn oriented_sums(grid: &Grid, border: usize) -> [u64; 8] {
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
    sums
}

fn passages(cells: &Cells) -> Vec<(f64, f64)> {
    let tiling = cells.tiling();
    let (count, centres) =
        (tiling.cell_count() as f64, || tiling.nodes().map(|node| tiling.centre(node)));
    let middle = (
        centres().map(|at| at.x).sum::<f64>() / count,
        centres().map(|at| at.y).sum::<f64>() / count,
    );
    let pairs = cells
        .nodes()
        .flat_map(|node| cells.exits(node).map(move |way| (node, cells.step(node, way))));
    let halfway = |(a, b)| {
        let (a, b) = (tiling.centre(a), tiling.centre(b));
        ((a.x + b.x) / 2.0 - middle.0, (a.y + b.y) / 2.0 - middle.1)
    };
    pairs.filter(|(a, b)| a < b).map(halfway).collect()
}

/// Hashes points after `turn / 2` sixths of a turn, and a mirror if `turn` is odd. Those twelve
/// are all the ways that hexagons, triangles or rings map onto themselves.
fn turned_sum(points: &[(f64, f64)], turn: usize) -> u64 {
    // No point of a tiling lies near a boundary of so odd a mesh, where rounding could matter.
    let snap = |length: f64| u64::from((length * 10.0 * PI).round() as i32 as u32);
    let ((sin, cos), mirror) = (libm::sincos((turn / 2) as f64 * PI / 3.0), [1.0, -1.0][turn % 2]);
    let hash = |(x, y): &(f64, f64)| {
        mix(snap(mirror * (x * cos - y * sin)) << 32 | snap(x * sin + y * cos))
    };
    points.iter().map(hash).fold(0, u64::wrapping_add)
}
