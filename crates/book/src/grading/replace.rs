//! Exchanging a puzzle for another of the same size, while the rest keep their places.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use daedal::{Error, Puzzle, Recipe, Result};
use daedal_grid::{Control, FastRandom, Seed};
use daedal_maze::make::EndRule;

use super::route::Route;
use super::{Graded, effort_of, graded, reseeded};
use crate::parallel::try_map;

const DRAWN_AT_ONCE: usize = 32;
/// After this many mazes of one size, a spare need no longer lie between its neighbours in effort.
const PATIENCE: usize = 256;
/// After this many rounds with no spare, the ends are moved; after twice as many, the search ends.
const FRUITLESS_ROUNDS: usize = 6;
const MOST_TRIED_FOR_REDO: usize = 400;

/// Replaces each maze whose route is trivial, and each in the last quarter whose route is shorter
/// than the median of the first half. One for which no better maze is found stays.
pub fn trivial_mazes(chapter: &mut [Graded], stream: &str, control: &Control) -> Result<()> {
    let count = chapter.len();
    let mut seen: HashSet<_> = chapter.iter().map(|graded| graded.puzzle.clone()).collect();
    let mut spares: Option<Spares> = None;
    let mut least_steps = 0;
    for index in 0..count {
        if count >= 4 && index == count - count.div_ceil(4) {
            let mut steps: Vec<_> = chapter[..count / 2].iter().map(|it| it.steps).collect();
            least_steps = *steps.select_nth_unstable(count / 4).1;
        }
        let is_good = |graded: &Graded| !graded.is_trivial && graded.steps >= least_steps;
        if is_good(&chapter[index]) || chapter[index].puzzle.maze().is_err() {
            continue;
        }
        let size = chapter[index].recipe().clone().seed(0);
        spares.take_if(|spares| spares.size != size);
        let spares = spares.get_or_insert_with(|| Spares::new(size, &format!("{stream} {index}")));
        let floor = index.checked_sub(1).map_or(0.0, |before| chapter[before].effort);
        let next = chapter[index + 1..].iter().find(|graded| is_good(graded));
        let between = floor..=next.map_or(f64::MAX, |graded| graded.effort);
        let aim = chapter[index].effort;
        if let Some(spare) = spares.take(aim, between, least_steps, &mut seen, control)? {
            chapter[index] = spare;
        }
    }
    Ok(())
}

/// Mazes of one size whose routes are not trivial.
struct Spares {
    size: Recipe,
    /// `size`, perhaps with its ends moved.
    recipe: Recipe,
    random: FastRandom,
    found: Vec<Graded>,
    drawn: usize,
    is_hopeless: bool,
}

impl Spares {
    fn new(size: Recipe, stream: &str) -> Self {
        let random = FastRandom::new(&Seed::text(&format!("{stream} spare")));
        Self { recipe: size.clone(), size, random, found: Vec::new(), drawn: 0, is_hopeless: false }
    }

    /// The spare with at least `least_steps` whose effort is nearest to `aim`, and if possible
    /// within `between`.
    fn take(
        &mut self,
        aim: f64,
        between: RangeInclusive<f64>,
        least_steps: usize,
        seen: &mut HashSet<Puzzle>,
        control: &Control,
    ) -> Result<Option<Graded>> {
        self.found.retain(|spare| spare.steps >= least_steps);
        let mut fruitless = 0;
        while !self.is_hopeless {
            let miss =
                |spare: &Graded| (!between.contains(&spare.effort), (spare.effort - aim).abs());
            let misses = self.found.iter().map(miss).enumerate();
            match misses.reduce(|best, next| if next.1 < best.1 { next } else { best }) {
                Some((index, (is_outside, _))) if !is_outside || self.drawn >= PATIENCE => {
                    return Ok(Some(self.found.swap_remove(index)));
                }
                Some(_) => {}
                None => fruitless += 1,
            }
            if fruitless == FRUITLESS_ROUNDS {
                move_ends_apart(&mut self.recipe);
            }
            self.is_hopeless = fruitless > 2 * FRUITLESS_ROUNDS;
            let recipes = (0..DRAWN_AT_ONCE).map(|_| reseeded(&self.recipe, &mut self.random));
            let fresh = try_map(recipes, |recipe| good_maze(&recipe, least_steps, control))?;
            let fresh = fresh.into_iter().flatten();
            self.found.extend(fresh.filter(|spare| seen.insert(spare.puzzle.clone())));
            self.drawn += DRAWN_AT_ONCE;
        }
        Ok(None)
    }
}

/// The maze of a recipe, unless its route is trivial or short. The route is far quicker to judge
/// than the effort.
fn good_maze(recipe: &Recipe, least_steps: usize, control: &Control) -> Result<Option<Graded>> {
    let puzzle = recipe.make_with(control)?;
    if Route::of(puzzle.maze()?).is_none_or(|it| it.is_trivial || it.steps < least_steps) {
        return Ok(None);
    }
    let effort = effort_of(&puzzle, control)?;
    Graded::new(puzzle, effort).map(Some)
}

/// Some carvers, such as Prim's, almost never wind from one corner to the other. The route between
/// the two cells that are farthest apart does. Ends that were asked for stay.
pub(super) fn move_ends_apart(recipe: &mut Recipe) {
    if let Recipe::Maze(maze) = recipe {
        maze.ends.get_or_insert(EndRule::Farthest);
    }
}

/// A puzzle that `is_new` accepts, whose recipe is that of `old` but for its seed, and which is
/// about as hard.
pub fn another(
    old: &Graded,
    is_new: impl Fn(&Puzzle) -> bool,
    control: &Control,
) -> Result<Graded> {
    let mut random = FastRandom::new(&Seed::text(&format!("{} redo", old.recipe().seed_value())));
    let miss = |new: &Graded| {
        let gap = |new: f64, old: f64| (new - old).abs() / old.max(1.0);
        let gaps = gap(new.effort, old.effort).max(gap(new.steps as f64, old.steps as f64));
        (new.is_trivial, new.level != old.level, gaps)
    };
    let mut best: Option<Graded> = None;
    for _ in 0..MOST_TRIED_FOR_REDO {
        let new = graded(&reseeded(old.recipe(), &mut random), control)?;
        let is_better = |new: &Graded| best.as_ref().is_none_or(|best| miss(new) < miss(best));
        if let Some(new) = new.filter(|new| is_better(new) && is_new(&new.puzzle)) {
            if miss(&new) <= (false, false, 0.15) {
                return new.solved();
            }
            best = Some(new);
        }
    }
    best.ok_or_else(|| Error::not_found("found no other puzzle of this size"))?.solved()
}
