//! Which solver the options choose, and whether they suit a kind of puzzle.

use daedal_grid::settings::Settings;

use crate::error::{Error, Result};
use crate::kinds::{Kind, Recipe};
use crate::solve::{Options, Solver};

/// The settings that every solver honours.
const FOR_EVERY_KIND: [&str; 3] = ["with", "time_limit", "node_limit"];

impl Options {
    /// Refuses an unknown solver, and a setting that would change nothing for this kind of puzzle.
    pub fn validate(&self, kind: Kind) -> Result<()> {
        self.solver(kind).map(drop)
    }

    /// Validates solvers that are compared in one run, where a setting need only steer one.
    pub fn validate_together(runs: &[Self], kind: Kind) -> Result<()> {
        let solvers = runs.iter().map(|run| run.solver(kind)).collect::<Result<Vec<_>>>()?;
        let has_heuristic = runs.iter().any(|run| run.heuristic.is_some() || run.weight.is_some());
        if has_heuristic && !solvers.iter().any(|solver| solver.uses_heuristic) {
            let guided = kind.solvers().into_iter().filter(|solver| solver.uses_heuristic);
            let names: Vec<_> = guided.map(|solver| solver.name).collect();
            let message = format!("`heuristic` and `weight` steer only {}", names.join(", "));
            return Err(Error::option(message));
        }
        Ok(())
    }

    /// The solver that these settings choose for a kind of puzzle, if they are valid for it.
    pub fn solver(&self, kind: Kind) -> Result<Solver> {
        let recipe = Recipe::new(kind);
        let is_foreign = |key: &&str| {
            !FOR_EVERY_KIND.contains(key) && !recipe.inner().solver_settings().contains(key)
        };
        if let Some(key) = self.changed().iter().map(|setting| setting.key).find(is_foreign) {
            let noun = recipe.inner().noun();
            return Err(Error::option(format!("`{key}` has no meaning for a {noun}")));
        }
        if self.time_limit.is_some_and(|seconds| seconds.is_nan() || seconds < 0.0) {
            return Err(Error::option("`time_limit` must be 0 seconds or more"));
        }
        recipe.inner().choose_solver(self)
    }
}
