//! The values of a study's rows, and the columns that they stand in.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};

use serde::Serialize;
use serde_json::Value;

/// One run's values, in the order of the study's columns.
pub type Run = Vec<Cell>;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Cell {
    Null,
    Bool(bool),
    Int(i64),
    /// Always finite.
    Float(f64),
    Text(Cow<'static, str>),
}

/// What a column holds, nulls aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Bool,
    Int,
    Float,
    Text,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub name: String,
    pub holds: Type,
    /// Every value that it can take, in order, where the study decides them; or else empty.
    pub values: Vec<Cell>,
}

impl Cell {
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Bool(flag) => Some(flag.into()),
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            Self::Null | Self::Text(_) => None,
        }
    }

    fn type_of(&self) -> Option<Type> {
        match self {
            Self::Null => None,
            Self::Bool(_) => Some(Type::Bool),
            Self::Int(_) => Some(Type::Int),
            Self::Float(_) => Some(Type::Float),
            Self::Text(_) => Some(Type::Text),
        }
    }

    /// This value as a column of a wider type holds it.
    pub(crate) fn widened(self, holds: Type) -> Self {
        match (self, holds) {
            (Self::Null, _) => Self::Null,
            (Self::Int(number), Type::Float) => Self::Float(number as f64),
            (cell, Type::Text) => cell.to_string().into(),
            (cell, _) => cell,
        }
    }
}

impl Column {
    pub(crate) fn new(name: &str, holds: Type) -> Self {
        Self { name: name.into(), holds, values: Vec::new() }
    }

    pub(crate) fn can_hold(&self, cell: &Cell) -> bool {
        cell.type_of().is_none_or(|holds| holds == self.holds)
    }

    /// A column of the narrowest type that holds `cells`, which are all that it will meet.
    pub(crate) fn of<C: Into<Cell>>(name: &str, cells: impl IntoIterator<Item = C>) -> Self {
        let cells: Vec<Cell> = cells.into_iter().map(Into::into).collect();
        let holds = cells.iter().filter_map(Cell::type_of).max().unwrap_or(Type::Text);
        let mut seen = std::collections::HashSet::new();
        let values = cells.into_iter().map(|cell| cell.widened(holds));
        let values = values.filter(|cell| seen.insert(cell.clone())).collect();
        Self { name: name.into(), holds, values }
    }
}

impl Eq for Cell {}

impl Hash for Cell {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Text(text) => text.hash(state),
            // Adding zero makes one number of 0 and −0, which are equal.
            other => other.number().map(|number| (number + 0.0).to_bits()).hash(state),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => f.write_str("none"),
            Self::Bool(flag) => flag.fmt(f),
            Self::Int(number) => number.fmt(f),
            Self::Float(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// A list becomes the text that a flag would take: `3,5` for a point, `##./.##` for a mask.
impl From<&Value> for Cell {
    fn from(value: &Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(flag) => Self::Bool(*flag),
            Value::Number(number) => number.as_i64().map_or(number.as_f64().into(), Self::Int),
            Value::String(text) => text.clone().into(),
            Value::Array(items) => {
                let joint = if items.iter().all(Value::is_number) { "," } else { "/" };
                let items: Vec<_> = items.iter().map(|item| Self::from(item).to_string()).collect();
                items.join(joint).into()
            }
            Value::Object(_) => value.to_string().into(),
        }
    }
}

impl From<bool> for Cell {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<u64> for Cell {
    fn from(count: u64) -> Self {
        Self::Int(count.try_into().unwrap_or(i64::MAX))
    }
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        (count as u64).into()
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        if number.is_finite() { Self::Float(number) } else { Self::Null }
    }
}

impl From<&'static str> for Cell {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}
