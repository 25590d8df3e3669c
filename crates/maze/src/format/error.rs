//! Why a file is no maze.

use daedal_grid::{Point, SizeError};

/// Lines and columns are numbered from 1, as editors show them.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("the file is empty")]
    Empty,
    #[error("the file has no rows of a maze or a board")]
    NoRows,
    #[error("the file is neither text nor a PNG, GIF, BMP or JPEG picture")]
    Binary,
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(
        "line {line} has {found} columns, but other rows have {expected}; is the file cut short?"
    )]
    Ragged { line: usize, found: usize, expected: usize },
    #[error("line {line}: {what}; is the file cut short?")]
    CutShort { line: usize, what: String },
    #[error("line {line}, column {column}: unexpected {found:?}; {advice}")]
    Symbol { line: usize, column: usize, found: char, advice: String },
    #[error("line {line}: expected {expected}, found `{found}`")]
    Expected { line: usize, expected: &'static str, found: String },
    #[error("cannot tell which of {symbols} is wall; name it with --wall-char")]
    NoWall { symbols: String },
    #[error("line {line}: a second start at {second}; the first is at {first}")]
    TwoStarts { line: usize, first: Point, second: Point },
    #[error("the picture has {0} columns; an entrance and an exit need at least 3")]
    Narrow(usize),
    #[error(
        "this is {format} format {found}, but only format 1 is known; a newer daedal may read it"
    )]
    Version { format: &'static str, found: String },
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("`{key}` {what}")]
    Key { key: &'static str, what: String },
    #[error("the picture cannot be read: {0}")]
    Picture(#[from] image::ImageError),
    #[error("the picture is {width}×{height} pixels, past the limit of {limit} in all")]
    HugePicture { width: u32, height: u32, limit: u64 },
    #[error("the picture is of one shade; walls must be dark and floor light")]
    BlankPicture,
    #[error("the mask is empty; draw its shape in `#`, or dark on light")]
    EmptyMask,
}

impl ReadError {
    /// Quotes the start of what was found, since a line may be of any length.
    pub(super) fn expected(line: usize, expected: &'static str, found: &str) -> Self {
        let found = found.trim().chars().take(40).flat_map(char::escape_debug).collect();
        Self::Expected { line, expected, found }
    }
}
