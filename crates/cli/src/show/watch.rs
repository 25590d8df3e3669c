//! Playing a show in the terminal.

use std::time::{Duration, Instant};

use daedal::Result;
use ratatui::crossterm::event::KeyCode;

use super::{CURTAIN_CALL, Show};
use crate::context::Context;
use crate::terminal::{Input, Scene, Terminal};

const REFRESH: Duration = Duration::from_millis(33);
/// How long a show takes at its first speed, unless that would be too slow.
const RUNNING_SECONDS: f64 = 12.0;
/// Steps a second.
const LEAST_FIRST_SPEED: f64 = 10.0;
const KEYS: &str = "space pause   ← → step   + - speed   r restart   q quit";

/// Where a show has got to, and how it moves on.
struct Clock {
    /// In steps; the fraction is kept so that a slow show moves at all.
    position: f64,
    end: f64,
    /// Steps a second.
    speed: f64,
    is_paused: bool,
    /// How long the last picture has been up while running.
    lingered: Duration,
}

impl Clock {
    fn new(length: usize) -> Self {
        let end = length as f64;
        let speed = (end / RUNNING_SECONDS).round().max(LEAST_FIRST_SPEED);
        Self { position: 0.0, end, speed, is_paused: false, lingered: Duration::ZERO }
    }

    fn run_for(&mut self, time: Duration) {
        let is_lingering = !self.is_paused && self.position == self.end;
        self.lingered = if is_lingering { self.lingered + time } else { Duration::ZERO };
        if !self.is_paused {
            self.position = self.end.min(self.position + self.speed * time.as_secs_f64());
        }
    }

    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(' ' | 'p') => self.is_paused = !self.is_paused,
            KeyCode::Right | KeyCode::Char('.' | 'n') => self.step(1.0),
            KeyCode::Left | KeyCode::Char(',') => self.step(-1.0),
            KeyCode::Up | KeyCode::Char('+' | '=') => self.speed = (self.speed * 2.0).min(1e7),
            KeyCode::Down | KeyCode::Char('-') => self.speed = (self.speed / 2.0).ceil(),
            KeyCode::Home | KeyCode::Char('r') => self.position = 0.0,
            KeyCode::End => self.position = self.end,
            _ => {}
        }
    }

    fn step(&mut self, steps: f64) {
        self.position = (self.position.floor() + steps).clamp(0.0, self.end);
        self.is_paused = true;
    }

    fn status(&self) -> String {
        let pace =
            if self.is_paused { "paused".into() } else { format!("{} a second", self.speed) };
        format!("step {} of {}   {pace}", self.position.floor(), self.end)
    }
}

/// Plays `show` until a moment after its end, or until the user quits.
///
/// Without a terminal there is nothing to see, and the command carries on with its work.
pub fn watch(show: &mut impl Show, context: &Context) -> Result<()> {
    if let Some(obstacle) = Terminal::obstacle() {
        context.note(format_args!("daedal: {obstacle}, so nothing is animated"));
        return Ok(());
    }
    let mut terminal = Terminal::enter(&context.control)?;
    let mut clock = Clock::new(show.length());
    let mut last = Instant::now();
    while clock.lingered < CURTAIN_CALL {
        show.seek(clock.position as usize);
        let status = clock.status();
        let footer = vec![&*status, KEYS];
        terminal.draw(&Scene { panels: show.panels(), footer, may_shrink: true })?;
        let input = terminal.input(REFRESH)?;
        clock.run_for(std::mem::replace(&mut last, Instant::now()).elapsed());
        match input {
            Input::Key(key) => clock.press(key),
            Input::Quit => break,
            Input::Idle => {}
        }
    }
    Ok(())
}
