//! A maze as a game: from keys to steps on any tiling, and from the rules to words and tokens.

use std::time::Duration;

use daedal::draw::{Frame, Token};
use daedal::maze::{Layout, RoutePuzzle, Shape};
use daedal::play::{Chase, Ending, Errand, Need, Step};
use daedal::{Point, Result, play};

use super::game::{Action, Game, Reply};

pub struct MazeGame<'a> {
    maze: &'a RoutePuzzle,
    rules: play::Game<'a>,
    frame: Frame<'a>,
    /// What lay about at the beginning.
    tokens: Vec<(Point, Token)>,
    is_chase: bool,
    par: usize,
}

impl<'a> MazeGame<'a> {
    /// `None` if the game cannot be won.
    pub fn new(maze: &'a RoutePuzzle, chase: Option<Chase>) -> Result<Option<Self>> {
        let rules = play::Game::new(maze, chase)?;
        let frame = Frame::maze(maze);
        let tokens = frame.tokens.clone();
        let is_chase = chase.is_some();
        Ok(rules.par().map(|par| Self { maze, rules, frame, tokens, is_chase, par }))
    }

    fn position(&self, point: Point) -> [f64; 2] {
        self.frame.position(point).unwrap_or_default()
    }

    /// The way from the player to `to` in the picture, as a vector of length 1.
    fn bearing(&self, to: Point) -> [f64; 2] {
        let [from, to] = [self.rules.player(), to].map(|at| self.position(at));
        let [x, y] = [to[0] - from[0], to[1] - from[1]];
        [x / x.hypot(y), y / x.hypot(y)]
    }

    fn step(&mut self, heading: [f64; 2]) -> Reply {
        let neighbour = self.rules.neighbour_towards(heading, |point| self.position(point));
        match neighbour.map(|to| self.rules.step(to)) {
            Some(Step::Found(number)) => Reply::say(format!("The box holds item {number}.")),
            Some(Step::Locked(number)) => Reply::say(format!("This door needs item {number}.")),
            _ => Reply::default(),
        }
    }

    fn advice(&self, Errand { need, route }: Errand) -> Reply {
        let is_on_route = |door: &&daedal::maze::Item| route[1..].contains(&door.at);
        let is_new = |door: &&daedal::maze::Item| self.rules.trail().all(|at| at != door.at);
        let doors = self.maze.quest.iter().flat_map(|quest| &quest.doors);
        let door = doors.filter(is_on_route).filter(is_new).min_by_key(|door| door.number);
        let (what, at) = match (door, need) {
            (Some(door), _) => (format!("Door {}", door.number), door.at),
            (None, Need::Box(item)) => (format!("Box {}", item.number), item.at),
            (None, Need::Goal) => ("The goal".into(), route[route.len() - 1]),
        };
        let [x, y] = self.bearing(at);
        let word = |part: f64, less, more| {
            (part.abs() > 0.38).then_some(if part < 0.0 { less } else { more })
        };
        let words: Vec<_> =
            [word(y, "north", "south"), word(x, "west", "east")].into_iter().flatten().collect();
        Reply { words: format!("{what} lies to the {}.", words.join("-")), hint: Some(at) }
    }
}

impl Game for MazeGame<'_> {
    fn aim(&self) -> &'static str {
        match (self.is_chase, &self.maze.quest) {
            (true, _) => "Reach G before X catches you",
            (false, Some(_)) => "Reach G; each door + needs the item from a box &",
            (false, None) => "Reach G",
        }
    }

    fn keys(&self) -> &'static str {
        let slants = matches!(&self.maze.layout, Layout::Cells(cells) if cells.tiling().shape() != Shape::Square);
        match (slants, self.maze.quest.is_some()) {
            (false, false) => "",
            (false, true) => "n guide  ",
            (true, false) => "7913 slant  ",
            (true, true) => "7913 slant  n guide  ",
        }
    }

    fn act(&mut self, action: Action) -> Reply {
        let mut reply = Reply::default();
        match action {
            Action::Move(dx, dy) => reply = self.step([dx as f64, dy as f64]),
            Action::Undo => self.rules.undo(),
            Action::Restart => self.rules.restart(),
            Action::Hint => {
                reply.hint = self.rules.errand().and_then(|errand| errand.route.get(1).copied());
            }
            Action::AskGuide if self.maze.quest.is_some() && self.rules.ending().is_none() => {
                reply = self.rules.errand().map(|errand| self.advice(errand)).unwrap_or_default();
            }
            Action::AskGuide | Action::Choose => {}
        }
        self.frame.route(self.rules.trail());
        reply
    }

    fn tick(&mut self, now: Duration) {
        self.rules.tick(now);
    }

    fn view(&mut self, hint: Option<Point>) -> (&Frame<'_>, Point) {
        let rules = &self.rules;
        let lying = self.tokens.iter().copied().filter(|&(at, token)| match token {
            Token::Collectible => !rules.collected().contains(&at),
            Token::Box(_) => rules.held().iter().all(|item| item.at != at),
            Token::Door(number) => !rules.holds(number) || rules.trail().all(|passed| passed != at),
            _ => true,
        });
        let moving = [
            (hint, Token::Hint),
            (Some(rules.player()), Token::Player),
            (rules.chaser(), Token::Chaser),
        ];
        let moving = moving.into_iter().filter_map(|(at, token)| Some((at?, token)));
        self.frame.tokens = lying.chain(moving).collect();
        (&self.frame, rules.player())
    }

    fn score(&self) -> String {
        let mut score = format!("moves {}", self.rules.moves());
        if let all @ 1.. = self.maze.collectibles.len() {
            score += &format!("   collected {}/{all}", self.rules.collected().len());
        }
        // With loops, a cleverer order of boxes may beat the guide's, so that figure is only a par.
        score
            + &match &self.maze.quest {
                Some(quest) => format!(
                    "   items {}/{}   par {}",
                    self.rules.held().len(),
                    quest.boxes.len(),
                    self.par
                ),
                None => format!("   best {}", self.par),
            }
    }

    fn ending(&self) -> Option<&'static str> {
        self.rules.ending().map(|ending| match ending {
            Ending::Escaped => "You win: you reached the goal!",
            Ending::Caught => "Caught!",
        })
    }
}
