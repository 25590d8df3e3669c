//! The index of a site, which the page loads first: a line for each board.

use std::collections::HashMap;

use daedal_coil::generate::{CoilRecipe, METHODS, PICKERS, SEGMENT_PICKERS, Style};
use daedal_coil::geometry::{Geometry, Square};
use daedal_maze::measure::Stats;
use serde::{Deserialize, Serialize};

/// All that the page knows before a board is chosen.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Index {
    /// The keys of the measures that boards are sorted and plotted by.
    measures: Vec<&'static str>,
    generators: Generators,
    /// What could not be read, as sentences.
    skipped: Vec<String>,
    pub entries: Vec<Entry>,
}

impl Index {
    pub fn new(mut entries: Vec<Entry>, skipped: Vec<String>) -> Self {
        tell_titles_apart(&mut entries);
        let measures = HEADLINES.iter().map(|(key, _)| *key).collect();
        Self { measures, generators: Generators::new(), skipped, entries }
    }
}

/// Adds its collection to each title that another collection has too.
fn tell_titles_apart(entries: &mut [Entry]) {
    let mut collections: HashMap<String, Vec<String>> = HashMap::new();
    for Entry { filing, .. } in entries.iter() {
        let known = collections.entry(filing.title.clone()).or_default();
        if known.len() < 2 && !known.contains(&filing.collection) {
            known.push(filing.collection.clone());
        }
    }
    for Entry { filing, .. } in entries {
        if collections[&filing.title].len() > 1 {
            filing.title = format!("{} ({})", filing.title, filing.collection);
        }
    }
}

/// The names that `daedal coil` takes, each with its summary, for the command builder and the guide.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Generators {
    style: Vec<(&'static str, &'static str)>,
    method: Vec<(&'static str, &'static str)>,
    picker: Vec<(&'static str, &'static str)>,
    segpicker: Vec<(&'static str, &'static str)>,
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    defaults: CoilRecipe,
}

impl Generators {
    fn new() -> Self {
        Self {
            style: Style::choices(),
            method: METHODS.iter().map(|row| (row.name, row.summary)).collect(),
            picker: PICKERS.iter().map(|row| (row.name, row.summary)).collect(),
            segpicker: SEGMENT_PICKERS.iter().map(|row| (row.name, row.summary)).collect(),
            defaults: CoilRecipe::default(),
        }
    }
}

/// A board's line in the index. The fields with defaults are absent from the first sites.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    /// What links call the board, and the name of its folder.
    pub id: String,
    /// Other ids by which links may call it.
    #[serde(default)]
    pub former_ids: Vec<String>,
    /// Changes whenever the board's files do. Their addresses carry it, to get past caches.
    #[serde(default)]
    pub version: String,
    #[serde(flatten)]
    pub filing: Filing,
    pub cells: usize,
    /// Whether the site holds a solution.
    pub solved: bool,
    /// Whether it is proved that there is no solution.
    #[serde(default)]
    pub unsolvable: bool,
    /// One for each of the index's `measures`.
    pub values: Vec<Option<f64>>,
}

/// What a board is called, and what the filters know it by.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

impl Filing {
    /// The title, without any collection that the index has added to it.
    pub fn own_title(&self) -> &str {
        self.title.strip_suffix(&format!(" ({})", self.collection)).unwrap_or(&self.title)
    }
}

/// The measures that boards are sorted and plotted by.
pub static HEADLINES: [(&str, Headline); 14] = {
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

/// How a headline measure is read from the measures of a board or of a maze.
pub enum Headline {
    OfSquares(fn(&Geometry) -> Option<f64>),
    OfMaze(fn(&Stats) -> Option<usize>),
}

impl Headline {
    /// `None` if the measure does not apply to the puzzle, or has no value for it.
    pub fn value(&self, geometry: Option<&Geometry>, maze: Option<&Stats>) -> Option<f64> {
        match self {
            Self::OfSquares(measure) => measure(geometry?),
            Self::OfMaze(count) => Some(count(maze?)? as f64),
        }
    }
}

/// The side of a square, as a share of the shorter side of its board.
fn side_share(board: &Geometry, square: &Square) -> Option<f64> {
    Some(square.side as f64 / board.width.min(board.height) as f64)
}
