//! School 21's mazes: `rows columns`, a table of right-hand walls and a table of bottom walls.

use daedal_grid::{Direction, Point, check_size};

use super::lines::Line;
use super::openings::Marks;
use super::source::{Notes, Source};
use super::{ReadError, posts};
use crate::RoutePuzzle;

/// The header's place among the lines, and the rows and columns that it states.
fn header(source: &Source) -> Option<(usize, [usize; 2])> {
    let first = source.head().iter().position(|line| line.whole_numbers().is_some())?;
    Some((first, source.lines[first].number_pair()?))
}

fn rows<'a>(source: &'a Source, header: usize) -> impl Iterator<Item = &'a Line<'a>> {
    source.lines[header + 1..].iter().filter(|line| line.fields().next().is_some())
}

fn flags(line: &Line) -> Option<Vec<bool>> {
    let flag = |number| (number <= 1).then_some(number == 1);
    line.whole_numbers()?.into_iter().map(flag).collect()
}

pub fn detect(source: &Source) -> bool {
    let Some((first, [height, width])) = header(source) else { return false };
    let table: Vec<_> = rows(source, first).map_while(flags).collect();
    // One table under such a header is a cave, which is a table of squares.
    let is_cave = table.len() == height
        || table.len() == width && table.iter().all(|row| row.len() == height);
    height > 0
        && width > 0
        && height.max(width) > 1
        && table.len() > height
        && !is_cave
        && table[..height].iter().all(|row| row.len() == width && row[width - 1])
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let no_header = || ReadError::Invalid("the file does not begin with `rows columns`".into());
    let (first, [height, width]) = header(source).ok_or_else(no_header)?;
    check_size(width, height)?;
    let mut used = vec![source.lines[first].clone()];
    let mut table = Vec::new();
    for line in rows(source, first).take(2 * height) {
        let wrong = || ReadError::expected(line.number, "a 0 or 1 for each column", &line.text);
        table.push(flags(line).filter(|row| row.len() == width).ok_or_else(wrong)?);
        used.push(line.clone());
    }
    if table.len() < 2 * height {
        let what = format!("the two tables have {} of their {} rows", table.len(), 2 * height);
        return Err(ReadError::CutShort { line: used[used.len() - 1].number, what });
    }
    source.report_skipped(&used, notes);
    let (right, bottom) = table.split_at(height);
    let is_open = |at: Point, dir| match dir {
        Direction::East => !right[at.y][at.x],
        _ => !bottom[at.y][at.x],
    };
    posts::assemble(width, height, is_open, Marks::default(), &[])
}
