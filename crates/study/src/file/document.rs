//! A study file as text and as values.

use daedal::{Error, Result};
use toml::de::{DeTable, DeValue};
use toml_edit::{DocumentMut, Item};

use super::schema::{StudyFile, VERSION};
use super::value::{At, Place, Table, Value};

/// The keys and values of a study file.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub table: Table,
    /// Whether it is still what a file said, so that a mistake in it is the file's.
    is_from_file: bool,
}

impl Document {
    /// A document of nothing but its version.
    pub fn empty() -> Self {
        let version = At::unplaced("version", Value::Int(VERSION));
        Self { table: Table(vec![version]), is_from_file: false }
    }

    pub fn parse(text: &str) -> Result<Self> {
        let lines = Lines(text.match_indices('\n').map(|(offset, _)| offset).collect());
        let parsed = DeTable::parse(text).map_err(|error| {
            let line = lines.of(error.span().map_or(0, |span| span.start));
            Error::content(format!("line {line}: this is not TOML: {}", error.message()))
        })?;
        Ok(Self { table: lines.table(parsed.get_ref())?, is_from_file: true })
    }

    /// After a change, line numbers would point into a file that no longer says the same.
    pub(super) fn forget_lines(&mut self) {
        self.is_from_file = false;
        for entry in &mut self.table.0 {
            let key = entry.key().to_owned();
            entry.forget_lines(&key);
        }
    }

    /// The typed form.
    pub fn read(&self) -> Result<StudyFile> {
        // A later version may have keys that this one does not know, so it is refused first.
        if let Some(version) = self.table.get("version")
            && version.value != Value::Int(VERSION)
        {
            return Err(version.must(format!("be {VERSION} for this release of daedal")));
        }
        let place = Place { key: String::new(), line: self.is_from_file.then_some(1) };
        At { value: Value::Table(self.table.clone()), place }.read()
    }

    /// The text of a file as people lay one out: the main tables have headings, and small ones
    /// stand on one line.
    pub fn to_toml(&self) -> Result<String> {
        let mut document = DocumentMut::new();
        for entry in self.table.iter() {
            document[entry.key()] = with_heading(Item::Value(to_toml_value(entry)?));
        }
        if let Some(Item::Table(summary)) = document.get_mut("summary") {
            summary.set_implicit(true);
            if let Some(columns) = summary.remove("columns") {
                summary.insert("columns", with_heading(columns));
            }
        }
        Ok(document.to_string())
    }
}

/// A table, or a list of tables, in the form that has a heading. Other values stay as they are.
#[expect(clippy::result_large_err, reason = "it is the TOML parser's error, met once a file")]
fn with_heading(item: Item) -> Item {
    item.into_table()
        .map(Item::Table)
        .or_else(|item| item.into_array_of_tables().map(Item::ArrayOfTables))
        .unwrap_or_else(|item| item)
}

fn to_toml_value(value: &At<Value>) -> Result<toml_edit::Value> {
    Ok(match &value.value {
        Value::Null => return Err(value.error(format!("`{}` cannot hold a null", value.key()))),
        Value::Bool(flag) => (*flag).into(),
        Value::Int(number) => (*number).into(),
        Value::Float(number) => (*number).into(),
        Value::Text(text) => text.into(),
        Value::List(items) => items.iter().map(to_toml_value).collect::<Result<_>>()?,
        Value::Table(table) => {
            let entry = |entry: &At<Value>| Ok((entry.key().to_owned(), to_toml_value(entry)?));
            table.iter().map(entry).collect::<Result<_>>()?
        }
    })
}

/// The offset of each line break in a text.
struct Lines(Vec<usize>);

impl Lines {
    /// The number of the line that holds this offset.
    fn of(&self, offset: usize) -> usize {
        self.0.partition_point(|&end| end < offset) + 1
    }

    fn table(&self, table: &DeTable) -> Result<Table> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let entries = entries
            .into_iter()
            .map(|(key, value)| self.value(key.get_ref(), value.get_ref(), key.span().start));
        entries.collect::<Result<_>>().map(Table)
    }

    fn value(&self, key: &str, value: &DeValue, offset: usize) -> Result<At<Value>> {
        let place = Place { key: key.into(), line: Some(self.of(offset)) };
        let out_of_range = || place.error("this number is out of range");
        let value = match value {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Boolean(flag) => Value::Bool(*flag),
            DeValue::Datetime(time) => Value::Text(time.to_string()),
            DeValue::Float(text) => {
                let number = text.as_str().parse().ok().filter(|number: &f64| number.is_finite());
                Value::Float(number.ok_or_else(out_of_range)?)
            }
            DeValue::Integer(text) => i64::from_str_radix(text.as_str(), text.radix())
                .map(Value::Int)
                .or_else(|_| {
                    u64::from_str_radix(text.as_str(), text.radix()).map(Value::of_unsigned)
                })
                .map_err(|_| out_of_range())?,
            DeValue::Array(items) => {
                let items =
                    items.iter().map(|item| self.value(key, item.get_ref(), item.span().start));
                Value::List(items.collect::<Result<_>>()?)
            }
            DeValue::Table(table) => Value::Table(self.table(table)?),
        };
        Ok(At { value, place })
    }
}
