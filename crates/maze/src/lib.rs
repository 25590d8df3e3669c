//! Mazes and obstacle fields: making, solving, measuring, reading and writing them.

pub mod carve;
mod cells;
mod costs;
pub mod field;
mod figure;
pub mod format;
mod graph;
pub mod make;
mod maze;
pub mod measure;
pub mod play;
mod puzzle;
mod replay;
mod route;
pub mod search;
pub mod terrain;
pub mod tiling;
pub mod trail;

pub use cells::Cells;
pub use costs::{CostError, Costs};
pub use field::Field;
pub use figure::Silhouette;
pub use graph::{Graph, Way, Ways};
pub use maze::{Maze, MazeError};
pub use puzzle::{EndError, Ends, Item, Layout, Quest, RoutePuzzle, Unit, WallOrigin};
pub use replay::RouteFault;
pub use route::PackedRoute;

/// Whether a recipe may leave a setting unwritten.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
