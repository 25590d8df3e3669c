//! How a picker's rule chooses among candidates. None are stored: there may be billions.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use daedal_grid::Random;

use super::candidates::{Candidates, Judge, Tweak};
use super::dice::Dice;

#[derive(Clone, Copy)]
pub enum Rule {
    First,
    Last,
    /// The first with the highest of random scores below this bound.
    Random(usize),
    /// The first with the highest score.
    Best(fn(Shape, &mut Dice) -> i64),
    /// Likewise, for a score without chance that only rises, or only falls, with the width.
    Steady(fn(Shape) -> i64),
    /// The one at this index, given the count, when they are ranked from largest to smallest.
    Ranked(fn(usize, &mut Dice) -> usize),
}

/// A candidate as a score sees it.
#[derive(Clone, Copy)]
pub struct Shape {
    pub lead: i64,
    pub depth: i64,
    pub width: i64,
    /// The length of the segment.
    pub segment: i64,
    pub is_first: bool,
}

impl Rule {
    pub fn choose(self, candidates: &mut Candidates, dice: &mut Dice) -> Option<Tweak> {
        match self {
            Self::First => first::<false>(candidates, |_| true),
            Self::Last if candidates.scope.lim == usize::MAX => first::<true>(candidates, |_| true),
            Self::Last => {
                let mut last = None;
                candidates.each::<false>(&mut |tweak| {
                    last = Some(tweak);
                    Continue(())
                });
                last
            }
            Self::Random(bound) => {
                // Nothing beats a top score, but the classic stream must spend every draw.
                let top = if matches!(dice, Dice::Fast(_)) { bound as i64 - 1 } else { i64::MAX };
                let mut contest =
                    Contest::new(candidates, |_| dice.below(bound) as i64, |_| i64::MAX);
                candidates.each::<false>(&mut |tweak| {
                    contest.visit(tweak)?;
                    if contest.highest == top { Break(()) } else { Continue(()) }
                });
                contest.winner
            }
            Self::Best(score) => best(candidates, |shape| score(shape, dice), |_| i64::MAX),
            Self::Steady(score) => best(candidates, score, score),
            Self::Ranked(index) => ranked(candidates, |count| index(count, dice)),
        }
    }
}

fn first<const REVERSED: bool>(
    candidates: &mut Candidates,
    mut wanted: impl FnMut(Tweak) -> bool,
) -> Option<Tweak> {
    let mut chosen = None;
    candidates.each::<REVERSED>(&mut |tweak| {
        chosen = wanted(tweak).then_some(tweak);
        if chosen.is_some() { Break(()) } else { Continue(()) }
    });
    chosen
}

fn best(
    candidates: &mut Candidates,
    score: impl FnMut(Shape) -> i64,
    ceiling: impl Fn(Shape) -> i64,
) -> Option<Tweak> {
    let mut contest = Contest::new(candidates, score, ceiling);
    candidates.each::<false>(&mut contest);
    contest.winner
}

/// Keeps the first candidate with the highest score.
struct Contest<Score, Ceiling> {
    score: Score,
    /// No score in a range of widths passes the higher of this at the range's ends.
    ceiling: Ceiling,
    segment: usize,
    highest: i64,
    winner: Option<Tweak>,
}

impl<Score: FnMut(Shape) -> i64, Ceiling: Fn(Shape) -> i64> Contest<Score, Ceiling> {
    fn new(candidates: &Candidates, score: Score, ceiling: Ceiling) -> Self {
        Self { score, ceiling, segment: candidates.segment.len, highest: i64::MIN, winner: None }
    }

    #[inline(always)]
    fn shape(&self, lead: usize, depth: usize, width: usize) -> Shape {
        let (lead, depth, width) = (lead as i64, depth as i64, width as i64);
        Shape { lead, depth, width, segment: self.segment as i64, is_first: self.winner.is_none() }
    }
}

impl<Score: FnMut(Shape) -> i64, Ceiling: Fn(Shape) -> i64> Judge for Contest<Score, Ceiling> {
    #[inline(always)]
    fn visit(&mut self, tweak: Tweak) -> ControlFlow<()> {
        let shape = self.shape(tweak.lead, tweak.depth, tweak.width);
        let score = (self.score)(shape);
        if score > self.highest {
            (self.winner, self.highest) = (Some(tweak), score);
        }
        Continue(())
    }

    #[inline(always)]
    fn wants(&self, lead: usize, depth: usize, width: RangeInclusive<usize>) -> bool {
        let could_win = |width| (self.ceiling)(self.shape(lead, depth, width)) > self.highest;
        could_win(*width.end()) || could_win(*width.start())
    }
}

/// Counts the candidates of each size, then looks again for the one with the wanted rank.
fn ranked(candidates: &mut Candidates, index: impl FnOnce(usize) -> usize) -> Option<Tweak> {
    let size = |tweak: Tweak| tweak.depth + tweak.width;
    let mut counts = BTreeMap::<usize, usize>::new();
    candidates.each::<false>(&mut |tweak| {
        *counts.entry(size(tweak)).or_default() += 1;
        Continue(())
    });
    let mut rank = (!counts.is_empty()).then(|| index(counts.values().sum()))?;
    for (&wanted, &count) in counts.iter().rev() {
        if rank < count {
            let mut passed = 0..rank;
            return first::<false>(candidates, |it| size(it) == wanted && passed.next().is_none());
        }
        rank -= count;
    }
    None
}
