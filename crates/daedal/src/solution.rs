//! Solutions of any kind of puzzle: as text, as JSON, and replayed.

use std::fmt;
use std::io::BufRead;
use std::path::Path;

use daedal_grid::{Dir, Point};
use daedal_maze::search::Octile;
use daedal_maze::tiling::Shape;
use daedal_maze::{Layout, Maze, Route, with_graph};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::files::Input;
use crate::{Body, Error, ErrorKind, Puzzle, Result, document};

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

fn wrong(fault: impl ToString) -> Error {
    Error::new(ErrorKind::WrongSolution, fault)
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
            Solution::Route(points) => replay(self.maze().map_err(wrong)?, points, diagonal),
            Solution::Slides(slides) => slides.check(self.board().map_err(wrong)?).map_err(wrong),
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
        self.replayed(self.read_solution(Input::new(text.as_bytes())?)?)
    }

    /// Replays a route that was just read. Slides were replayed as they were read.
    pub(crate) fn replayed(&self, solution: Solution) -> Result<Solution> {
        if solution.route().is_some() {
            self.check(&solution)?;
        }
        Ok(solution)
    }

    /// Reads a solution from a file and replays it. Errors name the file.
    #[doc(hidden)]
    pub fn open_solution(&self, path: &Path) -> Result<Solution> {
        let solution = self.read_solution(Input::open(path)?);
        solution.and_then(|solution| self.replayed(solution)).map_err(|error| error.in_file(path))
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

fn replay(maze: &Maze, points: &[Point], diagonal: bool) -> Result<()> {
    maze.ends()?;
    let (start, points) = (maze.start.unwrap_or_default(), points.iter().copied());
    let replayed = match &maze.layout {
        Layout::Grid(grid) if diagonal => {
            Route::replay(&Octile::new(grid), start, &maze.goals, points)
        }
        layout => with_graph!(layout, graph => Route::replay(graph, start, &maze.goals, points)),
    };
    replayed.map(drop).map_err(wrong)
}

/// Reads the points on each line, or its moves; lines with other words are titles.
fn read_route(maze: &Maze, text: &str) -> Result<Vec<Point>> {
    let is_separator = |symbol: char| symbol.is_whitespace() || ",;[]()\"->".contains(symbol);
    let (mut numbers, mut moves) = (Vec::new(), Vec::new());
    for (line, number) in text.split(['\n', '\r']).zip(1..) {
        let fields = || line.split(is_separator).filter(|field| !field.is_empty());
        if let Ok(row) = fields().map(str::parse).collect::<Result<Vec<usize>, _>>() {
            numbers.extend(row);
        } else if let Some(row) =
            fields().flat_map(str::bytes).map(direction).collect::<Option<Vec<_>>>()
        {
            moves.extend(row);
        } else if !numbers.is_empty() || !moves.is_empty() {
            return Err(Error::content(format!("line {number} holds neither points nor moves")));
        }
    }
    match (numbers.len(), moves.len()) {
        (0, 0) => {
            Err(Error::content("found no route: write its points as x,y or its moves as UDLR"))
        }
        (0, _) => walk(maze, &moves),
        (count, 0) if count % 2 == 0 => {
            Ok(numbers.chunks(2).map(|n| Point::new(n[0], n[1])).collect())
        }
        _ => Err(Error::content("a route is whole points x,y or moves, and not both")),
    }
}

fn direction(letter: u8) -> Option<Dir> {
    let compass = b"NESW".iter().position(|name| name.eq_ignore_ascii_case(&letter));
    Dir::from_letter(letter).or(compass.map(Dir::from_index))
}

/// The points that moves lead through, from the start.
fn walk(maze: &Maze, moves: &[Dir]) -> Result<Vec<Point>> {
    if matches!(&maze.layout, Layout::Cells(cells) if cells.tiling().shape() != Shape::Square) {
        return Err(Error::content("letters name moves only between squares; list the points"));
    }
    maze.ends()?;
    let mut points = Vec::from_iter(maze.start);
    for (dir, number) in moves.iter().zip(1..) {
        let (at, (dx, dy)) = (points[number - 1], dir.delta());
        let next = at.x.checked_add_signed(dx).zip(at.y.checked_add_signed(dy));
        let (x, y) =
            next.ok_or_else(|| wrong(format!("step {number} leaves the board at {at}")))?;
        points.push(Point::new(x, y));
    }
    Ok(points)
}
