//! The values of a study file, each with the place where it was written.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::ops::{Deref, RangeInclusive};
use std::time::Duration;

use daedal::{Error, Result};
use daedal_grid::names;
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Serialize, Serializer};

use crate::cell::Cell;

/// The name under which an [`At`] asks a deserializer for a value together with its place.
pub(super) const WITH_PLACE: &str = "a value with its place";

/// Where a value was written.
#[derive(Clone, Debug, Default)]
pub(crate) struct Place {
    /// The value's key. The items of a list have the key of the list; the whole file has none.
    pub key: String,
    /// `None` for a value that came from a flag or an argument.
    pub line: Option<usize>,
}

impl Place {
    /// An error about the value here: bad content in a file, or else a bad option.
    pub fn error(&self, cause: impl Display) -> Error {
        match self.line {
            Some(_) if self.key.is_empty() => Error::content(cause.to_string()),
            Some(line) => Error::content(format!("line {line}: {cause}")),
            None => Error::option(cause.to_string()),
        }
    }

    /// The index of the item called `given`, or an error that suggests the nearest name.
    pub fn find<'a>(
        &self,
        what: &'static str,
        given: &str,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Result<usize> {
        let numbered: Vec<_> = names.into_iter().enumerate().collect();
        match names::find(what, given, &numbered, |(_, name)| name) {
            Ok(&(index, _)) => Ok(index),
            Err(unknown) => Err(self.error(unknown)),
        }
    }
}

/// A value and its place. Two are equal when their keys and values are, whatever their lines.
#[derive(Clone, Debug, Default)]
pub(crate) struct At<T> {
    pub value: T,
    pub place: Place,
}

impl<T> At<T> {
    /// A value that came from no file.
    pub fn unplaced(key: &str, value: T) -> Self {
        Self { value, place: Place { key: key.into(), line: None } }
    }

    pub fn key(&self) -> &str {
        &self.place.key
    }

    pub fn error(&self, cause: impl Display) -> Error {
        self.place.error(cause)
    }

    /// Another value in the same place.
    pub fn with<U>(&self, value: U) -> At<U> {
        At { value, place: self.place.clone() }
    }
}

impl<T: Serialize> At<T> {
    /// An error of the form "`runs` must be a whole number, but is 1.5".
    pub fn must(&self, requirement: impl Display) -> Error {
        let found = serde_json::to_string(&self.value).unwrap_or_default();
        let found: String = found.chars().take(60).collect();
        self.error(format!("`{}` must {requirement}, but is {found}", self.key()))
    }
}

impl At<u64> {
    /// The number, if it lies in `range`.
    pub fn within(&self, range: RangeInclusive<u64>) -> Result<u64> {
        if range.contains(&self.value) {
            return Ok(self.value);
        }
        Err(self.must(format!("be a whole number from {} to {}", range.start(), range.end())))
    }
}

impl At<f64> {
    /// The number as a time in seconds.
    pub fn seconds(&self) -> Result<Duration> {
        Duration::try_from_secs_f64(self.value)
            .map_err(|_| self.must("be a number of seconds, 0 or more"))
    }
}

impl At<Value> {
    /// The items of a list. Any other value counts as a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn items_mut(&mut self) -> &mut [Self] {
        match self.value {
            Value::List(ref mut items) => items,
            _ => std::slice::from_mut(self),
        }
    }

    /// Marks this value, and all inside it, as coming from no file, under this `key`.
    pub(super) fn forget_lines(&mut self, key: &str) {
        self.place = Place { key: key.into(), line: None };
        match &mut self.value {
            Value::List(items) => items.iter_mut().for_each(|item| item.forget_lines(key)),
            Value::Table(table) => {
                for entry in &mut table.0 {
                    let key = entry.key().to_owned();
                    entry.forget_lines(&key);
                }
            }
            _ => {}
        }
    }
}

impl<T> Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: PartialEq> PartialEq for At<T> {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key() && self.value == other.value
    }
}

/// A table whose keys the user chooses, in the order written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table<T = Value>(pub Vec<At<T>>);

impl<T> Table<T> {
    pub fn get(&self, key: &str) -> Option<&At<T>> {
        self.0.iter().find(|entry| entry.key() == key)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut At<T>> {
        self.0.iter_mut().find(|entry| entry.key() == key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// Adds an entry at the end, or in the position of the one with the same key.
    pub fn insert(&mut self, entry: At<T>) {
        match self.get_mut(entry.key()) {
            Some(old) => *old = entry,
            None => self.0.push(entry),
        }
    }

    pub fn remove(&mut self, key: &str) -> Option<At<T>> {
        let index = self.0.iter().position(|entry| entry.key() == key)?;
        Some(self.0.remove(index))
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for Table<T> {
    type Target = [At<T>];

    fn deref(&self) -> &[At<T>] {
        &self.0
    }
}

/// A value whose type depends on its key, as those of recipes and solvers do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    /// No file holds this. In a [`Setting`](super::Setting) it removes the key.
    Null,
    Bool(bool),
    Int(i64),
    /// Always finite.
    Float(f64),
    Text(String),
    List(Vec<At<Value>>),
    Table(Table),
}

impl Value {
    /// Any data that serde can write, such as a recipe or a Python argument.
    pub fn of(data: impl Serialize) -> Result<Self> {
        serde_json::to_value(data).and_then(Self::deserialize).map_err(Error::option)
    }

    /// TOML has no integer past 63 bits. Only a seed needs one, and it may be text.
    pub(super) fn of_unsigned(number: u64) -> Self {
        number.try_into().map_or_else(|_| Self::Text(number.to_string()), Self::Int)
    }

    pub fn as_table(&self) -> Option<&Table> {
        match self {
            Self::Table(table) => Some(table),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_))
    }

    /// The value as a row holds it. A list becomes the text that a flag would take: `3,5` for a
    /// point, and `##./.##` for a mask.
    pub fn to_cell(&self) -> Cell {
        match self {
            Self::Null => Cell::Null,
            Self::Bool(flag) => Cell::Bool(*flag),
            Self::Int(number) => Cell::Int(*number),
            Self::Float(number) => Cell::Float(*number),
            Self::Text(text) => text.clone().into(),
            Self::List(items) => {
                let is_number = |item: &At<Self>| matches!(**item, Self::Int(_) | Self::Float(_));
                let separator = if items.iter().all(is_number) { "," } else { "/" };
                let items: Vec<_> = items.iter().map(|item| item.to_cell().to_string()).collect();
                items.join(separator).into()
            }
            Self::Table(table) => serde_json::to_string(table).unwrap_or_default().into(),
        }
    }
}

impl<T: Serialize> Serialize for At<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value.serialize(serializer)
    }
}

impl<T: Serialize> Serialize for Table<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|entry| (entry.key(), entry)))
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_none(),
            Self::Bool(flag) => flag.serialize(serializer),
            Self::Int(number) => number.serialize(serializer),
            Self::Float(number) => number.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Table(table) => table.serialize(serializer),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for At<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(WITH_PLACE, AtVisitor(PhantomData))
    }
}

struct AtVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for AtVisitor<T> {
    type Value = At<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(WITH_PLACE)
    }

    /// A study file answers with the key, the line and the value.
    fn visit_seq<A: SeqAccess<'de>>(self, parts: A) -> Result<At<T>, A::Error> {
        let parts = de::value::SeqAccessDeserializer::new(parts);
        let (key, line, value) = Deserialize::deserialize(parts)?;
        Ok(At { value, place: Place { key, line } })
    }

    /// Any other format, such as JSON, gives the value alone.
    fn visit_newtype_struct<D: Deserializer<'de>>(self, value: D) -> Result<At<T>, D::Error> {
        Ok(At { value: T::deserialize(value)?, place: Place::default() })
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(TableVisitor(PhantomData))
    }
}

struct TableVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for TableVisitor<T> {
    type Value = Table<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a table")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Table<T>, A::Error> {
        let mut table = Vec::new();
        while let Some((key, mut entry)) = entries.next_entry::<String, At<T>>()? {
            entry.place.key = key;
            table.push(entry);
        }
        Ok(Table(table))
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Int(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::of_unsigned(number))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Float(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Value, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(items)).map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Value, A::Error> {
        TableVisitor(PhantomData).visit_map(entries).map(Value::Table)
    }
}
