//! `daedal check`.

use std::path::PathBuf;

use daedal::files::{self, Input};
use daedal::{Body, Error, ErrorKind, Puzzle, Result};
use serde_json::json;

use crate::context::{Context, Format, put, put_json};
use crate::flags::Reading;
use crate::status::Exit;

/// Replay a solution under the rules
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  daedal check board.coil solution.txt
  daedal solve maze.txt -f json | daedal check maze.txt -
  echo RRDD | daedal check field.txt -")]
pub struct Args {
    /// The puzzle
    file: PathBuf,
    /// A Coil path or qpath line; a route's points or moves; or what `solve -f json` printed
    solution: PathBuf,
    /// Allow a route diagonal moves, where both squares beside the move are open
    #[arg(long)]
    diagonal: bool,
    /// Write the verdict to a file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    if files::is_standard(&args.file) && files::is_standard(&args.solution) {
        return Err(Error::option("only one of the puzzle and the solution can be standard input"));
    }
    let puzzle = args.reading.open(&args.file, context)?;
    let verdict = match replay(&puzzle, &args) {
        Err(error) if error.kind() != ErrorKind::WrongSolution => {
            return Err(error.in_file(&args.solution));
        }
        verdict => verdict,
    };
    let output = args.output.as_deref();
    let record = match &verdict {
        Ok(moves) => json!({"valid": true, "moves": moves}),
        Err(fault) => json!({"valid": false, "reason": fault.to_string()}),
    };
    match (context.format_for(output), &verdict) {
        (Format::Json, _) => put_json(output, &record)?,
        (Format::Csv, _) => context.put_table(output, &[daedal_study::table::flatten(&record)])?,
        (Format::Text, Ok(_)) if context.quiet && output.is_none() => {}
        (Format::Text, Ok(moves)) => {
            let plural = if *moves == 1 { "" } else { "s" };
            put(output, |out| Ok(writeln!(out, "valid: {moves} move{plural}")?))?;
        }
        (Format::Text, Err(_)) => {}
    }
    verdict.map(|_| Exit::Done).map_err(|fault| fault.in_file(&args.solution))
}

/// The number of moves of a right solution.
fn replay(puzzle: &Puzzle, args: &Args) -> Result<u64> {
    let input = Input::open(&args.solution)?;
    if let (Body::Coil(board), false) = (&puzzle.body, input.is_json()) {
        // Streamed, since the solution of a large board is larger than the board.
        return Ok(daedal_coil::format::check_solution(board, &mut input.into_reader())?);
    }
    let solution = puzzle.read_solution(input)?;
    if let Body::Maze(maze) = &puzzle.body
        && solution.route().is_some()
    {
        maze.ends().map_err(|error| Error::from(error).in_file(&args.file))?;
    }
    Ok(puzzle.replayed(solution, args.diagonal)?.moves() as u64)
}
