//! A way to play a board.

use std::fmt;

use daedal_grid::{Direction, Grid, Node, Point};

use crate::{Fault, Replay};

/// A starting cell and one direction for each slide. It prints as `x=1&y=0&path=RDLDR`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    /// The first cell of the path.
    pub start: Point,
    /// The direction of each slide, in order.
    pub slides: Vec<Direction>,
}

impl Solution {
    /// The slides of a path given step by step: each straight stretch is one.
    pub fn from_steps(start: Point, steps: impl IntoIterator<Item = Direction>) -> Self {
        let mut last = None;
        let slides = steps.into_iter().filter(|&dir| last.replace(dir) != Some(dir)).collect();
        Self { start, slides }
    }

    /// Replays the slides under the rules.
    pub fn check(&self, board: &Grid) -> Result<(), Fault> {
        self.visit(board, |_| ())
    }

    /// Replays the slides, giving `visitor` each of the board's nodes in the order visited.
    pub fn visit(&self, board: &Grid, mut visitor: impl FnMut(Node)) -> Result<(), Fault> {
        let mut replay = Replay::new(board, self.start)?;
        visitor(board.node(self.start));
        self.slides.iter().try_for_each(|&dir| replay.slide_with(dir, &mut visitor))?;
        replay.finish()
    }

    /// The `qpath` form, which has no letter for a forced move.
    pub fn short_form(&self, board: &Grid) -> Result<String, Fault> {
        let mut text = format!("x={}&y={}&qpath=", self.start.x, self.start.y);
        let mut replay = Replay::new(board, self.start)?;
        for &dir in &self.slides {
            if replay.forced_move().is_none() {
                text.push(dir.letter());
            }
            replay.slide(dir)?;
        }
        replay.finish().map(|()| text)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "x={}&y={}&path=", self.start.x, self.start.y)?;
        self.slides.chunks(1 << 16).try_for_each(|slides| {
            f.write_str(&slides.iter().map(|dir| dir.letter()).collect::<String>())
        })
    }
}
