//! Coil: start on any open cell, slide until blocked, and visit every open cell once.
//!
//! A board is a [`daedal_grid::Grid`].

pub mod format;
pub mod generate;
pub mod geometry;
pub mod hardness;
pub mod model;
mod outcome;
mod replay;
pub mod search;
mod solution;
pub mod structure;

pub use outcome::{Count, Limits, Outcome, Verdict};
pub use replay::{Fault, Replay};
pub use solution::Solution;
