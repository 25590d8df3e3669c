//! Why no board was made.

use daedal_grid::names::UnknownName;
use daedal_grid::{Limit, SizeError};

use crate::Fault;

/// A recipe that cannot be followed. Options are named by their keys.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// The board would be empty or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// No method, picker or sampler has this name.
    #[error(transparent)]
    Name(#[from] UnknownName),
    /// A number is below its least value.
    #[error("`{option}` must be at least {least}, but is {found}")]
    TooSmall {
        /// The option's key.
        option: &'static str,
        /// Its least value.
        least: u64,
        /// The value given.
        found: u64,
    },
    /// The board is too large for the method or sampler.
    #[error("`{name}` serves boards of up to {limit} cells, but {width}×{height} has {}", width * height)]
    TooManyCells {
        /// The method or sampler.
        name: &'static str,
        /// The most cells that it serves.
        limit: usize,
        /// The width asked for.
        width: usize,
        /// The height asked for.
        height: usize,
    },
    /// An option is set that the method does not read.
    #[error("`{option}` has no meaning for the method `{method}`")]
    Unused {
        /// The option's key.
        option: &'static str,
        /// The method.
        method: &'static str,
    },
    /// An option is set that the sampler does not read.
    #[error("`{option}` has no meaning for the sampler `{sampler}`")]
    NotSampled {
        /// The option's key.
        option: &'static str,
        /// The sampler.
        sampler: &'static str,
    },
    /// An option is set that the recipe's style decides for itself.
    #[error("`{option}` cannot be combined with `style`, which decides how the board is made")]
    SetByStyle {
        /// The option's key.
        option: &'static str,
    },
    /// A difficulty or uniqueness is asked of a recipe whose `code` fixes the board.
    #[error("a `code` spells out one board, so there is none to pick among")]
    NothingToPick,
    /// [`CoilRecipe::make`](super::CoilRecipe::make) was given a recipe that chooses among seeds.
    #[error("`difficulty` and `unique` choose among several boards; call `build`, not `make`")]
    NeedsPicking,
    /// The classic order was given a seed that it cannot take.
    #[error("`classic` needs a seed from 0 to {}, but the seed is `{found}`", i32::MAX)]
    ClassicSeed {
        /// The seed.
        found: String,
    },
    /// The `code` is not a hexadecimal number.
    #[error("`code` must be a hexadecimal number, but is `{found}`")]
    Code {
        /// The text given.
        found: String,
    },
}

/// Why a recipe gave no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// The recipe cannot be followed, whatever its seed.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// The board has too large an open area. Another seed may do better.
    #[error(
        "the board has an all-open square of side {side}, past the limit of {limit}; try another seed"
    )]
    OpenSquare {
        /// The side of the largest open square.
        side: usize,
        /// The largest side allowed.
        limit: usize,
    },
    /// The rejection sampler gave up.
    #[error(
        "none of {attempts} random layouts was solvable; raise `max_attempts` or try a smaller board"
    )]
    Attempts {
        /// The layouts that it drew.
        attempts: u64,
    },
    /// A time limit or an interrupt came first.
    #[error("no board was made: {0}")]
    Stopped(#[from] Limit),
    /// From an edit, the solution that it was given is wrong. From a recipe, this is a bug.
    #[error("the solution does not replay: {0}")]
    Replay(#[from] Fault),
}

impl From<SizeError> for GenerateError {
    fn from(error: SizeError) -> Self {
        Self::Recipe(error.into())
    }
}

impl From<UnknownName> for GenerateError {
    fn from(error: UnknownName) -> Self {
        Self::Recipe(error.into())
    }
}

pub(super) fn at_least(
    option: &'static str,
    least: u64,
    found: Option<u64>,
) -> Result<(), RecipeError> {
    match found {
        Some(found) if found < least => Err(RecipeError::TooSmall { option, least, found }),
        _ => Ok(()),
    }
}

pub(super) fn fits(
    name: &'static str,
    limit: usize,
    width: usize,
    height: usize,
) -> Result<(), RecipeError> {
    if width * height > limit {
        return Err(RecipeError::TooManyCells { name, limit, width, height });
    }
    Ok(())
}
