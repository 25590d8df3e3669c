//! A Coil board as a game: choose a start, then slide.

use std::time::Duration;

use daedal::coil::{Fault, Replay, Solution, Verdict, search};
use daedal::draw::{Frame, Token};
use daedal::solve::Options;
use daedal::{Control, Direction, Grid, Kind, Point, Puzzle, Result, Status};

use super::game::{Action, Game, Reply};

/// How long a hint may be thought about.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct CoilGame<'a> {
    board: &'a Grid,
    frame: Frame<'a>,
    /// The start, which is only a cursor until the game has begun, and the slides so far.
    path: Solution,
    /// `None` while the start is being chosen.
    replay: Option<Replay<'a>>,
    /// The solution that hints last came from.
    known: Option<Solution>,
}

impl<'a> CoilGame<'a> {
    /// `None` if the board has no open cell.
    pub fn new(board: &'a Grid, solution: Option<daedal::Solution>) -> Option<Self> {
        board.open_points().next().map(|start| Self {
            board,
            frame: Frame::coil(board),
            path: Solution { start, slides: Vec::new() },
            replay: None,
            known: slides_of(solution),
        })
    }

    fn replayed(&self) -> Result<Replay<'a>, Fault> {
        let mut replay = Replay::new(self.board, self.path.start)?;
        self.path.slides.iter().try_for_each(|&dir| replay.slide(dir)).map(|()| replay)
    }

    /// The cursor passes over walls, or it could not reach every cell.
    fn move_cursor(&mut self, dx: isize, dy: isize) {
        let to = self.path.start.shifted((dx, dy));
        if self.board.contains(to) {
            self.path.start = to;
        }
    }

    fn hint(&mut self) -> Reply {
        let control = Control::default().with_time_limit(Some(PATIENCE));
        let Some(head) = self.replay.as_ref().map(Replay::head) else {
            return self.hint_at_start(&control);
        };
        let made = self.path.slides.len();
        let begins_so = |known: &Solution| {
            known.start == self.path.start && known.slides.starts_with(&self.path.slides)
        };
        if !self.known.as_ref().is_some_and(begins_so) {
            match search::finish(self.board, &self.path, &control) {
                Verdict::Solved(solution) => self.known = Some(solution),
                Verdict::Unsolvable => return Reply::say("This path cannot be finished; undo."),
                Verdict::Unresolved(_) => {
                    return Reply::say("No finish was found from here in time.");
                }
            }
        }
        let next = self.known.as_ref().and_then(|known| known.slides.get(made));
        next.map_or_else(Reply::default, |&dir| Reply {
            words: format!("Slide {}.", ["up", "right", "down", "left"][dir as usize]),
            hint: Some(head.beside(dir)),
        })
    }

    fn hint_at_start(&mut self, control: &Control) -> Reply {
        if self.known.is_none() {
            match Puzzle::from_squares(Kind::Coil, self.board.clone())
                .solve_as(&Options::default(), control)
            {
                Ok(answer) if answer.status() == Status::Unsolvable => {
                    return Reply::say("This board has no solution.");
                }
                answer => self.known = slides_of(answer.ok().and_then(|it| it.into_solution())),
            }
        }
        let Some(known) = &self.known else { return Reply::say("No solution was found in time.") };
        self.path.start = known.start;
        Reply::say(format!("Start here, at {}: press Enter.", known.start))
    }
}

fn slides_of(solution: Option<daedal::Solution>) -> Option<Solution> {
    solution?.slides().cloned()
}

impl Game for CoilGame<'_> {
    fn aim(&self) -> &'static str {
        match self.replay {
            None => "Choose a start and press Enter",
            Some(_) => "Slide until blocked; visit every open cell once",
        }
    }

    fn keys(&self) -> &'static str {
        "Enter start  "
    }

    fn act(&mut self, action: Action) -> Reply {
        match (action, &mut self.replay) {
            (Action::Hint, _) => return self.hint(),
            (Action::Move(dx, dy), None) => self.move_cursor(dx, dy),
            (Action::Move(dx, dy), Some(replay)) => {
                let dir = Direction::ALL.into_iter().find(|dir| dir.delta() == (dx, dy));
                self.path.slides.extend(dir.filter(|&dir| replay.slide(dir).is_ok()));
            }
            (Action::Choose, None) => match self.replayed() {
                Ok(replay) => self.replay = Some(replay),
                Err(_) => return Reply::say("That is a wall."),
            },
            (Action::Undo, Some(_)) => {
                self.replay = self.path.slides.pop().and_then(|_| self.replayed().ok());
            }
            (Action::Restart, _) => (self.path.slides, self.replay) = (Vec::new(), None),
            _ => {}
        }
        self.frame = Frame::coil(self.board);
        let Some(replay) = &self.replay else { return Reply::default() };
        let is_finished = self.frame.visit_order(&self.path).is_ok();
        match is_finished || Direction::ALL.into_iter().any(|dir| replay.can_slide(dir)) {
            true => Reply::default(),
            false => Reply::say("No slide is left; undo or restart."),
        }
    }

    fn view(&mut self, hint: Option<Point>) -> (&Frame<'_>, Point) {
        let head = self.replay.as_ref().map_or(self.path.start, Replay::head);
        self.frame.tokens = vec![(self.path.start, Token::Start), (head, Token::Player)];
        self.frame.tokens.extend(hint.map(|at| (at, Token::Hint)));
        (&self.frame, head)
    }

    fn score(&self) -> String {
        let open = self.board.count_open();
        let left = self.replay.as_ref().map_or(open, |replay| replay.unvisited().count_open());
        format!("moves {}   cells {}/{open}", self.path.slides.len(), open - left)
    }

    fn ending(&self) -> Option<&'static str> {
        self.replay.as_ref()?.finish().ok().map(|()| "You win: every cell is visited!")
    }
}
