//! The whole terminal, borrowed for an animation or a game and always given back.

mod layout;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::Once;
use std::time::Duration;

use daedal::draw::terminal::Window;
use daedal::{Control, Limit};
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::crossterm::{cursor, execute, terminal};
use ratatui::layout::Rect;
use ratatui::{TerminalOptions, Viewport};

pub use self::layout::{Panel, Scene};
use crate::signals;

/// What a terminal that will not tell its size is taken to be.
const USUAL_SIZE: Rect = Rect::new(0, 0, 80, 24);

/// What the user did.
pub enum Input {
    /// A key; letters are in lower case.
    Key(KeyCode),
    /// `q`, Escape or Ctrl-C.
    Quit,
    /// Nothing, or a resize, which the next drawing follows.
    Idle,
}

pub struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<BufWriter<Box<dyn Write>>>>,
    /// Where each panel has scrolled to.
    windows: Vec<Window>,
    control: Control,
}

impl Terminal {
    /// Why there is no terminal to draw on, if there is none.
    pub fn obstacle() -> Option<&'static str> {
        if !io::stdout().is_terminal() && !io::stderr().is_terminal() {
            Some("there is no terminal")
        } else if std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
            Some("this terminal cannot move its cursor (TERM=dumb)")
        } else {
            None
        }
    }

    /// Takes over the screen and the keyboard until dropped.
    pub fn enter(control: &Control) -> io::Result<Self> {
        static GUARDS: Once = Once::new();
        GUARDS.call_once(restore_on_sudden_ends);
        let viewport = match terminal::size() {
            Ok((1.., 1..)) => Viewport::Fullscreen,
            _ => Viewport::Fixed(USUAL_SIZE),
        };
        let backend = CrosstermBackend::new(BufWriter::new(device()));
        let screen = ratatui::Terminal::with_options(backend, TerminalOptions { viewport })?;
        let mut entered = Self { screen, windows: Vec::new(), control: control.clone() };
        terminal::enable_raw_mode()?;
        let clear = terminal::Clear(terminal::ClearType::All);
        execute!(entered.screen.backend_mut(), terminal::EnterAlternateScreen, clear)?;
        Ok(entered)
    }

    pub fn draw(&mut self, scene: &Scene) -> io::Result<()> {
        self.windows.resize(scene.panels.len(), Window::new(0, 0));
        self.screen.draw(|screen| scene.render(&mut self.windows, screen.buffer_mut())).map(drop)
    }

    /// Waits up to `patience` for a key.
    pub fn input(&self, patience: Duration) -> io::Result<Input> {
        if self.control.check() == Err(Limit::Interrupt) {
            return Ok(Input::Quit);
        }
        Ok(match event::poll(patience)?.then(event::read).transpose()? {
            Some(Event::Key(key)) if is_ctrl_c(key) => {
                signals::press_ctrl_c(&self.control);
                Input::Quit
            }
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => meaning(key),
            _ => Input::Idle,
        })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn is_ctrl_c(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL)
}

fn meaning(key: KeyEvent) -> Input {
    let is_control = key.modifiers.contains(KeyModifiers::CONTROL);
    match key.code {
        KeyCode::Char('d') if is_control => Input::Quit,
        // Some terminals send these for Enter and Backspace.
        KeyCode::Char('j') if is_control => Input::Key(KeyCode::Enter),
        KeyCode::Char('h') if is_control => Input::Key(KeyCode::Backspace),
        KeyCode::Char('q' | 'Q') | KeyCode::Esc => Input::Quit,
        KeyCode::Char(letter) => Input::Key(KeyCode::Char(letter.to_ascii_lowercase())),
        code => Input::Key(code),
    }
}

/// Standard output, unless that is going to a file or a pipe.
fn device() -> Box<dyn Write> {
    if io::stdout().is_terminal() { Box::new(io::stdout()) } else { Box::new(io::stderr()) }
}

/// Gives the terminal back. If this fails the terminal is gone, and nobody is left to tell.
pub fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(false) {
        execute!(device(), terminal::LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

/// A panic's message must outlive the screen, and `kill` runs no destructor.
fn restore_on_sudden_ends() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
    #[cfg(unix)]
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM]) {
        std::thread::spawn(move || {
            for signal in &mut signals {
                restore();
                signal_hook::low_level::emulate_default_handler(signal).ok();
            }
        });
    }
}
