//! Obstacle fields: scattered obstacles, a start and a goal.

mod scatter;
mod typed;

use daedal_grid::{Control, Limit, PythonRandom, Seed, SizeError, check_size, named, settings};
use serde::{Deserialize, Serialize};

pub use self::typed::Field;
use crate::make::move_at_random;
use crate::search::shortest_route;
use crate::terrain::add_patches;
use crate::{Layout, RoutePuzzle, is_default};

/// The search for a solvable field gives up after this many fields, or squares, in a row.
const MOST_TRIES: usize = 10_000;
const MOST_SQUARES: usize = 200_000_000;

settings! {
    /// Everything that decides an obstacle field.
    pub struct FieldRecipe {
        /// Columns
        #[setting(Whole, short = 'w', alias = "columns")]
        width: usize = 10,
        /// Rows
        #[setting(Whole, short = 'H', alias = "rows")]
        height: usize = 10,
        /// The chance that a square is an obstacle, in percent, from 0 to 99
        #[setting(Percent)]
        density: u32 = 30,
        /// A number or any text; the same seed gives the same field
        #[setting(Seed, short = 's')]
        seed: Seed = 0.into(),
        /// Pass over this many of the seed's fields first
        #[setting(Whole)]
        #[serde(skip_serializing_if = "is_default")]
        trial: u64 = 0,
        /// Draw again until there is a way through
        #[setting(Switch)]
        #[serde(skip_serializing_if = "is_default")]
        solvable: bool = false,
        /// Where the start and the goal go: early in reading order, or anywhere at random
        #[setting(Choice(FieldEnds::choices), placeholder = "ENDS")]
        #[serde(skip_serializing_if = "is_default")]
        ends: FieldEnds = FieldEnds::Early,
        /// Cover this percentage of the field with patches of mud, which costs 3 to enter
        #[setting(Percent)]
        #[serde(skip_serializing_if = "is_default")]
        mud: u32 = 0,
        /// Cover this percentage of the field with patches of water, which costs 9 to enter
        #[setting(Percent)]
        #[serde(skip_serializing_if = "is_default")]
        water: u32 = 0,
    }
}

/// A rule for placing the start and the goal of a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
#[non_exhaustive]
pub enum FieldEnds {
    /// Each square in reading order has a small chance to be an end, so in a large field both
    /// lie near the top.
    #[default]
    Early,
    /// Two different open squares, each pair as likely as any other.
    Random,
}

named!(FieldEnds, "ends", [Early = "early", Random = "random"]);

/// A field, and the plain recipe that makes just this one.
#[derive(Clone, Debug, PartialEq)]
pub struct MadeField {
    /// The obstacles and ends.
    pub maze: RoutePuzzle,
    /// Its `trial` says which of the stream it is, and `solvable` is off.
    pub recipe: FieldRecipe,
}

/// Why no field was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    /// The size is empty or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// There is only one square.
    #[error("a field needs at least 2 squares, one for the start and one for the goal")]
    NoRoom,
    /// The density is above 99 percent.
    #[error("`density` is a percentage from 0 to 99, not {0}; the start and the goal need room")]
    Density(u32),
    /// Mud and water would cover more than the whole field.
    #[error("`mud` and `water` together may cover at most 100 percent")]
    Patches,
    /// The search for a solvable field gave up.
    #[error("none of {tries} fields at density {density} had a way through; try a lower density")]
    NoneSolvable {
        /// How many fields were drawn.
        tries: usize,
        /// Their density, in percent.
        density: u32,
    },
    /// The work was stopped.
    #[error(transparent)]
    Stopped(#[from] Limit),
}

impl FieldRecipe {
    /// Refuses a size or density that no field can have.
    pub fn validate(&self) -> Result<(), FieldError> {
        check_size(self.width, self.height)?;
        if self.width * self.height < 2 {
            Err(FieldError::NoRoom)
        } else if self.density > 99 {
            Err(FieldError::Density(self.density))
        } else if self.mud.saturating_add(self.water) > 100 {
            Err(FieldError::Patches)
        } else {
            Ok(())
        }
    }

    /// Makes the field, unless `control` stops the work first.
    pub fn make(&self, control: &Control) -> Result<MadeField, FieldError> {
        self.stream()?.draw(control)
    }

    /// Makes the field.
    pub fn build(&self) -> Result<Field, FieldError> {
        let MadeField { maze, recipe } = self.make(&Control::default())?;
        Ok(Field { puzzle: maze, recipe: Some(recipe) })
    }

    /// This recipe's field and those that follow it in its seed's stream.
    pub fn stream(&self) -> Result<Fields, FieldError> {
        self.validate()?;
        Ok(Fields { recipe: self.clone(), random: PythonRandom::new(&self.seed), drawn: 0 })
    }
}

/// An endless run of fields from one stream of random numbers.
pub struct Fields {
    recipe: FieldRecipe,
    random: PythonRandom,
    drawn: u64,
}

impl Fields {
    /// The next field; if the recipe asks for it, the next with a way through.
    pub fn draw(&mut self, control: &Control) -> Result<MadeField, FieldError> {
        let FieldRecipe { width, height, density, trial, solvable, .. } = self.recipe;
        while self.drawn < trial {
            self.draw_any(control)?;
        }
        let tries = (MOST_SQUARES / (width * height)).clamp(10, MOST_TRIES);
        for _ in 0..tries {
            let field = self.draw_any(control)?;
            if !solvable || has_route(&field.maze) {
                return Ok(field);
            }
        }
        Err(FieldError::NoneSolvable { tries, density })
    }

    fn draw_any(&mut self, control: &Control) -> Result<MadeField, FieldError> {
        let mut maze = scatter::scatter(&self.recipe, &mut self.random, control)?;
        if self.recipe.ends == FieldEnds::Random {
            move_at_random(&mut maze, &self.recipe.seed, self.drawn);
        }
        let FieldRecipe { mud, water, ref seed, .. } = self.recipe;
        add_patches(&mut maze, mud, water, seed, self.drawn);
        let recipe = FieldRecipe { trial: self.drawn, solvable: false, ..self.recipe.clone() };
        self.drawn += 1;
        Ok(MadeField { maze, recipe })
    }
}

fn has_route(field: &RoutePuzzle) -> bool {
    match (&field.layout, field.ends()) {
        (Layout::Grid(grid), Ok(ends)) => shortest_route(grid, &ends).is_some(),
        _ => false,
    }
}
