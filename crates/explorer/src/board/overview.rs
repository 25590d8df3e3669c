//! The reduced view of a board that is too large for the page to read whole.
//!
//! Each block of cells gives its mean shade, and the facts of one of its cells. The page colours
//! those facts just as it does the ones that it works out for a close-up.

use std::io;

use daedal_grid::{Direction, Grid, Node, Point};
use rayon::prelude::*;

use super::parts::Parts;
use super::pictures::Shades;
use super::plane::Plane;

/// The longest side that the page paints cell by cell.
pub const EXACT_SIDE: usize = 2048;
const OVERVIEW_SIDE: usize = 1024;
/// The page never asks for runs longer than this.
const LONGEST_RUN: usize = 100;

pub struct Overview<'a> {
    grid: &'a Grid,
    /// The side of a block.
    pub step: usize,
}

impl<'a> Overview<'a> {
    /// `None` for a board that needs none.
    pub fn of(grid: &'a Grid) -> Option<Self> {
        let side = grid.width().max(grid.height());
        (side > EXACT_SIDE).then(|| Self { grid, step: side.div_ceil(OVERVIEW_SIDE) })
    }

    pub fn add_facts(&self, parts: &mut Parts) -> io::Result<()> {
        let grid = self.grid;
        parts.add("whole-shade", &Shades::of(grid, self.step).pixels)?;
        self.add(parts, "cells", |at| grid.is_open(at).into())?;
        self.add(parts, "mirror", |at| {
            grid.is_open([grid.width() - 1 - at.x, at.y].into()).into()
        })?;
        self.add(parts, "sides", |at| grid.open_sides(grid.node(at)) | self.outer_sides(at) << 4)?;
        self.add(parts, "across", |at| self.run(grid.node(at), Direction::East))?;
        self.add(parts, "down", |at| self.run(grid.node(at), Direction::South))
    }

    /// Adds a plane. A block shows any mark that it has, so that a thin route stays in sight.
    pub fn add_plane(&self, parts: &mut Parts, name: &str, plane: &Plane) -> io::Result<()> {
        let block = |at: usize, side: usize| {
            let first = at - at % self.step;
            first..side.min(first + self.step)
        };
        self.add(parts, name, |at| {
            let row = |y| block(at.x, self.grid.width()).map(move |x| Point::new(x, y));
            let cells = std::iter::once(at).chain(block(at.y, self.grid.height()).flat_map(row));
            cells.map(|cell| plane.get(self.grid.node(cell))).find(|&byte| byte != 0).unwrap_or(0)
        })
    }

    fn add(
        &self,
        parts: &mut Parts,
        name: &str,
        fact: impl Fn(Point) -> u8 + Sync,
    ) -> io::Result<()> {
        let width = self.grid.width();
        let height = self.grid.height();
        let step = self.step;
        let columns = width.div_ceil(step);
        // Scattered within their blocks, the samples cannot all land on a maze's lattice of posts.
        let sample = |index: usize| {
            // Multiplying by 2⁶⁴ over the golden ratio turns the index into well-mixed bits.
            let scatter = (index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let within = |first: usize, side: usize, shift: u32| {
                first + (scatter >> shift) as u16 as usize % step.min(side - first)
            };
            let left = index % columns * step;
            let top = index / columns * step;
            fact(Point::new(within(left, width, 48), within(top, height, 32)))
        };
        let blocks = (0..columns * height.div_ceil(step)).into_par_iter();
        parts.add(&format!("whole-{name}"), &blocks.map(sample).collect::<Vec<_>>())
    }

    /// The sides of a cell that face the exterior: bit `dir as u8` for each.
    fn outer_sides(&self, at: Point) -> u8 {
        let right = self.grid.width() - 1;
        let bottom = self.grid.height() - 1;
        let is_outer = [at.y == 0, at.x == right, at.y == bottom, at.x == 0];
        is_outer.into_iter().rev().fold(0, |sides, is_outer| sides << 1 | u8::from(is_outer))
    }

    /// The length of the run through a cell, as far as it matters.
    fn run(&self, node: Node, dir: Direction) -> u8 {
        let open_from = |dir| {
            let line = std::iter::successors(Some(node), |&at| Some(self.grid.neighbour(at, dir)));
            line.take(LONGEST_RUN).take_while(|&at| self.grid.get(at)).count()
        };
        (open_from(dir) + open_from(dir.reverse())).saturating_sub(1) as u8
    }
}
