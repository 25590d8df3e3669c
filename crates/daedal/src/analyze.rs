//! The structure and hardness of a Coil board.

use daedal_coil::analysis::{Analysis, Options};
use serde_json::Value;

use crate::{Control, Puzzle, Result, Solution};

impl Puzzle {
    /// A Coil board's structure and hardness: the JSON object that `daedal analyze` prints.
    pub fn analyze(&self) -> Result<Value> {
        Ok(serde_json::json!(self.analyze_as(&Options::default(), &Control::default())?))
    }

    /// Decisions are counted along the puzzle's own solution, if it has one.
    #[doc(hidden)]
    pub fn analyze_as(&self, options: &Options, control: &Control) -> Result<Analysis> {
        let known = self.solution.as_ref().and_then(Solution::slides);
        Ok(Analysis::of(self.board()?, known, options, control))
    }
}
