//! Places and directions on a board.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A column and a row, from 0 at the top left. Written `x,y`, and `[x, y]` in JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
pub struct Point {
    /// The column; in a circle, the ring.
    pub x: usize,
    /// The row; in a circle, the place on the ring.
    pub y: usize,
}

impl Point {
    /// The point in column `x` of row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The point `dx` columns and `dy` rows away. Past the top or the left edge the coordinate
    /// wraps round, and so is off any board.
    #[inline]
    pub const fn shifted(self, (dx, dy): (isize, isize)) -> Self {
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }

    /// The next point in a direction.
    #[inline]
    pub const fn beside(self, dir: Direction) -> Self {
        self.shifted(dir.delta())
    }
}

/// Points sort in reading order: by row, then by column.
impl Ord for Point {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl From<[usize; 2]> for Point {
    fn from([x, y]: [usize; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [usize; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Point {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let pair = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        pair.split_once(',')
            .and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
            .ok_or_else(|| format!("`{text}` is not a point; write column,row from 0, as in 3,5"))
    }
}

/// A direction on a square grid, in clockwise order. North is up: it lowers `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Direction {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction `index` quarter turns clockwise from north.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        match index % 4 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    /// The direction after a right turn.
    #[inline]
    pub const fn right(self) -> Self {
        Self::from_index(self as usize + 1)
    }

    /// The opposite direction.
    #[inline]
    pub const fn reverse(self) -> Self {
        Self::from_index(self as usize + 2)
    }

    /// The direction after a left turn.
    #[inline]
    pub const fn left(self) -> Self {
        Self::from_index(self as usize + 3)
    }

    /// What one step adds to `x` and to `y`.
    #[inline]
    pub const fn delta(self) -> (isize, isize) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// The letter of a Coil move: `U`, `R`, `D` or `L`.
    pub const fn letter(self) -> char {
        b"URDL"[self as usize] as char
    }

    /// Reads a move's letter, in either case.
    #[inline]
    pub const fn from_letter(letter: u8) -> Option<Self> {
        // A table has no branch, and the turns of a route cannot be predicted.
        const BY_LETTER: [Option<Direction>; 256] = {
            let mut table = [None; 256];
            let mut index = 0;
            while index < 4 {
                let dir = Direction::from_index(index);
                table[dir.letter() as usize] = Some(dir);
                table[dir.letter().to_ascii_lowercase() as usize] = Some(dir);
                index += 1;
            }
            table
        };
        BY_LETTER[letter as usize]
    }
}
