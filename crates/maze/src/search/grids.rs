//! The graphs that a grid can be searched as: with diagonal moves, and with terrain costs.

use std::f64::consts::SQRT_2;

use daedal_grid::{Grid, Node, Point};

use super::Heuristic;
use crate::graph::forward_places;
use crate::{Costs, Graph, Way, Ways};

/// `value` rounded down to 28 binary places. Such numbers add up exactly, so routes of equal cost
/// tie in whatever order they are summed.
pub(super) const fn summable(value: f64) -> f64 {
    const SCALE: f64 = (1 << 28) as f64;
    (value * SCALE) as u64 as f64 / SCALE
}

/// What searches count for a diagonal move: the nearest [summable] number to √2.
pub(super) const DIAGONAL: f64 = summable(SQRT_2 + 0.5 / (1 << 28) as f64);

/// When a diagonal move is allowed.
pub const CORNER_RULE: &str = "no corner cutting: both squares beside a diagonal move are open";

/// A graph of a grid's squares in which a move is multiplied by the cost of the square entered.
pub(super) struct WithCosts<'a, G> {
    graph: &'a G,
    costs: &'a [f64],
    least: f64,
}

impl<'a, G> WithCosts<'a, G> {
    pub fn new(graph: &'a G, costs: &'a Costs) -> Self {
        Self { graph, costs: costs.by_node(), least: costs.least() }
    }
}

impl<G: Graph> Graph for WithCosts<'_, G> {
    forward_places!(graph);

    #[inline(always)]
    fn exits(&self, node: Node) -> Ways {
        self.graph.exits(node)
    }

    #[inline(always)]
    fn cost(&self, node: Node, way: Way) -> f64 {
        self.graph.cost(node, way) * self.costs[self.graph.step(node, way)]
    }

    #[inline]
    fn cheapest_step(&self) -> f64 {
        self.least
    }
}

/// A grid with eight ways, clockwise from north, under the [`CORNER_RULE`].
pub(super) struct Octile<'a> {
    grid: &'a Grid,
    offsets: [isize; 8],
    /// One over the words in a row, with [`Self::RECIPROCAL_BITS`] binary places.
    reciprocal: u64,
}

impl<'a> Octile<'a> {
    /// What each way adds to `x` and to `y`.
    pub(super) const DELTAS: [(isize, isize); 8] =
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

    /// The exits of the middle of three rows of three squares, given as bits in reading order.
    const EXITS: [u8; 512] = {
        let mut table = [0; 512];
        let mut squares = 0;
        while squares < 512 {
            let mut open = 0u8;
            let mut way = 0;
            while way < 8 {
                let (dx, dy) = Self::DELTAS[way];
                open |= ((squares >> (4 + dx + 3 * dy) & 1) as u8) << way;
                way += 1;
            }
            // An odd way is diagonal, and needs the ways on both sides of it.
            table[squares] = open & (0b0101_0101 | open.rotate_left(1) & open.rotate_right(1));
            squares += 1;
        }
        table
    };

    /// Enough for multiplying by the reciprocal to give the exact quotient on any grid.
    const RECIPROCAL_BITS: u32 = 42;

    /// Allows diagonal moves on `grid`.
    pub fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            offsets: Self::DELTAS.map(|(dx, dy)| dx + dy * grid.pitch() as isize),
            reciprocal: (1 << Self::RECIPROCAL_BITS) / grid.stride() as u64 + 1,
        }
    }

    /// A square and those on either side of it, as three bits.
    #[inline]
    fn three_at(&self, node: Node) -> usize {
        let first = node - 1;
        let words = &self.grid.words()[first / 64..][..2];
        ((u128::from(words[1]) << 64 | u128::from(words[0])) >> (first % 64)) as usize & 7
    }
}

impl Graph for Octile<'_> {
    fn node_count(&self) -> usize {
        self.grid.node_count()
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        self.grid.open_nodes()
    }

    #[inline(always)]
    fn exits(&self, node: Node) -> Ways {
        let pitch = self.grid.pitch();
        let above = self.three_at(node - pitch);
        let below = self.three_at(node + pitch);
        Ways(Self::EXITS[above | self.three_at(node) << 3 | below << 6])
    }

    #[inline]
    fn step(&self, node: Node, way: Way) -> Node {
        node.wrapping_add_signed(self.offsets[usize::from(way % 8)])
    }

    #[inline]
    fn reverse(&self, _: Node, way: Way) -> Way {
        way ^ 4
    }

    /// A* asks this of every node that it reaches, so it multiplies where [`Grid::point`] divides.
    #[inline]
    fn point(&self, node: Node) -> Point {
        let offset = node - self.grid.node(Point::new(0, 0));
        let y = (((offset / 64) as u64 * self.reciprocal) >> Self::RECIPROCAL_BITS) as usize;
        Point::new(offset - y * self.grid.pitch(), y)
    }

    fn node_at(&self, point: Point) -> Option<Node> {
        self.grid.node_at(point)
    }

    #[inline]
    fn cost(&self, _: Node, way: Way) -> f64 {
        static COSTS: [f64; 2] = [1.0, DIAGONAL];
        COSTS[usize::from(way % 2)]
    }

    #[inline]
    fn heuristic(&self) -> Option<Heuristic> {
        Some(Heuristic::Octile)
    }

    #[inline(always)]
    fn onward_exits(&self, node: Node, back: Way) -> Ways {
        // Turned so that the parent is way 0. It has a move of its own to ways 1 and 7 and, if
        // those are open diagonals, past them to ways 2 and 6.
        let exits = self.exits(node).0.rotate_right(back.into());
        let sides = (exits & 0b10) << 1 | (exits & 0b1000_0000) >> 1;
        let covered = 0b1000_0011 | if back.is_multiple_of(2) { sides } else { 0 };
        Ways((exits & !covered).rotate_left(back.into()))
    }
}

#[cfg(test)]
mod tests {
    use daedal_grid::MAX_SIDE;

    use super::*;

    #[test]
    fn points_are_exact_at_the_corners_of_extreme_grids() {
        for (width, height) in [(1, MAX_SIDE), (MAX_SIDE, 4096), (190, MAX_SIDE)] {
            let grid = Grid::new(width, height).unwrap();
            for at in [[0, 0], [width - 1, 0], [0, height - 1], [width - 1, height - 1]] {
                assert_eq!(Octile::new(&grid).point(grid.node(at.into())), at.into());
            }
        }
    }
}
