//! Mazes as daedal draws them on a terminal, with or without a route.

pub mod blocks;
pub mod box_lines;
pub mod braille;
mod outline;
pub mod slashes;

use daedal_grid::{Point, check_size};

use super::ReadError;
use super::lines::Line;
use super::openings::Marks;
use super::source::Source;

/// A drawing of more characters than this must have a symbol for one in every hundred.
const SMALL_DRAWING: usize = 1 << 20;

/// Whether one of the first lines has such a symbol. No such symbol is ASCII.
fn begins_with(source: &Source, is_drawn: impl Fn(char) -> bool) -> bool {
    source.head().iter().any(|line| !line.text.is_ascii() && line.text.contains(&is_drawn))
}

/// The characters of a drawing, by column and row.
struct Canvas {
    rows: Vec<Vec<char>>,
    /// The line of each row.
    numbers: Vec<usize>,
    width: usize,
}

impl Canvas {
    /// The lines that are not blank, without the indentation that they share.
    fn new(lines: &[Line]) -> Result<Self, ReadError> {
        let lines: Vec<_> = lines.iter().filter(|line| !line.is_blank()).cloned().collect();
        let indent = |line: &Line| line.text.chars().take_while(|s| s.is_whitespace()).count();
        Self::with_indent(&lines, lines.iter().map(indent).min().unwrap_or(0))
    }

    fn with_indent(lines: &[Line], indent: usize) -> Result<Self, ReadError> {
        let row = |line: &Line| line.text.trim_end().chars().skip(indent).collect();
        let rows: Vec<Vec<char>> = lines.iter().map(row).collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        check_size(width, rows.len())?;
        if width * rows.len() > SMALL_DRAWING.max(100 * rows.iter().map(Vec::len).sum::<usize>()) {
            return Err(ReadError::Invalid("the drawing is nearly all blank".into()));
        }
        Ok(Self { rows, numbers: lines.iter().map(|line| line.number).collect(), width })
    }

    fn height(&self) -> usize {
        self.rows.len()
    }

    /// The character at a place; off the drawing, a space.
    fn symbol(&self, at: Point) -> char {
        self.rows.get(at.y).and_then(|row| row.get(at.x)).copied().unwrap_or(' ')
    }

    /// Every character with its place, in reading order.
    fn symbols(&self) -> impl Iterator<Item = (Point, char)> {
        self.rows.iter().enumerate().flat_map(|(y, row)| {
            row.iter().enumerate().map(move |(x, &symbol)| (Point::new(x, y), symbol))
        })
    }

    /// The ends and the collectibles. `point_of` gives the point that a place lies in.
    fn items(&self, point_of: impl Fn(Point) -> Option<Point>) -> Result<Items, ReadError> {
        let mut items = Items::default();
        for (place, symbol) in self.symbols().filter(|&(_, symbol)| is_item(symbol)) {
            let line = self.numbers[place.y];
            let at = point_of(place).ok_or_else(|| ReadError::Symbol {
                line,
                column: place.x + 1,
                found: symbol,
                advice: "it stands in no cell of the maze".into(),
            })?;
            match symbol {
                '$' => items.collectibles.push(at),
                _ if Marks::is_start(symbol) => items.marks.set_start(line, at)?,
                _ => items.marks.goals.push(at),
            }
        }
        items.collectibles.sort_unstable();
        items.collectibles.dedup();
        Ok(items)
    }

    /// The error for a drawing whose outer wall does not close.
    fn broken(&self) -> ReadError {
        let what = "the outer wall of the drawing does not close".into();
        ReadError::CutShort { line: self.numbers[self.height() - 1], what }
    }
}

/// What stands in a drawn maze.
#[derive(Default)]
struct Items {
    marks: Marks,
    collectibles: Vec<Point>,
}

fn is_item(symbol: char) -> bool {
    symbol == '$' || Marks::is_start(symbol) || Marks::is_goal(symbol)
}
