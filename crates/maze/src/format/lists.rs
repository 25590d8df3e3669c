//! A list of rows in JSON or Python, each row a string or a list of squares.
//!
//! Lists that only resemble JSON, such as NumPy's printed arrays, are read as tables if they have
//! a line for each row.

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
    let rows: Vec<String> = match serde_json::from_str::<Vec<&RawValue>>(&text) {
        Ok(rows) => rows.into_iter().map(row_text).collect::<Option<_>>()?,
        Err(_) if lines.len() == 1 && text.starts_with("[[") => {
            let rows = text.split(']').map(|row| row.trim_matches(['[', ',', ' ']));
            rows.filter(|row| !row.is_empty()).map(String::from).collect()
        }
        Err(_) => return None,
    };
    if rows.is_empty() {
        return None;
    }
    source.report_skipped(lines, notes);
    Some(lines::numbered(rows))
}

/// Whether the file opens a list of rows and does not close it.
fn is_cut_short(source: &Source) -> bool {
    let opens_list = |line: &Line| line.text.trim_start().starts_with('[');
    let count =
        |bracket| source.lines.iter().map(|line| line.text.matches(bracket).count()).sum::<usize>();
    source.lines.first().is_some_and(opens_list)
        && source.hints.wall != Some('[')
        && count('[') > count(']')
}

pub fn detect(source: &Source) -> bool {
    is_cut_short(source) || rows(source, &mut Notes::new()).is_some()
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    if is_cut_short(source) {
        let line = source.lines[source.lines.len() - 1].number;
        return Err(ReadError::CutShort { line, what: "the list is not closed".into() });
    }
    let no_list = || ReadError::Invalid("the file is no list of strings or of lists".into());
    let rows = rows(source, notes).ok_or_else(no_list)?;
    let maze = if table::is_table(&rows, source.hints) {
        table::read_rows(rows, source.hints, notes)
    } else {
        squares::read_rows(rows, source.hints, false, notes)
    };
    maze.map_err(ReadError::in_rows)
}
