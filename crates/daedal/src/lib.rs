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

#![warn(missing_docs)]

mod analyze;
mod check;
mod choose_solver;
mod convert;
mod document;
mod error;
mod file_format;
pub mod files;
mod json_text;
mod kinds;
mod open;
mod photo;
pub mod picture;
mod puzzle;
mod recipe;
mod route_text;
pub mod router;
pub mod save;
mod solution;
pub mod solve;

pub use check::Mark;
pub use daedal_coil::Board;
pub use daedal_coil::generate::CoilRecipe;
pub use daedal_grid::settings::{IntoSetting, Setting, SettingError, Settings, ValueType};
pub use daedal_grid::{Control, Dir, Grid, Limit, Point, Progress, Seed};
pub use daedal_maze::carve::Algorithm;
pub use daedal_maze::field::FieldRecipe;
pub use daedal_maze::make::MazeRecipe;
pub use daedal_maze::{Field, Maze};
pub use error::{Error, ErrorKind, Result, spell_settings};
pub use kinds::{Body, Kind, Measures, Recipe};
pub use open::{BOARD_FILE, JSON_FILE, open_mask, puzzle_file};
pub use photo::Place;
pub use puzzle::Puzzle;
pub use router::Router;
pub use solution::Solution;
pub use solve::{Answer, Status};

/// Mazes and fields in detail.
pub mod maze {
    pub use daedal_maze::MazeError;
    pub use daedal_maze::field::FieldEnds;
    pub use daedal_maze::make::{EndRule, RecipeError};
    pub use daedal_maze::tiling::Shape;
}
