//! The difficulties that a board can be asked to have.

use daedal_grid::named;
use serde::{Deserialize, Serialize};

use crate::model::Grade;

/// A grade to aim at, and which of a few boards that come nearest to take: the one of least
/// effort, the middle one, or the one of most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Difficulty {
    /// Aims at [`Grade::Propagation`], and takes the board of least effort.
    Easy,
    /// Aims at [`Grade::Probing`], and takes the middle board.
    Normal,
    /// Aims at [`Grade::Search`], and takes the board of most effort.
    Hard,
}

named!(Difficulty, "difficulty", [Easy = "easy", Normal = "normal", Hard = "hard"]);

impl Difficulty {
    pub(super) fn grade(self) -> Grade {
        [Grade::Propagation, Grade::Probing, Grade::Search][self as usize]
    }
}
