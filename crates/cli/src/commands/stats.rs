//! `daedal stats`.

use std::io::Write;
use std::path::{Path, PathBuf};

use daedal::{Error, Puzzle, Result};
use daedal_study::table::{self, Row};
use daedal_study::{puzzle_files, stats_text};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::context::{Context, Format, put, put_json};
use crate::flags::Reading;
use crate::status::{self, Exit};

/// Measure mazes, fields or Coil boards
#[derive(clap::Args)]
#[command(after_help = "\
A Coil board's histograms are in -f json and -f csv, and its spectra and profiles in -f json.

Examples:
  daedal stats maze.txt
  daedal stats board.coil.gz -f json
  daedal stats boards/ -o measures.csv")]
pub struct Args {
    /// The puzzles, or folders of them; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Write to a file: .txt, .json or .csv
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

/// A puzzle's measures, as JSON and as they are printed.
pub struct Measures {
    pub value: Value,
    pub text: String,
}

impl Measures {
    pub fn of(puzzle: &Puzzle) -> Self {
        let measures = puzzle.measures();
        Self { value: json!(measures), text: stats_text(puzzle.kind(), &measures) }
    }
}

struct Measured {
    file: String,
    measures: Measures,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    // One bad file among thousands should not cost the rest.
    let mut failure = None;
    let mut report = |error| failure = failure.or(Some(status::report(&error)));
    let mut files = Vec::new();
    for path in &args.files {
        match puzzle_files(path) {
            Ok(found) => files.extend(found),
            Err(error) => report(error),
        }
    }
    // The output may lie in a folder that is being measured.
    let output = args.output.as_ref().and_then(|output| output.canonicalize().ok());
    let is_output = |file: &PathBuf| output.is_some() && file.canonicalize().ok() == output;
    if let Some(file) = files.iter().find(|file| is_output(file) && Puzzle::open(file).is_ok()) {
        let cause = "this is one of the puzzles, and the measures would replace it";
        return Err(Error::option(cause).in_file(file));
    }
    files.retain(|file| !is_output(file));

    let measure = |path: &PathBuf| {
        context.control.check()?;
        let puzzles = args.reading.open_all(path, context)?;
        let measure = |(puzzle, number)| {
            let suffix = if puzzles.len() > 1 { format!("#{number}") } else { String::new() };
            Measured { file: format!("{}{suffix}", path.display()), measures: Measures::of(puzzle) }
        };
        Ok(puzzles.iter().zip(1..).map(measure).collect())
    };
    let results: Vec<Result<Vec<_>>> = files.par_iter().map(measure).collect();
    context.control.check()?;
    let measured: Vec<_> =
        results.into_iter().filter_map(|it| it.map_err(&mut report).ok()).flatten().collect();
    if !measured.is_empty() {
        let is_one = files == args.files && files.len() == 1 && measured.len() == 1;
        print(&measured, is_one, args.output.as_deref(), context)?;
    }
    Ok(failure.unwrap_or(Exit::Done))
}

/// The measures of one puzzle stand alone. Those of several are a list, with each file's name.
fn print(
    measured: &[Measured],
    is_one: bool,
    output: Option<&Path>,
    context: &Context,
) -> Result<()> {
    let named = measured.iter().map(|Measured { file, measures }| {
        let mut row = Row::from_iter([("file".to_owned(), json!(file))]);
        row.extend(measures.value.as_object().cloned().unwrap_or_default());
        Value::Object(row)
    });
    let write_text = |out: &mut dyn Write| {
        for (index, Measured { file, measures }) in measured.iter().enumerate() {
            let gap = if index == 0 { "" } else { "\n" };
            let text = &measures.text;
            if is_one { writeln!(out, "{text}") } else { writeln!(out, "{gap}{file}\n{text}") }?;
        }
        Ok(())
    };
    match context.format_for(output) {
        Format::Text => put(output, write_text),
        Format::Json if is_one => put_json(output, &measured[0].measures.value),
        Format::Json => put_json(output, &named.collect::<Vec<_>>()),
        Format::Csv => {
            context.put_table(output, &named.map(|v| table::flatten(&v)).collect::<Vec<_>>())
        }
    }
}
