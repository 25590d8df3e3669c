//! Changing a recipe of any kind, and printing it as a command.

use std::fmt;

use daedal_coil::generate::CoilRecipe;
use daedal_grid::Seed;
use daedal_grid::settings::Setting;
use daedal_maze::field::FieldRecipe;
use daedal_maze::make::MazeRecipe;
use serde::Serialize;
use serde_json::Value;

use crate::error::{Error, Result};
use crate::kinds::{Kind, Recipe};

/// The settings that a printed command always gives, by their one-letter flags.
const ALWAYS_PRINTED: [&str; 3] = ["width", "height", "seed"];

impl Recipe {
    /// A maze with the default settings and seed 0.
    pub fn maze() -> Self {
        Self::new(Kind::Maze)
    }

    /// An obstacle field with the default settings and seed 0.
    pub fn field() -> Self {
        Self::new(Kind::Field)
    }

    /// A Coil board with the default settings and seed 0.
    pub fn coil() -> Self {
        Self::new(Kind::Coil)
    }

    /// Reads a JSON object with a `kind` and any settings, suggesting the nearest name for a typo.
    pub fn from_json(object: Value) -> Result<Self> {
        let no_kind = || Error::option("a recipe needs a `kind`, such as \"maze\"");
        let kind = object.get("kind").and_then(Value::as_str).ok_or_else(no_kind)?;
        let mut recipe = Self::new(kind.parse().map_err(Error::option)?);
        for (key, value) in object.as_object().into_iter().flatten() {
            if key != "kind" {
                recipe.inner_mut().set(key, value)?;
            }
        }
        Ok(recipe)
    }

    /// The kind of puzzle that it makes.
    pub fn kind(&self) -> Kind {
        self.inner().kind()
    }

    /// The description of each setting that this kind of recipe has.
    pub fn settings(&self) -> &'static [Setting] {
        self.inner().table()
    }

    /// This recipe with so many columns and rows of cells.
    pub fn size(mut self, width: usize, height: usize) -> Self {
        self.inner_mut().set_size(width, height);
        self
    }

    /// This recipe with another seed: a number, text, or `Seed::fresh()`.
    pub fn seed(mut self, seed: impl Into<Seed>) -> Self {
        self.inner_mut().set_seed(seed.into());
        self
    }

    /// Its seed.
    pub fn seed_value(&self) -> &Seed {
        self.inner().seed()
    }

    /// This recipe with one setting changed. An unknown key or a value of the wrong type is refused.
    pub fn with(mut self, key: &str, value: impl Serialize) -> Result<Self> {
        if key == "kind" {
            // The other settings carry over, if the new kind has them.
            let mut object = serde_json::json!(self);
            object[key] = serde_json::to_value(value).map_err(Error::option)?;
            return Self::from_json(object);
        }
        self.set(key, value)?;
        Ok(self)
    }

    /// Changes one setting. The source of an error is a [`SettingError`](crate::SettingError).
    pub fn set(&mut self, key: &str, value: impl Serialize) -> Result<()> {
        let value = serde_json::to_value(value).map_err(Error::option)?;
        Ok(self.inner_mut().set(key, &value)?)
    }

    /// The value of a setting as a recipe's JSON has it: null where that leaves it out.
    pub fn get(&self, key: &str) -> Value {
        serde_json::json!(self)[key].take()
    }

    /// Refuses, before any work, what [`Recipe::make`] would refuse as a bad option.
    pub fn validate(&self) -> Result<()> {
        self.inner().validate()
    }
}

impl From<MazeRecipe> for Recipe {
    fn from(recipe: MazeRecipe) -> Self {
        Self::Maze(recipe)
    }
}

impl From<FieldRecipe> for Recipe {
    fn from(recipe: FieldRecipe) -> Self {
        Self::Field(recipe)
    }
}

impl From<CoilRecipe> for Recipe {
    fn from(recipe: CoilRecipe) -> Self {
        Self::Coil(recipe)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "daedal {}", self.kind())?;
        let values = serde_json::json!(self);
        let changed = self.inner().changed();
        for setting in self.settings() {
            let flag = match setting.short {
                Some(letter) if ALWAYS_PRINTED.contains(&setting.key) => format!("-{letter}"),
                _ if changed.iter().any(|row| row.key == setting.key) => {
                    format!("--{}", setting.flag())
                }
                _ => continue,
            };
            if let Some(flags) = setting.needs_flags {
                write!(f, " {flags}")?;
            }
            write_flag(f, &flag, &values[setting.key])?;
        }
        Ok(())
    }
}

fn write_flag(f: &mut fmt::Formatter, flag: &str, value: &Value) -> fmt::Result {
    let text = match value {
        Value::Null => return Ok(()),
        Value::Bool(_) => return write!(f, " {flag}"),
        Value::String(text) => text.clone(),
        // A mask's rows, which `--mask` takes in place of a file.
        Value::Array(rows) => rows.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("/"),
        number => number.to_string(),
    };
    let separator = if text.starts_with('-') { '=' } else { ' ' };
    write!(f, " {flag}{separator}{}", shlex::try_quote(&text).unwrap_or_default())
}
