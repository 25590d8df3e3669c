//! `daedal analyze`.

mod text;

use std::path::{Path, PathBuf};
use std::time::Duration;

use daedal::coil::analysis::{Analysis, Options, Part};
use daedal::{Error, Puzzle, Result};
use daedal_study::table;
use serde_json::json;

use super::many_files::{ManyFiles, Named, check_table_name, only_file};
use crate::context::{Context, Format, put, put_json};
use crate::flags::{seconds, whole};
use crate::status::Exit;

/// Show a Coil board's structure and hardness
#[derive(clap::Args)]
#[command(after_help = "\
Slow parts are skipped on large boards. The report names each part that was skipped or that reached
a limit; no figure is an approximation. docs/coil-measures.md defines every part.

Examples:
  daedal analyze board.coil
  daedal analyze board.coil --locate -f json
  daedal analyze board.coil --only grade,effort
  daedal analyze large.coil.gz --full --time-limit 60
  daedal analyze boards/ -o hardness.csv")]
pub struct Args {
    /// The board; several, or a folder, give a table; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "PART,…", value_delimiter = ',', help = only_help())]
    only: Vec<Part>,
    /// List where each room, bottleneck and deduction is
    #[arg(long)]
    locate: bool,
    /// Run the parts that are skipped on large boards too
    #[arg(long)]
    full: bool,
    /// Count the easy and hard choices along this solution
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    /// Stop after this long on a board, and report the parts that are done
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Stop each search after this many nodes [default: 10000000; for the grade, 200000]
    #[arg(long, value_name = "N", value_parser = whole::<u64>)]
    node_limit: Option<u64>,
    /// Write to a file: .txt, .json or .csv
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn only_help() -> String {
    format!("Run just these: {}", Part::ALL.map(Part::name).join(", "))
}

impl Args {
    fn options(&self) -> Options {
        let Self { locate, full, node_limit, .. } = *self;
        Options { only: self.only.clone(), full, locate, node_limit }
    }

    fn analyze(&self, puzzle: &Puzzle, context: &Context) -> Result<Analysis> {
        context
            .with_progress(self.time_limit, |control| puzzle.analyze_as(&self.options(), control))
    }
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let exit = match only_file(&args.files) {
        Some(file) => run_one(file, &args, context)?,
        None => run_many(&args, context)?,
    };
    // After Ctrl-C, what was done was still worth printing.
    context.control.check()?;
    Ok(exit)
}

fn run_one(file: &Path, args: &Args, context: &Context) -> Result<Exit> {
    let mut puzzle = Puzzle::open(file)?;
    puzzle.board().map_err(|error| error.in_file(file))?;
    if let Some(path) = &args.solution {
        let solution = puzzle.open_solution(path)?;
        puzzle.set_known_solution(Some(solution));
    }
    let analysis = args.analyze(&puzzle, context)?;
    let output = args.output.as_deref();
    match context.format_for(output) {
        Format::Text => put(output, |out| Ok(text::write(&analysis, &args.options(), out)?)),
        Format::Json => put_json(output, &analysis),
        Format::Csv => context.put_table(output, &[table::flatten(&json!(analysis))]),
    }?;
    Ok(Exit::Done)
}

/// As text, each board's analysis follows its name. JSON is a list, and CSV has a row for each.
fn run_many(args: &Args, context: &Context) -> Result<Exit> {
    if args.solution.is_some() {
        return Err(Error::option("--solution takes one board, not several"));
    }
    let output = args.output.as_deref();
    check_table_name(output)?;
    let mut files = ManyFiles::find(&args.files, output)?;
    let analyses = files.each(context, |path| {
        let boards = Puzzle::open_all(path, Default::default())?;
        boards.iter().map(|board| args.analyze(board, context)).collect()
    });
    let objects = analyses.iter().map(|analysis| analysis.object(&analysis.value));
    match context.format_for(output) {
        _ if analyses.is_empty() => Ok(()),
        Format::Text => put(output, |out| {
            for (index, Named { file, value }) in analyses.iter().enumerate() {
                writeln!(out, "{}{file}", if index == 0 { "" } else { "\n" })?;
                text::write(value, &args.options(), out)?;
            }
            Ok(())
        }),
        Format::Json => put_json(output, &objects.collect::<Vec<_>>()),
        Format::Csv => {
            let rows: Vec<_> = objects.map(|object| table::flatten(&object)).collect();
            context.put_table(output, &rows)
        }
    }?;
    Ok(files.exit(Exit::Done))
}
