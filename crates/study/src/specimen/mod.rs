//! A specimen: a folder with a puzzle of any kind, its solution, and a record of both.
//!
//! The record is moved in last, so a folder that holds one is complete.

#![allow(missing_docs)]

mod compare;
mod read;
mod write;

use std::path::Path;

use daedal_coil::format::board_sha256;
use sha2::{Digest, Sha256};

pub use daedal::{BOARD_FILE as BOARD, JSON_FILE as MAZE, puzzle_file};
pub use read::{Specimen, read};
pub use write::write;

use daedal::files::{self, Input};
use daedal::{Body, Kind, Puzzle, Result, Solution};

pub const RECORD: &str = "stats.json";
pub const SOLUTION: &str = "level.solution.gz";

/// The value of the record's key `daedal_specimen`.
const VERSION: u64 = 1;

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
