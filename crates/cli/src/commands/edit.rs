//! `daedal edit`.

use daedal::{Error, Result};

use crate::context::Context;
use crate::status::Exit;

/// Vary a Coil board, keeping it solvable
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &Context) -> Result<Exit> {
    Err(Error::option("this command is not built yet"))
}
