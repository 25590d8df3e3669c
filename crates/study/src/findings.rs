//! What a study found: its tables, as JSON, CSV and text.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Cell;
use super::summary::Estimate;
use crate::table::{self, Row};

/// Wider than this, a table puts its intervals on lines of their own.
const WIDTH: usize = 100;

pub(crate) const ABOUT_INTERVALS: &str = "In brackets: 95% confidence intervals.";

pub struct Findings {
    pub title: String,
    /// The summary comes first.
    pub tables: Vec<Table>,
    /// Records that are no table, by their JSON key.
    pub records: Row,
    /// What the user should know of how the study went.
    pub notes: Vec<String>,
}

pub struct Table {
    /// Its JSON key, and the name of its CSV file.
    pub name: &'static str,
    pub(crate) caption: String,
    /// Each column's name, and whether it has intervals.
    pub(crate) headings: Vec<(String, bool)>,
    pub(crate) estimates: Vec<Vec<Estimate>>,
}

/// A column as people read it.
pub(crate) struct Shown {
    pub heading: String,
    pub is_text: bool,
    /// Each row's value and interval; either may be empty.
    pub cells: Vec<[String; 2]>,
}

impl Findings {
    /// What `daedal study -f json` prints.
    pub fn to_json(&self) -> Value {
        let tables = self.tables.iter().map(|table| (table.name.into(), json!(table.rows())));
        Value::Object(tables.chain(self.records.clone()).collect())
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.title)?;
        for table in self.tables.iter().filter(|table| !table.estimates.is_empty()) {
            writeln!(out)?;
            if !table.caption.is_empty() {
                writeln!(out, "{}\n", table.caption)?;
            }
            table.lines().iter().try_for_each(|line| writeln!(out, "{line}"))?;
        }
        writeln!(out, "\n{ABOUT_INTERVALS}")
    }
}

impl Table {
    pub(crate) fn new(
        name: &'static str,
        caption: &str,
        headings: Vec<(String, bool)>,
        estimates: Vec<Vec<Estimate>>,
    ) -> Self {
        Self { name, caption: caption.into(), headings, estimates }
    }

    /// A table with no intervals.
    pub(crate) fn plain(
        name: &'static str,
        caption: &str,
        headings: &[&str],
        rows: Vec<Vec<Cell>>,
    ) -> Self {
        let rows = rows.into_iter().map(|row| row.into_iter().map(Estimate::from).collect());
        let headings = headings.iter().map(|heading| (heading.to_string(), false));
        Self::new(name, caption, headings.collect(), rows.collect())
    }

    /// The ends of a column's interval follow it, as `NAME_low` and `NAME_high`.
    pub fn rows(&self) -> Vec<Row> {
        let row = |estimates: &Vec<Estimate>| {
            let mut row = Row::new();
            for ((name, has_interval), estimate) in self.headings.iter().zip(estimates) {
                row.insert(name.clone(), json!(estimate.value));
                if *has_interval {
                    let (low, high) = estimate.interval.unzip();
                    row.insert(format!("{name}_low"), json!(low));
                    row.insert(format!("{name}_high"), json!(high));
                }
            }
            row
        };
        self.estimates.iter().map(row).collect()
    }

    /// The columns that hold anything.
    pub(crate) fn shown(&self) -> Vec<Shown> {
        let columns = self.headings.iter().enumerate().map(|(n, (name, has_interval))| {
            let estimates = || self.estimates.iter().map(move |row| &row[n]);
            Shown {
                heading: name.replace(['_', '.'], " "),
                is_text: estimates().any(|estimate| matches!(estimate.value, Cell::Text(_))),
                cells: estimates().map(|estimate| show(estimate, *has_interval)).collect(),
            }
        });
        columns.filter(|column| column.cells.iter().any(|[value, _]| !value.is_empty())).collect()
    }

    fn lines(&self) -> Vec<String> {
        let shown = self.shown();
        let beside = |column: &Shown| {
            let width = widest(column.cells.iter().map(|[_, interval]| interval));
            let gap = if width == 0 { "" } else { " " };
            let join = |[value, interval]: &[String; 2]| format!("{value}{gap}{interval:width$}");
            column.cells.iter().map(join).collect()
        };
        let lines = align(&shown, beside);
        if widest(&lines) <= WIDTH { lines } else { align(&shown, |column| column.cells.concat()) }
    }
}

fn show(Estimate { value, interval }: &Estimate, has_interval: bool) -> [String; 2] {
    let text = match value {
        Cell::Null => String::new(),
        _ => table::show(&json!(value)).replace(char::is_control, " "),
    };
    let decimals = text.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let interval = interval.filter(|(low, high)| has_interval && low < high);
    let interval = interval.map(|(low, high)| format!("[{low:.decimals$}, {high:.decimals$}]"));
    [text, interval.unwrap_or_default()]
}

fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| text.chars().count()).max().unwrap_or(0)
}

/// Lays out the headings and what `cells` gives for each column, leaving out empty lines.
fn align(columns: &[Shown], cells: impl Fn(&Shown) -> Vec<String>) -> Vec<String> {
    let mut lines = Vec::new();
    for column in columns {
        let cells = [vec![column.heading.clone()], cells(column)].concat();
        let width = widest(&cells);
        lines.resize(cells.len(), String::new());
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &if column.is_text {
                format!("{cell:<width$}  ")
            } else {
                format!("{cell:>width$}  ")
            };
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).filter(|line| !line.is_empty()).collect()
}
