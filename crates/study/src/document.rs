//! A study file's values with the line of each, so that every complaint can name its place.

use std::collections::HashMap;
use std::fmt::Display;

use daedal_grid::names::{self, UnknownName};
use serde::de::DeserializeOwned;
use serde_json::{Number, Value};
use toml::de::{DeTable, DeValue};

use super::Column;
use crate::table::Row;
use daedal::{Error, Result};

pub(crate) struct Document {
    pub value: Value,
    /// By path. Empty for settings that came from no file.
    lines: HashMap<String, usize>,
}

impl From<Value> for Document {
    fn from(value: Value) -> Self {
        Self { value, lines: HashMap::new() }
    }
}

impl Document {
    pub fn parse(text: &str) -> Result<Self> {
        let breaks = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let mut reader = Reader { breaks, lines: HashMap::new() };
        let table = DeTable::parse(text).map_err(|error| {
            let line = reader.line(error.span().map_or(0, |span| span.start));
            Error::content(format!("line {line}: this is not TOML: {}", error.message()))
        })?;
        let value = reader.read(&DeValue::Table(table.into_inner()), "", 0)?;
        Ok(Self { value, lines: reader.lines })
    }

    pub fn root(&self) -> Place<'_> {
        Place { lines: &self.lines, path: String::new(), key: "", value: &self.value }
    }
}

struct Reader {
    breaks: Vec<usize>,
    lines: HashMap<String, usize>,
}

impl Reader {
    fn line(&self, offset: usize) -> usize {
        self.breaks.partition_point(|&end| end < offset) + 1
    }

    fn read(&mut self, value: &DeValue, path: &str, offset: usize) -> Result<Value> {
        let line = self.line(offset);
        self.lines.insert(path.into(), line);
        let number = |number: Option<Number>| {
            let complaint = || Error::content(format!("line {line}: this number is out of range"));
            number.map(Value::Number).ok_or_else(complaint)
        };
        match value {
            DeValue::String(text) => Ok(text.as_ref().into()),
            DeValue::Boolean(flag) => Ok((*flag).into()),
            DeValue::Datetime(time) => Ok(time.to_string().into()),
            DeValue::Float(text) => number(text.as_str().parse().ok().and_then(Number::from_f64)),
            DeValue::Integer(text) => number(
                i128::from_str_radix(text.as_str(), text.radix()).ok().and_then(Number::from_i128),
            ),
            DeValue::Array(items) => (items.iter().enumerate())
                .map(|(n, item)| self.read(item.get_ref(), &child(path, n), item.span().start))
                .collect(),
            DeValue::Table(table) => {
                let mut entries: Vec<_> = table.iter().collect();
                entries.sort_by_key(|(key, _)| key.span().start);
                let entries = entries.into_iter().map(|(key, value)| {
                    let (name, offset) = (key.get_ref().to_string(), key.span().start);
                    let value = self.read(value.get_ref(), &child(path, &name), offset)?;
                    Ok((name, value))
                });
                entries.collect::<Result<Row>>().map(Value::Object)
            }
        }
    }
}

fn child(path: &str, key: impl Display) -> String {
    format!("{path}/{key}")
}

/// A value, and where it was written.
#[derive(Clone)]
pub(crate) struct Place<'a> {
    lines: &'a HashMap<String, usize>,
    path: String,
    /// Its key; in a list, the list's.
    pub key: &'a str,
    pub value: &'a Value,
}

impl<'a> Place<'a> {
    pub fn error(&self, cause: impl Display) -> Error {
        match self.lines.get(&self.path) {
            Some(_) if self.path.is_empty() => Error::content(cause.to_string()),
            Some(line) => Error::content(format!("line {line}: {cause}")),
            None => Error::option(cause.to_string()),
        }
    }

    /// The place of this value's key, which in a long list is lines away.
    pub fn of_key(&self) -> Self {
        let end = self.path.rfind(self.key).map_or(self.path.len(), |start| start + self.key.len());
        Self { path: self.path[..end].into(), ..*self }
    }

    /// A complaint that this value is not what it `must` be.
    pub fn must(&self, must: impl Display) -> Error {
        let found: String = self.value.to_string().chars().take(60).collect();
        self.error(format!("`{}` must {must}, but is {found}", self.key))
    }

    pub fn get(&self, key: &str) -> Option<Self> {
        let (key, value) = self.value.as_object()?.get_key_value(key)?;
        Some(Self { lines: self.lines, path: child(&self.path, key), key, value })
    }

    pub fn need(&self, key: &str) -> Result<Self> {
        let whole = if self.path.is_empty() { "a study".into() } else { format!("`{}`", self.key) };
        self.get(key).ok_or_else(|| self.error(format!("{whole} needs `{key}`")))
    }

    /// The items of a list; anything else counts as a list of one.
    pub fn items(&self) -> Vec<Self> {
        let Value::Array(items) = self.value else { return vec![self.clone()] };
        let item = |(n, value)| Self { path: child(&self.path, n), value, ..*self };
        items.iter().enumerate().map(item).collect()
    }

    /// The items under `key`; none if it is absent.
    pub fn list(&self, key: &str) -> Vec<Self> {
        self.get(key).map(|place| place.items()).unwrap_or_default()
    }

    pub fn entries(&self) -> Result<Vec<Self>> {
        let table = self.value.as_object().ok_or_else(|| self.must("be a table"))?;
        Ok(table.keys().filter_map(|key| self.get(key)).collect())
    }

    /// Refuses a table with any key but these.
    pub fn only(&self, known: &[&str]) -> Result<()> {
        let Some(entry) = self.entries()?.into_iter().find(|entry| !known.contains(&entry.key))
        else {
            return Ok(());
        };
        let known = known.iter().map(|key| key.to_string()).collect();
        Err(entry.error(UnknownName { what: "key", given: entry.key.into(), known }))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(self.value).map_err(|error| {
            self.error(format!("`{}`: {}", self.key, names::suggest(&error.to_string())))
        })
    }

    pub fn optional<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        self.get(key).map(|place| place.parse()).transpose()
    }

    pub fn text(&self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.must("be text in quotes"))
    }

    pub fn count(&self, most: u64) -> Result<u64> {
        let count = self.value.as_u64().filter(|count| (1..=most).contains(count));
        count.ok_or_else(|| self.must(format!("be a whole number from 1 to {most}")))
    }

    pub fn seconds(&self) -> Result<std::time::Duration> {
        let seconds =
            self.value.as_f64().and_then(|n| std::time::Duration::try_from_secs_f64(n).ok());
        seconds.ok_or_else(|| self.must("be a number of seconds, 0 or more"))
    }

    /// The number of the row that `given`, which was written here, names.
    pub fn find<T>(
        &self,
        what: &'static str,
        given: &str,
        rows: &[T],
        name: impl Fn(&T) -> &str,
    ) -> Result<usize> {
        let numbered: Vec<_> = rows.iter().map(name).enumerate().collect();
        let found = names::find(what, given, &numbered, |row| row.1);
        found.map(|row| row.0).map_err(|error| self.error(error))
    }

    pub fn column(&self, given: &str, columns: &[Column]) -> Result<usize> {
        self.find("column", given, columns, |column| &column.name)
    }
}
