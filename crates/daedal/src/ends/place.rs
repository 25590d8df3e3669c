//! Ends that are given as pixels of a picture.

use std::fmt;
use std::str::FromStr;

use daedal_grid::Point;

use crate::error::{Error, Result};
use crate::puzzle::Puzzle;

/// Where an end is: `3,5` on the board, or `120,40px` in the picture that the puzzle was read from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// A column and a row. A traced picture has none, so there this counts pixels too.
    Point(Point),
    /// Across and down from the top left of the upright picture; in an SVG, its own units.
    Pixel([f64; 2]),
}

impl Place {
    /// The column and row, unless it is a pixel.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Point(point) => Some(point),
            Self::Pixel(_) => None,
        }
    }
}

impl From<Point> for Place {
    fn from(point: Point) -> Self {
        Self::Point(point)
    }
}

impl FromStr for Place {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_ascii_lowercase();
        if !lower.contains("px") {
            return text.parse().map(Self::Point);
        }
        let number = |text: &str| {
            let digits = text.trim_matches([' ', '(', ')', '[', ']', 'p', 'x']);
            digits.parse::<f64>().ok().filter(|number| number.is_finite())
        };
        let pair = lower.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
        pair.map(Self::Pixel)
            .ok_or_else(|| format!("`{text}` is not a pixel; write across,down, as in 120,40px"))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Point(point) => point.fmt(f),
            Self::Pixel([x, y]) => write!(f, "{x},{y}px"),
        }
    }
}

impl Puzzle {
    /// [`Puzzle::with_ends`], where an end may also be a pixel of the puzzle's picture.
    pub fn with_places(self, start: Option<Place>, goals: &[Place]) -> Result<Self> {
        let places = || start.iter().chain(goals);
        let has_pixels = places().any(|place| matches!(place, Place::Pixel(_)));
        if let Some(photo) = &self.photo
            && let Some(reading) = photo.reading()
            && places().next().is_some()
            && (reading.is_traced() || has_pixels && reading.can_trace())
        {
            let in_pixels = |place: &Place| match *place {
                Place::Pixel(pixel) => pixel,
                Place::Point(at) if reading.is_traced() => [at.x as f64, at.y as f64],
                Place::Point(at) => reading.units.to_place(reading.placement.centre(at)),
            };
            let goals: Vec<_> = goals.iter().map(in_pixels).collect();
            let traced = reading.between(start.as_ref().map(in_pixels), &goals)?;
            return Ok(Self::from_reading(traced, photo.file.clone()));
        }

        let on_board = |place: &Place| match (*place, &self.photo) {
            (Place::Point(point), _) => Ok(point),
            (Place::Pixel(pixel), Some(photo)) => Ok(photo.point_at(self.maze()?, pixel)?),
            (Place::Pixel(_), None) => Err(Error::option(format!(
                "{place} counts pixels, but this is not a picture; give column,row, as in 3,5"
            ))),
        };
        let start = start.as_ref().map(on_board).transpose()?;
        let goals = goals.iter().map(on_board).collect::<Result<Vec<_>>>()?;
        self.with_points(start, &goals)
    }
}
