//! The difficulties that a board can be asked to have.

use std::{fmt, str::FromStr};

use daedal_grid::names::{self, UnknownName};
use serde::{Deserialize, Serialize};

use crate::model::Grade;
use crate::spelling::spelt_as_text;

/// A grade to aim at, and which of a few boards that come nearest to take: the one of least
/// effort, the middle one, or the one of most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub(super) fn grade(self) -> Grade {
        [Grade::Propagation, Grade::Probing, Grade::Search][self as usize]
    }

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
