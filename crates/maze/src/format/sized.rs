//! Rows under three lines that give the size, the start and the goal, as courses often set them.

use daedal_grid::Point;

use super::lines::Line;
use super::source::{Notes, Source};
use super::{Hints, ReadError, squares, table};
use crate::RoutePuzzle;

struct Parts<'a> {
    /// The three lines of the header.
    header: Vec<Line<'a>>,
    size: [usize; 2],
    ends: [[usize; 2]; 2],
    rows: Vec<Line<'a>>,
}

fn parts<'a>(source: &Source<'a>) -> Option<Parts<'a>> {
    let first = source.head().iter().position(|line| line.number_pair().is_some())?;
    let lines = source.lines[first..].iter().filter(|line| !line.is_blank());
    let header: Vec<Line> = lines.take(3).cloned().collect();
    let [size, start, goal] = &header[..] else { return None };
    let size = size.number_pair()?;
    let ends = [start.number_pair()?, goal.number_pair()?];
    let rows = source.body().iter().filter(|line| line.number > goal.number).cloned().collect();
    Some(Parts { header, size, ends, rows })
}

pub fn detect(source: &Source) -> bool {
    parts(source).is_some_and(|Parts { size, rows, .. }| {
        size.contains(&rows.len()) && rows.first().is_some_and(|row| row.number_pair().is_none())
    })
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let no_header =
        || ReadError::Invalid("the file does not begin with three pairs of numbers".into());
    let Parts { header, size, ends, rows } = parts(source).ok_or_else(no_header)?;
    source.report_skipped(&[&header[..], &rows].concat(), notes);
    let read_between = |[start, goal]: [Point; 2], notes: &mut Notes| {
        let hints = Hints { start: Some(start), goals: vec![goal], ..source.hints.clone() };
        let maze = if table::is_table(&rows, &hints) {
            table::read_rows(rows.clone(), &hints, notes)
        } else {
            squares::read_rows(rows.clone(), &hints, false, notes)
        };
        maze.map(|maze| RoutePuzzle { start: Some(start), goals: vec![goal], ..maze })
    };
    // The points are taken to be in the order of the size. A square does not tell that order.
    let column_first = (ends.map(Point::from), "column and row");
    let row_first = (ends.map(|[row, column]| Point::new(column, row)), "row and column");
    let (ends, order) = match size.map(|side| side == rows.len()) {
        [true, false] => row_first,
        [true, true] if !squares::has_route(&read_between(column_first.0, &mut Notes::new())?) => {
            let is_joined = read_between(row_first.0, &mut Notes::new());
            if is_joined.is_ok_and(|maze| squares::has_route(&maze)) {
                row_first
            } else {
                column_first
            }
        }
        _ => column_first,
    };
    notes.push(format!(
        "took lines {} and {} as the start and the goal, each a {order} from 0; \
         `from` and `to` move them",
        header[1].number, header[2].number
    ));
    read_between(ends, notes)
}
