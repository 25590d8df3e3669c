//! Running a study, whole or a shard of it, from the start or from where it was stopped.

mod dataset;
mod digest;
mod experiment;
mod merge;
mod output;
mod recorder;
mod remake;
mod rows;

pub use self::dataset::Collected;
pub use self::output::Output;
pub use self::remake::{Remade, RemadeFrom, remake_puzzles};
