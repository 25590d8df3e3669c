//! Making Coil boards. Each comes with a solution that has been replayed.

mod error;
mod recipe;
mod survey;
mod tweak;

use daedal_grid::{Control, Grid};

pub use error::{GenerateError, RecipeError};
pub use recipe::{CoilRecipe, Lim};
pub use survey::{SURVEY_SEEDS, survey};
pub use tweak::{PICKERS, Picker, SEGMENT_PICKERS, SegmentPicker};

use crate::Solution;

/// A board and a way to play it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub board: Grid,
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
    pub name: &'static str,
    pub summary: &'static str,
    /// The recipe's keys that it reads, besides the size and the seed.
    options: &'static [&'static str],
    max_cells: usize,
    make: fn(&CoilRecipe, &Control) -> Result<Generated, GenerateError>,
}

/// Every method.
pub static METHODS: &[Method] = &[Method {
    name: "tweak",
    summary: "dig a walk, then push its segments sideways until the board is full",
    options: &[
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
    max_cells: tweak::MAX_CELLS,
    make: tweak::make,
}];
