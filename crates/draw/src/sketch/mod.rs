//! A frame as paths: shading, then walls, then the route, then tokens.

mod paths;
mod scale;
mod squares;
mod strokes;
mod surround;
mod tiles;
mod tokens;
mod trail;

use std::collections::BTreeMap;
use std::ops::Range;

pub use self::scale::{SMOOTH_CELL, Scale};
pub use self::strokes::Segment;
use self::strokes::strokes;
pub use self::surround::ARROW_MARGIN;
pub use self::trail::trail_drawing;
use crate::colour::Ramp;
use crate::frame::{Floor, Palette, Tone};
use crate::{Corridors, Drawing, Font, Frame, Paint, Path, Shade, Style, Xy, xy};

/// How far a route runs on past a gate, measured in cells.
const TAIL: f64 = 0.25;

impl Frame<'_> {
    /// The picture as paths, measured in pixels.
    pub fn drawing(&self, style: &Style) -> Drawing {
        self.sketch(style, Scale::at_least(self, style, SMOOTH_CELL))
    }

    pub(crate) fn sketch(&self, style: &Style, scale: Scale) -> Drawing {
        self.sketch_rows(style, scale, 0.0..scale.size.y)
    }

    /// A drawing that is right within some rows of pixels, and leaves out what is far from them.
    pub(crate) fn sketch_rows(&self, style: &Style, scale: Scale, rows: Range<f64>) -> Drawing {
        let mut sketch = Sketch {
            frame: self,
            style,
            scale,
            palette: Palette::new(style, self.ramp),
            heights: scale.height_of(rows.start) - 2.0..scale.height_of(rows.end) + 2.0,
            drawing: Drawing::new(scale.size, style.ink(style.background)),
        };
        if scale.corridors == Corridors::Rounded {
            sketch.palette = sketch.palette.with_tinted_floor();
        }
        let mut route = sketch.board();
        let gates = self.gates.iter().filter(|gate| gate.is_on_route && !style.has_arrows());
        route.extend(gates.map(|gate| Segment::line(gate.at, gate.at + gate.outward * TAIL)));
        sketch.stroke(&route, sketch.route_paint(), Tone::ROUTE);
        sketch.tokens();
        sketch.drawing
    }
}

/// A drawing in the making.
struct Sketch<'a> {
    frame: &'a Frame<'a>,
    style: &'a Style,
    scale: Scale,
    palette: Palette,
    /// The part of the board to draw, measured in cells.
    heights: Range<f64>,
    drawing: Drawing,
}

/// Shaded cells, gathered by tone.
#[derive(Default)]
struct Shading {
    areas: BTreeMap<Tone, Path>,
    /// Trémaux's marks.
    chalk: Path,
}

impl Shading {
    fn area(&mut self, tone: Tone) -> &mut Path {
        self.areas.entry(tone).or_default()
    }

    /// Chalks one dot or two about `centre`, if that is what `tone` stands for.
    fn mark(&mut self, tone: Tone, centre: Xy, scale: &Scale) {
        let offsets: &[f64] = match tone.shade() {
            Some(Shade::Once) if scale.cell >= SMOOTH_CELL => &[0.0],
            Some(Shade::Twice) if scale.cell >= SMOOTH_CELL => &[-0.16, 0.16],
            _ => &[],
        };
        for offset in offsets {
            let at = centre + xy(offset * scale.corridor, 0.0);
            self.chalk.0.extend(Path::circle(at, scale.corridor * 0.1).0);
        }
    }
}

impl Sketch<'_> {
    /// Draws the floor and the walls, and gives those edges of the route that are yet to be drawn.
    fn board(&mut self) -> Vec<Segment> {
        let style = self.style;
        let needs_rooms =
            self.scale.corridors.are_paths() || style.bold_outline || style.floor_colour.is_some();
        let rooms = if needs_rooms { self.frame.rooms(&self.heights) } else { Vec::new() };
        if self.scale.corridors.are_paths() {
            self.paths(&rooms);
            return Vec::new();
        }
        if style.floor_colour.is_some() {
            self.drawing.paint(self.area(&rooms), Paint::Tile, self.palette.floor());
        }
        let route = match &self.frame.floor {
            Floor::Squares(squares) => self.squares(squares),
            Floor::Tiles(cells) => self.tiles(cells),
        };
        if style.bold_outline {
            self.outline(&rooms, self.scale.bold_wall());
        }
        route
    }

    fn route_paint(&self) -> Paint {
        let share = if self.frame.ramp == Some(Ramp::ORDER) { 0.12 } else { 0.33 };
        Paint::Round(self.scale.line(share))
    }

    fn paint(&mut self, path: Path, paint: Paint, tone: Tone) {
        self.drawing.paint(path, paint, self.palette.colour(tone));
    }

    fn stroke(&mut self, edges: &[Segment], paint: Paint, tone: Tone) {
        self.paint(strokes(edges, |at| self.scale.place(at)), paint, tone);
    }

    fn shade(&mut self, shading: Shading) {
        shading.areas.into_iter().for_each(|(tone, area)| self.paint(area, Paint::Tile, tone));
        self.paint(shading.chalk, Paint::Fill, Tone::WALL);
    }
}

/// A font made small enough for some digits to fit in `width`. It does not consult the font's
/// data, so that a program that writes only SVG need not carry that.
fn fitted_digits(font: Font, digits: &str, width: f64) -> Font {
    /// The width of a bold digit, in ems.
    const DIGIT: f64 = 0.7;
    Font { size: font.size.min(width / (DIGIT * digits.chars().count() as f64)), ..font }
}
