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
    /// The input could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// No header was found near the beginning of the input.
    #[error("expected a line that begins `x=…&y=…&{key}=`")]
    NoHeader {
        /// The key that was expected: `board` or `path`.
        key: &'static str,
    },
    /// A size or a coordinate in the header is not a whole number.
    #[error("line {line}: `{name}` must be a whole number, but is `{found}`")]
    BadNumber {
        /// The line, counted from 1.
        line: usize,
        /// The number's key: `x` or `y`.
        name: &'static str,
        /// The text in its place.
        found: String,
    },
    /// The board would be empty or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A character is neither an open cell nor a wall.
    #[error("cell {at} is `{}`; a board has only `.` (open) and `X` (wall)", found.escape_ascii())]
    BadCell {
        /// The cell.
        at: Point,
        /// Its byte.
        found: u8,
    },
    /// The input ends before the board does.
    #[error("the board has {found} cells, but its header promises {expected}; is it cut short?")]
    TooShort {
        /// The cells read.
        found: usize,
        /// The cells that the header promises.
        expected: usize,
    },
    /// The board is followed by something that is neither a board nor a solution.
    #[error("the board goes on past the {expected} cells that its header promises")]
    TooLong {
        /// The cells that the header promises.
        expected: usize,
    },
    /// A letter of a path is not a direction.
    #[error("letter {number} of the path is `{}`; moves are U, D, L and R", found.escape_ascii())]
    BadMove {
        /// Which letter, counted from 1.
        number: u64,
        /// Its byte.
        found: u8,
    },
    /// The input is nearly all blank space.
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
