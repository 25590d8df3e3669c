//! The structure and hardness of a Coil board.

use daedal_coil::analysis::{Analysis, Options};
use daedal_grid::Control;
use serde_json::Value;

use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

impl Puzzle {
    /// A Coil board's structure and hardness: the JSON object that `daedal analyze` prints.
    pub fn analyze(&self) -> Result<Value> {
        Ok(serde_json::json!(self.analyze_as(&Options::default(), &Control::default())?))
    }

    /// The parts of the analysis that `options` ask for, until `control` stops the work.
    ///
    /// Decisions are counted along the puzzle's known solution, if it has one.
    pub fn analyze_as(&self, options: &Options, control: &Control) -> Result<Analysis> {
        let known = self.solution.as_ref().and_then(Solution::slides);
        Ok(Analysis::of(self.board()?, known, options, control))
    }
}
