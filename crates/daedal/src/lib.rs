//! Make, solve and measure mazes and Coil puzzles.
//!
//! A [`Recipe`] makes a [`Puzzle`], or [`Puzzle::open`] reads one from a file of any kind.
//!
//! ```
//! use daedal::{Recipe, Status};
//!
//! let maze = Recipe::maze().size(6, 6).seed(2024).make()?;
//! let answer = maze.solve()?;
//! assert_eq!(answer.status(), Status::Solved);
//! assert_eq!(answer.into_solution().map(|route| route.moves()), Some(34));
//! assert_eq!(maze.stats()["dead_ends"], 3);
//! # Ok::<(), daedal::Error>(())
//! ```
//!
//! What this documentation shows is kept in later releases. Hidden items serve the `daedal`
//! program and the Python package, and may change.

#![warn(missing_docs)]

mod analyze;
mod document;
mod error;
mod open;
mod puzzle;
mod recipe;
mod route_text;
mod solution;

#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod save;
#[doc(hidden)]
pub mod solve;

pub use daedal_grid::{Control, Limit, Point, Progress, Seed};
pub use error::{Error, ErrorKind, Result};
#[doc(hidden)]
pub use open::{BOARD_FILE, JSON_FILE, open_mask, puzzle_file};
#[doc(hidden)]
pub use puzzle::Body;
pub use puzzle::{Kind, Puzzle};
pub use recipe::Recipe;
pub use solution::Solution;
pub use solve::{Answer, Status};
