//! What a caller may change about a search, and what can be wrong with the request.

use std::time::Duration;

use daedal_grid::named;
use serde::{Deserialize, Serialize};

use crate::EndError;
use crate::tiling::Shape;

/// The largest weight; far below it, A* is already greedy.
const MAX_WEIGHT: f64 = 1000.0;

/// The rules and limits of a search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// Also move diagonally, at a cost of √2, where both squares beside the move are open.
    pub diagonal: bool,
    /// The estimate that steers `astar`, `greedy` and `jps`. By default it is the cost of the
    /// route if there were no walls.
    pub heuristic: Option<Heuristic>,
    /// What `astar` and `jps` multiply the estimate by. Above 1 they hurry, and the route may be
    /// up to that many times too long.
    pub weight: f64,
    /// The most nodes to expand or, for a method that walks, steps to take.
    pub node_limit: Option<u64>,
    /// The most seconds for each search.
    pub time_limit: Option<f64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { diagonal: false, heuristic: None, weight: 1.0, node_limit: None, time_limit: None }
    }
}

impl Settings {
    /// Refuses a weight or time limit that means nothing.
    pub fn validate(&self) -> Result<(), SearchError> {
        if !(0.0..=MAX_WEIGHT).contains(&self.weight) {
            return Err(SearchError::Weight(self.weight));
        }
        match self.time_limit {
            Some(seconds) if seconds.is_nan() || seconds < 0.0 => {
                Err(SearchError::TimeLimit(seconds))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn duration(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.time_limit?).ok()
    }
}

/// An estimate of the cost to a goal `dx` columns and `dy` rows away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Heuristic {
    /// dx + dy. With diagonal moves it overestimates.
    Manhattan,
    /// max(dx, dy) + (√2 − 1) · min(dx, dy).
    Octile,
    /// √(dx² + dy²).
    Euclidean,
    /// max(dx, dy).
    Chebyshev,
    /// 0, which makes A* Dijkstra's method.
    Zero,
}

named!(
    Heuristic,
    "heuristic",
    [
        Manhattan = "manhattan",
        Octile = "octile",
        Euclidean = "euclidean",
        Chebyshev = "chebyshev",
        Zero = "zero"
    ]
);

/// A search that cannot begin. Each is the fault of the request, not of the maze's file.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    #[error(transparent)]
    Ends(#[from] EndError),
    #[error("a weight of {0} is outside 0 to {MAX_WEIGHT}")]
    Weight(f64),
    #[error("a time limit of {0} is no number of seconds")]
    TimeLimit(f64),
    #[error("diagonal moves need a grid whose walls fill squares, not walls between cells")]
    NoDiagonals,
    #[error("{what} needs square cells, and this is a {} maze", shape.name())]
    NeedsSquares { what: &'static str, shape: Shape },
}
