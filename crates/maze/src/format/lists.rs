//! A list of rows in JSON or Python, each row a string or a list of squares.
//!
//! Lists that only resemble JSON, such as NumPy's printed arrays, are read as tables.

use serde_json::value::RawValue;

use super::lines::{self, Line};
use super::source::{Notes, Source};
use super::{ReadError, squares, table};
use crate::RoutePuzzle;

/// The lines from the one that opens the list to the one that closes it.
fn list_lines<'a>(source: &'a Source) -> Option<&'a [Line<'a>]> {
    let first = source.head().iter().position(|line| line.text.contains('['))?;
    let last = source.lines.iter().rposition(|line| line.text.contains(']'))?;
    source.lines.get(first..=last)
}

/// The list as JSON, without an assignment or a call around it.
fn json_text(lines: &[Line]) -> Option<String> {
    let text = lines.iter().map(|line| line.text.trim()).collect::<String>();
    let list = text.get(text.find('[')?..=text.rfind(']')?)?;
    if serde_json::from_str::<&RawValue>(list).is_ok() {
        return Some(list.to_owned());
    }
    let python = [("'", "\""), ("True", "true"), ("False", "false"), (",]", "]")];
    Some(python.iter().fold(list.to_owned(), |list, (from, to)| list.replace(from, to)))
}

/// A row as a line of text: a string as it is, and a list with commas between its squares.
fn row_text(row: &RawValue) -> Option<String> {
    if let Ok(text) = serde_json::from_str(row.get()) {
        return Some(text);
    }
    let squares: Vec<&RawValue> = serde_json::from_str(row.get()).ok()?;
    let mut text = String::new();
    for square in squares.iter().map(|square| square.get()) {
        match square.chars().next()? {
            '"' => text += &serde_json::from_str::<String>(square).ok()?,
            '[' | '{' => return None,
            _ => text += square,
        }
        text.push(',');
    }
    // The comma after a single square shows that the row is a table's.
    if squares.len() > 1 {
        text.pop();
    }
    Some(text)
}

/// The rows of the file's list, numbered from 1, if it is one.
pub fn rows(source: &Source, notes: &mut Notes) -> Option<Vec<Line<'static>>> {
    let lines = list_lines(source)?;
    let text = json_text(lines)?;
    let rows: Vec<&RawValue> = serde_json::from_str(&text).ok()?;
    let rows: Vec<String> = rows.into_iter().map(row_text).collect::<Option<_>>()?;
    if rows.is_empty() {
        return None;
    }
    source.report_skipped(lines, notes);
    Some(lines::numbered(rows))
}

pub fn detect(source: &Source) -> bool {
    rows(source, &mut Notes::new()).is_some()
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let no_list = || ReadError::Invalid("the file is no list of strings or of lists".into());
    let rows = rows(source, notes).ok_or_else(no_list)?;
    let maze = if table::is_table(&rows, source.hints) {
        table::read_rows(rows, source.hints, notes)
    } else {
        squares::read_rows(rows, source.hints, false, notes)
    };
    maze.map_err(ReadError::in_rows)
}
