//! One way to read rows of squares: a legend, and what is made of the blank space around them.

use std::borrow::Cow;

use daedal_grid::{Grid, Point};

use super::legend::{Legend, Square, Style};
use super::lines::{self, Line};
use super::openings::{Marks, grid_gaps};
use super::source::Notes;
use super::{ReadError, squares};
use crate::{Layout, RoutePuzzle, WallOrigin};

/// Rows of more squares than this are not filled out to more than a hundred times their text.
const SMALL_GRID: usize = 1 << 20;

#[derive(Clone)]
pub struct Reading {
    pub legend: Legend,
    /// Whether the spaces to the right of the last wall or mark are floor.
    keeps_margin: bool,
    /// Whether an empty line between rows is a row of floor, whose spaces an editor stripped.
    fills_empty_lines: bool,
}

impl Reading {
    pub fn likeliest(rows: &[Line], legend: Legend) -> Self {
        let mut reading = Self { legend, keeps_margin: false, fills_empty_lines: false };
        let is_open_ended = reading.legend.has_blank_floor();
        let is_doubtful = is_open_ended && has_empty_lines(rows)
            || rows.first().is_some_and(|row| row.text.ends_with(' '));
        let has_spaces =
            is_open_ended || reading.legend.style == Style::PyMaze || reading.legend.wall == ' ';
        if !is_doubtful || !has_spaces {
            return reading;
        }
        let inked = inked_width(rows);
        let full = rows.first().map_or(0, Line::width);
        let has_even_margin = full > inked && rows.iter().all(|row| row.width() == full);
        let reaching = || rows.iter().filter(|row| row.inked_width() == inked).count();
        reading.keeps_margin = has_even_margin
            && match reading.legend.style {
                _ if reading.legend.wall == ' ' => true,
                // py_maze keeps whole columns of spaces; beyond a closed wall they are stray.
                Style::PyMaze => reaching() < rows.len(),
                _ => {
                    2 * reaching() <= rows.len()
                        || reading.legend.is_printed && reaching() < rows.len()
                }
            };
        reading.fills_empty_lines =
            is_open_ended && has_empty_lines(rows) && rows.iter().any(|row| row.width() < inked);
        reading
    }

    /// The other ordinary readings, the likelier first.
    pub fn others(&self, rows: &[Line], legends: Vec<Legend>) -> Vec<Self> {
        let mut others = Vec::new();
        if self.legend.has_blank_floor() {
            if has_empty_lines(rows) {
                others.push(Self { fills_empty_lines: !self.fills_empty_lines, ..self.clone() });
            }
            if !self.keeps_margin && has_margin(rows) {
                let with_margin = |other: &Self| Self { keeps_margin: true, ..other.clone() };
                let widened: Vec<_> = [self].into_iter().chain(&others).map(with_margin).collect();
                others.extend(widened);
            }
        }
        others.extend(legends.into_iter().map(|legend| Self { legend, ..self.clone() }));
        others
    }

    pub fn only_fills_empty_lines_of(&self, other: &Self) -> bool {
        self.fills_empty_lines
            && !other.fills_empty_lines
            && self.keeps_margin == other.keeps_margin
    }

    pub fn read(&self, rows: &[Line], notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
        let legend = &self.legend;
        notes.extend(legend.notes.iter().cloned());
        let rows = self.rows(rows, notes);
        let width = self.width(&rows, notes)?;
        let is_short = |row: &&Line| !row.text.is_empty() && row.width() < width;
        let short_rows = rows.iter().filter(is_short).count();
        let text_size = rows.iter().map(|row| row.text.len()).sum::<usize>();
        let may_pad = legend.has_blank_floor() && legend.style != Style::PacMan;
        if short_rows > 0 && !may_pad || width * rows.len() > SMALL_GRID.max(100 * text_size) {
            return Err(self.ragged(&rows));
        }
        let (grid, mut marks, collectibles) = scan(&rows, width, legend)?;
        let mut gaps = grid_gaps(&grid);
        if gaps.len() > 2 {
            gaps.retain(|gap| !rows[gap.y].text.is_empty());
        }
        if short_rows > 0 {
            // Editors strip the spaces of an open right edge, or of an entrance in it.
            let is_open_sided = rows.iter().filter(|row| row.text.starts_with(' ')).count() > 2
                || rows[0].inked_width() < width && rows[0].text.contains(|s| s != legend.wall);
            let is_entrance = marks.is_empty() && gaps.len() == 2;
            if legend.style != Style::Cs50 && !is_open_sided && !is_entrance {
                return Err(self.ragged(&rows));
            }
            let plural = if short_rows == 1 { "" } else { "s" };
            notes.push(format!("filled out {short_rows} short row{plural} with floor"));
        }
        let mut maze = match legend.style {
            Style::PyMaze | Style::Printed if width < 3 => return Err(ReadError::Narrow(width)),
            Style::PyMaze | Style::Printed => RoutePuzzle::from_picture(grid),
            style => {
                if style == Style::PacMan && marks.goals.len() > 1 {
                    // Food all over the maze is no goal.
                    marks.goals.clear();
                } else {
                    marks.complete(gaps);
                }
                let kind =
                    if "Xx".contains(legend.wall) { WallOrigin::Field } else { WallOrigin::Maze };
                RoutePuzzle::new(kind, Layout::Grid(grid), marks.start, marks.goals)
            }
        };
        maze.collectibles = collectibles;
        if let Some(trail) = legend.trail {
            check_trail(&maze, &rows, width, trail)?;
        }
        if !legend.costs.is_empty() {
            let symbols: Vec<Vec<char>> =
                rows.iter().map(|row| row.text.chars().collect()).collect();
            maze.kind = WallOrigin::Field;
            maze.set_costs(|at| legend.cost(symbols[at.y].get(at.x).copied().unwrap_or(' ')))?;
        }
        Ok(maze)
    }

    /// The rows with the empty lines between them filled or left out.
    fn rows<'a>(&self, rows: &'a [Line<'a>], notes: &mut Notes) -> Cow<'a, [Line<'a>]> {
        if self.fills_empty_lines
            && let Some(filled) = lines::with_empty_lines(rows)
        {
            let empty = filled.iter().filter(|row| row.text.is_empty()).map(|row| row.number);
            notes.push(format!("took empty {} as floor", lines::name_lines(empty)));
            return filled.into();
        }
        let is_floor = |row: &Line| {
            self.legend.has_blank_floor() || self.legend.wall == ' ' || !row.is_blank()
        };
        let rows: Cow<[Line]> = if rows.iter().all(is_floor) {
            rows.into()
        } else {
            rows.iter().filter(|row| is_floor(row)).cloned().collect()
        };
        let edges = rows.iter().take_while(|row| row.is_blank());
        let edges = edges.chain(rows.iter().rev().take_while(|row| row.is_blank()));
        if self.legend.has_blank_floor()
            && !self.legend.is_printed
            && edges.clone().next().is_some()
        {
            let lines = lines::name_lines(edges.map(|row| row.number));
            notes.push(format!("took blank {lines} as floor"));
        }
        let mut between =
            rows.windows(2).flat_map(|pair| pair[0].number + 1..pair[1].number).peekable();
        if between.peek().is_some() {
            notes.push(format!("joined the rows across {}", lines::name_lines(between)));
        }
        rows
    }

    fn width(&self, rows: &[Line], notes: &mut Notes) -> Result<usize, ReadError> {
        if rows.is_empty() {
            return Err(ReadError::NoRows);
        }
        let inked = inked_width(rows);
        if let Some((line, width)) = self.overlong_wall(rows, inked) {
            notes.push(format!(
                "cut the wall on line {line} to the {width} columns of the other rows"
            ));
            return Ok(width);
        }
        if !self.legend.has_blank_floor() && !self.keeps_margin {
            return Ok(inked);
        }
        let padded = rows.iter().filter(|row| row.text.ends_with(' '));
        let full = padded.map(Line::width).fold(inked, usize::max);
        let is_open_ended = |row: &Line| {
            row.inked_width() < inked || !row.text.trim_end().ends_with(self.legend.wall)
        };
        if full > inked && self.legend.has_blank_floor() && !self.legend.is_printed {
            let margin = format!("the blank squares to the right of column {inked}");
            if self.keeps_margin {
                notes.push(format!("took {margin} as floor"));
            } else if rows.iter().any(is_open_ended) {
                notes.push(format!("left out {margin}"));
            }
        }
        Ok(if self.keeps_margin { full } else { inked })
    }

    /// The line of a top or bottom wall that runs on past a closed maze, and that maze's width.
    fn overlong_wall(&self, rows: &[Line], inked: usize) -> Option<(usize, usize)> {
        if matches!(self.legend.style, Style::Cs50 | Style::PyMaze | Style::Printed) {
            return None;
        }
        let [top, second, .., bottom] = rows else { return None };
        let width = second.inked_width();
        let long = [top, bottom].into_iter().find(|row| row.inked_width() > width)?;
        let fits = |row: &Line| match row.text.trim_end() {
            text if row.number == long.number => {
                text.chars().all(|symbol| symbol == self.legend.wall)
            }
            text => row.inked_width() == width && text.ends_with(self.legend.wall),
        };
        (inked <= width + 2 && rows.iter().all(fits)).then_some((long.number, width))
    }

    /// Names the first row whose length is not the usual one.
    fn ragged(&self, rows: &[Line]) -> ReadError {
        let length = |row: &Line| match self.legend.floor {
            ' ' => row.width(),
            _ => row.inked_width(),
        };
        let written = || rows.iter().filter(|row| !row.text.is_empty());
        let mut lengths: Vec<usize> = written().map(length).collect();
        lengths.sort_unstable();
        let expected = lengths.get(lengths.len() / 2).copied().unwrap_or(0);
        let odd = written().find(|row| length(row) != expected).unwrap_or(&rows[0]);
        ReadError::ragged(odd.number, length(odd), expected, rows[rows.len() - 1].number)
    }
}

fn inked_width(rows: &[Line]) -> usize {
    rows.iter().map(Line::inked_width).max().unwrap_or(0)
}

/// Whether some row has spaces to the right of every wall and mark.
fn has_margin(rows: &[Line]) -> bool {
    let widest = rows.iter().filter(|row| row.text.ends_with(' ')).map(Line::width).max();
    widest.is_some_and(|widest| widest > inked_width(rows))
}

/// Whether there are empty lines between some rows, and the text is not simply double-spaced.
fn has_empty_lines(rows: &[Line]) -> bool {
    let apart = rows.windows(2).filter(|pair| pair[1].number > pair[0].number + 1).count();
    apart > 0 && (apart + 1 < rows.len() || rows.len() == 2)
}

/// Refuses a symbol as a drawn route unless its squares alone join the ends.
fn check_trail(
    maze: &RoutePuzzle,
    rows: &[Line],
    width: usize,
    trail: char,
) -> Result<(), ReadError> {
    let mut grid = Grid::new(width, rows.len())?;
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.text.chars().take(width).enumerate() {
            grid.set_open(Point::new(x, y), symbol == trail);
        }
    }
    maze.start.iter().chain(&maze.goals).for_each(|&end| grid.set_open(end, true));
    let along = RoutePuzzle::new(maze.kind, Layout::Grid(grid), maze.start, maze.goals.clone());
    if squares::has_route(&along) {
        return Ok(());
    }
    Err(ReadError::Invalid(format!("the squares of {trail:?} are no route")))
}

/// The walls, the ends and the collectibles.
fn scan(
    rows: &[Line],
    width: usize,
    legend: &Legend,
) -> Result<(Grid, Marks, Vec<Point>), ReadError> {
    let mut grid = Grid::new(width, rows.len())?;
    let mut marks = Marks::default();
    let mut collectibles = Vec::new();
    let ascii: [Square; 128] = std::array::from_fn(|code| legend.square(char::from(code as u8)));
    let byte_for = |symbol: char, square| {
        (ascii.get(symbol as usize) == Some(&square)).then_some(symbol as u8)
    };
    let usual = byte_for(legend.wall, Square::Wall).zip(byte_for(legend.floor, Square::Floor));
    for (y, row) in rows.iter().enumerate() {
        let words = grid.row_mut(y);
        if let Some((wall, floor)) = usual
            && let Some(bytes) = row.text.as_bytes().get(..width)
            && bytes.iter().fold(true, |is_plain, &byte| is_plain & (byte == wall || byte == floor))
        {
            // Most rows of a large file are nothing but wall and floor.
            for (word, bytes) in words.iter_mut().zip(bytes.chunks(64)) {
                *word = bytes.iter().rfold(0, |bits, &byte| bits << 1 | u64::from(byte == floor));
            }
            continue;
        }
        for (x, found) in row.text.chars().chain(std::iter::repeat(' ')).take(width).enumerate() {
            let square = ascii.get(found as usize).copied().unwrap_or_else(|| legend.square(found));
            words[x / 64] |= u64::from(square != Square::Wall) << (x % 64);
            match square {
                Square::Wall | Square::Floor => {}
                Square::Start => marks.set_start(row.number, Point::new(x, y))?,
                Square::Goal => marks.goals.push(Point::new(x, y)),
                Square::Collectible => collectibles.push(Point::new(x, y)),
                Square::Unknown => {
                    let advice = legend.advice(found);
                    return Err(ReadError::Symbol {
                        line: row.number,
                        column: x + 1,
                        found,
                        advice,
                    });
                }
            }
        }
    }
    Ok((grid, marks, collectibles))
}
