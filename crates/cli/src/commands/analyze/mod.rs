//! `daedal analyze`.

mod text;

use std::path::PathBuf;
use std::time::Duration;

use daedal::coil::analysis::{Options, Part};
use daedal::{Puzzle, Result};
use daedal_study::table;
use serde_json::json;

use crate::context::{Context, Format, put, put_json};
use crate::flags::seconds;
use crate::status::Exit;

/// Show a Coil board's structure and hardness
#[derive(clap::Args)]
#[command(after_help = "\
A part that is skipped for size or stopped by a limit says so; none is approximated.

Examples:
  daedal analyze board.coil
  daedal analyze board.coil --locate -f json
  daedal analyze board.coil --only grade,effort
  daedal analyze large.coil.gz --full --time-limit 60")]
pub struct Args {
    /// The board; - is standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long, value_name = "PART,…", value_delimiter = ',', help = only_help())]
    only: Vec<Part>,
    /// List each room, cut and deduction with its place
    #[arg(long)]
    locate: bool,
    /// Run the parts that are skipped on large boards too
    #[arg(long)]
    full: bool,
    /// Count the decisions along this solution
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    /// Stop after this long, and report the parts that are done
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The nodes that each search may use [default: 10000000; for the grade, 200000]
    #[arg(long, value_name = "N")]
    node_limit: Option<u64>,
    /// Write to a file: .txt, .json or .csv
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn only_help() -> String {
    format!("Run just these: {}", Part::ALL.map(Part::name).join(", "))
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let mut puzzle = Puzzle::open(&args.file)?;
    puzzle.board().map_err(|error| error.in_file(&args.file))?;
    if let Some(path) = &args.solution {
        let solution = puzzle.open_solution(path)?;
        puzzle.set_known_solution(Some(solution));
    }
    let Args { only, locate, full, node_limit, .. } = args;
    let options = Options { only, full, locate, node_limit };
    let analysis =
        context.with_progress(args.time_limit, |control| puzzle.analyze_as(&options, control))?;
    let output = args.output.as_deref();
    match context.format_for(output) {
        Format::Text => put(output, |out| Ok(text::write(&analysis, &options, out)?)),
        Format::Json => put_json(output, &analysis),
        Format::Csv => context.put_table(output, &[table::flatten(&json!(analysis))]),
    }?;
    // After Ctrl-C, what was done is still worth having.
    context.control.check()?;
    Ok(Exit::Done)
}
