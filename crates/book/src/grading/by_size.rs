//! Picking puzzles so that neither size nor effort ever falls from one to the next.
//!
//! These rules decide the puzzles of released seeds, so they must not change.

use std::collections::HashSet;
use std::ops::Range;

use daedal::{Error, Puzzle, Recipe, Result};
use daedal_grid::{Control, FastRandom, Seed};

use super::{Graded, candidate, reseeded};
use crate::parallel::try_map;

/// A chapter begins with puzzles that are this easy for their size, as a share of their
/// candidates, and ends with ones that are this hard.
const RANKS: Range<f64> = 0.2..0.9;
/// How far past its share a size may reach before more candidates are drawn instead.
const SLACK: f64 = 0.2;
/// A Coil board with one solution is costly to find, and each size is much harder than the last,
/// so every size takes a wide share.
const COIL_RANKS: Range<f64> = 0.1..0.7;
/// Sizes that lie closer have efforts that overlap more, and need more candidates to keep rising.
const MOST_SIZES: usize = 15;
/// Each round draws half as many candidates again.
const MOST_ROUNDS: u32 = 12;

/// `count` different puzzles in rising order, drawn from the random stream that `stream` names.
/// `report` is told how many are picked.
pub fn chapter(
    sizes: &[Recipe],
    count: usize,
    stream: &str,
    control: &Control,
    report: impl Fn(usize),
) -> Result<Vec<Graded>> {
    let steps = sizes.len().min(count).min(MOST_SIZES);
    let is_coil = matches!(sizes[0], Recipe::Coil(_));
    let mut chapter: Vec<(f64, Puzzle)> = Vec::new();
    for step in 0..steps {
        report(chapter.len());
        let last = sizes.len() - 1;
        let size = if steps == 1 { sizes.len() / 2 } else { step * last / (steps - 1) };
        let rank = |step| RANKS.start + (RANKS.end - RANKS.start) * step as f64 / steps as f64;
        // A size with too few different puzzles leaves the rest to the larger ones.
        let wanted = (count - chapter.len()) / (steps - step);
        let floor = chapter.last().map_or(0.0, |&(effort, _)| effort);
        let ranks = if is_coil { COIL_RANKS } else { rank(step)..rank(step + 1) };
        // Each size has a stream of its own, so that no two begin with the same corridors.
        let random = FastRandom::new(&Seed::text(&format!("{stream} {step}")));
        chapter.extend(pick(&sizes[size], random, wanted, floor, ranks, control)?);
    }
    if chapter.len() < count {
        let found = chapter.len();
        return Err(Error::not_found(format!(
            "found only {found} different puzzles of these sizes, and {count} are wanted; \
             allow larger ones, or ask for fewer"
        )));
    }
    try_map(chapter, |(effort, puzzle)| Graded::new(puzzle, effort))
}

/// Up to `wanted` puzzles of one size with at least `floor` effort, spread evenly over `ranks`.
fn pick(
    size: &Recipe,
    mut random: FastRandom,
    wanted: usize,
    floor: f64,
    ranks: Range<f64>,
    control: &Control,
) -> Result<Vec<(f64, Puzzle)>> {
    let mut pool = Vec::new();
    let mut seen = HashSet::new();
    let mut drawn = 0;
    let mut rounds = 0;
    let chosen = loop {
        let more = (drawn / 2).max(2 * wanted + 6);
        let recipes = (0..more).map(|_| reseeded(size, &mut random));
        let fresh = try_map(recipes, |recipe| candidate(&recipe, control))?;
        let before = pool.len();
        pool.extend(fresh.into_iter().flatten().filter(|(_, puzzle)| seen.insert(puzzle.clone())));
        pool.sort_by(|a, b| a.0.total_cmp(&b.0));
        drawn += more;
        rounds += 1;

        let at = |rank: f64| ((rank * pool.len() as f64) as usize).min(pool.len());
        let first_allowed = pool.partition_point(|&(effort, _)| effort < floor);
        let first = first_allowed.max(at(ranks.start));
        let end = at(ranks.end).max(first + wanted);
        if end <= at(ranks.end + SLACK) {
            break first..end;
        }
        if (before > 0 && pool.len() == before) || rounds == MOST_ROUNDS {
            let end = end.min(pool.len());
            break first_allowed.max(end.saturating_sub(wanted))..end;
        }
    };
    let count = wanted.min(chosen.len());
    let places =
        (0..count).map(|index| chosen.start + (2 * index + 1) * chosen.len() / (2 * count));
    Ok(places.map(|place| pool[place].clone()).collect())
}
