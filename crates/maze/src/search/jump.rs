//! Jump point search: moves that leap to the next square at which a cheapest route may turn.
//!
//! Of the many equal routes across open ground it follows only those that make their diagonal
//! moves (with four ways, their vertical moves) as early as they can. Such a route leaves a
//! straight line only just past the corner of a wall, and corners are found 64 squares at a time.

use std::ops::Range;

use daedal_grid::{Direction, Grid, Node, Point};

use super::best_first::Moves;
use super::goals::Goals;
use super::grids::Octile;
use crate::{Cells, Graph, Way, Ways};

/// Where a run along a row of a grid must stop: at walls, and just past corners on either side.
pub(super) struct JumpTable {
    open: Grid,
    /// The stops of a run towards the end of a row, a bit a node.
    rising: Vec<u64>,
    /// The stops of a run towards its beginning.
    falling: Vec<u64>,
}

impl JumpTable {
    pub fn along_rows(grid: &Grid) -> Self {
        Self::new(grid.clone())
    }

    /// The columns are kept as the rows of a mirror image, so that they too are whole words.
    pub fn along_columns(grid: &Grid) -> Self {
        const SWAP_ROWS_WITH_COLUMNS: u8 = 4;
        Self::new(grid.oriented(SWAP_ROWS_WITH_COLUMNS))
    }

    fn new(open: Grid) -> Self {
        let word_count = open.words().len();
        let mut table = Self { open, rising: vec![!0; word_count], falling: vec![!0; word_count] };
        table.find_stops(0..word_count);
        table
    }

    /// Opens or closes one square, which changes the stops of its row and of the two beside it.
    pub fn set_open(&mut self, at: Point, is_open: bool) {
        self.open.set_open(at, is_open);
        let word = self.open.node(at) / 64;
        let stride = self.open.stride();
        for middle in [word - stride, word, word + stride] {
            self.find_stops(middle - 1..middle + 2);
        }
    }

    /// Works out the stops in a range of words, other than those of the padding.
    fn find_stops(&mut self, range: Range<usize>) {
        let words = self.open.words();
        let stride = self.open.stride();
        // The open squares whose neighbour on the left, or on the right, is a wall.
        let after_wall = |at: usize| words[at] & !(words[at] << 1 | words[at - 1] >> 63);
        let before_wall = |at: usize| words[at] & !(words[at] >> 1 | words[at + 1] << 63);
        let end = range.end.min(words.len() - stride - 1);
        for (at, word) in words.iter().enumerate().take(end).skip(range.start.max(stride + 1)) {
            self.rising[at] = !word | after_wall(at - stride) | after_wall(at + stride);
            self.falling[at] = !word | before_wall(at - stride) | before_wall(at + stride);
        }
    }

    /// The steps from `from` to the next corner or goal, unless a wall comes first.
    /// `sign` is 1 towards the end of the row and −1 towards its beginning.
    #[inline(always)]
    fn run(&self, from: Node, sign: isize, goals: &Goals) -> Option<usize> {
        let (stop, goal) = if sign > 0 {
            let stop = next_bit(&self.rising, from + 1);
            (stop, goals.between(from + 1, stop).first())
        } else {
            let stop = previous_bit(&self.falling, from - 1);
            (stop, goals.between(stop, from - 1).last())
        };
        let end = goal.copied().unwrap_or(stop);
        self.open.get(end).then(|| end.abs_diff(from))
    }
}

#[inline]
fn next_bit(words: &[u64], from: usize) -> usize {
    let mut at = from / 64;
    let mut bits = words[at] & !0 << (from % 64);
    while bits == 0 {
        at += 1;
        bits = words[at];
    }
    at * 64 + bits.trailing_zeros() as usize
}

#[inline]
fn previous_bit(words: &[u64], from: usize) -> usize {
    let mut at = from / 64;
    let mut bits = words[at] & !0 >> (63 - from % 64);
    while bits == 0 {
        at -= 1;
        bits = words[at];
    }
    at * 64 + bits.ilog2() as usize
}

/// Leaps where walls lie between cells: along a straight corridor to its end or its next opening.
pub(super) struct Corridors<'a>(pub Goals<'a>);

impl Moves<Cells> for Corridors<'_> {
    fn steps(&self, cells: &Cells, node: Node, way: Way) -> Option<usize> {
        // A leap repeats what its first step adds to the node, which a change of level would spoil.
        let is_beneath = |node| cells.surface(node) != node;
        if cells.is_woven() && (is_beneath(node) || is_beneath(cells.step(node, way))) {
            return Some(1);
        }
        let is_passed =
            |node| cells.onward_exits(node, way ^ 2) == Ways(1 << way) && !self.0.contains(node);
        let onward = |&node: &Node| is_passed(node).then(|| cells.step(node, way));
        Some(std::iter::successors(Some(cells.step(node, way)), onward).count())
    }
}

/// Leaps with four ways.
pub(super) struct StraightJumps<'a> {
    pub rows: &'a JumpTable,
    pub goals: Goals<'a>,
}

impl Moves<Grid> for StraightJumps<'_> {
    /// A vertical leap ends wherever a run along the row finds something.
    fn steps(&self, grid: &Grid, from: Node, way: Way) -> Option<usize> {
        let dir = Direction::from_index(way.into());
        let run = |node, sign| self.rows.run(node, sign, &self.goals);
        if let (sign, 0) = dir.delta() {
            return run(from, sign);
        }
        let line = std::iter::successors(Some(from), |&node| Some(grid.neighbour(node, dir)));
        let passed = line.skip(1).take_while(|&node| grid.get(node)).position(|node| {
            self.goals.contains(node) || run(node, 1).is_some() || run(node, -1).is_some()
        });
        passed.map(|passed| passed + 1)
    }
}

/// Leaps with eight ways.
pub(super) struct OctileJumps<'a> {
    rows: &'a JumpTable,
    columns: &'a JumpTable,
    goals: Goals<'a>,
    /// The goals as nodes of the table of columns, in rising order.
    mirrored_goals: Vec<Node>,
}

impl<'a> OctileJumps<'a> {
    pub fn new(rows: &'a JumpTable, columns: &'a JumpTable, goals: Goals<'a>) -> Self {
        let mut mirrored_goals: Vec<Node> =
            goals.nodes().iter().map(|&goal| mirror(rows, columns, goal)).collect();
        mirrored_goals.sort_unstable();
        Self { rows, columns, goals, mirrored_goals }
    }
}

impl Moves<Octile<'_>> for OctileJumps<'_> {
    /// After a diagonal: on, or along either side of it. After a straight: on, or round a corner.
    #[inline(always)]
    fn ways(&self, graph: &Octile, node: Node, back: Option<Way>) -> Ways {
        let Some(back) = back else { return graph.exits(node) };
        // Turned so that the parent is way 0 and straight on is way 4.
        let onward = graph.onward_exits(node, back).0.rotate_right(back.into());
        let corners = onward & 0b0100_0100;
        let wanted = match back % 2 {
            0 => 0b0001_0000 | corners | (corners << 1 | corners >> 1) & 0b0010_1000,
            _ => 0b0011_1000,
        };
        Ways((onward & wanted).rotate_left(back.into()))
    }

    /// A diagonal leap ends wherever a run along the row or the column finds something.
    #[inline(always)]
    fn steps(&self, _: &Octile, mut node: Node, way: Way) -> Option<usize> {
        let mut mirrored = mirror(self.rows, self.columns, node);
        let (dx, dy) = Octile::DELTAS[usize::from(way)];
        let across = |node| self.rows.run(node, dx, &self.goals);
        let mirrored_goals = Goals::new(&self.mirrored_goals);
        let down = |mirrored| self.columns.run(mirrored, dy, &mirrored_goals);
        match (dx, dy) {
            (_, 0) => return across(node),
            (0, _) => return down(mirrored),
            _ => {}
        }
        let grid = &self.rows.open;
        let row = dy * grid.pitch() as isize;
        let column = dx * self.columns.open.pitch() as isize;
        let mut steps = 0;
        loop {
            node = node.wrapping_add_signed(dx + row);
            mirrored = mirrored.wrapping_add_signed(dy + column);
            steps += 1;
            if self.goals.contains(node) | across(node).is_some() | down(mirrored).is_some() {
                return Some(steps);
            }
            let is_open = |offset| grid.get(node.wrapping_add_signed(offset));
            if !(is_open(dx) & is_open(row) & is_open(dx + row)) {
                return None;
            }
        }
    }
}

#[inline]
fn mirror(rows: &JumpTable, columns: &JumpTable, node: Node) -> Node {
    let Point { x, y } = rows.open.point(node);
    columns.open.node(Point::new(y, x))
}
