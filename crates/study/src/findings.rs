//! What a study found: its tables, as JSON, CSV and text.

use std::io::{self, Write};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::cell::Cell;
use crate::row::CsvWriter;
use crate::table::decimals_for;

/// A table that would be wider than this puts its intervals on lines of their own.
const TERMINAL_WIDTH: usize = 100;

pub(crate) const ABOUT_INTERVALS: &str = "In brackets: 95% confidence intervals.";

/// What a study found. It serialises as the JSON that `daedal study -f json` prints.
pub struct Findings {
    pub(crate) title: String,
    pub(crate) summary: Table,
    /// The tables that follow the summary.
    pub(crate) others: Vec<Table>,
    pub(crate) selection: Option<SelectionRecord>,
    pub(crate) notes: Vec<String>,
}

/// All that is needed to check a survey's choice of representatives.
#[derive(Serialize)]
pub(crate) struct SelectionRecord {
    pub features: Vec<String>,
    pub minima: Vec<f64>,
    pub maxima: Vec<f64>,
    pub left_out: Vec<String>,
    pub representatives: Table,
    pub budget: f64,
    pub larger: Table,
}

impl Findings {
    /// The study's main table.
    pub fn summary(&self) -> &Table {
        &self.summary
    }

    /// Every table, starting with the summary.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        [&self.summary].into_iter().chain(&self.others)
    }

    /// What the user should know of how the study went, as sentences.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Writes the title and the tables for a terminal.
    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.title)?;
        for table in self.tables().filter(|table| !table.is_empty()) {
            writeln!(out)?;
            if !table.caption.is_empty() {
                writeln!(out, "{}\n", table.caption)?;
            }
            table.lines().iter().try_for_each(|line| writeln!(out, "{line}"))?;
        }
        writeln!(out, "\n{ABOUT_INTERVALS}")
    }
}

impl Serialize for Findings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.tables().try_for_each(|table| map.serialize_entry(table.name, table))?;
        if let Some(selection) = &self.selection {
            map.serialize_entry("selection", selection)?;
        }
        map.end()
    }
}

/// A value, with its 95% confidence interval if it has one.
#[derive(Clone)]
pub(crate) struct Estimate {
    pub value: Cell,
    pub interval: Option<(f64, f64)>,
}

impl<C: Into<Cell>> From<C> for Estimate {
    fn from(value: C) -> Self {
        Self { value: value.into(), interval: None }
    }
}

/// One of a study's tables. It serialises as a list with an object for each row, in which the ends
/// of the interval of `NAME` are `NAME_low` and `NAME_high`.
#[derive(Clone)]
pub struct Table {
    name: &'static str,
    pub(crate) caption: String,
    pub(crate) columns: Vec<TableColumn>,
}

#[derive(Clone, Default)]
pub(crate) struct TableColumn {
    pub name: String,
    /// What it means, as a phrase for reports; empty if its name says enough.
    pub meaning: String,
    /// Whether it tells one row from another, rather than reporting on the row.
    pub is_key: bool,
    pub has_intervals: bool,
    /// Whether its numbers are seconds.
    pub is_time: bool,
    pub estimates: Vec<Estimate>,
}

impl TableColumn {
    /// A column with a value for each of `items`.
    pub fn of<T, E: Into<Estimate>>(
        name: &str,
        meaning: &str,
        items: &[T],
        value: impl FnMut(&T) -> E,
    ) -> Self {
        let estimates = items.iter().map(value).map(Into::into).collect();
        Self { name: name.into(), meaning: meaning.into(), estimates, ..Self::default() }
    }

    /// A column that tells the rows apart.
    pub fn key<T, E: Into<Estimate>>(name: &str, items: &[T], value: impl FnMut(&T) -> E) -> Self {
        Self { is_key: true, ..Self::of(name, "", items, value) }
    }

    /// Its name as people read it.
    pub fn heading(&self) -> String {
        let words = self.name.replace(['_', '.'], " ");
        // Times are shown in whichever unit suits them.
        if self.is_time { words.replace("seconds", "time") } else { words }
    }

    fn show(&self) -> ShownColumn<'_> {
        let numbers = self.estimates.iter().filter_map(|estimate| estimate.value.number());
        let unit = self.is_time.then(|| TimeUnit::for_time(numbers.fold(0.0, f64::max)));
        let scale = unit.map_or(1.0, |unit| unit.per_second);
        let show = |estimate: &Estimate| {
            let decimals = match estimate.value {
                Cell::Float(number) => decimals_for(number * scale),
                _ => 0,
            };
            let number = |number: f64| format!("{:.decimals$}", number * scale);
            let value = match &estimate.value {
                Cell::Null => String::new(),
                Cell::Float(value) => number(*value),
                other => other.to_string().replace(char::is_control, " "),
            };
            let interval = match estimate.interval {
                Some((low, high)) if self.has_intervals && low < high => {
                    format!("[{}, {}]", number(low), number(high))
                }
                _ => String::new(),
            };
            ShownCell { value, interval }
        };
        ShownColumn {
            column: self,
            heading: match unit {
                Some(unit) => format!("{} ({})", self.heading(), unit.symbol),
                None => self.heading(),
            },
            is_text: self.estimates.iter().any(|estimate| estimate.value.text().is_some()),
            cells: self.estimates.iter().map(show).collect(),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct TimeUnit {
    pub symbol: &'static str,
    pub per_second: f64,
}

impl TimeUnit {
    /// The largest unit in which so many seconds are at least 1.
    pub fn for_time(seconds: f64) -> Self {
        match seconds {
            1.0.. => Self { symbol: "s", per_second: 1.0 },
            1e-3.. => Self { symbol: "ms", per_second: 1e3 },
            _ => Self { symbol: "µs", per_second: 1e6 },
        }
    }
}

/// A column as people read it.
pub(crate) struct ShownColumn<'a> {
    pub column: &'a TableColumn,
    pub heading: String,
    pub is_text: bool,
    pub cells: Vec<ShownCell>,
}

/// Either part may be empty.
pub(crate) struct ShownCell {
    pub value: String,
    pub interval: String,
}

impl Table {
    pub(crate) fn new(name: &'static str, caption: &str, columns: Vec<TableColumn>) -> Self {
        Self { name, caption: caption.into(), columns }
    }

    /// Its key in the JSON of the findings, and the name of its CSV file.
    pub fn name(&self) -> &str {
        self.name
    }

    /// How many rows it has.
    pub fn len(&self) -> usize {
        self.columns.first().map_or(0, |column| column.estimates.len())
    }

    /// Whether it has no rows.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value in a row, counted from 0, of the column with this name.
    pub fn get(&self, row: usize, column: &str) -> Option<&Cell> {
        Some(&self.column(column)?.estimates.get(row)?.value)
    }

    /// Writes it as CSV, with the columns that it has in JSON.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let columns = self.spelled_out();
        let mut csv = CsvWriter::new(out, columns.iter().map(|(name, _)| name.as_str()))?;
        for row in 0..self.len() {
            csv.add(columns.iter().map(|(_, cells)| &cells[row]))?;
        }
        csv.finish().map(drop)
    }

    pub(crate) fn column(&self, name: &str) -> Option<&TableColumn> {
        self.columns.iter().find(|column| column.name == name)
    }

    /// Names and values, with the ends of intervals as columns of their own.
    fn spelled_out(&self) -> Vec<(String, Vec<Cell>)> {
        let mut columns = Vec::new();
        for column in &self.columns {
            let mut add = |suffix: &str, cell: fn(&Estimate) -> Cell| {
                let cells = column.estimates.iter().map(cell).collect();
                columns.push((format!("{}{suffix}", column.name), cells));
            };
            add("", |estimate| estimate.value.clone());
            if column.has_intervals {
                add("_low", |estimate| estimate.interval.map(|(low, _)| low).into());
                add("_high", |estimate| estimate.interval.map(|(_, high)| high).into());
            }
        }
        columns
    }

    /// The columns that hold anything.
    pub(crate) fn shown(&self) -> Vec<ShownColumn<'_>> {
        let columns = self.columns.iter().map(TableColumn::show);
        columns.filter(|column| column.cells.iter().any(|cell| !cell.value.is_empty())).collect()
    }

    fn lines(&self) -> Vec<String> {
        let shown = self.shown();
        let intervals_beside = |column: &ShownColumn| {
            let width = widest(column.cells.iter().map(|cell| &cell.interval));
            let gap = if width == 0 { "" } else { " " };
            let join = |cell: &ShownCell| format!("{}{gap}{:width$}", cell.value, cell.interval);
            column.cells.iter().map(join).collect()
        };
        let intervals_below = |column: &ShownColumn| {
            let cells = column.cells.iter();
            cells.flat_map(|cell| [cell.value.clone(), cell.interval.clone()]).collect()
        };
        let lines = align(&shown, intervals_beside);
        if widest(&lines) <= TERMINAL_WIDTH { lines } else { align(&shown, intervals_below) }
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct TableRow<'a>(&'a [(String, Vec<Cell>)], usize);

        impl Serialize for TableRow<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(self.0.iter().map(|(name, cells)| (name, &cells[self.1])))
            }
        }

        let columns = self.spelled_out();
        serializer.collect_seq((0..self.len()).map(|row| TableRow(&columns, row)))
    }
}

/// The length of the longest of `texts`, in characters.
pub(crate) fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| text.chars().count()).max().unwrap_or(0)
}

/// Lays out the headings and the lines that `texts` gives for each column, leaving out empty lines.
fn align(columns: &[ShownColumn], texts: impl Fn(&ShownColumn) -> Vec<String>) -> Vec<String> {
    let mut lines = Vec::new();
    for column in columns {
        let texts = [vec![column.heading.clone()], texts(column)].concat();
        let width = widest(&texts);
        lines.resize(texts.len(), String::new());
        for (line, text) in lines.iter_mut().zip(texts) {
            *line += &if column.is_text {
                format!("{text:<width$}  ")
            } else {
                format!("{text:>width$}  ")
            };
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).filter(|line| !line.is_empty()).collect()
}
