//! Flags that several commands share.

use std::num::{IntErrorKind, ParseIntError};
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use daedal::formats::{FORMATS, Hints, InputFormat, Symbols};
use daedal::{Place, Puzzle, Result};

use crate::context::Context;

/// What a user can say of a file that the file does not.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Reading a maze")]
pub struct Reading {
    /// The start, as column,row from 0 at the top left; in a picture, also as pixels: 120,40px
    #[arg(long, value_name = "X,Y")]
    pub from: Option<Place>,
    /// The goal; repeat it for several, of which any will do
    #[arg(long, value_name = "X,Y")]
    pub to: Vec<Place>,
    /// The character that stands for a wall; in a tile map, tile numbers such as 17,18
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true)]
    pub wall_char: Option<Symbols>,
    /// The character that stands for open floor; in a tile map, tile numbers
    #[arg(long, value_name = "CHAR", allow_hyphen_values = true)]
    pub open_char: Option<Symbols>,
    /// Read the file's numbers as the cost of entering each square; 0 is a wall
    #[arg(long)]
    pub costs: bool,
    /// The cost of entering a square with this symbol; repeat it for each symbol
    #[arg(long, value_name = "SYMBOL=N", allow_hyphen_values = true, value_parser = symbol_cost)]
    pub cost: Vec<(char, f64)>,
    /// The layer of a Tiled map that holds the walls
    #[arg(long, value_name = "NAME")]
    pub layer: Option<String>,
    /// The file's format, one of those in `daedal solve --help` [default: detected]
    #[arg(long, value_name = "NAME", value_parser = input_format(), ignore_case = true)]
    #[arg(hide_possible_values = true)]
    pub input_format: Option<&'static InputFormat>,
}

impl Reading {
    /// Opens a puzzle, says what was guessed, and moves its ends.
    pub fn open(&self, path: &Path, context: &Context) -> Result<Puzzle> {
        self.finish(Puzzle::open_with(path, self.hints())?, path, context)
    }

    /// Like [`Reading::open`], for every puzzle of a file that may hold several.
    pub fn open_all(&self, path: &Path, context: &Context) -> Result<Vec<Puzzle>> {
        let puzzles = Puzzle::open_all(path, self.hints())?;
        puzzles.into_iter().map(|puzzle| self.finish(puzzle, path, context)).collect()
    }

    fn hints(&self) -> Hints {
        let mut hints = Hints {
            format: self.input_format,
            layer: self.layer.clone(),
            start: self.from.and_then(Place::point),
            goals: self.to.iter().copied().filter_map(Place::point).collect(),
            costs: self.costs,
            symbol_costs: self.cost.clone(),
            ..Hints::default()
        };
        self.wall_char.iter().for_each(|symbols| hints.name_walls(symbols));
        self.open_char.iter().for_each(|symbols| hints.name_floor(symbols));
        hints
    }

    fn finish(&self, puzzle: Puzzle, path: &Path, context: &Context) -> Result<Puzzle> {
        let puzzle =
            puzzle.with_places(self.from, &self.to).map_err(|error| error.in_file(path))?;
        for note in puzzle.notes() {
            context.note(format_args!("daedal: {}: {note}", path.display()));
        }
        Ok(puzzle)
    }
}

fn input_format() -> impl TypedValueParser<Value = &'static InputFormat> {
    let choices = FORMATS.iter().map(|format| PossibleValue::new(format.name).help(format.summary));
    PossibleValuesParser::new(choices).try_map(|name| InputFormat::named(&name))
}

/// Has a command's help list the input formats. The list is long, so only `solve` shows it.
pub fn list_input_formats(flag: clap::Arg) -> clap::Arg {
    flag.hide_possible_values(false).help("The file's format [default: detected from its content]")
}

/// Lets a flag take `-1` as its value, and so accept or refuse it in its own words. Clap would
/// otherwise call it an unknown flag.
pub fn accept_negative_numbers(flag: clap::Arg) -> clap::Arg {
    let takes_value = !flag.is_positional() && flag.get_action().takes_values();
    flag.allow_negative_numbers(takes_value)
}

/// Parses a whole number. Clap's own parser words its refusals for Rust programmers.
pub fn whole<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, &'static str> {
    text.trim().parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "this number is too large",
        _ => "expected a whole number, 0 or more",
    })
}

/// Parses a single character.
pub fn symbol(text: &str) -> Result<char, &'static str> {
    text.parse().map_err(|_| "expected one character, such as #")
}

/// Parses the value of `--cost`.
fn symbol_cost(text: &str) -> Result<(char, f64), &'static str> {
    let parts = text.rsplit_once('=').and_then(|(symbol, cost)| {
        let cost: f64 = cost.trim().parse().ok()?;
        Some((symbol.parse().ok()?, cost)).filter(|_| !cost.is_nan())
    });
    parts.ok_or("expected one symbol and its cost, as in ~=2.5")
}

/// Parses the value of `--time-limit`.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.trim().parse().ok();
    number
        .and_then(|number| Duration::try_from_secs_f64(number).ok())
        .ok_or_else(|| "expected a number of seconds, 0 or more".to_owned())
}
