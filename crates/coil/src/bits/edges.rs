//! A set of edges between neighbouring cells.

use daedal_grid::{Direction, Grid, Node, Point};

use super::{neighbours, select};

/// Each edge is kept at its western or northern cell.
#[derive(Clone)]
pub struct Edges {
    pub east: Grid,
    pub south: Grid,
}

impl Edges {
    pub fn none(board: &Grid) -> Self {
        Self { east: board.blank(), south: board.blank() }
    }

    /// Every edge between two open cells.
    pub fn all(board: &Grid) -> Self {
        Self::select(board, |_, _| u64::MAX)
    }

    /// The board's edges that have just one of their cells in `cells`.
    pub fn leaving(board: &Grid, cells: &Grid) -> Self {
        Self::select(board, |index, dir| {
            cells.words()[index] ^ neighbours(cells, index)[dir as usize]
        })
    }

    fn select(board: &Grid, word: impl Fn(usize, Direction) -> u64) -> Self {
        let towards =
            |dir| select(board, |index| neighbours(board, index)[dir as usize] & word(index, dir));
        Self { east: towards(Direction::East), south: towards(Direction::South) }
    }

    pub fn count(&self) -> u64 {
        (self.east.count_open() + self.south.count_open()) as u64
    }

    /// The edges at a cell: bit `dir as u8` for each.
    #[inline]
    pub fn sides(&self, node: Node) -> u8 {
        u8::from(self.south.get(node - self.south.pitch()))
            | u8::from(self.east.get(node)) << 1
            | u8::from(self.south.get(node)) << 2
            | u8::from(self.east.get(node - 1)) << 3
    }

    /// For each cell of a word, whether it has an edge to the north, east, south and west.
    #[inline]
    pub fn word_sides(&self, index: usize) -> [u64; 4] {
        let [north, ..] = neighbours(&self.south, index);
        let [.., west] = neighbours(&self.east, index);
        [north, self.east.words()[index], self.south.words()[index], west]
    }

    #[inline]
    pub fn contains(&self, node: Node, dir: Direction) -> bool {
        self.sides(node) >> dir as u8 & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, node: Node, dir: Direction, present: bool) {
        match dir {
            Direction::North => self.south.set(node - self.south.pitch(), present),
            Direction::East => self.east.set(node, present),
            Direction::South => self.south.set(node, present),
            Direction::West => self.east.set(node - 1, present),
        }
    }

    /// Each edge as a cell and the way to its other cell.
    pub fn iter(&self) -> impl Iterator<Item = (Point, Direction)> + '_ {
        let east = self.east.open_points().map(|at| (at, Direction::East));
        east.chain(self.south.open_points().map(|at| (at, Direction::South)))
    }

    /// Each edge as its two cells.
    pub fn pairs(&self) -> Vec<[Point; 2]> {
        self.iter().map(|(at, dir)| [at, at.beside(dir)]).collect()
    }
}
