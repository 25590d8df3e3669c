//! Flags that several commands share.

use std::path::Path;
use std::time::Duration;

use daedal::{Point, Puzzle, Result};
use daedal_maze::format::Hints;

use crate::context::Context;

/// What a user can say of a file that the file does not.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Reading a maze")]
pub struct Reading {
    /// The start, as column,row from 0 at the top left
    #[arg(long, value_name = "X,Y")]
    pub from: Option<Point>,
    /// The goal; repeat it for several, of which any will do
    #[arg(long, value_name = "X,Y")]
    pub to: Vec<Point>,
    /// The symbol that is wall
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true)]
    pub wall_char: Option<char>,
    /// The symbol that is floor
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true)]
    pub open_char: Option<char>,
}

impl Reading {
    /// Opens a puzzle, says what was guessed, and moves its ends.
    pub fn open(&self, path: &Path, context: &Context) -> Result<Puzzle> {
        let hints = Hints { wall: self.wall_char, open: self.open_char, py_maze_ends: false };
        let puzzle = Puzzle::open_with(path, hints)?;
        for note in puzzle.notes() {
            context.note(format_args!("daedal: {}: {note}", path.display()));
        }
        puzzle.with_ends(self.from, &self.to).map_err(|error| error.in_file(path))
    }
}

/// Parses the value of `--time-limit`.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.trim().parse().ok();
    number
        .and_then(|number| Duration::try_from_secs_f64(number).ok())
        .ok_or_else(|| "expected a number of seconds, 0 or more".to_owned())
}
