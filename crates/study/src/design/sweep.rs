//! Tables of settings in which a list stands for each of its values in turn.

use daedal::{Error, Result};
use daedal_grid::names::UnknownName;

use crate::cell::Cell;
use crate::file::{At, Table, Value};
use crate::row::{Column, ColumnId, Columns, Role};

const MOST_COMBINATIONS: usize = 10_000;

/// Settings whose one value is a list, so that only a list of lists varies them.
const LIST_VALUED: [&str; 4] = ["mask", "from", "to", "files"];

/// The settings of `tables` in one table. Later ones replace earlier ones, and `-` becomes `_`.
pub(super) fn overlay(tables: &[&Table]) -> Table {
    let mut settings = Table::default();
    for entry in tables.iter().flat_map(|table| table.iter()) {
        let mut entry = entry.clone();
        entry.place.key = entry.key().replace('-', "_");
        settings.remove(entry.key());
        settings.insert(entry);
    }
    settings
}

/// Refuses a key that is not `known`, suggesting the nearest.
pub(super) fn check_keys(settings: &Table, known: &[&str]) -> Result<()> {
    let Some(entry) = settings.iter().find(|entry| !known.contains(&entry.key())) else {
        return Ok(());
    };
    let known = known.iter().map(|key| key.to_string()).collect();
    Err(entry.error(UnknownName { what: "setting", given: entry.key().into(), known }))
}

/// Every way to choose one value for each setting. The last setting changes fastest.
/// `earlier` is how many choices the study's other tables have given.
pub(super) fn choices(settings: &Table, earlier: usize) -> Result<Vec<Table>> {
    let mut choices = vec![Table::default()];
    for setting in settings.iter() {
        let holds_lists = setting.items().first().is_some_and(|first| first.is_list());
        let is_one_value = LIST_VALUED.contains(&setting.key()) && !holds_lists;
        let values = if is_one_value { std::slice::from_ref(setting) } else { setting.items() };
        if values.is_empty() {
            return Err(setting.must("list at least one value"));
        } else if earlier + choices.len() * values.len() > MOST_COMBINATIONS {
            let cause = format!("the lists make more than {MOST_COMBINATIONS} combinations");
            return Err(setting.error(cause));
        }
        let extended = |choice: &Table, value: &At<Value>| {
            let mut value = value.clone();
            value.place.key = setting.key().into();
            let mut choice = choice.clone();
            choice.insert(value);
            choice
        };
        choices = (choices.iter())
            .flat_map(|choice| values.iter().map(move |value| extended(choice, value)))
            .collect();
    }
    Ok(choices)
}

/// Places an `error` that `check` found in a whole choice. The setting to blame is the last one
/// without which the choice passes or, failing that, fails differently.
pub(super) fn blame(choice: &Table, error: Error, check: impl Fn(&Table) -> Result<()>) -> Error {
    let cause = error.to_string();
    let cause_without = |entry: &At<Value>| {
        let mut rest = choice.clone();
        rest.remove(entry.key());
        check(&rest).err().map(|error| error.to_string())
    };
    let cured = choice.iter().rfind(|entry| cause_without(entry).is_none());
    let changed = || choice.iter().rfind(|entry| cause_without(entry).as_ref() != Some(&cause));
    match cured.or_else(changed).or(choice.first()) {
        Some(entry) => about_setting(entry, error),
        None => error,
    }
}

/// An error at the line of a setting. It names the setting, if it does not already.
pub(super) fn about_setting(setting: &At<Value>, error: Error) -> Error {
    let cause = error.to_string();
    if cause.contains(setting.key()) {
        setting.error(cause)
    } else {
        setting.error(format!("`{}`: {cause}", setting.key()))
    }
}

/// Every key of `choices`, in the order first met.
pub(super) fn keys<'a>(choices: &[&'a Table]) -> Vec<&'a str> {
    let mut keys = Vec::new();
    for entry in choices.iter().flat_map(|choice| choice.iter()) {
        if !keys.contains(&entry.key()) {
            keys.push(entry.key());
        }
    }
    keys
}

/// Adds a column for each setting that any of `choices` names, and gives each choice's cells.
/// `default` gives the value of a setting that the choice with some index leaves out.
pub(super) fn add_columns(
    choices: &[&Table],
    default: impl Fn(usize, &str) -> Cell,
    column_name: impl Fn(&str) -> &str,
    role: Role,
    columns: &mut Columns,
) -> Vec<Vec<(ColumnId, Cell)>> {
    let mut all_cells = vec![Vec::new(); choices.len()];
    for key in keys(choices) {
        let cell = |index: usize| {
            choices[index].get(key).map_or_else(|| default(index, key), |value| value.to_cell())
        };
        let id =
            columns.add(Column::listing(column_name(key), role, "", (0..choices.len()).map(cell)));
        for (index, cells) in all_cells.iter_mut().enumerate() {
            cells.push((id, cell(index).widened(columns[id].holds)));
        }
    }
    all_cells
}
