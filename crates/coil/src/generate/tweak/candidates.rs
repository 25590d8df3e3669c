//! The tweaks that a segment allows, in the order that pickers see them.

use std::ops::ControlFlow::{self, Break, Continue};

use daedal_grid::{Control, Dir};

use super::canvas::{At, Canvas, Segment};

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
    /// Whether to search on the right, and on the left.
    hopeful: [bool; 2],
}

impl<'a> Candidates<'a> {
    /// The search, unless a glance shows that it would find nothing.
    #[inline(always)]
    pub fn new(
        canvas: &'a Canvas<'a>,
        segment: Segment,
        (lim, cap): (usize, usize),
        control: &'a Control,
    ) -> Option<Self> {
        let is_first = segment.start == canvas.start;
        let fixed_below = if is_first { u64::MAX } else { canvas.labels_around(segment).0 };
        let label = canvas.labels[segment.start];
        let hopeful = hopeful_sides(canvas, segment, fixed_below, label);
        (hopeful[0] | hopeful[1]).then_some(Self {
            canvas,
            control,
            segment,
            lim,
            cap,
            label,
            fixed_below,
            hopeful,
        })
    }

    /// Shows each candidate to `visit` until it breaks. A very long search ends early if the
    /// control says so, which the caller will find out from the control.
    ///
    /// `REVERSED` gives the same candidates from last to first, provided there is no limit or cap.
    #[inline(always)]
    pub fn each<const REVERSED: bool>(&self, mut visit: impl FnMut(Tweak) -> ControlFlow<()>) {
        let sides = [self.segment.dir.right(), self.segment.dir.left()];
        for index in if REVERSED { [1, 0] } else { [0, 1] } {
            if self.hopeful[index] && self.on_side::<REVERSED>(sides[index], &mut visit).is_break()
            {
                return;
            }
        }
    }

    #[inline(always)]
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
        let mut carried = [(0u32, 0u8); MAX_CAP + 1];
        for len1 in centre_out::<REVERSED>(lowest, len - 1) {
            let foot = canvas.ahead(start, dir, len1);
            let carries = self.cap <= MAX_CAP && len1 >= (lowest + len - 1) / 2;
            for len2 in centre_out::<REVERSED>(1, self.reach(foot, side, self.cap)) {
                rows += 1;
                if rows % 256 == 0 && self.control.check().is_err() {
                    return Break(());
                }
                let run = match carries.then(|| carried[len2]) {
                    Some((next, run @ 1..)) if next == len1 as u32 => usize::from(run) - 1,
                    _ => self.reach(canvas.ahead(foot, side, len2), dir, self.cap.min(len - len1)),
                };
                if carries {
                    carried[len2] = (len1 as u32 + 1, run as u8);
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
    /// is visited later.
    #[inline(always)]
    fn reach(&self, from: At, dir: Dir, most: usize) -> usize {
        let (step, mut at) = (self.canvas.step(dir), from);
        for free in 0..most.saturating_add(1) {
            at = at.wrapping_add(step);
            let (open, label) = self.canvas.look(at);
            if open | (label < self.fixed_below) {
                return free.saturating_sub(usize::from(open & (label > self.label)));
            }
        }
        most
    }

    /// Whether a slide from `len2` cells out can come back to the cell `along` steps down the
    /// segment, and stop there.
    #[inline(always)]
    fn can_return(&self, along: usize, side: Dir, len2: usize) -> bool {
        let Self { canvas, segment, .. } = *self;
        let (step, mut at) = (canvas.step(side), canvas.ahead(segment.start, segment.dir, along));
        let (open, label) = canvas.look(at.wrapping_sub(step));
        ((along == segment.len) | !open | (label < self.label))
            && (0..len2).all(|_| {
                at = at.wrapping_add(step);
                let (open, label) = canvas.look(at);
                !open & (label >= self.label)
            })
    }
}

/// Whether the cells beside a segment leave hope of a tweak, on its right and on its left.
///
/// A detour encloses nothing but free walls, so it needs three in a row (two, at the start), and
/// something to stop it opposite the last. Most segments fail this, and without a branch to miss.
#[inline(always)]
fn hopeful_sides(canvas: &Canvas, segment: Segment, fixed_below: u64, own: u64) -> [bool; 2] {
    let (ahead, right) = (canvas.step(segment.dir), canvas.step(segment.dir.right()));
    let (mut at, mut hopeful, mut free) = (segment.start, [false; 2], [1u32; 2]);
    for along in 0..segment.len + 1 {
        let beside = [canvas.look(at.wrapping_add(right)), canvas.look(at.wrapping_sub(right))];
        for side in 0..2 {
            let ((open, label), (opposite_open, opposite)) = (beside[side], beside[1 - side]);
            free[side] = free[side] << 1 | u32::from(!open & (label >= fixed_below));
            let stops = (along == segment.len) | !opposite_open | (opposite < own);
            hopeful[side] |= (free[side] & 7 == 7) & stops;
        }
        at = at.wrapping_add(ahead);
    }
    hopeful
}

/// The numbers from `low` to `high` in the order m, m + 1, m − 1, m + 2, … from their middle m.
#[inline(always)]
fn centre_out<const REVERSED: bool>(low: usize, high: usize) -> impl Iterator<Item = usize> {
    let (count, middle) = ((high + 1).saturating_sub(low), (low + high) / 2);
    (0..count).map(move |index| {
        let index = if REVERSED { count - 1 - index } else { index };
        if index % 2 == 1 { middle + index.div_ceil(2) } else { middle - index / 2 }
    })
}
