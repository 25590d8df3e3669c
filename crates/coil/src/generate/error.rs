//! Why no board was made.

use daedal_grid::names::UnknownName;
use daedal_grid::{Limit, SizeError};

use crate::Fault;

/// A recipe that cannot be followed. Options are named by their keys.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error("`{option}` must be at least {least}, but is {found}")]
    TooSmall { option: &'static str, least: u64, found: u64 },
    #[error("`{name}` serves boards of up to {limit} cells, but {width}×{height} has {}", width * height)]
    TooManyCells { name: &'static str, limit: usize, width: usize, height: usize },
    #[error("`{option}` has no meaning for the method `{method}`")]
    Unused { option: &'static str, method: &'static str },
    #[error("`{option}` has no meaning for the sampler `{sampler}`")]
    NotSampled { option: &'static str, sampler: &'static str },
    #[error("a `code` spells out one board, so there is none to pick among")]
    NothingToPick,
    #[error("`classic` needs a seed from 0 to {}, but the seed is `{found}`", i32::MAX)]
    ClassicSeed { found: String },
    #[error("`code` must be a hexadecimal number, but is `{found}`")]
    Code { found: String },
}

/// Why a recipe gave no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// An outcome of this seed, and no fault of the recipe.
    #[error(
        "the board has an all-open square of side {side}, past the limit of {limit}; try another seed"
    )]
    OpenSquare { side: usize, limit: usize },
    #[error(
        "none of {attempts} random layouts was solvable; raise `max_attempts` or try a smaller board"
    )]
    Attempts { attempts: u64 },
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
