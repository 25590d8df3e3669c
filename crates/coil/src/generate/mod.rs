//! Making Coil boards. Each comes with a solution that has been replayed.

mod backward;
mod difficulty;
mod edit;
mod error;
mod names;
mod recipe;
mod style;
mod survey;
mod tweak;
mod uniform;

use daedal_grid::{Control, Grid, Limit};

pub use difficulty::Difficulty;
pub use edit::{EDIT_SAMPLERS, EditRecipe, EditSampler};
pub use error::{GenerateError, RecipeError};
pub use names::Sampler;
pub use recipe::{CoilRecipe, Lim};
pub use style::Style;
pub use survey::{SURVEY_SEEDS, survey};
pub use tweak::{PICKERS, Picker, SEGMENT_PICKERS, SegmentPicker};
pub use uniform::{UNIFORM_SAMPLERS, UniformSampler};

use crate::Solution;

/// A board and a way to play it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// The board.
    pub board: Grid,
    /// A solution of it, which has been replayed.
    pub solution: Solution,
}

impl Generated {
    fn replayed(self) -> Result<Self, GenerateError> {
        self.solution.check(&self.board)?;
        Ok(self)
    }
}

/// A way to make a board.
pub struct Method {
    /// The name by which a recipe selects it.
    pub name: &'static str,
    /// What it does, in one line.
    pub summary: &'static str,
    /// The recipe's keys that it reads, besides the size and the seed.
    options: &'static [&'static str],
    /// Its measured peak of memory, rounded down so that nothing that would fit is refused.
    bytes_a_cell: u64,
    validate: fn(&CoilRecipe) -> Result<(), RecipeError>,
    make: fn(&CoilRecipe, &Control) -> Result<Generated, GenerateError>,
}

names::named_rows!(Method, "method", METHODS);

impl Method {
    /// Digs a walk, then pushes its segments sideways until the board is full. The default.
    pub const TWEAK: &'static Self = &METHODS[0];
    /// Grows a solution at its start.
    pub const BACKWARD: &'static Self = &METHODS[1];
    /// Draws every solvable board with the same chance.
    pub const UNIFORM: &'static Self = &METHODS[2];
    /// Varies a serpentine by random edits.
    pub const EDIT: &'static Self = &METHODS[3];
}

/// Every method.
pub static METHODS: &[Method] = &[
    Method {
        name: "tweak",
        summary: "dig a walk, then push its segments sideways until the board is full",
        options: &[
            "style",
            "picker",
            "segpicker",
            "classic",
            "lim",
            "loops",
            "wander_full",
            "wander_max",
            "wander_steps",
            "keep_deadends",
        ],
        bytes_a_cell: 8,
        validate: tweak::validate,
        make: tweak::make,
    },
    Method {
        name: "backward",
        summary: "grow a solution at its start; reaches every solvable board, but most are sparse",
        options: &["code"],
        bytes_a_cell: 1,
        validate: backward::validate,
        make: backward::make,
    },
    Method {
        name: "uniform",
        summary: "every solvable board is equally likely; up to 64 cells",
        options: &["sampler", "max_attempts", "steps"],
        bytes_a_cell: 1,
        validate: uniform::validate,
        make: uniform::make,
    },
    Method {
        name: "edit",
        summary: "start from a serpentine and vary it by random edits",
        options: &["sampler", "steps", "activity"],
        bytes_a_cell: 16,
        validate: edit::validate,
        make: edit::make,
    },
];

/// For a loop of quick steps: now and then, reports progress and asks whether to go on.
#[inline]
fn poll(control: &Control, stage: &'static str, done: u64, total: u64) -> Result<(), Limit> {
    if !done.is_multiple_of(1 << 16) {
        return Ok(());
    }
    control.report(stage, done, total);
    control.check()
}
