//! The one loop in which every kind of game is played.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use daedal::draw::Frame;
use daedal::{Control, Point, Result};
use ratatui::crossterm::event::KeyCode;

use crate::terminal::{Input, Panel, Scene, Terminal};

const REFRESH: Duration = Duration::from_millis(50);
const HINT_TIME: Duration = Duration::from_secs(2);

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Towards the right and downwards, each by −1, 0 or 1.
    Move(isize, isize),
    Choose,
    Undo,
    Restart,
    Hint,
    AskGuide,
}

/// A game's answer to an action.
#[derive(Default)]
pub struct Reply {
    pub words: String,
    /// A place to mark for a moment.
    pub hint: Option<Point>,
}

impl Reply {
    pub fn say(words: impl Into<String>) -> Self {
        Self { words: words.into(), hint: None }
    }
}

/// A game, as the loop sees it. It knows nothing of the terminal.
pub trait Game {
    /// What the player is to do.
    fn aim(&self) -> &'static str;

    /// The keys that this game has beyond those of every game.
    fn keys(&self) -> &'static str;

    fn act(&mut self, action: Action) -> Reply;

    /// Lets time pass. `now` counts from the beginning.
    fn tick(&mut self, _now: Duration) {}

    /// The board with `hint` marked, and where the player is.
    fn view(&mut self, hint: Option<Point>) -> (&Frame<'_>, Point);

    /// The score so far.
    fn score(&self) -> String;

    /// The last word, once the game is over.
    fn ending(&self) -> Option<&'static str>;
}

fn action(key: KeyCode) -> Option<Action> {
    use KeyCode::{Backspace, Char, Down, End, Enter, Home, Left, PageDown, PageUp, Right, Up};
    Some(match key {
        Up | Char('w' | '8') => Action::Move(0, -1),
        Right | Char('d' | '6') => Action::Move(1, 0),
        Down | Char('s' | '2') => Action::Move(0, 1),
        Left | Char('a' | '4') => Action::Move(-1, 0),
        Home | Char('7') => Action::Move(-1, -1),
        PageUp | Char('9') => Action::Move(1, -1),
        End | Char('1') => Action::Move(-1, 1),
        PageDown | Char('3') => Action::Move(1, 1),
        Enter | Char(' ') => Action::Choose,
        Backspace | Char('u' | 'z') => Action::Undo,
        Char('r') => Action::Restart,
        Char('h' | '?') => Action::Hint,
        Char('n') => Action::AskGuide,
        _ => return None,
    })
}

/// Plays until the game is over or the player quits, and gives the final status line.
pub fn play(game: &mut dyn Game, control: &Control) -> Result<String> {
    let mut terminal = Terminal::enter(control)?;
    let keys = format!("arrows/wasd move  {}u undo  r restart  h hint  q quit", game.keys());
    let began = Instant::now();
    let mut reply = Reply::default();
    let mut replied = began;
    loop {
        let seconds = began.elapsed().as_secs();
        let status = format!("time {}:{:02}   {}", seconds / 60, seconds % 60, game.score());
        if game.ending().is_some() {
            return Ok(status);
        }
        let title = game.aim();
        let (frame, player) = game.view(reply.hint.filter(|_| replied.elapsed() < HINT_TIME));
        let frame = Cow::Borrowed(frame);
        let note = status.clone();
        let panels = vec![Panel { frame, title, note, focus: Some(player) }];
        terminal.draw(&Scene { panels, footer: vec![&reply.words, &keys], may_shrink: false })?;
        let input = terminal.input(REFRESH)?;
        game.tick(began.elapsed());
        match input {
            Input::Quit => return Ok(status),
            Input::Key(key) => {
                if let Some(action) = action(key) {
                    (reply, replied) = (game.act(action), Instant::now());
                }
            }
            Input::Idle => {}
        }
    }
}
