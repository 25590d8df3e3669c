//! Text in which each symbol is a square: fields, `#` mazes, Pac-Man layouts and 0/1 tables.

use std::io::{self, Write};

use daedal_grid::{Grid, Point};

use super::legend::{Legend, Square, Style};
use super::lines::Line;
use super::openings::{Marks, grid_gaps};
use super::{Hints, Loaded, ReadError, table};
use crate::{Kind, Layout, RoutePuzzle};

/// Reads rows of any legend. `printed` says that they stood between `start` and `end`.
pub fn read(mut lines: Vec<Line>, hints: Hints, printed: bool) -> Result<Loaded, ReadError> {
    drop_comments(&mut lines, hints);
    let separates = |symbol: Option<char>| symbol.is_some_and(|symbol| " ,;".contains(symbol));
    let is_plain = separates(hints.wall) || separates(hints.open);
    let mut rows = if is_plain { lines } else { table::close_up(lines)? };
    let mut guesses = Vec::new();
    let legend = Legend::of(&rows, hints, printed, &mut guesses)?;
    if matches!(legend.style, Style::PyMaze | Style::Printed) {
        rows.retain(|row| !row.is_blank());
    }
    let maze = read_with(&rows, legend, &mut guesses)?;
    Ok(Loaded { guesses, ..maze.into() })
}

/// Drops lines that begin with `#`, unless that is a symbol of the picture.
fn drop_comments(lines: &mut Vec<Line>, hints: Hints) {
    let is_comment = |line: &Line| line.text.starts_with('#');
    let mut rows = lines.iter().filter(|line| !is_comment(line));
    let wall = hints.wall.unwrap_or('*');
    if ![hints.wall, hints.open].contains(&Some('#'))
        && rows.clone().any(|row| row.text.starts_with(wall))
        && rows.all(|row| !row.text.contains('#'))
    {
        lines.retain(|line| !is_comment(line));
    }
}

pub fn read_with(
    rows: &[Line],
    legend: Legend,
    guesses: &mut Vec<String>,
) -> Result<RoutePuzzle, ReadError> {
    let width = width(rows, legend)?;
    let short = rows.iter().filter(|row| row.text.chars().count() < width).count();
    let ragged = || ragged(rows, legend);
    if short > 0 && (legend.floor != ' ' || !matches!(legend.style, Style::Cs50 | Style::Marked)) {
        return Err(ragged());
    }
    let (grid, mut marks, collectibles) = scan(rows, width, legend)?;
    let gaps = grid_gaps(&grid);
    if short > 0 {
        // Editors strip the spaces of an open right edge, or of an entrance in it.
        let is_open_sided = rows.iter().filter(|row| row.text.starts_with(' ')).count() > 2;
        let is_entrance = marks.is_empty() && gaps.len() == 2;
        if legend.style != Style::Cs50 && !is_open_sided && !is_entrance {
            return Err(ragged());
        }
        guesses.push(format!("filled out {short} short rows with floor"));
    }
    match legend.style {
        Style::PyMaze | Style::Printed if width < 3 => return Err(ReadError::Narrow(width)),
        Style::PyMaze | Style::Printed => {
            return Ok(RoutePuzzle { collectibles, ..RoutePuzzle::from_picture(grid) });
        }
        // Food all over the maze is no goal.
        Style::PacMan if marks.goals.len() > 1 => marks.goals.clear(),
        _ => marks.complete(gaps),
    }
    let kind = if "Xx".contains(legend.wall) { Kind::Field } else { Kind::Maze };
    Ok(RoutePuzzle {
        collectibles,
        ..RoutePuzzle::new(kind, Layout::Grid(grid), marks.start, marks.goals)
    })
}

/// The columns of the picture. Spaces past its last wall or mark are stray, and not floor.
fn width(rows: &[Line], legend: Legend) -> Result<usize, ReadError> {
    let inked = rows.iter().map(Line::inked_width).max().ok_or(ReadError::NoRows)?;
    let full = rows[0].text.chars().count();
    // py_maze keeps whole columns of spaces; beyond a closed wall they can only be stray.
    let keeps_spaces = (legend.style == Style::PyMaze || legend.wall == ' ')
        && full > inked
        && rows.iter().all(|row| row.text.chars().count() == full)
        && (legend.wall == ' ' || rows.iter().any(|row| row.inked_width() < inked));
    Ok(if keeps_spaces { full } else { inked })
}

/// Names the first row whose length is not the usual one.
fn ragged(rows: &[Line], legend: Legend) -> ReadError {
    let length = |row: &Line| match legend.floor {
        ' ' => row.text.chars().count(),
        _ => row.inked_width(),
    };
    let mut lengths: Vec<usize> = rows.iter().map(length).collect();
    lengths.sort_unstable();
    let expected = lengths[lengths.len() / 2];
    let odd = rows.iter().find(|row| length(row) != expected).unwrap_or(&rows[0]);
    ReadError::Ragged { line: odd.number, found: length(odd), expected }
}

fn scan(
    rows: &[Line],
    width: usize,
    legend: Legend,
) -> Result<(Grid, Marks, Vec<Point>), ReadError> {
    let mut grid = Grid::new(width, rows.len())?;
    let (mut marks, mut collectibles) = (Marks::default(), Vec::new());
    let ascii: [Square; 128] = std::array::from_fn(|code| legend.square(char::from(code as u8)));
    for (y, row) in rows.iter().enumerate() {
        let words = grid.row_mut(y);
        for (x, found) in row.text.chars().chain(std::iter::repeat(' ')).take(width).enumerate() {
            let square = ascii.get(found as usize).copied().unwrap_or_else(|| legend.square(found));
            words[x / 64] |= u64::from(square != Square::Wall) << (x % 64);
            match square {
                Square::Wall | Square::Floor => {}
                Square::Start => marks.set_start(row.number, Point::new(x, y))?,
                Square::Goal => marks.goals.push(Point::new(x, y)),
                Square::Collectible => collectibles.push(Point::new(x, y)),
                Square::Unknown => {
                    let (line, column, advice) = (row.number, x + 1, legend.advice());
                    return Err(ReadError::Symbol { line, column, found, advice });
                }
            }
        }
    }
    Ok((grid, marks, collectibles))
}

/// Writes a field in `X` and `.`, or a maze in `#`, with `S` and `G` at the ends.
pub fn write(maze: &RoutePuzzle, grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    // Spaces at the edge of a file do not survive editors, so they are floor only between walls.
    let is_side = |y| [0, grid.width() - 1].iter().all(|&x| !grid.is_open(Point::new(x, y)));
    let is_closed = (0..grid.height()).all(is_side) && grid.row(0).iter().all(|&word| word == 0);
    let symbols = match maze.kind {
        Kind::Field => *b"X.",
        Kind::Maze if is_closed => *b"# ",
        Kind::Maze => *b"#.",
    };
    let collectibles = maze.collectibles.iter().map(|&at| (at, b'$'));
    let goals = maze.goals.iter().map(|&at| (at, b'G'));
    let marks = collectibles.chain(goals).chain(maze.start.map(|at| (at, b'S')));
    write_rows(grid, symbols, marks.collect(), out)
}

/// Writes rows in the symbols for wall and floor. Of two marks on a square, the later shows.
pub fn write_rows(
    grid: &Grid,
    symbols: [u8; 2],
    mut marks: Vec<(Point, u8)>,
    out: &mut dyn Write,
) -> io::Result<()> {
    marks.retain(|&(at, _)| grid.contains(at));
    marks.sort_by_key(|&(at, _)| at);
    let mut marks = marks.into_iter().peekable();
    let mut line = vec![0; grid.pitch()];
    for y in 0..grid.height() {
        grid.spell_row(y, symbols, &mut line);
        while let Some((at, mark)) = marks.next_if(|(at, _)| at.y == y) {
            line[at.x] = mark;
        }
        line[grid.width()] = b'\n';
        out.write_all(&line[..=grid.width()])?;
    }
    Ok(())
}
