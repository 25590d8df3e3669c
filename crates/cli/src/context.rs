//! What every command is given: the common flags, a way to be stopped, and ways to print.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use clap::ValueEnum;
use daedal::save::{self, Extras};
use daedal::{Control, Error, Puzzle, Result, files};
use daedal_maze::format::OneLine;
use daedal_study::table::{self, Row};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// The form of the output; csv is for tables [default: text]
    #[arg(short, long, global = true, ignore_case = true)]
    format: Option<Format>,
    /// Print only what was asked for
    #[arg(short, long, global = true)]
    quiet: bool,
    /// How many threads to use; results do not depend on it [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

pub struct Context {
    pub format: Format,
    pub quiet: bool,
    /// Interrupted by Ctrl-C.
    pub control: Control,
}

impl Context {
    pub fn new(common: Common) -> Self {
        let control = Control::default();
        let handle = control.clone();
        let interrupt = move || {
            handle.interrupt();
            // Work that watches the control reports and ends first; a blocked read never would.
            std::thread::sleep(Duration::from_secs(2));
            std::process::exit(130);
        };
        // Without a handler, Ctrl-C still ends the program.
        ctrlc::set_handler(interrupt).ok();
        Self { format: common.format.unwrap_or(Format::Text), quiet: common.quiet, control }
    }

    /// Tells the user something on standard error, unless they asked for quiet.
    pub fn note(&self, text: impl Display) {
        if !self.quiet {
            self.say(text);
        }
    }

    /// Tells the user, on standard error, something that they asked for.
    pub fn say(&self, text: impl Display) {
        writeln!(io::stderr(), "{text}").ok();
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
        put(output, |out| puzzle.write(format, extras, &mut files::Stoppable(out, &self.control)))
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
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// Writes to `output`, whole or not at all; without one, to standard output.
pub fn put(output: Option<&Path>, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    files::write(output.unwrap_or(Path::new("-")), fill)
}

/// Writes one JSON document, on one line.
pub fn put_json(output: Option<&Path>, value: &impl Serialize) -> Result<()> {
    put(output, |out| Ok(OneLine::write(value, out)?))
}
