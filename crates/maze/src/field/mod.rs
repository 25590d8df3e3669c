//! Obstacle fields: scattered obstacles, a start and a goal.

mod scatter;

use daedal_grid::{Control, Limit, PythonRandom, Seed, SizeError, check_size};
use serde::{Deserialize, Serialize};

use crate::search::shortest_route;
use crate::{Layout, RoutePuzzle, is_default};

/// The search for a solvable field gives up after this many fields, or squares, in a row.
const MOST_TRIES: usize = 10_000;
const MOST_SQUARES: usize = 200_000_000;

/// What makes a field. The keys are the flags of `daedal field`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FieldRecipe {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// The chance that a square is an obstacle, in percent, from 0 to 99.
    pub density: u32,
    /// What the stream of fields starts from.
    pub seed: Seed,
    /// How many fields of that stream come before this one.
    #[serde(skip_serializing_if = "is_default")]
    pub trial: u64,
    /// Pass over fields with no way through.
    #[serde(skip_serializing_if = "is_default")]
    pub solvable: bool,
}

impl Default for FieldRecipe {
    fn default() -> Self {
        Self { width: 10, height: 10, density: 30, seed: 0.into(), trial: 0, solvable: false }
    }
}

/// A field, and the plain recipe that makes just this one.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// The obstacles and ends.
    pub maze: RoutePuzzle,
    /// Its `trial` says which of the stream it is, and `solvable` is off.
    pub recipe: FieldRecipe,
}

/// Why no field was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("a field needs at least 2 squares, one for the start and one for the goal")]
    NoRoom,
    #[error("a density of {0} is outside 0 to 99 percent; the start and the goal need room")]
    Density(u32),
    #[error("none of {tries} fields at density {density} had a way through; try a lower density")]
    NoneSolvable { tries: usize, density: u32 },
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
        } else {
            Ok(())
        }
    }

    /// The field of this recipe.
    pub fn make(&self, control: &Control) -> Result<Field, FieldError> {
        self.stream()?.draw(control)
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
    pub fn draw(&mut self, control: &Control) -> Result<Field, FieldError> {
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

    fn draw_any(&mut self, control: &Control) -> Result<Field, FieldError> {
        let maze = scatter::scatter(&self.recipe, &mut self.random, control)?;
        let recipe = FieldRecipe { trial: self.drawn, solvable: false, ..self.recipe.clone() };
        self.drawn += 1;
        Ok(Field { maze, recipe })
    }
}

fn has_route(field: &RoutePuzzle) -> bool {
    match (&field.layout, field.ends()) {
        (Layout::Grid(grid), Ok(ends)) => shortest_route(grid, &ends).is_some(),
        _ => false,
    }
}
