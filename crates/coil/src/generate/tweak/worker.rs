//! The loop that every order of work shares: take a segment, choose a tweak, dig it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use daedal_grid::{Control, FastRandom, Limit};

use super::candidates::{Candidates, Context};
use super::canvas::Canvas;
use super::pickers::{Picker, SegmentPicker};
use super::queues::Queue;
use super::random::TweakRandom;
use crate::generate::{CoilRecipe, RecipeError};

/// The cells of the segments that are tried between two checks of the time limit.
const CELLS_PER_CHECK: usize = 1 << 13;

/// What all the workers on one board share.
pub struct Job<'a> {
    pub recipe: &'a CoilRecipe,
    pub picker: &'static Picker,
    pub segment_picker: &'static SegmentPicker,
    /// The seed, if the classic stream can take it.
    classic_seed: Option<i32>,
    control: &'a Control,
    opened: AtomicUsize,
}

impl<'a> Job<'a> {
    pub fn new(recipe: &'a CoilRecipe, control: &'a Control) -> Result<Self, RecipeError> {
        let seed = recipe.seed.as_u64().and_then(|seed| i32::try_from(seed).ok());
        if recipe.classic && seed.is_none() {
            return Err(RecipeError::ClassicSeed { found: recipe.seed.to_string() });
        }
        Ok(Self {
            recipe,
            picker: recipe.picker,
            segment_picker: recipe.segpicker,
            classic_seed: seed,
            control,
            opened: AtomicUsize::new(0),
        })
    }

    /// Both orders begin with the same walk, so a seed's two boards share their outline.
    pub fn walk_random(&self) -> TweakRandom {
        self.classic_seed.map_or_else(
            || TweakRandom::Fast(FastRandom::new(&self.recipe.seed)),
            TweakRandom::classic,
        )
    }

    /// A worker with the random stream of one part of one pass.
    pub fn worker(&self, pass: usize, part: usize) -> Worker<'_> {
        let stream = ((pass as u64 + 1) << 32) + part as u64;
        let random = match self.recipe.classic {
            true => self.walk_random(),
            false => TweakRandom::Fast(FastRandom::stream(&self.recipe.seed, stream)),
        };
        let [lim, cap] = [self.recipe.lim.0, self.picker.cap].map(|it| it.unwrap_or(usize::MAX));
        let context = Context { lim, cap, control: self.control, return_depths: Vec::new() };
        Worker { job: self, context, random, scanned: 0 }
    }

    /// The cells that tweaks have opened so far.
    pub fn opened(&self) -> usize {
        self.opened.load(Relaxed)
    }

    fn record(&self, opened: usize) {
        self.opened.fetch_add(opened, Relaxed);
    }

    fn check(&self) -> Result<(), Limit> {
        // About two cells in three end up open.
        let cells = self.recipe.width * self.recipe.height;
        self.control.report("cells filled", cells.min(self.opened() / 2 * 3) as u64, cells as u64);
        self.control.check()
    }
}

pub struct Worker<'a> {
    job: &'a Job<'a>,
    context: Context<'a>,
    random: TweakRandom,
    /// Cells of segments tried since the last look at the control.
    scanned: usize,
}

impl Worker<'_> {
    /// Tweaks until the queue is empty.
    pub fn drain<Q: Queue>(&mut self, canvas: &mut Canvas, queue: &mut Q) -> Result<(), Limit> {
        let mut opened = 0;
        while let Some(start) = queue.pop() {
            if !canvas.cells[start].is_waiting() {
                continue;
            }
            let segment = canvas.segment(start);
            if Q::IN_BAND && !canvas.holds(canvas.ahead(start, segment.dir, segment.len + 1)) {
                continue;
            }
            self.scanned += segment.len;
            if self.scanned > CELLS_PER_CHECK {
                self.scanned = 0;
                self.job.record(std::mem::take(&mut opened));
                self.job.check()?;
            }
            canvas.set_waiting(start, false);
            let candidates = Candidates::new(canvas, segment, &mut self.context);
            let choose = |mut it| self.job.picker.strategy.choose(&mut it, &mut self.random);
            let Some(tweak) = candidates.and_then(choose) else { continue };
            if Q::IN_BAND && !canvas.has_room(segment) {
                canvas.set_waiting(start, true);
                continue;
            }
            let replacement = canvas.apply(segment, tweak);
            if replacement.crowded {
                queue.make_room(canvas, replacement.pieces()[0]);
                self.job.control.check()?;
            }
            queue.add_replacement(canvas, &replacement);
            opened += 2 * tweak.depth;
        }
        self.job.record(opened);
        Ok(())
    }
}
