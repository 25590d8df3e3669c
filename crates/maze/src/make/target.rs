//! The search for a maze of a given difficulty score.

use daedal_grid::{Control, FastRandom};

use super::{Made, MakeError, MazeRecipe};
use crate::carve::Carver;
use crate::measure::Stats;

/// The search gives up after carving about this many cells.
const CELLS_TRIED: usize = 20_000_000;
const MOST_TRIES: usize = 50_000;

/// Tries the recipe's seed and then seeds drawn from it.
///
/// If the recipe names no carver, each has a turn in every round, and then the one that has come
/// nearest has as many more.
pub(super) fn search(
    recipe: &MazeRecipe,
    target: u8,
    control: &Control,
) -> Result<Made, MakeError> {
    let plan = recipe.plan()?;
    let mut candidate = recipe.plain(&plan);
    let carvers: Vec<&Carver> = match recipe.algorithm {
        Some(_) => vec![plan.carver],
        None => Carver::ALL.iter().filter(|carver| carver.serves(recipe.shape)).collect(),
    };
    let tries = (CELLS_TRIED / plan.tiling.cell_count()).clamp(carvers.len(), MOST_TRIES);
    drop(plan);

    let (mut seeds, quiet) = (FastRandom::new(&recipe.seed), control.muted());
    let (mut lowest, mut highest, mut nearest) = (u8::MAX, 0, (u8::MAX, carvers[0]));
    for attempt in 0..tries {
        control.report("mazes tried", attempt as u64, tries as u64);
        control.check()?;
        let carver = carvers.get(attempt % (2 * carvers.len())).copied().unwrap_or(nearest.1);
        candidate.algorithm = Some(carver.name.to_owned());
        let made = candidate.make(&quiet)?;
        let score = Stats::of(&made.maze).difficulty.expect("a carved maze has a route");
        if score == target {
            return Ok(made);
        } else if score.abs_diff(target) < nearest.0 {
            nearest = (score.abs_diff(target), carver);
        }
        (lowest, highest) = (lowest.min(score), highest.max(score));
        candidate.seed = (seeds.next_u64() >> 32).into();
    }
    Err(MakeError::NotFound { target, tries, lowest, highest })
}
