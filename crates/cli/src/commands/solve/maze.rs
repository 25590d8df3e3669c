//! `daedal solve` on a maze or a field.

use std::path::Path;

use daedal::solve::Options;
use daedal::{Error, Puzzle, Result};

use crate::context::{Context, put_json};
use crate::status::Exit;

#[derive(clap::Args)]
#[command(next_help_heading = "Mazes and fields")]
#[group(id = "maze")]
pub struct Args {
    /// Also move diagonally
    #[arg(long)]
    diagonal: bool,
}

impl Args {
    pub fn apply(&self, options: Options) -> Options {
        Options { diagonal: self.diagonal, ..options }
    }
}

pub fn run(
    puzzle: &Puzzle,
    path: &Path,
    runs: &[Options],
    args: &super::Args,
    context: &Context,
) -> Result<Exit> {
    puzzle.maze()?.ends().map_err(|error| Error::from(error).in_file(path))?;
    let answer = puzzle.solve_as(&runs[0], &context.control)?;
    put_json(args.output.as_deref(), &answer)?;
    Ok(answer.status().into())
}
