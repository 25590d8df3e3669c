//! The puzzle that a screen's settings stand for.

use std::sync::Arc;

use daedal::{Puzzle, Recipe, Result};
use serde::Deserialize;
use serde_json::Value;

use crate::host;
use crate::memo::Memo;

#[derive(Clone, PartialEq, Deserialize)]
pub struct Choice {
    recipe: Value,
}

impl Choice {
    pub fn make(&self) -> Result<Arc<Puzzle>> {
        static LATEST: Memo<Choice, Puzzle> = Memo::new();
        LATEST.get(self, || Recipe::from_json(self.recipe.clone())?.make_with(&host::control()))
    }
}
