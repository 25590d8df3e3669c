//! The search for a maze of a given difficulty score.

use daedal_grid::{Control, FastRandom};

use super::{Made, MakeError, MazeRecipe};
use crate::carve::Carver;
use crate::measure::Stats;

/// The search gives up after carving about this many cells.
const CELLS_TRIED: usize = 20_000_000;
const MOST_TRIES: usize = 50_000;

/// The algorithms that take turns when a recipe names none, in their order.
///
/// This list decides which maze a seed gives, so a new algorithm must not be added to it.
const ALGORITHMS_TRIED: [&str; 11] = [
    "backtracker",
    "prim",
    "division",
    "kruskal",
    "wilson",
    "aldous-broder",
    "eller",
    "hunt-and-kill",
    "growing-tree",
    "sidewinder",
    "binary-tree",
];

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
        None => ALGORITHMS_TRIED
            .iter()
            .map(|name| Carver::named(name).expect("released algorithms keep their names"))
            .filter(|carver| carver.serves(recipe.shape))
            .collect(),
    };
    let tries = (CELLS_TRIED / plan.tiling.cell_count()).clamp(carvers.len(), MOST_TRIES);
    drop(plan);

    let mut seeds = FastRandom::new(&recipe.seed);
    let quiet = control.muted();
    let mut lowest = u8::MAX;
    let mut highest = 0;
    let mut smallest_miss = u8::MAX;
    let mut nearest_carver = carvers[0];
    for attempt in 0..tries {
        control.report("mazes tried", attempt as u64, tries as u64);
        control.check()?;
        let carver = carvers.get(attempt % (2 * carvers.len())).copied().unwrap_or(nearest_carver);
        candidate.algorithm = Some(carver.name.to_owned());
        let made = candidate.make(&quiet)?;
        let score = Stats::of(&made.maze).difficulty.expect("a carved maze has a route");
        if score == target {
            return Ok(made);
        } else if score.abs_diff(target) < smallest_miss {
            smallest_miss = score.abs_diff(target);
            nearest_carver = carver;
        }
        lowest = lowest.min(score);
        highest = highest.max(score);
        candidate.seed = (seeds.next_u64() >> 32).into();
    }
    Err(MakeError::NotFound { target, tries, lowest, highest })
}
