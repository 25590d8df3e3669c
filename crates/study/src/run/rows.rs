//! Reading rows back from JSON Lines, to resume a study and to merge its shards.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use daedal::{Error, Result};

use crate::design::Design;
use crate::file::Value;
use crate::kinds::unit_name;
use crate::row::Row;
use crate::study::ROWS_FILE;

/// No row is near this long, so a longer line is not ours.
const LONGEST_LINE: u64 = 1 << 26;

pub(super) struct RowReader<'a, R> {
    design: &'a Design,
    lines: R,
    line: Vec<u8>,
    /// The bytes of the whole puzzles that have been read.
    pub length: u64,
}

impl<'a> RowReader<'a, BufReader<File>> {
    /// Reads the rows in an output folder.
    pub fn open(design: &'a Design, folder: &Path) -> Result<Self> {
        let path = folder.join(ROWS_FILE);
        let file = File::open(&path).map_err(|error| Error::from(error).in_file(path))?;
        Ok(Self::new(design, BufReader::new(file)))
    }
}

impl<'a, R: BufRead> RowReader<'a, R> {
    pub fn new(design: &'a Design, lines: R) -> Self {
        Self { design, lines, line: Vec::new(), length: 0 }
    }

    /// The rows of the puzzle with this number, if they are what comes next and are all whole.
    pub fn next(&mut self, puzzle: u64) -> Result<Option<Vec<Row>>> {
        let rows_each = self.design.rows_each();
        let mut length = 0;
        let mut rows = Vec::new();
        for run in puzzle * rows_each..(puzzle + 1) * rows_each {
            self.line.clear();
            length += self.lines.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line)?;
            match self.parse(puzzle) {
                Some(row) if row[self.design.common.run] == run.into() => rows.push(row),
                _ => return Ok(None),
            }
        }
        self.length += length as u64;
        Ok(Some(rows))
    }

    fn parse(&self, puzzle: u64) -> Option<Row> {
        let design = self.design;
        let values: HashMap<&str, Value> =
            serde_json::from_slice(self.line.strip_suffix(b"\n")?).ok()?;
        let mut row = design.columns.empty_row();
        for (id, column) in design.columns.iter() {
            row[id] = match values.get(column.name.as_str()) {
                Some(value) => value.to_cell(),
                // The first release wrote no unit, and counted each puzzle in its own.
                None if Some(id) == design.common.unit => {
                    design.own_unit(design.variant_of(puzzle)).map(unit_name).into()
                }
                None => return None,
            };
        }
        design.columns.can_hold(&row).then_some(row)
    }
}
