//! Fields with an exact number of obstacles, as Searchformer lays them out.

use std::fmt;
use std::str::FromStr;

use daedal_grid::{Grid, Point, Random, SizeError};
use serde::{Deserialize, Serialize};

/// The least and the greatest percentage of a field's squares that are obstacles, written `30-50`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ObstacleRange {
    least: usize,
    most: usize,
}

impl ObstacleRange {
    /// Draws a number of obstacles from the range, and then that many different squares. At least
    /// two squares stay open.
    pub(super) fn scatter(
        self,
        width: usize,
        height: usize,
        random: &mut impl Random,
    ) -> Result<Grid, SizeError> {
        let squares = width * height;
        // Searchformer counts whole tenths of the field.
        let [least, most] =
            [self.least, self.most].map(|percent| (squares / 10 * percent / 10).min(squares - 2));
        let mut grid = Grid::from_fn(width, height, |_| true)?;
        let mut missing = least + random.below(most - least + 1);
        while missing > 0 {
            let square = random.below(squares);
            let at = Point::new(square % width, square / width);
            missing -= usize::from(grid.is_open(at));
            grid.set_open(at, false);
        }
        Ok(grid)
    }
}

impl FromStr for ObstacleRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        let percent = |text: &str| text.trim().trim_end_matches('%').parse().ok();
        match percent(least).zip(percent(most)) {
            Some((least, most)) if least <= most && most <= 99 => Ok(Self { least, most }),
            _ => {
                Err(format!("expected a range of percentages up to 99, such as 30-50, not {text}"))
            }
        }
    }
}

impl TryFrom<String> for ObstacleRange {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<ObstacleRange> for String {
    fn from(range: ObstacleRange) -> Self {
        range.to_string()
    }
}

impl fmt::Display for ObstacleRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.least, self.most)
    }
}
