//! NumPy's `.npy` files: a header that gives the type and the shape, then the values.

use std::io::{self, Write};

use daedal_grid::{Grid, Point, check_size};

use super::error::excerpt;
use super::numbers::Numbers;
use super::openings::Marks;
use super::source::{Notes, Source};
use super::{ReadError, lines, squares};
use crate::RoutePuzzle;

const MAGIC: &[u8] = b"\x93NUMPY";

/// Whether a file that begins with these bytes is a NumPy array.
pub fn is_npy(head: &[u8]) -> bool {
    head.starts_with(MAGIC)
}

pub fn detect(source: &Source) -> bool {
    is_npy(source.bytes)
}

fn invalid(what: impl std::fmt::Display) -> ReadError {
    ReadError::Invalid(format!("the NumPy array {what}"))
}

/// An array of two dimensions, as it lies in its file.
struct Array<'a> {
    width: usize,
    height: usize,
    /// NumPy's letter for the type: `b` boolean, `u` unsigned, `i` signed or `f` floating.
    kind: char,
    /// The bytes of one value.
    size: usize,
    is_big_endian: bool,
    is_by_column: bool,
    values: &'a [u8],
}

impl<'a> Array<'a> {
    fn parse(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let (header, values) = split_header(bytes).ok_or_else(|| invalid("has no header"))?;
        // The header is a Python dictionary of three keys, whose values hold no quotes or brackets.
        let value = |key: &str, opening: char, closing: char| {
            let (_, rest) = header.split_once(key)?.1.split_once(':')?;
            Some(rest.trim_start().strip_prefix(opening)?.split_once(closing)?.0)
        };
        let descr = value("descr", '\'', '\'')
            .or_else(|| value("descr", '"', '"'))
            .unwrap_or("a structure");
        let mut letters = descr.chars();
        let is_big_endian = letters.next() == Some('>');
        let (kind, size) = match (letters.next(), letters.as_str().parse()) {
            (Some(kind @ ('b' | 'u' | 'i')), Ok(size @ (1 | 2 | 4 | 8))) => (kind, size),
            (Some(kind @ 'f'), Ok(size @ (4 | 8))) => (kind, size),
            _ => {
                let found = excerpt(descr);
                return Err(invalid(format!(
                    "holds {found}, not booleans, integers, float32 or float64"
                )));
            }
        };
        let shape = value("shape", '(', ')').ok_or_else(|| invalid("has no shape"))?;
        let sides = shape.split(',').map(str::trim).filter(|side| !side.is_empty());
        let sides: Vec<usize> = sides.map(str::parse).collect::<Result<_, _>>().unwrap_or_default();
        let (&[height, width] | &[1, height, width] | &[height, width, 1]) = &sides[..] else {
            let found = excerpt(shape);
            return Err(invalid(format!(
                "has the shape ({found}), but a maze has rows and columns only"
            )));
        };
        check_size(width, height)?;
        if values.len() / size < width * height {
            let found = values.len() / size;
            return Err(invalid(format!(
                "has {found} of its {width}×{height} values; is the file cut short?"
            )));
        }
        let is_by_column = value("fortran_order", 'T', 'e').is_some();
        Ok(Self { width, height, kind, size, is_big_endian, is_by_column, values })
    }

    fn value(&self, Point { x, y }: Point) -> f64 {
        let index = if self.is_by_column { x * self.height + y } else { y * self.width + x };
        let bytes = self.values[index * self.size..][..self.size].iter();
        let append = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        let bits = if self.is_big_endian { bytes.fold(0, append) } else { bytes.rfold(0, append) };
        let spare_bits = 64 - 8 * self.size;
        match (self.kind, self.size) {
            ('f', 4) => f32::from_bits(bits as u32).into(),
            ('f', _) => f64::from_bits(bits),
            ('i', _) => ((bits << spare_bits) as i64 >> spare_bits) as f64,
            _ => bits as f64,
        }
    }

    /// The rows as text, if every value is one of the digits that a table of 0 and 1 may hold.
    fn digit_rows(&self) -> Option<Vec<String>> {
        let digit = |value: f64| {
            ('0'..='3').nth(value as usize).filter(|_| value == f64::from(value as u8))
        };
        let row = |y| (0..self.width).map(|x| digit(self.value(Point::new(x, y)))).collect();
        (0..self.height).map(row).collect()
    }
}

/// The header's text, and the bytes after it. Its length takes two bytes in version 1, later four.
fn split_header(bytes: &[u8]) -> Option<(&str, &[u8])> {
    let (length, rest) = match *bytes.strip_prefix(MAGIC)? {
        [1, _, a, b, ref rest @ ..] => (u32::from_le_bytes([a, b, 0, 0]), rest),
        [2 | 3, _, a, b, c, d, ref rest @ ..] => (u32::from_le_bytes([a, b, c, d]), rest),
        _ => return None,
    };
    let (header, values) = rest.split_at_checked(length as usize)?;
    Some((str::from_utf8(header).ok()?, values))
}

pub fn read(
    &Source { bytes, hints, .. }: &Source,
    notes: &mut Notes,
) -> Result<RoutePuzzle, ReadError> {
    let array = Array::parse(bytes)?;
    if !hints.costs
        && !hints.names_tiles()
        && let Some(rows) = array.digit_rows()
    {
        return squares::read_rows(lines::numbered(rows), hints, false, notes)
            .map_err(ReadError::in_rows);
    }
    let Array { width, height, .. } = array;
    Numbers { width, height, value: &|at| Some(array.value(at)) }.into_maze(
        Marks::default(),
        hints,
        notes,
    )
}

/// Begins a NumPy file. `element` is a NumPy type, written as Python.
pub fn write_npy_header(element: &str, shape: &[u64], out: &mut dyn Write) -> io::Result<()> {
    let shape: String = shape.iter().map(|length| format!("{length},")).collect();
    let mut header = format!("{{'descr': {element}, 'fortran_order': False, 'shape': ({shape})}}");
    // Ten bytes come before the header, and the values must begin at a multiple of 64.
    header += &" ".repeat(63 - (header.len() + 10) % 64);
    header.push('\n');
    let length = (header.len() as u16).to_le_bytes();
    out.write_all(&[MAGIC, &[1, 0], &length, header.as_bytes()].concat())
}

/// Writes a NumPy array of bytes, indexed by row and then column, with 1 for wall and 0 for floor.
pub fn write_npy(grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    write_npy_header("'|u1'", &[grid.height() as u64, grid.width() as u64], out)?;
    let mut row = vec![0; grid.pitch()];
    for y in 0..grid.height() {
        grid.spell_row(y, [1, 0], &mut row);
        out.write_all(&row[..grid.width()])?;
    }
    Ok(())
}
