//! One bit a cell, in rows of 64-bit words.

use std::fmt;

use crate::{Direction, Point, SizeError, check_size};

/// A dense index of a cell, below the `node_count` of the grid or graph that it belongs to.
pub type Node = usize;

/// A rectangle of open cells (set bits) and walls.
///
/// Walls pad it on every side, so all eight neighbours of a cell's [`Node`] can be read
/// without a bounds test. Bit `x % 64` of word `x / 64` of a row is the cell in column `x`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    width: usize,
    height: usize,
    /// Words in a row, leaving at least one spare bit.
    stride: usize,
    /// A spare word, a spare row, the rows, a spare row and a spare word.
    words: Vec<u64>,
}

impl Grid {
    /// A grid that is all wall.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        check_size(width, height)?;
        let stride = width / 64 + 1;
        Ok(Self { width, height, stride, words: vec![0; (height + 2) * stride + 2] })
    }

    /// A grid that is open wherever `is_open` says so, asked in reading order.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut is_open: impl FnMut(Point) -> bool,
    ) -> Result<Self, SizeError> {
        let mut grid = Self::new(width, height)?;
        for y in 0..height {
            for (index, word) in grid.row_mut(y).iter_mut().enumerate() {
                for x in index * 64..width.min(index * 64 + 64) {
                    *word |= u64::from(is_open(Point::new(x, y))) << (x % 64);
                }
            }
        }
        Ok(grid)
    }

    /// Builds a grid from rows in which `#` and `X` are walls. For examples and tests.
    ///
    /// # Panics
    /// If there are no rows, or one is shorter than the first.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Self {
        let is_open = |at: Point| !b"#X".contains(&rows[at.y].as_ref().as_bytes()[at.x]);
        Self::from_fn(rows[0].as_ref().len(), rows.len(), is_open).expect("a drawn grid has cells")
    }

    /// A grid of the same size that is all wall: a set of this grid's nodes, empty so far.
    pub fn blank(&self) -> Self {
        Self { words: vec![0; self.words.len()], ..*self }
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// Whether `point` is on the board.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// Whether `point` is open; off the board, it is not.
    #[inline]
    pub fn is_open(&self, point: Point) -> bool {
        self.contains(point) && self.get(self.node(point))
    }

    /// Opens or walls a point on the board.
    #[inline]
    pub fn set_open(&mut self, point: Point, open: bool) {
        assert!(self.contains(point), "{point} is off the board");
        self.set(self.node(point), open);
    }

    /// The number of open cells.
    pub fn count_open(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The open cells' nodes, in reading order.
    pub fn open_nodes(&self) -> impl Iterator<Item = Node> + '_ {
        self.words.iter().enumerate().flat_map(|(index, &word)| {
            let nonzero = |bits: u64| (bits != 0).then_some(bits);
            std::iter::successors(nonzero(word), move |bits| nonzero(bits & (bits - 1)))
                .map(move |bits| index * 64 + bits.trailing_zeros() as usize)
        })
    }

    /// The open cells, in reading order.
    pub fn open_points(&self) -> impl Iterator<Item = Point> + '_ {
        self.open_nodes().map(|node| self.point(node))
    }

    /// One of the eight rotations and mirror images; number 0 is the grid itself.
    ///
    /// Bit 0 of `symmetry` mirrors left and right, bit 1 top and bottom, and bit 2 then swaps
    /// rows with columns.
    pub fn oriented(&self, symmetry: u8) -> Self {
        let swap = |a, b| if symmetry & 4 == 0 { (a, b) } else { (b, a) };
        let (width, height) = swap(self.width, self.height);
        let is_open = |at: Point| {
            let (x, y) = swap(at.x, at.y);
            let x = if symmetry & 1 == 0 { x } else { self.width - 1 - x };
            let y = if symmetry & 2 == 0 { y } else { self.height - 1 - y };
            self.is_open(Point::new(x, y))
        };
        Self::from_fn(width, height, is_open).expect("turning a grid keeps its size")
    }
}

/// The fast path: cells by node.
impl Grid {
    /// The length of an array indexed by node, padding included.
    #[inline]
    pub fn node_count(&self) -> usize {
        self.words.len() * 64
    }

    /// What a step south adds to a node.
    #[inline]
    pub fn pitch(&self) -> usize {
        self.stride * 64
    }

    /// The node of a point that is on the board.
    #[inline]
    pub fn node(&self, point: Point) -> Node {
        64 + (point.y + 1) * self.pitch() + point.x
    }

    /// The point of a node that is on the board.
    #[inline]
    pub fn point(&self, node: Node) -> Point {
        Point::new((node - 64) % self.pitch(), (node - 64) / self.pitch() - 1)
    }

    /// What a step towards `dir` adds to a node.
    #[inline]
    pub fn offset(&self, dir: Direction) -> isize {
        // Two selects: a table of deltas would be rebuilt on the stack at every step of a search.
        let length = std::hint::select_unpredictable(dir as u8 & 1 == 0, self.pitch() as isize, 1);
        std::hint::select_unpredictable((dir as u8 + 1) & 2 == 0, -length, length)
    }

    /// The next node in a direction, which may be padding.
    #[inline]
    pub fn neighbour(&self, node: Node, dir: Direction) -> Node {
        node.wrapping_add_signed(self.offset(dir))
    }

    /// Whether a node is open.
    #[inline]
    pub fn get(&self, node: Node) -> bool {
        self.words[node / 64] >> (node % 64) & 1 != 0
    }

    /// Sets a node's bit. The padding must stay wall.
    #[inline]
    pub fn set(&mut self, node: Node, open: bool) {
        let word = &mut self.words[node / 64];
        *word = *word & !(1 << (node % 64)) | u64::from(open) << (node % 64);
    }

    /// The open neighbours of a node: bit `dir as u8` for each.
    #[inline(always)]
    pub fn open_sides(&self, node: Node) -> u8 {
        u8::from(self.get(node - self.pitch()))
            | u8::from(self.get(node + 1)) << 1
            | u8::from(self.get(node + self.pitch())) << 2
            | u8::from(self.get(node - 1)) << 3
    }
}

/// The fastest path: cells by word. Bits past the width are zero, and must stay so.
impl Grid {
    /// Words in a row.
    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// Every word, padding included: bit `node % 64` of word `node / 64` is a node.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// Row `y`; the row after the last may be read too, and is all wall.
    #[inline]
    pub fn row(&self, y: usize) -> &[u64] {
        &self.words[1 + (y + 1) * self.stride..][..self.stride]
    }

    /// The row above row `y`; above the first, all wall.
    #[inline]
    pub fn row_above(&self, y: usize) -> &[u64] {
        &self.words[1 + y * self.stride..][..self.stride]
    }

    /// Row `y`, to be changed.
    #[inline]
    pub fn row_mut(&mut self, y: usize) -> &mut [u64] {
        let stride = self.stride;
        &mut self.rows_mut()[y * stride..][..stride]
    }

    /// Spells row `y` in the symbols for wall and open, into `line`, which is at most
    /// [`Self::pitch`] long.
    pub fn spell_row(&self, y: usize, [wall, open]: [u8; 2], line: &mut [u8]) {
        let spell = |bits: u8| {
            ((u64::from(wall) * ONES) ^ (spread(bits) * u64::from(wall ^ open))).to_le_bytes()
        };
        let row = self.row(y);
        let (eights, rest) = line.as_chunks_mut::<8>();
        let bits = |n: usize| (row[n / 8] >> (n % 8 * 8)) as u8;
        eights.iter_mut().enumerate().for_each(|(n, cells)| *cells = spell(bits(n)));
        if !rest.is_empty() {
            rest.copy_from_slice(&spell(bits(eights.len()))[..rest.len()]);
        }
    }

    /// Writes [`Self::open_sides`] of every node on the board to an array indexed by node.
    pub fn write_open_sides(&self, nodes: &mut [u8]) {
        let words = &self.words;
        let stride = self.stride;
        let chunks = nodes.as_chunks_mut::<64>().0.iter_mut().enumerate();
        for (at, nodes) in chunks.skip(1 + stride).take(self.height * stride) {
            let east = words[at] >> 1 | words[at + 1] << 63;
            let west = words[at] << 1 | words[at - 1] >> 63;
            let sides = [words[at - stride], east, words[at + stride], west].map(u64::to_le_bytes);
            for (n, eight) in nodes.as_chunks_mut().0.iter_mut().enumerate() {
                *eight =
                    (0..4).fold(0, |all, dir| all | spread(sides[dir][n]) << dir).to_le_bytes();
            }
        }
    }

    /// All the rows, one after another, to be split among threads.
    #[inline]
    pub fn rows_mut(&mut self) -> &mut [u64] {
        &mut self.words[1 + self.stride..][..self.height * self.stride]
    }
}

/// A one in each byte of a word.
const ONES: u64 = u64::MAX / 255;

/// Each bit in a byte of its own.
#[inline]
fn spread(bits: u8) -> u64 {
    // Byte n keeps bit n of its copy; adding 127 carries that to the byte's top.
    let kept = (u64::from(bits) * ONES) & 0x8040_2010_0804_0201;
    (kept + 127 * ONES) >> 7 & ONES
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)?;
        for y in 0..self.height.min(64) {
            let symbol = |x| if self.is_open(Point::new(x, y)) { '.' } else { '#' };
            write!(f, "\n{}", (0..self.width.min(128)).map(symbol).collect::<String>())?;
        }
        Ok(())
    }
}
