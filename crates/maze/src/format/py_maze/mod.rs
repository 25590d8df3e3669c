//! py_maze's save files, format 1, as text and as JSON.

mod json;
mod text;

pub use json::{Extras, read_json, write_json};
pub(super) use text::{has_header, read_text, seed_comment, write_text};

use crate::{Layout, RoutePuzzle, WallOrigin};

/// Whether a py_maze save says all there is to say of this maze's walls and ends.
pub fn can_hold(maze: &RoutePuzzle) -> bool {
    let Layout::Grid(picture) = &maze.layout else { return false };
    let (entrance, exit) = RoutePuzzle::picture_ends(picture);
    maze.kind == WallOrigin::Maze
        && picture.width() >= 3
        && maze.start == Some(entrance)
        && maze.goals == [exit]
}
