//! The shapes that cells come in.

use daedal_grid::{Dir, Node, Point, SizeError, check_size};

use crate::{Graph, Way, Ways};

/// Cells with every inner wall open: what a carver chooses passages from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tiling {
    width: usize,
    height: usize,
}

impl Tiling {
    /// A full rectangle of squares, whose ways are N, E, S, W.
    pub fn square(width: usize, height: usize) -> Result<Self, SizeError> {
        check_size(width, height).map(|()| Self { width, height })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }
}

impl Graph for Tiling {
    fn node_count(&self) -> usize {
        self.width * self.height
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        0..self.node_count()
    }

    fn exits(&self, node: Node) -> Ways {
        let Point { x, y } = self.point(node);
        let sides = [y > 0, x + 1 < self.width, y + 1 < self.height, x > 0];
        Ways(sides.iter().rev().fold(0, |ways, &inner| ways << 1 | u8::from(inner)))
    }

    fn step(&self, node: Node, way: Way) -> Node {
        let (dx, dy) = Dir::from_index(way.into()).delta();
        node.wrapping_add_signed(dx + dy * self.width as isize)
    }

    fn reverse(&self, _: Node, way: Way) -> Way {
        way ^ 2
    }

    fn point(&self, node: Node) -> Point {
        Point::new(node % self.width, node / self.width)
    }

    fn node_at(&self, point: Point) -> Option<Node> {
        (point.x < self.width && point.y < self.height).then(|| point.y * self.width + point.x)
    }
}
