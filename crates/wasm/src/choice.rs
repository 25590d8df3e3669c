//! The puzzle that a screen's settings stand for.

use std::sync::Arc;

use daedal::{Puzzle, Recipe, Result};
use daedal_book::{Level, puzzle_of_level};
use serde::Deserialize;
use serde_json::Value;

use crate::host;
use crate::memo::Memo;

#[derive(Clone, PartialEq, Deserialize)]
pub struct Choice {
    pub recipe: Value,
    /// With a level, the recipe's size is chosen, and its seed starts a search.
    level: Option<u8>,
}

impl Choice {
    pub fn make(&self) -> Result<Arc<Puzzle>> {
        static LATEST: Memo<Choice, Puzzle> = Memo::new();
        LATEST.get(self, || {
            let recipe = Recipe::from_json(self.recipe.clone())?;
            match self.level {
                Some(level) => {
                    Ok(puzzle_of_level(&recipe, Level::new(level)?, &host::control())?.puzzle)
                }
                None => recipe.make_with(&host::control()),
            }
        })
    }
}
