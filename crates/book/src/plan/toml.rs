//! A plan as the text of a TOML file.

use daedal::{Error, Result};
use serde::Serialize;
use serde_json::Value;
use toml_edit::ser::ValueSerializer;
use toml_edit::{ArrayOfTables, Document, DocumentMut, Item, TableLike};

use super::Plan;
use super::document::Table;

impl Plan {
    /// Reads a plan. Errors give the line.
    pub fn from_toml(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let at = |byte: Option<usize>, cause: &str| match byte {
            Some(byte) => {
                let line = 1 + text.bytes().take(byte).filter(|&byte| byte == b'\n').count();
                Error::content(format!("line {line}: {cause}"))
            }
            None => Error::content(cause),
        };
        let document: Value = toml_edit::de::from_str(text)
            .map_err(|error| at(error.span().map(|span| span.start), error.message().trim()))?;
        if document.as_object().is_some_and(Table::is_empty) {
            return Err(Error::content("the plan is empty"));
        }
        // A key in backticks would be respelt as a flag, but this fault is in the file.
        Self::from_document(&document).map_err(|fault| {
            at(place_of(text, &fault.path), &fault.error.to_string().replace('`', "\""))
        })
    }

    /// The plan as a short file, without the settings that are at their defaults.
    pub fn to_toml(&self) -> String {
        let mut document = DocumentMut::new();
        update(document.as_table_mut(), &Table::new(), &self.document());
        document.to_string()
    }

    /// `old`, the text of a plan, changed to say what this plan says. Its comments stay.
    pub fn update_toml(&self, old: &str) -> Result<String> {
        let mut before = Self::from_toml(old)?.document();
        let mut document: DocumentMut = old.parse().map_err(Error::content)?;
        if !document.contains_key("version") {
            before.remove("version");
        }
        update(document.as_table_mut(), &before, &self.document());
        let text = document.to_string();
        // A key that was spelt another way, such as `per-page`, is not found and changed.
        Ok(if Self::from_toml(&text).is_ok_and(|plan| plan == *self) {
            text
        } else {
            self.to_toml()
        })
    }
}

/// The byte at which the value at the end of `path` begins.
fn place_of(text: &str, path: &[String]) -> Option<usize> {
    let document = Document::parse(text).ok()?;
    let item = path.iter().try_fold(document.as_item(), |item, key| {
        item.get(key).or_else(|| item.get(key.parse::<usize>().ok()?))
    });
    Some(item?.span()?.start)
}

/// Changes `table`, which says what `old` says, to say what `new` says.
fn update(table: &mut dyn TableLike, old: &Table, new: &Table) {
    for key in old.keys().filter(|&key| !new.contains_key(key)) {
        table.remove(key);
    }
    for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
        match (table.get_mut(key), old.get(key), value) {
            (Some(item), Some(Value::Object(old)), Value::Object(new)) => {
                item.as_table_like_mut().into_iter().for_each(|table| update(table, old, new));
            }
            (Some(Item::Value(written)), ..) if !value.is_object() => {
                let comments = written.decor().clone();
                *written = inline(value);
                *written.decor_mut() = comments;
            }
            _ => {
                table.insert(key, item(key, value));
            }
        }
    }
}

fn item(key: &str, value: &Value) -> Item {
    let section = |entries: &Table| {
        let mut table = toml_edit::Table::new();
        table.set_implicit(key == "puzzle");
        update(&mut table, &Table::new(), entries);
        table
    };
    match value {
        Value::Object(entries) if key != "recipe" => section(entries).into(),
        Value::Array(chapters) if key == "chapter" => {
            let tables = chapters.iter().filter_map(Value::as_object).map(section);
            ArrayOfTables::from_iter(tables).into()
        }
        _ => inline(value).into(),
    }
}

fn inline(value: &Value) -> toml_edit::Value {
    match value {
        Value::Object(entries) => {
            let given = entries.iter().filter(|(_, value)| !value.is_null());
            given.map(|(key, value)| (key, inline(value))).collect()
        }
        // TOML has no integer past 63 bits, and a seed reads back the same from its digits.
        Value::Number(number) if number.is_u64() && !number.is_i64() => number.to_string().into(),
        _ => value.serialize(ValueSerializer::new()).unwrap_or_else(|_| value.to_string().into()),
    }
}
