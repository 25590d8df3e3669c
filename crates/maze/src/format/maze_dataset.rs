//! maze-dataset's tokens: the passages of a square maze as pairs of `(row,column)`, then its ends.

use daedal_grid::{Direction, Point, check_size};

use super::error::excerpt;
use super::openings::Marks;
use super::source::{Notes, Source};
use super::{ReadError, posts};
use crate::RoutePuzzle;

const OPENING: &str = "<ADJLIST_START>";
/// A maze of more cells than this must list a passage for at least one in every hundred.
const SMALL_MAZE: usize = 1 << 20;

pub fn detect(source: &Source) -> bool {
    source.head().iter().any(|line| line.text.contains('<') && line.text.contains(OPENING))
}

/// The cells named in some tokens, whether as `(0,2)` or as `( 0 , 2 )`.
fn cells(tokens: &str) -> Result<Vec<Point>, ReadError> {
    let wrong = || ReadError::Invalid(format!("\"{}\" is no (row,column)", excerpt(tokens)));
    let numbers = tokens.split(|symbol: char| !symbol.is_ascii_digit()).filter(|n| !n.is_empty());
    let numbers: Vec<usize> =
        numbers.map(str::parse).collect::<Result<_, _>>().map_err(|_| wrong())?;
    let (pairs, []) = numbers.as_chunks() else { return Err(wrong()) };
    Ok(pairs.iter().map(|&[row, column]| Point::new(column, row)).collect())
}

/// What lies between `<NAME_START>` and `<NAME_END>`.
fn section<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(&format!("<{name}_START>"))?;
    Some(rest.split_once(&format!("<{name}_END>"))?.0)
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let text = source.lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join(" ");
    let mut mazes = text.split(OPENING).skip(1);
    let maze = mazes.next().ok_or_else(|| ReadError::Invalid(format!("{OPENING} is missing")))?;
    let others = mazes.count();
    if others > 0 {
        notes.push(format!("took the first of {} mazes", others + 1));
    }
    let (list, rest) = maze.split_once("<ADJLIST_END>").ok_or_else(|| ReadError::CutShort {
        line: source.lines[source.lines.len() - 1].number,
        what: "<ADJLIST_END> is missing".into(),
    })?;
    let end = |name| section(rest, name).map_or(Ok(Vec::new()), cells);
    let marks = Marks { start: end("ORIGIN")?.first().copied(), goals: end("TARGET")? };

    let mut named: Vec<Point> = marks.start.iter().chain(&marks.goals).copied().collect();
    let mut passages = Vec::new();
    for entry in list.split(';').filter(|entry| entry.contains('(')) {
        let wrong =
            || ReadError::Invalid(format!("\"{}\" does not join two neighbours", excerpt(entry)));
        let &[one, other] = &cells(entry)?[..] else { return Err(wrong()) };
        let first = one.min(other);
        let leads_there = |&dir: &Direction| first.beside(dir) == one.max(other);
        let dir =
            [Direction::East, Direction::South].into_iter().find(leads_there).ok_or_else(wrong)?;
        named.push(one.max(other));
        // Some of its tokenizers list the walls too.
        if !entry.contains("<XX>") {
            passages.push((first, dir));
        }
    }
    let side = named.iter().map(|at| at.x.max(at.y).saturating_add(1)).max().unwrap_or(0);
    check_size(side, side)?;
    if side * side > SMALL_MAZE.max(100 * passages.len()) {
        let what = format!("{} passages are too few for {side}×{side} cells", passages.len());
        return Err(ReadError::Invalid(what));
    }
    passages.sort_unstable();
    posts::assemble(side, side, |at, dir| passages.binary_search(&(at, dir)).is_ok(), marks, &[])
}
