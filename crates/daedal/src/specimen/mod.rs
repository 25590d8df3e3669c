//! A specimen: a folder with a puzzle of any kind, its solution, and a record of both.
//!
//! The record is moved in last, so a folder that holds one is complete.

#![allow(missing_docs)]

mod compare;
mod read;
mod write;

use std::path::{Path, PathBuf};

use daedal_coil::format::board_sha256;
use sha2::{Digest, Sha256};

pub use read::{Specimen, read};
pub use write::write;

use crate::files::{self, Input};
use crate::{Body, Kind, Puzzle, Result, Solution};

pub const RECORD: &str = "stats.json";
pub const SOLUTION: &str = "level.solution.gz";
/// A Coil board's line, under the name that coil-levels gives it.
pub const BOARD: &str = "level.board.gz";
/// A maze or a field, as JSON.
pub const MAZE: &str = "level.json.gz";

/// The value of the record's key `daedal_specimen`.
const VERSION: u64 = 1;

/// The file that holds the puzzle, if `folder` is a specimen's.
pub(crate) fn puzzle_file(folder: &Path) -> Option<PathBuf> {
    [BOARD, MAZE].into_iter().map(|name| folder.join(name)).find(|file| file.is_file())
}

/// Reads and replays a saved solution. A field's route may have diagonal moves.
fn saved_solution(puzzle: &Puzzle, input: Input) -> Result<Solution> {
    puzzle.read_replayed(input, puzzle.kind() == Kind::Field)
}

/// The SHA-256 of the text of `puzzle`, which `file` holds, without blank space around it.
fn fingerprint(puzzle: &Puzzle, file: &Path) -> Result<String> {
    Ok(match &puzzle.body {
        Body::Coil(board) => board_sha256(board),
        Body::Maze(_) => hex::encode(Sha256::digest(files::read(file)?.trim_ascii())),
    })
}
