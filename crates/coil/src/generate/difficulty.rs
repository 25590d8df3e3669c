//! The difficulties that a board can be asked to have.

use daedal_grid::named;
use serde::{Deserialize, Serialize};

/// A grade to aim at, and which of a few boards that come nearest to take: the one of least
/// effort, the middle one, or the one of most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Difficulty {
    /// Aims at the grade `propagation`, and takes the board of least effort.
    Easy,
    /// Aims at the grade `probing`, and takes the middle board.
    Normal,
    /// Aims at the grade `search`, and takes the board of most effort.
    Hard,
}

named!(Difficulty, "difficulty", [Easy = "easy", Normal = "normal", Hard = "hard"]);
