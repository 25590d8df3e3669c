//! The fixed part of a sheet: where a window's cells lie, and the faces between them.

use std::ops::Range;

use daedal_grid::{Direction, Grid, Point};

use super::dart::{CELLS, DARTS, Dart, PITCH, array};
use super::tally::Tally;
use crate::model::edge::ANY;
use crate::model::table::{SET_BITS, pack};
use crate::model::window::Window;

/// For each cell, the states of its four sides, packed as the cell rule reads them.
pub type Sides = Box<[u16; CELLS]>;

pub struct Layout {
    pub window: Window,
    /// Whether a cell is open and in the window. The others impose nothing.
    pub has_rule: Box<[bool; CELLS]>,
    /// The face of each dart. Faces are numbered from 1.
    pub face_of: Box<[u16; DARTS]>,
    /// The darts of all faces, one face after another.
    pub rings: Vec<Dart>,
    /// Where each face ends in `rings`.
    ends: Vec<usize>,
}

impl Layout {
    /// Lays out a window, with the states and the tallies that it has while nothing is known.
    pub fn of(board: &Grid, window: Window) -> (Self, Sides, Vec<Tally>) {
        assert!(window.columns.len().max(window.rows.len()) + 2 <= PITCH);
        let rings = Vec::with_capacity(4 * window.area());
        let mut layout = Self { window, has_rule: array(), face_of: array(), rings, ends: vec![0] };
        let mut sides = layout.add_cells(board);
        let mut tallies = vec![Tally::new(0, false)];
        for entry in layout.entries(board) {
            sides[entry.cell()] |= u16::from(ANY) << (SET_BITS * entry.side());
            tallies.push(layout.trace_face(entry, &sides));
        }
        // Every other face is closed, and has a dart that points east or south.
        for y in layout.window.rows.clone() {
            for cell in layout.cells_in_row(y) {
                for side in [Direction::East as usize, Direction::South as usize] {
                    let dart = Dart::new(cell, side);
                    let is_edge = sides[cell] >> (SET_BITS * side) & 1 != 0;
                    if is_edge & (layout.face_of[dart.index()] == 0) {
                        tallies.push(layout.trace_face(dart, &sides));
                    }
                }
            }
        }
        (layout, sides, tallies)
    }

    #[inline]
    pub fn dart(&self, at: Point, side: Direction) -> Dart {
        let corner = self.window.corner();
        Dart::new((at.y - corner.y + 1) * PITCH + at.x - corner.x + 1, side as usize)
    }

    /// The cells of the window in a row of the board.
    pub fn cells_in_row(&self, y: usize) -> Range<usize> {
        let first = self.dart(Point::new(self.window.columns.start, y), Direction::North).cell();
        first..first + self.window.columns.len()
    }

    /// Where the darts of a face are in `rings`.
    #[inline]
    pub fn ring(&self, face: usize) -> Range<usize> {
        self.ends[face - 1]..self.ends[face]
    }

    fn add_cells(&mut self, board: &Grid) -> Sides {
        let blank: [u16; 16] = std::array::from_fn(|open| {
            pack(&[0, 1, 2, 3], |side| (open as u8 >> side & 1) * ANY) as u16
        });
        let mut sides: Sides = array();
        for y in self.window.rows.clone() {
            let first = board.node(Point::new(self.window.columns.start, y));
            for (cell, node) in self.cells_in_row(y).zip(first..) {
                self.has_rule[cell] = board.get(node);
                sides[cell] =
                    blank[usize::from(board.open_sides(node))] * u16::from(board.get(node));
            }
        }
        sides
    }

    /// The darts that lead into the window. Each begins a piece of a face that is not closed.
    fn entries(&self, board: &Grid) -> Vec<Dart> {
        let Window { columns, rows } = &self.window;
        let row = |y, side| columns.clone().map(move |x| (Point::new(x, y), side));
        let column = |x, side| rows.clone().map(move |y| (Point::new(x, y), side));
        row(rows.start, Direction::North)
            .chain(row(rows.end - 1, Direction::South))
            .chain(column(columns.start, Direction::West))
            .chain(column(columns.end - 1, Direction::East))
            .filter(|&(at, side)| board.is_open(at) && board.is_open(at.beside(side)))
            .map(|(at, side)| self.dart(at, side).reverse())
            .collect()
    }

    /// Adds a face by taking the sharpest right turn, until it closes or leaves the window.
    fn trace_face(&mut self, first: Dart, sides: &Sides) -> Tally {
        let face = self.ends.len();
        let mut dart = first;
        let is_closed = loop {
            self.face_of[dart.index()] = face as u16;
            self.rings.push(dart);
            let back = dart.reverse();
            if !self.has_rule[back.cell()] {
                break false;
            }
            // Counted clockwise from the way back, the sharpest right turn is the last open side.
            let from_back = sides[back.cell()].rotate_right((SET_BITS * back.side()) as u32);
            let turn = from_back.ilog2() as usize / SET_BITS;
            dart = Dart::new(back.cell(), (back.side() + turn) % 4);
            if dart == first {
                break true;
            }
        };
        self.ends.push(self.rings.len());
        Tally::new(self.ring(face).len(), is_closed)
    }
}
