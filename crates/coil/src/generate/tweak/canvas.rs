//! The board being dug. Each cell knows its own place in the path, so there is no list of
//! segments, and a band of rows is all that a thread needs.

use std::hint::select_unpredictable;

use daedal_grid::Direction;

/// A cell's index in a [`Canvas`].
pub type At = usize;

/// The label of a wall that no slide stops against.
pub const NO_STOP: u64 = u64::MAX;

/// Bits 0–3: a segment with that heading stops here. Bits 4–5: the heading of the segment that
/// leaves the cell. Bit 6: open. Bit 7: waiting.
/// Bits 8–13: that segment's length, in its first cell only.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    pub const WALL: Self = Self(0);
    /// With label 0, the border blocks just as a trail does that was laid before the start.
    pub const BORDER: Self = Self(Self::OPEN);
    /// A segment of this length or more has to be measured.
    pub const LONG: usize = 63;
    const STOPS: u16 = 0xF;
    const HEADING_SHIFT: u16 = 4;
    const LENGTH_SHIFT: u16 = 8;
    const OPEN: u16 = 1 << 6;
    const WAITING: u16 = 1 << 7;
    /// What a band sees beyond its rows: it ends every scan.
    const UNSEEN: Self = Self(Self::OPEN | (Self::LONG as u16) << Self::LENGTH_SHIFT);

    #[inline(always)]
    pub fn is_open(self) -> bool {
        self.0 & Self::OPEN != 0
    }

    /// Whether a segment starts here, or the path ends.
    #[inline(always)]
    pub fn is_corner(self) -> bool {
        self.short_len() != 0
    }

    /// Whether a segment starts here that has yet to be tried in this pass.
    #[inline(always)]
    pub fn is_waiting(self) -> bool {
        self.0 & Self::WAITING != 0
    }

    #[inline(always)]
    pub fn heading(self) -> Direction {
        Direction::from_index(usize::from(self.0 >> Self::HEADING_SHIFT))
    }

    /// The length of the segment that starts here, up to [`Self::LONG`].
    #[inline(always)]
    pub fn short_len(self) -> usize {
        usize::from(self.0 >> Self::LENGTH_SHIFT)
    }

    /// Whether a segment heading `dir` stops against this cell.
    #[inline(always)]
    pub fn is_stop_of(self, dir: Direction) -> bool {
        self.0 >> dir as u8 & 1 != 0
    }

    #[inline(always)]
    fn stops(self) -> u16 {
        self.0 & Self::STOPS
    }

    #[inline(always)]
    fn with_len(self, len: usize) -> Self {
        let marks = self.0 & ((1 << Self::LENGTH_SHIFT) - 1);
        Self(marks | (len.min(Self::LONG) as u16) << Self::LENGTH_SHIFT)
    }
}

/// A straight stretch of the path. It owns its first `len` cells; the next segment owns its end.
#[derive(Clone, Copy)]
pub struct Segment {
    pub start: At,
    pub dir: Direction,
    pub len: usize,
}

/// The whole board with its border, or a band of its rows.
pub struct Canvas<'a> {
    pub cells: &'a mut [Cell],
    /// For each open cell, a number that its segment's cells share and that grows along the path.
    /// The finish has the greatest there is. For each wall, the least label of the segments that
    /// stop there, or [`NO_STOP`].
    pub labels: &'a mut [u64],
    pub pitch: usize,
    /// The ends of the path, which a band may not hold.
    pub start: At,
    pub finish: At,
}

impl Canvas<'_> {
    /// What a step adds to an index, modulo the word size.
    #[inline(always)]
    pub fn step(&self, dir: Direction) -> usize {
        // The directions are numbered clockwise from north, which is 0.
        let is_vertical = dir as u8 & 1 == 0;
        let is_north_or_west = (dir as u8 + 1) & 2 == 0;
        let size = select_unpredictable(is_vertical, self.pitch, 1);
        select_unpredictable(is_north_or_west, size.wrapping_neg(), size)
    }

    #[inline(always)]
    pub fn ahead(&self, at: At, dir: Direction, steps: usize) -> At {
        at.wrapping_add(self.step(dir).wrapping_mul(steps))
    }

    #[inline(always)]
    pub fn end(&self, segment: Segment) -> At {
        self.ahead(segment.start, segment.dir, segment.len)
    }

    #[inline(always)]
    pub fn holds(&self, at: At) -> bool {
        at < self.cells.len()
    }

    #[inline(always)]
    pub fn cell(&self, at: At) -> Cell {
        self.cells.get(at).copied().unwrap_or(Cell::UNSEEN)
    }

    /// Whether a cell is open, and its label. What a band cannot see is taken to be open and late.
    #[inline(always)]
    pub fn look(&self, at: At) -> (bool, u64) {
        match (self.cells.get(at), self.labels.get(at)) {
            (Some(cell), Some(&label)) => (cell.is_open(), label),
            _ => (true, u64::MAX),
        }
    }

    /// The segment that starts at the corner `start`.
    #[inline(always)]
    pub fn segment(&self, start: At) -> Segment {
        let cell = self.cell(start);
        let dir = cell.heading();
        let len = cell.short_len();
        Segment { start, dir, len: if len < Cell::LONG { len } else { self.to_corner(start, dir) } }
    }

    /// The steps from `from` to the next corner towards `dir`.
    #[inline(always)]
    fn to_corner(&self, from: At, dir: Direction) -> usize {
        let step = self.step(dir);
        let mut steps = 1;
        let mut at = from.wrapping_add(step);
        while !self.cell(at).is_corner() {
            at = at.wrapping_add(step);
            steps += 1;
        }
        steps
    }

    /// The heading of the segment before this one, which is read from its stop mark.
    #[inline(always)]
    pub fn arrival(&self, segment: Segment) -> Direction {
        let right = segment.dir.right();
        let marked = self.cell(self.ahead(segment.start, right, 1)).is_stop_of(right);
        Direction::from_index(segment.dir.left() as usize + 2 * usize::from(marked))
    }

    /// The segment that reaches `end` heading `dir`.
    #[inline(always)]
    pub fn ending_at(&self, end: At, dir: Direction) -> Segment {
        let len = self.to_corner(end, dir.reverse());
        Segment { start: self.ahead(end, dir.reverse(), len), dir, len }
    }

    pub fn before(&self, segment: Segment) -> Option<Segment> {
        (segment.start != self.start).then(|| self.ending_at(segment.start, self.arrival(segment)))
    }

    /// The segment that starts at `corner`, unless that is the finish.
    #[inline(always)]
    pub fn leaving(&self, corner: At) -> Option<Segment> {
        (corner != self.finish).then(|| self.segment(corner))
    }

    /// The path's segments, in order.
    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        std::iter::successors(self.leaving(self.start), |&last| self.leaving(self.end(last)))
    }

    /// Goes along the path with a `visit` that may change labels and marks, but not the route.
    pub fn each_segment(&mut self, mut visit: impl FnMut(&mut Self, Segment)) {
        let mut corner = self.start;
        while let Some(segment) = self.leaving(corner) {
            visit(self, segment);
            corner = self.end(segment);
        }
    }

    /// The labels on either side of a segment; 0 if it is the first.
    #[inline(always)]
    pub fn labels_around(&self, segment: Segment) -> (u64, u64) {
        let behind = self.ahead(segment.start, self.arrival(segment).reverse(), 1);
        let low = if segment.start == self.start { 0 } else { self.labels[behind] };
        (low, self.labels[self.end(segment)])
    }

    /// Opens the cells that a segment owns, and marks its corner and its stop cell.
    #[inline(always)]
    pub fn dig(&mut self, segment: Segment, label: u64) {
        self.open(segment, label);
        self.set_len(segment.start, segment.len);
        self.mark_stop(segment, true);
    }

    /// Opens the cells that a segment owns, as the middle of a longer one.
    #[inline(always)]
    pub fn open(&mut self, Segment { start, dir, len }: Segment, label: u64) {
        let step = self.step(dir);
        let mut at = start;
        for _ in 0..len {
            self.cells[at] =
                Cell(self.cells[at].stops() | Cell::OPEN | (dir as u16) << Cell::HEADING_SHIFT);
            self.labels[at] = label;
            at = at.wrapping_add(step);
        }
    }

    pub fn set_finish(&mut self, at: At) {
        self.finish = at;
        self.dig_cell(at);
        self.labels[at] = u64::MAX;
    }

    /// Opens one cell as a corner.
    pub fn dig_cell(&mut self, at: At) {
        self.cells[at] = Cell(self.cells[at].0 | Cell::OPEN).with_len(Cell::LONG);
    }

    #[inline(always)]
    pub fn close(&mut self, at: At) {
        self.cells[at] = Cell(self.cells[at].stops());
        self.label_wall(at);
    }

    /// Brings a wall's label up to date. A segment that stops there owns the cell two steps back;
    /// one that a band cannot see is taken to be early.
    #[inline(always)]
    fn label_wall(&mut self, at: At) {
        let cell = self.cells[at];
        let mut least = NO_STOP;
        for dir in Direction::ALL {
            let owner = self.labels.get(self.ahead(at, dir.reverse(), 2)).copied().unwrap_or(0);
            least = least.min(select_unpredictable(cell.is_stop_of(dir), owner, NO_STOP));
        }
        self.labels[at] = select_unpredictable(cell.is_open(), self.labels[at], least);
    }

    /// Records a segment's length. One that starts outside a band was long already.
    #[inline(always)]
    pub fn set_len(&mut self, start: At, len: usize) {
        if let Some(cell) = self.cells.get_mut(start) {
            *cell = cell.with_len(len);
        }
    }

    #[inline(always)]
    pub fn mark_stop(&mut self, segment: Segment, marked: bool) {
        let stop = self.ahead(segment.start, segment.dir, segment.len + 1);
        let cell = &mut self.cells[stop];
        let bit = segment.dir as u8;
        cell.0 = cell.0 & !(1 << bit) | u16::from(marked) << bit;
        self.label_wall(stop);
    }

    #[inline(always)]
    pub fn set_waiting(&mut self, start: At, waiting: bool) {
        let cell = &mut self.cells[start];
        cell.0 = cell.0 & !Cell::WAITING | if waiting { Cell::WAITING } else { 0 };
    }

    #[inline(always)]
    pub fn relabel(&mut self, segment: Segment, label: u64) {
        for steps in 0..segment.len {
            self.labels[self.ahead(segment.start, segment.dir, steps)] = label;
        }
        self.label_wall(self.ahead(segment.start, segment.dir, segment.len + 1));
    }
}
