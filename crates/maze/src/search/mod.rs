//! Ways through a maze.

mod flood;
mod parents;

pub use flood::{UNREACHED, distances, farthest, shortest_route};
