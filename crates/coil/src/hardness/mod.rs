//! How hard a board is for one fixed way of solving it, and picking boards by that.

mod decisions;
mod effort;
mod hunt;
mod pick;
mod rank;

pub use decisions::Decisions;
pub use effort::Effort;
pub use hunt::{Hunt, HuntReport};
pub use pick::{PickError, Picked, Request, pick};
pub use rank::Rank;

pub use crate::generate::Difficulty;
