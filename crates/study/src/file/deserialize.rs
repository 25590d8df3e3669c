//! Reading typed structs from a study file's values.
//!
//! The `toml` crate's own deserializer reports a mistake only as finished text. This one knows the
//! key, the line and the valid names, so it can say "line 9: unknown key `rusn`; did you mean
//! `runs`?". It also gives every study file two conveniences: a single value may stand for a list
//! of one, and names may be in any letter case.

use std::fmt::Display;

use daedal::{Error, Result};
use daedal_grid::names::UnknownName;
use serde::de::value::{MapAccessDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use serde::{Deserialize, forward_to_deserialize_any};

use super::value::{At, Value, WITH_PLACE};

/// A setting that has one form as a table and another form otherwise.
#[derive(Debug, Deserialize)]
pub(crate) enum TableOr<T, U> {
    Table(T),
    Other(U),
}

impl At<Value> {
    /// Reads this value as a `T`.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(self).map_err(|fault| fault.into_error(self))
    }
}

/// The keys of a struct that derives `Deserialize`.
pub(crate) fn keys_of<T: DeserializeOwned>() -> &'static [&'static str] {
    let mut keys: &[&str] = &[];
    T::deserialize(KeyCollector(&mut keys)).ok();
    keys
}

/// A mistake. One that serde raises has no place until the value being read gives it one.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Placed(#[from] Error),
    #[error("needs `{0}`")]
    MissingKey(&'static str),
    #[error("be {0}")]
    WrongType(String),
    #[error("{0}")]
    Other(String),
}

impl Fault {
    fn into_error(self, value: &At<Value>) -> Error {
        match self {
            Self::Placed(error) => error,
            Self::MissingKey(_) if value.key().is_empty() => value.error(format!("a study {self}")),
            Self::MissingKey(_) => value.error(format!("`{}` {self}", value.key())),
            Self::WrongType(_) => value.must(self),
            Self::Other(_) => value.error(format!("`{}`: {self}", value.key())),
        }
    }

    fn at(self, value: &At<Value>) -> Self {
        Self::Placed(self.into_error(value))
    }
}

impl de::Error for Fault {
    fn custom<T: Display>(cause: T) -> Self {
        Self::Other(cause.to_string())
    }

    fn missing_field(key: &'static str) -> Self {
        Self::MissingKey(key)
    }

    fn invalid_type(_: de::Unexpected, expected: &dyn de::Expected) -> Self {
        Self::WrongType(expected.to_string())
    }
}

/// Defines methods that take only values that match a pattern, and otherwise say what is needed.
macro_rules! require {
    ($($method:ident)*: $pattern:pat => $requirement:literal) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            match self.value {
                $pattern => self.deserialize_any(visitor),
                _ => Err(self.must($requirement).into()),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for &At<Value> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let read = match &self.value {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Int(number @ 0..) => visitor.visit_u64(number.unsigned_abs()),
            Value::Int(number) => visitor.visit_i64(*number),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Text(text) => visitor.visit_str(text),
            Value::List(items) => SeqDeserializer::new(items.iter()).deserialize_any(visitor),
            Value::Table(table) => visitor.visit_map(Entries { rest: table }),
        };
        read.map_err(|fault| fault.at(self))
    }

    require!(deserialize_bool: Value::Bool(_) => "be true or false");
    require!(deserialize_u32 deserialize_u64: Value::Int(0..) => "be a whole number, 0 or more");
    require!(deserialize_f64: Value::Int(_) | Value::Float(_) => "be a number");
    require!(deserialize_str deserialize_string: Value::Text(_) => "be text in quotes");
    require!(deserialize_map: Value::Table(_) => "be a table");

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.value {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        SeqDeserializer::new(self.items().iter()).deserialize_any(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        if name != WITH_PLACE {
            return visitor.visit_newtype_struct(self);
        }
        let key = self.with(Value::Text(self.key().into()));
        let line = self.with(self.place.line.map_or(Value::Null, |line| Value::Int(line as i64)));
        let parts = SeqDeserializer::new([&key, &line, self].into_iter());
        visitor.visit_seq(parts).map_err(|fault: Fault| fault.at(self))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let mut entries = self.as_table().into_iter().flat_map(|table| table.iter());
        if let Some(entry) = entries.find(|entry| !keys.contains(&entry.key())) {
            let known = keys.iter().map(|key| key.to_string()).collect();
            let unknown = UnknownName { what: "key", given: entry.key().into(), known };
            return Err(entry.error(unknown).into());
        }
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        if name == "TableOr" {
            let form = if self.as_table().is_some() { "Table" } else { "Other" };
            let entry = de::value::MapDeserializer::new([(form, self)].into_iter());
            return visitor.visit_enum(MapAccessDeserializer::new(entry));
        }
        // A name may be `true` or `false`, which TOML writes without quotes.
        let given = self.to_cell().to_string();
        let found = self.place.find("value", &given, variants.iter().copied())?;
        visitor.visit_enum(StrDeserializer::new(variants[found]))
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 i128 u8 u16 u128 f32 char bytes byte_buf unit unit_struct tuple tuple_struct
        identifier ignored_any
    }
}

impl IntoDeserializer<'_, Fault> for &At<Value> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// The entries of a table that have not been read yet.
struct Entries<'a> {
    rest: &'a [At<Value>],
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Fault> {
        let Some(entry) = self.rest.first() else { return Ok(None) };
        seed.deserialize(StrDeserializer::new(entry.key())).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Fault> {
        let entry = self.rest.split_off_first().expect("serde reads a key before its value");
        seed.deserialize(entry).map_err(|fault| fault.at(entry))
    }
}

/// A deserializer that gives nothing, but notes the keys that a struct asks it for.
struct KeyCollector<'a>(&'a mut &'static [&'static str]);

impl<'de> Deserializer<'de> for KeyCollector<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Fault> {
        Err(Fault::Other("there is no value".into()))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        *self.0 = keys;
        self.deserialize_any(visitor)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
