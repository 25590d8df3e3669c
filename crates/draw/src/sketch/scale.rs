//! From cells to pixels.

use daedal_maze::tiling::Shape;

use super::surround::{Stand, Surround};
use crate::{Corridors, Frame, Style, Xy, corridor_of, xy};

const LARGEST_CELL: f64 = 32.0;
/// Curves and end pictures need more pixels than straight walls do.
const LARGEST_DECORATED_CELL: f64 = 64.0;
/// The least cell that looks well with smooth lines.
pub const SMOOTH_CELL: f64 = 8.0;

/// Sizes in whole pixels, placed so that level and upright walls have crisp edges.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub cell: f64,
    pub wall: f64,
    /// The clear width inside a cell, which sizes the route and the tokens.
    pub corridor: f64,
    pub size: Xy,
    /// The style's corridors, or the nearest look that this board can have.
    pub corridors: Corridors,
    pub arrow_size: f64,
    pub stands: [Option<Stand>; 2],
    /// The width of a cell's inside with no walls at all.
    inside: f64,
    origin: Xy,
}

impl Scale {
    /// The largest that fits in `room`, unless the style names a size or walls would vanish.
    pub fn within(frame: &Frame, style: &Style, room: Xy) -> Self {
        Self::new(frame, style, room, 1.0)
    }

    /// A picture for a screen, or larger if cells would be under `least` pixels.
    pub fn at_least(frame: &Frame, style: &Style, least: f64) -> Self {
        Self::new(frame, style, xy(1600.0, 1600.0), least)
    }

    fn new(frame: &Frame, style: &Style, room: Xy, least: f64) -> Self {
        let has_lines = frame.shape().is_some();
        let corridors = match style.corridors {
            _ if !has_lines => Corridors::Plain,
            // Only paths with their own outlines can be seen to pass under each other.
            _ if frame.is_woven() => Corridors::Rounded,
            corridors => corridors,
        };
        let inner_width = frame.shape().map_or(1.0, inner_width);
        let smallest = match frame.shape() {
            None => 1.0,
            Some(Shape::Square) => 2.0,
            Some(Shape::Triangle) => 6.0,
            Some(_) => 5.0,
        };
        let smallest: f64 = if corridors.are_paths() { 12.0 / inner_width } else { smallest };
        let largest = if style.is_decorated() { LARGEST_DECORATED_CELL } else { LARGEST_CELL };
        let Surround { before, after, arrow_size, stands } = Surround::of(frame, style);
        let span = frame.extent() + (before + after);
        let fitting = (room.x / span.x).min(room.y / span.y).min(largest).floor();
        let for_walls = 3.0 * f64::from(style.wall_width.unwrap_or(0));
        let fitting = fitting.max(least).max(smallest.ceil()).max(for_walls);
        let cell = style.cell_size.map_or(fitting, f64::from);
        let inside = cell * inner_width;
        let [wall, between_walls] = corridors.widths(inside, style.wall_width, frame.is_woven());
        let corridor = if has_lines { between_walls } else { inside };

        let overhang = if has_lines { wall % 2.0 } else { 0.0 };
        let pixels = |margin: f64| (cell * margin).round().max(wall + 1.0);
        let [before, after] = [before, after].map(|room| xy(pixels(room.x), pixels(room.y)));
        let board = frame.extent() * cell;
        let size = xy(board.x.ceil(), board.y.ceil()) + before + after + xy(overhang, overhang);
        let origin = before + xy(overhang, overhang) * 0.5;
        Self {
            cell,
            wall,
            corridor: corridor.max(1.0),
            size,
            corridors,
            arrow_size,
            stands,
            inside,
            origin,
        }
    }

    /// The width of a bold outline.
    pub fn bold_wall(&self) -> f64 {
        self.wall + 2.0 * (self.inside * 0.07).round().max(1.0)
    }

    pub fn place(&self, at: Xy) -> Xy {
        self.origin + at * self.cell
    }

    /// The height, in cells, of a row of pixels.
    pub fn height_of(&self, row: f64) -> f64 {
        (row - self.origin.y) / self.cell
    }

    /// The width of a line that fills about `share` of a corridor and lies crisply in its middle.
    pub fn line(&self, share: f64) -> f64 {
        let either_side = (self.corridor * (1.0 - share) / 2.0).round();
        Some(self.corridor - 2.0 * either_side).filter(|&width| width >= 1.0).unwrap_or(1.0)
    }
}

/// The width of a cell's inside with no walls at all, measured in cells.
fn inner_width(shape: Shape) -> f64 {
    match shape {
        Shape::Square => 1.0,
        Shape::Triangle => 0.58,
        Shape::Hex | Shape::Circle => 0.85,
    }
}

impl Corridors {
    /// The narrowest gap that a pencil passes between the usual walls, measured in cells.
    pub fn clear_width(self, shape: Shape, is_woven: bool, cell_size: u32) -> f64 {
        let cell = f64::from(cell_size);
        let corridors = if is_woven { Self::Rounded } else { self };
        let [wall, corridor] = corridors.widths(cell * inner_width(shape), None, is_woven);
        if corridors.are_paths() { corridor / cell } else { corridor_of(shape) - wall / cell }
    }

    /// The widths of a wall and of a corridor in pixels, in a cell with so many pixels `inside`.
    fn widths(self, inside: f64, wall: Option<u32>, is_woven: bool) -> [f64; 2] {
        let walls_in_a_cell = match self {
            Self::Plain => 10.0,
            Self::Thick => 4.5,
            Self::Rounded => 12.0,
            Self::Solid => 3.3,
        };
        let wall = wall.map_or((inside / walls_in_a_cell).round(), f64::from).max(1.0);
        let corridor = match self {
            // The gaps between the paths must show which of them passes under.
            Self::Rounded if is_woven => (inside * 0.74).round() - 2.0 * wall,
            Self::Rounded => (inside * 0.86).round() - 2.0 * wall,
            _ => inside - wall,
        };
        [wall, corridor]
    }
}

impl Frame<'_> {
    /// The narrowest gap that a pencil passes in [`Frame::drawing`], measured in cells.
    pub fn clear_width(&self, style: &Style) -> f64 {
        let scale = Scale::at_least(self, style, SMOOTH_CELL);
        match self.shape() {
            Some(shape) if !scale.corridors.are_paths() => {
                corridor_of(shape) - scale.wall / scale.cell
            }
            _ => scale.corridor / scale.cell,
        }
    }
}
