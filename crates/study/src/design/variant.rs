//! The recipes of a study.

use std::collections::HashSet;
use std::time::Duration;

use daedal_grid::{Point, names};
use serde_json::{Value, json};

use super::sweep::{self, Choice};
use crate::document::{Document, Place};
use crate::table::Row;
use crate::{Cell, Column};
use daedal::{Error, Kind, Recipe, Result};

const KINDS: [&str; 3] = ["maze", "field", "coil"];
/// The settings that a study adds to those of a recipe.
const OWN_KEYS: [&str; 5] = ["size", "name", "time_limit", "from", "to"];

/// One recipe of a study, lacking only a seed.
pub(crate) struct Variant {
    pub name: String,
    pub recipe: Recipe,
    pub ends: Ends,
    /// The time allowed for making one puzzle.
    pub time_limit: Option<Duration>,
    /// The settings as the file gives them.
    given: Row,
    /// Its values in the columns of settings.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ends {
    /// Those of the recipe, but for any given here.
    Fixed {
        from: Option<Point>,
        to: Option<Point>,
    },
    Random,
}

impl Variant {
    /// Reads every `[[variant]]` laid over every `[puzzle]`, and gives the columns of their settings.
    pub fn read_all(root: &Place) -> Result<(Vec<Self>, Vec<Column>)> {
        let (mut choices, overlays) = (Vec::new(), root.list("variant"));
        let puzzles = root.need("puzzle")?;
        for puzzle in puzzles.items() {
            if overlays.is_empty() {
                sweep::expand(&[&puzzle], &mut choices)?;
            }
            for overlay in &overlays {
                sweep::expand(&[&puzzle, overlay], &mut choices)?;
            }
        }
        let read = |choice: &Choice| match choice.iter().find(|place| place.key == "kind") {
            Some(kind) => {
                let kind = KINDS[kind.find("kind", kind.text()?, &KINDS, |name| name)?];
                sweep::build(choice, |mut keys| {
                    keys["kind"] = kind.into();
                    Self::new(keys)
                })
            }
            None => {
                let is_typo = |place: &&Place| names::nearest(place.key, ["kind"]).is_some();
                let place = choice.iter().find(is_typo).unwrap_or(&puzzles);
                Err(place.error("`puzzle` needs a `kind`: \"maze\", \"field\" or \"coil\""))
            }
        };
        let mut all = choices.iter().map(read).collect::<Result<Vec<_>>>()?;
        let kind = all.first().ok_or_else(|| puzzles.must("be a table"))?.recipe.kind();
        if all.iter().any(|variant| variant.recipe.kind() != kind) {
            return Err(puzzles.error("the puzzles of one study must be of one `kind`"));
        }

        let given: Vec<Row> = all.iter().map(|variant| variant.given.clone()).collect();
        let (mut columns, cells) =
            sweep::tabulate(&given, |n, key| json!(all[n].recipe)[key].take());
        let mut names = HashSet::new();
        for ((variant, cells), choice) in all.iter_mut().zip(cells).zip(&choices) {
            variant.cells = cells;
            let template = choice.iter().find(|place| place.key == "name");
            variant.name = match template {
                Some(template) => variant.fill(template)?,
                None => variant.describe(&columns),
            };
            if !names.insert(variant.name.clone()) {
                let place = template.unwrap_or(&puzzles);
                return Err(place.error(format!("the recipe `{}` is there twice", variant.name)));
            }
        }
        // A maze has a measure called `difficulty` too.
        let presets = columns.iter_mut().filter(|column| column.name == "difficulty");
        presets.for_each(|column| column.name = "preset".into());
        Ok((all, columns))
    }

    fn new(mut keys: Row) -> Result<Self> {
        if keys.contains_key("seed") || keys.contains_key("trial") {
            return Err(Error::option("a study seeds its puzzles; put `seed` above every table"));
        }
        let mut given = keys.clone();
        given.retain(|key, _| !["kind", "name", "time_limit"].contains(&key.as_str()));
        let own = Document::from(Value::Object(keys.clone()));
        let own = own.root();
        let time_limit = own.get("time_limit").map(|place| place.seconds()).transpose()?;
        let point = |place: Place| match place.value {
            Value::String(text) => text.parse().map_err(Error::option),
            _ => place.parse::<Point>().map_err(|_| place.must("be a point, as in [3, 5]")),
        };
        let [from, to] = ["from", "to"].map(|key| own.get(key).map(point).transpose());
        let mut ends = Ends::Fixed { from: from?, to: to? };
        if keys.get("ends").is_some_and(|ends| ends == "random") {
            if ends != Ends::UNMOVED {
                return Err(Error::option("random `ends` leave no use for `from` and `to`"));
            }
            ends = Ends::Random;
            keys.shift_remove("ends");
        }
        if let Some(mask) = own.get("mask").filter(|mask| !mask.value.is_array()) {
            return Err(mask.must("list its rows, as in [\"#.#\", \"...\"]"));
        }
        if let Some(size) = keys.shift_remove("size") {
            keys.entry("width").or_insert(size.clone());
            keys.entry("height").or_insert(size);
        }
        keys.retain(|key, _| !OWN_KEYS.contains(&key.as_str()));
        let recipe: Recipe = serde_json::from_value(keys.into()).map_err(|error| {
            let mut complaint = error.to_string();
            if complaint.starts_with("unknown field") {
                complaint.extend(OWN_KEYS.map(|key| format!(", `{key}`")));
            }
            Error::option(names::suggest(&complaint))
        })?;
        recipe.validate()?;
        if recipe.kind() == Kind::Coil && ends != Ends::UNMOVED {
            return Err(Error::option("a Coil board has no start or goal to move"));
        }
        Ok(Self { name: String::new(), recipe, ends, time_limit, given, cells: Vec::new() })
    }

    /// The text of `template`, with this recipe's setting for each `{key}`.
    pub fn fill(&self, template: &Place) -> Result<String> {
        let mut settings = json!(self.recipe).as_object().cloned().unwrap_or_default();
        settings.extend(self.given.clone());
        let settings: Vec<_> = settings.into_iter().collect();
        let mut parts = template.text()?.split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (key, rest) =
                part.split_once('}').ok_or_else(|| template.must("close each `{`"))?;
            let found = template.find("setting", key, &settings, |(key, _)| key)?;
            filled += &format!("{}{rest}", Cell::from(&settings[found].1));
        }
        Ok(filled)
    }

    /// A name made of the settings that set this recipe apart.
    fn describe(&self, columns: &[Column]) -> String {
        let varied = columns.iter().zip(&self.cells).filter(|(column, _)| column.values.len() > 1);
        let varied: Vec<_> =
            varied.map(|(column, cell)| format!("{}={cell}", column.name)).collect();
        if varied.is_empty() { self.recipe.kind().to_string() } else { varied.join(" ") }
    }
}

impl Ends {
    pub const UNMOVED: Self = Self::Fixed { from: None, to: None };
}
