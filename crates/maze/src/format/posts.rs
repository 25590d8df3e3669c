//! Mazes drawn with posts and bars, as in `+--+` text and micromouse files.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::Range;

use daedal_grid::{Direction, Point};

use super::lines::Line;
use super::openings::{Marks, gaps};
use super::source::{Notes, Source};
use super::{ReadError, micromouse};
use crate::tiling::{Shape, Tiling};
use crate::{Cells, Graph, Layout, RoutePuzzle, WallOrigin, Way};

fn is_bar(symbol: char) -> bool {
    "-=–—".contains(symbol)
}

pub fn detect(source: &Source) -> bool {
    source.hints.wall.is_none() && is_drawing(source.body())
}

fn is_drawing(lines: &[Line]) -> bool {
    let top = lines.first().map_or("", |line| line.text.trim());
    let Some(post) = top.chars().next().filter(|&symbol| "+oO".contains(symbol)) else {
        return false;
    };
    let has_bars = top.contains(is_bar) || lines.iter().any(|line| line.text.contains('|'));
    let is_border = |symbol: char| symbol == post || is_bar(symbol) || symbol == ' ';
    // The top may also hold the marks or arrows of the entrances.
    has_bars && !top.contains('.') && top.chars().filter(|&symbol| !is_border(symbol)).count() <= 2
}

/// The characters of a drawing, and where its posts stand.
struct Drawing {
    text: Vec<Vec<char>>,
    numbers: Vec<usize>,
    columns: Vec<usize>,
    rows: Vec<usize>,
}

impl Drawing {
    fn new(lines: &[Line]) -> Result<Self, ReadError> {
        let text: Vec<Vec<char>> =
            lines.iter().map(|line| line.text.trim_end().chars().collect()).collect();
        let post = text[0].iter().copied().find(|symbol| !symbol.is_whitespace()).unwrap_or('+');
        let mut columns: Vec<_> = (0..text[0].len()).filter(|&x| text[0][x] == post).collect();
        let left = columns[0];
        let right = text[0].len() - 1;
        if let Some(pitch) = columns.windows(2).map(|pair| pair[1] - pair[0]).min()
            && columns.iter().all(|column| (column - left) % pitch == 0)
        {
            // A post with no wall to hold may be left out.
            columns = (left..=right).step_by(pitch).collect();
        }
        let rows = (0..text.len()).filter(|&y| text[y].get(left) == Some(&post)).collect();
        let numbers = lines.iter().map(|line| line.number).collect();
        let drawing = Self { text, numbers, columns, rows };
        drawing.check().map(|()| drawing)
    }

    fn check(&self) -> Result<(), ReadError> {
        let last = self.text.len() - 1;
        let expected = self.text[0].len();
        let ragged = |y: usize| {
            ReadError::ragged(self.numbers[y], self.text[y].len(), expected, self.numbers[last])
        };
        // An entrance on the right leaves a short line, once its spaces are stripped.
        let mut entrances = 0;
        for (y, line) in self.text.iter().enumerate() {
            let is_posts = self.rows.binary_search(&y).is_ok();
            entrances += usize::from(line.len() < expected);
            let is_astray = |x| line[x] == '|' && self.columns.binary_search(&x).is_err();
            if is_posts && line.len() != expected || (0..line.len()).any(is_astray) || entrances > 8
            {
                return Err(ragged(y));
            }
        }
        if self.rows.len() < 2 || self.columns.len() < 2 || self.rows.last() != Some(&last) {
            let what = "the drawing has no bottom wall".into();
            return Err(ReadError::CutShort { line: self.numbers[last], what });
        }
        Ok(())
    }

    /// The columns and lines between the posts of a cell.
    fn inside(&self, at: Point) -> (Range<usize>, Range<usize>) {
        (self.columns[at.x] + 1..self.columns[at.x + 1], self.rows[at.y] + 1..self.rows[at.y + 1])
    }

    fn symbol(&self, x: usize, y: usize) -> char {
        self.text[y].get(x).copied().unwrap_or(' ')
    }

    fn is_open(&self, at: Point, dir: Direction) -> bool {
        let (mut across, mut down) = self.inside(at);
        match dir {
            Direction::North => !across.any(|x| is_bar(self.symbol(x, down.start - 1))),
            Direction::South => !across.any(|x| is_bar(self.symbol(x, down.end))),
            Direction::West => !down.any(|y| self.symbol(across.start - 1, y) == '|'),
            Direction::East => !down.any(|y| self.symbol(across.end, y) == '|'),
        }
    }

    /// The letters in the cells, and those in the gaps of the outer wall.
    fn marks(&self) -> Result<Marks, ReadError> {
        let cell = |posts: &[usize], at| {
            posts.partition_point(|&post| post < at).clamp(1, posts.len() - 1) - 1
        };
        let mut marks = Marks::default();
        let mut goals = HashSet::new();
        for (y, line) in self.text.iter().enumerate() {
            for (x, &symbol) in line.iter().enumerate().filter(|(_, s)| s.is_ascii_alphabetic()) {
                let at = Point::new(cell(&self.columns, x), cell(&self.rows, y));
                if Marks::is_start(symbol) {
                    marks.set_start(self.numbers[y], at)?;
                } else if Marks::is_goal(symbol) && goals.insert(at) {
                    marks.goals.push(at);
                }
            }
        }
        Ok(marks)
    }
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let lines = source.take_body(notes)?;
    if !is_drawing(&lines) {
        return Err(ReadError::expected(
            lines[0].number,
            "posts and bars, as in +--+",
            &lines[0].text,
        ));
    }
    let drawing = Drawing::new(&lines)?;
    let width = drawing.columns.len() - 1;
    let height = drawing.rows.len() - 1;
    let is_open = |at, dir| drawing.is_open(at, dir);
    let gaps = gaps(width, height, is_open);
    if gaps.iter().filter(|(_, dir)| *dir == Direction::South).count() > 2 {
        let what = "the bottom wall is full of gaps".into();
        return Err(ReadError::CutShort { line: lines[lines.len() - 1].number, what });
    }
    let mut marks = drawing.marks()?;
    let is_contest = !lines[0].text.contains('+') || [16, 32].contains(&width);
    if gaps.is_empty() && width == height && is_contest {
        marks = micromouse::contest_ends(marks, width, height, notes);
    }
    assemble(width, height, is_open, marks, &gaps)
}

/// A maze of square cells, from a test of each side, its marks and the gaps in its outer wall.
pub fn assemble(
    width: usize,
    height: usize,
    is_open: impl Fn(Point, Direction) -> bool,
    mut marks: Marks,
    gaps: &[(Point, Direction)],
) -> Result<RoutePuzzle, ReadError> {
    let tiling = Tiling::square(width, height)?;
    let mut cells = Cells::closed(tiling.clone());
    for node in tiling.nodes() {
        for dir in [Direction::East, Direction::South] {
            if tiling.exits(node).has(dir as Way) && is_open(tiling.point(node), dir) {
                cells.open(node, dir as Way);
            }
        }
    }
    for &(at, dir) in gaps {
        cells.open_gate(tiling.node(at), dir as Way);
    }
    marks.complete(gaps.iter().map(|&(at, _)| at).collect());
    Ok(RoutePuzzle::new(WallOrigin::Maze, Layout::Cells(cells), marks.start, marks.goals))
}

pub fn can_hold(cells: &Cells) -> bool {
    cells.tiling().shape() == Shape::Square && !cells.tiling().is_masked() && !cells.is_woven()
}

/// Writes the form of micromouse files, four characters a cell.
pub fn write(maze: &RoutePuzzle, cells: &Cells, out: &mut dyn Write) -> io::Result<()> {
    let tiling = cells.tiling();
    let goals = HashSet::<_>::from_iter(&maze.goals);
    let is_open =
        |x, y, dir: Direction| cells.openings(tiling.node(Point::new(x, y))).has(dir as Way);
    let bar = |x, y, dir| if is_open(x, y, dir) { "+   " } else { "+---" };
    let bars = |y, dir| (0..tiling.width()).map(|x| bar(x, y, dir)).collect::<String>() + "+";
    let side = |x, y, dir| if is_open(x, y, dir) { ' ' } else { '|' };
    for y in 0..tiling.height() {
        let cell = |x| {
            let at = Point::new(x, y);
            let goal = if goals.contains(&at) { 'G' } else { ' ' };
            match maze.start == Some(at) {
                true => [side(x, y, Direction::West), ' ', 'S', goal],
                false => [side(x, y, Direction::West), ' ', goal, ' '],
            }
        };
        let row: String = (0..tiling.width()).flat_map(cell).collect();
        writeln!(
            out,
            "{}\n{row}{}",
            bars(y, Direction::North),
            side(tiling.width() - 1, y, Direction::East)
        )?;
    }
    writeln!(out, "{}", bars(tiling.height() - 1, Direction::South))
}
