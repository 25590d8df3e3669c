//! The two orders of work: the published one, and one that keeps its styles in linear time.

use daedal_grid::Limit;

use super::bands::{RowQueue, TileQueue};
use super::canvas::{Canvas, Cell};
use super::pickers::OrderedBy;
use super::queues::{BucketQueue, ClassicQueue, HeapQueue, Queue, StackQueue};
use super::worker::Job;

/// Longer segments are tweaked across the whole board before any tile is begun.
const TILE_SEGMENT: usize = Cell::LONG;

impl Job<'_> {
    pub fn classic(&self, canvas: &mut Canvas) -> Result<(), Limit> {
        let mut worker = self.worker(0, 0);
        let mut queue = ClassicQueue::new(self.segment_picker, canvas);
        self.passes(|_| {
            queue.add_path(canvas);
            worker.drain(canvas, &mut queue)
        })
    }

    pub fn fast(&self, canvas: &mut Canvas) -> Result<(), Limit> {
        self.passes(|pass| {
            if pass == 0 { self.fill(canvas) } else { self.sweep(canvas, pass) }?;
            // Bands leave waiting what they cannot safely do.
            let mut queue = BucketQueue::new(self.segment_picker);
            queue.add_waiting(canvas, 0..canvas.cells.len());
            self.worker(pass, 1).drain(canvas, &mut queue)
        })
    }

    fn passes(&self, mut pass: impl FnMut(usize) -> Result<(), Limit>) -> Result<(), Limit> {
        for number in 0..self.recipe.loops {
            let before = self.opened();
            pass(number)?;
            if self.opened() == before {
                break;
            }
        }
        Ok(())
    }

    /// The first pass, which gives a board its style.
    fn fill(&self, canvas: &mut Canvas) -> Result<(), Limit> {
        let picker = self.segment_picker;
        match picker.ordered_by {
            OrderedBy::Earliest | OrderedBy::Latest => {
                let from_start = picker.ordered_by == OrderedBy::Earliest;
                self.whole_path(canvas, StackQueue { from_start, starts: Vec::new() })
            }
            OrderedBy::Both => self.whole_path(canvas, HeapQueue::new(picker, 1)),
            // Small tweaks spread from the walk as a front, which tiles would square off.
            OrderedBy::Length { .. } if self.picker.cap.is_some() => {
                self.whole_path(canvas, BucketQueue::new(picker))
            }
            OrderedBy::Length { .. } => {
                self.whole_path(canvas, HeapQueue::new(picker, TILE_SEGMENT))?;
                canvas.spread_labels();
                canvas.each_band(|mut band| {
                    let mut worker = self.worker(0, 2 + band.number);
                    let mut tile = TileQueue::before(&band, BucketQueue::new(picker));
                    while tile.advance(&band.canvas) {
                        worker.drain(&mut band.canvas, &mut tile)?;
                    }
                    Ok(())
                })
            }
        }
    }

    fn whole_path(&self, canvas: &mut Canvas, mut queue: impl Queue) -> Result<(), Limit> {
        queue.add_path(canvas);
        self.worker(0, 0).drain(canvas, &mut queue)
    }

    /// A later pass. It finds only scattered gaps, so the order of segments no longer matters.
    fn sweep(&self, canvas: &mut Canvas, pass: usize) -> Result<(), Limit> {
        canvas.each_band(|mut band| {
            let mut worker = self.worker(pass, 2 + band.number);
            let mut sweep = RowQueue::before(&band);
            band.rows.try_for_each(|row| {
                sweep.advance(&mut band.canvas, row);
                worker.drain(&mut band.canvas, &mut sweep)
            })
        })
    }
}
