//! Mazes and obstacle fields: making, solving, measuring, reading and writing them.

pub mod carve;
mod cells;
pub mod field;
pub mod format;
mod graph;
pub mod make;
pub mod measure;
pub mod play;
mod puzzle;
mod route;
pub mod search;
pub mod tiling;

pub use cells::Cells;
pub use graph::{Graph, Way, Ways};
pub use puzzle::{EndError, Ends, Item, Kind, Layout, Quest, RoutePuzzle, Unit};
pub use route::{Route, RouteFault};

/// Whether a recipe may leave a setting unwritten.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
