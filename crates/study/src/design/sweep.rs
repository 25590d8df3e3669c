//! Tables of settings in which a list stands for each of its values in turn.

use serde_json::Value;

use crate::document::Place;
use crate::table::Row;
use crate::{Cell, Column};
use daedal::{Error, Result};

const MOST_COMBINATIONS: usize = 10_000;

/// Settings whose one value is a list, so that only a list of lists varies them.
const LIST_VALUED: [&str; 3] = ["mask", "from", "to"];

/// One value for each setting.
pub(super) type Choice<'a> = Vec<Place<'a>>;

/// Adds every combination of the settings of `tables`, of which later ones override earlier ones.
/// The last setting changes fastest.
pub(super) fn expand<'a>(tables: &[&Place<'a>], all: &mut Vec<Choice<'a>>) -> Result<()> {
    let mut settings: Vec<Place> = Vec::new();
    for table in tables {
        for entry in table.entries()? {
            settings.retain(|earlier| earlier.key != entry.key);
            settings.push(entry);
        }
    }
    let mut choices = vec![Choice::new()];
    for setting in settings {
        let is_one = LIST_VALUED.contains(&setting.key) && !setting.value[0].is_array();
        let values = if is_one { vec![setting.clone()] } else { setting.items() };
        if values.is_empty() {
            return Err(setting.must("list at least one value"));
        } else if all.len() + choices.len() * values.len() > MOST_COMBINATIONS {
            let cause = format!("the lists make more than {MOST_COMBINATIONS} combinations");
            return Err(setting.error(cause));
        }
        let with = |choice: &Choice<'a>, value| [choice, std::slice::from_ref(value)].concat();
        choices = choices.iter().flat_map(|c| values.iter().map(|v| with(c, v))).collect();
    }
    all.extend(choices);
    Ok(())
}

pub(super) fn keys(choice: &[Place]) -> Row {
    choice.iter().map(|place| (place.key.replace('-', "_"), place.value.clone())).collect()
}

/// Builds from a choice. A failure is blamed on the setting without which it would not happen.
pub(super) fn build<T>(choice: &Choice, make: impl Fn(Row) -> Result<T>) -> Result<T> {
    let error = match make(keys(choice)) {
        Ok(made) => return Ok(made),
        Err(error) => error.to_string(),
    };
    let others = choice.iter().rev().filter(|place| place.key != "kind");
    let without = |place: &Place| {
        let rest: Choice = choice.iter().filter(|other| other.key != place.key).cloned().collect();
        make(keys(&rest)).err().map(|error| error.to_string())
    };
    let cured = others.clone().find(|place| without(place).is_none());
    let changed = || others.clone().find(|place| without(place).as_ref() != Some(&error));
    Err(match cured.or_else(changed).or(choice.first()) {
        Some(place) if error.starts_with("unknown setting") => place.of_key().error(error),
        Some(place) if error.contains(place.key) => place.error(error),
        Some(place) => place.error(format!("`{}`: {error}", place.key)),
        None => Error::option(error),
    })
}

/// A column for each setting that any of `given` names, and each one's cells in those columns.
/// `usual` gives the value of a setting that one of them leaves out.
pub(super) fn tabulate(
    given: &[Row],
    usual: impl Fn(usize, &str) -> Value,
) -> (Vec<Column>, Vec<Vec<Cell>>) {
    let (mut columns, mut rows) = (Vec::new(), vec![Vec::new(); given.len()]);
    for key in crate::table::columns(given) {
        let cell =
            |n: usize| given[n].get(&key).map_or_else(|| (&usual(n, &key)).into(), Cell::from);
        let column = Column::of(&key, (0..given.len()).map(cell));
        rows.iter_mut().enumerate().for_each(|(n, row)| row.push(cell(n).widened(column.holds)));
        columns.push(column);
    }
    (columns, rows)
}
