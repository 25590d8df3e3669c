//! The rows of a study, and the columns that they have.
//!
//! Which columns there are depends on the study. Whatever will fill a column adds it to the
//! study's [`Columns`] and keeps the [`ColumnId`] that it gets back. A [`Row`] starts as all nulls,
//! and is read and written only through those ids.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::{Index, IndexMut};

use daedal::Result;
use serde::{Deserialize, Serialize, Serializer};

use crate::cell::{Cell, Type};
use crate::file::Place;
use crate::table::csv_text;

/// What a column tells about a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Which run it is, or where something lies. It is never averaged unasked.
    Label,
    /// The split of a dataset.
    Split,
    RecipeSetting,
    Measure,
    SolverSetting,
    /// What a solver found, or how hard it worked.
    Effort,
}

#[derive(Clone, Debug)]
pub(crate) struct Column {
    pub name: String,
    pub holds: Type,
    pub role: Role,
    /// What it means, as a phrase for reports. Settings have none.
    pub meaning: &'static str,
    /// Every value that it can take, in order, where the study decides them; or else empty.
    pub values: Vec<Cell>,
    pub can_be_negative: bool,
}

impl Column {
    pub fn new(name: &str, holds: Type, role: Role, meaning: &'static str) -> Self {
        Self { name: name.into(), holds, role, meaning, values: Vec::new(), can_be_negative: false }
    }

    /// A column of the narrowest type that holds `cells`, which are all that it will meet.
    pub fn listing<C: Into<Cell>>(
        name: &str,
        role: Role,
        meaning: &'static str,
        cells: impl IntoIterator<Item = C>,
    ) -> Self {
        let cells: Vec<Cell> = cells.into_iter().map(Into::into).collect();
        let holds = cells.iter().filter_map(Cell::type_of).max().unwrap_or(Type::Text);
        let mut seen = HashSet::new();
        let values = cells.into_iter().map(|cell| cell.widened(holds));
        let values = values.filter(|cell| seen.insert(cell.clone())).collect();
        Self { values, ..Self::new(name, holds, role, meaning) }
    }

    pub fn can_hold(&self, cell: &Cell) -> bool {
        cell.type_of().is_none_or(|holds| holds == self.holds)
    }

    /// Whether the study gives it more than one value.
    pub fn varies(&self) -> bool {
        self.values.len() > 1
    }
}

/// Names one of a study's columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ColumnId(usize);

/// A study's columns, in the order that files have them.
#[derive(Clone, Default)]
pub(crate) struct Columns(Vec<Column>);

impl Columns {
    pub fn add(&mut self, column: Column) -> ColumnId {
        self.0.push(column);
        ColumnId(self.0.len() - 1)
    }

    /// Adds a column for each gauge.
    pub fn add_gauges<T>(&mut self, role: Role, gauges: &[Gauge<T>]) -> Gauges<T> {
        let add = |gauge: &Gauge<T>| {
            let mut column = Column::new(gauge.name, gauge.holds, role, gauge.meaning);
            column.can_be_negative = gauge.can_be_negative;
            (self.add(column), gauge.read)
        };
        Gauges(gauges.iter().map(add).collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = (ColumnId, &Column)> {
        self.0.iter().enumerate().map(|(index, column)| (ColumnId(index), column))
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = (ColumnId, &Column)> {
        self.iter().filter(move |(_, column)| column.role == role)
    }

    pub fn named(&self, role: Role, name: &str) -> Option<ColumnId> {
        self.with_role(role).find(|(_, column)| column.name == name).map(|(id, _)| id)
    }

    /// The column that a study file names at `place`.
    pub fn find(&self, place: &Place, name: &str) -> Result<ColumnId> {
        place.find("column", name, self.0.iter().map(|column| column.name.as_str())).map(ColumnId)
    }

    pub fn empty_row(&self) -> Row {
        Row(std::iter::repeat_with(|| Cell::Null).take(self.0.len()).collect())
    }

    /// Whether `row`, which was read from a file, is one with these columns.
    pub fn can_hold(&self, row: &Row) -> bool {
        row.0.len() == self.0.len() && self.iter().all(|(id, column)| column.can_hold(&row[id]))
    }

    pub fn run<'a>(&'a self, row: &'a Row) -> Run<'a> {
        Run { columns: self, row }
    }
}

impl Index<ColumnId> for Columns {
    type Output = Column;

    fn index(&self, id: ColumnId) -> &Column {
        &self.0[id.0]
    }
}

impl IndexMut<ColumnId> for Columns {
    fn index_mut(&mut self, id: ColumnId) -> &mut Column {
        &mut self.0[id.0]
    }
}

/// The values of one run.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Vec<Tagged>", into = "Vec<Tagged>")]
pub(crate) struct Row(Box<[Cell]>);

impl Row {
    pub fn set_all(&mut self, cells: &[(ColumnId, Cell)]) {
        for (id, cell) in cells {
            self[*id] = cell.clone();
        }
    }
}

impl Index<ColumnId> for Row {
    type Output = Cell;

    fn index(&self, id: ColumnId) -> &Cell {
        &self.0[id.0]
    }
}

impl IndexMut<ColumnId> for Row {
    fn index_mut(&mut self, id: ColumnId) -> &mut Cell {
        &mut self.0[id.0]
    }
}

/// A cell stored with its type, which a binary format cannot tell from the value.
#[derive(Serialize, Deserialize)]
struct Tagged(#[serde(with = "CellWithType")] Cell);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cell")]
enum CellWithType {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(std::borrow::Cow<'static, str>),
}

impl From<Vec<Tagged>> for Row {
    fn from(cells: Vec<Tagged>) -> Self {
        Self(cells.into_iter().map(|tagged| tagged.0).collect())
    }
}

impl From<Row> for Vec<Tagged> {
    fn from(row: Row) -> Self {
        row.0.into_iter().map(Tagged).collect()
    }
}

type Reader<T> = fn(&T) -> Cell;

/// A column whose value is read off a `T`.
pub(crate) struct Gauge<T> {
    name: &'static str,
    holds: Type,
    meaning: &'static str,
    read: fn(&T) -> Cell,
    can_be_negative: bool,
}

impl<T> Gauge<T> {
    pub const fn new(
        name: &'static str,
        holds: Type,
        meaning: &'static str,
        read: fn(&T) -> Cell,
    ) -> Self {
        Self { name, holds, meaning, read, can_be_negative: false }
    }

    /// This gauge, for a value that can be below 0.
    pub const fn signed(self) -> Self {
        Self { can_be_negative: true, ..self }
    }
}

/// Gauges that have been given their columns.
pub(crate) struct Gauges<T>(Vec<(ColumnId, Reader<T>)>);

impl<T> Gauges<T> {
    pub fn record(&self, source: &T, row: &mut Row) {
        for &(id, read) in &self.0 {
            row[id] = read(source);
        }
    }
}

/// One solver's work on one puzzle: a row of a study. It serialises as a JSON object.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    columns: &'a Columns,
    row: &'a Row,
}

impl<'a> Run<'a> {
    /// The value in the column with this name.
    pub fn get(self, name: &str) -> Option<&'a Cell> {
        self.iter().find(|(column, _)| *column == name).map(|(_, cell)| cell)
    }

    /// Each column's name and value, in the order of [`Study::columns`](crate::Study::columns).
    pub fn iter(self) -> impl Iterator<Item = (&'a str, &'a Cell)> {
        self.columns.iter().map(|(id, column)| (column.name.as_str(), &self.row[id]))
    }

    /// Adds it to `lines` as a line of JSON.
    pub(crate) fn write_json_line(self, lines: &mut Vec<u8>) {
        serde_json::to_writer(&mut *lines, &self).expect("writing to memory cannot fail");
        lines.push(b'\n');
    }
}

impl Serialize for Run<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

/// Writes records of cells as CSV.
pub(crate) struct CsvWriter<W: Write> {
    csv: csv::Writer<W>,
    field: Vec<u8>,
}

impl<W: Write> CsvWriter<W> {
    pub fn new<'a>(out: W, headings: impl IntoIterator<Item = &'a str>) -> io::Result<Self> {
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(headings.into_iter().map(|heading| csv_text(heading).into_owned()))?;
        Ok(Self { csv, field: Vec::new() })
    }

    pub fn add<'a>(&mut self, cells: impl IntoIterator<Item = &'a Cell>) -> io::Result<()> {
        for cell in cells {
            self.field.clear();
            match cell {
                Cell::Null => {}
                Cell::Text(text) => self.field.extend(csv_text(text).as_bytes()),
                number => serde_json::to_writer(&mut self.field, number)?,
            }
            self.csv.write_field(&self.field)?;
        }
        Ok(self.csv.write_record(None::<&[u8]>)?)
    }

    pub fn finish(self) -> io::Result<W> {
        self.csv.into_inner().map_err(|error| error.into_error())
    }
}
