//! Text in which each symbol is a square: fields, `#` mazes, Pac-Man layouts and rows of digits.
//!
//! Some rows can be read in more than one ordinary way. The likeliest reading is kept if it joins
//! the ends. If it does not and another does, that one is taken, or the file is refused, so that
//! "no route" is never the result of a guess.

use std::io::{self, Write};

use daedal_grid::{Grid, Point};

use super::legend::{self, Legend};
use super::lines::Line;
use super::reading::Reading;
use super::source::{Notes, Source};
use super::{Hints, ReadError, labels};
use crate::search::shortest_route;
use crate::{RoutePuzzle, WallOrigin, with_graph};

/// Any text may be rows of squares, so this format is the last to be tried.
pub fn detect(source: &Source) -> bool {
    !source.lines.is_empty()
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let rows = labels::drop_from_lines(source.take_body(notes)?, source.hints, notes);
    unless_foreign(read_rows(rows, source.hints, source.is_printed(), notes), source)
}

/// Replaces the result for a file that was only read as squares because it fits nothing else.
pub fn unless_foreign(
    result: Result<RoutePuzzle, ReadError>,
    source: &Source,
) -> Result<RoutePuzzle, ReadError> {
    let is_numeric = |line: &Line| {
        line.text
            .chars()
            .all(|symbol| symbol.is_ascii_digit() || " \t,;.+-eESG\"[]".contains(symbol))
    };
    let is_in_doubt = match &result {
        Ok(maze) => maze.start.is_none() && source.is_mostly_words(),
        Err(ReadError::Size(_)) => false,
        Err(ReadError::Ambiguous(_)) => !source.body().iter().all(is_numeric),
        Err(_) if source.hints.has_costs() => false,
        Err(_) => true,
    };
    let is_detected = source.hints.format.is_none() && source.hints.wall.is_none();
    let lines = if source.is_mostly_words() { &source.lines } else { source.body() };
    if is_in_doubt && is_detected && !legend::looks_like_squares(lines) {
        return Err(ReadError::UnknownFormat);
    }
    result
}

/// Reads rows of any legend. `printed` says that they stood between `start` and `end`.
pub fn read_rows(
    rows: Vec<Line>,
    hints: &Hints,
    printed: bool,
    notes: &mut Notes,
) -> Result<RoutePuzzle, ReadError> {
    let (legend, other_legends) = Legend::of(&rows, hints, printed)?;
    let likeliest = Reading::likeliest(&rows, legend);
    let mut first_notes = Notes::new();
    let first = likeliest.read(&rows, &mut first_notes);
    let others = likeliest.others(&rows, other_legends);
    let verdict = match &first {
        _ if others.is_empty() => Verdict::Route,
        Ok(maze) => Verdict::of(maze, hints),
        Err(_) => Verdict::Unusable,
    };
    // A map has no ends to join. Only a row of floor that an editor emptied can supply them.
    let may_help = |other: &&Reading| match verdict {
        Verdict::Route => false,
        Verdict::NoEnds => other.only_fills_empty_lines_of(&likeliest),
        Verdict::NoRoute | Verdict::Unusable => true,
    };
    for other in others.iter().filter(may_help) {
        let mut other_notes = Notes::new();
        let Ok(maze) = other.read(&rows, &mut other_notes) else { continue };
        if Verdict::of(&maze, hints) != Verdict::Route {
            continue;
        }
        if let Some(question) = &other.legend.question
            && verdict == Verdict::NoRoute
        {
            return Err(ReadError::Ambiguous(question.clone()));
        }
        notes.append(&mut other_notes);
        return Ok(maze);
    }
    notes.append(&mut first_notes);
    first
}

/// What solving one reading of a file would give.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Route,
    NoRoute,
    NoEnds,
    /// The rows cannot be read this way, or an end is not on the floor.
    Unusable,
}

impl Verdict {
    fn of(maze: &RoutePuzzle, hints: &Hints) -> Self {
        let start = hints.start.or(maze.start);
        let goals = if hints.goals.is_empty() { &maze.goals } else { &hints.goals };
        if start.is_none() || goals.is_empty() {
            return Self::NoEnds;
        }
        let walls = RoutePuzzle::new(maze.kind, maze.layout.clone(), start, goals.clone());
        match walls.ends() {
            Ok(ends) => match with_graph!(&maze.layout, graph => shortest_route(graph, &ends)) {
                Some(_) => Self::Route,
                None => Self::NoRoute,
            },
            Err(_) => Self::Unusable,
        }
    }
}

/// Whether a maze has ends, its own or those of `hints`, and yet cannot be solved.
pub fn lacks_route(maze: &RoutePuzzle, hints: &Hints) -> bool {
    matches!(Verdict::of(maze, hints), Verdict::NoRoute | Verdict::Unusable)
}

/// Whether a maze has ends, and a route between them.
pub fn has_route(maze: &RoutePuzzle) -> bool {
    Verdict::of(maze, &Hints::default()) == Verdict::Route
}

/// Writes a field in `X` and `.`, or a maze in `#`, with `S` and `G` at the ends.
pub fn write(maze: &RoutePuzzle, grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    // Spaces at the edge of a file do not survive editors, so they are floor only between walls.
    let is_side = |y| [0, grid.width() - 1].iter().all(|&x| !grid.is_open(Point::new(x, y)));
    let is_closed = (0..grid.height()).all(is_side) && grid.row(0).iter().all(|&word| word == 0);
    let symbols = match maze.kind {
        WallOrigin::Field => *b"X.",
        WallOrigin::Maze if is_closed => *b"# ",
        WallOrigin::Maze => *b"#.",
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
