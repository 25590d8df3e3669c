//! Printing any JSON objects as a table, in CSV or as aligned text.
//!
//! This serves commands whose result is documented as JSON, and that offer the same keys as CSV.

use std::borrow::Cow;
use std::io::{self, Write};

use serde_json::{Map, Value};

/// One row of a table: each column's name and value.
pub type Row = Map<String, Value>;

/// The plain values of a JSON object. Those of an inner object are named `outer.inner`; lists
/// are left out.
pub fn flatten(value: &Value) -> Row {
    let mut row = Row::new();
    for (key, value) in value.as_object().into_iter().flatten() {
        match value {
            Value::Array(_) => {}
            Value::Object(_) => {
                row.extend(
                    flatten(value).into_iter().map(|(inner, v)| (format!("{key}.{inner}"), v)),
                );
            }
            _ => drop(row.insert(key.clone(), value.clone())),
        }
    }
    row
}

/// Every key of `rows`, in the order first met.
fn columns(rows: &[Row]) -> Vec<String> {
    let keys = rows.iter().flat_map(Row::keys).map(|key| (key.clone(), Value::Null));
    keys.collect::<Row>().into_iter().map(|(key, _)| key).collect()
}

fn csv_field(value: &Value) -> Cow<'_, str> {
    match value {
        Value::Null => "".into(),
        Value::String(text) => csv_text(text),
        other => other.to_string().into(),
    }
}

/// Text as a CSV field. Text that a spreadsheet would run as a formula gets a leading `'`.
pub(crate) fn csv_text(text: &str) -> Cow<'_, str> {
    let is_formula = text.starts_with(['=', '+', '-', '@', '\t', '\r']);
    if is_formula { format!("'{text}").into() } else { text.into() }
}

/// Writes a heading and the rows as CSV. A key that a row lacks is an empty field.
pub fn write_csv(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let unwrap = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    let columns = columns(rows);
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(columns.iter().map(|key| csv_text(key).into_owned())).map_err(unwrap)?;
    for row in rows {
        let field = |key| csv_field(row.get(key).unwrap_or(&Value::Null)).into_owned();
        csv.write_record(columns.iter().map(field)).map_err(unwrap)?;
    }
    csv.flush()
}

/// A value for people: fractions to four figures or so, and `none` for null.
pub fn show(value: &Value) -> String {
    match value {
        Value::Null => "none".into(),
        Value::String(text) => text.clone(),
        Value::Number(number) if number.is_f64() => {
            let number = number.as_f64().unwrap_or_default();
            format!("{number:.*}", decimals_for(number))
        }
        other => other.to_string(),
    }
}

/// How many decimals show four significant figures of `number`.
pub(crate) fn decimals_for(number: f64) -> usize {
    if number == 0.0 { 0 } else { (3.0 - number.abs().log10().floor()).clamp(0.0, 9.0) as usize }
}

/// Writes a heading and the rows, with text to the left of its column and numbers to the right.
pub fn write_text(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let mut lines = vec![String::new(); rows.len() + 1];
    for key in columns(rows) {
        let cells = rows.iter().map(|row| row.get(&key).map(show).unwrap_or_default());
        let cells: Vec<String> = std::iter::once(key.replace('_', " ")).chain(cells).collect();
        let width = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
        let is_text = rows.iter().any(|row| row.get(&key).is_some_and(Value::is_string));
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line +=
                &if is_text { format!("{cell:<width$}  ") } else { format!("{cell:>width$}  ") };
        }
    }
    lines.iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}

/// One row with each key and its value on a line of their own.
pub(crate) fn list(row: &Row) -> String {
    let width = row.keys().map(String::len).max().unwrap_or(0);
    let line = |(key, value): (&String, _)| {
        format!("{:width$}  {}", key.replace(['_', '.'], " "), show(value))
    };
    row.iter().map(line).collect::<Vec<_>>().join("\n")
}
