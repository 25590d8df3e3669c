//! What can be measured from walls and open cells alone: exact, and with no search.

mod bands;
mod cells;
mod lines;
mod squares;
mod transpose;

use daedal_grid::Grid;
use serde::Serialize;

use cells::Census;
use lines::Lines;
pub use lines::RunLengths;
pub use squares::Square;
pub(crate) use squares::Squares;

use crate::ratio;

/// The side of the tiles whose densities are compared.
pub const TILE_SIDE: usize = 32;

/// A board's geometry. A ratio whose denominator is zero is `None`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Geometry {
    /// The columns.
    pub width: usize,
    /// The rows.
    pub height: usize,
    /// The width times the height.
    pub cells: u64,
    /// The open cells.
    pub open: u64,
    /// The share of cells that are open.
    pub occupancy: f64,
    /// The population variance of the tiles' occupancies. A partial tile weighs as a full one.
    pub tile_variance: f64,
    /// The lowest occupancy of a tile.
    pub tile_min: f64,
    /// The highest occupancy of a tile.
    pub tile_max: f64,
    /// The runs of open cells along rows.
    pub horizontal_runs: RunLengths,
    /// The runs of open cells along columns.
    pub vertical_runs: RunLengths,
    /// The average of the two directions' means.
    pub mean_run: Option<f64>,
    /// The longest run in either direction.
    pub max_run: usize,
    /// From −1, when open neighbours are all stacked, to 1, when all are side by side.
    pub axis_bias: Option<f64>,
    /// The largest square of open cells.
    pub largest_open_square: Square,
    /// The largest square of walls.
    pub largest_wall_square: Square,
    /// Entry k − 1 counts the positions of an open k×k square.
    pub open_square_counts: Vec<u64>,
    /// The same for squares of walls.
    pub wall_square_counts: Vec<u64>,
    /// The counts as shares of the positions that the board has for such a square.
    pub open_square_spectrum: Vec<f64>,
    /// The same for squares of walls.
    pub wall_square_spectrum: Vec<f64>,
    /// Walls that share no side with another wall on the board.
    pub isolated_walls: u64,
    /// The isolated walls as a share of all walls.
    pub isolated_wall_fraction: Option<f64>,
    /// The open cells with 0, 1, 2, 3 and 4 open neighbours.
    pub degree_counts: [u64; 5],
    /// The share of open cells that have exactly two open neighbours.
    pub degree_two_fraction: Option<f64>,
    /// The sides that face a wall or the border, per open cell.
    pub interface_per_open: Option<f64>,
    /// The occupancy of each ring of cells, from the border inwards.
    pub edge_profile: Vec<f64>,
    /// The outermost ring's occupancy less the board's.
    pub edge_contrast: f64,
    /// Agreement beyond chance: 1 is exact symmetry, 0 what the occupancy alone would give.
    pub symmetry: Symmetry<Option<f64>>,
    /// The share of cells that equal their image.
    pub symmetry_raw: Symmetry<f64>,
}

/// A value for each way of laying a rectangle on itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Symmetry<T> {
    /// Under the reflection that swaps left and right.
    pub left_right: T,
    /// Under the reflection that swaps top and bottom.
    pub top_bottom: T,
    /// Under a rotation by 180°.
    pub half_turn: T,
}

impl<T> From<[T; 3]> for Symmetry<T> {
    fn from([left_right, top_bottom, half_turn]: [T; 3]) -> Self {
        Self { left_right, top_bottom, half_turn }
    }
}

impl Geometry {
    /// Measures a board, in time linear in its cells and a few bits of memory for each.
    ///
    /// ```
    /// use daedal_coil::geometry::Geometry;
    ///
    /// let geometry = Geometry::of(&daedal_grid::Grid::from_rows(&["X..", "...", "..X"]));
    /// assert_eq!(geometry.open_square_counts, [7, 2]);
    /// assert_eq!(geometry.symmetry.half_turn, Some(1.0));
    /// ```
    pub fn of(board: &Grid) -> Self {
        let width = board.width();
        let height = board.height();
        let walls = walls_of(board);
        let census = Census::of(board, &walls);
        let wall_squares = Squares::of(walls);
        let open_squares = Squares::of(board.clone());
        // The rows keep the corners of each ring.
        let rows = Lines::of(board, 0);
        let columns = Lines::of(&transpose::transposed(board), 1);

        let cells = width as u64 * height as u64;
        let open = census.degrees.iter().sum::<u64>();
        let occupancy = open as f64 / cells as f64;
        let across = open - rows.runs.count;
        let down = open - columns.runs.count;
        let edges = across + down;
        let edge_profile = lines::edge_profile(board, &rows, &columns);
        let tiles = &census.tile_densities;
        let tile_mean = tiles.iter().sum::<f64>() / tiles.len() as f64;
        let tile_spread: f64 = tiles.iter().map(|tile| (tile - tile_mean).powi(2)).sum();
        // From whole numbers, which keeps it accurate on a board that is nearly all one kind.
        let by_chance = 2.0 * open as f64 * (cells - open) as f64 / cells as f64;
        let beyond_chance = |unlike| (by_chance > 0.0).then(|| 1.0 - unlike as f64 / by_chance);
        Self {
            width,
            height,
            cells,
            open,
            occupancy,
            tile_variance: tile_spread / tiles.len() as f64,
            tile_min: tiles.iter().copied().fold(1.0, f64::min),
            tile_max: tiles.iter().copied().fold(0.0, f64::max),
            mean_run: rows.runs.mean.zip(columns.runs.mean).map(|(a, b)| (a + b) / 2.0),
            max_run: rows.runs.max.max(columns.runs.max),
            horizontal_runs: rows.runs,
            vertical_runs: columns.runs,
            axis_bias: (edges > 0).then(|| (across as f64 - down as f64) / edges as f64),
            largest_open_square: open_squares.largest,
            largest_wall_square: wall_squares.largest,
            open_square_spectrum: open_squares.spectrum(board),
            wall_square_spectrum: wall_squares.spectrum(board),
            open_square_counts: open_squares.counts,
            wall_square_counts: wall_squares.counts,
            isolated_walls: census.isolated_walls,
            isolated_wall_fraction: ratio(census.isolated_walls, cells - open),
            degree_counts: census.degrees,
            degree_two_fraction: ratio(census.degrees[2], open),
            interface_per_open: ratio(4 * open - 2 * edges, open),
            edge_contrast: edge_profile[0] - occupancy,
            edge_profile,
            symmetry: census.mismatches.map(beyond_chance).into(),
            symmetry_raw: census.mismatches.map(|n| (cells - n) as f64 / cells as f64).into(),
        }
    }
}

/// The board with walls and open cells swapped.
fn walls_of(board: &Grid) -> Grid {
    let mut walls = board.clone();
    for row in walls.rows_mut().chunks_exact_mut(board.stride()) {
        row.iter_mut().for_each(|word| *word = !*word);
        row[board.stride() - 1] &= (1 << (board.width() % 64)) - 1;
    }
    walls
}
