//! What is known of each cell, cut into tiles so that the page loads only those in view.

use std::ops::Range;

use daedal_grid::{Control, Grid, Node};
use rayon::prelude::*;

use super::parts::{Packed, Parts};
use crate::error::SiteError;

/// A multiple of 64, so that a tile begins on a word of the grid.
pub const TILE_SIDE: usize = 512;

/// A byte for each cell of a grid.
pub struct Plane<'a> {
    grid: &'a Grid,
    bytes: Vec<u8>,
}

impl<'a> Plane<'a> {
    pub fn blank(grid: &'a Grid) -> Self {
        Self { grid, bytes: vec![0; grid.node_count()] }
    }

    pub fn get(&self, node: Node) -> u8 {
        self.bytes[node]
    }

    pub fn mark(&mut self, node: Node, bits: u8) {
        self.bytes[node] |= bits;
    }

    pub fn add_to(
        &self,
        parts: &mut Parts,
        name: &str,
        control: &Control,
    ) -> Result<(), SiteError> {
        add_tiles(parts, name, self.grid, control, |y, columns, tile| {
            let first = self.grid.node([columns.start, y].into());
            tile.extend(&self.bytes[first..][..columns.len()]);
        })
    }
}

/// Adds a grid at a bit a cell, each row of a tile in whole bytes.
pub fn add_cells(parts: &mut Parts, grid: &Grid, control: &Control) -> Result<(), SiteError> {
    add_tiles(parts, "cells", grid, control, |y, columns, tile| {
        let words = grid.row(y)[columns.start / 64..].iter();
        tile.extend(words.flat_map(|word| word.to_le_bytes()).take(columns.len().div_ceil(8)));
    })
}

/// Adds the parts `name-column-row`, whose rows `extend` gives.
fn add_tiles(
    parts: &mut Parts,
    name: &str,
    grid: &Grid,
    control: &Control,
    extend: impl Fn(usize, Range<usize>, &mut Vec<u8>) + Sync,
) -> Result<(), SiteError> {
    let [across, down] = [grid.width(), grid.height()].map(|side| side.div_ceil(TILE_SIDE));
    let stretch = |index: usize, side: usize| index * TILE_SIDE..side.min((index + 1) * TILE_SIDE);
    let cut = |index: usize| {
        let column = index % across;
        let row = index / across;
        let mut tile = Vec::new();
        stretch(row, grid.height())
            .for_each(|y| extend(y, stretch(column, grid.width()), &mut tile));
        (format!("{name}-{column}-{row}"), tile)
    };
    if across * down == 1 {
        let (name, tile) = cut(0);
        return Ok(parts.add(&name, &tile)?);
    }
    (0..across * down).into_par_iter().try_for_each(|index| {
        control.check()?;
        let (name, tile) = cut(index);
        Ok(Packed::of(&tile)?.save(parts.folder, &name)?)
    })
}
