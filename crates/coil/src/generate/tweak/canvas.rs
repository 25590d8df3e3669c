//! The board being dug. Each cell knows its own place in the path, so there is no list of
//! segments, and a band of rows is all that a thread needs.

use daedal_grid::Dir;

/// A cell's index in a [`Canvas`].
pub type At = usize;

/// Bits 0–3: a segment with that heading stops here. Bits 4–5: the heading of the segment that
/// leaves the cell. Bits 8–13: that segment's length, in its first cell only.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    pub const WALL: Self = Self(0);
    /// With label 0, the border blocks just as a trail does that was laid before the start.
    pub const BORDER: Self = Self(Self::OPEN);
    /// A segment of this length or more has to be measured.
    pub const LONG: usize = 63;
    const STOPS: u16 = 0xF;
    const OPEN: u16 = 1 << 6;
    const WAITING: u16 = 1 << 7;
    /// What a band sees beyond its rows: it ends every scan.
    const UNSEEN: Self = Self(Self::OPEN | (Self::LONG as u16) << 8);

    #[inline]
    pub fn is_open(self) -> bool {
        self.0 & Self::OPEN != 0
    }

    /// Whether a segment starts here, or the path ends.
    #[inline]
    pub fn is_corner(self) -> bool {
        self.short_len() != 0
    }

    /// Whether a segment starts here that has yet to be tried in this pass.
    #[inline]
    pub fn is_waiting(self) -> bool {
        self.0 & Self::WAITING != 0
    }

    #[inline]
    pub fn heading(self) -> Dir {
        Dir::from_index(usize::from(self.0 >> 4))
    }

    /// The length of the segment that starts here, up to [`Self::LONG`].
    #[inline]
    pub fn short_len(self) -> usize {
        usize::from(self.0 >> 8)
    }

    /// The headings of the segments that stop here: bit `dir as u8` for each.
    #[inline]
    pub fn stops(self) -> u16 {
        self.0 & Self::STOPS
    }

    #[inline]
    fn with_len(self, len: usize) -> Self {
        Self(self.0 & 0xFF | (len.min(Self::LONG) as u16) << 8)
    }
}

/// A straight stretch of the path. It owns its first `len` cells; the next segment owns its end.
#[derive(Clone, Copy)]
pub struct Segment {
    pub start: At,
    pub dir: Dir,
    pub len: usize,
}

/// The whole board with its border, or a band of its rows.
pub struct Canvas<'a> {
    pub cells: &'a mut [Cell],
    /// For each open cell, a number that its segment's cells share and that grows along the path.
    /// The finish has the greatest there is.
    pub labels: &'a mut [u64],
    pub pitch: usize,
    /// The ends of the path, which a band may not hold.
    pub start: At,
    pub finish: At,
}

impl Canvas<'_> {
    /// What a step adds to an index, modulo the word size.
    #[inline]
    pub fn step(&self, dir: Dir) -> usize {
        [self.pitch.wrapping_neg(), 1, self.pitch, usize::MAX][dir as usize]
    }

    #[inline]
    pub fn ahead(&self, at: At, dir: Dir, steps: usize) -> At {
        at.wrapping_add(self.step(dir).wrapping_mul(steps))
    }

    #[inline]
    pub fn end(&self, segment: Segment) -> At {
        self.ahead(segment.start, segment.dir, segment.len)
    }

    #[inline]
    pub fn holds(&self, at: At) -> bool {
        at < self.cells.len()
    }

    #[inline]
    pub fn cell(&self, at: At) -> Cell {
        self.cells.get(at).copied().unwrap_or(Cell::UNSEEN)
    }

    /// The segment that starts at the corner `start`.
    #[inline]
    pub fn segment(&self, start: At) -> Segment {
        let cell = self.cell(start);
        let (dir, len) = (cell.heading(), cell.short_len());
        Segment { start, dir, len: if len < Cell::LONG { len } else { self.to_corner(start, dir) } }
    }

    /// The steps from `from` to the next corner towards `dir`.
    #[inline]
    fn to_corner(&self, from: At, dir: Dir) -> usize {
        let (step, mut steps) = (self.step(dir), 1);
        let mut at = from.wrapping_add(step);
        while !self.cell(at).is_corner() {
            (at, steps) = (at.wrapping_add(step), steps + 1);
        }
        steps
    }

    /// The heading of the segment before this one, which its stop mark gives away.
    #[inline]
    pub fn arrival(&self, segment: Segment) -> Dir {
        let right = segment.dir.right();
        let marked = self.cell(self.ahead(segment.start, right, 1)).stops() >> right as u8 & 1;
        Dir::from_index(segment.dir.left() as usize + 2 * usize::from(marked))
    }

    /// The segment that reaches `end` heading `dir`.
    #[inline]
    pub fn ending_at(&self, end: At, dir: Dir) -> Segment {
        let len = self.to_corner(end, dir.reverse());
        Segment { start: self.ahead(end, dir.reverse(), len), dir, len }
    }

    pub fn before(&self, segment: Segment) -> Option<Segment> {
        (segment.start != self.start).then(|| self.ending_at(segment.start, self.arrival(segment)))
    }

    /// The segment that starts at `corner`, unless that is the finish.
    #[inline]
    pub fn leaving(&self, corner: At) -> Option<Segment> {
        (corner != self.finish).then(|| self.segment(corner))
    }

    /// The path's segments, in order.
    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        std::iter::successors(self.leaving(self.start), |&last| self.leaving(self.end(last)))
    }

    /// The labels on either side of a segment; 0 if it is the first.
    #[inline]
    pub fn labels_around(&self, segment: Segment) -> (u64, u64) {
        let behind = self.ahead(segment.start, self.arrival(segment).reverse(), 1);
        let low = if segment.start == self.start { 0 } else { self.labels[behind] };
        (low, self.labels[self.end(segment)])
    }

    /// Opens the cells that a segment owns, and marks its corner and its stop cell.
    #[inline]
    pub fn dig(&mut self, segment: Segment, label: u64) {
        self.open(segment, label);
        self.set_len(segment.start, segment.len);
        self.mark_stop(segment, true);
    }

    /// Opens the cells that a segment owns, as the middle of a longer one.
    #[inline]
    pub fn open(&mut self, Segment { start, dir, len }: Segment, label: u64) {
        let (step, mut at) = (self.step(dir), start);
        for _ in 0..len {
            self.cells[at] = Cell(self.cells[at].stops() | Cell::OPEN | (dir as u16) << 4);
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

    #[inline]
    pub fn close(&mut self, at: At) {
        self.cells[at] = Cell(self.cells[at].stops());
    }

    /// Records a segment's length. One that starts outside a band was long already.
    #[inline]
    pub fn set_len(&mut self, start: At, len: usize) {
        if let Some(cell) = self.cells.get_mut(start) {
            *cell = cell.with_len(len);
        }
    }

    #[inline]
    pub fn mark_stop(&mut self, segment: Segment, marked: bool) {
        let stop = self.ahead(segment.start, segment.dir, segment.len + 1);
        let (cell, bit) = (&mut self.cells[stop], segment.dir as u8);
        cell.0 = cell.0 & !(1 << bit) | u16::from(marked) << bit;
    }

    #[inline]
    pub fn set_waiting(&mut self, start: At, waiting: bool) {
        let cell = &mut self.cells[start];
        cell.0 = cell.0 & !Cell::WAITING | if waiting { Cell::WAITING } else { 0 };
    }

    #[inline]
    pub fn relabel(&mut self, segment: Segment, label: u64) {
        for steps in 0..segment.len {
            self.labels[self.ahead(segment.start, segment.dir, steps)] = label;
        }
    }
}
