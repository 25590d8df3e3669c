//! How a picker's rule chooses among candidates. None are stored: there may be billions.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};

use daedal_grid::Random;

use super::candidates::{Candidates, Tweak};
use super::dice::Dice;

#[derive(Clone, Copy)]
pub enum Rule {
    First,
    Last,
    /// The first with the highest of random scores below this bound.
    Random(usize),
    /// The first with the highest score.
    Best(fn(Shape, &mut Dice) -> i64),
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
    #[inline]
    pub fn choose(self, candidates: &Candidates, dice: &mut Dice) -> Option<Tweak> {
        match self {
            Self::First => first::<false>(candidates, |_| true),
            Self::Last if candidates.lim == usize::MAX => first::<true>(candidates, |_| true),
            Self::Last => best(candidates, i64::MAX, counter()),
            Self::Random(bound) => {
                // Nothing beats a top score, but the classic stream must spend every draw.
                let top = if matches!(dice, Dice::Fast(_)) { bound as i64 - 1 } else { i64::MAX };
                best(candidates, top, |_, _| dice.below(bound) as i64)
            }
            Self::Best(score) => best(candidates, i64::MAX, |tweak, is_first| {
                let [lead, depth, width, segment] =
                    [tweak.len1, tweak.len2, tweak.len3, candidates.segment.len].map(|n| n as i64);
                score(Shape { lead, depth, width, segment, is_first }, dice)
            }),
            Self::Ranked(index) => ranked(candidates, |count| index(count, dice)),
        }
    }
}

fn counter() -> impl FnMut(Tweak, bool) -> i64 {
    let mut count = 0;
    move |_, _| {
        count += 1;
        count
    }
}

fn first<const REVERSED: bool>(
    candidates: &Candidates,
    mut wanted: impl FnMut(Tweak) -> bool,
) -> Option<Tweak> {
    let mut chosen = None;
    candidates.each::<REVERSED>(|tweak| {
        chosen = wanted(tweak).then_some(tweak);
        if chosen.is_some() { Break(()) } else { Continue(()) }
    });
    chosen
}

/// The first candidate with the highest score, looking no further once one scores `top`.
#[inline]
fn best(
    candidates: &Candidates,
    top: i64,
    mut score: impl FnMut(Tweak, bool) -> i64,
) -> Option<Tweak> {
    let (mut chosen, mut highest) = (None, i64::MIN);
    candidates.each::<false>(|tweak| {
        let score = score(tweak, highest == i64::MIN);
        if score > highest {
            (chosen, highest) = (Some(tweak), score);
        }
        if score == top { Break(()) } else { Continue(()) }
    });
    chosen
}

/// Counts the candidates of each size, then looks again for the one with the wanted rank.
fn ranked(candidates: &Candidates, index: impl FnOnce(usize) -> usize) -> Option<Tweak> {
    let size = |tweak: Tweak| tweak.len2 + tweak.len3;
    let mut counts = BTreeMap::<usize, usize>::new();
    candidates.each::<false>(|tweak| {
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
