//! A route drawn over the picture that its maze was read from.

use std::io::Write;

use daedal_draw::{Colour, Drawing, Frame, Paint, Path, Xy, write_overlay, xy};
use daedal_grid::Point;
use daedal_maze::Layout;
use daedal_vision::{Decoded, Placement};

use super::Stamp;
use super::stamp::Stamper;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::source_picture::{Geometry, SourcePicture};

/// Red, unless the picture has much of it; then blue, green or black.
const COLOURS: [u32; 4] = [0xe11d48, 0x1d4ed8, 0x16a34a, 0x000000];
/// A path costs its length times its height to fill, so a long one is drawn in pieces.
const CORNERS_IN_A_PIECE: usize = 64;
/// A line is plain to see if it is this share of the picture's longer side wide.
const PLAIN_WIDTH: f64 = 1.0 / 220.0;

impl SourcePicture {
    /// Writes the picture as a PNG of the same size and resolution, with the route on it.
    pub(crate) fn write_route(
        &self,
        puzzle: &Puzzle,
        route: &[Point],
        out: &mut dyn Write,
    ) -> Result<()> {
        let maze = puzzle.maze()?;
        let decoded = daedal_vision::decode(&self.file)?;
        let units = decoded.units;
        let (corridor, stamp) = match &self.geometry {
            Geometry::Found(reading) if reading.has_wide_corridors() => {
                (reading.corridor(), Stamp::unreadable(false))
            }
            Geometry::Found(reading) => (
                reading.corridor(),
                Stamp::of_overlay(puzzle, reading.placement, Some(reading.size()))?,
            ),
            Geometry::Drawn(placement) => {
                let pitch = placement.pitch.map(|it| it * units.pixels);
                let in_pixels = Placement { origin: units.to_pixels(placement.origin), pitch };
                (
                    pitch[0] * Frame::maze(maze).corridor(),
                    Stamp::of_overlay(puzzle, in_pixels, None)?,
                )
            }
        };
        let side = f64::from(decoded.image.width().max(decoded.image.height()));
        let plain = (PLAIN_WIDTH * side).min(0.7 * corridor);
        let width = match (&maze.layout, self.reading()) {
            (_, Some(reading)) if reading.has_wide_corridors() => (corridor / 3.0).max(plain),
            (Layout::Grid(_), Some(_)) if corridor < 4.0 => corridor,
            (Layout::Grid(_), Some(_)) => (corridor / 2.0).round(),
            _ => (corridor / 3.5).max(plain.min(corridor / 2.0)).round().max(1.0),
        };
        let is_smooth = width >= 3.0 || self.reading().is_none_or(|it| it.has_wide_corridors());
        let paint = if is_smooth { Paint::Round(width) } else { Paint::Sharp(width) };

        let line = self.line(maze, route).into_iter().map(|place| units.to_pixels(place));
        let line: Vec<Xy> = line.map(|[x, y]| xy(x, y)).collect();
        let colour = unused_colour(&decoded);
        let mut drawing = Drawing::new(Xy::default(), Colour::CLEAR);
        for first in (0..line.len()).step_by(CORNERS_IN_A_PIECE) {
            let piece = line[first..].iter().take(CORNERS_IN_A_PIECE + 1).copied();
            drawing.paint(Path::line(piece), paint, colour);
        }
        let mut out = Stamper::new(out);
        write_overlay(decoded.image, &drawing, decoded.dpi, &mut out)?;
        Ok(out.finish(&stamp.to_bytes())?)
    }
}

/// The first colour of a route that little of the picture is like, or else the one least like it.
fn unused_colour(picture: &Decoded) -> Colour {
    let sample = picture.sample();
    let colours = COLOURS.map(Colour::hex);
    let uses = |colour: &Colour| {
        let is_like =
            |pixel: &&[u8; 3]| pixel.iter().zip(colour.0).all(|(a, b)| a.abs_diff(b) < 75);
        // A few marks in the colour do not matter.
        sample.iter().filter(is_like).count().saturating_sub(sample.len() / 60)
    };
    colours.into_iter().min_by_key(uses).unwrap_or(colours[0])
}
