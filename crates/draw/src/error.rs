//! Why a picture could not be made.

use std::io;

use daedal_grid::Limit;
use daedal_maze::search::SearchMethod;

use crate::Style;

#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    #[error("a cell size of {cell} is not between 1 and {} pixels", Style::MAX_CELL_SIZE)]
    CellSize { cell: u32 },
    #[error("a wall width of {wall} must be at least 1 and less than the cell size, {cell}")]
    WallWidth { wall: u32, cell: u32 },
    #[error("a {format} of {width}×{height} pixels is too large; choose a smaller cell size")]
    TooManyPixels { format: &'static str, width: u64, height: u64 },
    #[error("the board is too large to draw as {format}; a PNG can hold it")]
    TooManyCells { format: &'static str },
    /// The method has no queue, and no g, h and f.
    #[error("{0} keeps no queue, so there is no g, h or f to show")]
    NoQueue(SearchMethod),
    /// The board is too large to write numbers on.
    #[error("g, h and f fit only on a board of at most {most} squares a side")]
    TooLargeToExplain {
        /// The longest side that would do.
        most: usize,
    },
    /// A limit was reached first.
    #[error(transparent)]
    Stopped(#[from] Limit),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<png::EncodingError> for DrawError {
    fn from(error: png::EncodingError) -> Self {
        match error {
            png::EncodingError::IoError(error) => error.into(),
            other => io::Error::other(other).into(),
        }
    }
}

impl From<gif::EncodingError> for DrawError {
    fn from(error: gif::EncodingError) -> Self {
        match error {
            gif::EncodingError::Io(error) => error.into(),
            other => io::Error::other(other).into(),
        }
    }
}
