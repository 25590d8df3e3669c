//! The tables of tweak pickers and segment pickers, under the names that coil-levels gave them.

use daedal_grid::Random as _;

use super::choose::Dimensions;
use super::choose::Strategy::{self, Best, First, Last, Random, Ranked, Steady};
use super::random::TweakRandom;
use crate::generate::names::named_rows;

/// A way to choose among the tweaks that a segment allows.
pub struct Picker {
    /// The name by which a recipe selects it.
    pub name: &'static str,
    /// What it does, in one line.
    pub summary: &'static str,
    pub(super) strategy: Strategy,
    /// The greatest depth and width of a candidate.
    pub(super) cap: Option<usize>,
}

named_rows!(Picker, "picker", PICKERS);

/// Every tweak picker.
#[rustfmt::skip]
pub static PICKERS: &[Picker] = &[
    row("first", "the first candidate: mid-segment, half way into the free space", First),
    row("last", "the last candidate, the farthest from the middle", Last),
    row("rnd2", "a random score below 2, so early candidates are favoured", Random(2)),
    row("rnd3", "a random score below 3, so early candidates are favoured", Random(3)),
    row("rnd5", "a random score below 5, so early candidates are favoured", Random(5)),
    row("rnd99", "a random score below 99: nearly any candidate", Random(99)),
    row("rnd100", "a random score below 100: nearly any candidate", Random(100)),
    row("rnd100lim5", "a random detour, at most 5 deep and wide", Random(100)).capped(5),
    row("rnd100lim20", "a random detour, at most 20 deep and wide", Random(100)).capped(20),
    row("len1", "the detour that starts latest", Steady(|t| t.lead)),
    row("len23", "the largest detour (depth + width)", Steady(|t| t.size())),
    row("len1rnd3", "the latest start, plus a random 0 to 2",
        Best(|t, random| t.lead + roll(random, 3))),
    row("len12rnd3", "late and deep, plus a random 0 to 2",
        Best(|t, random| t.lead + t.depth + roll(random, 3))),
    row("sz23rnd2", "the largest, plus a random 0 or 1", Best(|t, random| t.size() + roll(random, 2))),
    row("sz23rnd3", "the largest, plus a random 0 to 2", Best(|t, random| t.size() + roll(random, 3))),
    row("len23rnd3", "another name for sz23rnd3", Best(|t, random| t.size() + roll(random, 3))),
    row("len23rnd100", "the largest, plus a random 0 to 99",
        Best(|t, random| t.size() + roll(random, 100))),
    row("shortrnd", "the largest up to 5 deep and wide, plus a random 0 to 4",
        Best(|t, random| t.size() + roll(random, 5))).capped(5),
    row("sz23-opt", "shortrnd, with two draws for the first candidate",
        Best(|t, random| t.size() + (0..=i64::from(t.is_first)).fold(0, |best, _| roll(random, 5).max(best)))).capped(5),
    row("len23-half", "the largest, plus 1 one time in 2",
        Best(|t, random| t.size() + coin(random, 2))),
    row("len23-third", "the largest, plus 1 one time in 3",
        Best(|t, random| t.size() + coin(random, 3))),
    row("len23-10th", "the largest, plus 1 one time in 5",
        Best(|t, random| t.size() + coin(random, 5))),
    row("len23-10th-exact", "the largest, plus 1 one time in 10",
        Best(|t, random| t.size() + coin(random, 10))),
    row("len23-20th", "the largest, plus 1 one time in 20",
        Best(|t, random| t.size() + coin(random, 20))),
    row("sz2-1", "deep and early", Steady(|t| t.depth - t.lead)),
    row("sz2-3", "deep and narrow", Steady(|t| t.depth - t.width)),
    row("sz3-1", "wide and early", Steady(|t| t.width - t.lead)),
    row("sz3-2", "wide and shallow", Steady(|t| t.width - t.depth)),
    row("sz1-23", "late and small", Steady(|t| t.lead - t.size())),
    row("sz2-13", "deep, early and narrow", Steady(|t| t.depth - t.lead - t.width)),
    row("sz23-1", "large and early", Steady(|t| t.size() - t.lead)),
    row("2lim5", "the largest, preferring a depth up to 5",
        Steady(|t| t.size() + bonus(100, t.depth <= 5))),
    row("2lim10", "the largest, preferring a depth up to 10",
        Steady(|t| t.size() + bonus(100, t.depth <= 10))),
    row("2lim25", "the largest, preferring a depth up to 25",
        Steady(|t| t.size() + bonus(1000, t.depth <= 25))),
    row("2lim50", "the largest, preferring a depth up to 50",
        Steady(|t| t.size() + bonus(1000, t.depth <= 50))),
    row("2lim100", "the deepest up to 100",
        Steady(|t| if t.depth <= 100 { 1000 + t.depth } else { t.size() })),
    row("3lim10", "the largest, preferring a width up to 10",
        Best(|t, _| t.size() + bonus(1000, t.width <= 10))),
    row("3lim50", "the largest, preferring a width up to 50",
        Best(|t, _| t.size() + bonus(1000, t.width <= 50))),
    row("23lim10", "the largest, preferring depth and width up to 10",
        Best(|t, _| t.size() + bonus(1000, t.within(10)))),
    row("23lim25", "the largest, preferring depth and width up to 25",
        Best(|t, _| t.size() + bonus(1000, t.within(25)))),
    row("23lim30", "large, loosely, preferring depth and width up to 30",
        Best(|t, random| t.size() + if t.within(30) { 1000 + roll(random, 25) } else { 0 })),
    row("23lim60", "large, loosely, preferring depth and width up to 60",
        Best(|t, random| t.size() + if t.within(60) { 1000 + roll(random, 25) } else { 0 })),
    row("len2lim50rnd", "the largest up to 50 deep, else the deepest",
        Best(|t, random| t.favoured_if(t.depth <= 50, random))),
    row("equal23", "the largest square, else the deepest",
        Best(|t, random| t.favoured_if(t.depth == t.width, random))),
    row("equal23short", "the largest square up to 4, else the largest up to 5 by 5",
        Best(|t, _| t.size() + bonus(1000, t.depth == t.width && t.depth <= 4))).capped(5),
    row("equalrem", "the largest with 2 × lead + depth = segment length, else the deepest",
        Best(|t, random| t.favoured_if(2 * t.lead + t.depth == t.segment, random))),
    row("even", "the largest of even depth, else the smallest",
        Steady(|t| if t.depth % 2 == 0 { t.size() } else { -t.size() })),
    row("odd", "the largest of odd depth, else the smallest",
        Steady(|t| if t.depth % 2 == 1 { t.size() } else { -t.size() })),
    row("1stlast2", "the largest, but one time in 2 the smallest",
        Ranked(|count, random| if random.below(2) == 0 { count - 1 } else { 0 })),
    row("1stlast10", "the largest, but one time in 10 the smallest",
        Ranked(|count, random| if random.below(10) == 0 { count - 1 } else { 0 })),
    row("len23-1stfour-sz", "one of the four largest",
        Ranked(|count, random| random.below(4).min(count - 1))),
    row("len23mid", "the median by size", Ranked(|count, _| count / 2)),
    row("len23-3rd", "a third of the way from largest to smallest", Ranked(|count, _| count / 3)),
    row("len23-5th", "a fifth of the way from largest to smallest", Ranked(|count, _| count / 5)),
];

const fn row(name: &'static str, summary: &'static str, strategy: Strategy) -> Picker {
    Picker { name, summary, strategy, cap: None }
}

impl Picker {
    /// `rnd99`, which takes nearly any candidate.
    pub const DEFAULT: &'static Self = &PICKERS[5];

    const fn capped(self, cap: usize) -> Self {
        Self { cap: Some(cap), ..self }
    }
}

impl Dimensions {
    fn size(self) -> i64 {
        self.depth + self.width
    }

    fn within(self, most: i64) -> bool {
        self.depth <= most && self.width <= most
    }

    fn favoured_if(self, favoured: bool, random: &mut TweakRandom) -> i64 {
        if favoured { 1000 + self.size() + coin(random, 10) } else { self.depth }
    }
}

fn roll(random: &mut TweakRandom, sides: usize) -> i64 {
    random.below(sides) as i64
}

fn coin(random: &mut TweakRandom, one_in: usize) -> i64 {
    i64::from(random.below(one_in) == 0)
}

fn bonus(points: i64, earned: bool) -> i64 {
    points * i64::from(earned)
}

/// A way to choose the segment to tweak next: the one with the greatest key.
pub struct SegmentPicker {
    /// The name by which a recipe selects it.
    pub name: &'static str,
    /// What it does, in one line.
    pub summary: &'static str,
    /// The key, from a segment's length and its place along the path, from 0 to 2³².
    pub(super) key: fn(f64, f64) -> f64,
    pub(super) ordered_by: OrderedBy,
}

/// What decides a segment picker's order, and so how it can be followed quickly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OrderedBy {
    /// With `ties`, nothing else orders segments of one length.
    Length {
        ties: bool,
    },
    Both,
    Earliest,
    Latest,
}

named_rows!(SegmentPicker, "segment picker", SEGMENT_PICKERS);

/// Every segment picker.
pub static SEGMENT_PICKERS: &[SegmentPicker] = &[
    SegmentPicker {
        name: "Longest",
        summary: "the longest segment",
        key: |len, _| len,
        ordered_by: OrderedBy::Length { ties: true },
    },
    SegmentPicker {
        name: "Weighted4",
        summary: "the longest, leaning slightly to the end of the path",
        key: |len, place| len + place.sqrt().sqrt().sqrt(),
        ordered_by: OrderedBy::Length { ties: false },
    },
    SegmentPicker {
        name: "Weighted3",
        summary: "the longest, leaning to the end of the path",
        key: |len, place| len + place.sqrt().sqrt(),
        ordered_by: OrderedBy::Both,
    },
    SegmentPicker {
        name: "Weighted2",
        summary: "late in the path, then long",
        key: |len, place| len + place.sqrt(),
        ordered_by: OrderedBy::Both,
    },
    SegmentPicker {
        name: "Weighted",
        summary: "the latest in the path, unless a longer one is very near",
        key: |len, place| len + place,
        ordered_by: OrderedBy::Both,
    },
    SegmentPicker {
        name: "Last",
        summary: "the latest in the path",
        key: |_, place| place,
        ordered_by: OrderedBy::Latest,
    },
    SegmentPicker {
        name: "First",
        summary: "the earliest in the path",
        key: |_, place| -place,
        ordered_by: OrderedBy::Earliest,
    },
];

impl SegmentPicker {
    /// `Weighted4`, which takes the longest segment.
    pub const DEFAULT: &'static Self = &SEGMENT_PICKERS[1];

    #[inline]
    pub(super) fn key_of(&self, len: usize, label: u64) -> f64 {
        (self.key)(len as f64, label as f64 / (1u64 << 32) as f64)
    }
}
