//! A number for each square, read as its cost or as the tile that stands there.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use daedal_grid::{Grid, Point};

use super::openings::Marks;
use super::source::Notes;
use super::{Hints, ReadError};
use crate::RoutePuzzle;

/// Tiled keeps a tile's flips and turns in the four bits above these.
pub const TILE_BITS: u32 = 0x0FFF_FFFF;

pub struct Numbers<'a> {
    pub width: usize,
    pub height: usize,
    /// The number of a square. A square of plain floor, such as a marked end, has none.
    pub value: &'a dyn Fn(Point) -> Option<f64>,
}

impl Numbers<'_> {
    pub fn into_maze(
        self,
        marks: Marks,
        hints: &Hints,
        notes: &mut Notes,
    ) -> Result<RoutePuzzle, ReadError> {
        if !hints.costs {
            return Ok(marks.in_grid(self.tiles(hints, notes)?));
        }
        let walls = hints.wall_numbers();
        let cost = |at| match (self.value)(at) {
            Some(value) if walls.iter().any(|&wall| wall as f64 == value) => f64::INFINITY,
            value => value.unwrap_or(1.0),
        };
        let field = RoutePuzzle::from_costs(self.width, self.height, cost)?;
        Ok(RoutePuzzle { start: marks.start, goals: marks.goals, ..field })
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// The grid in which the tiles that the user named are wall, or are floor.
    fn tiles(&self, hints: &Hints, notes: &mut Notes) -> Result<Grid, ReadError> {
        let mut counts = BTreeMap::<i64, usize>::new();
        for at in self.points() {
            let Some(value) = (self.value)(at) else { continue };
            if value.is_nan() {
                return Err(ReadError::Invalid(format!("square {at} is NaN, which is no number")));
            }
            if value.fract() != 0.0 {
                let question =
                    format!("square {at} holds {value}; if the numbers are costs, give `costs`");
                return Err(ReadError::Ambiguous(question));
            }
            *counts.entry(tile(value)).or_default() += 1;
        }
        let mut tiles: Vec<i64> = counts.keys().copied().collect();
        tiles.sort_by_key(|tile| Reverse(counts[tile]));
        let walls = hints.wall_numbers();
        let floors = hints.open_numbers();
        if walls.is_empty() && floors.is_empty() {
            return Err(ReadError::Ambiguous(format!(
                "cannot tell which of the numbers {} are walls; name them with `wall_char`, \
                 or give `costs` if they are costs",
                list(&tiles)
            )));
        }
        if let Some(absent) = walls.iter().chain(&floors).find(|tile| !counts.contains_key(tile)) {
            notes.push(format!("no square holds {absent}; the numbers are {}", list(&tiles)));
        }
        tiles.retain(|tile| !walls.contains(tile) && !floors.contains(tile));
        if tiles.len() > 1 || !tiles.is_empty() && !walls.is_empty() && !floors.is_empty() {
            let taken = if floors.is_empty() { "floor" } else { "wall" };
            notes.push(format!("took {} as {taken}", list(&tiles)));
        }
        let is_floor =
            |tile| if floors.is_empty() { !walls.contains(&tile) } else { floors.contains(&tile) };
        Ok(Grid::from_fn(self.width, self.height, |at| {
            (self.value)(at).map(tile).is_none_or(is_floor)
        })?)
    }
}

/// A tile's number without its flips, which Tiled's CSV writes as part of a signed 32-bit number.
fn tile(value: f64) -> i64 {
    let number = value as i64;
    let is_flipped =
        number.unsigned_abs() > 1 << 24 && (i32::MIN.into()..=u32::MAX.into()).contains(&number);
    if is_flipped { i64::from(number as u32 & TILE_BITS) } else { number }
}

/// The first few numbers, for a message.
fn list(tiles: &[i64]) -> String {
    const SHOWN: usize = 8;
    let shown: Vec<_> = tiles.iter().take(SHOWN).map(i64::to_string).collect();
    shown.join(", ") + if tiles.len() > SHOWN { " and others" } else { "" }
}
