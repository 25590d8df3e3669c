//! What moves cost, and the grid with diagonal moves.

use std::f64::consts::SQRT_2;

use daedal_grid::{Grid, Node, Point};

use super::Heuristic;
use crate::tiling::Shape;
use crate::{Cells, Graph, Way, Ways};

/// A cost in fixed point, so that equal routes tie exactly in whatever order they are summed.
pub(super) type Cost = u64;

pub(super) const STEP: Cost = 1 << 28;
const DIAGONAL: Cost = (SQRT_2 * STEP as f64 + 0.5) as Cost;

/// When a diagonal move is allowed.
pub const CORNER_RULE: &str = "no corner cutting: both squares beside a diagonal move are open";

pub(super) fn in_steps(cost: Cost) -> f64 {
    cost as f64 / STEP as f64
}

/// The cost of crossing `dx` columns and `dy` rows of empty ground with diagonal moves.
#[inline]
pub(super) fn octile_cost(dx: usize, dy: usize) -> Cost {
    dx.max(dy) as Cost * STEP + dx.min(dy) as Cost * (DIAGONAL - STEP)
}

/// A graph whose moves have costs. Unless it says otherwise, each is one [`STEP`].
pub(super) trait Terrain: Graph {
    const HAS_DIAGONALS: bool = false;

    #[inline]
    fn cost(&self, _: Way) -> Cost {
        STEP
    }

    /// A cost that no route from `node` to `goal`, which is at `place`, can beat.
    fn least_cost(&self, node: Node, goal: Node, place: Point) -> Cost;

    /// The heuristic that gives [`Self::least_cost`], where rows and columns do.
    fn heuristic(&self) -> Option<Heuristic> {
        Some(if Self::HAS_DIAGONALS { Heuristic::Octile } else { Heuristic::Manhattan })
    }

    /// The exits of `node` less those to places that its parent, `back`, reaches more cheaply.
    #[inline(always)]
    fn onward(&self, node: Node, back: Way) -> Ways {
        Ways(self.exits(node).0 & !(1 << back))
    }

    /// The onward ways of a node that has a parent, and all the exits of one that has none.
    #[inline(always)]
    fn ways_from(&self, node: Node, back: Option<Way>) -> Ways {
        match back {
            Some(back) => self.onward(node, back),
            None => self.exits(node),
        }
    }
}

impl Terrain for Grid {
    #[inline]
    fn least_cost(&self, node: Node, _: Node, place: Point) -> Cost {
        let at = self.point(node);
        (at.x.abs_diff(place.x) + at.y.abs_diff(place.y)) as Cost * STEP
    }
}

impl Terrain for Cells {
    #[inline]
    fn least_cost(&self, node: Node, goal: Node, _: Point) -> Cost {
        self.least_steps(node, goal) as Cost * STEP
    }

    fn heuristic(&self) -> Option<Heuristic> {
        (self.tiling().shape() == Shape::Square).then_some(Heuristic::Manhattan)
    }
}

/// A grid with eight ways, clockwise from north, under the [`CORNER_RULE`].
pub struct Octile<'a> {
    grid: &'a Grid,
    offsets: [isize; 8],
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
            let (mut open, mut way) = (0u8, 0);
            while way < 8 {
                let (dx, dy) = Self::DELTAS[way];
                open |= ((squares >> (4 + dx + 3 * dy) & 1) as u8) << way;
                way += 1;
            }
            table[squares] = open & (0b0101_0101 | open.rotate_left(1) & open.rotate_right(1));
            squares += 1;
        }
        table
    };

    /// Allows diagonal moves on `grid`.
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid, offsets: Self::DELTAS.map(|(dx, dy)| dx + dy * grid.pitch() as isize) }
    }

    /// The cost of a route with these ways.
    pub(super) fn exact_cost(ways: &[Way]) -> f64 {
        let diagonals = ways.iter().filter(|&way| way % 2 == 1).count();
        (ways.len() - diagonals) as f64 + diagonals as f64 * SQRT_2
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
        let (above, below) = (self.three_at(node - pitch), self.three_at(node + pitch));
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

    #[inline]
    fn point(&self, node: Node) -> Point {
        self.grid.point(node)
    }

    fn node_at(&self, point: Point) -> Option<Node> {
        self.grid.node_at(point)
    }

    fn least_steps(&self, node: Node, goal: Node) -> usize {
        let (from, to) = (self.point(node), self.point(goal));
        from.x.abs_diff(to.x).max(from.y.abs_diff(to.y))
    }
}

impl Terrain for Octile<'_> {
    const HAS_DIAGONALS: bool = true;

    #[inline]
    fn cost(&self, way: Way) -> Cost {
        STEP + Cost::from(way % 2) * (DIAGONAL - STEP)
    }

    #[inline]
    fn least_cost(&self, node: Node, _: Node, place: Point) -> Cost {
        let at = self.point(node);
        octile_cost(at.x.abs_diff(place.x), at.y.abs_diff(place.y))
    }

    #[inline(always)]
    fn onward(&self, node: Node, back: Way) -> Ways {
        // Turned so that the parent is way 0. It has a move of its own to ways 1 and 7 and, if
        // those are open diagonals, past them to ways 2 and 6.
        let exits = self.exits(node).0.rotate_right(back.into());
        let sides = (exits & 0b10) << 1 | (exits & 0b1000_0000) >> 1;
        let covered = 0b1000_0011 | if back.is_multiple_of(2) { sides } else { 0 };
        Ways((exits & !covered).rotate_left(back.into()))
    }
}
