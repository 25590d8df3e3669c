//! The files that mazes come in, told apart by their content.

pub mod document;
mod error;
mod items;
mod legend;
mod lines;
mod mask;
mod micromouse;
mod movingai;
mod npy;
mod one_line;
mod openings;
mod picture;
mod posts;
pub mod py_maze;
mod squares;
mod table;

use std::borrow::Cow;
use std::io::{self, Write};

use daedal_grid::{Grid, Seed};

pub use error::ReadError;

pub use mask::read_mask;
pub use movingai::{Query, read_scenario};
pub use npy::write_npy;
pub use one_line::OneLine;
pub use openings::{Marks, gaps, perimeter, unmarked_maze};
pub use picture::{Placement, decode_picture, is_picture};
pub use posts::assemble;
pub use table::write_csv;

use self::items::settle_items;
use crate::{Layout, RoutePuzzle};

/// What a user can tell a reader that the file may not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub wall: Option<char>,
    pub open: Option<char>,
    /// Give an unmarked picture of any symbols py_maze's ends, as `maze --load` does.
    pub py_maze_ends: bool,
}

/// A maze, and what else its file told.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub maze: RoutePuzzle,
    /// The label of a py_maze save.
    pub seed: Option<Seed>,
    /// What the reader had to assume, as sentences for the user.
    pub guesses: Vec<String>,
    /// Where the maze lies in its picture, if it came from one.
    pub placement: Option<Placement>,
}

impl From<RoutePuzzle> for Loaded {
    fn from(maze: RoutePuzzle) -> Self {
        Self { maze, seed: None, guesses: Vec::new(), placement: None }
    }
}

/// Reads a maze, a field or a map from a picture, a `.maz` file or UTF-8 text other than JSON.
pub fn read(bytes: &[u8], hints: Hints) -> Result<Loaded, ReadError> {
    if is_picture(bytes) {
        return picture::read(bytes);
    }
    if micromouse::is_maz(bytes) {
        return micromouse::read_maz(bytes);
    }
    let text = lines::decode(bytes)?;
    let lines = lines::split(&text)?;
    if py_maze::has_header(&lines) {
        return py_maze::read_text(lines);
    }
    if movingai::is_map(&lines) {
        return movingai::read_map(&lines);
    }
    let seed = py_maze::seed_comment(&lines);
    let printed = lines.iter().any(|line| line.text.trim() == "start");
    let lines = lines::without_captions(lines, hints.wall)?;
    if hints.wall.is_none() && posts::is_drawing(&lines) {
        posts::read(&lines)
    } else if micromouse::is_num(&lines) {
        micromouse::read_num(&lines)
    } else {
        Ok(Loaded { seed, ..squares::read(lines, hints, printed)? })
    }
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
