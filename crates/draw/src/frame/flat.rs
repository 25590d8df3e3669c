//! A board of squares as one flat tone a position, for where there is no room for more.

use std::collections::BTreeMap;
use std::ops::Range;

use daedal_grid::Point;

use super::squares::Squares;
use super::{Frame, Tone};
use crate::colour::Ramp;

pub struct Flat<'a> {
    frame: &'a Frame<'a>,
    squares: &'a Squares<'a>,
    tokens: BTreeMap<Point, Tone>,
}

impl<'a> Flat<'a> {
    /// With `plain_gates`, an end that lies at a gap in the outer wall is left unmarked.
    pub fn new(frame: &'a Frame, squares: &'a Squares, plain_gates: bool) -> Self {
        let tokens = frame.tokens.iter().filter_map(|&(point, token)| {
            let is_marked = !plain_gates || frame.gate_of(point, token).is_none();
            Some((squares.position(point).filter(|_| is_marked)?, token.tone()))
        });
        Self { frame, squares, tokens: tokens.collect() }
    }

    /// The bits that it takes to hold any of its tones.
    pub fn depth(&self) -> usize {
        let is_marked = self.frame.has_tones() || self.frame.has_route() || !self.tokens.is_empty();
        match self.frame.ramp {
            Some(_) => 8,
            None if is_marked => 4,
            None => 1,
        }
    }

    /// The tones of some columns of row `y`.
    pub fn row(&self, y: usize, columns: Range<usize>) -> Vec<Tone> {
        let grid = &*self.squares.grid;
        let frame = self.frame;
        let first = grid.node(Point::new(0, y));
        let words = grid.row(y);
        let wall_or_paper = |x: usize| Tone((!words[x / 64] >> (x % 64) & 1) as u8);
        let mut tones: Vec<_> = columns.clone().map(wall_or_paper).collect();
        let nodes = first + columns.start..;
        if frame.has_tones() {
            let marks = nodes.clone().map(|node| frame.tone(node));
            tones.iter_mut().zip(marks).for_each(|(tone, mark)| *tone = mark.max(*tone));
        }
        // A visit order's route covers the board, and would hide its colours.
        if frame.has_route() && frame.ramp != Some(Ramp::ORDER) {
            let on_route =
                tones.iter_mut().zip(nodes).filter(|&(_, node)| frame.links(node).0 != 0);
            on_route.for_each(|(tone, _)| *tone = Tone::ROUTE);
        }
        let stretch = Point::new(columns.start, y)..Point::new(columns.end, y);
        self.tokens.range(stretch).for_each(|(at, &tone)| tones[at.x - columns.start] = tone);
        tones
    }
}
