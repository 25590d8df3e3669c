//! One file for each command. Each has its `Args` and a `run`.

mod analyze;
mod book;
mod check;
mod coil;
mod completions;
mod draw;
mod edit;
mod explore;
mod field;
mod look;
mod man;
mod many_files;
mod maze;
mod play;
mod score;
mod setting_flags;
mod solve;
mod stats;
mod study;
mod trail;

use daedal::Result;

use crate::context::Context;
use crate::flags::list_input_formats;
use crate::status::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    Maze(maze::Args),
    Trail(trail::Args),
    Field(field::Args),
    Coil(coil::Args),
    #[command(mut_arg("input_format", list_input_formats))]
    Solve(solve::Args),
    Check(check::Args),
    Score(score::Args),
    Stats(stats::Args),
    Analyze(analyze::Args),
    Edit(edit::Args),
    Draw(draw::Args),
    Book(book::Args),
    Play(play::Args),
    Study(study::Args),
    Explore(explore::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<Exit> {
        match self {
            Self::Maze(args) => maze::run(args, context),
            Self::Trail(args) => trail::run(args, context),
            Self::Field(args) => field::run(args, context),
            Self::Coil(args) => coil::run(args, context),
            Self::Solve(args) => solve::run(args, context),
            Self::Check(args) => check::run(args, context),
            Self::Score(args) => score::run(args, context),
            Self::Stats(args) => stats::run(args, context),
            Self::Analyze(args) => analyze::run(args, context),
            Self::Edit(args) => edit::run(args, context),
            Self::Draw(args) => draw::run(args, context),
            Self::Book(args) => book::run(args, context),
            Self::Play(args) => play::run(args, context),
            Self::Study(args) => study::run(args, context),
            Self::Explore(args) => explore::run(args, context),
            Self::Completions(args) => completions::run(args),
            Self::Man(args) => man::run(args),
        }
    }
}
