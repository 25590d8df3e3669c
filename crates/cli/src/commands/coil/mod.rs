//! `daedal coil`.

mod list;
pub mod output;
mod recipe;

use std::time::Instant;

use daedal::{Error, Puzzle, Result};
use daedal_coil::hardness::{Difficulty, Request, pick};
use serde_json::json;

use crate::context::Context;
use crate::status::Exit;

/// Make a Coil board
#[derive(clap::Args)]
#[command(after_help = "\
In Coil you start on any open cell (.), slide until a wall (X), the border or your own trail
stops you, and must visit every open cell. Each board is made with a solution, which is replayed.

Examples:
  daedal coil -w 12 -H 8 -s 1
  daedal coil -w 10 -H 10 --difficulty hard --unique -o puzzle.png
  daedal coil -w 300 -H 300 --picker last --segpicker First -o board.coil --solution-out path.txt
  daedal coil -w 5000 -H 5000 -s 101 -o specimen/
  daedal coil --list")]
pub struct Args {
    /// List the methods, pickers and samplers
    #[arg(long)]
    list: bool,
    /// Pick the easiest, the middle or the hardest of several boards: easy, normal or hard
    #[arg(short, long, value_name = "LEVEL")]
    difficulty: Option<Difficulty>,
    /// Pick a board that has exactly one solution
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    recipe: recipe::Flags,
    #[command(flatten)]
    output: output::Output,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    if args.list {
        return list::print(args.output.path.as_deref(), context).map(|()| Exit::Done);
    }
    let given_seed = args.recipe.seed.clone();
    let asked = args.recipe.into_recipe();
    asked.validate().map_err(Error::option)?;
    args.output.validate(context)?;
    let request = Request { difficulty: args.difficulty, unique: args.unique };
    let (limit, began) = (args.output.time_limit, Instant::now());
    let picked = context.with_progress(limit, |control| pick(&asked, request, control))?;
    let (seed, is_spelt_out) = (picked.recipe.seed.clone(), picked.recipe.code.is_some());
    let puzzle = Puzzle::from(picked);
    args.output.put(&puzzle, &json!({}), began, context)?;
    if given_seed.is_none() && !is_spelt_out {
        context.note(format_args!("seed: {}", asked.seed));
    }
    if let Some(recipe) = puzzle.recipe().filter(|_| seed != asked.seed) {
        context.note(format_args!("picked: {recipe}"));
    }
    Ok(Exit::Done)
}
