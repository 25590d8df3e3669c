//! Built-in shapes for a maze to fill: silhouettes and words.
//!
//! They decide puzzles, so they are drawn here with plain arithmetic, the same on every platform,
//! and a shape that has been released is never retouched.

mod letters;
mod part;
mod silhouette;
mod words;

pub use silhouette::Silhouette;
pub(crate) use words::{STROKE, word_mask};
