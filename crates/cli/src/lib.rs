//! The `daedal` program: flags in, library calls, output.

mod advice;
mod commands;
mod context;
mod flags;
mod guard;
mod progress;
mod show;
mod signals;
mod spelling;
mod status;
mod terminal;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser};
use daedal::{Error, Result};

use self::commands::Command;
use self::context::{Common, Context};
use self::guard::Guard;
use self::status::Exit;

/// Make, solve and measure mazes and Coil puzzles
#[derive(Parser)]
#[command(
    name = "daedal",
    bin_name = "daedal",
    version,
    propagate_version = true,
    max_term_width = 100
)]
#[command(after_help = "\
Coil is a puzzle in which you slide until blocked, and must visit every open cell once.
A field is a grid of open and blocked squares, for trying out searches.

Examples:
  daedal maze --shape circle -o maze.pdf   a maze to print
  daedal book --count 30 -o book.pdf       a booklet from easy to hard, with its answer key
  daedal solve maze.png -o solved.png      the way through a picture of a maze
  daedal coil -w 40 -H 30 | daedal solve   a Coil board, solved
  daedal help solve                        a command's flags and examples

Exit status:
  0  done
  1  the solution is wrong
  2  an option is not valid
  3  a file's content is not valid
  4  a file cannot be read or written
  5  the puzzle is proved to have no solution
  6  undecided within the limits, or no puzzle meets the request")]
struct Program {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    common: Common,
}

/// Runs the program on `args`, the first of which is its name, and gives its exit status.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let args: Vec<OsString> = args.into_iter().collect();
    let exit = match parse(&args).map_err(|error| advice::suggest_quotes(error, &args)) {
        Ok((program, guard)) => {
            let outcome = guard.and_then(|guard| execute(program, guard));
            outcome.unwrap_or_else(|error| status::report(&error))
        }
        Err(error) => {
            // Help is an error to clap. If it cannot be printed, there is nowhere to say so.
            error.print().ok();
            if error.use_stderr() { Exit::BadOption } else { Exit::Done }
        }
    };
    signals::pass_on_ctrl_c();
    exit as u8
}

/// The command to run, and its guard, unless that refuses the files which the command names.
fn parse(args: &[OsString]) -> Result<(Program, Result<Guard>), clap::Error> {
    let mut grammar = Program::command()
        .mut_args(flags::accept_negative_numbers)
        .mut_subcommands(|command| command.mut_args(flags::accept_negative_numbers));
    let matches = grammar.try_get_matches_from_mut(args)?;
    let (name, arguments) = matches.subcommand().expect("clap requires a command");
    let command = grammar.find_subcommand(name).expect("clap has just matched it");
    advice::refuse_stray_word(command, arguments, args)?;
    spelling::use_flags_of(command);
    Ok((Program::from_arg_matches(&matches)?, Guard::new(command, arguments)))
}

fn execute(Program { command, common }: Program, guard: Guard) -> Result<Exit> {
    let threads = common.threads;
    let context = Context::new(common, guard);
    let Some(threads) = threads else { return command.run(&context) };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build();
    pool.map_err(Error::option)?.install(|| command.run(&context))
}
