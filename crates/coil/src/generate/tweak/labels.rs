//! Making room between labels, once tweaks have used it all.

use super::canvas::{At, Canvas, Segment};

impl Canvas<'_> {
    /// Spreads the labels of the whole path evenly, and gives the number of segments.
    pub fn spread_labels(&mut self) -> usize {
        let count = self.segments().count();
        self.spread(self.start, count, 0, u64::MAX);
        count
    }

    /// Spreads the labels of a stretch of path around `crowded`, doubling the stretch until its
    /// n segments can lie 64·n apart. Long stretches are thus left roomy and are rarely needed.
    pub fn spread_labels_near(&mut self, crowded: Segment) {
        let mut first = crowded;
        let mut last = crowded;
        let mut count = 1;
        loop {
            for _ in 0..count / 2 + 4 {
                if let Some(before) = self.before(first) {
                    first = before;
                    count += 1;
                }
                if let Some(after) = self.leaving(self.end(last)) {
                    last = after;
                    count += 1;
                }
            }
            let low = self.labels_around(first).0;
            let high = self.labels_around(last).1;
            if (high - low) / (count as u64 + 1) >= 64 * count as u64 || high - low == u64::MAX {
                return self.spread(first.start, count, low, high);
            }
        }
    }

    fn spread(&mut self, mut corner: At, count: usize, low: u64, high: u64) {
        let gap = (high - low) / (count as u64 + 1);
        for place in 1..=count as u64 {
            let segment = self.segment(corner);
            self.relabel(segment, low + place * gap);
            corner = self.end(segment);
        }
    }
}
