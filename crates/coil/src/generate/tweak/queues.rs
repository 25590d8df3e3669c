//! The orders in which waiting segments get their turn.

use std::ops::Range;

use super::apply::Replacement;
use super::canvas::{At, Canvas, Segment};
use super::heap::{Entry, Heap};
use super::pickers::{OrderedBy, SegmentPicker};

/// A queue may give a cell that is no longer waiting; the worker passes over it.
pub trait Queue {
    /// Whether the canvas is only a band of the board.
    const IN_BAND: bool = false;

    fn push(&mut self, segment: Segment, label: u64);

    fn pop(&mut self) -> Option<At>;

    #[inline]
    fn add(&mut self, canvas: &mut Canvas, segment: Segment) {
        canvas.set_waiting(segment.start, true);
        self.push(segment, canvas.labels[segment.start]);
    }

    #[inline]
    fn add_replacement(&mut self, canvas: &mut Canvas, replacement: &Replacement) {
        replacement.pieces().iter().for_each(|&piece| self.add(canvas, piece));
        replacement.next.into_iter().for_each(|next| self.add(canvas, next));
        replacement.previous.into_iter().for_each(|previous| self.add(canvas, previous));
    }

    /// Begins a pass over the whole path.
    fn add_path(&mut self, canvas: &mut Canvas) {
        canvas.each_segment(|canvas, segment| self.add(canvas, segment));
    }

    /// Takes up the segments that are waiting among `cells`.
    fn add_waiting(&mut self, canvas: &Canvas, cells: Range<At>) {
        for (first, chunk) in cells.clone().step_by(32).zip(canvas.cells[cells].chunks(32)) {
            // No early exit, so that passing over a chunk is vector code.
            if chunk.iter().fold(false, |any, cell| any | cell.is_waiting()) {
                for (start, _) in (first..).zip(chunk).filter(|(_, cell)| cell.is_waiting()) {
                    self.push(canvas.segment(start), canvas.labels[start]);
                }
            }
        }
    }

    /// Spreads labels after a tweak found no room for its own.
    fn make_room(&mut self, canvas: &mut Canvas, crowded: Segment) {
        canvas.spread_labels_near(crowded);
    }
}

/// The published order, to the last tie.
pub struct ClassicQueue {
    picker: &'static SegmentPicker,
    heap: Heap,
    /// How often a segment was queued at each cell: only its latest entry counts.
    stamps: Vec<u32>,
}

impl ClassicQueue {
    pub fn new(picker: &'static SegmentPicker, canvas: &Canvas) -> Self {
        Self { picker, heap: Heap::default(), stamps: vec![0; canvas.cells.len()] }
    }
}

impl Queue for ClassicQueue {
    fn push(&mut self, Segment { start, len, .. }: Segment, label: u64) {
        self.stamps[start] += 1;
        let key = self.picker.key_of(len, label);
        self.heap.push(Entry { key, start: start as u32, stamp: self.stamps[start] });
    }

    fn pop(&mut self) -> Option<At> {
        let mut entries = std::iter::from_fn(|| self.heap.pop());
        entries.find(|it| self.stamps[it.start as usize] == it.stamp).map(|it| it.start as At)
    }

    fn make_room(&mut self, canvas: &mut Canvas, _: Segment) {
        canvas.spread_labels();
    }
}

/// How many segments may be relabelled by spreading the whole path, beyond two for each one queued.
const SPREAD_ALLOWANCE: usize = 1 << 20;

/// Segments of at least some length, by their keys.
pub struct HeapQueue {
    picker: &'static SegmentPicker,
    shortest: usize,
    heap: Heap,
    /// Segments queued so far, and segments relabelled by spreading the whole path.
    queued: usize,
    spread: usize,
}

impl HeapQueue {
    pub fn new(picker: &'static SegmentPicker, shortest: usize) -> Self {
        Self { picker, shortest, heap: Heap::default(), queued: 0, spread: 0 }
    }
}

impl Queue for HeapQueue {
    fn push(&mut self, Segment { start, len, .. }: Segment, label: u64) {
        if len >= self.shortest {
            self.queued += 1;
            self.heap.push(Entry {
                key: self.picker.key_of(len, label),
                start: start as u32,
                stamp: 0,
            });
        }
    }

    fn pop(&mut self) -> Option<At> {
        self.heap.pop().map(|entry| entry.start as At)
    }

    /// Keys are made of labels, so spreading them all is part of the style. It is done as often
    /// as leaves the time linear.
    fn make_room(&mut self, canvas: &mut Canvas, crowded: Segment) {
        if self.spread <= SPREAD_ALLOWANCE + 2 * self.queued {
            self.spread += canvas.spread_labels();
        } else {
            canvas.spread_labels_near(crowded);
        }
    }
}

/// Segments in path order, from the finish or from the start.
pub struct StackQueue {
    pub from_start: bool,
    pub starts: Vec<u32>,
}

impl Queue for StackQueue {
    #[inline]
    fn push(&mut self, segment: Segment, _: u64) {
        self.starts.push(segment.start as u32);
    }

    #[inline]
    fn pop(&mut self) -> Option<At> {
        self.starts.pop().map(|start| start as At)
    }

    #[inline]
    fn add_replacement(&mut self, canvas: &mut Canvas, replacement: &Replacement) {
        let bottom = self.starts.len();
        replacement.previous.into_iter().for_each(|previous| self.add(canvas, previous));
        replacement.pieces().iter().for_each(|&piece| self.add(canvas, piece));
        replacement.next.into_iter().for_each(|next| self.add(canvas, next));
        if self.from_start {
            self.starts[bottom..].reverse();
        }
    }

    fn add_path(&mut self, canvas: &mut Canvas) {
        canvas.each_segment(|canvas, segment| self.add(canvas, segment));
        if self.from_start {
            self.starts.reverse();
        }
    }
}

/// Segments by the whole part of their keys. The newest goes first, since it is in the cache.
pub struct BucketQueue {
    picker: &'static SegmentPicker,
    buckets: Vec<Vec<u32>>,
    highest: usize,
}

impl BucketQueue {
    /// Greater keys share the last bucket.
    const COUNT: usize = 512;

    pub fn new(picker: &'static SegmentPicker) -> Self {
        Self { picker, buckets: vec![Vec::new(); Self::COUNT], highest: 0 }
    }
}

impl Queue for BucketQueue {
    #[inline]
    fn push(&mut self, segment: Segment, label: u64) {
        let key =
            (self.picker.key_of(segment.len, label) as u32 as usize).min(self.buckets.len() - 1);
        self.buckets[key].push(segment.start as u32);
        self.highest = self.highest.max(key);
    }

    #[inline]
    fn pop(&mut self) -> Option<At> {
        while self.buckets[self.highest].is_empty() {
            self.highest = self.highest.checked_sub(1)?;
        }
        let bucket = &mut self.buckets[self.highest];
        let mut index = bucket.len() - 1;
        if self.picker.ordered_by == (OrderedBy::Length { ties: true }) {
            // Always taking the newest would favour the end of the path: take any of the last 64.
            // Fibonacci hashing turns the newest entry into a 16-bit fraction that selects one.
            const GOLDEN_RATIO: u32 = 0x9E37_79B9;
            let scrambled = bucket[index].wrapping_mul(GOLDEN_RATIO) >> 16;
            index -= (scrambled as usize * bucket.len().min(64)) >> 16;
        }
        Some(bucket.swap_remove(index) as At)
    }
}
