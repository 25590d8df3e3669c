//! A specimen: a folder with a puzzle of any kind, its solution, and a record of both.
//!
//! The record is moved in last, so a folder that holds one is complete.

mod compare;
mod read;
mod record;
mod write;

pub use daedal::{BOARD_FILE as BOARD, JSON_FILE as MAZE, puzzle_file};

pub use self::read::{Specimen, read};
pub(crate) use self::record::{FILES, configuration_of};
pub use self::record::{RECORD, SOLUTION};
pub use self::write::write;
