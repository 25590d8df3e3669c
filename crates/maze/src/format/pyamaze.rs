//! pyamaze's CSV: the header `cell,E,W,N,S`, then `"(row, column)"` and a 1 for each open side.

use daedal_grid::Point;

use super::ReadError;
use super::lines::Line;
use super::openings::Marks;
use super::source::{Notes, Source};
use super::walls::{ListedCell, WallTable, walls_where};
use crate::RoutePuzzle;

/// Where each value stands among the six numbers of a line.
struct Columns {
    /// The row; the column follows it.
    cell: usize,
    /// North, east, south and west.
    sides: [usize; 4],
}

impl Columns {
    fn of(header: &Line) -> Option<Self> {
        let names = header.text.split(|symbol: char| !symbol.is_alphanumeric());
        let names: Vec<_> = names.filter(|name| !name.is_empty()).take(6).collect();
        let find = |name| names.iter().position(|found| found.eq_ignore_ascii_case(name));
        let cell = find("cell").filter(|_| names.len() == 5)?;
        let side = |name| find(name).map(|index| index + usize::from(index > cell));
        Some(Self { cell, sides: [side("N")?, side("E")?, side("S")?, side("W")?] })
    }

    fn read<'a>(&self, line: &'a Line) -> Option<ListedCell<'a>> {
        let fields =
            line.text.split(|symbol: char| symbol.is_whitespace() || ",;|\"'()".contains(symbol));
        let number = |field: &str| {
            let number: f64 = field.parse().ok()?;
            (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
        };
        let numbers: Vec<usize> =
            fields.filter(|field| !field.is_empty()).map(number).collect::<Option<_>>()?;
        if numbers.len() != 6 || self.sides.iter().any(|&side| numbers[side] > 1) {
            return None;
        }
        let row = numbers[self.cell].checked_sub(1)?;
        let column = numbers[self.cell + 1].checked_sub(1)?;
        let walls = walls_where(|dir| numbers[self.sides[dir as usize]] == 0);
        Some(ListedCell { line, at: Point::new(column, row), walls })
    }
}

pub fn detect(source: &Source) -> bool {
    source.head().iter().any(|line| Columns::of(line).is_some())
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let no_header = || ReadError::Invalid("the header `cell,E,W,N,S` is missing".into());
    let columns = source.head().iter().find_map(Columns::of).ok_or_else(no_header)?;
    let is_header = |line: &Line| Columns::of(line).is_some();
    let lines = source.take_block(|line| is_header(line) || line.text.contains('('), notes)?;
    let read = |line| {
        columns.read(line).ok_or_else(|| {
            ReadError::expected(
                line.number,
                "(row, column) from 1, then four of 0 or 1",
                &line.text,
            )
        })
    };
    let listed = lines.iter().skip_while(|line| !is_header(line)).skip(1);
    let listed = listed.filter(|line| line.fields().next().is_some());
    let table = WallTable::of_list(&listed.map(read).collect::<Result<Vec<_>, _>>()?)?;
    table.check_outer_wall(0, lines[lines.len() - 1].number)?;
    notes.push(
        "took the bottom-right cell as start and the top-left as goal, as pyamaze does; \
         `from` and `to` move them"
            .into(),
    );
    let start = Point::new(table.width - 1, table.height - 1);
    table.into_maze(Marks { start: Some(start), goals: vec![Point::new(0, 0)] }, notes)
}
