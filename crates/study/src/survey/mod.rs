//! Comparing many recipes on the same seeds: what moves each measure, which recipes stand for the
//! rest, and which are most like some given puzzles.

mod conclusion;
mod larger;
mod likeness;
mod plan;
mod selection;
mod sensitivity;

pub(crate) use self::conclusion::{Conclusion, conclude};
pub(crate) use self::plan::{Observations, Survey};
