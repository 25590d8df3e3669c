//! Squares two characters wide: `██` is wall, and floor is blank or, in a field, a dot.

use daedal_grid::{Grid, Point};

use super::Canvas;
use super::box_lines::{is_heavy_line, is_light_line};
use crate::format::ReadError;
use crate::format::lines::Line;
use crate::format::source::{Notes, Source};
use crate::{Layout, RoutePuzzle, WallOrigin};

const WALL: char = '█';
const DOT: char = '·';

/// Whether a character is drawn on the floor by a route or a search.
fn is_trail(symbol: char) -> bool {
    "•░▒▓".contains(symbol) || is_heavy_line(symbol)
}

fn is_row(line: &Line) -> bool {
    let symbols: Vec<char> = line.text.trim_end().chars().collect();
    let is_square = |square: &[char]| match *square {
        [WALL, WALL] => true,
        [first, ref second @ ..] => {
            ([' ', DOT, 'S', 'G', '$'].contains(&first) || is_trail(first))
                && second.iter().all(|&symbol| symbol == ' ' || is_trail(symbol))
        }
        [] => false,
    };
    !symbols.is_empty() && symbols.chunks(2).all(is_square)
}

pub fn detect(source: &Source) -> bool {
    if source.hints.wall.is_some()
        || !super::begins_with(source, |symbol| [WALL, DOT].contains(&symbol) || is_trail(symbol))
        || super::begins_with(source, is_light_line)
    {
        return false;
    }
    let has = |symbol| source.body().iter().any(|line| line.text.contains(symbol));
    // Without dots or ends, rows of `█` are read a character to a square.
    source.body().iter().all(|line| line.is_blank() || is_row(line))
        && (has(DOT) || has('S') && has('G'))
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let lines = source.take_block(is_row, notes)?;
    if let Some(line) = lines.iter().find(|line| !line.is_blank() && !is_row(line)) {
        return Err(ReadError::expected(line.number, "squares two characters wide", &line.text));
    }
    let is_field = lines.iter().any(|line| line.text.contains(DOT))
        || !lines.iter().any(|line| line.text.contains(WALL));
    let rows: Vec<Line> = if is_field {
        lines.iter().filter(|line| !line.is_blank()).cloned().collect()
    } else {
        // A maze's floor is blank, so a row of it is an empty line.
        crate::format::lines::with_empty_lines(lines).ok_or(ReadError::UnknownFormat)?
    };
    let canvas = Canvas::with_indent(&rows, 0)?;
    let width = canvas.width.div_ceil(2);
    let short_row = canvas.rows.iter().position(|row| row.len().div_ceil(2) < width);
    if let Some(y) = short_row.filter(|_| is_field) {
        let found = canvas.rows[y].len().div_ceil(2);
        return Err(ReadError::ragged(rows[y].number, found, width, rows[rows.len() - 1].number));
    }
    let is_open = |at: Point| canvas.symbol(Point::new(2 * at.x, at.y)) != WALL;
    let grid = Grid::from_fn(width, canvas.height(), is_open)?;
    let items = canvas.items(|at| Some(Point::new(at.x / 2, at.y)))?;
    let kind = if is_field { WallOrigin::Field } else { WallOrigin::Maze };
    let maze = RoutePuzzle::new(kind, Layout::Grid(grid), items.marks.start, items.marks.goals);
    Ok(RoutePuzzle { collectibles: items.collectibles, ..maze })
}
