//! How a picker's strategy chooses among candidates. None are stored: there may be billions.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use daedal_grid::Random;

use super::candidates::{Candidates, Tweak, Visitor};
use super::random::TweakRandom;

#[derive(Clone, Copy)]
pub enum Strategy {
    First,
    Last,
    /// The first with the highest of random scores below this bound.
    Random(usize),
    /// The first with the highest score.
    Best(fn(Dimensions, &mut TweakRandom) -> i64),
    /// Likewise, for a score without chance that only rises, or only falls, with the width.
    Steady(fn(Dimensions) -> i64),
    /// The one at this index, given the count, when they are ranked from largest to smallest.
    Ranked(fn(usize, &mut TweakRandom) -> usize),
}

/// A candidate as a score sees it.
#[derive(Clone, Copy)]
pub struct Dimensions {
    pub lead: i64,
    pub depth: i64,
    pub width: i64,
    /// The length of the segment.
    pub segment: i64,
    pub is_first: bool,
}

impl Strategy {
    pub fn choose(self, candidates: &mut Candidates, random: &mut TweakRandom) -> Option<Tweak> {
        match self {
            Self::First => first::<false>(candidates, |_| true),
            Self::Last if candidates.context.lim == usize::MAX => {
                first::<true>(candidates, |_| true)
            }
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
                let top = if matches!(random, TweakRandom::Fast(_)) {
                    bound as i64 - 1
                } else {
                    i64::MAX
                };
                let mut leader =
                    BestSoFar::new(candidates, |_| random.below(bound) as i64, |_| i64::MAX);
                candidates.each::<false>(&mut |tweak| {
                    leader.visit(tweak)?;
                    if leader.highest == top { Break(()) } else { Continue(()) }
                });
                leader.winner
            }
            Self::Best(score) => {
                best(candidates, |dimensions| score(dimensions, random), |_| i64::MAX)
            }
            Self::Steady(score) => best(candidates, score, score),
            Self::Ranked(index) => ranked(candidates, |count| index(count, random)),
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
    score: impl FnMut(Dimensions) -> i64,
    upper_bound: impl Fn(Dimensions) -> i64,
) -> Option<Tweak> {
    let mut leader = BestSoFar::new(candidates, score, upper_bound);
    candidates.each::<false>(&mut leader);
    leader.winner
}

/// Keeps the first candidate with the highest score.
struct BestSoFar<Score, UpperBound> {
    score: Score,
    /// No score in a range of widths passes the higher of this at the range's ends.
    upper_bound: UpperBound,
    segment: usize,
    highest: i64,
    winner: Option<Tweak>,
}

impl<Score: FnMut(Dimensions) -> i64, UpperBound: Fn(Dimensions) -> i64>
    BestSoFar<Score, UpperBound>
{
    fn new(candidates: &Candidates, score: Score, upper_bound: UpperBound) -> Self {
        Self {
            score,
            upper_bound,
            segment: candidates.segment.len,
            highest: i64::MIN,
            winner: None,
        }
    }

    #[inline(always)]
    fn dimensions(&self, lead: usize, depth: usize, width: usize) -> Dimensions {
        let lead = lead as i64;
        let depth = depth as i64;
        let width = width as i64;
        Dimensions {
            lead,
            depth,
            width,
            segment: self.segment as i64,
            is_first: self.winner.is_none(),
        }
    }
}

impl<Score: FnMut(Dimensions) -> i64, UpperBound: Fn(Dimensions) -> i64> Visitor
    for BestSoFar<Score, UpperBound>
{
    #[inline(always)]
    fn visit(&mut self, tweak: Tweak) -> ControlFlow<()> {
        let dimensions = self.dimensions(tweak.lead, tweak.depth, tweak.width);
        let score = (self.score)(dimensions);
        if score > self.highest {
            self.winner = Some(tweak);
            self.highest = score;
        }
        Continue(())
    }

    #[inline(always)]
    fn wants(&self, lead: usize, depth: usize, width: RangeInclusive<usize>) -> bool {
        let could_win =
            |width| (self.upper_bound)(self.dimensions(lead, depth, width)) > self.highest;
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
