//! Obstacle fields: scattered obstacles, a start and a goal.

mod obstacles;
mod scatter;
mod typed;

use daedal_grid::{Control, Limit, PythonRandom, Seed, SizeError, check_size, named, settings};
use serde::{Deserialize, Serialize};

pub use self::obstacles::ObstacleRange;
pub use self::typed::Field;
use crate::make::{move_apart, move_at_random};
use crate::search::shortest_route;
use crate::terrain::add_patches;
use crate::{Layout, RoutePuzzle, WallOrigin, is_default};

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
        /// In place of a density, an exact number of obstacles drawn from a range of percentages,
        /// such as 30-50. The ends are then random
        #[setting(Text, placeholder = "LOW-HIGH")]
        #[serde(skip_serializing_if = "is_default")]
        obstacles: Option<ObstacleRange> = None,
        /// A number or any text; the same seed gives the same field
        #[setting(Seed, short = 's')]
        seed: Seed = 0.into(),
        /// A seed gives an endless series of fields; skip this many of them
        #[setting(Whole)]
        #[serde(skip_serializing_if = "is_default")]
        trial: u64 = 0,
        /// Try new fields until one has a way through
        #[setting(Switch)]
        #[serde(skip_serializing_if = "is_default")]
        solvable: bool = false,
        /// Where the start and the goal go: early is near the top, and random is anywhere
        #[setting(Choice(FieldEnds::choices), placeholder = "ENDS")]
        #[serde(skip_serializing_if = "is_default")]
        ends: FieldEnds = FieldEnds::Early,
        /// Choose random ends at least this many steps apart, trying new fields if need be
        #[setting(Whole, placeholder = "STEPS")]
        #[serde(skip_serializing_if = "is_default")]
        min_distance: usize = 0,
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
    /// Two settings would each decide how many obstacles there are.
    #[error("`obstacles` takes the place of `density`; give only one")]
    TwoDensities,
    /// The field has too few squares for a route of this many steps.
    #[error("no route through a field of this size has a `min_distance` of {0} steps")]
    TooFar(usize),
    /// The search for a field with a route, or with one that is long enough, gave up.
    #[error("none of {tries} fields {}", lack(*density, *min_distance))]
    NoneSolvable {
        /// How many fields were drawn.
        tries: usize,
        /// Their density, in percent, unless they had a range of obstacles.
        density: Option<u32>,
        /// The fewest steps that a route had to have.
        min_distance: usize,
    },
    /// The work was stopped.
    #[error(transparent)]
    Stopped(#[from] Limit),
}

/// What the fields of a search that gave up did not have, and what to do about it.
fn lack(density: Option<u32>, min_distance: usize) -> String {
    match (density, min_distance) {
        (Some(density), 0) => {
            format!("at density {density} had a way through; try a lower density")
        }
        (None, 0) => "had a way through; try fewer `obstacles`".into(),
        (_, steps) => format!("had two squares {steps} steps apart; try a lower `min_distance`"),
    }
}

impl FieldRecipe {
    /// Whether the ends may lie anywhere, because this setting or another says so.
    pub fn has_random_ends(&self) -> bool {
        self.ends == FieldEnds::Random || self.obstacles.is_some() || self.min_distance > 0
    }

    /// Refuses a size or density that no field can have.
    pub fn validate(&self) -> Result<(), FieldError> {
        check_size(self.width, self.height)?;
        if self.width * self.height < 2 {
            Err(FieldError::NoRoom)
        } else if self.density > 99 {
            Err(FieldError::Density(self.density))
        } else if self.mud.saturating_add(self.water) > 100 {
            Err(FieldError::Patches)
        } else if self.obstacles.is_some() && self.density != Self::default().density {
            Err(FieldError::TwoDensities)
        } else if self.min_distance >= self.width * self.height {
            Err(FieldError::TooFar(self.min_distance))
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
        let FieldRecipe { width, height, trial, solvable, min_distance, .. } = self.recipe;
        while self.drawn < trial {
            self.draw_any(control)?;
        }
        let tries = (MOST_SQUARES / (width * height)).clamp(10, MOST_TRIES);
        for _ in 0..tries {
            if let Some(field) = self.draw_any(control)?
                && (!solvable || has_route(&field.maze))
            {
                return Ok(field);
            }
        }
        let density = self.recipe.obstacles.is_none().then_some(self.recipe.density);
        Err(FieldError::NoneSolvable { tries, density, min_distance })
    }

    /// The next field, unless it has no two squares that are far enough apart.
    fn draw_any(&mut self, control: &Control) -> Result<Option<MadeField>, FieldError> {
        let recipe = &self.recipe;
        let trial = self.drawn;
        self.drawn += 1;
        let mut maze = match recipe.obstacles {
            None => scatter::scatter(recipe, &mut self.random, control)?,
            Some(range) => {
                control.check()?;
                let grid = range.scatter(recipe.width, recipe.height, &mut self.random)?;
                RoutePuzzle::new(WallOrigin::Field, Layout::Grid(grid), None, Vec::new())
            }
        };
        if recipe.min_distance > 0 {
            if !move_apart(&mut maze, recipe.min_distance, &recipe.seed, trial, control)? {
                return Ok(None);
            }
        } else if recipe.has_random_ends() {
            move_at_random(&mut maze, &recipe.seed, trial);
        }
        add_patches(&mut maze, recipe.mud, recipe.water, &recipe.seed, trial);
        let recipe = FieldRecipe { trial, solvable: false, ..recipe.clone() };
        Ok(Some(MadeField { maze, recipe }))
    }
}

fn has_route(field: &RoutePuzzle) -> bool {
    match (&field.layout, field.ends()) {
        (Layout::Grid(grid), Ok(ends)) => shortest_route(grid, &ends).is_some(),
        _ => false,
    }
}
