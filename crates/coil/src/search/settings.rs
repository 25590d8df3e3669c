//! The choices that change the search's effort, but never its verdict.

use std::str::FromStr;

use daedal_grid::{Direction, named};
use serde::{Deserialize, Serialize};

/// How the depth-first search goes about its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The order in which slides are tried.
    pub direction_order: DirectionOrder,
    /// The order in which starting cells are tried.
    pub start_order: StartOrder,
    /// Whether to give up a branch that has cut cells off or left two dead ends behind.
    pub prune: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { direction_order: <_>::default(), start_order: <_>::default(), prune: true }
    }
}

/// The order in which slides are tried, written as four letters such as `URDL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DirectionOrder(pub(super) [Direction; 4]);

/// Text that is no [`DirectionOrder`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a direction order; give each of U, R, D and L once, as in LDRU")]
pub struct BadDirectionOrder(pub String);

impl Default for DirectionOrder {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl FromStr for DirectionOrder {
    type Err = BadDirectionOrder;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters = text.bytes().filter(|letter| !b", ".contains(letter));
        let dirs: Option<Vec<Direction>> = letters.map(Direction::from_letter).collect();
        dirs.and_then(|dirs| <[Direction; 4]>::try_from(dirs).ok())
            .filter(|dirs| Direction::ALL.iter().all(|dir| dirs.contains(dir)))
            .map(Self)
            .ok_or_else(|| BadDirectionOrder(text.to_owned()))
    }
}

impl TryFrom<String> for DirectionOrder {
    type Error = BadDirectionOrder;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<DirectionOrder> for String {
    fn from(order: DirectionOrder) -> Self {
        Self::from_iter(order.0.map(Direction::letter))
    }
}

/// The order in which starting cells are tried. A board's only dead end comes first in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", try_from = "String")]
pub enum StartOrder {
    /// Reading order.
    #[default]
    Natural,
    /// Reading order, backwards.
    Reverse,
    /// Cells with the fewest open neighbours first; ties in reading order.
    LowDegree,
    /// Cells with the most open neighbours first; ties in reading order.
    HighDegree,
}

named!(
    StartOrder,
    "start order",
    [
        Natural = "natural",
        Reverse = "reverse",
        LowDegree = "low-degree",
        HighDegree = "high-degree"
    ]
);
