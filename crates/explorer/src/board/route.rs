//! A solution as the page draws it: every cell's place in the order, and a line through a few.

use std::io;

use daedal_grid::{Direction, Grid, Node, Point};
use daedal_maze::tiling::Spot;
use serde::Serialize;

use super::parts::Parts;
use super::plane::Plane;

/// The most points that a sampled line passes through.
const MOST_SAMPLES: usize = 50_000;
/// A cell's byte holds its stage, from 1 to this, above two bits for the way that it was entered.
const STAGES: u64 = 63;

/// What the page needs to know of a solution before it loads any of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RouteSummary"))]
pub struct Summary {
    /// The cells visited.
    length: usize,
    /// The part `samples` holds every cell at a multiple of this, and then the finish.
    stride: usize,
    /// Whether it has diagonal steps, for which a cell's byte has no room.
    diagonal: bool,
    start: [f64; 2],
    finish: [f64; 2],
}

/// Keeps evenly spaced cells of a route of known length.
pub struct Sampler {
    length: usize,
    stride: usize,
    seen: usize,
    /// The place of the next cell to keep.
    next: usize,
    spots: Vec<Spot>,
}

impl Sampler {
    pub fn new(length: usize) -> Self {
        let stride = (length - 1).div_ceil(MOST_SAMPLES - 1).max(1);
        Self { length, stride, seen: 0, next: 0, spots: Vec::new() }
    }

    #[inline]
    pub fn visit(&mut self, spot: impl FnOnce() -> Spot) {
        if self.seen == self.next {
            self.spots.push(spot());
            self.next = (self.next + self.stride).min(self.length - 1);
        }
        self.seen += 1;
    }

    pub fn add_to(self, parts: &mut Parts, diagonal: bool) -> io::Result<Summary> {
        let Self { length, stride, spots, .. } = self;
        let [start, finish] = [0, spots.len() - 1].map(|end| [spots[end].x, spots[end].y]);
        parts.add_spots("samples", spots)?;
        Ok(Summary { length, stride, diagonal, start, finish })
    }
}

/// Follows a route of known length over a grid.
pub struct Tracer<'a> {
    grid: &'a Grid,
    last: Node,
    pub plane: Plane<'a>,
    pub sampler: Sampler,
}

impl<'a> Tracer<'a> {
    pub fn new(grid: &'a Grid, length: usize) -> Self {
        Self { grid, last: 0, plane: Plane::blank(grid), sampler: Sampler::new(length) }
    }

    #[inline]
    pub fn visit(&mut self, node: Node) {
        let Sampler { seen, length, .. } = self.sampler;
        let stage = 1 + seen as u64 * (STAGES - 1) / (length as u64 - 1).max(1);
        let heading =
            Direction::ALL.into_iter().position(|dir| self.grid.neighbour(self.last, dir) == node);
        // A saved route may come back to a cell, whose byte has room for one visit.
        if self.plane.get(node) == 0 {
            self.plane.mark(node, (stage as u8) << 2 | heading.unwrap_or(0) as u8);
        }
        self.sampler.visit(|| middle(self.grid.point(node)));
        self.last = node;
    }
}

/// The middle of a square on the page.
pub fn middle(square: Point) -> Spot {
    Spot { x: square.x as f64 + 0.5, y: square.y as f64 + 0.5 }
}
