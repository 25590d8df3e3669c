//! `daedal field`.

use std::io::{self, Write};
use std::path::PathBuf;

use daedal::save::Extras;
use daedal::{Error, FieldRecipe, Puzzle, Result};

use super::setting_flags::SettingFlags;
use crate::context::Context;
use crate::status::Exit;

/// Make a field: a grid with random obstacles, for trying out searches
#[derive(clap::Args)]
#[command(after_help = "\
In a field, X is an obstacle, S the start and G the goal.

Examples:
  daedal field -s 1 -o field.txt
  daedal field -w 30 -H 12 --density 35 --solvable | daedal solve --with dfs,bfs,astar
  daedal field --ask -o chosen.txt")]
pub struct Args {
    #[command(flatten)]
    recipe: SettingFlags<FieldRecipe>,
    /// Show each field and ask whether to keep it
    #[arg(long)]
    ask: bool,
    /// Write to a file: .txt, .json, .csv, .npy, .svg, .png or .pdf
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let asked = args.recipe.settings()?;
    let mut fields = asked.stream()?;
    context.puzzle_format(args.output.as_deref())?;
    loop {
        let field = context.with_progress(None, |control| fields.draw(control))?;
        let trial = field.recipe.trial;
        let puzzle = Puzzle::from(field);
        if args.ask && !is_kept(&puzzle)? {
            continue;
        }
        context.put_puzzle(args.output.as_deref(), &puzzle, Extras::default())?;
        if trial != asked.trial {
            context.note(format_args!("seed: {}   trial: {trial}", asked.seed));
        } else if args.recipe.seed.is_none() {
            context.note(format_args!("seed: {}", asked.seed));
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
