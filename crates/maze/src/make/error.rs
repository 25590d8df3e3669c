//! Why no maze was made.

use daedal_grid::{Limit, MAX_POSITIONS, MAX_SIDE};

use super::MAX_QUEST_STAGES;
use crate::carve::Algorithm;
use crate::tiling::{Shape, TilingError};

/// A setting that no maze can have.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RecipeError {
    /// The size or the mask leaves no cells.
    #[error(transparent)]
    Tiling(#[from] TilingError),
    /// The maze would pass the limit on the size of a board.
    #[error(
        "a maze {width} cells wide and {height} high is too large: its picture would pass the \
         limit of {MAX_SIDE} positions a side and {MAX_POSITIONS} in all"
    )]
    TooLarge {
        /// The cells in a row that were asked for.
        width: usize,
        /// The rows that were asked for.
        height: usize,
    },
    /// The algorithm cannot carve cells of this shape.
    #[error("the {algorithm} algorithm carves only squares; choose another for the {shape} shape")]
    Shape {
        /// The algorithm that was asked for.
        algorithm: Algorithm,
        /// The shape that was asked for.
        shape: Shape,
    },
    /// The fraction of dead ends to remove is outside 0 to 1.
    #[error("`braid` must be a fraction from 0 to 1, not {0}")]
    Braid(f64),
    /// The share of crossings is outside 0 to 1.
    #[error("`weave` must be a fraction from 0 to 1, not {0}")]
    Weave(f64),
    /// Only passages between squares can cross.
    #[error("`weave` needs square cells, not the {0} shape")]
    WeaveShape(Shape),
    /// A weave is not made by opening and building walls alone.
    #[error("the making of a maze with `weave` cannot be shown; its searches can")]
    WeaveAnimation,
    /// More than one shape to fill was given.
    #[error("give only one of `mask`, `outline` and `mask_text`")]
    SeveralShapes,
    /// The built-in alphabet lacks a letter.
    #[error(
        "`mask_text` has no shape for {0:?}; it has Latin letters and digits, and `mask` takes a \
         picture of any other writing"
    )]
    Letter(char),
    /// The text is empty, or too long.
    #[error("`mask_text` must have from 1 to {most} letters, not {letters}")]
    WordLength {
        /// The letters that it has.
        letters: usize,
        /// The most that it may have.
        most: usize,
    },
    /// There are fewer inner walls than were to be removed.
    #[error("cannot remove {asked} walls: this maze has only {standing} inner walls")]
    Walls {
        /// The walls to remove.
        asked: usize,
        /// The inner walls of a perfect maze of this size.
        standing: usize,
    },
    /// A quest cannot have this many stages.
    #[error("a quest has from 1 to {MAX_QUEST_STAGES} stages, not {0}")]
    Stages(usize),
    /// The target difficulty is above 100.
    #[error("a target difficulty is a score from 0 to 100, not {0}")]
    Target(u8),
    /// Random ends were asked of a maze with a single cell.
    #[error("random `ends` need a maze of at least two cells")]
    OneCell,
    /// The start and the goal would be the same cell.
    #[error("the mask covers only one cell at this size; make the maze larger")]
    OneCellInMask,
    /// A least distance was given together with a rule that fixes the ends.
    #[error("`min_distance` chooses random ends, so it cannot go with other `ends`")]
    FixedEnds,
}

/// Why a recipe gave no maze.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum MakeError {
    /// The recipe is not valid.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
    /// The search for a target difficulty gave up.
    #[error(
        "no maze of difficulty {target} was found in {tries} tries, which scored from {lowest} \
         to {highest}; small mazes vary more, and braiding raises the score"
    )]
    NotFound {
        /// The score that was wanted.
        target: u8,
        /// How many mazes were made.
        tries: usize,
        /// The lowest score among them.
        lowest: u8,
        /// The highest score among them.
        highest: u8,
    },
    /// No two cells of this seed's maze are so many steps apart.
    #[error(
        "no two cells of this maze are {0} steps apart; try a lower `min_distance`, or another seed"
    )]
    NoneApart(usize),
    /// The work was stopped.
    #[error(transparent)]
    Stopped(#[from] Limit),
}
