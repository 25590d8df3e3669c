//! The scale of difficulty, which is the same in every book and for every shape.

use daedal::{Error, Result};
use serde::{Deserialize, Serialize};

/// What a puzzle must reach for each level. The first and the last number of each row are no
/// limits: they are where the picking of level 1 begins, and where that of level 5 ends.
pub const MAZE_STEPS: [f64; 6] = [16.0, 28.0, 55.0, 95.0, 160.0, 280.0];
pub const MAZE_EFFORT: [f64; 6] = [26.0, 50.0, 110.0, 230.0, 480.0, 900.0];
pub const COIL_EFFORT: [f64; 6] = [110.0, 250.0, 600.0, 1500.0, 4000.0, 10000.0];

/// How hard a puzzle is, from 1 to 5.
///
/// A maze has the highest level whose route length and effort it both reaches. A Coil board is
/// judged by effort alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Level(u8);

impl Level {
    /// The number of levels.
    pub const COUNT: u8 = 5;

    /// Refuses a number that is not from 1 to 5.
    pub fn new(number: u8) -> Result<Self> {
        let is_level = (1..=Self::COUNT).contains(&number);
        is_level.then_some(Self(number)).ok_or_else(|| Error::option("`level` must be from 1 to 5"))
    }

    /// Its number.
    pub fn get(self) -> u8 {
        self.0
    }

    pub(super) fn reached(value: f64, scale: &[f64; 6]) -> Self {
        Self(1 + scale[1..5].iter().filter(|&&least| value >= least).count() as u8)
    }
}

/// One level, or the levels that a chapter rises through. It is written `3` or `"2-4"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Levels {
    pub(crate) first: Level,
    pub(crate) last: Level,
}

impl Levels {
    pub(crate) const ALL: Self = Self { first: Level(1), last: Level(Level::COUNT) };

    /// The aim of puzzle `index` of `count`, when they are spread evenly over the levels.
    pub(crate) fn aim(self, index: usize, count: usize) -> Aim {
        let span = f64::from(self.last.0 - self.first.0 + 1);
        let place = span * (index as f64 + 0.5) / count as f64;
        Aim { level: Level(self.first.0 + place as u8), share: place.fract() }
    }
}

impl From<Level> for Levels {
    fn from(level: Level) -> Self {
        Self { first: level, last: level }
    }
}

/// A level, and a place within it.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub level: Level,
    /// From 0 at the easy end of the level to 1 at the hard end.
    share: f64,
}

impl Aim {
    /// The value on `scale` at this place.
    pub fn on(self, scale: &[f64; 6]) -> f64 {
        let level = usize::from(self.level.0);
        scale[level - 1] * libm::pow(scale[level] / scale[level - 1], self.share)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a level from 1 to 5, or a range such as \"2-4\"")]
enum Written {
    Number(i64),
    Text(String),
}

impl TryFrom<Written> for Levels {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let text = match written {
            Written::Number(number) => number.to_string(),
            Written::Text(text) => text,
        };
        let (first, last) = text.split_once(['-', '–']).unwrap_or((&text, &text));
        let level = |number: &str| Level::new(number.trim().parse().ok()?).ok();
        match (level(first), level(last)) {
            (Some(first), Some(last)) if first <= last => Ok(Self { first, last }),
            _ => Err(format!("{text} is not a level from 1 to 5, nor a rising range such as 2-4")),
        }
    }
}

impl From<Levels> for Written {
    fn from(Levels { first, last }: Levels) -> Self {
        if first == last {
            Self::Number(first.0.into())
        } else {
            Self::Text(format!("{}-{}", first.0, last.0))
        }
    }
}
