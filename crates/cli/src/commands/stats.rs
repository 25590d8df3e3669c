//! `daedal stats`.

use std::io::Write;
use std::path::{Path, PathBuf};

use daedal::{Puzzle, Result};
use daedal_study::stats_text;
use daedal_study::table;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::many_files::{ManyFiles, Named, only_file};
use crate::context::{Context, Format, put, put_json};
use crate::flags::Reading;
use crate::status::Exit;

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
    pub json: Value,
    pub text: String,
}

impl Measures {
    pub fn of(puzzle: &Puzzle) -> Self {
        let measures = puzzle.measures();
        Self { json: json!(measures), text: stats_text(puzzle.kind(), &measures) }
    }
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let output = args.output.as_deref();
    let mut files = ManyFiles::find(&args.files, output)?;
    let measure = |path: &PathBuf| {
        context.control.check()?;
        let puzzles = args.reading.open_all(path, context)?;
        Ok(Named::in_file(path, puzzles.iter().map(Measures::of).collect()))
    };
    let results: Vec<Result<Vec<_>>> = files.files.par_iter().map(measure).collect();
    context.control.check()?;
    let mut measured = Vec::new();
    for result in results {
        match result {
            Ok(measures) => measured.extend(measures),
            Err(error) => files.report(&error),
        }
    }
    if !measured.is_empty() {
        let is_one = only_file(&args.files).is_some() && measured.len() == 1;
        print(&measured, is_one, output, context)?;
    }
    Ok(files.exit(Exit::Done))
}

/// The measures of one puzzle stand alone. Those of several are a list, with each file's name.
fn print(
    measured: &[Named<Measures>],
    is_one: bool,
    output: Option<&Path>,
    context: &Context,
) -> Result<()> {
    let named = measured.iter().map(|measures| measures.object(&measures.value.json));
    let write_text = |out: &mut dyn Write| {
        for (index, Named { file, value: measures }) in measured.iter().enumerate() {
            let gap = if index == 0 { "" } else { "\n" };
            let text = &measures.text;
            if is_one { writeln!(out, "{text}") } else { writeln!(out, "{gap}{file}\n{text}") }?;
        }
        Ok(())
    };
    match context.format_for(output) {
        Format::Text => put(output, write_text),
        Format::Json if is_one => put_json(output, &measured[0].value.json),
        Format::Json => put_json(output, &named.collect::<Vec<_>>()),
        Format::Csv => {
            context.put_table(output, &named.map(|v| table::flatten(&v)).collect::<Vec<_>>())
        }
    }
}
