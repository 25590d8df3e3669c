//! `daedal stats`.

use std::io::Write;
use std::path::{Path, PathBuf};

use daedal::{Kind, Measures, Puzzle, Result};
use daedal_study::stats_text;
use daedal_study::table;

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

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let output = args.output.as_deref();
    let mut files = ManyFiles::find(&args.files, output)?;
    let measure = |puzzle: &Puzzle| (puzzle.kind(), puzzle.measures());
    let measured = files.each_in_parallel(context, |path| {
        Ok(args.reading.open_all(path, context)?.iter().map(measure).collect())
    })?;
    if !measured.is_empty() {
        let is_one = only_file(&args.files).is_some() && measured.len() == 1;
        print(&measured, is_one, output, context)?;
    }
    Ok(files.exit(Exit::Done))
}

/// The measures of one puzzle stand alone. Those of several are a list, with each file's name.
fn print(
    measured: &[Named<(Kind, Measures)>],
    is_one: bool,
    output: Option<&Path>,
    context: &Context,
) -> Result<()> {
    let named = measured.iter().map(|named| named.object(&named.value.1));
    let write_text = |out: &mut dyn Write| {
        for (index, Named { file, value: (kind, measures) }) in measured.iter().enumerate() {
            let gap = if index == 0 { "" } else { "\n" };
            let text = stats_text(*kind, measures);
            if is_one { writeln!(out, "{text}") } else { writeln!(out, "{gap}{file}\n{text}") }?;
        }
        Ok(())
    };
    match context.format_for(output) {
        Format::Text => put(output, write_text),
        Format::Json if is_one => put_json(output, &measured[0].value.1),
        Format::Json => put_json(output, &named.collect::<Vec<_>>()),
        Format::Csv => {
            context.put_table(output, &named.map(|v| table::flatten(&v)).collect::<Vec<_>>())
        }
    }
}
