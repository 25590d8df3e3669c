//! What a specimen's record says of where its puzzle came from.
//!
//! Records are written by daedal, by coil-levels and by hand, so any key may be absent or hold a
//! value of any type.

use serde::Deserialize;
use serde_json::{Map, Value};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Provenance {
    daedal_specimen: Text,
    #[serde(rename = "schemaVersion")]
    schema_version: Text,
    pub title: Text,
    pub source: Text,
    pub collection: Text,
    pub configuration: Text,
    pub seed: Text,
    pub seconds: Text,

    // The rest are the keys of coil-levels.
    pub generator: Text,
    /// The generator's settings: a table, or one line of flags.
    pub options: Value,
    #[serde(rename = "seedHex")]
    pub seed_hex: Text,
    #[serde(rename = "generationSeconds")]
    pub generation_seconds: Text,
    #[serde(rename = "generationPolicy")]
    pub generation_policy: Value,
    pub validation: Value,
}

impl Provenance {
    /// A record that is not a JSON object says nothing.
    pub fn parse(record: &str) -> Self {
        // By way of a map, in which a key that is repeated keeps its last value.
        let keys: Map<String, Value> = serde_json::from_str(record).unwrap_or_default();
        Self::deserialize(keys).unwrap_or_default()
    }

    /// Whether this came from a specimen's record, and not from some other `stats.json`.
    pub fn is_of_specimen(&self) -> bool {
        self.daedal_specimen.0.is_some() || self.schema_version.0.is_some()
    }
}

/// A value as the page shows it. An object is known by its `label`, `name` or `id`.
#[derive(Default, Deserialize)]
#[serde(from = "Value")]
pub struct Text(pub Option<String>);

impl From<Value> for Text {
    fn from(value: Value) -> Self {
        let name = ["label", "name", "id"].iter().find_map(|key| value.get(key)?.as_str());
        Self(name.map(str::to_owned).or_else(|| text(&value)))
    }
}

/// A value as text, with no quotes round a string and no exponent in a number. Null has none.
pub fn text(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.clone()),
        Value::Number(number) if number.is_f64() => number.as_f64().map(|real| real.to_string()),
        other => Some(other.to_string()),
    }
}
