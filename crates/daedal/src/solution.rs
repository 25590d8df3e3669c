//! The solution of a puzzle of any kind.

use std::fmt;

use daedal_grid::Point;
use serde::Serialize;

/// A route through a maze or a field, or the slides that cover a Coil board.
///
/// It prints as points, `1,0 1,1 …`, or as `x=1&y=0&path=RDL`. In JSON it is a list of points, or
/// that line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solution {
    /// The points of a route, both ends included.
    Route(Vec<Point>),
    /// The start and the slides of a Coil path.
    Slides(daedal_coil::Solution),
}

impl Solution {
    /// The steps of a route, or the number of slides.
    pub fn moves(&self) -> usize {
        match self {
            Self::Route(points) => points.len().saturating_sub(1),
            Self::Slides(solution) => solution.slides.len(),
        }
    }

    /// The points of a route, both ends included; `None` for a Coil solution.
    pub fn route(&self) -> Option<&[Point]> {
        match self {
            Self::Route(points) => Some(points),
            _ => None,
        }
    }

    /// The start and the slides of a Coil path; `None` for a route.
    pub fn slides(&self) -> Option<&daedal_coil::Solution> {
        match self {
            Self::Slides(slides) => Some(slides),
            _ => None,
        }
    }
}

impl From<Vec<Point>> for Solution {
    fn from(route: Vec<Point>) -> Self {
        Self::Route(route)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Route(points) => points.iter().enumerate().try_for_each(|(index, point)| {
                write!(f, "{}{point}", if index == 0 { "" } else { " " })
            }),
            Self::Slides(solution) => solution.fmt(f),
        }
    }
}

impl Serialize for Solution {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Route(points) => points.serialize(serializer),
            Self::Slides(solution) => serializer.collect_str(solution),
        }
    }
}
