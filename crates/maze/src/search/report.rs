//! What a search found.

use std::fmt;

use daedal_grid::{Limit, Point};
use serde::Serialize;

use crate::Unit;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SearchStatus {
    /// It found a route.
    Solved,
    /// There is no route: all that can be reached from an end was looked at.
    Unsolvable,
    /// There is a route, but the wall follower came round to where it had been.
    Stuck,
    /// A limit ended it first.
    Unresolved,
}

impl fmt::Display for SearchStatus {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
            Self::Stuck => "stuck",
            Self::Unresolved => "unresolved",
        })
    }
}

/// One search's answer and effort: the JSON of `daedal solve`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// How the search ended.
    pub status: SearchStatus,
    /// The method's name.
    pub solver: &'static str,
    /// The time of the search alone.
    pub seconds: f64,
    /// What ended an unresolved search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    /// The moves of the route.
    pub steps: Option<usize>,
    /// What a point names and a step crosses.
    pub unit: Unit,
    /// Nodes taken off the frontier or shaded; for a method that walks, cells stood on.
    pub expanded: u64,
    /// With diagonal moves or terrain costs, the cost of the route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    /// With diagonal moves, when one is allowed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corner_rule: Option<&'static str>,
    /// For a method that walks, all its steps, wrong turns included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub walked: Option<u64>,
    /// For Trémaux's method, the passages walked both ways. Those marked once are the route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marked_twice: Option<u64>,
    /// For dead-end filling, the cells shaded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub filled: Option<u64>,
    /// For dead-end filling, the cells neither shaded nor on the route: loops, and ways to other goals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left_over: Option<u64>,
    /// Every point from the start to a goal, checked by replaying it.
    pub route: Option<Vec<Point>>,
    /// For a maze that was read from a picture, the route as a line of `[x, y]` in its pixels.
    /// `Puzzle::place_in_picture` fills it in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture_route: Option<Vec<[f64; 2]>>,
}
