//! 42's A-Maze-ing: a hexadecimal digit of walls for each cell, then the entry, exit and route.

use daedal_grid::{Direction, Point};

use super::ReadError;
use super::lines::Line;
use super::openings::Marks;
use super::source::{Notes, Source};
use super::walls::{WallTable, Walls};
use crate::RoutePuzzle;

/// A line without its comment.
fn content<'a>(line: &'a Line) -> &'a str {
    line.text.split('#').next().unwrap_or_default().trim()
}

fn digits(line: &Line) -> Option<Vec<Walls>> {
    let digit = |symbol: char| symbol.to_digit(16).map(|digit| digit as Walls);
    content(line).chars().map(digit).collect()
}

/// Whether the line could be the top row: it has a wall along the north and at each end.
fn is_top_row(line: &Line) -> bool {
    let has = |walls: &Walls, dir: Direction| walls >> dir as u8 & 1 != 0;
    digits(line).is_some_and(|row| {
        row.first().is_some_and(|first| has(first, Direction::West))
            && row.last().is_some_and(|last| has(last, Direction::East))
            && row.iter().all(|walls| has(walls, Direction::North))
    })
}

pub fn detect(source: &Source) -> bool {
    let Some(top) = source.head().iter().position(is_top_row) else { return false };
    let lines = || source.lines[top..].iter().filter(|line| !line.is_blank());
    let rows = || lines().take_while(|line| digits(line).is_some());
    // The bottom-left cell is always a letter, which tells these rows from a table of digits.
    rows().any(|row| content(row).contains(char::is_alphabetic))
        && lines().nth(1).is_some_and(|next| {
            digits(next).is_some_and(|row| !row.is_empty())
                || content(next).parse::<Point>().is_ok()
        })
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let top = source.head().iter().position(is_top_row).unwrap_or(0);
    let lines: Vec<Line> =
        source.lines[top..].iter().filter(|line| !content(line).is_empty()).cloned().collect();
    let is_point = |line: &Line| content(line).contains(',');
    let height = lines.iter().position(is_point).unwrap_or(lines.len());
    let width = content(lines[..height].first().ok_or(ReadError::NoRows)?).len();
    let last_line = lines[lines.len() - 1].number;
    let mut walls = Vec::new();
    for line in &lines[..height] {
        let row = digits(line)
            .ok_or_else(|| ReadError::expected(line.number, "hexadecimal digits", &line.text))?;
        if row.len() != width {
            return Err(ReadError::ragged(line.number, row.len(), width, last_line));
        }
        walls.extend(row);
    }
    let table = WallTable { width, height, walls };
    table.check_outer_wall(0, lines[height - 1].number)?;

    let end = |line: &Line| {
        let at = content(line).parse().ok().filter(|at: &Point| at.x < width && at.y < height);
        at.ok_or_else(|| ReadError::expected(line.number, "a cell of the maze, as x,y", &line.text))
    };
    let start = lines.get(height).map(end).transpose()?;
    let goal = lines.get(height + 1).map(end).transpose()?;
    // The line after the ends is the author's route, which no solver looks at.
    source.report_skipped(&lines[..lines.len().min(height + 3)], notes);
    table.into_maze(Marks { start, goals: goal.into_iter().collect() }, notes)
}
