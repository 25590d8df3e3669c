//! Make, solve and measure mazes and Coil puzzles.
//!
//! [`Maze`], [`Field`] and [`Board`] are the three kinds of puzzle. Each is built from a recipe or
//! from data of your own, and a [`Router`] finds routes through a maze or a field.
//!
//! ```
//! use daedal::{Algorithm, Direction, Maze};
//!
//! let maze = Maze::builder(16, 20).algorithm(Algorithm::Wilson).braid(0.2).seed(7).build()?;
//! assert!(maze.is_open(maze.start(), Direction::North));
//! println!("{} dead ends", maze.stats().dead_ends);
//! # Ok::<(), daedal::Error>(())
//! ```
//!
//! A [`Puzzle`] is a puzzle of any kind. A [`Recipe`] makes one, or [`Puzzle::open`] reads one
//! from a file in any format.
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
//! What this documentation shows is kept in later releases.

#![warn(missing_docs)]

mod analyze;
mod check;
mod choose_solver;
mod convert;
mod document;
mod ends;
mod error;
mod file_format;
pub mod files;
mod json_text;
mod kinds;
mod open;
#[cfg(feature = "pictures")]
mod photo;
#[cfg(feature = "pictures")]
pub mod picture;
mod puzzle;
mod recipe;
mod reexports;
mod route_text;
pub mod router;
pub mod save;
mod solution;
pub mod solve;
#[cfg(feature = "pictures")]
mod source_picture;

pub use check::Mark;
pub use daedal_coil::Board;
pub use daedal_coil::generate::CoilRecipe;
pub use daedal_grid::settings::{IntoSetting, Setting, SettingError, Settings, ValueType};
pub use daedal_grid::{Control, Direction, Grid, Limit, Point, Progress, Seed};
pub use daedal_maze::carve::Algorithm;
pub use daedal_maze::field::FieldRecipe;
pub use daedal_maze::make::MazeRecipe;
pub use daedal_maze::{Field, Maze};
#[cfg(feature = "pictures")]
pub use ends::Place;
pub use error::{Error, ErrorKind, Result, spell_settings};
pub use kinds::{Kind, Measures, Recipe};
pub use open::{BOARD_FILE, JSON_FILE, open_mask, puzzle_file, read_mask};
pub use puzzle::Puzzle;
#[cfg(feature = "pictures")]
pub use reexports::draw;
pub use reexports::{coil, formats, maze, play, trail};
pub use router::Router;
pub use solution::Solution;
pub use solve::{Answer, Status};

/// Runs the Rust examples of the manual as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
#[doc = include_str!("../../../docs/routing.md")]
struct Manual;
