//! `daedal solve`: the flags, and the choice between a maze and a Coil board.

mod coil;
mod maze;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use daedal::solve::Options;
use daedal::{Error, Kind, Result};

use crate::context::Context;
use crate::flags::{Reading, seconds};
use crate::status::Exit;

/// Solve a maze, a field, a game map or a Coil board
#[derive(clap::Args)]
#[command(after_help = help())]
pub struct Args {
    /// The puzzle, in any format [default: standard input]
    file: Option<PathBuf>,
    /// The solver; several, with commas between, are compared [default: bfs; astar with
    /// --diagonal; jps with --scenario; model for Coil]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    with: Vec<String>,
    /// Write to a file: .txt, .json, .csv, a picture as .svg, .png or .pdf, or the search as .gif
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Give each solver this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Give each solver this many nodes
    #[arg(long, value_name = "N")]
    node_limit: Option<u64>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    maze: maze::Args,
    #[command(flatten)]
    coil: coil::Args,
}

fn help() -> String {
    let list = |kind: Kind| -> String {
        kind.solvers()
            .iter()
            .map(|it| {
                format!(
                    "  {:14} {}
",
                    it.name, it.summary
                )
            })
            .collect()
    };
    let finders = list(Kind::Maze);
    let solvers = list(Kind::Coil);
    format!(
        "Solvers of mazes and fields:\n{finders}\nSolvers of Coil boards:\n{solvers}
Examples:
  daedal solve maze.png -o solved.png
  daedal solve field.txt --with dfs,bfs,astar --watch
  daedal solve arena.map --scenario arena.map.scen --diagonal --with jps
  daedal solve board.coil --count --time-limit 60"
    )
}

impl Args {
    /// The settings of each solver to run.
    fn runs(&self) -> Vec<Options> {
        let (time_limit, node_limit) = (self.time_limit.map(|t| t.as_secs_f64()), self.node_limit);
        let shared = Options { time_limit, node_limit, ..Options::default() };
        let shared = self.coil.apply(self.maze.apply(shared));
        let named = |name: &String| Options { with: Some(name.clone()), ..shared.clone() };
        if self.with.is_empty() { vec![shared] } else { self.with.iter().map(named).collect() }
    }
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let file = match &args.file {
        None => args.maze.scenario_map()?,
        named => named.clone(),
    };
    if file.is_none() && io::stdin().is_terminal() {
        return Err(Error::option("name a file to solve, or pipe a puzzle in"));
    }
    let path = file.unwrap_or("-".into());
    if args.file.is_none() {
        // The map may have been found beside a scenario.
        context.guard.spare(&path)?;
    }
    let puzzle = args.reading.open(&path, context)?;
    let runs = args.runs();
    Options::validate_together(&runs, puzzle.kind())?;
    if puzzle.maze().is_ok() {
        return maze::run(&puzzle, &path, &runs, &args, context);
    }
    args.maze.refuse_for_coil()?;
    coil::run(&puzzle, &runs, &args, context)
}
