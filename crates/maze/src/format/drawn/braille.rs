//! A circular maze in braille dots. A character is two dots wide and four high.

use std::collections::HashMap;

use daedal_grid::Point;

use super::outline::Page;
use super::{Canvas, is_item};
use crate::format::ReadError;
use crate::format::source::{Notes, Source};
use crate::tiling::{Shape, Spot, Tiling};
use crate::{Graph, RoutePuzzle};

/// The dots in the depth of a ring.
const RING: f64 = 8.0;
const BRAILLE: u32 = 0x2800;
/// The bit of each dot of a character, by row and column.
const DOT_BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
/// A line passes within this distance of the middle of each of its dots.
const NEAR: f64 = 0.75;

fn is_braille(symbol: char) -> bool {
    (BRAILLE + 1..BRAILLE + 256).contains(&u32::from(symbol))
}

pub fn detect(source: &Source) -> bool {
    super::begins_with(source, is_braille)
}

fn has_dot(canvas: &Canvas, dot: Point) -> bool {
    let symbol = canvas.symbol(Point::new(dot.x / 2, dot.y / 4));
    is_braille(symbol) && u32::from(symbol) & DOT_BITS[dot.y % 4][dot.x % 2] != 0
}

fn middle(dot: Point) -> Spot {
    Spot { x: dot.x as f64 + 0.5, y: dot.y as f64 + 0.5 }
}

fn has_dot_near(canvas: &Canvas, spot: Spot) -> bool {
    let holder = Point::new(spot.x as usize, spot.y as usize);
    let mut around =
        (-1..=1).flat_map(|down| (-1..=1).map(move |right| holder.shifted((right, down))));
    around.any(|dot| has_dot(canvas, dot) && middle(dot).distance(spot) <= NEAR)
}

/// The centre of the circle, in dots: the middle of the character near the middle of the drawing
/// round which the most dots lie on rings.
fn centre(canvas: &Canvas, dots: &[Spot]) -> Option<Spot> {
    let sample = || dots.iter().step_by(dots.len() / 2000 + 1);
    let on_rings = |centre: &Spot| {
        let distances = sample().map(|dot| dot.distance(*centre));
        distances
            .filter(|distance| (distance - (distance / RING).round() * RING).abs() <= NEAR)
            .count()
    };
    let around = |size: usize, reach: usize| (size / 2).saturating_sub(reach)..=size / 2 + reach;
    let row = |y: usize| {
        around(canvas.width, 16)
            .map(move |x| Spot { x: 2.0 * x as f64 + 1.0, y: 4.0 * y as f64 + 2.0 })
    };
    around(canvas.height(), 8).flat_map(row).max_by_key(on_rings)
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let is_drawn = |symbol| is_braille(symbol) || symbol == '•';
    let is_mark_alone = |text: &str| ["S", "G"].contains(&text.trim());
    let block = source
        .take_block(|line| line.text.contains(is_drawn) || is_mark_alone(&line.text), notes)?;
    let canvas = Canvas::new(block)?;
    let places =
        (0..4 * canvas.height()).flat_map(|y| (0..2 * canvas.width).map(move |x| Point::new(x, y)));
    let dots: Vec<Spot> = places.filter(|&dot| has_dot(&canvas, dot)).map(middle).collect();
    let centre = centre(&canvas, &dots).ok_or(ReadError::NoRows)?;
    let radius = dots.iter().map(|dot| dot.distance(centre)).fold(0.0, f64::max);
    let rings = (radius / RING).round() as usize;
    // A circle far wider than its drawing is none that was printed, and may be very large.
    if rings * rings > 16 * dots.len() {
        return Err(canvas.broken());
    }
    let tiling = Tiling::new(Shape::Circle, rings, rings)?;

    let hub = tiling.middle();
    let in_dots = |spot: Spot| Spot {
        x: centre.x + (spot.x - hub.x) * RING,
        y: centre.y + (spot.y - hub.y) * RING,
    };
    let mut centres = HashMap::new();
    for node in tiling.nodes() {
        let spot = in_dots(tiling.centre(node));
        // Rounding may have put a centre on either side of the line between two characters.
        for (right, down) in [(-1e-6, -1e-6), (-1e-6, 1e-6), (1e-6, -1e-6), (1e-6, 1e-6)] {
            let place =
                Point::new(((spot.x + right) / 2.0) as usize, ((spot.y + down) / 4.0) as usize);
            if spot.x >= 0.0 && spot.y >= 0.0 && is_item(canvas.symbol(place)) {
                centres.insert(place, tiling.point(node));
            }
        }
    }
    // The ends of a side are left out, since other walls meet there.
    let page = Page::new(tiling, |tiling, node, way| {
        let edge = tiling.edge(node, way);
        (6..=14).any(|step| has_dot_near(&canvas, in_dots(edge.at(f64::from(step) / 20.0))))
    });
    page.maze(canvas.items(|at| centres.get(&at).copied())?).ok_or_else(|| canvas.broken())
}
