//! Reading and writing bytes: `-`, gzip, text encodings, and writes that lose nothing.

#![allow(missing_docs)]

mod draft;
mod input;
mod output;
mod stoppable;

pub use draft::{DraftFolder, clear_drafts, is_draft};
pub use input::{Input, read};
pub use output::{extension, is_standard, link_target, write};
pub use stoppable::Stoppable;
