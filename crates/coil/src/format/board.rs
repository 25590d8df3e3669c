//! A board as `x=W&y=H&board=…`, or as rows under a heading `WxH`.

use std::io::{self, BufRead, Write};

use daedal_grid::{Grid, Point};
use sha2::{Digest, Sha256};

use super::header::{self, Header};
use super::{ReadError, for_each_word};

/// Whether a file that begins with `head` is meant as a board.
pub fn is_board(mut head: &[u8]) -> bool {
    match header::read(&mut head, &["board"]) {
        Ok(header) if header.key.is_none() => {
            // A field may have its size as a title too, but it has a start and a goal.
            let rows = head.split(|byte| b"\r\n".contains(byte)).filter(|row| !row.is_empty());
            rows.take(header.y).all(|row| row.trim_ascii().iter().all(|byte| b".Xx".contains(byte)))
        }
        read => !matches!(read, Err(ReadError::NoHeader { .. })),
    }
}

/// Reads the cells that follow `header`, and nothing after them. Blank space between is ignored.
pub(super) fn read_cells(input: &mut dyn BufRead, header: &Header) -> Result<Grid, ReadError> {
    let mut board = Grid::new(header.x, header.y)?;
    let width = header.x;
    let expected = header.x * header.y;
    let mut found = 0;
    for_each_word(input, expected, expected, |mut word| {
        while !word.is_empty() {
            let at = Point::new(found % width, found / width);
            let (cells, rest) = word.split_at(word.len().min(width - at.x).min(64 - at.x % 64));
            board.row_mut(at.y)[at.x / 64] |= pack(cells, at)? << (at.x % 64);
            found += cells.len();
            word = rest;
        }
        Ok(())
    })?;
    if found < expected { Err(ReadError::TooShort { found, expected }) } else { Ok(board) }
}

/// The bits of up to 64 cells, the first of which is at `first`.
fn pack(cells: &[u8], first: Point) -> Result<u64, ReadError> {
    let is_cell = |byte: u8| (byte == b'.') | byte.eq_ignore_ascii_case(&b'X');
    // No early exit, so that the common case compiles to vector code.
    if cells.iter().fold(true, |all, &byte| all & is_cell(byte)) {
        return Ok(cells.iter().rev().fold(0, |bits, &byte| bits << 1 | u64::from(byte == b'.')));
    }
    let index = cells.iter().take_while(|&&byte| is_cell(byte)).count();
    Err(ReadError::BadCell { at: Point::new(first.x + index, first.y), found: cells[index] })
}

/// Writes the board's line, without a newline.
pub fn write_board(board: &Grid, out: &mut dyn Write) -> io::Result<()> {
    for_each_piece(board, |piece| out.write_all(piece))
}

/// The board's line, without a newline.
pub fn board_text(board: &Grid) -> String {
    let mut text = Vec::new();
    write_board(board, &mut text).expect("memory takes every write");
    String::from_utf8(text).expect("a board is ASCII")
}

/// The SHA-256 of the board's line, in lower-case hexadecimal.
pub fn board_sha256(board: &Grid) -> String {
    let mut hash = Sha256::new();
    let Ok(()) = for_each_piece(board, |piece| {
        hash.update(piece);
        Ok::<(), std::convert::Infallible>(())
    });
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

fn for_each_piece<E>(board: &Grid, mut take: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
    take(format!("x={}&y={}&board=", board.width(), board.height()).as_bytes())?;
    let mut line = vec![0; board.pitch()];
    (0..board.height()).try_for_each(|y| {
        board.spell_row(y, *b"X.", &mut line);
        take(&line[..board.width()])
    })
}
