//! Picking a puzzle of a given level.
//!
//! The search walks among the sizes: one up after a puzzle that was too easy, and one down after
//! one that was too hard. So it stays near the size that suits the level, whatever the shape,
//! the carver and the outline.

use daedal::{Error, Puzzle, Recipe, Result};
use daedal_draw::xy;
use daedal_grid::{Control, FastRandom, Seed};

use super::level::{Aim, COIL_EFFORT, MAZE_EFFORT, MAZE_STEPS};
use super::replace::move_ends_apart;
use super::{Graded, Level, Levels, graded, reseeded};
use crate::Subject;
use crate::sizes::Sizes;

/// How far a maze's steps may be from their aim, as a share of it.
const STEPS_TOLERANCE: f64 = 0.1;
/// The same for the effort of a Coil board.
const EFFORT_TOLERANCE: f64 = 0.3;
/// After this many puzzles, any of the right level will do. If there is none, the ends are moved.
const PATIENCE: usize = 120;
const MOST_TRIED: usize = 600;
/// Cells along the shorter side, where no paper sets a limit.
const LARGEST_SIZE: usize = 72;

/// A solved puzzle of `level`, or of the nearest level that the recipe allows.
///
/// The recipe is that of a maze or a Coil board. Its size is chosen here, and its seed decides
/// which puzzle is picked. No font is needed.
///
/// ```
/// use daedal_book::{Level, puzzle_of_level};
///
/// let recipe = daedal::Recipe::maze().with("shape", "hex")?.seed(7);
/// let picked = puzzle_of_level(&recipe, Level::new(2)?, &Default::default())?;
/// assert_eq!(picked.level.get(), 2);
/// assert_eq!(picked.puzzle.recipe().unwrap().make()?, picked.puzzle);
/// # Ok::<(), daedal::Error>(())
/// ```
pub fn puzzle_of_level(recipe: &Recipe, level: Level, control: &Control) -> Result<Graded> {
    Subject::of(recipe)
        .ok_or_else(|| Error::option("only mazes and Coil boards have a `level`"))?;
    let sizes = Sizes::up_to(LARGEST_SIZE, recipe.clone(), xy(400.0, 400.0)).recipes(true)?;
    let stream = format!("{} level", recipe.seed_value());
    nearest(&sizes, Levels::from(level).aim(0, 1), &stream, |_| true, control)?.solved()
}

/// A puzzle of the level of `aim` that `is_new` accepts, from the random stream named `stream`.
pub fn exact(
    sizes: &[Recipe],
    aim: Aim,
    stream: &str,
    is_new: impl Fn(&Puzzle) -> bool,
    control: &Control,
) -> Result<Graded> {
    let found = nearest(sizes, aim, stream, is_new, control)?;
    let name = Subject::of(&sizes[0]).map_or("", Subject::name);
    let remedy = match found.level.cmp(&aim.level) {
        std::cmp::Ordering::Equal => return Ok(found),
        std::cmp::Ordering::Less => {
            "make room for larger ones with `min_corridor`, `per_page`, `paper` or `max_size`"
        }
        std::cmp::Ordering::Greater => "allow smaller ones with `min_size`",
    };
    Err(Error::not_found(format!(
        "found no {name} puzzle of level {}, only of level {}; change `level`, or {remedy}",
        aim.level.get(),
        found.level.get(),
    )))
}

/// As [`exact`], but if there is no puzzle of that level, one of the nearest.
pub fn nearest(
    sizes: &[Recipe],
    aim: Aim,
    stream: &str,
    is_new: impl Fn(&Puzzle) -> bool,
    control: &Control,
) -> Result<Graded> {
    let mut random = FastRandom::new(&Seed::text(stream));
    let mut size = 0;
    // Until the first puzzle that is too hard, the walk climbs quickly.
    let mut is_climbing = true;
    let mut moves_ends = false;
    let mut best: Option<Graded> = None;
    let miss = |it: &Graded| {
        (it.level.get().abs_diff(aim.level.get()), it.is_trivial, distance_from(aim, it))
    };
    for tried in 0..MOST_TRIED {
        if let Some(found) = &best {
            let allowed = if tried < PATIENCE { 1.0 } else { f64::MAX };
            if miss(found) <= (0, false, allowed) {
                break;
            }
        }
        moves_ends |= tried == PATIENCE && best.as_ref().is_none_or(|it| it.is_trivial);
        moves_ends |= tried == MOST_TRIED / 2;
        let mut recipe = reseeded(&sizes[size], &mut random);
        if moves_ends {
            move_ends_apart(&mut recipe);
        }
        let Some(new) = graded(&recipe, control)? else { continue };
        if is_too_easy(aim, &new) {
            size = (size + if is_climbing { 1 + size / 4 } else { 1 }).min(sizes.len() - 1);
        } else {
            size = size.saturating_sub(1);
            is_climbing = false;
        }
        if best.as_ref().is_none_or(|best| miss(&new) < miss(best)) && is_new(&new.puzzle) {
            best = Some(new);
        }
    }
    best.ok_or_else(|| Error::not_found("found too few different puzzles; ask for fewer"))
}

fn is_too_easy(aim: Aim, graded: &Graded) -> bool {
    if graded.puzzle.board().is_ok() {
        return graded.effort < aim.on(&COIL_EFFORT);
    }
    (graded.steps as f64) < aim.on(&MAZE_STEPS) || graded.effort < aim.on(&MAZE_EFFORT)
}

/// How far a puzzle is from its aim, where 1 is the most that is tolerated.
fn distance_from(aim: Aim, graded: &Graded) -> f64 {
    let off = |value: f64, scale| value / aim.on(scale) - 1.0;
    if graded.puzzle.board().is_ok() {
        return off(graded.effort, &COIL_EFFORT).abs() / EFFORT_TOLERANCE;
    }
    // More effort for the same route means more wrong turns, which is welcome.
    let lacking_effort = -off(graded.effort, &MAZE_EFFORT);
    off(graded.steps as f64, &MAZE_STEPS).abs().max(lacking_effort) / STEPS_TOLERANCE
}
