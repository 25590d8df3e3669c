//! Running someone else's program on one puzzle, within limits that it cannot escape by hanging,
//! forking or printing without end.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use daedal::{Control, Result};

use crate::process_group::ProcessGroup;

/// How often the clock, Ctrl-C and the program's exit are looked at, while it has its output open
/// and after it has closed it.
const POLL_WHILE_OPEN: Duration = Duration::from_millis(5);
const POLL_WHEN_CLOSED: Duration = Duration::from_micros(100);
/// How long a program that announces when it is ready may take to do so.
const START_LIMIT: Duration = Duration::from_secs(120);
/// How long to wait for the pipes to close once the program and its process group are gone.
const DRAIN_LIMIT: Duration = Duration::from_millis(500);
/// How much of the end of its standard error is kept.
const ERROR_BYTES: usize = 4096;

pub(crate) struct Program<'a> {
    /// The program, then its arguments. No shell reads them.
    pub command: &'a [String],
    /// Its working folder, which a relative path to it also starts from.
    pub folder: &'a Path,
    pub time_limit: Duration,
    /// The most bytes that it may print.
    pub output_limit: usize,
    /// Whether it prints a line once it has started up. It then gets its input, and the clock starts.
    pub announces_ready: bool,
}

pub(crate) struct Finished {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The last line of its standard error that holds anything.
    pub last_error: String,
    pub time: Duration,
}

pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    NotStarted(io::Error),
}

/// What the threads that read the program's pipes report.
enum Event {
    Ready(Instant),
    Output(Vec<u8>),
    /// It printed more than it may.
    Flooded,
    Errors(Vec<u8>),
}

impl Program<'_> {
    /// Gives the program `input` and waits for its end. Fails only if `control` stops the work.
    pub fn run(&self, input: String, control: &Control) -> Result<Finished> {
        let mut began = Instant::now();
        let mut group = match self.command().and_then(ProcessGroup::spawn) {
            Ok(group) => group,
            Err(error) => {
                let ending = Ending::NotStarted(error);
                let last_error = String::new();
                return Ok(Finished {
                    ending,
                    output: Vec::new(),
                    last_error,
                    time: began.elapsed(),
                });
            }
        };
        let events = self.attend(&mut group.leader, input);
        let mut limit = if self.announces_ready { START_LIMIT } else { self.time_limit };
        let mut output = None;
        let mut errors = None;
        let mut ending = loop {
            control.check()?;
            let event = if output.is_some() {
                thread::sleep(POLL_WHEN_CLOSED.max(began.elapsed() / 1000).min(POLL_WHILE_OPEN));
                events.try_recv().ok()
            } else {
                events.recv_timeout(POLL_WHILE_OPEN).ok()
            };
            match event {
                Some(Event::Ready(at)) => {
                    began = at;
                    limit = self.time_limit;
                }
                Some(Event::Output(bytes)) => output = Some(bytes),
                Some(Event::Errors(bytes)) => errors = Some(bytes),
                Some(Event::Flooded) => break Ending::Flooded,
                None => {}
            }
            if let Some(status) = group.leader.try_wait()? {
                break Ending::Exited(status);
            } else if began.elapsed() >= limit {
                break Ending::TimedOut;
            }
        };
        let ended = Instant::now();
        // This ends whatever it left running, which also closes the pipes.
        drop(group);
        while matches!(ending, Ending::Exited(_)) && (output.is_none() || errors.is_none()) {
            match events.recv_timeout(DRAIN_LIMIT) {
                Ok(Event::Ready(at)) => began = at,
                Ok(Event::Output(bytes)) => output = Some(bytes),
                Ok(Event::Errors(bytes)) => errors = Some(bytes),
                Ok(Event::Flooded) => ending = Ending::Flooded,
                Err(_) => break,
            }
        }
        let errors = String::from_utf8_lossy(errors.as_deref().unwrap_or_default());
        let last_error = errors.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
        Ok(Finished {
            ending,
            output: output.unwrap_or_default(),
            last_error: last_error.trim().into(),
            time: ended.saturating_duration_since(began),
        })
    }

    fn command(&self) -> io::Result<Command> {
        let (program, arguments) = self.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let is_path = program.contains(std::path::is_separator);
        let mut command =
            Command::new(if is_path { self.folder.join(program) } else { program.into() });
        command.args(arguments).current_dir(self.folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Ok(command)
    }

    /// Starts the threads that feed and read the program. Nothing waits for them, since a process
    /// that has left the group could keep a pipe open for ever.
    fn attend(&self, child: &mut Child, input: String) -> Receiver<Event> {
        let stdin = child.stdin.take().expect("standard input is a pipe");
        let stdout = child.stdout.take().expect("standard output is a pipe");
        let stderr = child.stderr.take().expect("standard error is a pipe");
        let (sender, events) = mpsc::channel();
        let error_sender = sender.clone();
        let conversation = Conversation {
            input,
            output_limit: self.output_limit,
            announces_ready: self.announces_ready,
        };
        thread::spawn(move || conversation.hold(stdin, stdout, &sender));
        thread::spawn(move || error_sender.send(Event::Errors(read_end(stderr))));
        events
    }
}

struct Conversation {
    input: String,
    output_limit: usize,
    announces_ready: bool,
}

impl Conversation {
    fn hold(self, mut stdin: ChildStdin, stdout: ChildStdout, events: &Sender<Event>) {
        let mut stdout = BufReader::new(stdout.take(self.output_limit as u64 + 1));
        if self.announces_ready {
            stdout.skip_until(b'\n').ok();
            events.send(Event::Ready(Instant::now())).ok();
        }
        // A program need not read its input, and may print before it has read all of it.
        thread::spawn(move || stdin.write_all(self.input.as_bytes()));
        let mut output = Vec::new();
        stdout.read_to_end(&mut output).ok();
        let is_flood = stdout.get_ref().limit() == 0;
        events.send(if is_flood { Event::Flooded } else { Event::Output(output) }).ok();
    }
}

/// Reads a pipe until it closes, and gives its last bytes.
fn read_end(mut pipe: ChildStderr) -> Vec<u8> {
    let mut kept = Vec::new();
    while pipe.by_ref().take(1 << 16).read_to_end(&mut kept).is_ok_and(|count| count > 0) {
        kept.drain(..kept.len().saturating_sub(ERROR_BYTES));
    }
    kept
}
