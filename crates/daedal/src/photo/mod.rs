//! Puzzles that were read from pictures, and what can be done with the picture afterwards.

mod overlay;
pub(crate) mod stamp;
mod stamped;
mod walls;

use std::sync::Arc;

pub(crate) use self::stamped::Stamp;
use crate::error::Result;
use crate::puzzle::Puzzle;

/// Reads the puzzle in a picture file.
pub(crate) fn read(file: Vec<u8>) -> Result<Puzzle> {
    let file: Arc<[u8]> = file.into();
    match stamp::find(&file) {
        Some(stamp) => stamped::read(&stamp, file),
        None => Ok(Puzzle::from_reading(daedal_vision::read(&file)?, file)),
    }
}
