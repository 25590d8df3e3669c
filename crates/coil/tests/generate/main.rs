//! The Coil generators, through their recipes.

mod edits;
#[path = "../oracle/mod.rs"]
mod oracle;
mod recipes;
mod small;
mod styles;
mod survey;
mod tweaks;

use std::collections::HashMap;

use daedal_coil::generate::{CoilRecipe, Generated};
use daedal_grid::{Control, Grid};
use statrs::distribution::{ChiSquared, ContinuousCDF};

/// The recipe that these keys spell.
fn recipe(keys: serde_json::Value) -> CoilRecipe {
    serde_json::from_value(keys).unwrap()
}

fn make(recipe: &CoilRecipe) -> Generated {
    recipe.make(&Control::default()).unwrap_or_else(|error| panic!("{recipe:?}: {error}"))
}

/// The boards that `recipe` gives with seeds from 0.
fn boards(recipe: CoilRecipe, count: u64) -> impl Iterator<Item = Grid> {
    (0..count).map(move |seed| make(&CoilRecipe { seed: seed.into(), ..recipe.clone() }).board)
}

/// Every solvable board of a size, with its number of solutions, by exhaustive search.
fn solvable(width: usize, height: usize) -> HashMap<Grid, u64> {
    let counted = oracle::all_boards(width, height).map(|board| (oracle::count(&board), board));
    counted.filter(|&(count, _)| count > 0).map(|(count, board)| (board, count)).collect()
}

/// The chance that draws in proportion to `weights` would stray from them as far as `drawn` do.
fn chi_square(weights: &HashMap<Grid, f64>, drawn: impl Iterator<Item = Grid>) -> f64 {
    let mut counts: HashMap<_, _> = weights.keys().map(|board| (board, 0.0)).collect();
    drawn.for_each(|board| *counts.get_mut(&board).expect("a solvable board") += 1.0);
    let scale = counts.values().sum::<f64>() / weights.values().sum::<f64>();
    let stray = |(board, weight): (&Grid, &f64)| {
        (counts[board] - weight * scale).powi(2) / (weight * scale)
    };
    ChiSquared::new(weights.len() as f64 - 1.0).unwrap().sf(weights.iter().map(stray).sum())
}
