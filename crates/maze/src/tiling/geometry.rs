//! Where cells and their sides lie on the page.
//!
//! The origin is the top left of [`Tiling::bounds`] and `y` runs down. One unit is the side of a
//! square or a triangle, the width of a hexagon and the depth of a ring.

use std::f64::consts::TAU;

use daedal_grid::{Node, Point};

use super::{Shape, Tiling, rings};
use crate::Way;

/// The distance between rows of hexagons or triangles: √3 ⁄ 2.
const ROW: f64 = 0.866_025_403_784_438_6;

/// A place on the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// The distance from the left, in cells.
    pub x: f64,
    /// The distance from the top, in cells.
    pub y: f64,
}

impl Spot {
    /// The spot `radius` from this one, `angle` radians clockwise from straight up.
    pub fn towards(self, angle: f64, radius: f64) -> Self {
        Self { x: self.x + radius * libm::sin(angle), y: self.y - radius * libm::cos(angle) }
    }

    /// The length of the straight line to `other`.
    pub fn distance(self, other: Self) -> f64 {
        let across = self.x - other.x;
        let down = self.y - other.y;
        (across * across + down * down).sqrt()
    }
}

/// A side of a cell, running clockwise round that cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    /// A straight side.
    Line {
        /// Where it begins.
        from: Spot,
        /// Where it ends.
        to: Spot,
    },
    /// Angles are as in [`Spot::towards`]. On a cell's inward side, `from` is the greater.
    Arc {
        /// The middle of the circle.
        centre: Spot,
        /// The circle's radius.
        radius: f64,
        /// The angle at which it begins.
        from: f64,
        /// The angle at which it ends.
        to: f64,
    },
}

impl Edge {
    /// The spot a `share` of the way along, from 0 to 1.
    pub fn at(self, share: f64) -> Spot {
        let between = |from: f64, to: f64| from + (to - from) * share;
        match self {
            Self::Line { from, to } => Spot { x: between(from.x, to.x), y: between(from.y, to.y) },
            Self::Arc { centre, radius, from, to } => centre.towards(between(from, to), radius),
        }
    }
}

impl Shape {
    /// How far apart columns are, and rows.
    pub(crate) fn spacing(self) -> (f64, f64) {
        match self {
            Self::Square | Self::Circle => (1.0, 1.0),
            Self::Hex => (1.0, ROW),
            Self::Triangle => (0.5, ROW),
        }
    }
}

impl Tiling {
    /// The width and height of the whole tiling, before any mask.
    pub fn bounds(&self) -> (f64, f64) {
        let width = self.width as f64;
        let height = self.height as f64;
        match self.shape {
            Shape::Square => (width, height),
            Shape::Hex => (width + if height > 1.0 { 0.5 } else { 0.0 }, (height + 1. / 3.) * ROW),
            Shape::Triangle => ((width + 1.0) / 2.0, height * ROW),
            Shape::Circle => (2.0 * height, 2.0 * height),
        }
    }

    /// The middle of the bounds.
    pub fn middle(&self) -> Spot {
        let (width, height) = self.bounds();
        Spot { x: width / 2.0, y: height / 2.0 }
    }

    /// The middle of a cell.
    pub fn centre(&self, node: Node) -> Spot {
        let place = self.place(node);
        let x = place.x as f64;
        let y = place.y as f64;
        match self.shape {
            Shape::Square => Spot { x: x + 0.5, y: y + 0.5 },
            Shape::Hex => Spot { x: x + 0.5 + (y % 2.0) / 2.0, y: (y + 2. / 3.) * ROW },
            Shape::Triangle => {
                let depth = if self.points_up(node) { 2. / 3. } else { 1. / 3. };
                Spot { x: (x + 1.0) / 2.0, y: (y + depth) * ROW }
            }
            Shape::Circle if place.y == 0 => self.middle(),
            Shape::Circle => self.middle().towards(angle(place, 0.5), y + 0.5),
        }
    }

    /// The cells that reach between two heights on the page, and some more near them.
    pub fn nodes_between(&self, top: f64, bottom: f64) -> impl Iterator<Item = Node> {
        let middle = self.middle().y;
        let row = self.shape.spacing().1;
        let rows = match self.shape {
            Shape::Circle => (top - middle).max(middle - bottom) as usize..self.height,
            _ => (top / row - 1.0) as usize..self.height.min((bottom / row + 1.0) as usize),
        };
        let near = move |row| {
            let all = self.row(row);
            if self.shape != Shape::Circle || row == 0 {
                return [all, 0..0];
            }
            // A ring passes each height twice: going down on the right, and coming up on the left.
            let place = |height: f64| {
                let angle = libm::acos(((middle - height) / (row as f64 + 0.5)).clamp(-1.0, 1.0));
                angle / TAU * all.len() as f64
            };
            let first = place(top - 1.0) as usize;
            let last = (place(bottom + 1.0).ceil() as usize).min(all.len() / 2);
            [all.start + first..all.start + last, all.end - last..all.end - first]
        };
        rows.flat_map(near).flatten().filter(|&node| self.is_cell(node))
    }

    /// Where one of a cell's [`Tiling::sides`] lies.
    pub fn edge(&self, node: Node, way: Way) -> Edge {
        /// A hexagon's corners from the top, in half units across and thirds of a row down.
        const CORNERS: [(f64, f64); 6] =
            [(0., -2.), (1., -1.), (1., 1.), (0., 2.), (-1., 1.), (-1., -1.)];
        let centre = self.centre(node);
        let corner =
            |(x, y): (f64, f64), row: f64| Spot { x: centre.x + x / 2.0, y: centre.y + y * row };
        let way = usize::from(way);
        let [from, to] = match self.shape {
            Shape::Square => [way, way + 1]
                .map(|index| corner([(-1., -1.), (1., -1.), (1., 1.), (-1., 1.)][index % 4], 0.5)),
            Shape::Hex => [way, way + 1].map(|index| corner(CORNERS[index % 6], ROW / 3.0)),
            // A triangle has every other corner of the hexagon.
            Shape::Triangle => {
                [way + 5, way + 1].map(|index| corner(CORNERS[index % 6], ROW / 3.0))
            }
            Shape::Circle => return self.edge_in_circle(node, way as Way),
        };
        Edge::Line { from, to }
    }

    fn edge_in_circle(&self, node: Node, way: Way) -> Edge {
        let place = self.place(node);
        let centre = self.middle();
        let inner = place.y as f64;
        let outer = place.y as f64 + 1.0;
        let arc = |radius, from, to| Edge::Arc {
            centre,
            radius,
            from: angle(place, from),
            to: angle(place, to),
        };
        let spoke = |share, from, to| Edge::Line {
            from: centre.towards(angle(place, share), from),
            to: centre.towards(angle(place, share), to),
        };
        match way {
            _ if rings::is_outward(place.y, way) => {
                let parts = self.sides(node).filter(|&way| rings::is_outward(place.y, way));
                let part = f64::from(way);
                let parts = parts.count() as f64;
                arc(outer, part / parts, (part + 1.0) / parts)
            }
            rings::CLOCKWISE => spoke(1.0, outer, inner),
            rings::IN => arc(inner, 1.0, 0.0),
            _ => spoke(0.0, inner, outer),
        }
    }
}

/// The angle a `share` of the way across a cell of a circle.
fn angle(place: Point, share: f64) -> f64 {
    TAU * (place.x as f64 + share) / rings::length(place.y) as f64
}
