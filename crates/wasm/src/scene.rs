//! A drawing of a puzzle, and where the puzzle's points lie in it.

use daedal::draw::{Frame, Style};
use daedal::{Point, Result};

use crate::bytes::Bytes;

/// Across and down from the top left of a picture, in its own units.
pub type Position = [f64; 2];

/// Places a frame's points in its SVG or its PNG.
pub struct Placement {
    origin: Position,
    /// From one cell's centre to the next.
    pub cell: f64,
}

impl Placement {
    pub fn in_svg(frame: &Frame, style: &Style) -> Self {
        let (origin, cell) = frame.svg_layout(style);
        Self { origin: [origin.x, origin.y], cell }
    }

    pub fn in_png(frame: &Frame, style: &Style) -> Self {
        let (origin, cell) = frame.png_layout(style);
        Self { origin: [origin.x, origin.y], cell }
    }

    pub fn of(&self, frame: &Frame, point: Point) -> Option<Position> {
        let [x, y] = frame.position(point)?;
        Some([self.origin[0] + x * self.cell, self.origin[1] + y * self.cell])
    }
}

pub fn distance(from: Position, to: Position) -> f64 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

/// The frame as SVG. Unlike `Picture::write`, this links no other format into the small module.
pub fn svg(frame: &Frame, style: &Style) -> Result<String> {
    style.validate()?;
    Ok(Bytes::written(|out| Ok(frame.drawing(style).write_svg(out)?))?.into_text())
}
