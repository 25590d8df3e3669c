//! Random edits that change a board and keep its solution valid.
//!
//! They form a Markov chain on solutions, in whose limit a board weighs its number of solutions
//! times `activity` to the power of its open cells.

mod block;
mod moves;
mod path;
mod steer;

use daedal_grid::names::find;
use daedal_grid::{Control, Direction, FastRandom, Grid, Point, Random, Seed};
use serde::Serialize;

use super::error::{at_least, fits};
use super::{CoilRecipe, GenerateError, Generated, RecipeError, Sampler, poll};
use crate::Solution;
use path::{At, LinkedPath};
pub(super) use steer::{Texture, steer};

/// A linked path takes 16 bytes a cell.
const MAX_CELLS: usize = 1 << 28;

/// A mix of edits.
pub struct EditSampler {
    /// The name by which a recipe selects it.
    pub name: &'static str,
    /// What it does, in one line.
    pub summary: &'static str,
    step: fn(&mut Chain),
}

/// Every mix of edits.
pub static EDIT_SAMPLERS: &[EditSampler] = &[
    EditSampler {
        name: "deep",
        summary: "edits, and one step in eight redraws the path through a block of up to 4×4",
        step: |chain| {
            if chain.random.below(8) == 0 { chain.block_step() } else { chain.edit_step() }
        },
    },
    EditSampler {
        name: "edits",
        summary: "add and remove rays at the path's ends and rectangular detours along it",
        step: Chain::edit_step,
    },
];

/// How to vary a board. The same recipe, board and solution always give the same result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct EditRecipe {
    /// The seed of the random edits.
    pub seed: Seed,
    /// One of [`EDIT_SAMPLERS`].
    pub sampler: Sampler,
    /// Steps of the chain, most of which change nothing; by default 100 for each cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<u64>,
    /// How strongly open cells are favoured over walls; 1 is not at all.
    pub activity: u32,
}

impl Default for EditRecipe {
    fn default() -> Self {
        Self { seed: 0.into(), sampler: Sampler::Deep, steps: None, activity: 2 }
    }
}

impl EditRecipe {
    /// Refuses what [`apply`](Self::apply) would refuse whatever the board.
    pub fn validate(&self) -> Result<(), RecipeError> {
        self.sampler()?;
        at_least("activity", 1, Some(self.activity.into()))
    }

    /// Edits a board that `solution` solves, and replays the new solution.
    pub fn apply(
        &self,
        board: &Grid,
        solution: &Solution,
        control: &Control,
    ) -> Result<Generated, GenerateError> {
        self.validate()?;
        check_fits("edit", board.width(), board.height())?;
        self.run(board, solution, control)?.replayed()
    }

    fn run(
        &self,
        board: &Grid,
        solution: &Solution,
        control: &Control,
    ) -> Result<Generated, GenerateError> {
        let mut chain = Chain {
            path: LinkedPath::new(board, solution)?,
            random: FastRandom::new(&self.seed),
            activity: self.activity,
            cells: Vec::new(),
            replaced: Vec::new(),
        };
        let steps = self.steps.unwrap_or(100 * (board.width() * board.height()) as u64);
        let step = self.sampler()?.step;
        for done in 0..steps {
            poll(control, "steps taken", done, steps)?;
            step(&mut chain);
        }
        chain.path.read()
    }

    fn sampler(&self) -> Result<&'static EditSampler, RecipeError> {
        Ok(find("sampler", self.sampler.name(), EDIT_SAMPLERS, |row| row.name)?)
    }

    fn of(recipe: &CoilRecipe) -> Self {
        let usual = Self::default();
        Self {
            seed: recipe.seed.clone(),
            sampler: recipe.sampler.unwrap_or(usual.sampler),
            steps: recipe.steps,
            activity: recipe.activity.unwrap_or(usual.activity),
        }
    }
}

struct Chain {
    path: LinkedPath,
    random: FastRandom,
    activity: u32,
    /// The cells that a step proposes, and those that they would replace.
    cells: Vec<At>,
    replaced: Vec<At>,
}

/// Refuses a board that is too large to edit. `name` says what would edit it.
pub fn check_fits(name: &'static str, width: usize, height: usize) -> Result<(), RecipeError> {
    fits(name, MAX_CELLS, width, height)
}

pub fn validate(recipe: &CoilRecipe) -> Result<(), RecipeError> {
    check_fits("edit", recipe.width, recipe.height)?;
    EditRecipe::of(recipe).validate()
}

/// Edits a serpentine that runs from the top left along every second row.
pub fn make(recipe: &CoilRecipe, control: &Control) -> Result<Generated, GenerateError> {
    let CoilRecipe { width, height, .. } = *recipe;
    let turn = |y| if y % 4 == 1 { width - 1 } else { 0 };
    let board = Grid::from_fn(width, height, |at| at.y % 2 == 0 || at.x == turn(at.y))?;
    let slide = |y| [Direction::East, Direction::South, Direction::West, Direction::South][y % 4];
    let slides = (0..height).map(slide).filter(|&dir| width > 1 || dir == Direction::South);
    EditRecipe::of(recipe).run(&board, &Solution::from_steps(Point::default(), slides), control)
}
