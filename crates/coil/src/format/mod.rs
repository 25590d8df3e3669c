//! Boards and solutions as text, read and written as streams.

mod board;
mod boards;
mod header;
mod path;

use std::io;

use daedal_grid::{Point, SizeError};

pub use board::{board_sha256, board_text, is_board, write_board};
pub use boards::{Boards, read_board, read_boards};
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
    /// A board after the first could not be read.
    #[error("board {number}: {cause}")]
    LaterBoard {
        /// Which board of the file, counted from 1.
        number: usize,
        /// What is wrong with it. Lines are counted from the board's own first line.
        cause: Box<ReadError>,
    },
    /// The text is well formed, but does not solve the board.
    #[error(transparent)]
    Wrong(#[from] Fault),
}

/// The most blank space that `letters` cells or moves could need.
///
/// Readers refuse more, so that a compressed file cannot keep them busy with nothing.
fn most_blanks(letters: usize) -> usize {
    4 * letters + (1 << 20)
}

/// Gives `take` each run of letters between blank space, for a board of `cells` cells.
///
/// It stops after `most_letters` letters and leaves the rest of the input unread. A run that
/// crosses the end of the input's buffer comes in several pieces.
fn for_each_word(
    input: &mut dyn io::BufRead,
    cells: usize,
    most_letters: usize,
    mut take: impl FnMut(&[u8]) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut bytes = 0;
    let mut letters = 0;
    while letters < most_letters {
        let buffer = input.fill_buf()?;
        let length = buffer.len().min(most_letters - letters);
        if length == 0 {
            break;
        }
        for word in buffer[..length].split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
        {
            letters += word.len();
            take(word)?;
        }
        bytes += length;
        if bytes - letters > most_blanks(cells.min(letters)) {
            return Err(ReadError::Blank);
        }
        input.consume(length);
    }
    Ok(())
}
