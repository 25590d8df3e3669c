//! What a solver is asked, and what it answers.

mod answer;
pub(crate) mod coil;
mod options;

pub use self::answer::{Answer, CoilReport, SolutionCount, Status};
pub use self::options::{Options, Solver};
