//! `daedal score`.

use std::path::PathBuf;

use daedal::Result;
use daedal_study::score::score_files;
use daedal_study::table::flatten;
use serde_json::json;

use crate::context::Context;
use crate::status::Exit;

/// Score a file of answers: whether each is valid and optimal, or else why not
#[derive(clap::Args)]
#[command(after_help = "\
An answer is moves (RRD), words (right right down), points, the tokens of Searchformer or
maze-dataset, the puzzle's squares with o on the route, a Coil line, or `no solution`. Anything else
is a wrong answer. The exit status is 0 however many are wrong.

Examples:
  daedal score mazes/test.parquet answers.txt -o scores.csv
  daedal score levels/ answers.txt
  daedal score maze.txt attempts.txt -f json")]
pub struct Args {
    /// A dataset's Parquet file, a folder of puzzles, or a single puzzle for all the answers
    #[arg(value_name = "PUZZLES")]
    puzzles: PathBuf,
    /// A file with one answer on each line, in the order of the puzzles; - is standard input
    #[arg(value_name = "ANSWERS")]
    answers: PathBuf,
    /// Write to a file: .txt, .json or .csv
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let rows = score_files(&args.puzzles, &args.answers, &context.control)?;
    let table: Vec<_> = rows.iter().map(|row| flatten(&json!(row))).collect();
    context.put_table(args.output.as_deref(), &table)?;
    let valid = rows.iter().filter(|row| row.score.valid).count();
    let mut total = format!("daedal: {valid} of {} answers are valid", rows.len());
    if rows.iter().any(|row| row.score.optimal.is_some()) {
        let optimal = rows.iter().filter(|row| row.score.optimal == Some(true)).count();
        total += &format!(", and {optimal} optimal");
    }
    context.note(total);
    Ok(Exit::Done)
}
