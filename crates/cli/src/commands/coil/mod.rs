//! `daedal coil`.

mod list;
pub mod output;

use std::time::Instant;

use daedal::{CoilRecipe, Error, Puzzle, Result};
use serde_json::json;

use super::setting_flags::SettingFlags;
use crate::context::Context;
use crate::status::Exit;

/// Make a Coil board
#[derive(clap::Args)]
#[command(after_help = "\
In Coil you start on any open cell (.), slide until a wall (X), the border or your own trail
stops you, and must visit every open cell. Each board is made together with a checked solution.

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
    #[command(flatten)]
    recipe: SettingFlags<CoilRecipe>,
    #[command(flatten)]
    output: output::Output,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    if args.list {
        return list::print(args.output.path.as_deref(), context).map(|()| Exit::Done);
    }
    let asked = args.recipe.settings()?;
    asked.validate().map_err(Error::option)?;
    args.output.validate(context)?;
    let began = Instant::now();
    let board =
        context.with_progress(args.output.time_limit, |control| asked.build_with(control))?;
    let puzzle = Puzzle::from(board);
    args.output.put(&puzzle, &json!({}), began, context)?;
    // A code spells the board out, so no seed was used.
    if args.recipe.seed.is_none() && asked.code.is_none() {
        context.note(format_args!("seed: {}", asked.seed));
    }
    if let Some(recipe) = puzzle.recipe().filter(|recipe| *recipe.seed_value() != asked.seed) {
        context.note(format_args!("picked: {recipe}"));
    }
    Ok(Exit::Done)
}
