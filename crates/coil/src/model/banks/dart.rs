//! Cells and edges of a small window, numbered so that they fit in 16 bits.

use daedal_grid::Direction;

use crate::model::edge::{States, outward};

/// The cells in a row, and the rows. The outermost are a frame round the window.
pub const PITCH: usize = 128;
pub const CELLS: usize = PITCH * PITCH;
pub const DARTS: usize = 4 * CELLS;

/// An edge as seen from one of its cells. The face to the right of that step is the dart's face.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dart(u16);

impl Dart {
    /// `side` counts from north, clockwise.
    #[inline(always)]
    pub fn new(cell: usize, side: usize) -> Self {
        Self((4 * cell + side) as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    pub fn cell(self) -> usize {
        self.index() / 4
    }

    #[inline(always)]
    pub fn side(self) -> usize {
        self.index() % 4
    }

    /// The same edge, seen from its other cell.
    #[inline(always)]
    pub fn reverse(self) -> Self {
        const ROW: i16 = 4 * PITCH as i16;
        Self(self.0.wrapping_add_signed([-ROW + 2, 4 + 2, ROW - 2, -4 - 2][self.side()]))
    }

    /// The states in which the edge points the same way as the dart.
    #[inline(always)]
    pub fn along(self) -> States {
        outward(Direction::from_index(self.side()))
    }
}

/// A value for each cell or dart. The length is in the type, so indexing needs no bounds check.
pub fn array<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().ok().expect("the lengths are equal")
}
