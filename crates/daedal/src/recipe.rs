//! What makes a puzzle: its kind, its settings and a seed.

use std::fmt;

use daedal_coil::generate::{CoilRecipe, GenerateError, Generated};
use daedal_coil::hardness::{PickError, Picked};
use daedal_grid::{Control, Seed, names};
use daedal_maze::field::{Field, FieldError, FieldRecipe};
use daedal_maze::make::{Made, MakeError, MazeRecipe};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Body, Error, Kind, Puzzle, Result, Solution};

/// The settings and seed of a puzzle. One recipe gives one puzzle, everywhere and in every release.
///
/// Its keys are the long flags of `daedal maze`, `field` and `coil`, with `_` for `-`. It prints
/// as the command that makes the puzzle.
///
/// ```
/// let recipe = daedal::Recipe::maze().size(12, 8).seed(7).with("algorithm", "wilson")?;
/// assert_eq!(recipe.to_string(), "daedal maze -w 12 -H 8 --algorithm wilson -s 7");
/// assert_eq!(recipe.make()?, recipe.make()?);
/// # Ok::<(), daedal::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Recipe {
    #[doc(hidden)]
    Maze(MazeRecipe),
    #[doc(hidden)]
    Field(FieldRecipe),
    #[doc(hidden)]
    Coil(CoilRecipe),
}

impl Recipe {
    /// A maze with the default settings and seed 0.
    pub fn maze() -> Self {
        Self::Maze(MazeRecipe::default())
    }

    /// An obstacle field with the default settings and seed 0.
    pub fn field() -> Self {
        Self::Field(FieldRecipe::default())
    }

    /// A Coil board with the default settings and seed 0.
    pub fn coil() -> Self {
        Self::Coil(CoilRecipe::default())
    }

    /// The kind of puzzle that it makes.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Maze(_) => Kind::Maze,
            Self::Field(_) => Kind::Field,
            Self::Coil(_) => Kind::Coil,
        }
    }

    /// This recipe with so many columns and rows of cells.
    pub fn size(mut self, width: usize, height: usize) -> Self {
        match &mut self {
            Self::Maze(recipe) => (recipe.width, recipe.height) = (Some(width), Some(height)),
            Self::Field(recipe) => (recipe.width, recipe.height) = (width, height),
            Self::Coil(recipe) => (recipe.width, recipe.height) = (width, height),
        }
        self
    }

    /// This recipe with another seed: a number, text, or [`Seed::fresh`].
    pub fn seed(mut self, seed: impl Into<Seed>) -> Self {
        match &mut self {
            Self::Maze(MazeRecipe { seed: old, .. })
            | Self::Field(FieldRecipe { seed: old, .. })
            | Self::Coil(CoilRecipe { seed: old, .. }) => *old = seed.into(),
        }
        self
    }

    /// This recipe with one setting changed. An unknown key or a value of the wrong type is refused.
    pub fn with(self, key: &str, value: impl Serialize) -> Result<Self> {
        let mut keys = json!(self);
        keys[key.replace('-', "_")] = serde_json::to_value(value).map_err(Error::option)?;
        Self::from_json(keys).map_err(|error| match error.to_string() {
            cause if cause.contains(key) => error,
            cause => Error::option(format!("`{key}`: {cause}")),
        })
    }

    /// Makes the puzzle.
    pub fn make(&self) -> Result<Puzzle> {
        self.make_with(&Control::default())
    }

    /// Makes the puzzle, unless `control` stops the work first.
    pub fn make_with(&self, control: &Control) -> Result<Puzzle> {
        Ok(match self {
            Self::Maze(recipe) => recipe.make(control)?.into(),
            Self::Field(recipe) => recipe.make(control)?.into(),
            Self::Coil(recipe) => {
                Puzzle { recipe: Some(self.clone()), ..recipe.make(control)?.into() }
            }
        })
    }
}

#[doc(hidden)]
impl Recipe {
    /// Reads an object with a `kind` and any settings, suggesting the nearest name for a typo.
    pub fn from_json(keys: Value) -> Result<Self> {
        serde_json::from_value(keys)
            .map_err(|error| Error::option(names::suggest(&error.to_string())))
    }

    /// Refuses, before any work, what [`Recipe::make`] would refuse as a bad option.
    pub fn validate(&self) -> Result<()> {
        match self {
            Self::Maze(recipe) => recipe.validate().map_err(Error::option),
            Self::Field(recipe) => recipe.validate().map_err(Error::option),
            Self::Coil(recipe) => recipe.validate().map_err(Error::option),
        }
    }

    pub fn seed_value(&self) -> &Seed {
        match self {
            Self::Maze(MazeRecipe { seed, .. })
            | Self::Field(FieldRecipe { seed, .. })
            | Self::Coil(CoilRecipe { seed, .. }) => seed,
        }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let usual = json!(match self {
            Self::Maze(_) => Self::maze(),
            Self::Field(_) => Self::field(),
            Self::Coil(_) => Self::coil(),
        });
        write!(f, "daedal {}", self.kind())?;
        for (key, value) in json!(self).as_object().into_iter().flatten() {
            let flag = match key.as_str() {
                "width" => "-w".into(),
                "height" => "-H".into(),
                "seed" => "-s".into(),
                _ if *value == usual[key] => continue,
                _ => format!("--{}", key.replace('_', "-")),
            };
            if key == "quest_stages" {
                f.write_str(" --mode quest")?;
            }
            match value {
                Value::Bool(_) => write!(f, " {flag}")?,
                Value::String(text) => write_flag(f, &flag, text)?,
                // A mask's rows, which `--mask` takes in place of a file.
                Value::Array(rows) => {
                    let rows: Vec<_> = rows.iter().filter_map(Value::as_str).collect();
                    write_flag(f, &flag, &rows.join("/"))?;
                }
                number => write_flag(f, &flag, &number.to_string())?,
            }
        }
        Ok(())
    }
}

fn write_flag(f: &mut fmt::Formatter, flag: &str, value: &str) -> fmt::Result {
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    write!(f, " {flag}{joint}{}", shlex::try_quote(value).unwrap_or_default())
}

#[doc(hidden)]
impl From<Made> for Puzzle {
    fn from(Made { maze, recipe, dead_ends_opened, bridged }: Made) -> Self {
        let joined = format!("the mask is in pieces; joined them with {bridged} more cells");
        let (recipe, notes) =
            (Some(Recipe::Maze(recipe)), Vec::from_iter((bridged > 0).then_some(joined)));
        Self { recipe, dead_ends_opened, notes, ..Body::Maze(maze).into() }
    }
}

#[doc(hidden)]
impl From<Field> for Puzzle {
    fn from(Field { maze, recipe }: Field) -> Self {
        Self { recipe: Some(Recipe::Field(recipe)), ..Body::Maze(maze).into() }
    }
}

#[doc(hidden)]
impl From<Generated> for Puzzle {
    fn from(Generated { board, solution }: Generated) -> Self {
        Self { solution: Some(Solution::Slides(solution)), ..Body::Coil(board).into() }
    }
}

#[doc(hidden)]
impl From<Picked> for Puzzle {
    fn from(Picked { recipe, generated }: Picked) -> Self {
        Self { recipe: Some(Recipe::Coil(recipe)), ..generated.into() }
    }
}

#[doc(hidden)]
impl From<PickError> for Error {
    fn from(error: PickError) -> Self {
        match error {
            PickError::Generate(error) => error.into(),
            other => Self::not_found(other),
        }
    }
}

#[doc(hidden)]
impl From<MakeError> for Error {
    fn from(error: MakeError) -> Self {
        match error {
            MakeError::Recipe(error) => Self::option(error),
            MakeError::NotFound { .. } => Self::not_found(error),
            MakeError::Stopped(limit) => limit.into(),
        }
    }
}

#[doc(hidden)]
impl From<FieldError> for Error {
    fn from(error: FieldError) -> Self {
        match error {
            FieldError::NoneSolvable { .. } => Self::not_found(error),
            FieldError::Stopped(limit) => limit.into(),
            _ => Self::option(error),
        }
    }
}

#[doc(hidden)]
impl From<GenerateError> for Error {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Recipe(error) => Self::option(error),
            GenerateError::Stopped(limit) => Self::new(crate::ErrorKind::Stopped(limit), error),
            GenerateError::Replay(_) => Self::wrong(error),
            _ => Self::not_found(error),
        }
    }
}
