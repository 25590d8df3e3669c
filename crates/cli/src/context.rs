//! What every command is given: the common flags, a way to be stopped, and ways to print.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use clap::ValueEnum;
use daedal::formats::OneLine;
use daedal::save::{self, Extras};
use daedal::{Control, Error, ErrorKind, Puzzle, Result, files};
use daedal_study::table::{self, Row};
use serde::Serialize;

use crate::guard::Guard;
use crate::signals;
use crate::spelling::spelt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// The format of the output; only tables can be csv [default: text]
    // The alias is an abbreviation that `maze` took before it had `--floor-color`.
    #[arg(short, long, alias = "f", global = true, ignore_case = true)]
    format: Option<Format>,
    /// Leave out notes, such as the seed and the progress
    #[arg(short, long, global = true)]
    quiet: bool,
    /// How many threads to use; results do not depend on it [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = thread_count)]
    pub threads: Option<u16>,
}

fn thread_count(text: &str) -> Result<u16, &'static str> {
    let count = text.trim().parse().ok().filter(|count| (1..=1024).contains(count));
    count.ok_or("expected a whole number from 1 to 1024")
}

#[derive(Clone)]
pub struct Context {
    pub format: Format,
    pub quiet: bool,
    /// Interrupted by Ctrl-C.
    pub control: Control,
    pub guard: Guard,
}

impl Context {
    pub fn new(common: Common, guard: Guard) -> Self {
        let control = Control::default();
        signals::listen(&control);
        Self { format: common.format.unwrap_or(Format::Text), quiet: common.quiet, control, guard }
    }

    /// This context for work that must also end within `limit` from now.
    pub fn within(&self, limit: Option<Duration>) -> Self {
        Self { control: self.control.with_time_limit(limit), ..self.clone() }
    }

    /// Tells the user something on standard error, unless they asked for quiet.
    pub fn note(&self, text: impl Display) {
        if !self.quiet {
            self.say(text);
        }
    }

    /// Tells the user, on standard error, something that they asked for.
    pub fn say(&self, text: impl Display) {
        writeln!(io::stderr(), "{}", spelt(text)).ok();
    }

    /// The form of a report sent to `output`: the one its extension names, or else that of `-f`.
    pub fn format_for(&self, output: Option<&Path>) -> Format {
        match output.map(files::extension).as_deref() {
            Some("json") => Format::Json,
            Some("csv") => Format::Csv,
            _ => self.format,
        }
    }

    /// The form of a puzzle sent to `output`. As in py_maze, `-f json` overrides a text extension.
    pub fn puzzle_format(&self, output: Option<&Path>) -> Result<save::Format> {
        let named = output.map(save::Format::of).transpose()?.flatten();
        match (named.filter(|&named| named != save::Format::Text), self.format) {
            (Some(named), _) => Ok(named),
            (None, Format::Text) => Ok(save::Format::Text),
            (None, Format::Json) => Ok(save::Format::Json),
            (None, Format::Csv) => {
                Err(Error::option("csv is for tables; a puzzle is text or json"))
            }
        }
    }

    /// Writes a puzzle to `output`, or prints it.
    pub fn put_puzzle(&self, output: Option<&Path>, puzzle: &Puzzle, extras: Extras) -> Result<()> {
        let format = self.puzzle_format(output)?;
        let write = |out: &mut dyn Write| {
            puzzle.write(format, extras, &mut files::Stoppable(out, &self.control))
        };
        let Some(input) = output.filter(|path| self.guard.rewrites(path)) else {
            return put(output, write);
        };
        // The file that the puzzle came from is replaced only by one that reads back as the puzzle,
        // or as what the file held before the command added to it.
        self.guard.refuse_guesses(puzzle.notes())?;
        let mut bytes = Vec::new();
        write(&mut bytes)?;
        let is_whole =
            |copy: Puzzle| copy == *puzzle || Puzzle::open(input).is_ok_and(|old| copy == old);
        if !Puzzle::from_bytes(&bytes).is_ok_and(is_whole) {
            let cause = "it is not replaced, because this format cannot hold all of its puzzle";
            return Err(Error::option(format!("{cause}; choose another name")).in_file(input));
        }
        put(output, |out| Ok(out.write_all(&bytes)?))
    }

    /// Writes a table to `output`, or prints it; as JSON it is a list of objects.
    pub fn put_table(&self, output: Option<&Path>, rows: &[Row]) -> Result<()> {
        match self.format_for(output) {
            Format::Text => put(output, |out| Ok(table::write_text(rows, out)?)),
            Format::Csv => put(output, |out| Ok(table::write_csv(rows, out)?)),
            Format::Json => put_json(output, &rows),
        }
    }
}

/// Whether standard output takes colour, given the terminal and `NO_COLOR`.
pub fn prints_in_colour() -> bool {
    // Making the stream also turns on escape codes in a console of Windows.
    anstream::AutoStream::auto(io::stdout()).current_choice() == anstream::ColorChoice::AlwaysAnsi
}

/// Writes to `output`, whole or not at all; without one, to standard output.
///
/// A reader that closes its pipe, as `head` does, has all that it wanted. That is no error, so the
/// command goes on to its other files and to the exit status of its own verdict.
pub fn put(output: Option<&Path>, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    match files::write(output.unwrap_or(Path::new("-")), fill) {
        Err(error) if error.kind() == ErrorKind::Io(io::ErrorKind::BrokenPipe) => Ok(()),
        outcome => outcome,
    }
}

/// Writes one JSON document, on one line.
pub fn put_json(output: Option<&Path>, value: &impl Serialize) -> Result<()> {
    put(output, |out| Ok(OneLine::write(value, out)?))
}
