//! `daedal solve`: the flags, and the choice between a route and any other solution.

mod line;
mod many;
mod maze;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use daedal::solve::{Options, Solver};
use daedal::{Error, Kind, Result};

use super::many_files::only_file;
use super::setting_flags::SettingFlags;
use crate::context::Context;
use crate::flags::Reading;
use crate::status::Exit;

/// Solve a maze, a field, a game map or a Coil board
#[derive(clap::Args)]
#[command(after_help = help(), mut_arg("with", several))]
pub struct Args {
    /// The puzzle, in any format; several, or a folder, give a table [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write to a file: .txt, .json, .csv, a picture as .svg, .png or .pdf, or the search as .gif
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: SettingFlags<Options>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    maze: maze::Args,
    /// Print the solution's short form, which leaves out forced moves
    #[arg(long, help_heading = "Coil boards")]
    qpath: bool,
}

/// Lets the flag of the solver take a list.
fn several(with: clap::Arg) -> clap::Arg {
    let help = with.get_help().map(ToString::to_string).unwrap_or_default();
    let help = format!("{help}. Several, with commas between, are compared");
    with.action(clap::ArgAction::Append).value_delimiter(',').help(help)
}

fn help() -> String {
    let row = |solver: Solver| format!("  {:14} {}\n", solver.name, solver.summary);
    let list = |kind: Kind| kind.solvers().into_iter().map(row).collect::<String>();
    let finders = list(Kind::Maze);
    let solvers = list(Kind::Coil);
    format!(
        "Solvers of mazes and fields:\n{finders}\nSolvers of Coil boards:\n{solvers}
Examples:
  daedal solve maze.png -o solved.png
  daedal solve field.txt --with dfs,bfs,astar --watch
  daedal solve arena.map --scenario arena.map.scen --diagonal --with jps
  daedal solve board.coil --count --time-limit 60
  daedal solve boards/ --time-limit 10 -o results.csv"
    )
}

impl Args {
    /// The settings of each solver to run.
    fn runs(&self) -> Result<Vec<Options>> {
        let shared = self.options.settings()?;
        let names = self.options.values_of("with").filter_map(|name| name.as_str());
        let runs: Vec<_> = names.map(|name| shared.clone().with(name.to_owned())).collect();
        Ok(if runs.is_empty() { vec![shared] } else { runs })
    }
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let file = match only_file(&args.files) {
        Some(named) => Some(named.clone()),
        None if args.files.is_empty() => args.maze.scenario_map()?,
        None => return many::run(&args, context),
    };
    if file.is_none() && io::stdin().is_terminal() {
        return Err(Error::option("name a file to solve, or pipe a puzzle in"));
    }
    let path = file.unwrap_or("-".into());
    if args.files.is_empty() {
        // The map may have been found beside a scenario.
        context.guard.spare(&path)?;
    }
    let puzzle = args.reading.open(&path, context)?;
    let runs = args.runs()?;
    Options::validate_together(&runs, puzzle.kind())?;
    if puzzle.maze().is_ok() {
        return maze::run(&puzzle, &path, &runs, &args, context);
    }
    if let Some(flag) = args.maze.flag_in_use() {
        return Err(Error::option(format!(
            "--{flag} has no meaning for a {}",
            puzzle.kind().noun()
        )));
    }
    line::run(&puzzle, &runs, args.qpath, args.output.as_deref(), context)
}
