//! Puzzles, solutions and rows as NumPy arrays.

use std::io::{self, Write};

use super::writer::{BYTES, Context, Writer};
use crate::cell::{Cell, Type};
use crate::dataset::record::Record;
use crate::folder::Draft;
use crate::row::{Column, ColumnId};

/// Room for text whose values the study does not list: a SHA-256 in hexadecimal.
const UNLISTED_TEXT: usize = 64;

fn file_name(split: &str, array: &str) -> String {
    format!("{split}-{array}.npy")
}

pub(super) fn files(split: &str, has_costs: bool) -> Vec<String> {
    let arrays =
        ["puzzles", "solutions", "measures"].into_iter().chain(has_costs.then_some("costs"));
    arrays.map(|array| file_name(split, array)).collect()
}

pub(super) struct NpyWriter {
    puzzles: Draft,
    solutions: Draft,
    costs: Option<Draft>,
    /// A structured array with a field for each column. A null is −1, NaN, false or empty.
    measures: Draft,
    fields: Vec<Field>,
    bytes: Vec<u8>,
}

struct Field {
    column: ColumnId,
    holds: Type,
    size: usize,
}

impl Field {
    /// The field for a column, and its entry in NumPy's description of the structure.
    fn new(id: ColumnId, column: &Column) -> (Self, String) {
        let longest = column.values.iter().map(|value| value.to_string().len().max(1)).max();
        let (code, size) = match column.holds {
            Type::Bool => ("|b", 1),
            Type::Int => ("<i", 8),
            Type::Float => ("<f", 8),
            Type::Text => ("|S", longest.unwrap_or(UNLISTED_TEXT)),
        };
        (
            Self { column: id, holds: column.holds, size },
            format!("('{}', '{code}{size}')", column.name),
        )
    }

    fn encode(&self, cell: &Cell, out: &mut Vec<u8>) {
        let end = out.len() + self.size;
        match (cell, self.holds) {
            (Cell::Bool(flag), _) => out.push((*flag).into()),
            (Cell::Int(number), _) => out.extend(number.to_le_bytes()),
            (Cell::Float(number), _) => out.extend(number.to_le_bytes()),
            (Cell::Text(text), _) => out.extend(text.as_bytes()),
            (Cell::Null, Type::Int) => out.extend((-1i64).to_le_bytes()),
            (Cell::Null, Type::Float) => out.extend(f64::NAN.to_le_bytes()),
            (Cell::Null, Type::Bool | Type::Text) => {}
        }
        out.resize(end, 0);
    }
}

impl NpyWriter {
    pub fn new(context: &Context) -> io::Result<Self> {
        let array = |name, element: &str, shape: &[u64]| {
            context.array(&file_name(context.split, name), element, shape)
        };
        let (fields, entries): (Vec<_>, Vec<_>) =
            context.columns.iter().map(|(id, column)| Field::new(id, column)).unzip();
        let shape = context.array_shape();
        Ok(Self {
            puzzles: array("puzzles", BYTES, &shape)?,
            solutions: array("solutions", BYTES, &shape)?,
            costs: context.has_costs.then(|| array("costs", "'<f4'", &shape)).transpose()?,
            measures: array("measures", &format!("[{}]", entries.join(", ")), &[context.count])?,
            fields,
            bytes: Vec::new(),
        })
    }
}

impl Writer for NpyWriter {
    fn add(&mut self, record: &Record) -> io::Result<()> {
        let arrays = record.arrays();
        self.puzzles.write_all(&arrays.puzzle)?;
        self.solutions.write_all(&arrays.solution)?;
        if let Some(file) = &mut self.costs {
            self.bytes.clear();
            self.bytes.extend(arrays.costs().flat_map(f32::to_le_bytes));
            file.write_all(&self.bytes)?;
        }
        self.bytes.clear();
        for field in &self.fields {
            field.encode(&record.row[field.column], &mut self.bytes);
        }
        self.measures.write_all(&self.bytes)
    }

    fn finish(self: Box<Self>) -> io::Result<()> {
        let drafts = [self.puzzles, self.solutions, self.measures];
        drafts.into_iter().chain(self.costs).try_for_each(Draft::finish)
    }
}
