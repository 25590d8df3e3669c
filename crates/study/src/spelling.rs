//! A study's keys as a file laid out as people write one, with its small tables on one line.

use serde_json::Value;

use crate::table::Row;
use daedal::{Error, Result};

pub(super) fn study_file(keys: &Value) -> Result<String> {
    let mut text = String::new();
    keys.as_object().iter().try_for_each(|keys| write_table(keys, "", &mut text))?;
    Ok(text)
}

/// Writes a table's own values, then the tables in it that get headings.
fn write_table(table: &Row, name: &str, text: &mut String) -> Result<()> {
    let has_heading = |&(key, value): &(&String, &Value)| match value {
        Value::Array(items) => {
            name.is_empty() && !items.is_empty() && items.iter().all(Value::is_object)
        }
        other => {
            other.is_object() && (name.is_empty() || (name, key.as_str()) == ("summary", "columns"))
        }
    };
    let (headed, own): (Vec<_>, Vec<_>) = table.iter().partition(has_heading);
    for entry in own {
        *text += &(pair(entry)? + "\n");
    }
    for (key, value) in headed {
        let name = if name.is_empty() { key.clone() } else { format!("{name}.{key}") };
        let (heading, tables) = match value {
            Value::Array(tables) => (format!("\n[[{name}]]\n"), &tables[..]),
            one => (format!("\n[{name}]\n"), std::slice::from_ref(one)),
        };
        for table in tables.iter().filter_map(Value::as_object) {
            *text += &heading;
            write_table(table, &name, text)?;
        }
    }
    Ok(())
}

fn pair((key, value): (&String, &Value)) -> Result<String> {
    let is_bare = |symbol: char| symbol.is_ascii_alphanumeric() || "_-".contains(symbol);
    let key = if !key.is_empty() && key.chars().all(is_bare) { key.clone() } else { quoted(key) };
    Ok(format!("{key} = {}", inline(value)?))
}

fn inline(value: &Value) -> Result<String> {
    let joined = |parts: Result<Vec<String>>| parts.map(|parts| parts.join(", "));
    Ok(match value {
        Value::Null => {
            return Err(Error::option("a study file cannot hold a null inside a setting"));
        }
        Value::String(text) => quoted(text),
        Value::Array(items) => format!("[{}]", joined(items.iter().map(inline).collect())?),
        Value::Object(table) if table.is_empty() => "{}".into(),
        Value::Object(table) => format!("{{ {} }}", joined(table.iter().map(pair).collect())?),
        other => other.to_string(),
    })
}

/// TOML quotes as JSON does, but for one character.
fn quoted(text: &str) -> String {
    Value::from(text).to_string().replace('\x7f', "\\u007f")
}
