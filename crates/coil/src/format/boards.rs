//! Files that hold several boards, perhaps with solutions between them.

use std::io::{BufRead, Read};

use daedal_grid::{Direction, Grid};

use super::board::read_cells;
use super::header::{self, Header};
use super::{ReadError, most_blanks};

/// Reads the first board of the input. Use [`read_boards`] to learn whether more follow.
pub fn read_board(input: &mut dyn BufRead) -> Result<Grid, ReadError> {
    read_boards(input).next().expect("the first item is a board or an error")
}

/// Reads every board of the input, one at a time. Solutions between the boards are skipped.
///
/// There is always a first item, since input without a board is an error. An error is the last item.
///
/// ```
/// let text = "x=2&y=2&board=....\nx=3&y=1&board=.X.\n";
/// let mut boards = daedal_coil::format::read_boards(text.as_bytes());
/// assert_eq!(boards.next().unwrap()?.width(), 2);
/// assert!(boards.has_more());
/// assert_eq!(boards.count(), 1);
/// # Ok::<(), daedal_coil::format::ReadError>(())
/// ```
pub fn read_boards<R: BufRead>(mut input: R) -> Boards<R> {
    let next_header = Some(header::read(&mut input, &["board"]));
    Boards { input, next_header, boards_read: 0 }
}

/// The iterator that [`read_boards`] returns.
pub struct Boards<R> {
    input: R,
    /// The header of the next board, which is read ahead. `None` at the end of the input.
    next_header: Option<Result<Header, ReadError>>,
    boards_read: usize,
}

impl<R: BufRead> Boards<R> {
    /// Whether another board follows, or text that should be one. Its cells are not read yet.
    pub fn has_more(&self) -> bool {
        self.next_header.is_some()
    }

    /// Reads the cells under `header`, and then the header of the next board.
    fn read(&mut self, header: &Header) -> Result<Grid, ReadError> {
        let board = read_cells(&mut self.input, header)?;
        let cells = header.x * header.y;
        // Joining two files can leave a byte order mark between their boards.
        let is_blank =
            |byte: u8| byte.is_ascii_whitespace() || "\u{feff}".as_bytes().contains(&byte);
        self.next_header = match self.skip_while(is_blank, cells)? {
            None => None,
            Some(b'0'..=b'9') => self.header_after(b"", cells),
            Some(b'x' | b'X') => {
                // This is one cell too many, unless it begins `x=`.
                self.input.consume(1);
                if self.input.fill_buf()?.first() != Some(&b'=') {
                    return Err(ReadError::TooLong { expected: cells });
                }
                self.header_after(b"x", cells)
            }
            Some(_) => return Err(ReadError::TooLong { expected: cells }),
        };
        Ok(board)
    }

    /// The header of the next board, past any solutions of the last one, which had `cells` cells.
    ///
    /// `consumed` holds the first bytes of the header, if they were already taken from the input.
    fn header_after(
        &mut self,
        mut consumed: &[u8],
        cells: usize,
    ) -> Option<Result<Header, ReadError>> {
        let is_in_path =
            |byte: u8| byte.is_ascii_whitespace() || Direction::from_letter(byte).is_some();
        loop {
            let mut input = std::mem::take(&mut consumed).chain(&mut self.input);
            match header::read(&mut input, &["board", "path", "qpath"]) {
                Ok(Header { key: Some("path" | "qpath"), .. }) => {}
                board_or_error => return Some(board_or_error),
            }
            if let Err(error) = self.skip_while(is_in_path, cells).transpose()? {
                return Some(Err(error));
            }
        }
    }

    /// Skips bytes, and returns the first that is kept, or `None` at the end of the input.
    fn skip_while(
        &mut self,
        is_skipped: impl Fn(u8) -> bool,
        cells: usize,
    ) -> Result<Option<u8>, ReadError> {
        let mut skipped = 0;
        while skipped <= cells + most_blanks(cells) {
            let buffer = self.input.fill_buf()?;
            let length = buffer.iter().take_while(|&&byte| is_skipped(byte)).count();
            if length == 0 {
                return Ok(buffer.first().copied());
            }
            self.input.consume(length);
            skipped += length;
        }
        Err(ReadError::Blank)
    }
}

impl<R: BufRead> Iterator for Boards<R> {
    type Item = Result<Grid, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = self.next_header.take()?.and_then(|header| self.read(&header));
        self.boards_read += 1;
        Some(board.map_err(|cause| match self.boards_read {
            1 => cause,
            number => ReadError::LaterBoard { number, cause: Box::new(cause) },
        }))
    }
}
