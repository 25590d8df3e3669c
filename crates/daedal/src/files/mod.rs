//! Reading and writing bytes: `-`, gzip, text encodings, and writes that lose nothing.

#![allow(missing_docs)]

mod input;
mod output;
mod stoppable;

pub use input::{Input, read};
pub use output::{extension, is_standard, write};
pub use stoppable::Stoppable;
