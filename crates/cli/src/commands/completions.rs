//! `daedal completions`.

use clap::CommandFactory;
use clap_complete::Shell;
use daedal::Result;

use crate::Program;
use crate::context::put;
use crate::status::Exit;

/// Print the script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  daedal completions bash > ~/.local/share/bash-completion/completions/daedal
  daedal completions fish > ~/.config/fish/completions/daedal.fish")]
pub struct Args {
    /// The shell that you use
    shell: Shell,
}

pub fn run(args: Args) -> Result<Exit> {
    // The generator panics if a write fails, so it is given memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Program::command(), "daedal", &mut script);
    put(None, |out| Ok(out.write_all(&script)?))?;
    Ok(Exit::Done)
}
