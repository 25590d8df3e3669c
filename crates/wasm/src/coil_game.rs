//! Playing a Coil board: from keys and taps to slides, and from the game to cells.

use std::time::Duration;

use daedal::coil::{self, Hinter, Replay, Solution};
use daedal::{Control, Direction, Grid, Point, Puzzle, Result};
use serde::{Deserialize, Serialize};

use crate::choice::Choice;

/// How long a hint may be thought about.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Deserialize)]
pub struct Request {
    choice: Choice,
    start: Option<Point>,
    /// The letters `U`, `R`, `D` and `L`. A slide that the rules refuse is dropped.
    slides: String,
    hint: bool,
}

/// A board, and the cells that a path has visited, in order.
#[derive(Serialize)]
pub struct Path {
    /// `.` is open and `X` is wall.
    rows: Vec<String>,
    cells: Vec<Point>,
}

impl Path {
    pub fn new(board: &Grid, solution: Option<&Solution>) -> Self {
        let symbol = |x, y| if board.is_open(Point::new(x, y)) { '.' } else { 'X' };
        let row = |y| (0..board.width()).map(|x| symbol(x, y)).collect();
        let mut cells = Vec::new();
        if let Some(solution) = solution {
            // A path that is not finished is shown as far as it goes.
            solution.visit(board, |node| cells.push(board.point(node))).ok();
        }
        Self { rows: (0..board.height()).map(row).collect(), cells }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    path: Path,
    slides: String,
    /// The letters of the slides that can be made.
    exits: String,
    is_won: bool,
    hint: Option<Hint>,
    command: String,
}

#[derive(Serialize)]
#[serde(tag = "advice", rename_all = "lowercase")]
enum Hint {
    Start {
        at: Point,
    },
    Slide {
        at: Point,
        letter: char,
    },
    /// It is proved that the path cannot be finished.
    Undo,
    Unknown,
}

pub fn play(request: Request) -> Result<View> {
    let puzzle = request.choice.make()?;
    let board = puzzle.board()?;
    let mut replay = request.start.and_then(|start| Replay::new(board, start).ok());
    let path = replay.as_mut().map(|replay| {
        let start = replay.head();
        let direction = |letter| Direction::ALL.into_iter().find(|it| it.letter() == letter);
        let wanted = request.slides.chars().filter_map(direction);
        Solution { start, slides: wanted.filter(|&slide| replay.slide(slide).is_ok()).collect() }
    });
    let is_free = |slide: &Direction| replay.as_ref().is_some_and(|it| it.can_slide(*slide));
    Ok(View {
        path: Path::new(board, path.as_ref()),
        slides: path.iter().flat_map(|path| &path.slides).map(|slide| slide.letter()).collect(),
        exits: Direction::ALL.into_iter().filter(is_free).map(Direction::letter).collect(),
        is_won: replay.as_ref().is_some_and(|replay| replay.finish().is_ok()),
        hint: request.hint.then(|| hint(&puzzle, board, path.as_ref().zip(replay.as_ref()))),
        command: puzzle.recipe().map(ToString::to_string).unwrap_or_default(),
    })
}

fn hint(puzzle: &Puzzle, board: &Grid, game: Option<(&Solution, &Replay)>) -> Hint {
    let known = puzzle.known_solution().and_then(daedal::Solution::slides);
    let control = Control::default().with_time_limit(Some(PATIENCE));
    let (path, replay) = game.unzip();
    match (Hinter::new(board, known.cloned()).hint(path, &control), replay) {
        (coil::Hint::Start(at), _) => Hint::Start { at },
        (coil::Hint::Slide(slide), Some(replay)) => {
            Hint::Slide { at: replay.head().beside(slide), letter: slide.letter() }
        }
        (coil::Hint::Unsolvable, _) => Hint::Undo,
        _ => Hint::Unknown,
    }
}
