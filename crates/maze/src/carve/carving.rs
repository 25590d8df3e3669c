//! What a carver works on, and the record of its work.

use daedal_grid::{Control, Limit, Node, PythonRandom, Random};

use crate::tiling::Tiling;
use crate::{Cells, Graph, Way, Ways};

/// A wall that was opened or built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The cell on one side of it.
    pub node: Node,
    /// Which side of that cell it is.
    pub way: Way,
    /// Whether it was opened.
    pub open: bool,
}

/// How a maze came to be: applying the changes to `start`, in order, gives its passages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    /// The walls before the first change.
    pub start: Cells,
    /// Every change, in order.
    pub changes: Vec<Change>,
}

/// A side of a cell in five bytes, since some carvers list nearly all of them.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(super) struct Wall(u32, Way);

impl Wall {
    #[inline]
    pub fn new(node: Node, way: Way) -> Self {
        Self(node as u32, way)
    }

    #[inline]
    pub fn side(self) -> (Node, Way) {
        (self.0 as Node, self.1)
    }
}

/// A maze being carved out of a graph.
///
/// The graph must be in one piece, and a number that is not one of its nodes must have no exits.
pub(super) struct Carving<'a, G> {
    /// Every passage that could be opened.
    pub graph: G,
    /// For a tiling of squares, what a step south adds to a node.
    pub square_pitch: Option<usize>,
    pub random: &'a mut PythonRandom,
    control: &'a Control,
    recording: Option<&'a mut Recording>,
    /// For each node, the ways that are open so far.
    passages: Vec<u8>,
    passage_count: usize,
    /// The passages of a perfect maze: one fewer than the cells.
    passages_wanted: usize,
    ticks: u16,
}

impl<'a> Carving<'a, Tiling> {
    pub fn of_tiling(
        tiling: Tiling,
        random: &'a mut PythonRandom,
        control: &'a Control,
        recording: Option<&'a mut Recording>,
    ) -> Self {
        let square_pitch = tiling.square_pitch();
        let cell_count = tiling.cell_count();
        Self { square_pitch, recording, ..Self::new(tiling, cell_count, random, control) }
    }

    /// Starts again with no inner wall.
    pub fn open_all(&mut self) {
        self.passages = self.all_exits();
        self.passage_count = self.passages_wanted + self.spare_walls();
        if let Some(recording) = &mut self.recording {
            recording.start = Cells::with_passages(self.graph.clone(), self.passages.clone());
        }
    }
}

impl<'a, G: Graph> Carving<'a, G> {
    /// Begins with every wall standing between the graph's `cell_count` nodes.
    pub fn new(
        graph: G,
        cell_count: usize,
        random: &'a mut PythonRandom,
        control: &'a Control,
    ) -> Self {
        Self {
            passages: vec![0; graph.node_count()],
            graph,
            square_pitch: None,
            random,
            control,
            recording: None,
            passage_count: 0,
            passages_wanted: cell_count - 1,
            ticks: 0,
        }
    }

    /// The graph and, for each node, the ways that were opened.
    pub fn into_parts(self) -> (G, Vec<u8>) {
        (self.graph, self.passages)
    }

    /// The ways out of `node` that are open so far.
    #[inline]
    pub fn passages(&self, node: Node) -> Ways {
        Ways(self.passages[node])
    }

    /// For each node, the ways that could be opened.
    pub fn all_exits(&self) -> Vec<u8> {
        let graph = &self.graph;
        (0..graph.node_count()).map(|node| graph.exits(node).0).collect()
    }

    /// The inner walls that a perfect maze leaves standing.
    pub fn spare_walls(&self) -> usize {
        let graph = &self.graph;
        let exits: usize = (0..graph.node_count()).map(|node| graph.exits(node).len()).sum();
        exits / 2 - self.passages_wanted
    }

    #[inline]
    pub fn is_finished(&self) -> bool {
        self.passage_count == self.passages_wanted
    }

    /// How many walls stand between cells.
    pub fn standing_walls(&self) -> usize {
        self.passages_wanted + self.spare_walls() - self.passage_count
    }

    pub fn first_cell(&self) -> Node {
        self.graph.nodes().next().expect("the graph has a node")
    }

    pub fn random_cell(&mut self) -> Node {
        let index = self.random.below(self.passages_wanted + 1);
        self.graph.nodes().nth(index).expect("the nodes were counted")
    }

    /// Whether a passage reaches `node`.
    #[inline]
    pub fn is_touched(&self, node: Node) -> bool {
        self.passages[node] != 0
    }

    /// The ways from `node` to the neighbours that pass a test.
    #[inline(always)]
    pub fn ways_to(&self, node: Node, test: impl Fn(Node) -> bool) -> Ways {
        self.graph.exits(node).filter(|&way| test(self.graph.step(node, way))).collect()
    }

    #[inline(always)]
    pub fn pick(&mut self, ways: Ways) -> Way {
        /// The quick draw knows only the sets of the six ways that a tiling's cell can have.
        const QUICK_SETS: u8 = 1 << 6;
        #[cold]
        fn pick_slowly(random: &mut PythonRandom, mut ways: Ways) -> Way {
            ways.nth(random.below(ways.len())).expect("the ways were counted")
        }
        if ways.0 < QUICK_SETS {
            self.random.pick_bit(ways.0)
        } else {
            pick_slowly(self.random, ways)
        }
    }

    /// Opens a wall and gives the cell behind it.
    #[inline(always)]
    pub fn open(&mut self, node: Node, way: Way) -> Node {
        let next = self.graph.step(node, way);
        let back = self.graph.reverse(node, way);
        let passages = &mut self.passages[..];
        passages[node] |= 1 << way;
        passages[next] |= 1 << back;
        self.passage_count += 1;
        self.record(Change { node, way, open: true });
        next
    }

    /// Builds a wall, if there is a passage to block.
    #[inline]
    pub fn close(&mut self, node: Node, way: Way) {
        if self.passages(node).has(way) {
            self.passages[node] &= !(1 << way);
            self.passages[self.graph.step(node, way)] &= !(1 << self.graph.reverse(node, way));
            self.passage_count -= 1;
            self.record(Change { node, way, open: false });
        }
    }

    #[inline]
    fn record(&mut self, change: Change) {
        #[cold]
        fn push(recording: &mut Recording, change: Change) {
            recording.changes.push(change);
        }
        if let Some(recording) = &mut self.recording {
            push(recording, change);
        }
    }

    /// Counts a step of work, and now and then asks whether to go on.
    #[inline(always)]
    pub fn tick(&mut self) -> Result<(), Limit> {
        self.ticks = self.ticks.wrapping_add(1);
        if self.ticks == 0 { self.report() } else { Ok(()) }
    }

    #[cold]
    fn report(&self) -> Result<(), Limit> {
        let left = self.passages_wanted.abs_diff(self.passage_count);
        self.control.report(
            "cells carved",
            self.passages_wanted.saturating_sub(left) as u64,
            self.passages_wanted as u64,
        );
        self.control.check()
    }
}
