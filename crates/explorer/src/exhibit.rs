//! A puzzle as the explorer is given it, and as its index lists it.

use std::io::{self, Write};

use daedal_coil::Solution;
use daedal_coil::geometry::{Geometry, Square};
use daedal_grid::{Grid, Point};
use daedal_maze::RoutePuzzle;
use daedal_maze::measure::Stats;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// A puzzle, and all that is known of it.
pub struct Exhibit<'a> {
    pub subject: Subject<'a>,
    pub filing: Filing,
    /// How it was made, in the order shown. A null is a setting that was not recorded.
    pub creation: Map<String, Value>,
    /// The command that makes it again.
    pub command: Option<String>,
    /// The `stats.json` that came with it, untouched.
    pub saved_record: Option<String>,
    /// What the reader should know about it.
    pub notes: Vec<String>,
    /// What is wrong with it, such as a solution that failed its replay.
    pub problems: Vec<String>,
    pub downloads: Vec<Download<'a>>,
}

/// A puzzle, with a solution that has been replayed.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// With `analyze`, the page shows what can be deduced about the board.
    Coil {
        board: &'a Grid,
        solution: Option<&'a Solution>,
        analyze: bool,
    },
    Maze {
        maze: &'a RoutePuzzle,
        route: Option<&'a [Point]>,
    },
}

/// A file that the page links to.
pub struct Download<'a> {
    pub label: &'static str,
    pub name: String,
    pub write: Box<Fill<'a>>,
}

type Fill<'a> = dyn Fn(&mut dyn Write) -> io::Result<()> + 'a;

/// What a board is called, and what the filters know it by.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Filing {
    pub title: String,
    pub kind: String,
    pub size: String,
    pub source: String,
    pub collection: String,
    pub method: Option<String>,
    /// The recipe, without its size and seed.
    pub configuration: Option<String>,
    pub family: Option<String>,
    pub seed: Option<String>,
}

/// A board's line in the index.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    #[serde(flatten)]
    pub(crate) filing: Filing,
    pub(crate) cells: usize,
    pub(crate) solved: bool,
    /// One for each of [`HEADLINES`].
    pub(crate) values: Vec<Option<f64>>,
}

/// The measures that boards are sorted and plotted by.
pub(crate) static HEADLINES: [(&str, Headline); 14] = {
    use Headline::{OfMaze, OfSquares};
    [
        ("occupancy", OfSquares(|board| Some(board.occupancy))),
        ("tile_variance", OfSquares(|board| Some(board.tile_variance))),
        ("mean_run", OfSquares(|board| board.mean_run)),
        ("isolated_wall_fraction", OfSquares(|board| board.isolated_wall_fraction)),
        ("degree_two_fraction", OfSquares(|board| board.degree_two_fraction)),
        ("largest_open_square", OfSquares(|board| side_share(board, &board.largest_open_square))),
        ("largest_wall_square", OfSquares(|board| side_share(board, &board.largest_wall_square))),
        ("interface_per_open", OfSquares(|board| board.interface_per_open)),
        ("axis_bias", OfSquares(|board| board.axis_bias)),
        ("symmetry", OfSquares(|board| board.symmetry.left_right)),
        ("edge_contrast", OfSquares(|board| Some(board.edge_contrast))),
        ("dead_ends", OfMaze(|maze| Some(maze.dead_ends))),
        ("junctions", OfMaze(|maze| Some(maze.junctions))),
        ("route_steps", OfMaze(|maze| maze.solution)),
    ]
};

pub(crate) enum Headline {
    OfSquares(fn(&Geometry) -> Option<f64>),
    OfMaze(fn(&Stats) -> Option<usize>),
}

impl Headline {
    pub fn value(&self, geometry: Option<&Geometry>, maze: Option<&Stats>) -> Option<f64> {
        match self {
            Self::OfSquares(measure) => measure(geometry?),
            Self::OfMaze(count) => Some(count(maze?)? as f64),
        }
    }
}

fn side_share(board: &Geometry, square: &Square) -> Option<f64> {
    Some(square.side as f64 / board.width.min(board.height) as f64)
}
