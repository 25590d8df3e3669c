//! The tweaks that a segment allows, in the order that pickers see them.

use std::ops::ControlFlow::{self, Break, Continue};

use daedal_grid::{Control, Dir};

use super::canvas::{At, Canvas, Cell, Segment};

/// A detour: follow a segment for `len1` steps, go `len2` towards `side`, run `len3` beside the
/// segment, and come back.
#[derive(Clone, Copy)]
pub struct Tweak {
    pub side: Dir,
    pub len1: usize,
    pub len2: usize,
    pub len3: usize,
}

/// The largest cap of any picker.
const MAX_CAP: usize = 20;

/// The search for one segment's tweaks.
pub struct Candidates<'a> {
    canvas: &'a Canvas<'a>,
    control: &'a Control,
    pub segment: Segment,
    /// The most candidates on each side.
    pub lim: usize,
    /// The greatest `len2` and `len3`.
    cap: usize,
    label: u64,
    /// Stop cells of segments labelled below this must stay wall. The previous segment's need
    /// not, as a tweak that digs it lengthens that segment.
    fixed_below: u64,
}

impl<'a> Candidates<'a> {
    #[inline]
    pub fn new(
        canvas: &'a Canvas<'a>,
        segment: Segment,
        (lim, cap): (usize, usize),
        control: &'a Control,
    ) -> Self {
        let is_first = segment.start == canvas.start;
        let fixed_below = if is_first { u64::MAX } else { canvas.labels_around(segment).0 };
        let label = canvas.labels[segment.start];
        Self { canvas, control, segment, lim, cap, label, fixed_below }
    }

    /// Shows each candidate to `visit` until it breaks. A very long search ends early if the
    /// control says so, which the caller will find out from the control.
    ///
    /// `REVERSED` gives the same candidates from last to first, provided there is no limit or cap.
    #[inline]
    pub fn each<const REVERSED: bool>(&self, mut visit: impl FnMut(Tweak) -> ControlFlow<()>) {
        let (right, left) = (self.segment.dir.right(), self.segment.dir.left());
        let sides = if REVERSED { [left, right] } else { [right, left] };
        let _ = sides.into_iter().try_for_each(|side| self.on_side::<REVERSED>(side, &mut visit));
    }

    #[inline]
    fn on_side<const REVERSED: bool>(
        &self,
        side: Dir,
        visit: &mut impl FnMut(Tweak) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (canvas, Segment { start, dir, len }) = (self.canvas, self.segment);
        let lowest = usize::from(start == canvas.start);
        let last_foot = len - usize::from(canvas.end(self.segment) == canvas.finish);
        let (mut found, mut rows) = (0, 0u32);
        // Capped pickers carry a run over from `len1` − 1, as the published boards do.
        let mut carried = [(usize::MAX, 0); MAX_CAP + 1];
        for len1 in centre_out::<REVERSED>(lowest, len - 1) {
            let foot = canvas.ahead(start, dir, len1);
            let carries = self.cap <= MAX_CAP && len1 >= (lowest + len - 1) / 2;
            for len2 in centre_out::<REVERSED>(1, self.reach(foot, side, self.cap)) {
                rows += 1;
                if rows % 256 == 0 && self.control.check().is_err() {
                    return Break(());
                }
                let run = match carries.then(|| carried[len2]) {
                    Some((next, run @ 1..)) if next == len1 => run - 1,
                    _ => self.reach(canvas.ahead(foot, side, len2), dir, self.cap.min(len - len1)),
                };
                if carries {
                    carried[len2] = (len1 + 1, run);
                }
                for len3 in centre_out::<REVERSED>(1 + usize::from(len1 > 0), run) {
                    if len1 + len3 <= last_foot && self.can_return(len1 + len3, side, len2) {
                        visit(Tweak { side, len1, len2, len3 })?;
                        found += 1;
                        if found == self.lim {
                            return Continue(());
                        }
                    }
                }
            }
        }
        Continue(())
    }

    /// How far a new slide may go from `from`, up to `most`. It cannot end against a cell that
    /// is visited later, and what a band cannot see might be one.
    #[inline]
    fn reach(&self, from: At, dir: Dir, most: usize) -> usize {
        let (step, mut at) = (self.canvas.step(dir), from);
        for free in 0..=most {
            at = at.wrapping_add(step);
            let cell = self.canvas.cell(at);
            if cell.is_open() {
                let later = self.canvas.labels.get(at).is_none_or(|&label| label > self.label);
                return free.saturating_sub(usize::from(later));
            }
            if self.is_stop(cell, at, self.fixed_below) {
                return free;
            }
        }
        most
    }

    /// Whether a slide from `len2` cells out can come back to the cell `along` steps down the
    /// segment, and stop there.
    #[inline]
    fn can_return(&self, along: usize, side: Dir, len2: usize) -> bool {
        let canvas = self.canvas;
        let (step, mut at) =
            (canvas.step(side), canvas.ahead(self.segment.start, self.segment.dir, along));
        let behind = at.wrapping_sub(step);
        let stops = along == self.segment.len
            || !canvas.cell(behind).is_open()
            || canvas.labels[behind] < self.label;
        stops
            && (0..len2).all(|_| {
                at = at.wrapping_add(step);
                let cell = canvas.cell(at);
                !cell.is_open() && !self.is_stop(cell, at, self.label)
            })
    }

    /// Whether a segment labelled below `bound` stops at this wall. That segment owns the cell
    /// two steps back.
    #[inline]
    fn is_stop(&self, cell: Cell, at: At, bound: u64) -> bool {
        let mut stops = cell.stops();
        while stops != 0 {
            let back = Dir::from_index(stops.trailing_zeros() as usize).reverse();
            let owner = self.canvas.labels.get(self.canvas.ahead(at, back, 2));
            if owner.is_none_or(|&label| label < bound) {
                return true;
            }
            stops &= stops - 1;
        }
        false
    }
}

/// The numbers from `low` to `high` in the order m, m + 1, m − 1, m + 2, … from their middle m.
#[inline]
fn centre_out<const REVERSED: bool>(low: usize, high: usize) -> impl Iterator<Item = usize> {
    let (count, middle) = ((high + 1).saturating_sub(low), (low + high) / 2);
    (0..count).map(move |index| {
        let index = if REVERSED { count - 1 - index } else { index };
        if index % 2 == 1 { middle + index.div_ceil(2) } else { middle - index / 2 }
    })
}
