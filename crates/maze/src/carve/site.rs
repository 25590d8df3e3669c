//! What a carver works on, and the record of its work.

use daedal_grid::{Control, Limit, Node, PythonRandom, Random};

use crate::tiling::Tiling;
use crate::{Cells, Graph, Way, Ways};

/// A wall that was opened or built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub node: Node,
    pub way: Way,
    pub open: bool,
}

/// How a maze came to be: applying the changes to `start`, in order, gives its passages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub start: Cells,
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

/// A maze being carved.
pub(super) struct Site<'a> {
    cells: Cells,
    pub random: &'a mut PythonRandom,
    control: &'a Control,
    recording: Option<&'a mut Recording>,
    passages: usize,
    /// The passages of a perfect maze: one fewer than the cells.
    wanted: usize,
    ticks: u16,
}

impl<'a> Site<'a> {
    pub fn new(
        tiling: Tiling,
        random: &'a mut PythonRandom,
        control: &'a Control,
        recording: Option<&'a mut Recording>,
    ) -> Self {
        let wanted = tiling.cell_count() - 1;
        let cells = Cells::closed(tiling);
        Self { cells, random, control, recording, passages: 0, wanted, ticks: 0 }
    }

    #[inline]
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    #[inline]
    pub fn tiling(&self) -> &Tiling {
        self.cells.tiling()
    }

    pub fn into_cells(self) -> Cells {
        self.cells
    }

    #[inline]
    pub fn is_finished(&self) -> bool {
        self.passages == self.wanted
    }

    pub fn first_cell(&self) -> Node {
        self.cells.nodes().next().expect("a tiling has a cell")
    }

    pub fn random_cell(&mut self) -> Node {
        let index = self.random.below(self.wanted + 1);
        self.cells.nodes().nth(index).expect("the cells were counted")
    }

    /// Whether a passage reaches `node`.
    #[inline]
    pub fn is_touched(&self, node: Node) -> bool {
        !self.cells.exits(node).is_empty()
    }

    /// The ways from `node` to the neighbours that pass a test.
    #[inline(always)]
    pub fn ways_to(&self, node: Node, test: impl Fn(Node) -> bool) -> Ways {
        self.tiling().exits(node).filter(|&way| test(self.cells.step(node, way))).collect()
    }

    #[inline(always)]
    pub fn pick(&mut self, ways: Ways) -> Way {
        self.random.pick_bit(ways.0)
    }

    /// Opens a wall and gives the cell behind it.
    #[inline(always)]
    pub fn open(&mut self, node: Node, way: Way) -> Node {
        let next = self.cells.step(node, way);
        self.cells.open(node, way);
        self.passages += 1;
        self.record(Change { node, way, open: true });
        next
    }

    /// Builds a wall, if there is a passage to block.
    #[inline]
    pub fn close(&mut self, node: Node, way: Way) {
        if self.cells.exits(node).has(way) {
            self.cells.close(node, way);
            self.passages -= 1;
            self.record(Change { node, way, open: false });
        }
    }

    /// Starts again with no inner wall.
    pub fn open_all(&mut self) {
        self.cells.open_all();
        self.passages = self.wanted + self.tiling().spare_walls();
        if let Some(recording) = &mut self.recording {
            recording.start = self.cells.clone();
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
        let left = self.wanted.abs_diff(self.passages);
        self.control.report(
            "cells carved",
            self.wanted.saturating_sub(left) as u64,
            self.wanted as u64,
        );
        self.control.check()
    }
}
