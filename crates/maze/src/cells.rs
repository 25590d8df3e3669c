//! A maze whose walls lie between the cells of a tiling.

use daedal_grid::{Grid, Node, Point};

use crate::tiling::{Shape, Side, Tiling};
use crate::{Graph, Way, Ways};

/// A tiling and, for each of its cells, the sides that are open.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cells {
    tiling: Tiling,
    passages: Vec<u8>,
    /// In rising order.
    gates: Vec<Side>,
}

impl Cells {
    /// Every wall standing.
    pub fn closed(tiling: Tiling) -> Self {
        Self { passages: vec![0; tiling.node_count()], tiling, gates: Vec::new() }
    }

    #[inline]
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// Opens, from both sides, one of the tiling's exits of `node`.
    #[inline(always)]
    pub fn open(&mut self, node: Node, way: Way) {
        self.passages[node] |= 1 << way;
        self.passages[self.tiling.step(node, way)] |= 1 << self.tiling.reverse(node, way);
    }

    /// Undoes [`Cells::open`].
    #[inline]
    pub fn close(&mut self, node: Node, way: Way) {
        self.passages[node] &= !(1 << way);
        self.passages[self.tiling.step(node, way)] &= !(1 << self.tiling.reverse(node, way));
    }

    pub(crate) fn open_all(&mut self) {
        self.passages
            .iter_mut()
            .enumerate()
            .for_each(|(node, ways)| *ways = self.tiling.exits(node).0);
    }

    pub fn passage_count(&self) -> usize {
        self.passages.iter().map(|&ways| Ways(ways).len()).sum::<usize>() / 2
    }

    /// The cells with one passage and no gate, or the reverse.
    pub(crate) fn dead_ends(&self) -> impl Iterator<Item = Node> {
        self.nodes().filter(|&node| self.openings(node).0.is_power_of_two())
    }

    /// Opens one of [`Tiling::outer_sides`]. A gate is drawn, but no route passes through it.
    pub fn open_gate(&mut self, node: Node, way: Way) {
        if let Err(index) = self.gates.binary_search(&Side { node, way }) {
            self.gates.insert(index, Side { node, way });
        }
    }

    pub fn gates(&self) -> &[Side] {
        &self.gates
    }

    /// A cell's passages and gates.
    #[inline]
    pub fn openings(&self, node: Node) -> Ways {
        let gates = &self.gates[self.gates.partition_point(|gate| gate.node < node)..];
        let gates = gates.iter().take_while(|gate| gate.node == node);
        Ways(self.passages[node] | gates.map(|gate| gate.way).collect::<Ways>().0)
    }

    /// The walls between a cell and its neighbours.
    #[inline]
    pub(crate) fn inner_walls(&self, node: Node) -> Ways {
        Ways(self.tiling.exits(node).0 & !self.passages[node])
    }

    /// Every standing wall once, those of the outer wall included.
    pub fn walls(&self) -> impl Iterator<Item = Side> {
        self.nodes().flat_map(move |node| {
            let is_ours = move |&way: &Way| {
                !self.tiling.exits(node).has(way) || self.tiling.step(node, way) > node
            };
            let closed = Ways(self.tiling.sides(node).0 & !self.openings(node).0);
            closed.filter(is_ours).map(move |way| Side { node, way })
        })
    }

    /// The neighbours of a cell that no passage reaches yet.
    #[inline(always)]
    pub(crate) fn untouched(&self, node: Node) -> Ways {
        let is_untouched = |&way: &Way| self.passages[self.tiling.step(node, way)] == 0;
        let exits = self.tiling.exits(node);
        match self.tiling.shape() {
            // Looking all four ways, padding and all, needs no branch.
            Shape::Square => Ways(
                exits.0 & (0..4).fold(0, |ways, way| ways | u8::from(is_untouched(&way)) << way),
            ),
            _ => exits.filter(is_untouched).collect(),
        }
    }

    /// A maze of squares with its walls a square thick: cell `x,y` becomes `2x+1,2y+1`.
    /// Other shapes have no such picture.
    pub fn picture(&self) -> Option<Grid> {
        let tiling = Some(&self.tiling).filter(|tiling| tiling.shape() == Shape::Square)?;
        let mut picture = Grid::new(2 * tiling.width() + 1, 2 * tiling.height() + 1).ok()?;
        for y in 0..tiling.height() {
            let passages = &self.passages[tiling.row(y)];
            let rows = picture.row_mut(2 * y + 1).iter_mut().zip(passages.chunks(32));
            rows.for_each(|(word, cells)| {
                *word = spread(cells, |ways| ways >> 3 | 2 * u8::from(ways != 0))
            });
            let rows = picture.row_mut(2 * y + 2).iter_mut().zip(passages.chunks(32));
            rows.for_each(|(word, cells)| *word = spread(cells, |ways| ways >> 1 & 2));
        }
        // A lone cell has no passage to show it, and neither has one that is walled in.
        for node in tiling.nodes().filter(|&node| self.passages[node] == 0) {
            picture.set(picture.node(position(tiling.point(node))), true);
        }
        for gate in &self.gates {
            let cell = picture.node(position(tiling.point(gate.node)));
            picture.set(picture.step(cell, gate.way), true);
        }
        Some(picture)
    }
}

/// Where a cell lies in a picture.
fn position(cell: Point) -> Point {
    Point::new(2 * cell.x + 1, 2 * cell.y + 1)
}

/// Two bits for each of up to 32 cells, the first cell's lowest.
#[inline]
fn spread(cells: &[u8], pair: impl Fn(u8) -> u8) -> u64 {
    cells.iter().rev().fold(0, |word, &ways| word << 2 | u64::from(pair(ways)))
}

impl Graph for Cells {
    #[inline]
    fn node_count(&self) -> usize {
        self.passages.len()
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        self.tiling.nodes()
    }

    #[inline]
    fn exits(&self, node: Node) -> Ways {
        Ways(self.passages[node])
    }

    #[inline(always)]
    fn step(&self, node: Node, way: Way) -> Node {
        self.tiling.step(node, way)
    }

    #[inline(always)]
    fn reverse(&self, node: Node, way: Way) -> Way {
        self.tiling.reverse(node, way)
    }

    #[inline]
    fn point(&self, node: Node) -> Point {
        self.tiling.point(node)
    }

    fn node_at(&self, point: Point) -> Option<Node> {
        self.tiling.node_at(point)
    }

    fn least_steps(&self, node: Node, goal: Node) -> usize {
        self.tiling.least_steps(node, goal)
    }
}
