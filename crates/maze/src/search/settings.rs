//! What a caller may change about a search, and what can be wrong with the request.

use std::borrow::Cow;
use std::time::Duration;

use daedal_grid::{Control, Limit, Node, Point, named};
use serde::{Deserialize, Serialize};

use super::SearchMethod;
use super::grids::DIAGONAL;
use crate::EndError;
use crate::tiling::Shape;

/// The largest weight; far below it, A* is already greedy.
const MAX_WEIGHT: f64 = 1000.0;

/// The rules and limits of a search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchSettings {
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

impl Default for SearchSettings {
    fn default() -> Self {
        Self { diagonal: false, heuristic: None, weight: 1.0, node_limit: None, time_limit: None }
    }
}

impl SearchSettings {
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

    /// `control`, with the time limit counted from now.
    pub(super) fn limited<'a>(&self, control: &'a Control) -> Cow<'a, Control> {
        match self.time_limit.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
            Some(limit) => Cow::Owned(control.with_time_limit(Some(limit))),
            None => Cow::Borrowed(control),
        }
    }
}

/// An estimate of the cost to a goal `dx` columns and `dy` rows away.
///
/// On a map with terrain costs it is multiplied by the cheapest of them, so that it stays admissible.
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

impl Heuristic {
    /// The estimate between two points, where every square costs 1.
    #[inline(always)]
    pub fn distance(self, from: Point, to: Point) -> f64 {
        // Signed numbers become floating-point numbers faster than unsigned ones.
        let dx = (from.x as i64 - to.x as i64).abs();
        let dy = (from.y as i64 - to.y as i64).abs();
        match self {
            Self::Manhattan => (dx + dy) as f64,
            Self::Octile => dx.max(dy) as f64 + dx.min(dy) as f64 * (DIAGONAL - 1.0),
            Self::Euclidean => (dx as f64 * dx as f64 + dy as f64 * dy as f64).sqrt(),
            Self::Chebyshev => dx.max(dy) as f64,
            Self::Zero => 0.0,
        }
    }
}

/// Why a search gave no answer. That there is no route is an answer, and not an error.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// An end is missing, in a wall or off the board.
    #[error(transparent)]
    Ends(#[from] EndError),
    /// An end is not one of a graph's nodes.
    #[error("there is no node {node}; the graph has {count}, numbered from 0")]
    NoSuchNode {
        /// The end.
        node: Node,
        /// The graph's number of nodes.
        count: usize,
    },
    /// The weight is out of range.
    #[error("a weight of {0} is outside 0 to {MAX_WEIGHT}")]
    Weight(f64),
    /// The time limit is negative or NaN.
    #[error("a time limit of {0} is no number of seconds")]
    TimeLimit(f64),
    /// Diagonal moves were asked for in a maze of cells.
    #[error("diagonal moves need a grid whose walls fill squares, not walls between cells")]
    NoDiagonals,
    /// A method or a heuristic was asked for on a tiling that has no rows and columns.
    #[error("{what} needs square cells, and this is a {} maze", shape.name())]
    NeedsSquares {
        /// The method or heuristic.
        what: &'static str,
        /// The maze's shape.
        shape: Shape,
    },
    /// The method works only where walls fill squares.
    #[error("{0} needs a grid whose walls fill squares; use astar")]
    NeedsGrid(SearchMethod),
    /// The method cannot honour terrain costs.
    #[error("{0} needs every open square to cost the same; use astar or dijkstra with these costs")]
    NeedsUniformCosts(SearchMethod),
    /// A wall follower came round to where it had been, though there is a route.
    #[error("the wall follower came round again to the same place, though there is a route")]
    Stuck,
    /// A limit was reached first.
    #[error(transparent)]
    Stopped(#[from] Limit),
}
