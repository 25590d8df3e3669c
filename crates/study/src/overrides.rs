//! Changing a study by flags or keyword arguments, which need not say where a setting belongs.

use serde_json::{Value, json};

use super::document::Document;
use super::{KEYS, survey};
use crate::dataset;
use daedal::solve::Options;
use daedal::{Error, Result};

/// Reads `KEY=VALUE`. The value is TOML; failing that it is text, or a list of texts at commas.
pub fn parse_setting(setting: &str) -> Result<(String, Value)> {
    let refusal = || Error::option("expected KEY=VALUE, as in width=20 or algorithm=prim,wilson");
    let (key, text) = setting.split_once('=').ok_or_else(refusal)?;
    let parse = |text: &str| {
        Document::parse(&format!("value = {text}")).ok().map(|mut read| read.value["value"].take())
    };
    let item = |text: &str| parse(text).unwrap_or_else(|| text.trim().into());
    let value = match parse(text) {
        Some(value) => value,
        None if text.is_empty() => Value::Null,
        None if text.contains(',') => text.split(',').map(item).collect(),
        None => item(text),
    };
    Ok((key.trim().into(), value))
}

/// Sets `key` in a study's keys; null removes it. `a.b` names the key `b` of the table `a`.
pub(super) fn set(study: &mut Value, key: &str, value: Value) -> Result<()> {
    let key = key.replace('-', "_");
    let mut path: Vec<&str> = key.split('.').collect();
    if path.len() == 1 {
        path = home(study, &key);
    }
    match path[..] {
        ["seed"] => {
            if let Some(seeds) = remove(study, "seeds").filter(|_| study["runs"].is_null()) {
                study["runs"] = seeds.as_array().map_or(1, Vec::len).into();
            }
        }
        ["seeds"] => ["seed", "runs"].into_iter().for_each(|key| drop(remove(study, key))),
        ["puzzle", "size"] => {
            put(study, &["puzzle", "width"], &Value::Null)?;
            put(study, &["puzzle", "height"], &Value::Null)?;
        }
        ["dataset", "splits"]
            if value.as_object().is_some_and(|splits| splits.values().all(Value::is_u64)) =>
        {
            put(study, &["dataset", "count"], &Value::Null)?;
        }
        ["solver", _] => spell_out_solvers(study),
        _ => {}
    }
    put(study, &path, &value)
}

fn home<'a>(study: &Value, key: &'a str) -> Vec<&'a str> {
    let has = |table| study.get(table).is_some();
    match key {
        "runs" if has("dataset") => vec!["dataset", "count"],
        "with" | "solvers" => vec!["solver"],
        _ if KEYS.contains(&key) => vec![key],
        _ if has("dataset") && dataset::KEYS.contains(&key) => vec!["dataset", key],
        _ if has("survey") && survey::KEYS.contains(&key) => vec!["survey", key],
        "time_limit" if !has("solver") => vec!["puzzle", key],
        _ if json!(Options::default()).get(key).is_some() => vec!["solver", key],
        _ => vec!["puzzle", key],
    }
}

/// Turns solvers given by name into tables, which have room for settings.
fn spell_out_solvers(study: &mut Value) {
    let Some(solvers) = study.get_mut("solver") else { return };
    for solver in each(solvers).iter_mut().filter(|solver| solver.is_string()) {
        *solver = json!({"with": solver});
    }
}

fn each(value: &mut Value) -> &mut [Value] {
    match value {
        Value::Array(items) => items,
        one => std::slice::from_mut(one),
    }
}

fn remove(table: &mut Value, key: &str) -> Option<Value> {
    table.as_object_mut()?.shift_remove(key)
}

fn put(tables: &mut Value, path: &[&str], value: &Value) -> Result<()> {
    for table in each(tables) {
        let refusal = || Error::option(format!("there is no table to hold `{}`", path[0]));
        let table = table.as_object_mut().ok_or_else(refusal)?;
        match path {
            [key] if value.is_null() => drop(table.shift_remove(*key)),
            [key] => drop(table.insert(key.to_string(), value.clone())),
            [key, ..] if value.is_null() && !table.contains_key(*key) => {}
            _ => put(table.entry(path[0]).or_insert(json!({})), &path[1..], value)?,
        }
    }
    Ok(())
}
