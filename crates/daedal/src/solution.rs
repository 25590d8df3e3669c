//! Solutions of any kind of puzzle: as text, as JSON, and replayed.

use std::fmt;
use std::io::BufRead;
use std::path::Path;

use daedal_grid::Point;
use daedal_maze::search::Octile;
use daedal_maze::{Layout, Route, RoutePuzzle, with_graph};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::files::Input;
use crate::route_text::read_route;
use crate::{Body, Error, Puzzle, Result, document};

/// A route through a maze or a field, or the slides that cover a Coil board.
///
/// It prints as points, `1,0 1,1 …`, or as `x=1&y=0&path=RDL`. In JSON it is a list of points, or
/// that line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solution {
    #[doc(hidden)]
    Route(Vec<Point>),
    #[doc(hidden)]
    Slides(daedal_coil::Solution),
}

impl Solution {
    /// The steps of a route, or the number of slides.
    pub fn moves(&self) -> usize {
        match self {
            Self::Route(points) => points.len().saturating_sub(1),
            Self::Slides(solution) => solution.slides.len(),
        }
    }

    /// The points of a route, both ends included; `None` for a Coil solution.
    pub fn route(&self) -> Option<&[Point]> {
        match self {
            Self::Route(points) => Some(points),
            Self::Slides(_) => None,
        }
    }

    #[doc(hidden)]
    pub fn slides(&self) -> Option<&daedal_coil::Solution> {
        match self {
            Self::Route(_) => None,
            Self::Slides(slides) => Some(slides),
        }
    }
}

impl From<Vec<Point>> for Solution {
    fn from(route: Vec<Point>) -> Self {
        Self::Route(route)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Route(points) => points.iter().enumerate().try_for_each(|(index, point)| {
                write!(f, "{}{point}", if index == 0 { "" } else { " " })
            }),
            Self::Slides(solution) => solution.fmt(f),
        }
    }
}

impl Serialize for Solution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Route(points) => points.serialize(serializer),
            Self::Slides(solution) => serializer.collect_str(solution),
        }
    }
}

impl Puzzle {
    /// Replays a solution under the rules, with code that no solver shares.
    pub fn check(&self, solution: &Solution) -> Result<()> {
        self.check_as(solution, false)
    }

    /// Replays a solution, allowing a route `diagonal` moves or not.
    #[doc(hidden)]
    pub fn check_as(&self, solution: &Solution, diagonal: bool) -> Result<()> {
        match solution {
            Solution::Route(points) => replay(self.maze().map_err(Error::wrong)?, points, diagonal),
            Solution::Slides(slides) => {
                slides.check(self.board().map_err(Error::wrong)?).map_err(Error::wrong)
            }
        }
    }

    /// Reads a solution of this puzzle and replays it.
    ///
    /// It may be what `daedal solve` prints as JSON, a list of points, a route's moves as letters
    /// (`UDLR` or `NESW`), or a Coil `path` or `qpath` line.
    ///
    /// ```
    /// let board: daedal::Puzzle = "x=3&y=2&board=X.....".parse()?;
    /// assert_eq!(board.parse_solution("x=1&y=0&path=RDL")?.moves(), 3);
    /// assert!(board.parse_solution("x=1&y=0&path=DR").is_err());
    /// # Ok::<(), daedal::Error>(())
    /// ```
    pub fn parse_solution(&self, text: &str) -> Result<Solution> {
        self.read_replayed(Input::new(text.as_bytes())?, false)
    }

    /// Reads a solution from a file and replays it. Errors name the file.
    #[doc(hidden)]
    pub fn open_solution(&self, path: &Path) -> Result<Solution> {
        self.read_replayed(Input::open(path)?, false).map_err(|error| error.in_file(path))
    }

    /// Reads a solution and replays it, allowing a route `diagonal` moves or not.
    #[doc(hidden)]
    pub fn read_replayed(&self, input: Input, diagonal: bool) -> Result<Solution> {
        self.replayed(self.read_solution(input)?, diagonal)
    }

    /// Replays a route that was just read. Slides were replayed as they were read.
    #[doc(hidden)]
    pub fn replayed(&self, solution: Solution, diagonal: bool) -> Result<Solution> {
        if solution.route().is_some() {
            self.check_as(&solution, diagonal)?;
        }
        Ok(solution)
    }

    /// Reads a solution; a route is left for the caller to replay.
    #[doc(hidden)]
    pub fn read_solution(&self, input: Input) -> Result<Solution> {
        if input.is_json() {
            return self.read_json_solution(document::unwrapped(&input.into_bytes()?));
        }
        match &self.body {
            Body::Maze(maze) if self.board().is_err() || !input.head().contains(&b'&') => {
                read_route(maze, &String::from_utf8_lossy(&input.into_bytes()?))
                    .map(Solution::Route)
            }
            _ => self.read_slides(input.into_reader()),
        }
    }

    /// Reads a Coil line, which is replayed as it is read.
    fn read_slides(&self, mut line: impl BufRead) -> Result<Solution> {
        Ok(Solution::Slides(daedal_coil::format::read_solution(self.board()?, &mut line)?))
    }

    fn read_json_solution(&self, bytes: &[u8]) -> Result<Solution> {
        #[derive(Deserialize)]
        struct Keys<'a> {
            #[serde(borrow)]
            route: Option<&'a RawValue>,
            #[serde(borrow)]
            solution: Option<&'a RawValue>,
        }
        let Keys { route, solution } = serde_json::from_slice(bytes).map_err(Error::content)?;
        let missing = || Error::content("this JSON has no `route` and no `solution`");
        self.solution_in(route.or(solution).ok_or_else(missing)?)
    }

    /// The solution that a JSON value holds: a list of points, or a Coil line.
    pub(crate) fn solution_in(&self, value: &RawValue) -> Result<Solution> {
        match serde_json::from_str::<String>(value.get()) {
            Ok(line) => self.read_slides(line.as_bytes()),
            Err(_) => {
                serde_json::from_str(value.get()).map(Solution::Route).map_err(Error::content)
            }
        }
    }
}

fn replay(maze: &RoutePuzzle, points: &[Point], diagonal: bool) -> Result<()> {
    maze.ends()?;
    let (start, points) = (maze.start.unwrap_or_default(), points.iter().copied());
    let replayed = match &maze.layout {
        Layout::Grid(grid) if diagonal => {
            Route::replay(&Octile::new(grid), start, &maze.goals, points)
        }
        layout => with_graph!(layout, graph => Route::replay(graph, start, &maze.goals, points)),
    };
    replayed.map(drop).map_err(Error::wrong)
}
