//! Running the real program in a real pseudo-terminal, read as a screen.

use std::io::{Read, Write};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::support::{Desk, PROGRAM};

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The line settings before the program ran.
    settings: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn side(length: u16) -> NonZero<u16> {
    length.try_into().unwrap()
}

impl Terminal {
    /// Starts `daedal` on 80 columns and 24 rows.
    pub fn run(desk: &Desk, args: &str) -> Self {
        Self::run_as("xterm-256color", desk, args)
    }

    /// The same, on the kind of terminal that `TERM` names.
    pub fn run_as(kind: &str, desk: &Desk, args: &str) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let settings = settings_of(&*pair.master);
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(shlex::split(args).unwrap());
        command.cwd(desk.path(""));
        command.env("TERM", kind);
        command.env_remove("NO_COLOR");
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        let (keyboard, parser) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(side(24), side(80), 0));
        Self { master: pair.master, child, keyboard, output, parser, settings }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(side(rows), side(columns));
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    #[cfg(unix)]
    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Reads until the screen satisfies `is_ready`.
    #[track_caller]
    pub fn until(&mut self, is_ready: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_ready(&self.parser.screen().contents()) {
            assert!(self.read(deadline), "not as awaited:\n{}", self.parser.screen().contents());
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contains(text))
    }

    /// Waits for the end, checks that the terminal is as it was, and gives what is left on it.
    #[track_caller]
    pub fn ends(&mut self, status: u32) -> String {
        self.ends_with(|exit| exit.exit_code() == status)
    }

    /// The same, for an end by SIGINT.
    #[track_caller]
    #[cfg(unix)]
    pub fn ends_by_ctrl_c(&mut self) -> String {
        self.ends_with(|exit| exit.signal().is_some_and(|name| name.starts_with("Interrupt")))
    }

    #[track_caller]
    fn ends_with(&mut self, is_expected: impl Fn(&ExitStatus) -> bool) -> String {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        let screen = self.parser.screen();
        assert!(Instant::now() < deadline, "still running:\n{}", screen.contents());
        let exit = self.child.wait().unwrap();
        assert!(is_expected(&exit), "{exit}:\n{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(settings_of(&*self.master), self.settings);
        screen.contents()
    }

    fn read(&mut self, deadline: Instant) -> bool {
        let wait = deadline.checked_duration_since(Instant::now());
        let bytes = wait.and_then(|wait| self.output.recv_timeout(wait).ok());
        bytes.map(|bytes| self.parser.process(&bytes)).is_some()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}

/// The terminal's modes, to compare before and after a run.
#[cfg(unix)]
fn settings_of(terminal: &dyn MasterPty) -> String {
    format!("{:?}", terminal.get_termios())
}

/// Windows does not show a terminal's modes to the other end.
#[cfg(not(unix))]
fn settings_of(_: &dyn MasterPty) -> String {
    String::new()
}
