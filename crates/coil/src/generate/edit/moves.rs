//! The edit step: a ray at either end of the path, or a rectangular detour, added or removed.
//!
//! Each move is drawn exactly as often as the one that undoes it.

use std::iter::repeat_n;

use daedal_grid::{Direction, Point, Random};

use super::Chain;
use super::path::{At, NOWHERE};

impl Chain {
    pub fn edit_step(&mut self) {
        let kind = self.random.below(6);
        let add = self.random.below(2) == 0;
        match kind {
            0 => self.ray(true, add),
            1 => self.ray(false, add),
            2 => self.detour(add),
            _ => None,
        };
    }

    /// `None` is a move that does not fit.
    fn ray(&mut self, at_start: bool, add: bool) -> Option<()> {
        let outward = self.random.pick(&Direction::ALL);
        let len = 1 + self.random.below(8);
        let ends = self.path.link(NOWHERE);
        let mut kept = if at_start { ends.next } else { ends.previous };
        self.cells.clear();
        if add {
            self.dig(kept, repeat_n(outward, len))?;
        } else {
            for _ in 0..len {
                let link = self.path.link(kept);
                let inward = if at_start { link.next } else { link.previous };
                kept = (inward == self.path.beside(kept, outward.reverse())).then_some(inward)?;
            }
        }
        let loss = if add { 0 } else { len };
        if at_start {
            self.cells.reverse();
            self.propose(NOWHERE, kept, loss)
        } else {
            self.propose(kept, NOWHERE, loss)
        }
    }

    fn detour(&mut self, add: bool) -> Option<()> {
        let anchor =
            Point::new(self.random.below(self.path.width), self.random.below(self.path.height));
        let anchor = self.path.at(anchor);
        let dir = self.random.pick(&Direction::ALL);
        let base = 2 + self.random.below(11);
        let height = 1 + self.random.below(3);
        let side = self.random.pick(&[dir.right(), dir.left()]);
        // Without its last step, a route's cells are those between the two feet.
        let route = |height: usize, omitted: usize| {
            let steps = repeat_n(side, height).chain(repeat_n(dir, base));
            steps.chain(repeat_n(side.reverse(), height)).take(base + 2 * height - omitted)
        };
        let (old, new) = if add { (0, height) } else { (height, 0) };
        let follow = |at, dir| {
            Some(self.path.beside(at, dir)).filter(|&next| next == self.path.link(at).next)
        };
        let foot = route(old, 0).try_fold(anchor, follow)?;
        self.cells.clear();
        self.dig(anchor, route(new, 1))?;
        self.propose(anchor, foot, 2 * old)
    }

    /// Lists the cells that `steps` lead through, provided that all are walls.
    fn dig(&mut self, mut at: At, steps: impl Iterator<Item = Direction>) -> Option<()> {
        for dir in steps {
            at = self.path.beside(at, dir);
            self.cells.push(self.path.link(at).is_wall().then_some(at)?);
        }
        Some(())
    }

    /// Leads the path through the listed cells, if chance allows the loss and the rules the turns.
    fn propose(&mut self, before: At, after: At, loss: usize) -> Option<()> {
        (0..loss).all(|_| self.random.below(self.activity as usize) == 0).then_some(())?;
        self.replaced.clear();
        self.replaced.extend(self.path.after(before).take_while(|&at| at != after));
        self.path.splice(before, &self.cells, after);
        if !self.cells.iter().chain(&[before, after]).all(|&at| self.path.is_legal_around(at)) {
            self.path.splice(before, &self.replaced, after);
        }
        Some(())
    }
}
