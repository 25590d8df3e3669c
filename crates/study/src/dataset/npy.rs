//! NumPy's `.npy` files: a header that gives the type and the shape, then the values.

use crate::{Cell, Column, Type};

/// Room for text whose values the study does not list: a SHA-256 in hexadecimal.
const UNLISTED_TEXT: usize = 64;

/// The header of an array whose `kind` is a NumPy type, written as Python.
pub(super) fn header(kind: &str, shape: &[u64]) -> Vec<u8> {
    let shape: String = shape.iter().map(|length| format!("{length},")).collect();
    let mut text = format!("{{'descr': {kind}, 'fortran_order': False, 'shape': ({shape})}}");
    // The values begin at a multiple of 64 bytes.
    text += &" ".repeat(63 - (text.len() + 10) % 64);
    text.push('\n');
    [b"\x93NUMPY\x01\x00", &(text.len() as u16).to_le_bytes()[..], text.as_bytes()].concat()
}

/// A structured type with a field for each column. A null is −1, NaN, false or empty.
pub(super) struct Fields {
    pub kind: String,
    layout: Vec<(Type, usize)>,
}

impl Fields {
    pub fn new(columns: &[Column]) -> Self {
        let field = |column: &Column| {
            let longest = column.values.iter().map(|value| value.to_string().len().max(1)).max();
            let (code, size) = match column.holds {
                Type::Bool => ("|b", 1),
                Type::Int => ("<i", 8),
                Type::Float => ("<f", 8),
                Type::Text => ("|S", longest.unwrap_or(UNLISTED_TEXT)),
            };
            (format!("('{}', '{code}{size}')", column.name), (column.holds, size))
        };
        let (fields, layout): (Vec<_>, _) = columns.iter().map(field).unzip();
        Self { kind: format!("[{}]", fields.join(", ")), layout }
    }

    pub fn encode(&self, run: &[Cell], out: &mut Vec<u8>) {
        for (cell, &(holds, size)) in run.iter().zip(&self.layout) {
            let end = out.len() + size;
            match (cell, holds) {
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
}
