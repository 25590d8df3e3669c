//! A Coil board as a game: choose a start, then slide.

use std::time::Duration;

use daedal::coil::{Fault, Hint, Hinter, Replay, Solution};
use daedal::draw::{Frame, Token};
use daedal::{Control, Direction, Grid, Point, Result};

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
    hinter: Hinter<'a>,
}

impl<'a> CoilGame<'a> {
    /// `None` if the board has no open cell.
    pub fn new(board: &'a Grid, solution: Option<daedal::Solution>) -> Option<Self> {
        board.open_points().next().map(|start| Self {
            board,
            frame: Frame::coil(board),
            path: Solution { start, slides: Vec::new() },
            replay: None,
            hinter: Hinter::new(board, solution.and_then(|it| it.slides().cloned())),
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
        let head = self.replay.as_ref().map(Replay::head);
        let so_far = head.map(|_| &self.path);
        match (self.hinter.hint(so_far, &control), head) {
            (Hint::Start(start), _) => {
                self.path.start = start;
                Reply::say(format!("Start here, at {start}: press Enter."))
            }
            (Hint::Slide(slide), _) => Reply {
                words: format!("Slide {}.", ["up", "right", "down", "left"][slide as usize]),
                hint: head.map(|head| head.beside(slide)),
            },
            (Hint::Won, _) => Reply::default(),
            (Hint::Unsolvable, None) => Reply::say("This board has no solution."),
            (Hint::Unsolvable, Some(_)) => Reply::say("This path cannot be finished; undo."),
            (Hint::Unresolved, None) => Reply::say("No solution was found in time."),
            (Hint::Unresolved, Some(_)) => Reply::say("No finish was found from here in time."),
        }
    }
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
