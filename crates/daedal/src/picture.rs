//! A puzzle as SVG, PNG or PDF.

#![allow(missing_docs)]

use std::io::Write;

use crate::save::Format;
use crate::{Error, Puzzle, Result, Solution};

pub fn write(_: &Puzzle, _: Option<&Solution>, _: Format, _: &mut dyn Write) -> Result<()> {
    Err(Error::option("pictures are not built yet"))
}
