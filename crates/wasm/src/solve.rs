//! Solving a file that the user brings.

use std::sync::Arc;

use daedal::draw::Style;
use daedal::formats::Hints;
use daedal::maze::with_graph;
use daedal::picture::Picture;
use daedal::router::Graph;
use daedal::save::{Extras, Format};
use daedal::solve::Options;
use daedal::{Error, Kind, Place, Point, Puzzle, Result, Solution, Status, files};
use serde::{Deserialize, Serialize};

use crate::bytes::Bytes;
use crate::coil_game::Path;
use crate::host;
use crate::memo::Memo;
use crate::scene::{Placement, Position, distance};

/// The most squares that the page is given as shapes. A larger puzzle is sent as pixels.
const MOST_SHAPES: usize = 250_000;
/// The most cells of a Coil board that the page draws itself.
const MOST_COIL_CELLS: usize = 2_500;

#[derive(Clone, PartialEq, Deserialize)]
struct Source {
    file: Bytes,
    /// The symbol that is wall, where the user had to say.
    wall: Option<char>,
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Request {
    source: Source,
    /// Where the user tapped, in the file's own picture or else in ours.
    start: Option<Position>,
    goal: Option<Position>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    kind: &'static str,
    size: (usize, usize),
    notes: Vec<String>,
    /// `None` if there is a problem.
    status: Option<Status>,
    /// Why a puzzle that could be read was not searched, such as a missing end.
    problem: Option<String>,
    moves: Option<usize>,
    /// The solution as the program prints it.
    solution: Option<String>,
    /// Our drawing of the puzzle and its solution, unless the file is a picture.
    drawing: Option<Drawing>,
    coil: Option<Path>,
    /// The route in the file's own picture.
    line: Vec<Position>,
    start: Option<Position>,
    goals: Vec<Position>,
    /// The values of `--from` and `--to` that stand for the taps.
    from: Option<String>,
    to: Option<String>,
}

#[derive(Serialize)]
struct Drawing {
    bytes: Bytes,
    #[serde(rename = "type")]
    media_type: &'static str,
}

/// A puzzle with the user's ends, and what came of solving it.
struct Outcome {
    puzzle: Puzzle,
    places: [Option<Place>; 2],
    verdict: Result<(Status, Option<Solution>)>,
}

impl Outcome {
    fn between(read: &Puzzle, taps: [Option<Position>; 2]) -> Self {
        let places = taps.map(|tap| place_of(read, tap?));
        let [start, goal] = places;
        let puzzle = read.clone().with_places(start, goal.as_slice());
        let verdict = puzzle.as_ref().map_err(Error::clone).and_then(|puzzle| {
            let answer = puzzle.solve_as(&Options::default(), &host::control())?;
            Ok((answer.status(), answer.into_solution()))
        });
        Self { puzzle: puzzle.unwrap_or_else(|_| read.clone()), places, verdict }
    }

    fn solution(&self) -> Option<&Solution> {
        self.verdict.as_ref().ok()?.1.as_ref()
    }
}

impl Source {
    fn read(&self) -> Result<Arc<Puzzle>> {
        static LATEST: Memo<Source, Puzzle> = Memo::new();
        let hints = Hints { wall: self.wall, ..Hints::default() };
        LATEST.get(self, || Puzzle::read(files::Input::new(&self.file.0[..])?, hints))
    }
}

impl Request {
    fn outcome(&self) -> Result<Arc<Outcome>> {
        static LATEST: Memo<Request, Outcome> = Memo::new();
        LATEST.get(self, || {
            let read = self.source.read()?;
            let outcome = Outcome::between(&read, [self.start, self.goal]);
            if outcome.verdict.is_ok() || self.start.is_some() == self.goal.is_some() {
                return Ok(outcome);
            }
            // A traced picture may forget one end when given the other. The user saw it stay.
            let position = positions(&read)?;
            let maze = read.maze()?;
            let start = self.start.or_else(|| position(maze.start?));
            let goal = self.goal.or_else(|| position(*maze.goals.first()?));
            Ok(Outcome::between(&read, [start, goal]))
        })
    }
}

/// The format in which the page shows our drawing of a puzzle.
fn shown_as(puzzle: &Puzzle) -> Format {
    let (width, height) = puzzle.size();
    if width.saturating_mul(height) > MOST_SHAPES { Format::Png } else { Format::Svg }
}

/// Gives the position of each point in what the page shows.
fn positions(puzzle: &Puzzle) -> Result<impl Fn(Point) -> Option<Position>> {
    let frame = Picture::new(puzzle, None).frame()?;
    let placement = match shown_as(puzzle) {
        Format::Png => Placement::in_png(&frame, &Style::default()),
        _ => Placement::in_svg(&frame, &Style::default()),
    };
    Ok(move |point| match puzzle.picture_route(&[point]) {
        Some(line) => line.first().copied(),
        None => placement.of(&frame, point),
    })
}

fn place_of(puzzle: &Puzzle, tap: Position) -> Option<Place> {
    if puzzle.has_picture() {
        return Some(Place::Pixel(tap));
    }
    let position = positions(puzzle).ok()?;
    let measured = |point| Some((distance(position(point)?, tap), point));
    let nearest = with_graph!(&puzzle.maze().ok()?.layout, graph => {
        let points = graph.nodes().map(|node| Graph::point(graph, node));
        points.filter_map(measured).min_by(|a, b| a.0.total_cmp(&b.0))
    });
    nearest.map(|(_, point)| point.into())
}

pub fn solve(request: Request) -> Result<View> {
    let outcome = request.outcome()?;
    let puzzle = &outcome.puzzle;
    let solution = outcome.solution();
    let maze = puzzle.maze().ok();
    let position = positions(puzzle)?;
    let (width, height) = puzzle.size();

    let is_small_coil = puzzle.kind() == Kind::Coil && width * height <= MOST_COIL_CELLS;
    let board = puzzle.board().ok().filter(|_| is_small_coil);
    let shows_own_picture = puzzle.has_picture() && maze.is_some();
    let drawing = (board.is_none() && !shows_own_picture).then(|| draw(puzzle, solution));
    let route = solution.and_then(Solution::route);
    let [from, to] = outcome.places.map(|place| place.map(|place| place.to_string()));
    Ok(View {
        kind: puzzle.kind().name(),
        size: (width, height),
        notes: puzzle.notes().to_vec(),
        status: outcome.verdict.as_ref().ok().map(|(status, _)| *status),
        problem: outcome.verdict.as_ref().err().map(Error::to_string),
        moves: solution.map(Solution::moves),
        solution: solution.and_then(Solution::slides).map(ToString::to_string),
        drawing: drawing.transpose()?,
        coil: board.map(|board| Path::new(board, solution.and_then(Solution::slides))),
        line: route.and_then(|route| puzzle.picture_route(route)).unwrap_or_default(),
        start: maze.and_then(|maze| position(maze.start?)),
        goals: maze.iter().flat_map(|maze| &maze.goals).filter_map(|&at| position(at)).collect(),
        from,
        to,
    })
}

fn draw(puzzle: &Puzzle, solution: Option<&Solution>) -> Result<Drawing> {
    let format = shown_as(puzzle);
    let picture = Picture::new(puzzle, solution);
    Ok(Drawing {
        bytes: Bytes::written(|out| picture.write(format, out, &host::control()))?,
        media_type: if format == Format::Png { "image/png" } else { "image/svg+xml" },
    })
}

/// A PNG of what was taken for wall.
pub fn walls(request: Request) -> Result<Bytes> {
    let outcome = request.outcome()?;
    Bytes::written(|out| outcome.puzzle.write_walls(out))
}

/// The PNG that `daedal solve -o` writes.
pub fn picture(request: Request) -> Result<Bytes> {
    let outcome = request.outcome()?;
    let extras = Extras { solution: outcome.solution(), stats: None };
    Bytes::written(|out| outcome.puzzle.write(Format::Png, extras, out))
}
