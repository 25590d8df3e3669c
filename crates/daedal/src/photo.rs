//! A maze that was read from a picture, and its route drawn over that picture.

use std::io::Write;

use daedal_draw::{write_overlay, xy};
use daedal_grid::{Dir, Point};
use daedal_maze::{Graph, Layout, RoutePuzzle};
use daedal_vision::{PictureError, Placement, decode_picture};

use crate::error::{Error, Result};
use crate::puzzle::Puzzle;

/// Reads the maze in a picture file.
pub(crate) fn read(file: Vec<u8>) -> Result<Puzzle> {
    let reading = daedal_vision::read(&file)?;
    let original = Some((file.into(), reading.placement));
    Ok(Puzzle { original, notes: reading.guesses, ..reading.maze.into() })
}

impl From<PictureError> for Error {
    fn from(error: PictureError) -> Self {
        Self::content(error)
    }
}

pub(crate) fn over_original(
    maze: &RoutePuzzle,
    route: &[Point],
    file: &[u8],
    placement: &Placement,
    out: &mut dyn Write,
) -> Result<()> {
    let centre = |&point: &Point| xy(placement.centre(point)[0], placement.centre(point)[1]);
    // Where walls are lines, the route runs on through the gap in the outer one.
    let beyond = |end: Option<&Point>| {
        let Layout::Cells(cells) = &maze.layout else { return None };
        let node = cells.node_at(*end?)?;
        let gate = cells.gates().iter().find(|gate| gate.node == node)?;
        let (dx, dy) = Dir::from_index(gate.way.into()).delta();
        let step = xy(dx as f64 * placement.pitch[0], dy as f64 * placement.pitch[1]);
        Some(centre(end?) + step * 0.6)
    };
    let [entrance, exit] = [route.first(), route.last()].map(beyond);
    let line: Vec<_> = entrance.into_iter().chain(route.iter().map(centre)).chain(exit).collect();
    let pitch = placement.pitch[0].min(placement.pitch[1]);
    let width = match maze.layout {
        Layout::Grid(_) if pitch < 4.0 => pitch,
        Layout::Grid(_) => (pitch / 2.0).round(),
        Layout::Cells(_) => (pitch / 3.5).round().max(1.0),
    };
    Ok(write_overlay(decode_picture(file)?.into_rgba8(), &line, width, out)?)
}
