//! The tweaks that a segment allows, in the order that pickers see them.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use daedal_grid::{Control, Dir};

use super::canvas::{At, Canvas, Segment};

/// A detour: follow a segment for `lead` steps, go `depth` towards `side`, run `width` beside the
/// segment, and come back.
#[derive(Clone, Copy)]
pub struct Tweak {
    pub side: Dir,
    pub lead: usize,
    pub depth: usize,
    pub width: usize,
}

/// The largest cap of any picker.
const MAX_CAP: usize = 20;
/// How many segment lengths of runs may yield nothing before [`Candidates::ceilings`] pay.
const PATIENCE: usize = 8;
const UNMEASURED: u32 = u32::MAX;

/// Whoever is shown candidates.
pub trait Judge {
    /// Looks at one candidate; breaking ends the search.
    fn visit(&mut self, tweak: Tweak) -> ControlFlow<()>;

    /// Whether candidates of these lengths are worth finding. It is asked only in a search
    /// without a limit, where passing over some does not let others in.
    fn wants(&self, _lead: usize, _depth: usize, _width: RangeInclusive<usize>) -> bool {
        true
    }
}

impl<F: FnMut(Tweak) -> ControlFlow<()>> Judge for F {
    #[inline(always)]
    fn visit(&mut self, tweak: Tweak) -> ControlFlow<()> {
        self(tweak)
    }
}

/// What stays the same from one segment's search to the next.
pub struct Scope<'a> {
    /// The most candidates on each side.
    pub lim: usize,
    /// The greatest `depth` and `width`.
    pub cap: usize,
    pub control: &'a Control,
    /// For each cell of the segment, what [`Candidates::back`] found.
    pub returns: Vec<u32>,
}

/// The search for one segment's tweaks.
pub struct Candidates<'a, 'b> {
    canvas: &'a Canvas<'a>,
    pub scope: &'a mut Scope<'b>,
    pub segment: Segment,
    label: u64,
    /// Stop cells of segments labelled below this must stay wall. The previous segment's need
    /// not, as a tweak that digs it lengthens that segment.
    fixed_below: u64,
    /// Whether to search on the right, and on the left.
    hopeful: [bool; 2],
}

impl<'a, 'b> Candidates<'a, 'b> {
    /// The search, unless a glance shows that it would find nothing.
    #[inline(always)]
    pub fn new(canvas: &'a Canvas<'a>, segment: Segment, scope: &'a mut Scope<'b>) -> Option<Self> {
        let is_first = segment.start == canvas.start;
        let fixed_below = if is_first { u64::MAX } else { canvas.labels_around(segment).0 };
        let label = canvas.labels[segment.start];
        let hopeful = hopeful_sides(canvas, segment, fixed_below, label);
        (hopeful[0] | hopeful[1]).then_some(Self {
            canvas,
            scope,
            segment,
            label,
            fixed_below,
            hopeful,
        })
    }

    /// Shows each candidate to `judge`. A very long search ends early if the control says so,
    /// which the caller will find out from the control.
    ///
    /// `REVERSED` gives the same candidates from last to first, provided there is no limit or cap.
    #[inline(always)]
    pub fn each<const REVERSED: bool>(&mut self, judge: &mut impl Judge) {
        let sides = [self.segment.dir.right(), self.segment.dir.left()];
        for index in if REVERSED { [1, 0] } else { [0, 1] } {
            if self.hopeful[index] && self.on_side::<REVERSED>(sides[index], judge).is_break() {
                return;
            }
        }
    }

    #[inline(always)]
    fn on_side<const REVERSED: bool>(
        &mut self,
        side: Dir,
        judge: &mut impl Judge,
    ) -> ControlFlow<()> {
        let (canvas, Segment { start, dir, len }) = (self.canvas, self.segment);
        let Scope { lim, cap, control, .. } = *self.scope;
        // The path's two ends never move.
        let first_foot = usize::from(start == canvas.start);
        let last_foot = len - usize::from(canvas.end(self.segment) == canvas.finish);
        self.scope.returns.clear();
        self.scope.returns.resize(len + 1, UNMEASURED);
        let (mut found, mut effort, mut wasted) = (0, 0, 0);
        let mut ceilings = Vec::new();
        // Capped pickers carry a run over from `lead` − 1, as the published boards do.
        let mut carried = [(0u32, 0u8); MAX_CAP + 1];
        for lead in centre_out::<REVERSED>(first_foot, len - 1) {
            let foot = canvas.ahead(start, dir, lead);
            let (narrowest, widest) = (1 + usize::from(lead > 0), cap.min(len - lead));
            let carries = cap <= MAX_CAP && lead >= (first_foot + len - 1) / 2;
            let too_deep = |ceilings: &[usize], depth| {
                ceilings.get(lead + narrowest).is_some_and(|&most| depth > most)
            };
            if narrowest > widest || too_deep(&ceilings, 1) {
                continue;
            }
            let deepest = self.reach(foot, side, cap);
            for depth in centre_out::<REVERSED>(1, deepest) {
                if too_deep(&ceilings, depth) {
                    continue;
                }
                effort += len;
                if effort > 1 << 20 {
                    effort = 0;
                    control.check().map_or(Break(()), Continue)?;
                }
                if lim == usize::MAX && !judge.wants(lead, depth, narrowest..=widest) {
                    continue;
                }
                let run = match carries.then(|| carried[depth]) {
                    Some((next, run @ 1..)) if next == lead as u32 => usize::from(run) - 1,
                    _ => self.reach(canvas.ahead(foot, side, depth), dir, widest),
                };
                if carries {
                    carried[depth] = (lead as u32 + 1, run as u8);
                }
                let found_before = found;
                for width in centre_out::<REVERSED>(narrowest, run) {
                    if lead + width <= last_foot && self.back(lead + width, side) >= depth {
                        judge.visit(Tweak { side, lead, depth, width })?;
                        found += 1;
                        if found == lim {
                            return Continue(());
                        }
                    }
                }
                wasted += if found == found_before { run } else { 0 };
                if wasted > PATIENCE * len && ceilings.is_empty() && cap > MAX_CAP {
                    ceilings = self.ceilings(side);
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

    /// From how far out a slide can come back to the cell `along` steps down the segment, and
    /// stop there.
    #[inline(always)]
    fn back(&mut self, along: usize, side: Dir) -> usize {
        if self.scope.returns[along] == UNMEASURED {
            let most = if self.can_stop(along, side) { self.scope.cap } else { 0 };
            self.scope.returns[along] = self.free_depth(along, side, most) as u32;
        }
        self.scope.returns[along] as usize
    }

    /// For each cell of the segment, the deepest detour that could come back there or farther on.
    /// Without this, a long segment with nowhere to come back would take cubic time.
    #[cold]
    fn ceilings(&mut self, side: Dir) -> Vec<usize> {
        let mut ceilings = vec![0; self.segment.len + 2];
        for along in (1..=self.segment.len).rev() {
            // A detour that passes a cell encloses the walls beside it.
            ceilings[along] = match self.can_stop(along, side) {
                true => self.back(along, side),
                false => self.free_depth(along, side, ceilings[along + 1]),
            };
        }
        ceilings
    }

    /// Whether a slide that comes back from `side` would stop on the segment.
    #[inline(always)]
    fn can_stop(&self, along: usize, side: Dir) -> bool {
        let Self { canvas, segment, .. } = *self;
        let foot = canvas.ahead(segment.start, segment.dir, along);
        let (open, label) = canvas.look(canvas.ahead(foot, side.reverse(), 1));
        (along == segment.len) | !open | (label < self.label)
    }

    /// The walls in a row, up to `most`, that no earlier segment needs.
    #[inline(always)]
    fn free_depth(&self, along: usize, side: Dir, most: usize) -> usize {
        let Self { canvas, segment, .. } = *self;
        let (step, mut at) = (canvas.step(side), canvas.ahead(segment.start, segment.dir, along));
        let is_blocked = |_: &usize| {
            at = at.wrapping_add(step);
            let (open, label) = canvas.look(at);
            open | (label < self.label)
        };
        (0..most).find(is_blocked).unwrap_or(most)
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
