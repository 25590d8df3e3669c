//! Choosing among the boards of one style, by difficulty and by having one solution.

use std::{fmt, str::FromStr};

use daedal_grid::names::{self, UnknownName};
use daedal_grid::{Control, FastRandom, Grid, Limit, Random};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Rank;
use crate::generate::{CoilRecipe, GenerateError, Generated};
use crate::spelling::spelt_as_text;
use crate::{Limits, search};

/// How many boards a difficulty is chosen among.
const BATCH: usize = 15;
/// The candidates tried may have this many cells in all, though a batch is always tried.
const MOST_CELLS_TRIED: usize = 20_000_000;
const MOST_CANDIDATES: usize = 20_000;

/// Which of a batch of boards to take: the easiest, the middle one or the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

impl FromStr for Difficulty {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::find("difficulty", text, &Self::ALL, |difficulty| difficulty.name()).copied()
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

spelt_as_text!(Difficulty);

/// What is wanted of a board. The default takes the recipe's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    pub difficulty: Option<Difficulty>,
    /// Exactly one solution, proved by counting.
    pub unique: bool,
}

/// A board that meets a request, and the plain recipe that makes it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picked {
    pub recipe: CoilRecipe,
    pub generated: Generated,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PickError {
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(
        "none of {tried} boards of {width}×{height} had exactly one solution; try a smaller size"
    )]
    NoneUnique { tried: usize, width: usize, height: usize },
}

/// Picks among boards that differ from `recipe` only in their seeds, the first being its own.
///
/// One recipe and request give one board, at any thread count.
///
/// ```
/// use daedal_coil::generate::CoilRecipe;
/// use daedal_coil::hardness::{Difficulty, Request, pick};
///
/// let (request, control) = (Request { difficulty: Some(Difficulty::Hard), unique: true }, <_>::default());
/// let picked = pick(&CoilRecipe::new(8, 8, 1), request, &control)?;
/// assert_eq!(picked.recipe.make(&control)?, picked.generated);
/// # Ok::<(), daedal_coil::hardness::PickError>(())
/// ```
pub fn pick(recipe: &CoilRecipe, request: Request, control: &Control) -> Result<Picked, PickError> {
    recipe.validate().map_err(GenerateError::from)?;
    let recipe = match request {
        Request { difficulty: None, unique: false } => recipe.clone(),
        Request { difficulty, .. } => {
            let mut batch = qualified(recipe, request, control)?;
            batch.sort_by_key(|&(rank, _)| rank);
            let place =
                difficulty.map_or(0, |difficulty| (batch.len() - 1) * difficulty as usize / 2);
            batch.swap_remove(place).1
        }
    };
    // Made again, so that a batch of large boards is never held at once.
    Ok(Picked { generated: recipe.make(control)?, recipe })
}

/// A candidate that may be picked, with its rank if a difficulty is wanted.
type Qualified = (Option<Rank>, CoilRecipe);

/// The first candidates that qualify: at least one, and a batch if they are to be ranked.
fn qualified(
    recipe: &CoilRecipe,
    request: Request,
    control: &Control,
) -> Result<Vec<Qualified>, PickError> {
    let CoilRecipe { width, height, .. } = *recipe;
    let most = (MOST_CELLS_TRIED / (width * height)).clamp(BATCH, MOST_CANDIDATES);
    let wanted = if request.difficulty.is_some() { BATCH } else { 1 };
    let (mut batch, mut tried, mut refusal) = (Vec::new(), 0, None);
    while batch.len() < wanted && tried < most {
        control.report("boards picked", batch.len() as u64, wanted as u64);
        let numbers = tried..most.min(tried + rayon::current_num_threads());
        tried = numbers.end;
        let judge = |number| judge(candidate(recipe, number), request, &control.muted());
        for judged in numbers.into_par_iter().map(judge).collect::<Vec<_>>() {
            match judged {
                _ if batch.len() == wanted => break,
                Ok(qualified) => batch.extend(qualified),
                // These come of one seed's luck, and the next may do better.
                Err(unlucky @ GenerateError::OpenSquare { .. }) => refusal = Some(unlucky),
                Err(error) => return Err(error.into()),
            }
        }
    }
    match refusal {
        _ if !batch.is_empty() => Ok(batch),
        Some(refusal) if !request.unique => Err(refusal.into()),
        _ => Err(PickError::NoneUnique { tried, width, height }),
    }
}

fn candidate(recipe: &CoilRecipe, number: usize) -> CoilRecipe {
    // Seeds of 31 bits, which classic recipes take too.
    let drawn = FastRandom::stream(&recipe.seed, number as u64).below(1 << 31) as u64;
    CoilRecipe {
        seed: if number == 0 { recipe.seed.clone() } else { drawn.into() },
        ..recipe.clone()
    }
}

fn judge(
    recipe: CoilRecipe,
    request: Request,
    control: &Control,
) -> Result<Option<Qualified>, GenerateError> {
    let generated = recipe.make(control)?;
    if request.unique && !is_unique(&generated.board, control)? {
        return Ok(None);
    }
    let rank = request.difficulty.map(|_| Rank::of(&generated, control)).transpose()?;
    Ok(Some((rank, recipe)))
}

fn is_unique(board: &Grid, control: &Control) -> Result<bool, Limit> {
    let limits = Limits { solutions: Some(2), ..Limits::default() };
    let outcome = search::count(board, &<_>::default(), &limits, control).outcome;
    let count = outcome.count.expect("a count was asked for");
    count.limit.map_or(Ok(count.solutions == 1), Err)
}
