//! `daedal edit`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use daedal::coil::{EditRecipe, Hunt, HuntReport, Sampler, board_sha256};
use daedal::{Control, Error, ErrorKind, Kind, Puzzle, Result, Seed, Solution, files};
use daedal_study::specimen;
use serde_json::json;

use super::coil::output::Output;
use crate::context::Context;
use crate::flags::{seconds, whole};
use crate::status::Exit;

/// Change a Coil board at random, keeping it solvable
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  daedal edit board.coil --solution path.txt -s 1 -o varied.coil --solution-out varied-path.txt
  daedal edit specimen/ --steps 5000 -o varied/
  daedal edit board.coil --hunt 60 -o harder.coil --solution-out harder-path.txt
  daedal coil -w 12 -H 12 | daedal edit - --activity 4")]
pub struct Args {
    /// The board, or a folder that `daedal coil -o DIR/` wrote; - is standard input
    file: PathBuf,
    /// A solution of the board [default: the one stored with it, or else one is searched for]
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    /// How many edits to try; most do not fit [default: 100 a cell, or 4 in each try of a hunt]
    #[arg(long, value_name = "N", value_parser = whole::<u64>)]
    steps: Option<u64>,
    /// A number or any text; the same seed gives the same edits [default: random]
    #[arg(short, long)]
    seed: Option<Seed>,
    /// The kind of edit: `edits` adds or removes straight ends and detours; `deep` also redraws the
    /// path through small blocks
    #[arg(long, value_name = "NAME", default_value_t = EditRecipe::default().sampler)]
    sampler: Sampler,
    /// How strongly open cells are favoured over walls; 1 is not at all [default: 2, or 8 in a hunt]
    #[arg(long, value_name = "N", value_parser = whole::<u32>)]
    activity: Option<u32>,
    /// Hunt for a hard board: for this long, keep the edits that make it harder for the solver
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    hunt: Option<Duration>,
    /// Hunt for this many tries; unlike a time, it gives the same board on every run
    #[arg(long, value_name = "N", value_parser = whole::<u64>)]
    hunt_tries: Option<u64>,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let seed = args.seed.clone().unwrap_or_else(Seed::fresh);
    let is_hunt = args.hunt.is_some() || args.hunt_tries.is_some();
    let usual = if is_hunt { Hunt::default().edits } else { EditRecipe::default() };
    let activity = args.activity.unwrap_or(usual.activity);
    let recipe = EditRecipe { seed, sampler: args.sampler, steps: args.steps, activity };
    recipe.validate().map_err(Error::option)?;
    args.output.validate(context)?;
    let puzzle = open(&args, context)?;
    let began = Instant::now();
    let board = puzzle.board()?;
    let edited = context.with_progress(args.output.time_limit, |control| -> Result<_> {
        let Some(Solution::Slides(solution)) = solution(&puzzle, control)? else { return Ok(None) };
        if !is_hunt {
            return Ok(Some((recipe.apply(board, &solution, control)?, None)));
        }
        let tries = args.hunt_tries.unwrap_or(u64::MAX);
        let hunt = Hunt { edits: recipe.clone(), tries, time: args.hunt };
        let (hardest, report) = hunt.run(board, &solution, control)?;
        Ok(Some((hardest, Some(report))))
    })?;
    let Some((edited, hunt)) = edited else {
        context.say(format_args!(
            "daedal: {}: the board has no solution to keep",
            args.file.display()
        ));
        return Ok(Exit::Unsolvable);
    };
    let mut about = json!({"edit": recipe, "edited_from": board_sha256(board)});
    if let Some(hunt) = hunt {
        about["hunt"] = json!(hunt);
    }
    args.output.put(&edited.into(), &about, began, context)?;
    if let Some(HuntReport { tries, nodes_before, nodes_after }) = hunt {
        context.note(format_args!("hunt: {nodes_before} to {nodes_after} nodes in {tries} tries"));
    }
    if args.seed.is_none() {
        context.note(format_args!("seed: {}", recipe.seed));
    }
    Ok(Exit::Done)
}

/// The board, with the solution that was given or stored.
fn open(args: &Args, context: &Context) -> Result<Puzzle> {
    if files::is_standard(&args.file) && args.solution.as_deref().is_some_and(files::is_standard) {
        return Err(Error::option("only one of the board and the solution can be standard input"));
    }
    let opened = if args.file.is_dir() {
        let specimen = specimen::read(&args.file)?;
        for problem in specimen.problems {
            context.note(format_args!("daedal: {}: {problem}", args.file.display()));
        }
        specimen.puzzle
    } else {
        Puzzle::open(&args.file)?
    };
    context.guard.refuse_guesses(opened.notes())?;
    let board = opened.board().map_err(|error| error.in_file(&args.file))?;
    let mut puzzle = Puzzle::from_squares(Kind::Coil, board.clone());
    let solution = match &args.solution {
        Some(path) => Some(puzzle.open_solution(path).map_err(|error| match error.kind() {
            // Only `check` is asked for a verdict; here a wrong solution is bad input.
            ErrorKind::WrongSolution => Error::content(error),
            _ => error,
        })?),
        None => opened.known_solution().cloned(),
    };
    puzzle.set_known_solution(solution);
    Ok(puzzle)
}

/// `None` if the board is proved to have none.
fn solution(puzzle: &Puzzle, control: &Control) -> Result<Option<Solution>> {
    if let Some(known) = puzzle.known_solution() {
        return Ok(Some(known.clone()));
    }
    let answer = puzzle.solve_as(&Default::default(), control)?;
    match answer.limit() {
        Some(limit) => Err(Error::not_found(format!(
            "{limit} before the board was solved; give a solution with --solution"
        ))),
        None => Ok(answer.into_solution()),
    }
}
