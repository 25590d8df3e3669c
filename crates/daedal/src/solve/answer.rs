//! A solver's verdict and effort.

use daedal_coil::search::TreeShape;
use daedal_grid::Limit;
use daedal_maze::search;
use serde::Serialize;

use crate::solution::Solution;

/// How a solver's work ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// A solution was found and replayed.
    Solved,
    /// It was proved that there is no solution.
    Unsolvable,
    /// A wall follower came round again, though there is a route.
    Stuck,
    /// A limit was reached first.
    Unresolved,
}

impl From<search::SearchStatus> for Status {
    fn from(status: search::SearchStatus) -> Self {
        match status {
            search::SearchStatus::Solved => Self::Solved,
            search::SearchStatus::Unsolvable => Self::Unsolvable,
            search::SearchStatus::Stuck => Self::Stuck,
            search::SearchStatus::Unresolved => Self::Unresolved,
        }
    }
}

/// A solver's verdict and effort. It serialises as the JSON of `daedal solve`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Answer {
    /// The report on a maze or a field.
    Route(search::Report),
    /// The report on a Coil board.
    Coil(CoilReport),
}

/// The result of counting solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SolutionCount {
    /// How many were found.
    pub solutions: u64,
    /// Whether those are all that there are.
    pub complete: bool,
}

impl Answer {
    /// How the work ended.
    pub fn status(&self) -> Status {
        match self {
            Self::Route(report) => report.status.into(),
            Self::Coil(report) => report.status,
        }
    }

    /// The limit that cut the work short, if one did.
    pub fn limit(&self) -> Option<Limit> {
        match self {
            Self::Route(report) => report.limit,
            Self::Coil(report) => report.limit,
        }
    }

    /// The name of the solver.
    pub fn solver(&self) -> &'static str {
        match self {
            Self::Route(report) => report.solver,
            Self::Coil(report) => report.solver,
        }
    }

    /// How long the solver worked, without reading or writing.
    pub fn seconds(&self) -> f64 {
        match self {
            Self::Route(report) => report.seconds,
            Self::Coil(report) => report.seconds,
        }
    }

    /// The solver's effort: the nodes that it expanded or searched.
    pub fn nodes(&self) -> u64 {
        match self {
            Self::Route(report) => report.expanded,
            Self::Coil(report) => report.nodes,
        }
    }

    /// How many solutions there are, if the solver was asked to count them.
    pub fn count(&self) -> Option<SolutionCount> {
        let Self::Coil(report) = self else { return None };
        Some(SolutionCount { solutions: report.solutions?, complete: report.complete? })
    }

    /// The solution, if one was found.
    pub fn into_solution(self) -> Option<Solution> {
        match self {
            Self::Route(report) => report.route.map(Solution::Route),
            Self::Coil(report) => report.solution,
        }
    }
}

/// The JSON of `daedal solve` for a Coil board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CoilReport {
    /// How the work ended.
    pub status: Status,
    /// The name of the solver.
    pub solver: &'static str,
    /// How long it worked.
    pub seconds: f64,
    /// What ended the search, or the count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    /// The nodes that it searched.
    pub nodes: u64,
    /// How many solutions it counted, if it was asked to count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<u64>,
    /// Whether those are all that there are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// The shape of the search tree, for path search.
    #[serde(flatten)]
    pub shape: Option<TreeShape>,
    /// The first solution found.
    pub solution: Option<Solution>,
}
