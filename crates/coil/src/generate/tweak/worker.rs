//! The loop that every order of work shares: take a segment, choose a tweak, dig it.

use daedal_grid::{Control, Limit};

use super::candidates::Candidates;
use super::canvas::Canvas;
use super::dice::Dice;
use super::pickers::Picker;
use super::queues::Queue;

pub struct Worker<'a> {
    pub picker: &'static Picker,
    pub lim: usize,
    pub dice: Dice,
    pub control: &'a Control,
}

impl Worker<'_> {
    /// Tweaks until the queue is empty, and gives the number of cells opened.
    pub fn drain(&mut self, canvas: &mut Canvas, queue: &mut impl Queue) -> Result<usize, Limit> {
        let bounds = (self.lim, self.picker.cap.unwrap_or(usize::MAX));
        let (mut opened, mut effort) = (0, 0);
        while let Some(start) = queue.pop() {
            if !canvas.cells[start].is_waiting() {
                continue;
            }
            let segment = canvas.segment(start);
            effort += segment.len;
            if effort > 1 << 12 {
                effort = 0;
                self.control.check()?;
            }
            canvas.set_waiting(start, false);
            let candidates = Candidates::new(canvas, segment, bounds, self.control);
            let Some(tweak) = self.picker.rule.choose(&candidates, &mut self.dice) else {
                continue;
            };
            let change = canvas.apply(segment, tweak);
            if change.crowded {
                queue.make_room(canvas, change.pieces()[0]);
            }
            queue.add_change(canvas, &change);
            opened += 2 * tweak.len2;
        }
        self.control.check().map(|()| opened)
    }
}
