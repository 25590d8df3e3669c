//! The part of a study that one machine runs.

use std::fmt;
use std::str::FromStr;

use daedal::{Error, Result};

/// Part `I` of `N`. Parts may be numbered from 1 or from 0: `0/N` is `N/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 1.
    part: u64,
    of: u64,
}

impl Shard {
    /// The whole study.
    pub const WHOLE: Self = Self { part: 1, of: 1 };

    /// Part number `part` of `of` parts.
    pub fn new(part: u64, of: u64) -> Result<Self> {
        if part > of || !(1..=1_000_000).contains(&of) {
            return Err(Error::option(format!(
                "there is no shard {part}/{of}; I/N needs N from 1 to 1000000, and I no greater"
            )));
        }
        Ok(Self { part: if part == 0 { of } else { part }, of })
    }

    /// The shard, among `of`, that runs this trial of the recipe with this index. Each shard gets
    /// some trials of every recipe.
    pub(crate) fn holding(trial: u64, recipe: usize, of: u64) -> Self {
        Self { part: (trial + recipe as u64) % of + 1, of }
    }

    /// Its place among the shards, from 0.
    pub(crate) fn index(self) -> usize {
        self.part as usize - 1
    }

    /// How many shards there are.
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
