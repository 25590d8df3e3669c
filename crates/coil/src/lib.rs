//! Coil: start on any open cell, slide until blocked, and visit every open cell once.
//!
//! A board is a [`daedal_grid::Grid`].

#![warn(missing_docs)]

pub mod analysis;
mod bits;
mod board;
pub mod format;
pub mod generate;
pub mod geometry;
pub mod hardness;
mod hint;
pub mod model;
mod outcome;
mod partition;
mod replay;
pub mod search;
mod solution;
pub mod structure;
mod threads;

pub use board::Board;
pub use hint::{Hint, Hinter};
pub use outcome::{Count, Limits, Outcome, Verdict};
pub use replay::{Fault, Replay};
pub use solution::Solution;

/// `part` over `whole`, unless the whole is nothing.
fn ratio(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}
