//! The mms simulator's maps. A cell is four characters by two lines, and a side is a wall if its
//! middle character is anything but a space.

use daedal_grid::{Direction, Point};

use super::lines::Line;
use super::openings::Marks;
use super::source::{Notes, Source};
use super::walls::{WallTable, walls_where};
use super::{ReadError, micromouse};
use crate::RoutePuzzle;

fn symbols(line: &Line) -> Vec<char> {
    line.text.trim().chars().collect()
}

/// Whether the top is posts with bars of three between them, and the next line has walls only
/// below the posts.
pub fn detect(source: &Source) -> bool {
    let [top, row, _, ..] = source.body() else { return false };
    let top = symbols(top);
    let &[post, bar, ..] = &top[..] else { return false };
    let is_in_place = |(column, &symbol)| symbol == if column % 4 == 0 { post } else { bar };
    let is_beside_cell = |(column, &symbol): (usize, &char)| {
        column % 4 == 0 || symbol == ' ' || symbol.is_alphabetic()
    };
    source.hints.wall.is_none()
        && post != bar
        && "-=_–—".contains(bar)
        && top.len() % 4 == 1
        && top.iter().enumerate().all(is_in_place)
        && symbols(row).iter().enumerate().all(is_beside_cell)
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let mut lines = source.take_body(notes)?;
    lines.retain(|line| !line.is_blank());
    let text: Vec<_> = lines.iter().map(symbols).collect();
    let last_line = lines[lines.len() - 1].number;
    let columns = text[0].len();
    if let Some(y) = text.iter().position(|line| line.len() != columns) {
        return Err(ReadError::ragged(lines[y].number, text[y].len(), columns, last_line));
    }
    if text.len() % 2 == 0 {
        let what = "the drawing has no bottom wall".into();
        return Err(ReadError::CutShort { line: last_line, what });
    }
    let width = (columns - 1) / 4;
    let height = text.len() / 2;
    daedal_grid::check_size(width, height)?;
    let has_wall = |cell: Point, dir: Direction| {
        let (right, down) = dir.delta();
        let middle = Point::new(4 * cell.x + 2, 2 * cell.y + 1).shifted((2 * right, down));
        text[middle.y][middle.x] != ' '
    };
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| Point::new(x, y)));
    let walls = cells.map(|cell| walls_where(|dir| has_wall(cell, dir))).collect();
    let table = WallTable { width, height, walls };
    table.check_outer_wall(0, last_line)?;
    let marks = micromouse::contest_ends(Marks::default(), width, height, notes);
    table.into_maze(marks, notes)
}
