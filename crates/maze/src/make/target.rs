//! The search for a maze of a given difficulty score.

use daedal_grid::{Control, FastRandom};

use super::{Made, MakeError, MazeRecipe};
use crate::carve::Algorithm;
use crate::measure::Stats;

/// The search gives up after carving about this many cells.
const CELLS_TRIED: usize = 20_000_000;
const MOST_TRIES: usize = 50_000;

/// The algorithms that take turns when a recipe names none, in their order.
///
/// This list decides which maze a seed gives, so a new algorithm must not be added to it.
const ALGORITHMS_TRIED: [Algorithm; 11] = [
    Algorithm::Backtracker,
    Algorithm::Prim,
    Algorithm::Division,
    Algorithm::Kruskal,
    Algorithm::Wilson,
    Algorithm::AldousBroder,
    Algorithm::Eller,
    Algorithm::HuntAndKill,
    Algorithm::GrowingTree,
    Algorithm::Sidewinder,
    Algorithm::BinaryTree,
];

/// Tries the recipe's seed and then seeds drawn from it.
///
/// If the recipe names no algorithm, each has a turn in every round, and then the one that has come
/// nearest has as many more.
pub(super) fn search(
    recipe: &MazeRecipe,
    target: u8,
    control: &Control,
) -> Result<Made, MakeError> {
    let plan = recipe.plan()?;
    let mut candidate = recipe.plain(&plan);
    let algorithms = match recipe.algorithm {
        Some(algorithm) => vec![algorithm],
        None => ALGORITHMS_TRIED.into_iter().filter(|it| it.serves(recipe.shape)).collect(),
    };
    let tries = (CELLS_TRIED / plan.tiling.cell_count()).clamp(algorithms.len(), MOST_TRIES);
    drop(plan);

    let mut seeds = FastRandom::new(&recipe.seed);
    let quiet = control.muted();
    let mut lowest = u8::MAX;
    let mut highest = 0;
    let mut smallest_miss = u8::MAX;
    let mut nearest = algorithms[0];
    for attempt in 0..tries {
        control.report("mazes tried", attempt as u64, tries as u64);
        control.check()?;
        let algorithm =
            algorithms.get(attempt % (2 * algorithms.len())).copied().unwrap_or(nearest);
        candidate.algorithm = Some(algorithm);
        let made = candidate.make(&quiet)?;
        let score = Stats::of(&made.maze).difficulty.expect("a carved maze has a route");
        if score == target {
            return Ok(made);
        } else if score.abs_diff(target) < smallest_miss {
            smallest_miss = score.abs_diff(target);
            nearest = algorithm;
        }
        lowest = lowest.min(score);
        highest = highest.max(score);
        candidate.seed = (seeds.next_u64() >> 32).into();
    }
    Err(MakeError::NotFound { target, tries, lowest, highest })
}
