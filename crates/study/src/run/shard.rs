//! The part of a study that one machine runs.

use std::fmt;
use std::str::FromStr;

use crate::design::Design;
use daedal::{Error, Result};

/// Part `I` of `N`. Parts may be numbered from 1 or from 0: `0/N` is `N/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 1.
    part: u64,
    of: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { part: 1, of: 1 };

    pub fn new(part: u64, of: u64) -> Result<Self> {
        if part > of || !(1..=1_000_000).contains(&of) {
            return Err(Error::option(format!(
                "there is no shard {part}/{of}; I/N needs N from 1 to 1000000, and I no greater"
            )));
        }
        Ok(Self { part: if part == 0 { of } else { part }, of })
    }

    /// The shard, of `of`, that makes the puzzle with this number. Each gets some of every recipe.
    pub(super) fn holding(number: u64, design: &Design, of: u64) -> Self {
        let recipes = design.variants.len() as u64;
        Self { part: (number / recipes + number % recipes) % of + 1, of }
    }

    pub(crate) fn holds(self, number: u64, design: &Design) -> bool {
        Self::holding(number, design, self.of) == self
    }

    /// The numbers of its puzzles.
    pub(crate) fn numbers(self, design: &Design) -> impl Iterator<Item = u64> {
        (0..design.puzzle_count()).filter(move |&number| self.holds(number, design))
    }

    /// Its place among the shards, from 0.
    pub(super) fn index(self) -> usize {
        self.part as usize - 1
    }

    pub(crate) fn count(self) -> u64 {
        self.of
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |text: &str| text.trim().parse().ok();
        let pair = text.split_once('/').and_then(|(part, of)| number(part).zip(number(of)));
        let (part, of) = pair.ok_or_else(|| Error::option("expected I/N, as in 2/8"))?;
        Self::new(part, of)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.part, self.of)
    }
}
