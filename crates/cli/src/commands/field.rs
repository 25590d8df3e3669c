//! `daedal field`.

use std::io::{self, Write};
use std::num::ParseIntError;
use std::path::PathBuf;

use daedal::save::Extras;
use daedal::{Error, Puzzle, Result, Seed};
use daedal_maze::field::FieldRecipe;

use crate::context::Context;
use crate::status::Exit;

/// Make an obstacle field to search
#[derive(clap::Args)]
#[command(after_help = "\
In a field, X is an obstacle, S the start and G the goal.

Examples:
  daedal field -s 1 -o field.txt
  daedal field -w 30 -H 12 --density 35 --solvable | daedal solve --with dfs,bfs,astar
  daedal field --ask -o chosen.txt")]
pub struct Args {
    /// Columns
    #[arg(short, long, alias = "columns", default_value_t = FieldRecipe::default().width)]
    width: usize,
    /// Rows
    #[arg(short = 'H', long, alias = "rows", default_value_t = FieldRecipe::default().height)]
    height: usize,
    /// The chance that a square is an obstacle, from 0 to 99
    #[arg(long, value_name = "PERCENT", value_parser = percent, allow_negative_numbers = true,
          default_value_t = FieldRecipe::default().density)]
    density: u32,
    /// A number or any text; the same seed gives the same field [default: a new one]
    #[arg(short, long, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Pass over this many of the seed's fields first
    #[arg(long, value_name = "N", default_value_t = 0)]
    trial: u64,
    /// Draw again until there is a way through
    #[arg(long)]
    solvable: bool,
    /// Show each field and ask whether to keep it
    #[arg(long)]
    ask: bool,
    /// Write to a file: .txt, .json, .svg, .png or .pdf
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn percent(text: &str) -> Result<u32, &'static str> {
    let number: Result<_, ParseIntError> = text.trim_end_matches('%').parse();
    number.map_err(|_| "expected a whole percentage from 0 to 99")
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let Args { width, height, density, trial, solvable, .. } = args;
    let seed = args.seed.clone().unwrap_or_else(Seed::fresh);
    let mut fields = FieldRecipe { width, height, density, seed, trial, solvable }.stream()?;
    context.puzzle_format(args.output.as_deref())?;
    loop {
        let field = context.with_progress(None, |control| fields.draw(control))?;
        let FieldRecipe { seed, trial: chosen, .. } = field.recipe.clone();
        let puzzle = Puzzle::from(field);
        if args.ask && !is_kept(&puzzle)? {
            continue;
        }
        context.put_puzzle(args.output.as_deref(), &puzzle, Extras::default())?;
        if chosen != trial {
            context.note(format_args!("seed: {seed}   trial: {chosen}"));
        } else if args.seed.is_none() {
            context.note(format_args!("seed: {seed}"));
        }
        return Ok(Exit::Done);
    }
}

/// Shows a field on standard error, which leaves standard output to the one that is kept.
fn is_kept(field: &Puzzle) -> Result<bool> {
    let mut screen = io::stderr();
    write!(screen, "\n{}", field.to_text()?)?;
    loop {
        write!(screen, "Keep this field? [y]es, [n]o, [q]uit: ")?;
        let answer = io::stdin().lines().next().transpose()?;
        match answer.map(|line| line.trim().to_lowercase()).as_deref() {
            Some("y" | "yes") => return Ok(true),
            Some("n" | "no") => return Ok(false),
            Some("q" | "quit") | None => return Err(Error::not_found("no field was kept")),
            Some(_) => {}
        }
    }
}
