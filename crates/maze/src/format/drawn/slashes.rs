//! Hexagons and triangles drawn with slashes.

use std::collections::{HashMap, HashSet};

use daedal_grid::Point;

use super::outline::Page;
use super::{Canvas, is_item};
use crate::format::ReadError;
use crate::format::source::{Notes, Source};
use crate::tiling::{Shape, Tiling};
use crate::{Graph, RoutePuzzle, Way};

/// For each way, where the side lies from the cell's centre, and what its wall looks like.
type Sides = [((isize, isize), char); 6];
const HEXAGON: Sides =
    [((1, -1), '╲'), ((2, 0), '│'), ((1, 1), '╱'), ((-1, 1), '╲'), ((-2, 0), '│'), ((-1, -1), '╱')];
const TRIANGLE: Sides =
    [((0, -1), '─'), ((1, 0), '╲'), ((1, 0), '╱'), ((0, 1), '─'), ((-1, 0), '╲'), ((-1, 0), '╱')];

fn is_slash(symbol: char) -> bool {
    symbol == '╱' || symbol == '╲'
}

pub fn detect(source: &Source) -> bool {
    // A single row of triangles may have no slanting wall.
    let has = |text| source.head().iter().any(|line| line.text.contains(text));
    let is_strip = || has("+───+") && !has("│") && !has("|");
    source.hints.wall.is_none() && (super::begins_with(source, is_slash) || is_strip())
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
    let is_drawn = |symbol| is_slash(symbol) || "│─+".contains(symbol);
    let canvas = Canvas::new(source.take_block(|line| line.text.contains(is_drawn), notes)?)?;
    let has = |wanted| canvas.symbols().any(|(_, symbol)| symbol == wanted);
    let shape = if has('+') && !has('│') { Shape::Triangle } else { Shape::Hex };
    // A mask may have left out the first cells, so the drawing may begin anywhere in the pattern.
    let shifts = (0..4).flat_map(|down| (0..8).map(move |right| (right, down)));
    for shift in shifts {
        if let Some(maze) = (Lattice { canvas: &canvas, shape, shift }).read()? {
            return Ok(maze);
        }
    }
    Err(canvas.broken())
}

/// One way to lay cells over a drawing.
struct Lattice<'a> {
    canvas: &'a Canvas,
    shape: Shape,
    /// The columns and rows of the pattern that lie before the drawing's first.
    shift: (isize, isize),
}

impl Lattice<'_> {
    /// The place of a cell's centre in the drawing, which it may be off.
    fn centre(&self, Point { x, y }: Point) -> Point {
        let column = if self.shape == Shape::Hex { 4 * x + 2 + 2 * (y % 2) } else { 2 * x + 2 };
        Point::new(column, 2 * y + 1).shifted((-self.shift.0, -self.shift.1))
    }

    /// The place of the wall on one side of a cell, if one is drawn.
    fn wall(&self, cell: Point, way: Way) -> Option<Point> {
        let sides = if self.shape == Shape::Hex { &HEXAGON } else { &TRIANGLE };
        let (offset, symbol) = sides[usize::from(way)];
        Some(self.centre(cell).shifted(offset)).filter(|&at| self.canvas.symbol(at) == symbol)
    }

    /// The maze, if every wall and mark of the drawing has a place in this lattice.
    fn read(&self) -> Result<Option<RoutePuzzle>, ReadError> {
        let columns_a_cell = if self.shape == Shape::Hex { 4 } else { 2 };
        let width = (self.canvas.width + self.shift.0 as usize) / columns_a_cell + 1;
        let height = (self.canvas.height() + self.shift.1 as usize) / 2 + 1;
        let tiling = Tiling::new(self.shape, width, height)?;
        let mut walls = HashSet::new();
        let mut centres = HashMap::new();
        for node in tiling.nodes() {
            let cell = tiling.point(node);
            walls.extend(tiling.sides(node).filter_map(|way| self.wall(cell, way)));
            if is_item(self.canvas.symbol(self.centre(cell))) {
                centres.insert(self.centre(cell), cell);
            }
        }
        let has_place = |(at, symbol)| match symbol {
            '╱' | '╲' | '│' => walls.contains(&at),
            _ => !is_item(symbol) || centres.contains_key(&at),
        };
        if !self.canvas.symbols().all(has_place) {
            return Ok(None);
        }
        let page =
            Page::new(tiling, |tiling, node, way| self.wall(tiling.point(node), way).is_some());
        Ok(page.maze(self.canvas.items(|at| centres.get(&at).copied())?))
    }
}
