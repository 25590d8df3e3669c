//! Underscores and bars, as knossos writes them: a line for the top wall and one for each row.
//!
//! Cell `x,y` is on line `y + 1`. An underscore in column `2x + 1` is its south wall, and a bar in
//! column `2x + 2` its east wall. An underscore in an even column only fills the line out.

use daedal_grid::{Direction, Point};

use super::lines::Line;
use super::openings::{Marks, gaps};
use super::source::{Notes, Source};
use super::{ReadError, posts};
use crate::RoutePuzzle;

pub fn detect(source: &Source) -> bool {
    let [top, row, ..] = source.body() else { return false };
    let is_made_of =
        |line: &Line, symbols: &str| line.text.trim().chars().all(|s| symbols.contains(s));
    top.text.contains('_')
        && is_made_of(top, "_ .")
        && row.text.contains('|')
        && is_made_of(row, "_| .")
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let mut lines = source.take_body(notes)?;
    lines.retain(|line| !line.is_blank());
    let rows = &lines[1..];
    let left = rows.iter().filter_map(|row| row.text.find('|')).min().ok_or(ReadError::NoRows)?;
    let right = rows.iter().filter_map(|row| row.text.rfind('|')).max().unwrap_or(left);
    let last_line = lines[lines.len() - 1].number;
    for line in &lines {
        let is_misplaced = |&(column, symbol): &(usize, char)| match symbol {
            '|' => column < left || (column - left) % 2 == 1,
            _ => !"_. \t".contains(symbol),
        };
        if let Some((column, found)) = line.text.trim_end().chars().enumerate().find(is_misplaced) {
            let advice = "cells are two characters wide, and drawn only in `_` and `|`".into();
            return Err(ReadError::Symbol { line: line.number, column: column + 1, found, advice });
        }
    }
    let width = (right - left) / 2;
    let height = rows.len();
    daedal_grid::check_size(width, height)?;
    let short_rows: Vec<_> = rows.iter().filter(|row| row.inked_width() <= right).collect();
    // An entrance and an exit on the right leave short rows, once their spaces are stripped.
    if let Some(row) = short_rows.get(2) {
        return Err(ReadError::ragged(row.number, row.inked_width(), right + 1, last_line));
    }
    let symbol =
        |line: usize, column: usize| lines[line].text.as_bytes().get(left + column).copied();
    let is_open = |Point { x, y }, dir| match dir {
        Direction::North => symbol(y, 2 * x + 1) != Some(b'_'),
        Direction::South => symbol(y + 1, 2 * x + 1) != Some(b'_'),
        Direction::West => symbol(y + 1, 2 * x) != Some(b'|'),
        Direction::East => symbol(y + 1, 2 * x + 2) != Some(b'|'),
    };
    if (0..width).filter(|&x| is_open(Point::new(x, height - 1), Direction::South)).count() > 2 {
        let what = "the bottom wall is full of gaps".into();
        return Err(ReadError::CutShort { line: last_line, what });
    }
    posts::assemble(width, height, is_open, Marks::default(), &gaps(width, height, is_open))
}
