//! Choosing among the boards of one style, by difficulty and by having one solution.

use daedal_grid::{Control, FastRandom, Grid, Limit, Random};

use super::{Rank, rank};
use crate::generate::{CoilRecipe, Difficulty, GenerateError, Generated, RecipeError};
use crate::model::Grade;
use crate::{Limits, model, search, threads};

/// How many boards of the right grade a difficulty is chosen among.
const BATCH: usize = 9;
/// The search for that grade ends after boards of this many cells in all, or this many boards.
const MOST_CELLS_GRADED: usize = 100_000;
const MOST_GRADED: usize = 300;
/// The same for the search for boards with one solution.
const MOST_CELLS_TRIED: usize = 20_000_000;
const MOST_TRIED: usize = 20_000;
/// Up to this size, path search counts solutions sooner than the order model.
const MOST_CELLS_SEARCHED: usize = 300;

/// What is wanted of a board, beyond the `difficulty` and `unique` of its recipe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// How hard the board should be, compared with others of its size and style.
    pub difficulty: Option<Difficulty>,
    /// Exactly one solution, proved by counting.
    pub unique: bool,
}

/// A board that meets a request, and the plain recipe that makes it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picked {
    /// The recipe asked for, with the seed that was picked.
    pub recipe: CoilRecipe,
    /// The board and its solution.
    pub generated: Generated,
}

/// Why no board was picked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PickError {
    /// The boards could not be made.
    #[error(transparent)]
    Generate(#[from] GenerateError),
    /// Every board that was tried had several solutions.
    #[error(
        "none of {tried} boards of {width}×{height} had exactly one solution; try a larger size or another method"
    )]
    NoneUnique {
        /// How many were tried.
        tried: usize,
        /// Their width.
        width: usize,
        /// Their height.
        height: usize,
    },
}

/// Picks among boards that differ from `recipe` only in their seeds, the first being its own.
///
/// One recipe and request give one board, at any thread count.
///
/// ```
/// use daedal_coil::generate::CoilRecipe;
/// use daedal_coil::hardness::{Difficulty, Request, pick};
///
/// let request = Request { difficulty: Some(Difficulty::Hard), unique: true };
/// let control = <_>::default();
/// let picked = pick(&CoilRecipe::new(8, 8, 1), request, &control)?;
/// assert_eq!(picked.recipe.make(&control)?, picked.generated);
/// # Ok::<(), daedal_coil::hardness::PickError>(())
/// ```
pub fn pick(recipe: &CoilRecipe, request: Request, control: &Control) -> Result<Picked, PickError> {
    recipe.validate().map_err(GenerateError::from)?;
    let request = Request {
        difficulty: request.difficulty.or(recipe.difficulty),
        unique: request.unique || recipe.unique,
    };
    let recipe = &CoilRecipe { difficulty: None, unique: false, ..recipe.clone() };
    let recipe = if request == Request::default() {
        recipe.clone()
    } else if recipe.code.is_some() {
        return Err(GenerateError::from(RecipeError::NothingToPick).into());
    } else {
        let mut candidates = qualified(recipe, request, control)?;
        match request.difficulty {
            Some(difficulty) => choose(candidates, difficulty, control)?,
            None => candidates.swap_remove(0).recipe,
        }
    };
    Ok(Picked { generated: recipe.make(control)?, recipe })
}

/// A board that may be picked. It is made again when needed, so many large ones are never held.
struct Contender {
    recipe: CoilRecipe,
    /// How far its grade is from the one wanted; farther than any if it is mostly wall.
    grade_distance: u8,
}

/// The first candidates that qualify, until there are enough to choose from. There is at least one.
fn qualified(
    recipe: &CoilRecipe,
    request: Request,
    control: &Control,
) -> Result<Vec<Contender>, PickError> {
    let CoilRecipe { width, height, .. } = *recipe;
    let most_tried = (MOST_CELLS_TRIED / (width * height)).clamp(2 * BATCH, MOST_TRIED);
    let most_graded = (MOST_CELLS_GRADED / (width * height)).clamp(BATCH, MOST_GRADED);
    let wanted = if request.difficulty.is_some() { BATCH } else { 1 };
    let mut found = Vec::new();
    let mut fitting = 0;
    let mut refusal = None;
    let at_once = threads::count();
    for first in (0..most_tried).step_by(at_once) {
        control.report("boards to choose from", fitting as u64, wanted as u64);
        let numbers = (first..most_tried.min(first + at_once)).collect();
        let assess = |number| assess(reseeded(recipe, number), request, &control.muted());
        // Taken in order, so that the threads' extra work changes nothing.
        for assessed in threads::map(numbers, assess) {
            match assessed {
                Ok(None) => {}
                Ok(Some(candidate)) => {
                    fitting += usize::from(candidate.grade_distance == 0);
                    found.push(candidate);
                }
                // One seed's luck: the next may do better.
                Err(unlucky @ GenerateError::OpenSquare { .. }) => refusal = Some(unlucky),
                Err(error) => return Err(error.into()),
            }
            if fitting == wanted || found.len() == most_graded {
                return Ok(found);
            }
        }
    }
    match refusal {
        _ if !found.is_empty() => Ok(found),
        Some(refusal) if !request.unique => Err(refusal.into()),
        _ => Err(PickError::NoneUnique { tried: most_tried, width, height }),
    }
}

fn reseeded(recipe: &CoilRecipe, number: usize) -> CoilRecipe {
    // Seeds of 31 bits, which classic recipes take too.
    let drawn = FastRandom::stream(&recipe.seed, number as u64).below(1 << 31) as u64;
    let seed = if number == 0 { recipe.seed.clone() } else { drawn.into() };
    CoilRecipe { seed, ..recipe.clone() }
}

fn assess(
    recipe: CoilRecipe,
    request: Request,
    control: &Control,
) -> Result<Option<Contender>, GenerateError> {
    let board = recipe.make(control)?.board;
    if request.unique && !is_unique(&board, control)? {
        return Ok(None);
    }
    let Some(wanted) = request.difficulty.map(grade_of) else {
        return Ok(Some(Contender { recipe, grade_distance: 0 }));
    };
    let off_grade = rank::grade(&board, control)?.map_or(0, |it| (it as u8).abs_diff(wanted as u8));
    // Otherwise the easiest board would be a stub of corridor in a block of wall.
    let is_mostly_wall = 2 * board.count_open() < board.width() * board.height();
    let grade_distance = off_grade + if is_mostly_wall { 3 } else { 0 };
    Ok(Some(Contender { recipe, grade_distance }))
}

/// The grade that a difficulty aims at.
fn grade_of(difficulty: Difficulty) -> Grade {
    match difficulty {
        Difficulty::Easy => Grade::Propagation,
        Difficulty::Normal => Grade::Probing,
        Difficulty::Hard => Grade::Search,
    }
}

fn is_unique(board: &Grid, control: &Control) -> Result<bool, Limit> {
    let limits = Limits { solutions: Some(2), ..Limits::default() };
    let outcome = match board.width() * board.height() {
        ..=MOST_CELLS_SEARCHED => search::count(board, &<_>::default(), &limits, control).outcome,
        _ => model::count(board, &limits, control),
    };
    let count = outcome.count.expect("a count was asked for");
    count.limit.map_or(Ok(count.solutions == 1), Err)
}

/// Ranks the first candidates that come nearest the grade, and takes the difficulty's place.
fn choose(
    mut candidates: Vec<Contender>,
    difficulty: Difficulty,
    control: &Control,
) -> Result<CoilRecipe, GenerateError> {
    let nearest = candidates.iter().map(|candidate| candidate.grade_distance).min();
    candidates.retain(|candidate| Some(candidate.grade_distance) == nearest);
    candidates.truncate(BATCH);
    let control = &control.muted();
    let ranked =
        |Contender { recipe, .. }| Ok((Rank::of(&recipe.make(control)?, control)?, recipe));
    let mut batch =
        threads::map(candidates, ranked).into_iter().collect::<Result<Vec<_>, GenerateError>>()?;
    batch.sort_by_key(|&(rank, _)| rank);
    Ok(batch.swap_remove((batch.len() - 1) * difficulty as usize / 2).1)
}
