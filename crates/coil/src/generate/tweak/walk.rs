//! What comes before the tweaks and after them: the first walk, and trimming the path's ends.

use daedal_grid::{Direction, Random};

use super::canvas::{At, Canvas, Cell, Segment};
use super::random::TweakRandom;
use crate::generate::CoilRecipe;

/// Unlimited full slides would spiral over the board and leave one huge open area.
const FULL_SLIDES: usize = 8;

impl Canvas<'_> {
    /// Walks at random from a random cell until trapped.
    pub fn wander(&mut self, recipe: &CoilRecipe, random: &mut TweakRandom) {
        let roomy = recipe.width.min(recipe.height) >= 19;
        let mut place = |side| if roomy { 2 + random.below(side - 5) } else { random.below(side) };
        let x = place(recipe.width);
        let y = place(recipe.height);
        self.start = (y + 1) * self.pitch + x;
        let mut head = self.start;
        let mut offered = &Direction::ALL[..];
        let steps = recipe.wander_steps.or(recipe.wander_full.then_some(FULL_SLIDES));
        for _ in 0..steps.unwrap_or(usize::MAX) {
            let most = recipe.wander_max.unwrap_or(usize::MAX);
            let rooms = offered.iter().map(|&dir| (dir, self.room(head, dir, most)));
            let rooms: Vec<_> = rooms.filter(|&(_, room)| room > 0).collect();
            if rooms.is_empty() {
                break;
            }
            let (dir, room) = random.pick(&rooms);
            let len = if recipe.wander_full { room } else { 1 + random.below((room - 1).max(1)) };
            let segment = Segment { start: head, dir, len };
            self.dig(segment, 0);
            head = self.end(segment);
            offered = match dir {
                Direction::North | Direction::South => &[Direction::East, Direction::West],
                Direction::East | Direction::West => &[Direction::North, Direction::South],
            };
        }
        self.set_finish(head);
        self.spread_labels();
    }

    /// The walls in a row from `from` that are nobody's stop cell.
    fn room(&self, from: At, dir: Direction, most: usize) -> usize {
        (1..=most)
            .take_while(|&steps| self.cell(self.ahead(from, dir, steps)) == Cell::WALL)
            .count()
    }

    /// Walls up dead ends, each of which would give away an end of the path. The path keeps at
    /// least one segment, and is fit only to be read afterwards.
    pub fn trim(&mut self) {
        while let Some(first) = self.leaving(self.start)
            && self.end(first) != self.finish
        {
            let closed = self.close_dead_end(first);
            self.start = self.ahead(first.start, first.dir, closed);
            if closed < first.len {
                self.set_len(self.start, first.len - closed);
                break;
            }
        }
        let arrives = |&dir: &Direction| self.cell(self.ahead(self.finish, dir, 1)).is_stop_of(dir);
        let Some(dir) = Direction::ALL.into_iter().find(arrives) else { return };
        let mut last = self.ending_at(self.finish, dir);
        while let Some(before) = self.before(last) {
            let back = Segment { start: self.finish, dir: last.dir.reverse(), len: last.len };
            let closed = self.close_dead_end(back);
            self.set_finish(self.ahead(back.start, back.dir, closed));
            if closed < last.len {
                self.set_len(last.start, last.len - closed);
                break;
            }
            last = before;
        }
    }

    /// Closes a segment's cells for as long as each has one exit, and gives their number.
    fn close_dead_end(&mut self, Segment { start, dir, len }: Segment) -> usize {
        for closed in 0..len {
            let at = self.ahead(start, dir, closed);
            let neighbours = Direction::ALL.map(|side| self.ahead(at, side, 1));
            let on_path = |&&at: &&At| self.cell(at).is_open() && self.labels.get(at) > Some(&0);
            if neighbours.iter().filter(on_path).count() > 1 {
                return closed;
            }
            self.close(at);
        }
        len
    }
}
