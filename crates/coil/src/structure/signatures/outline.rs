//! A small region apart from its board.

use daedal_grid::{Direction, Point};

use crate::structure::orient;

/// The cells of a region and its ports, placed one cell from the top and the left.
pub struct Outline {
    pub cells: Vec<Point>,
    /// Each port's inner and outer cell.
    pub ports: Vec<[Point; 2]>,
}

/// What lies one step from a cell of the region.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Beyond {
    Cell(usize),
    Port(usize),
    Wall,
}

impl Outline {
    /// The same region in one of the eight orientations. Cells and ports keep their numbers.
    pub fn oriented(&self, symmetry: usize) -> Self {
        let (width, height) = self.size();
        let turn = |at| orient(at, width, height, symmetry);
        let cells = self.cells.iter().copied().map(turn).collect();
        Self { cells, ports: self.ports.iter().map(|port| port.map(turn)).collect() }
    }

    /// Rows joined by `/`, with `.` for a cell, `o` for the outer end of a port and `X` otherwise.
    pub fn drawing(&self) -> String {
        let (width, height) = self.size();
        let mut rows = vec![vec![b'X'; width]; height];
        self.cells.iter().for_each(|at| rows[at.y][at.x] = b'.');
        self.ports.iter().for_each(|[_, at]| rows[at.y][at.x] = b'o');
        rows.join(&b'/').into_iter().map(char::from).collect()
    }

    pub fn beyond(&self, at: Point, dir: Direction) -> Beyond {
        let next = at.beside(dir);
        let cell = self.cells.iter().position(|&cell| cell == next).map(Beyond::Cell);
        let port = || self.ports.iter().position(|&port| port == [at, next]).map(Beyond::Port);
        cell.or_else(port).unwrap_or(Beyond::Wall)
    }

    /// With the margin of one all round.
    fn size(&self) -> (usize, usize) {
        self.cells.iter().fold((0, 0), |(x, y), at| (x.max(at.x + 2), y.max(at.y + 2)))
    }
}
