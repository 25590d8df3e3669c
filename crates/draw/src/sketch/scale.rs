//! From cells to pixels.

use daedal_maze::tiling::Shape;

use crate::frame::Floor;
use crate::frame::squares::Look;
use crate::{Frame, Style, Xy, xy};

/// The room round a board that has arrows at its gates, measured in cells.
pub const ARROW_MARGIN: f64 = 1.15;
const PLAIN_MARGIN: f64 = 0.5;
const LARGEST_CELL: f64 = 32.0;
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
        let (has_lines, smallest, inner_width) = match &frame.floor {
            Floor::Squares(squares) if squares.look == Look::Lines => (true, 2.0, 1.0),
            Floor::Squares(_) => (false, 1.0, 1.0),
            Floor::Tiles(cells) if cells.tiling().shape() == Shape::Triangle => (true, 6.0, 0.58),
            Floor::Tiles(_) => (true, 5.0, 0.85),
        };
        let margin = frame.margin(style);
        let span = frame.extent() + xy(margin, margin) * 2.0;
        let fitting = (room.x / span.x).min(room.y / span.y).floor().min(LARGEST_CELL);
        let for_walls = 3.0 * f64::from(style.wall_width.unwrap_or(0));
        let cell =
            style.cell_size.map_or(fitting.max(least).max(smallest).max(for_walls), f64::from);
        let wall = style.wall_width.map_or((cell * inner_width / 10.0).round(), f64::from);
        let wall = wall.max(1.0);
        let margin = (cell * margin).round().max(wall + 1.0);
        let overhang = if has_lines { wall % 2.0 } else { 0.0 };
        let board = frame.extent() * cell;
        let size = xy(board.x.ceil(), board.y.ceil()) + xy(1.0, 1.0) * (2.0 * margin + overhang);
        let corridor = cell * inner_width - if has_lines { wall } else { 0.0 };
        let origin = xy(1.0, 1.0) * (margin + overhang / 2.0);
        Self { cell, wall, corridor: corridor.max(1.0), size, origin }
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

impl Frame<'_> {
    /// The room that a picture leaves on each side of the board, measured in cells.
    pub fn margin(&self, style: &Style) -> f64 {
        if style.arrows && !self.gates.is_empty() { ARROW_MARGIN } else { PLAIN_MARGIN }
    }
}
