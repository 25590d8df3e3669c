//! Rows as JSON Lines, which are read back to resume and to merge, and as CSV.

use std::io::{self, BufRead, Read, Write};

use serde::ser::{SerializeMap, Serializer};

use crate::design::RUN;
use crate::table::{self, Row};
use crate::{Cell, Column, Run, Study};
use daedal::Result;

/// No row is near this long, so a longer line is not ours.
const LONGEST_LINE: u64 = 1 << 26;

pub(crate) fn write_line(columns: &[Column], run: &[Cell], line: &mut Vec<u8>) {
    let mut serializer = serde_json::Serializer::new(&mut *line);
    let written = serializer.serialize_map(None).and_then(|mut map| {
        columns
            .iter()
            .zip(run)
            .try_for_each(|(column, cell)| map.serialize_entry(&column.name, cell))?;
        map.end()
    });
    written.expect("memory takes any row");
    line.push(b'\n');
}

pub(super) fn write_csv(
    run: &[Cell],
    csv: &mut csv::Writer<impl Write>,
    field: &mut Vec<u8>,
) -> io::Result<()> {
    for cell in run {
        field.clear();
        match cell {
            Cell::Null => {}
            Cell::Text(text) => field.extend(table::csv_text(text).as_bytes()),
            number => serde_json::to_writer(&mut *field, number)?,
        }
        csv.write_field(&field)?;
    }
    Ok(csv.write_record(None::<&[u8]>)?)
}

pub(crate) struct RowReader<'a, R> {
    study: &'a Study,
    lines: R,
    line: Vec<u8>,
    /// The bytes of the whole puzzles that have been read.
    pub length: u64,
}

impl<'a, R: BufRead> RowReader<'a, R> {
    pub fn new(study: &'a Study, lines: R) -> Self {
        Self { study, lines, line: Vec::new(), length: 0 }
    }

    /// The rows of the puzzle with this number, if they are what comes next and are all whole.
    pub fn next(&mut self, number: u64) -> Result<Option<Vec<Run>>> {
        let (each, mut length, mut runs) = (self.study.design.rows_each(), 0, Vec::new());
        for expected in number * each..(number + 1) * each {
            self.line.clear();
            length += self.lines.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line)?;
            match self.parse() {
                Some(run) if run[RUN] == expected.into() => runs.push(run),
                _ => return Ok(None),
            }
        }
        self.length += length as u64;
        Ok(Some(runs))
    }

    fn parse(&self) -> Option<Run> {
        let row: Row = serde_json::from_slice(self.line.strip_suffix(b"\n")?).ok()?;
        let cell = |column: &Column| {
            Some(Cell::from(row.get(&column.name)?)).filter(|cell| column.can_hold(cell))
        };
        self.study.columns().iter().map(cell).collect()
    }
}
