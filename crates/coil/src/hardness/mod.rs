//! How hard a board is for one fixed way of solving it, and picking boards by that.

mod decisions;
mod effort;
mod pick;
mod rank;

pub use decisions::Decisions;
pub use effort::Effort;
pub use pick::{PickError, Picked, Request, pick};
pub use rank::Rank;

pub use crate::generate::Difficulty;
