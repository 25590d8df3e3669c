//! Micromouse wall tables: `.num` text and `.maz` bytes. Both count rows from the bottom.

use daedal_grid::{Direction, Point};

use super::ReadError;
use super::lines::Line;
use super::openings::Marks;
use super::source::{Notes, Source};
use super::walls::{ListedCell, WallTable, walls_where};
use crate::RoutePuzzle;

/// Gives the contest's ends to a maze that marks none, and says so.
pub fn contest_ends(mut marks: Marks, width: usize, height: usize, notes: &mut Notes) -> Marks {
    let mut taken = Vec::new();
    if marks.start.is_none() {
        marks.start = Some(Point::new(0, height - 1));
        taken.push("the bottom-left cell as start");
    }
    if marks.goals.is_empty() {
        let middle = |side: usize| (side - 1) / 2..=side / 2;
        let row = |y| middle(width).map(move |x| Point::new(x, y));
        marks.goals = middle(height).flat_map(row).collect();
        taken.push("the centre as goal");
    }
    if !taken.is_empty() {
        let taken = taken.join(" and ");
        notes.push(format!("took {taken}, as in a micromouse contest; `from` and `to` move them"));
    }
    marks
}

fn contest_maze(table: WallTable, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let marks = contest_ends(Marks::default(), table.width, table.height, notes);
    table.into_maze(marks, notes)
}

/// Whether this is a byte for each cell of a full-size or half-size maze.
pub fn is_maz(&Source { bytes, .. }: &Source) -> bool {
    // The first column lies along the west wall. Text never consists of such low bytes.
    matches!(bytes.len(), 256 | 1024)
        && bytes[..16].iter().all(|byte| byte & 8 != 0)
        && bytes.iter().any(|&byte| byte < b'\t')
}

/// Reads the columns from the left, each from the bottom.
pub fn read_maz(
    &Source { bytes, .. }: &Source,
    notes: &mut Notes,
) -> Result<RoutePuzzle, ReadError> {
    let side = bytes.len().isqrt();
    if side == 0 || side * side != bytes.len() {
        let what = format!("a .maz file has a byte for each cell of a square, not {}", bytes.len());
        return Err(ReadError::Invalid(what));
    }
    let walls = (0..side).flat_map(|y| (0..side).map(move |x| bytes[x * side + y])).collect();
    contest_maze(WallTable { width: side, height: side, walls }.counted_from_bottom(), notes)
}

/// Reads a line's `x y N E S W`.
fn listed_cell<'a>(line: &'a Line) -> Option<ListedCell<'a>> {
    let numbers = line.fields().take(7).map(|field| field.parse().ok());
    let [x, y, sides @ ..]: [usize; 6] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let walls = walls_where(|dir| sides[dir as usize] == 1);
    sides.iter().all(|&side| side <= 1).then_some(ListedCell { line, at: Point::new(x, y), walls })
}

/// Whether the lines list cells, and are not a table of squares that happens to be six wide.
pub fn is_num(source: &Source) -> bool {
    let cells: Vec<_> = source.body().iter().take(9).map_while(listed_cell).collect();
    let mut places: Vec<_> = cells.iter().map(|cell| cell.at).collect();
    places.sort_unstable();
    places.dedup();
    let is_closed_maze = || {
        cells.len() == source.body().len()
            && WallTable::of_list(&cells)
                .is_ok_and(|table| cells.len() > 1 && table.counted_from_bottom().outer_gaps() == 0)
    };
    places.len() == cells.len()
        && (cells.len() > 5 || places.iter().any(|at| at.x.max(at.y) > 3) || is_closed_maze())
}

pub fn read_num(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let mut lines = source.take_body(notes)?;
    lines.retain(|line| line.fields().next().is_some());
    let read = |line| {
        listed_cell(line).ok_or_else(|| {
            ReadError::expected(line.number, "`x y N E S W`, walls as 0 or 1", &line.text)
        })
    };
    let cells: Vec<_> = lines.iter().map(read).collect::<Result<_, _>>()?;
    let table = WallTable::of_list(&cells)?.counted_from_bottom();
    // A list that lost its last columns or rows is open at these corners.
    let top_right = Point::new(table.width - 1, 0);
    let bottom_right = Point::new(table.width - 1, table.height - 1);
    let corners = [
        (top_right, Direction::North),
        (top_right, Direction::East),
        (bottom_right, Direction::East),
    ];
    if !corners.into_iter().all(|(at, dir)| table.has_wall(at, dir)) {
        table.check_outer_wall(0, lines[lines.len() - 1].number)?;
    }
    contest_maze(table, notes)
}
