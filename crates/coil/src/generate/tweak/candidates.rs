//! Finding the tweaks that a segment allows, in the order that pickers see them.
//!
//! A tweak replaces part of a segment by a detour of three slides: out, across and back.
//!
//! ```text
//!     # # > > > v # #      lead 2, depth 2, width 3
//!     # # ^ # # v # #
//!     > > ^ # # > > >
//! ```
//!
//! It is a candidate if the path is still a solution afterwards: each new slide ends against a wall
//! or an earlier cell, and no wall is dug that an earlier slide stops against. The order of the
//! candidates decides which board a seed makes, so it must never change.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use daedal_grid::{Control, Direction};

use super::canvas::{At, Canvas, Segment};

/// A detour: follow a segment for `lead` steps, go `depth` towards `side`, run `width` beside the
/// segment, and come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tweak {
    pub side: Direction,
    pub lead: usize,
    pub depth: usize,
    pub width: usize,
}

/// The largest cap of any picker.
const MAX_CAP: usize = 20;
/// [`Candidates::depth_bounds`] are worked out after this many segment lengths of fruitless scans.
const WASTED_SCANS: usize = 8;
/// About how many cells are scanned between two checks of the time limit.
const CELLS_PER_CHECK: usize = 1 << 20;
/// A return depth that has not been measured yet.
const UNMEASURED: u32 = u32::MAX;

/// What the candidates are passed to, one at a time.
pub trait Visitor {
    /// Looks at one candidate. Breaking ends the search.
    fn visit(&mut self, tweak: Tweak) -> ControlFlow<()>;

    /// Whether candidates of these lengths are worth finding. It is asked only if there is no limit
    /// on their number, since otherwise skipping some would let others in.
    fn wants(&self, _lead: usize, _depth: usize, _width: RangeInclusive<usize>) -> bool {
        true
    }
}

impl<F: FnMut(Tweak) -> ControlFlow<()>> Visitor for F {
    #[inline(always)]
    fn visit(&mut self, tweak: Tweak) -> ControlFlow<()> {
        self(tweak)
    }
}

/// The settings and the buffer that all the searches of one worker share.
pub struct Context<'a> {
    /// The most candidates on each side of a segment.
    pub lim: usize,
    /// The greatest `depth` and `width`.
    pub cap: usize,
    pub control: &'a Control,
    /// For each cell of the segment, the cached [`Candidates::return_depth`].
    pub return_depths: Vec<u32>,
}

/// The search for one segment's tweaks.
pub struct Candidates<'a, 'b> {
    canvas: &'a Canvas<'a>,
    pub context: &'a mut Context<'b>,
    pub segment: Segment,
    /// The segment's label: its place in the order of the path.
    label: u64,
    /// A wall must stay if a segment with a label below this stops against it. The wall that stops
    /// the previous segment may go, since a tweak that digs it lengthens that segment.
    fixed_below: u64,
    /// Whether to search on the right, and on the left.
    sides_to_search: [bool; 2],
}

/// The length of the slide across, as found at one depth for the previous `lead`.
///
/// Pickers with a cap do not measure it again one cell further on, but take it to be one shorter,
/// even if the cap had cut it short. The published boards depend on that.
#[derive(Clone, Copy, Default)]
struct CarriedRun {
    next_lead: u32,
    length: u8,
}

impl<'a, 'b> Candidates<'a, 'b> {
    /// The search, unless a quick test shows that it would find nothing.
    #[inline(always)]
    pub fn new(
        canvas: &'a Canvas<'a>,
        segment: Segment,
        context: &'a mut Context<'b>,
    ) -> Option<Self> {
        let is_first = segment.start == canvas.start;
        let fixed_below = if is_first { u64::MAX } else { canvas.labels_around(segment).0 };
        let label = canvas.labels[segment.start];
        let sides_to_search @ [right, left] = sides_with_room(canvas, segment, fixed_below, label);
        (right | left).then_some(Self {
            canvas,
            context,
            segment,
            label,
            fixed_below,
            sides_to_search,
        })
    }

    /// Passes each candidate to `visitor`: the right side first, and each length from its middle
    /// value outwards. A long search ends early if the control says so; the caller must check it.
    ///
    /// `REVERSED` gives the same candidates from last to first, provided there is no limit or cap.
    #[inline(always)]
    pub fn each<const REVERSED: bool>(&mut self, visitor: &mut impl Visitor) {
        let sides = [self.segment.dir.right(), self.segment.dir.left()];
        for index in if REVERSED { [1, 0] } else { [0, 1] } {
            if self.sides_to_search[index]
                && self.on_side::<REVERSED>(sides[index], visitor).is_break()
            {
                return;
            }
        }
    }

    #[inline(always)]
    fn on_side<const REVERSED: bool>(
        &mut self,
        side: Direction,
        visitor: &mut impl Visitor,
    ) -> ControlFlow<()> {
        let canvas = self.canvas;
        let Segment { start, dir, len } = self.segment;
        let Context { lim, cap, control, .. } = *self.context;
        // The path's two ends never move.
        let first_lead = usize::from(start == canvas.start);
        let last_return = len - usize::from(canvas.end(self.segment) == canvas.finish);
        self.context.return_depths.clear();
        self.context.return_depths.resize(len + 1, UNMEASURED);
        let mut found = 0;
        let mut scanned = 0;
        let mut wasted = 0;
        let mut depth_bounds = Vec::new();
        let mut carried = [CarriedRun::default(); MAX_CAP + 1];
        for lead in centre_out::<REVERSED>(first_lead, len - 1) {
            let turn = canvas.ahead(start, dir, lead);
            // The slide out needs a wall ahead of the turn, unless it lengthens the previous segment.
            let narrowest = 1 + usize::from(lead > 0);
            let widest = cap.min(len - lead);
            let carries = cap <= MAX_CAP && lead >= (first_lead + len - 1) / 2;
            let is_too_deep = |bounds: &[usize], depth| {
                bounds.get(lead + narrowest).is_some_and(|&bound| depth > bound)
            };
            if narrowest > widest || is_too_deep(&depth_bounds, 1) {
                continue;
            }
            let deepest = self.reach(turn, side, cap);
            for depth in centre_out::<REVERSED>(1, deepest) {
                if is_too_deep(&depth_bounds, depth) {
                    continue;
                }
                scanned += len;
                if scanned > CELLS_PER_CHECK {
                    scanned = 0;
                    control.check().map_or(Break(()), Continue)?;
                }
                if lim == usize::MAX && !visitor.wants(lead, depth, narrowest..=widest) {
                    continue;
                }
                let run = match carries.then(|| carried[depth]) {
                    Some(CarriedRun { next_lead, length: length @ 1.. })
                        if next_lead == lead as u32 =>
                    {
                        usize::from(length) - 1
                    }
                    _ => self.reach(canvas.ahead(turn, side, depth), dir, widest),
                };
                if carries {
                    carried[depth] = CarriedRun { next_lead: lead as u32 + 1, length: run as u8 };
                }
                let found_before = found;
                for width in centre_out::<REVERSED>(narrowest, run) {
                    if lead + width <= last_return && self.return_depth(lead + width, side) >= depth
                    {
                        visitor.visit(Tweak { side, lead, depth, width })?;
                        found += 1;
                        if found == lim {
                            return Continue(());
                        }
                    }
                }
                wasted += if found == found_before { run } else { 0 };
                if wasted > WASTED_SCANS * len && depth_bounds.is_empty() && cap > MAX_CAP {
                    depth_bounds = self.depth_bounds(side);
                }
            }
        }
        Continue(())
    }

    /// How far a new slide may go from `from`, up to `most`. It digs only walls that may go, and
    /// cannot end against a cell that is visited later.
    #[inline(always)]
    fn reach(&self, from: At, dir: Direction, most: usize) -> usize {
        let step = self.canvas.step(dir);
        let mut at = from;
        for free in 0..most.saturating_add(1) {
            at = at.wrapping_add(step);
            let (is_open, label) = self.canvas.look(at);
            if is_open | (label < self.fixed_below) {
                let is_later = is_open & (label > self.label);
                return free.saturating_sub(usize::from(is_later));
            }
        }
        most
    }

    /// From how far out a slide can come back to the cell `along` steps down the segment, and
    /// stop there.
    #[inline(always)]
    fn return_depth(&mut self, along: usize, side: Direction) -> usize {
        if self.context.return_depths[along] == UNMEASURED {
            let most = if self.can_stop(along, side) { self.context.cap } else { 0 };
            self.context.return_depths[along] = self.free_depth(along, side, most) as u32;
        }
        self.context.return_depths[along] as usize
    }

    /// For each cell of the segment, the deepest detour that could come back there or farther on.
    /// Without this, a long segment with nowhere to come back would take cubic time.
    #[cold]
    fn depth_bounds(&mut self, side: Direction) -> Vec<usize> {
        let mut bounds = vec![0; self.segment.len + 2];
        for along in (1..=self.segment.len).rev() {
            bounds[along] = if self.can_stop(along, side) {
                self.return_depth(along, side)
            } else {
                // A detour that passes a cell encloses the walls beside it.
                self.free_depth(along, side, bounds[along + 1])
            };
        }
        bounds
    }

    /// Whether a slide that comes back from `side` would stop on the segment. At the segment's end
    /// it need not, since it lengthens the next segment.
    #[inline(always)]
    fn can_stop(&self, along: usize, side: Direction) -> bool {
        let Self { canvas, segment, .. } = *self;
        let landing = canvas.ahead(segment.start, segment.dir, along);
        let (is_open, label) = canvas.look(canvas.ahead(landing, side.reverse(), 1));
        (along == segment.len) | !is_open | (label < self.label)
    }

    /// The walls in a row beside the segment, up to `most`, that no earlier segment stops against.
    #[inline(always)]
    fn free_depth(&self, along: usize, side: Direction, most: usize) -> usize {
        let Self { canvas, segment, .. } = *self;
        let step = canvas.step(side);
        let mut at = canvas.ahead(segment.start, segment.dir, along);
        let is_blocked = |_: &usize| {
            at = at.wrapping_add(step);
            let (is_open, label) = canvas.look(at);
            is_open | (label < self.label)
        };
        (0..most).find(is_blocked).unwrap_or(most)
    }
}

/// A quick test of whether a segment may have a tweak on its right, and on its left.
///
/// A detour encloses only walls that may be dug. So it needs three such walls in a row beside the
/// segment (two, at the segment's start), and something opposite the last to stop the slide back.
/// Most segments fail this test, which is written without branches for speed.
#[inline(always)]
fn sides_with_room(canvas: &Canvas, segment: Segment, fixed_below: u64, label: u64) -> [bool; 2] {
    const LAST_THREE: u32 = 0b111;
    let ahead = canvas.step(segment.dir);
    let right = canvas.step(segment.dir.right());
    let mut at = segment.start;
    let mut has_room = [false; 2];
    // For each side, a bit for each cell passed, the latest lowest: whether it is such a wall. The
    // first bit stands for the one that is not needed at the start.
    let mut free_walls = [1u32; 2];
    for along in 0..segment.len + 1 {
        let beside = [canvas.look(at.wrapping_add(right)), canvas.look(at.wrapping_sub(right))];
        for side in 0..2 {
            let (is_open, own_label) = beside[side];
            let (opposite_is_open, opposite_label) = beside[1 - side];
            let is_free = !is_open & (own_label >= fixed_below);
            free_walls[side] = free_walls[side] << 1 | u32::from(is_free);
            let stops = (along == segment.len) | !opposite_is_open | (opposite_label < label);
            has_room[side] |= (free_walls[side] & LAST_THREE == LAST_THREE) & stops;
        }
        at = at.wrapping_add(ahead);
    }
    has_room
}

/// The numbers from `low` to `high` in the order m, m + 1, m − 1, m + 2, … from their middle m.
#[inline(always)]
fn centre_out<const REVERSED: bool>(low: usize, high: usize) -> impl Iterator<Item = usize> {
    let count = (high + 1).saturating_sub(low);
    let middle = (low + high) / 2;
    (0..count).map(move |index| {
        let index = if REVERSED { count - 1 - index } else { index };
        if index % 2 == 1 { middle + index.div_ceil(2) } else { middle - index / 2 }
    })
}

#[cfg(test)]
mod tests {
    use daedal_grid::Grid;

    use super::super::canvas::{Cell, NO_STOP};
    use super::super::random::TweakRandom;
    use super::super::{bordered, read};
    use super::*;
    use crate::Solution;
    use crate::generate::CoilRecipe;

    /// Calls `check` on each segment of many random first walks, some with tweaks dug in them.
    fn for_each_segment(mut check: impl FnMut(&Canvas, &CoilRecipe, Segment)) {
        for seed in 0..40 {
            let recipe = CoilRecipe::new(14, 12, 0);
            let pitch = recipe.width + 1;
            let mut cells = bordered(&recipe, pitch, Cell::WALL, Cell::BORDER);
            let mut labels = bordered(&recipe, pitch, NO_STOP, 0);
            let mut canvas =
                Canvas { cells: &mut cells, labels: &mut labels, pitch, start: 0, finish: 0 };
            canvas.wander(&recipe, &mut TweakRandom::classic(seed));
            for _ in 0..seed % 4 {
                let middle = |segment| {
                    let all = list::<false>(&canvas, segment, usize::MAX, usize::MAX);
                    Some((segment, *all.get(all.len() / 2)?))
                };
                let found = canvas.segments().find_map(middle);
                if let Some((segment, tweak)) = found {
                    canvas.apply(segment, tweak);
                }
            }
            canvas.segments().for_each(|segment| check(&canvas, &recipe, segment));
        }
    }

    fn list<const REVERSED: bool>(
        canvas: &Canvas,
        segment: Segment,
        lim: usize,
        cap: usize,
    ) -> Vec<Tweak> {
        let mut context =
            Context { lim, cap, control: &Control::default(), return_depths: Vec::new() };
        let mut tweaks = Vec::new();
        if let Some(mut candidates) = Candidates::new(canvas, segment, &mut context) {
            candidates.each::<REVERSED>(&mut |tweak| {
                tweaks.push(tweak);
                Continue(())
            });
        }
        tweaks
    }

    /// Whether the path with a detour in it is a solution, judged by replaying it.
    fn replays(canvas: &Canvas, recipe: &CoilRecipe, segment: Segment, tweak: Tweak) -> bool {
        let Tweak { side, lead, depth, width } = tweak;
        let slides = canvas.segments().flat_map(|Segment { start, dir, len }| {
            if start != segment.start {
                return vec![(dir, len)];
            }
            vec![
                (dir, lead),
                (side, depth),
                (dir, width),
                (side.reverse(), depth),
                (dir, len - lead - width),
            ]
        });
        let steps: Vec<Direction> =
            slides.flat_map(|(dir, len)| std::iter::repeat_n(dir, len)).collect();
        let start = read(canvas, recipe).unwrap().solution.start;
        let mut board = Grid::new(recipe.width, recipe.height).unwrap();
        let mut at = start;
        board.set_open(at, true);
        for &dir in &steps {
            at = at.beside(dir);
            if !board.contains(at) || board.is_open(at) {
                return false;
            }
            board.set_open(at, true);
        }
        Solution::from_steps(start, steps).check(&board).is_ok()
    }

    #[test]
    fn every_candidate_leaves_a_solution() {
        let mut checked = 0;
        for_each_segment(|canvas, recipe, segment| {
            for tweak in list::<false>(canvas, segment, usize::MAX, usize::MAX) {
                assert!(replays(canvas, recipe, segment, tweak), "{tweak:?}");
                checked += 1;
            }
        });
        assert!(checked > 1000, "{checked}");
    }

    #[test]
    fn the_reversed_search_finds_the_same_candidates_backwards() {
        for_each_segment(|canvas, _, segment| {
            let mut reversed = list::<true>(canvas, segment, usize::MAX, usize::MAX);
            reversed.reverse();
            assert_eq!(reversed, list::<false>(canvas, segment, usize::MAX, usize::MAX));
        });
    }

    #[test]
    fn a_limit_keeps_the_first_of_each_side_and_a_cap_bounds_the_size() {
        for_each_segment(|canvas, _, segment| {
            let all = list::<false>(canvas, segment, usize::MAX, usize::MAX);
            let sides = all.chunk_by(|a, b| a.side == b.side);
            let first_three: Vec<_> = sides.flat_map(|side| side.iter().take(3).copied()).collect();
            assert_eq!(list::<false>(canvas, segment, 3, usize::MAX), first_three);
            for tweak in list::<false>(canvas, segment, usize::MAX, 2) {
                assert!(tweak.depth <= 2 && tweak.width <= 2 && all.contains(&tweak), "{tweak:?}");
            }
        });
    }

    #[test]
    fn lengths_are_tried_from_the_middle_outwards() {
        assert_eq!(centre_out::<false>(1, 6).collect::<Vec<_>>(), [3, 4, 2, 5, 1, 6]);
        assert_eq!(centre_out::<true>(0, 2).collect::<Vec<_>>(), [0, 2, 1]);
        assert_eq!(centre_out::<false>(2, 1).count(), 0);
    }
}
