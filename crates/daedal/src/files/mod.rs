//! Reading and writing bytes: `-`, gzip, text encodings, and writes that lose nothing.

#[cfg(feature = "files")]
mod draft;
#[cfg(feature = "files")]
mod gzip;
mod input;
mod names;
#[cfg(feature = "files")]
mod output;
mod stoppable;

#[cfg(feature = "files")]
pub use draft::{DraftFolder, clear_drafts, is_draft};
pub use input::{Input, read};
pub use names::{extension, is_standard, is_windows_device};
#[cfg(feature = "files")]
pub use output::{link_target, sync, write};
pub use stoppable::Stoppable;
