//! Boards and solutions as text, read and written as streams.

mod board;
mod header;
mod path;

use std::io;

use daedal_grid::{Point, SizeError};

pub use board::{board_sha256, board_text, is_board, read_board, write_board};
pub use path::{check_solution, read_solution};

use crate::Fault;

/// Why a board or a solution could not be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("expected a line that begins `x=…&y=…&{key}=`")]
    NoHeader { key: &'static str },
    #[error("line {line}: `{name}` must be a whole number, but is `{found}`")]
    BadNumber { line: usize, name: &'static str, found: String },
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("cell {at} is `{}`; a board has only `.` (open) and `X` (wall)", found.escape_ascii())]
    BadCell { at: Point, found: u8 },
    #[error("the board has {found} cells, but its header promises {expected}; is it cut short?")]
    TooShort { found: usize, expected: usize },
    #[error("the board goes on past the {expected} cells that its header promises")]
    TooLong { expected: usize },
    #[error("letter {number} of the path is `{}`; moves are U, D, L and R", found.escape_ascii())]
    BadMove { number: u64, found: u8 },
    #[error("the file holds far more blank space than its puzzle could need")]
    Blank,
    /// The text is well formed, but does not solve the board.
    #[error(transparent)]
    Wrong(#[from] Fault),
}

/// Gives `take` each stretch of `input` between blank space, until it returns false.
///
/// The blank space is bounded by what a board of `cells` could need, so that a compressed file
/// cannot keep the reader busy with nothing.
fn for_each_word(
    input: &mut dyn io::BufRead,
    cells: usize,
    mut take: impl FnMut(&[u8]) -> Result<bool, ReadError>,
) -> Result<(), ReadError> {
    let (mut blanks, mut letters) = (0, 0);
    loop {
        let chunk = input.fill_buf()?;
        let length = chunk.len();
        if length == 0 {
            return Ok(());
        }
        blanks += length;
        for word in chunk.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()) {
            (blanks, letters) = (blanks - word.len(), letters + word.len());
            if !take(word)? {
                return Ok(());
            }
        }
        if blanks > 4 * cells.min(letters) + (1 << 20) {
            return Err(ReadError::Blank);
        }
        input.consume(length);
    }
}
