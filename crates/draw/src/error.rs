//! Why a picture could not be made.

use std::io;

use daedal_grid::Limit;
use daedal_maze::search::SearchMethod;

use crate::Style;

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    /// The cell size is out of range.
    #[error("a cell size of {cell} is not between 1 and {} pixels", Style::MAX_CELL_SIZE)]
    CellSize {
        /// The size asked for, in pixels.
        cell: u32,
    },
    /// Walls would vanish, or leave no corridor.
    #[error("a wall width of {wall} must be at least 1 and less than the cell size{}", if *wall == 0 { String::new() } else { format!(", {cell}") })]
    WallWidth {
        /// The width asked for, in pixels.
        wall: u32,
        /// The size of a cell.
        cell: u32,
    },
    /// The style names a file for an end picture, and nothing has read that file.
    #[error("the picture {0} has not been read; load the style's end pictures first")]
    UnreadPicture(String),
    /// The picture would be larger than its format allows.
    #[error("a {format} of {width}×{height} pixels is too large; choose a smaller cell size")]
    TooManyPixels {
        /// The format's name.
        format: &'static str,
        /// The picture's width in pixels.
        width: u64,
        /// Its height.
        height: u64,
    },
    /// A vector file would be too large for anything to open.
    #[error("the board is too large to draw as {format}; a PNG can hold it")]
    TooManyCells {
        /// The format's name.
        format: &'static str,
    },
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
    /// The picture could not be written.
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
