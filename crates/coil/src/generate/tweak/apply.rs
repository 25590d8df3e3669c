//! Digging a chosen tweak.

use super::candidates::Tweak;
use super::canvas::{Canvas, Segment};

/// The segments that a tweak made or lengthened.
pub struct Replacement {
    pieces: [Segment; 5],
    /// Which of the five pieces of a tweak in the middle of a segment this one has.
    made: std::ops::Range<usize>,
    pub previous: Option<Segment>,
    pub next: Option<Segment>,
    /// Whether the pieces found no room between their neighbours' labels.
    pub crowded: bool,
}

impl Replacement {
    /// What replaced the segment, in path order.
    pub fn pieces(&self) -> &[Segment] {
        &self.pieces[self.made.clone()]
    }
}

impl Canvas<'_> {
    /// Whether any tweak of `segment` would find labels for its pieces.
    #[inline(always)]
    pub fn has_room(&self, segment: Segment) -> bool {
        let (low, high) = self.labels_around(segment);
        high - low > 5
    }

    #[inline(always)]
    pub fn apply(
        &mut self,
        segment: Segment,
        Tweak { side, lead, depth, width }: Tweak,
    ) -> Replacement {
        let Segment { start, dir, len } = segment;
        let kept = Segment { start, dir, len: lead };
        let out = Segment { start: self.end(kept), dir: side, len: depth };
        let across = Segment { start: self.end(out), dir, len: width };
        let back = Segment { start: self.end(across), dir: side.reverse(), len: depth };
        let rest = Segment { start: self.end(back), dir, len: len - lead - width };
        let is_at_start = kept.len == 0;
        let is_at_end = rest.len == 0;
        let (low, high) = self.labels_around(segment);
        let own = self.labels[start];

        for steps in 1..width {
            self.close(self.ahead(out.start, dir, steps));
        }
        let previous = is_at_start.then(|| self.lengthen_previous(out, low));
        let next = is_at_end.then(|| {
            self.mark_stop(segment, false);
            self.lengthen_next(back, high)
        });
        let pieces = [kept, out, across, back, rest];
        let made = if is_at_start { 2 } else { 0 }..if is_at_end { 3 } else { 5 };
        let (low, gap) = match made.len() as u64 {
            1 => (own - 1, 1),
            count => (low, (high - low) / (count + 1)),
        };
        for (place, &piece) in (1..).zip(&pieces[made.clone()]) {
            self.dig(piece, low + place * gap);
        }
        Replacement {
            pieces,
            made,
            previous: previous.filter(|it| self.holds(it.start)),
            next,
            crowded: gap == 0,
        }
    }

    #[inline(always)]
    fn lengthen_previous(&mut self, extra: Segment, label: u64) -> Segment {
        let old = self.ending_at(extra.start, extra.dir);
        let new = Segment { len: old.len + extra.len, ..old };
        self.open(extra, label);
        self.set_len(new.start, new.len);
        self.mark_stop(old, false);
        self.mark_stop(new, true);
        new
    }

    #[inline(always)]
    fn lengthen_next(&mut self, extra: Segment, label: u64) -> Segment {
        let new = Segment { len: extra.len + self.segment(self.end(extra)).len, ..extra };
        self.open(Segment { len: extra.len + 1, ..extra }, label);
        self.set_len(new.start, new.len);
        new
    }
}
