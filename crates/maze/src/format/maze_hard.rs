//! A question or an answer of the Maze-Hard data set: 30 rows of 30 squares, on one line.

use super::lines;
use super::source::{Notes, Source};
use super::{ReadError, squares};
use crate::RoutePuzzle;

const SIDE: usize = 30;

pub fn detect(source: &Source) -> bool {
    let [line] = source.body() else { return false };
    line.text.len() == SIDE * SIDE
        && line.text.contains(' ')
        && line.text.chars().all(|symbol| "# SGo".contains(symbol))
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let lines = source.take_body(notes)?;
    let squares: Vec<char> = lines[0].text.replace([' ', 'o'], ".").chars().collect();
    if lines.len() > 1 || squares.len() != SIDE * SIDE {
        return Err(ReadError::expected(
            lines[0].number,
            "one line of 900 squares",
            &lines[0].text,
        ));
    }
    notes.push("took the line as 30 rows of 30; for one row, set `input_format` to squares".into());
    let rows = squares.chunks(SIDE).map(|row| row.iter().collect()).collect();
    squares::read_rows(lines::numbered(rows), source.hints, false, notes)
        .map_err(ReadError::in_rows)
}
