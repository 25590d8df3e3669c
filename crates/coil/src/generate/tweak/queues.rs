//! The orders in which waiting segments get their turn.

use super::apply::Change;
use super::canvas::{At, Canvas, Segment};
use super::heap::{Entry, Heap};
use super::pickers::SegmentPicker;

/// A queue may give a cell that is no longer waiting; the worker passes over it.
pub trait Queue {
    fn push(&mut self, segment: Segment, label: u64);

    fn pop(&mut self) -> Option<At>;

    #[inline]
    fn add(&mut self, canvas: &mut Canvas, segment: Segment) {
        canvas.set_waiting(segment.start, true);
        self.push(segment, canvas.labels[segment.start]);
    }

    #[inline]
    fn add_change(&mut self, canvas: &mut Canvas, change: &Change) {
        change.pieces().iter().for_each(|&piece| self.add(canvas, piece));
        change.next.into_iter().for_each(|next| self.add(canvas, next));
        change.previous.into_iter().for_each(|previous| self.add(canvas, previous));
    }

    /// Begins a pass over the whole path.
    fn add_path(&mut self, canvas: &mut Canvas) {
        let mut corner = canvas.start;
        while let Some(segment) = canvas.leaving(corner) {
            self.add(canvas, segment);
            corner = canvas.end(segment);
        }
    }

    /// Spreads labels after a tweak found no room for its own.
    fn make_room(&mut self, canvas: &mut Canvas, crowded: Segment) {
        canvas.spread_labels_near(crowded);
    }
}

/// The published order, to the last tie.
pub struct Classic {
    picker: &'static SegmentPicker,
    heap: Heap,
    /// How often a segment was queued at each cell: only its latest entry counts.
    stamps: Vec<u32>,
}

impl Classic {
    pub fn new(picker: &'static SegmentPicker, canvas: &Canvas) -> Self {
        Self { picker, heap: Heap::default(), stamps: vec![0; canvas.cells.len()] }
    }
}

impl Queue for Classic {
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
