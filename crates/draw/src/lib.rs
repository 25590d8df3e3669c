//! Pictures of puzzles.

pub mod plot;
