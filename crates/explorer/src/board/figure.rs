//! A maze of hexagons, triangles or rings, or a weave, which the page draws as lines.

use std::io;

use daedal_grid::{Direction, Grid, Node, Point};
use daedal_maze::tiling::{Edge, Spot};
use daedal_maze::{Cells, Graph};

use super::parts::Parts;
use super::pictures::{Shades, THUMBNAIL_SIDE};
use crate::error::SiteError;

/// The page holds all the walls at once.
const MOST_CELLS: usize = 1_000_000;
/// The blank space round the maze, in cells.
const MARGIN: f64 = 0.5;
/// Arcs are drawn as chords that turn by no more than this, in radians.
const CHORD_TURN: f64 = 0.1;
/// From the middle of a crossing to each rail of its bridge, in cells.
const RAIL: f64 = 0.25;

pub struct Figure<'a> {
    cells: &'a Cells,
    /// The size of the page, in whole cells.
    pub width: usize,
    pub height: usize,
}

impl<'a> Figure<'a> {
    pub fn of(cells: &'a Cells) -> Result<Self, SiteError> {
        let tiling = cells.tiling();
        if tiling.cell_count() > MOST_CELLS {
            let shape = tiling.shape().name();
            let cells = tiling.cell_count();
            return Err(SiteError::TooManyCells { shape, cells, limit: MOST_CELLS });
        }
        let sides: [f64; 2] = tiling.bounds().into();
        let [width, height] = sides.map(|side| (side + 2.0 * MARGIN).ceil() as usize);
        Ok(Self { cells, width, height })
    }

    /// The middle of a cell on the page.
    pub fn spot(&self, node: Node) -> Spot {
        self.centred(self.cells.tiling().centre(self.cells.surface(node)))
    }

    pub fn add_to(&self, parts: &mut Parts) -> io::Result<()> {
        parts.add_spots("walls", self.chords().flatten())?;
        let with_ways = |count: fn(usize) -> bool| {
            let nodes =
                self.cells.nodes().filter(move |&node| count(self.cells.openings(node).len()));
            nodes.map(|node| self.spot(node))
        };
        parts.add_spots("dead_ends", with_ways(|ways| ways == 1))?;
        parts.add_spots("junctions", with_ways(|ways| ways >= 3))
    }

    /// How many cells have no way out, how many have one, and so on.
    pub fn cells_by_ways_out(&self) -> Vec<usize> {
        let mut counts = Vec::new();
        for node in self.cells.nodes() {
            let ways = self.cells.openings(node).len();
            counts.resize(counts.len().max(ways + 1), 0);
            counts[ways] += 1;
        }
        counts
    }

    /// The walls, inked on a finer grid and shrunk, which smooths them.
    pub fn thumbnail(&self) -> Shades {
        let scale = (4 * THUMBNAIL_SIDE) as f64 / self.width.max(self.height) as f64;
        let [width, height] = [self.width, self.height].map(|side| (side as f64 * scale).max(1.0));
        let mut paper = Grid::from_fn(width as usize, height as usize, |_| true)
            .expect("a thumbnail is small, and not empty");
        let pen_width = (scale / 6.0).clamp(1.0, 6.0) as usize;
        for [from, to] in self.chords() {
            let dots = (from.distance(to) * scale).ceil().max(1.0);
            for dot in 0..=dots as usize {
                let Spot { x, y } = Edge::Line { from, to }.at(dot as f64 / dots);
                let [left, top] =
                    [x, y].map(|value| (value * scale - pen_width as f64 / 2.0) as usize);
                for at in (0..pen_width * pen_width)
                    .map(|index| Point::new(left + index % pen_width, top + index / pen_width))
                {
                    if paper.contains(at) {
                        paper.set_open(at, false);
                    }
                }
            }
        }
        Shades::thumbnail(&paper)
    }

    /// Every wall, in straight pieces.
    fn chords(&self) -> impl Iterator<Item = [Spot; 2]> {
        let walls = self.cells.walls().map(|wall| self.cells.tiling().edge(wall.node, wall.way));
        walls.chain(self.rails()).flat_map(move |edge| {
            let pieces = match edge {
                Edge::Line { .. } => 1.0,
                Edge::Arc { from, to, .. } => ((to - from).abs() / CHORD_TURN).ceil(),
            };
            let end = move |index: usize| self.centred(edge.at(index as f64 / pieces));
            (0..pieces as usize).map(move |index| [end(index), end(index + 1)])
        })
    }

    /// At each crossing of a weave, a line along either side of the upper passage.
    fn rails(&self) -> impl Iterator<Item = Edge> {
        self.cells.crossings().flat_map(|node| {
            let Spot { x, y } = self.cells.tiling().centre(node);
            let runs_east = self.cells.bridge(node) == Some(Direction::East);
            let spot = move |along: f64, out: f64| match runs_east {
                true => Spot { x: x + along, y: y + out },
                false => Spot { x: x + out, y: y + along },
            };
            [-RAIL, RAIL].map(|out| Edge::Line { from: spot(-0.3, out), to: spot(0.3, out) })
        })
    }

    fn centred(&self, spot: Spot) -> Spot {
        let middle = self.cells.tiling().middle();
        Spot {
            x: spot.x - middle.x + self.width as f64 / 2.0,
            y: spot.y - middle.y + self.height as f64 / 2.0,
        }
    }
}
