//! What every kind of puzzle stands on: the bit grid, points, limits and random numbers.

#![warn(missing_docs)]

mod control;
mod grid;
pub mod json;
mod memory;
mod named;
pub mod names;
mod point;
mod random;
mod seed;
pub mod settings;
mod size;
mod twister;

#[cfg(not(target_family = "wasm"))]
pub use std::time::Instant;

pub use control::{Control, Limit, Progress};
pub use grid::{Grid, Node};
pub use memory::check_memory;
pub use point::{Direction, Point};
pub use random::{FastRandom, PythonRandom, Random, mix};
pub use seed::Seed;
pub use size::{MAX_POSITIONS, MAX_SIDE, SizeError, check_size};
// The standard library's clock panics in a browser.
#[cfg(target_family = "wasm")]
pub use web_time::Instant;
