//! A maze whose walls lie between the cells of a tiling.

use daedal_grid::{Direction, Grid, Node, Point};

use crate::search::Heuristic;
use crate::tiling::{CELL, Shape, Side, Tiling};
use crate::{Graph, Way, Ways};

/// A tiling and, for each of its cells, the sides that are open.
///
/// In a weave maze some cells are crossings, where one passage runs straight over another. A
/// crossing is two nodes with the same point. The upper one is the tiling's node; the lower one
/// comes after all of the tiling's nodes, and [`Cells::surface`] gives the one above it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cells {
    tiling: Tiling,
    /// The open ways of each node. A weave has two for each of the tiling's nodes.
    passages: Vec<u8>,
    /// In rising order.
    gates: Vec<Side>,
}

impl Cells {
    /// Every wall standing.
    pub fn closed(tiling: Tiling) -> Self {
        Self { passages: vec![0; tiling.node_count()], tiling, gates: Vec::new() }
    }

    /// A tiling with these open sides for each node. The two sides of a wall must agree.
    pub(crate) fn with_passages(tiling: Tiling, passages: Vec<u8>) -> Self {
        Self { tiling, passages, gates: Vec::new() }
    }

    /// The cells, without their walls.
    #[inline]
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// Opens, from both sides, one of the tiling's exits of `node`.
    #[inline(always)]
    pub fn open(&mut self, node: Node, way: Way) {
        let next = self.tiling.step(node, way);
        let back = self.tiling.reverse(node, way);
        let passages = &mut self.passages[..];
        passages[node] |= 1 << way;
        passages[next] |= 1 << back;
    }

    /// Undoes [`Cells::open`].
    #[inline]
    pub fn close(&mut self, node: Node, way: Way) {
        self.passages[node] &= !(1 << way);
        self.passages[self.tiling.step(node, way)] &= !(1 << self.tiling.reverse(node, way));
    }

    /// Makes a crossing of a square cell that has four neighbours. Its upper passage runs `over`.
    pub(crate) fn add_crossing(&mut self, node: Node, over: Direction) {
        let level = self.tiling.node_count();
        self.passages.resize(2 * level, 0);
        let upper = 1 << over as u8 | 1 << over.reverse() as u8;
        self.passages[node] = upper;
        self.passages[node + level] = 0b1111 ^ upper;
        for way in Ways::first(4) {
            let next = self.tiling.step(node, way);
            if self.bridge(next).is_none() {
                self.passages[next] |= 1 << self.tiling.reverse(node, way);
            }
        }
    }

    /// Whether it has any crossing.
    #[inline(always)]
    pub fn is_woven(&self) -> bool {
        self.passages.len() > self.tiling.node_count()
    }

    /// The upper node of each crossing.
    pub fn crossings(&self) -> impl Iterator<Item = Node> {
        let beneath = self.passages[self.tiling.node_count()..].iter().enumerate();
        beneath.filter(|&(_, &ways)| ways != 0).map(|(node, _)| node)
    }

    /// The tiling's node at the same place as `node`: itself, unless it lies beneath a crossing.
    #[inline]
    pub fn surface(&self, node: Node) -> Node {
        node.checked_sub(self.tiling.node_count()).unwrap_or(node)
    }

    /// The two ways of the passage beneath a cell; none unless the cell is a crossing.
    #[inline]
    pub fn ways_beneath(&self, node: Node) -> Ways {
        let beneath = self.surface(node) + self.tiling.node_count();
        Ways(self.passages.get(beneath).copied().unwrap_or(0))
    }

    /// At a crossing, the direction in which the upper passage runs: east or south.
    #[inline]
    pub fn bridge(&self, node: Node) -> Option<Direction> {
        let beneath = self.ways_beneath(node).next()?;
        Some(if beneath == Direction::North as Way { Direction::East } else { Direction::South })
    }

    // Cold only so that the loops of other mazes stay tight.
    #[cold]
    fn step_in_weave(&self, node: Node, way: Way) -> Node {
        let next = self.tiling.step(self.surface(node), way);
        if self.ways_beneath(next).has(way) { next + self.tiling.node_count() } else { next }
    }

    /// How many inner walls are open.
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

    /// Closes every gate, so that the outer wall is whole.
    pub(crate) fn close_gates(&mut self) {
        self.gates.clear();
    }

    /// The gaps in the outer wall.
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
        let node = self.surface(node);
        Ways(self.tiling.exits(node).0 & !(self.passages[node] | self.ways_beneath(node).0))
    }

    /// Every standing wall once, those of the outer wall included. A crossing has none.
    pub fn walls(&self) -> impl Iterator<Item = Side> {
        self.tiling.nodes().flat_map(move |node| {
            let is_ours = move |&way: &Way| {
                !self.tiling.exits(node).has(way) || self.tiling.step(node, way) > node
            };
            let open = self.openings(node).0 | self.ways_beneath(node).0;
            let closed = Ways(self.tiling.sides(node).0 & !open);
            closed.filter(is_ours).map(move |way| Side { node, way })
        })
    }

    /// A maze of squares with its walls a square thick: cell `x,y` becomes `2x+1,2y+1`.
    /// Other shapes, and weaves, have no such picture.
    pub fn picture(&self) -> Option<Grid> {
        let tiling = Some(&self.tiling)
            .filter(|tiling| tiling.shape() == Shape::Square && !self.is_woven())?;
        let mut picture = Grid::new(2 * tiling.width() + 1, 2 * tiling.height() + 1).ok()?;
        let west = 1 << Direction::West as u8;
        let south = 1 << Direction::South as u8;
        for y in 0..tiling.height() {
            let row = tiling.row(y);
            for (index, first) in row.clone().step_by(32).enumerate() {
                let spread = |flags: &[u8], flag| spread(&flags[first..], row.end - first, flag);
                picture.row_mut(2 * y + 1)[index] =
                    spread(&self.passages, west) | spread(tiling.flags(), CELL) << 1;
                picture.row_mut(2 * y + 2)[index] = spread(&self.passages, south) << 1;
            }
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

/// One `flag` of each of the first `count` bytes, 32 at most, in every other bit of a word.
/// Up to three bytes more are read.
#[inline(always)]
fn spread(bytes: &[u8], count: usize, flag: u8) -> u64 {
    let count = count.min(32);
    let fours = bytes[..count.next_multiple_of(4)].as_chunks().0.iter().rev();
    let word = fours.fold(0, |word, &four| {
        let flags = u32::from_le_bytes(four) >> flag.ilog2() & 0x0101_0101;
        word << 8 | u64::from(flags.wrapping_mul(0x0104_1040) >> 24)
    });
    word & u64::MAX >> (64 - 2 * count)
}

impl Graph for Cells {
    #[inline]
    fn node_count(&self) -> usize {
        self.passages.len()
    }

    fn nodes(&self) -> impl Iterator<Item = Node> {
        self.tiling.nodes().chain(self.crossings().map(|node| node + self.tiling.node_count()))
    }

    #[inline]
    fn exits(&self, node: Node) -> Ways {
        Ways(self.passages[node])
    }

    #[inline(always)]
    fn step(&self, node: Node, way: Way) -> Node {
        if self.is_woven() { self.step_in_weave(node, way) } else { self.tiling.step(node, way) }
    }

    #[inline(always)]
    fn reverse(&self, node: Node, way: Way) -> Way {
        self.tiling.reverse(node, way)
    }

    #[inline]
    fn point(&self, node: Node) -> Point {
        self.tiling.point(self.surface(node))
    }

    fn node_at(&self, point: Point) -> Option<Node> {
        self.tiling.node_at(point)
    }

    #[inline]
    fn least_cost(&self, node: Node, goal: Node) -> f64 {
        self.tiling.least_cost(self.surface(node), self.surface(goal))
    }

    #[inline]
    fn heuristic(&self) -> Option<Heuristic> {
        self.tiling.heuristic()
    }
}
