//! Why no maze was made.

use daedal_grid::names::UnknownName;
use daedal_grid::{Limit, MAX_POSITIONS, MAX_SIDE};

use super::MAX_QUEST_STAGES;
use crate::tiling::{Shape, TilingError};

/// A setting that no maze can have.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RecipeError {
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error(transparent)]
    Tiling(#[from] TilingError),
    #[error(
        "a maze {width} cells wide and {height} high is too large: its picture would pass the \
         limit of {MAX_SIDE} positions a side and {MAX_POSITIONS} in all"
    )]
    TooLarge { width: usize, height: usize },
    #[error("the {algorithm} algorithm carves only squares; choose another for the {shape} shape")]
    Shape { algorithm: &'static str, shape: Shape },
    #[error("braid must be a share from 0 to 1, not {0}")]
    Braid(f64),
    #[error("cannot remove {asked} walls: this maze has only {standing} inner walls")]
    Walls { asked: usize, standing: usize },
    #[error("a quest has from 1 to {MAX_QUEST_STAGES} stages, not {0}")]
    Stages(usize),
    #[error("a target difficulty is a score from 0 to 100, not {0}")]
    Target(u8),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum MakeError {
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    #[error(
        "no maze of difficulty {target} was found in {tries} tries, which scored from {lowest} \
         to {highest}; small mazes vary more, and braiding raises the score"
    )]
    NotFound { target: u8, tries: usize, lowest: u8, highest: u8 },
    #[error(transparent)]
    Stopped(#[from] Limit),
}
