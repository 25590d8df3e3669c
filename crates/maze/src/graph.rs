//! The one trait that carvers and route finders are written over.

use daedal_grid::{Dir, Grid, Node, Point};

/// A side of a cell, numbered clockwise from 0. On squares it is `Dir as u8`: N, E, S, W.
pub type Way = u8;

/// A set of up to eight sides of a cell; iterating gives them in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ways(pub u8);

impl Ways {
    #[inline]
    pub fn has(self, way: Way) -> bool {
        self.0 >> way & 1 != 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Ways {
    type Item = Way;

    #[inline]
    fn next(&mut self) -> Option<Way> {
        let way = (self.0 != 0).then(|| self.0.trailing_zeros() as Way);
        self.0 &= self.0.wrapping_sub(1);
        way
    }
}

impl FromIterator<Way> for Ways {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Way>>(ways: I) -> Self {
        Self(ways.into_iter().fold(0, |set, way| set | 1 << way))
    }
}

/// Cells and the ways between them.
///
/// A tiling is a graph with every inner wall open; a maze keeps only some of its ways. Nodes are
/// dense, so a search keeps arrays, and a parent is the [`Way`] back to it.
pub trait Graph {
    /// The length of an array indexed by node. Not every node below it need be a cell.
    fn node_count(&self) -> usize;

    /// The cells that can be stood on, in rising order, which is reading order.
    fn nodes(&self) -> impl Iterator<Item = Node>;

    /// The ways that lead out of `node`.
    fn exits(&self, node: Node) -> Ways;

    /// The node that one of `node`'s exits leads to.
    fn step(&self, node: Node, way: Way) -> Node;

    /// The way back to `node` from the node that `way` leads to.
    fn reverse(&self, node: Node, way: Way) -> Way;

    fn point(&self, node: Node) -> Point;

    /// The node of a point that can be stood on.
    fn node_at(&self, point: Point) -> Option<Node>;

    /// A number of steps that no route from `node` to `goal` can beat.
    fn least_steps(&self, node: Node, goal: Node) -> usize {
        let (from, to) = (self.point(node), self.point(goal));
        from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
    }
}

impl Graph for Grid {
    #[inline]
    fn node_count(&self) -> usize {
        Grid::node_count(self)
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        self.open_nodes()
    }

    #[inline(always)]
    fn exits(&self, node: Node) -> Ways {
        Ways(self.open_sides(node))
    }

    #[inline]
    fn step(&self, node: Node, way: Way) -> Node {
        self.neighbour(node, Dir::from_index(way.into()))
    }

    #[inline]
    fn reverse(&self, _: Node, way: Way) -> Way {
        way ^ 2
    }

    #[inline]
    fn point(&self, node: Node) -> Point {
        Grid::point(self, node)
    }

    fn node_at(&self, point: Point) -> Option<Node> {
        self.is_open(point).then(|| self.node(point))
    }
}
