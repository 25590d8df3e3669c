//! Why a file is no maze.

use daedal_grid::{Point, SizeError};

use crate::CostError;

/// Why a file could not be read. Lines and columns are numbered from 1, as editors show them.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file holds nothing but blank space.
    #[error("the file is empty")]
    Empty,
    /// The file holds only words.
    #[error("the file fits no format that daedal reads: it has no rows of a maze or a board")]
    NoRows,
    /// The file is text, but of no known format.
    #[error(
        "the file fits no format that daedal reads; if it should, name one with `input_format`"
    )]
    UnknownFormat,
    /// The file is not text, and of no known binary format.
    #[error("the file fits no format that daedal reads: it is neither text nor a known picture")]
    Binary,
    /// The board has no squares, or too many.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A row is longer or shorter than the others.
    #[error("line {line} has {found} columns, but other rows have {expected}")]
    Ragged {
        /// The row's line.
        line: usize,
        /// Its length.
        found: usize,
        /// The length of the other rows.
        expected: usize,
    },
    /// The file ends before its maze does.
    #[error("line {line}: {what}; is the file cut short?")]
    CutShort {
        /// The last line.
        line: usize,
        /// What is missing.
        what: String,
    },
    /// A symbol has no meaning in the format.
    #[error("line {line}, column {column}: unexpected {found:?}; {advice}")]
    Symbol {
        /// The symbol's line.
        line: usize,
        /// Its column.
        column: usize,
        /// The symbol.
        found: char,
        /// What the user can do.
        advice: String,
    },
    /// A line does not hold what the format has there.
    #[error("line {line}: expected {expected}, found \"{found}\"")]
    Expected {
        /// The line.
        line: usize,
        /// What the format has there.
        expected: &'static str,
        /// The beginning of what the file has there.
        found: String,
    },
    /// A cell of a table of numbers holds none.
    #[error("line {line}, column {column}: \"{found}\" is not a number")]
    NotANumber {
        /// The cell's line.
        line: usize,
        /// Its column, counted in cells.
        column: usize,
        /// The beginning of what it holds.
        found: String,
    },
    /// A cost cannot be used.
    #[error(transparent)]
    Cost(#[from] CostError),
    /// Nothing tells which symbol is wall.
    #[error("cannot tell which of {symbols} is wall; name it with `wall_char`")]
    NoWall {
        /// The commonest symbols.
        symbols: String,
    },
    /// The file can be read in more than one way. The text names the setting that settles it.
    #[error("{0}")]
    Ambiguous(String),
    /// The file breaks a rule of its format, or a limit.
    #[error("{0}")]
    Invalid(String),
    /// A fault in rows that are not lines of the file, such as those of an array.
    #[error("counting each row as a line: {0}")]
    InRows(Box<ReadError>),
    /// More than one start is marked.
    #[error("line {line}: a second start at {second}; the first is at {first}")]
    TwoStarts {
        /// The line of the second.
        line: usize,
        /// The first in reading order.
        first: Point,
        /// The second.
        second: Point,
    },
    /// A py_maze picture has too few columns.
    #[error("the picture has {0} columns; an entrance and an exit need at least 3")]
    Narrow(usize),
    /// The file is of a later version of its format.
    #[error(
        "this is {format} format {found}, but only format 1 is known; a newer daedal may read it"
    )]
    Version {
        /// The format's name.
        format: &'static str,
        /// The version that the file states.
        found: String,
    },
    /// The JSON is malformed, or a value in it has the wrong type.
    #[error("{}", daedal_grid::json::explain(.0))]
    Json(#[from] serde_json::Error),
    /// A key is missing, or its value is wrong.
    #[error("`{key}` {what}")]
    Key {
        /// The key.
        key: &'static str,
        /// What is wrong with it.
        what: String,
    },
    /// A mask has no ink.
    #[error("the mask is empty; draw its shape in `#`")]
    EmptyMask,
}

impl ReadError {
    pub(super) fn expected(line: usize, expected: &'static str, found: &str) -> Self {
        Self::Expected { line, expected, found: excerpt(found) }
    }

    /// A row of the wrong length. Only a short last row suggests that the file was cut.
    pub(super) fn ragged(line: usize, found: usize, expected: usize, last_line: usize) -> Self {
        if line == last_line && found < expected {
            let what = format!("the row has {found} columns, but other rows have {expected}");
            return Self::CutShort { line, what };
        }
        Self::Ragged { line, found, expected }
    }

    /// Says that the error's line numbers count rows, if it has any.
    pub(super) fn in_rows(self) -> Self {
        match self {
            Self::Ragged { .. }
            | Self::CutShort { .. }
            | Self::Symbol { .. }
            | Self::NotANumber { .. }
            | Self::Expected { .. }
            | Self::TwoStarts { .. } => Self::InRows(Box::new(self)),
            other => other,
        }
    }
}

/// The beginning of a user's text, without control characters, to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    let visible = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
    text.trim().chars().take(40).map(visible).collect()
}
