//! A plan as a tree of JSON values, which is also the shape of its TOML.

use daedal::{Error, Recipe, Result, Setting, Settings, ValueType};
use daedal_grid::names;
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::{Chapter, Plan, PuzzleChange, PuzzleOptions, in_part};

const VERSION: u64 = 1;

pub type Table = Map<String, Value>;

/// An error, and the keys and list positions that lead to its cause.
pub struct Fault {
    pub path: Vec<String>,
    pub error: Error,
}

impl Fault {
    fn under(mut self, key: impl ToString) -> Self {
        self.path.insert(0, key.to_string());
        self
    }

    fn in_part(self, part: &str) -> Self {
        Self { error: in_part(part, self.error), ..self }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self { path: Vec::new(), error }
    }
}

impl Plan {
    /// Changes a setting of the book or of its puzzles, or any other key at the top of a plan.
    pub fn set(&mut self, key: &str, value: &Value) -> Result<()> {
        self.read_key(key, value).map_err(|fault| fault.error)
    }

    pub(super) fn from_document(document: &Value) -> Result<Self, Fault> {
        let mut plan = Self::default();
        // Any other fault in a later version's plan would only mislead.
        if let Some(version) =
            document.get("version").and_then(Value::as_u64).filter(|&it| it != VERSION)
        {
            return Err(Fault::from(Error::version("plan", version, VERSION)).under("version"));
        }
        read_table(document, |key, value| plan.read_key(key, value))?;
        Ok(plan)
    }

    fn read_key(&mut self, key: &str, value: &Value) -> Result<(), Fault> {
        let own = ["version", "names", "chapter", "puzzle"];
        match known_key(key, &own, &[self.book.table(), self.options.table()])? {
            "version" => drop(read::<u64>("version", ValueType::Whole, value)?),
            "names" => {
                let rule = "`names` must be a list, such as [\"Ana\", \"Ben\"]";
                self.names = Vec::deserialize(value).map_err(|_| Error::option(rule))?;
            }
            "chapter" => self.chapters = read_chapters(value)?,
            "puzzle" => read_table(value, |number, change| {
                let rule = "a puzzle is named by its number, as in [puzzle.36]";
                let number = number.parse().map_err(|_| Error::option(rule))?;
                let change = read_change(change);
                let change = change.map_err(|fault| fault.in_part(&format!("puzzle {number}")))?;
                self.changes.insert(number, change);
                Ok(())
            })?,
            key if Setting::find(self.book.table(), key).is_ok() => {
                set(&mut self.book, key, value)?;
                // Each of these rules is about one key, so a fault is found at the key that has it.
                self.book.validate()?;
            }
            key => set(&mut self.options, key, value)?,
        }
        Ok(())
    }

    /// Only what differs from the defaults is written.
    pub(super) fn document(&self) -> Table {
        let mut table = present([("version", json!(VERSION)), ("seed", json!(self.book.seed))]);
        table.extend(changed(&self.book));
        table.extend(changed(&self.options));
        let chapters = self.chapters.iter().map(|Chapter { title, text, count, seed, options }| {
            let words = [("title", json!(title)), ("text", json!(text))];
            let mut table = present(words);
            table.extend(present([("count", json!(count)), ("seed", json!(seed))]));
            table.extend(changed(options));
            table
        });
        let changes =
            self.changes.iter().map(|(number, PuzzleChange { seed, recipe, options })| {
                let mut table = present([("seed", json!(seed)), ("recipe", json!(recipe))]);
                table.extend(changed(options));
                (number.to_string(), Value::Object(table))
            });
        let lists = [
            ("names", json!(self.names), self.names.len()),
            ("chapter", chapters.collect(), self.chapters.len()),
            ("puzzle", Value::Object(changes.collect()), self.changes.len()),
        ];
        let filled = lists.into_iter().filter(|&(.., length)| length > 0);
        table.extend(filled.map(|(key, value, _)| (key.to_owned(), value)));
        table
    }
}

fn read_chapters(value: &Value) -> Result<Vec<Chapter>, Fault> {
    let rule = "each chapter begins with the line [[chapter]], in double brackets";
    let tables = value.as_array().ok_or_else(|| Error::option(rule))?;
    let read_one = |(index, table): (usize, &Value)| {
        let mut chapter = Chapter::default();
        let outcome = read_table(table, |key, value| {
            let own = ["title", "text", "count", "seed"];
            match known_key(key, &own, &[chapter.options.table()])? {
                "title" => chapter.title = read("title", ValueType::Text, value)?,
                "text" => chapter.text = read("text", ValueType::Text, value)?,
                "count" => chapter.count = read("count", ValueType::Whole, value)?,
                "seed" => chapter.seed = read("seed", ValueType::Seed, value)?,
                key => set(&mut chapter.options, key, value)?,
            }
            Ok(())
        });
        let part = format!("chapter {}", index + 1);
        outcome.map(|()| chapter).map_err(|fault| fault.in_part(&part).under(index))
    };
    tables.iter().enumerate().map(read_one).collect()
}

fn read_change(table: &Value) -> Result<PuzzleChange, Fault> {
    let mut change = PuzzleChange::default();
    read_table(table, |key, value| {
        match known_key(key, &["seed", "recipe"], &[PuzzleOptions::default().table()])? {
            "seed" => change.seed = read("seed", ValueType::Seed, value)?,
            "recipe" => change.recipe = Some(Recipe::from_json(value.clone())?),
            key => set(&mut change.options, key, value)?,
        }
        Ok(())
    })?;
    Ok(change)
}

fn read_table(
    table: &Value,
    mut read_key: impl FnMut(&str, &Value) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let not_table = || Error::option(format!("a table of settings is expected here, not {table}"));
    let mut entries = table.as_object().ok_or_else(not_table)?.iter();
    entries.try_for_each(|(key, value)| read_key(key, value).map_err(|fault| fault.under(key)))
}

/// The usual spelling of `key`, which is one of `own` or a setting in one of `tables`.
fn known_key(
    key: &str,
    own: &[&'static str],
    tables: &[&'static [Setting]],
) -> Result<&'static str> {
    let settings = || tables.iter().copied().flatten();
    let key = settings().find(|setting| setting.alias == Some(key)).map_or(key, |it| it.key);
    let keys: Vec<_> = own.iter().copied().chain(settings().map(|setting| setting.key)).collect();
    names::find("setting", key, &keys, |key| key).copied().map_err(Error::option)
}

fn set(settings: &mut impl Settings, key: &str, value: &Value) -> Result<()> {
    // As text, a wrong level or shape is refused for what it says, and not for its type.
    let as_text = match (key, value) {
        ("level", Value::Number(number)) => Some(number.to_string()),
        ("shape", Value::Array(names)) => {
            names.iter().map(Value::as_str).collect::<Option<Vec<_>>>().map(|names| names.join(","))
        }
        _ => None,
    };
    Ok(settings.set(key, as_text.map(Value::from).as_ref().unwrap_or(value))?)
}

fn read<T: DeserializeOwned>(key: &'static str, kind: ValueType, value: &Value) -> Result<T> {
    Ok(Setting::new(key, "", kind).read(value)?)
}

fn present<const N: usize>(entries: [(&str, Value); N]) -> Table {
    let given = entries.into_iter().filter(|(_, value)| !value.is_null());
    given.map(|(key, value)| (key.to_owned(), value)).collect()
}

fn changed(settings: &(impl Settings + Serialize)) -> Table {
    let mut values = json!(settings);
    let keys = settings.changed().into_iter().map(|setting| setting.key);
    keys.map(|key| (key.to_owned(), values[key].take())).collect()
}

impl Serialize for Plan {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.document().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Plan {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let document = Value::deserialize(deserializer)?;
        Self::from_document(&document).map_err(|fault| de::Error::custom(fault.error))
    }
}
