//! Solving any puzzle with any of its solvers.

mod coil;
mod options;

use daedal_grid::{Control, Limit};
use daedal_maze::search::{self, Finder};
use serde::Serialize;

pub use self::coil::{COIL_SOLVERS, CoilReport, CoilSolver};
pub use self::options::Options;
use crate::{Body, Error, Puzzle, Result, Solution};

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

#[doc(hidden)]
impl From<search::Status> for Status {
    fn from(status: search::Status) -> Self {
        match status {
            search::Status::Solved => Self::Solved,
            search::Status::Unsolvable => Self::Unsolvable,
            search::Status::Stuck => Self::Stuck,
            search::Status::Unresolved => Self::Unresolved,
        }
    }
}

/// A solver's verdict and effort. It serialises as the JSON of `daedal solve`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Answer {
    #[doc(hidden)]
    Maze(search::Report),
    #[doc(hidden)]
    Coil(CoilReport),
}

impl Answer {
    /// How the work ended.
    pub fn status(&self) -> Status {
        match self {
            Self::Maze(report) => report.status.into(),
            Self::Coil(report) => report.status,
        }
    }

    /// The limit that cut the work short, if one did.
    pub fn limit(&self) -> Option<Limit> {
        match self {
            Self::Maze(report) => report.limit,
            Self::Coil(report) => report.limit,
        }
    }

    /// The solution, if one was found.
    pub fn into_solution(self) -> Option<Solution> {
        match self {
            Self::Maze(report) => report.route.map(Solution::Route),
            Self::Coil(report) => report.solution,
        }
    }
}

impl Puzzle {
    /// Finds a shortest route, or a way to play a Coil board, however long that takes.
    pub fn solve(&self) -> Result<Answer> {
        self.solve_as(&Options::default(), &Control::default())
    }

    /// Solves with a solver that `daedal solve --with` knows, until `control` stops it.
    ///
    /// ```
    /// use std::time::Duration;
    /// use daedal::{Control, Recipe, Status};
    ///
    /// let control = Control::default().with_time_limit(Some(Duration::from_secs(10)));
    /// let answer = Recipe::coil().size(8, 8).make()?.solve_with("dfs", &control)?;
    /// assert_eq!(answer.status(), Status::Solved);
    /// # Ok::<(), daedal::Error>(())
    /// ```
    pub fn solve_with(&self, solver: &str, control: &Control) -> Result<Answer> {
        self.solve_as(&Options { with: Some(solver.into()), ..Options::default() }, control)
    }

    #[doc(hidden)]
    pub fn solve_as(&self, options: &Options, control: &Control) -> Result<Answer> {
        options.validate(self.kind())?;
        match &self.body {
            Body::Coil(board) => Ok(Answer::Coil(coil::solve(board, options, control)?)),
            Body::Maze(maze) => {
                maze.ends()?;
                let finder = Finder::named(options.finder()).map_err(Error::option)?;
                let report = search::solve(maze, finder, &options.search_settings(), control);
                Ok(Answer::Maze(report.map_err(Error::option)?))
            }
        }
    }
}
