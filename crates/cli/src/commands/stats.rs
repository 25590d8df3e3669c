//! `daedal stats`.

use std::io::Write;
use std::path::PathBuf;

use daedal::{Body, Puzzle, Result};
use daedal_study::table::{self, Row};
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
  daedal stats boards/*.coil -o measures.csv")]
pub struct Args {
    /// The puzzles; - is standard input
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
        match &puzzle.body {
            Body::Maze(maze) => {
                let stats = puzzle.maze_stats(maze);
                Self { value: json!(stats), text: stats.to_string() }
            }
            Body::Coil(_) => {
                let value = puzzle.stats();
                let mut row = table::flatten(&value);
                row.retain(|key, _| !key.contains("histogram"));
                Self { text: listed(&row), value }
            }
        }
    }
}

/// One measure a line.
fn listed(row: &Row) -> String {
    let width = row.keys().map(String::len).max().unwrap_or(0);
    let line = |(key, value): (&String, _)| {
        format!("{:width$}  {}", key.replace(['_', '.'], " "), table::show(value))
    };
    row.iter().map(line).collect::<Vec<_>>().join("\n")
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let measure = |path: &PathBuf| {
        context.control.check()?;
        Ok((path.display().to_string(), Measures::of(&args.reading.open(path, context)?)))
    };
    let (mut measured, mut failure) = (Vec::new(), None);
    let results: Vec<Result<_>> = args.files.par_iter().map(measure).collect();
    context.control.check()?;
    for result in results {
        // One bad file among thousands should not cost the rest.
        match result {
            Ok(measures) => measured.push(measures),
            Err(error) => failure = failure.or(Some(status::report(&error))),
        }
    }
    if !measured.is_empty() {
        print(&args, &measured, context)?;
    }
    Ok(failure.unwrap_or(Exit::Done))
}

fn print(args: &Args, measured: &[(String, Measures)], context: &Context) -> Result<()> {
    let (output, is_one) = (args.output.as_deref(), args.files.len() == 1);
    let named = measured.iter().map(|(file, measures)| {
        let mut row = Row::from_iter([("file".to_owned(), json!(file))]);
        row.extend(measures.value.as_object().cloned().unwrap_or_default());
        Value::Object(row)
    });
    let write_text = |out: &mut dyn Write| {
        for (index, (file, Measures { text, .. })) in measured.iter().enumerate() {
            let gap = if index == 0 { "" } else { "\n" };
            if is_one { writeln!(out, "{text}") } else { writeln!(out, "{gap}{file}\n{text}") }?;
        }
        Ok(())
    };
    match context.format_for(output) {
        Format::Text => put(output, write_text),
        Format::Json if is_one => put_json(output, &measured[0].1.value),
        Format::Json => put_json(output, &named.collect::<Vec<_>>()),
        Format::Csv => {
            context.put_table(output, &named.map(|v| table::flatten(&v)).collect::<Vec<_>>())
        }
    }
}
