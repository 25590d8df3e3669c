//! The files that mazes come in, told apart by their content.
//!
//! Each format is one module and one row of [`FORMATS`].

mod alphamaze;
mod amazeing;
pub mod document;
mod drawn;
mod error;
mod formats;
mod hints;
mod items;
mod knossos;
mod labels;
mod legend;
mod lines;
mod lists;
mod mask;
mod maze_dataset;
mod maze_hard;
mod micromouse;
mod mms;
mod movingai;
mod npy;
mod numbers;
mod one_line;
mod openings;
mod pointmaze;
mod posts;
pub mod py_maze;
mod pyamaze;
mod reading;
mod reasoning_gym;
#[cfg(feature = "map-files")]
mod ros;
mod school21;
mod sized;
mod source;
mod squares;
mod table;
#[cfg(feature = "map-files")]
mod tiled;
mod walls;

use std::borrow::Cow;
use std::io::{self, Write};

use daedal_grid::{Grid, Seed};

pub use error::ReadError;
pub use formats::{FORMATS, InputFormat};
pub use hints::{Hints, Symbols};
pub use mask::read_mask;
pub use movingai::{Query, read_scenario};
pub use npy::{is_npy, write_npy, write_npy_header};
pub use one_line::OneLine;
pub use openings::{Marks, gaps, perimeter, unmarked_maze};
pub use posts::assemble;
pub use table::write_csv;

use self::items::settle_items;
use self::source::Source;
use crate::{Layout, RoutePuzzle};

/// A picture that a map names.
#[derive(Clone, Debug)]
pub struct Pixels {
    /// The pixels in a row.
    pub width: usize,
    /// The rows.
    pub height: usize,
    /// Red, green, blue and opacity for each pixel, in reading order.
    pub rgba: Vec<u8>,
}

/// Opens the picture that a file names, as the YAML of a ROS map does.
pub type OpenPicture<'a> = &'a dyn Fn(&str) -> Result<Pixels, ReadError>;

/// A maze, and what else its file told.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The walls, the ends and any costs.
    pub maze: RoutePuzzle,
    /// The label of a py_maze save.
    pub seed: Option<Seed>,
    /// What the reader had to assume, as sentences for the user.
    pub guesses: Vec<String>,
}

impl From<RoutePuzzle> for Loaded {
    fn from(maze: RoutePuzzle) -> Self {
        Self { maze, seed: None, guesses: Vec::new() }
    }
}

/// Reads a maze, a field or a map in any of the [`FORMATS`]. Text must be UTF-8.
pub fn read(bytes: &[u8], hints: Hints) -> Result<Loaded, ReadError> {
    read_linked(bytes, &hints, None)
}

/// Like [`read`], for a file that may name a picture beside it.
pub fn read_linked(
    bytes: &[u8],
    hints: &Hints,
    open_picture: Option<OpenPicture>,
) -> Result<Loaded, ReadError> {
    // A binary format is told and read from the bytes alone.
    let text = lines::decode(bytes).ok();
    let lines = text.as_deref().map(lines::split).transpose()?.unwrap_or_default();
    let source = Source::new(bytes, lines, hints, open_picture);
    let detected = || FORMATS.iter().find(|format| (format.detect)(&source));
    let format = hints.format.or_else(detected).ok_or(ReadError::Binary)?;
    let mut guesses = Vec::new();
    let maze = (format.read)(&source, &mut guesses)?;
    if hints.has_costs() && maze.costs.is_none() {
        let name = format.name;
        return Err(ReadError::Invalid(match name {
            "movingai" => "a map has letters, not numbers; give their costs with `cost`".into(),
            _ => format!("these costs cannot be read from a file of the format {name}"),
        }));
    }
    Ok(Loaded { seed: py_maze::seed_comment(&source.lines), guesses, ..maze.into() })
}

/// Whether [`write_text`] has a form for this maze: walls that fill squares, or a full rectangle.
pub fn has_text_form(maze: &RoutePuzzle) -> bool {
    match &maze.layout {
        Layout::Grid(_) => true,
        Layout::Cells(cells) => posts::can_hold(cells),
    }
}

/// Writes text that [`read`] reads back: a py_maze save where one can hold the maze.
pub fn write_text(maze: &RoutePuzzle, seed: Option<&Seed>, out: &mut dyn Write) -> io::Result<()> {
    match &maze.layout {
        Layout::Grid(grid) if py_maze::can_hold(maze) => py_maze::write_text(maze, grid, seed, out),
        Layout::Grid(grid) => squares::write(maze, grid, out),
        Layout::Cells(cells) if posts::can_hold(cells) => posts::write(maze, cells, out),
        Layout::Cells(_) => Err(io::Error::other("this shape has no text form")),
    }
}

/// The maze with its walls as squares, for [`write_csv`] and [`write_npy`].
///
/// Square cells give a grid of (2W+1)×(2H+1). Other shapes have none.
pub fn squares_of(maze: &RoutePuzzle) -> Option<Cow<'_, Grid>> {
    match &maze.layout {
        Layout::Grid(grid) => Some(Cow::Borrowed(grid)),
        Layout::Cells(cells) => cells.picture().map(Cow::Owned),
    }
}
