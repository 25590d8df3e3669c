//! Tweaking bands of rows on all cores, a cache-sized tile at a time.
//!
//! A band works on its own rows and may dig half way into its neighbours', so even bands go
//! together, then odd ones. Each has its own random stream: the thread count cannot matter.

use std::ops::Range;

use daedal_grid::Limit;

use super::canvas::{At, Canvas, Cell, Segment};
use super::queues::{BucketQueue, Queue};
use crate::threads;

const BAND_HEIGHT: usize = 256;
const TILE_WIDTH: usize = 64;
/// How far outside its tile a segment can be queued. That leaves it far enough from a band's edge
/// for any neighbour that crosses the edge to be [`Cell::LONG`].
const MOST_REACH: usize = BAND_HEIGHT / 2 - Cell::LONG - 1;
/// How much farther out each cell of its length lets a segment be queued.
const REACH_PER_CELL: usize = 4;

pub struct Band<'a> {
    pub number: usize,
    pub canvas: Canvas<'a>,
    /// The canvas's rows that are this band's to work on.
    pub rows: Range<usize>,
}

impl Canvas<'_> {
    /// Gives `work` every band, several at a time.
    pub fn each_band(
        &mut self,
        work: impl Fn(Band) -> Result<(), Limit> + Sync,
    ) -> Result<(), Limit> {
        (0..2).try_for_each(|parity| threads::map(self.bands(parity), &work).into_iter().collect())
    }

    fn bands(&mut self, parity: usize) -> Vec<Band<'_>> {
        let pitch = self.pitch;
        let height = self.cells.len() / self.pitch;
        let mut cells = &mut *self.cells;
        let mut labels = &mut *self.labels;
        let mut taken = 0;
        let band = |number| {
            let own = number * BAND_HEIGHT..height.min((number + 1) * BAND_HEIGHT);
            let top = own.start.saturating_sub(BAND_HEIGHT / 2);
            let bottom = height.min(own.end + BAND_HEIGHT / 2);
            let skip = (top - taken) * pitch;
            let take = (bottom - taken) * pitch;
            taken = bottom;
            let canvas = Canvas {
                cells: &mut cells.split_off_mut(..take).expect("bands lie in the canvas")[skip..],
                labels: &mut labels.split_off_mut(..take).expect("bands lie in the canvas")[skip..],
                pitch,
                start: self.start.wrapping_sub(top * pitch),
                finish: self.finish.wrapping_sub(top * pitch),
            };
            Band { number, canvas, rows: own.start - top..own.end - top }
        };
        (parity..height.div_ceil(BAND_HEIGHT)).step_by(2).map(band).collect()
    }
}

/// The queue of one tile of a band.
///
/// Were short segments at its edge to dig outwards before the long ones next door had their turn,
/// the edge would show. So the longer a segment, the farther outside the tile it is queued.
pub struct TileQueue {
    due: BucketQueue,
    pitch: usize,
    rows: Range<usize>,
    columns: Range<usize>,
}

impl TileQueue {
    pub fn before(band: &Band, due: BucketQueue) -> Self {
        Self { due, pitch: band.canvas.pitch, rows: band.rows.clone(), columns: 0..0 }
    }

    /// Moves to the next tile, if there is one, and queues what is waiting there.
    pub fn advance(&mut self, canvas: &Canvas) -> bool {
        self.columns = self.columns.end..self.columns.end + TILE_WIDTH;
        let around = |own: &Range<usize>, end: usize| {
            own.start.saturating_sub(MOST_REACH)..end.min(own.end + MOST_REACH)
        };
        if self.columns.start >= self.pitch {
            return false;
        }
        let columns = around(&self.columns, self.pitch);
        for row in around(&self.rows, canvas.cells.len() / self.pitch) {
            self.add_waiting(
                canvas,
                row * self.pitch + columns.start..row * self.pitch + columns.end,
            );
        }
        true
    }
}

impl Queue for TileQueue {
    const IN_BAND: bool = true;

    #[inline]
    fn push(&mut self, segment: Segment, label: u64) {
        let start = segment.start as u32;
        let pitch = self.pitch as u32;
        let outside = |own: &Range<usize>, at: usize| {
            own.start.saturating_sub(at).max((at + 1).saturating_sub(own.end))
        };
        let distance = outside(&self.rows, (start / pitch) as usize)
            .max(outside(&self.columns, (start % pitch) as usize));
        if distance <= MOST_REACH.min(REACH_PER_CELL * (segment.len - 1)) {
            self.due.push(segment, label);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<At> {
        self.due.pop()
    }
}

/// Every segment that starts in a band's rows, in reading order; what a tweak changes goes first.
pub struct RowQueue {
    pitch: usize,
    rows: Range<usize>,
    starts: Vec<u32>,
}

impl RowQueue {
    pub fn before(band: &Band) -> Self {
        Self { pitch: band.canvas.pitch, rows: band.rows.clone(), starts: Vec::new() }
    }

    /// Queues the segments that start in `row`.
    pub fn advance(&mut self, canvas: &mut Canvas, row: usize) {
        for start in (row * self.pitch..(row + 1) * self.pitch).rev() {
            if canvas.cells[start].is_corner() && start != canvas.finish {
                canvas.set_waiting(start, true);
                self.starts.push(start as u32);
            }
        }
    }
}

impl Queue for RowQueue {
    const IN_BAND: bool = true;

    #[inline]
    fn push(&mut self, segment: Segment, _: u64) {
        let near = self.rows.start.saturating_sub(MOST_REACH)..self.rows.end + MOST_REACH;
        if near.contains(&(segment.start / self.pitch)) {
            self.starts.push(segment.start as u32);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<At> {
        self.starts.pop().map(|start| start as At)
    }
}
