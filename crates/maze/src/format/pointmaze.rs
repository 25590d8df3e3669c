//! PointMaze: D4RL's string of rows joined by backslashes, and Gymnasium-Robotics' lists.

use super::lines::{self, Line};
use super::source::{Notes, Source};
use super::table::Table;
use super::{Hints, ReadError, lists, squares};
use crate::RoutePuzzle;

/// What surrounds the rows when the string is copied from source code.
const QUOTING: [char; 3] = ['"', '\'', '+'];

fn is_string(lines: &[Line]) -> bool {
    let is_allowed = |symbol| "#O0G \t\\".contains(symbol) || QUOTING.contains(&symbol);
    lines.first().is_some_and(|line| line.text.contains("#\\"))
        && lines.iter().all(|line| line.text.chars().all(is_allowed))
}

/// Whether the lines are lists that mark a place to reset to, or a place for either end.
fn is_marked_list(lines: &[Line]) -> bool {
    let has_mark = |line: &Line| {
        let mut words = line.text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_');
        words.any(|word| ["r", "R", "c", "C"].contains(&word))
    };
    lines.first().is_some_and(|line| line.text.contains('[')) && lines.iter().any(has_mark)
}

pub fn detect(source: &Source) -> bool {
    is_string(source.body()) || is_marked_list(source.body())
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let (rows, wall) = if is_string(source.body()) {
        (rows_of_string(&source.take_body(notes)?), '#')
    } else {
        (rows_of_lists(source, notes)?, '1')
    };
    let hints = Hints { wall: source.hints.wall.or(Some(wall)), ..source.hints.clone() };
    squares::read_rows(lines::numbered(rows), &hints, false, notes).map_err(ReadError::in_rows)
}

fn rows_of_string(lines: &[Line]) -> Vec<String> {
    let parts = lines.iter().flat_map(|line| line.text.split('\\'));
    let rows = parts.map(|part| part.trim().trim_matches(QUOTING).trim().replace([' ', '0'], "O"));
    rows.filter(|row| row.contains(['#', 'O'])).collect()
}

/// The environment draws one of several marks at random. Here the first start stands for them.
fn rows_of_lists(source: &Source, notes: &mut Notes) -> Result<Vec<String>, ReadError> {
    let lines = match lists::rows(source, notes) {
        Some(rows) => rows,
        None => source.take_body(notes)?,
    };
    let rows = Table::split(&lines, ',').into_rows(notes)?;
    let mut starts = 0;
    let mut either = 0;
    let mut translate = |symbol: char| match symbol.to_ascii_lowercase() {
        'r' => {
            starts += 1;
            if starts == 1 { 'S' } else { '0' }
        }
        'c' => {
            either += 1;
            '0'
        }
        _ => symbol,
    };
    let rows = rows.iter().map(|row| row.text.chars().map(&mut translate).collect()).collect();
    if starts > 1 {
        notes.push(format!("took the first of {starts} starts; `from` moves it"));
    }
    if either > 0 {
        notes.push("took each c, which may be a start or a goal, as floor".into());
    }
    Ok(rows)
}
