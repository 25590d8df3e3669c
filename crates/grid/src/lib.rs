//! What every kind of puzzle stands on: the bit grid, points, limits and random numbers.

mod control;
mod grid;
mod named;
pub mod names;
mod point;
mod random;
mod seed;
mod size;
mod twister;

pub use control::{Control, Limit, Progress};
pub use grid::{Grid, Node};
pub use point::{Dir, Point};
pub use random::{FastRandom, PythonRandom, Random, mix};
pub use seed::Seed;
pub use size::{MAX_POSITIONS, MAX_SIDE, SizeError, check_size};
