//! Changing a study by flags or keyword arguments, which need not say where a setting belongs.

use std::str::FromStr;

use daedal::solve::Options;
use daedal::{Error, Result};
use serde::Serialize;

use super::deserialize::keys_of;
use super::document::Document;
use super::schema::{DatasetTable, StudyFile, SurveyTable};
use super::value::{At, Table, Value};

/// A change to one setting of a study.
///
/// The key finds its own table: `runs`, `width`, `with`, `node_limit` and `splits` all serve, as
/// does a path such as `puzzle.time_limit`. It can also be parsed from `KEY=VALUE`.
///
/// ```
/// use daedal_study::Setting;
///
/// assert_eq!("algorithm=prim,wilson".parse::<Setting>()?, Setting::new("algorithm", ["prim", "wilson"])?);
/// # Ok::<(), daedal::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Setting(At<Value>);

impl Setting {
    /// Gives `key` a value. A list stands for each of its values, and `None` removes the key.
    pub fn new(key: &str, value: impl Serialize) -> Result<Self> {
        Ok(Self::of(key, Value::of(value)?))
    }

    fn of(key: &str, value: Value) -> Self {
        let key = key.trim().replace('-', "_");
        let mut entry = At::unplaced(&key, value);
        entry.forget_lines(&key);
        Self(entry)
    }

    /// Settings are applied in this order, and otherwise in the order given.
    fn rank(&self) -> u8 {
        match self.0.key() {
            // Whole tables decide where the other keys belong.
            "puzzle" | "solver" | "solvers" | "with" | "dataset" | "survey" => 0,
            // Each of these clears other keys, and must not clear those given with it.
            "size" | "seeds" | "splits" => 1,
            _ => 2,
        }
    }
}

/// The value is read as TOML. Failing that it is text, or a list of texts between commas.
impl FromStr for Setting {
    type Err = Error;

    fn from_str(setting: &str) -> Result<Self> {
        let (key, text) = setting.split_once('=').ok_or_else(|| {
            Error::option("expected KEY=VALUE, as in width=20 or algorithm=prim,wilson")
        })?;
        let as_toml = |text: &str| {
            let mut document = Document::parse(&format!("value = {text}")).ok()?;
            Some(document.table.remove("value")?.value)
        };
        let item = |text: &str| as_toml(text).unwrap_or_else(|| Value::Text(text.trim().into()));
        let value = match as_toml(text) {
            Some(value) => value,
            None if text.is_empty() => Value::Null,
            None if text.contains(',') => {
                Value::List(text.split(',').map(|text| At::unplaced(key, item(text))).collect())
            }
            None => item(text),
        };
        Ok(Self::of(key, value))
    }
}

pub(crate) fn apply(document: &mut Document, mut settings: Vec<Setting>) -> Result<()> {
    settings.sort_by_key(Setting::rank);
    for Setting(setting) in &settings {
        set(&mut document.table, setting.key(), &setting.value)?;
    }
    document.forget_lines();
    Ok(())
}

fn set(study: &mut Table, key: &str, value: &Value) -> Result<()> {
    let path = if key.contains('.') { key.split('.').collect() } else { path_of(study, key) };
    match path[..] {
        ["seed"] => {
            if let Some(seeds) = study.remove("seeds").filter(|_| !study.has("runs")) {
                study.insert(At::unplaced("runs", Value::Int(seeds.items().len() as i64)));
            }
        }
        ["seeds"] => {
            study.remove("seed");
            study.remove("runs");
        }
        ["puzzle", "size"] => {
            put(study, &["puzzle", "width"], &Value::Null)?;
            put(study, &["puzzle", "height"], &Value::Null)?;
        }
        ["dataset", "splits"] if holds_counts(value) => {
            put(study, &["dataset", "count"], &Value::Null)?;
        }
        ["solver", _] => spell_out_solvers(study),
        _ => {}
    }
    put(study, &path, value)
}

/// Where a key belongs that does not name its table.
fn path_of<'a>(study: &Table, key: &'a str) -> Vec<&'a str> {
    match key {
        "runs" if study.has("dataset") => vec!["dataset", "count"],
        "with" | "solvers" => vec!["solver"],
        _ if keys_of::<StudyFile>().contains(&key) => vec![key],
        _ if study.has("dataset") && keys_of::<DatasetTable>().contains(&key) => {
            vec!["dataset", key]
        }
        _ if study.has("survey") && keys_of::<SurveyTable>().contains(&key) => vec!["survey", key],
        "time_limit" if !study.has("solver") => vec!["puzzle", key],
        _ if keys_of::<Options>().contains(&key) => vec!["solver", key],
        _ => vec!["puzzle", key],
    }
}

fn holds_counts(splits: &Value) -> bool {
    splits.as_table().is_some_and(|table| table.iter().all(|n| matches!(**n, Value::Int(0..))))
}

/// Turns solvers given by name into tables, which have room for settings.
fn spell_out_solvers(study: &mut Table) {
    let solvers = study.get_mut("solver").into_iter().flat_map(At::items_mut);
    for solver in solvers.filter(|solver| solver.as_text().is_some()) {
        solver.value = Value::Table(Table(vec![At::unplaced("with", solver.value.clone())]));
    }
}

/// Sets or removes the key at `path`. Where the path meets a list of tables, it enters them all.
fn put(table: &mut Table, path: &[&str], value: &Value) -> Result<()> {
    let Some((&key, inner_path)) = path.split_first() else { return Ok(()) };
    match (inner_path, value) {
        ([], Value::Null) => drop(table.remove(key)),
        ([], _) => table.insert(At::unplaced(key, value.clone())),
        ([inner_key, ..], _) => {
            if !table.has(key) && *value != Value::Null {
                table.insert(At::unplaced(key, Value::Table(Table::default())));
            }
            for inner in table.get_mut(key).into_iter().flat_map(At::items_mut) {
                let Value::Table(inner) = &mut inner.value else {
                    return Err(Error::option(format!("there is no table to hold `{inner_key}`")));
                };
                put(inner, inner_path, value)?;
            }
        }
    }
    Ok(())
}
