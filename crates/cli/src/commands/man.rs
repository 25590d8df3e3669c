//! `daedal man`.

use std::path::PathBuf;

use clap::CommandFactory;
use clap_mangen::Man;
use daedal::{Error, Result};

use crate::Program;
use crate::context::put;
use crate::status::Exit;

/// Print the man page, or write one for each command
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  daedal man | man -l -
  daedal man -o ~/.local/share/man/man1")]
pub struct Args {
    /// The folder to write daedal.1, daedal-maze.1 and the others to
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Exit> {
    let mut program = Program::command().disable_help_subcommand(true);
    program.build();
    let Some(folder) = args.output else {
        return put(None, |out| Ok(Man::new(program).render(out)?)).map(|()| Exit::Done);
    };
    std::fs::create_dir_all(&folder).map_err(|error| Error::from(error).in_file(&folder))?;
    for command in program.get_subcommands().chain([&program]) {
        let page = Man::new(command.clone());
        put(Some(&folder.join(page.get_filename())), |out| Ok(page.render(out)?))?;
    }
    Ok(Exit::Done)
}
