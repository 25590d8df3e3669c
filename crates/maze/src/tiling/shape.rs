//! The four shapes of cell.

use daedal_grid::named;
use daedal_grid::names::UnknownName;
use serde::{Deserialize, Serialize};

use crate::Silhouette;

/// The shape of a maze's cells. Each numbers its sides clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "ShapeName")]
pub enum Shape {
    /// Sides N, E, S, W.
    #[default]
    Square,
    /// Hexagons with a point at the top, odd rows shifted right. Sides NE, E, SE, SW, W, NW.
    Hex,
    /// Cell 0,0 points up. Of the sides N, NE, SE, S, SW, NW, each cell has every other one.
    Triangle,
    /// Rings round a centre cell, each starting at the top and running clockwise. Sides: outward,
    /// a second outward where the next ring has twice the cells, clockwise, inward, anticlockwise.
    Circle,
}

named!(
    Shape,
    "shape",
    [Square = "square", Hex = "hex" | "hexagon", Triangle = "triangle", Circle = "circle"]
);

/// A shape's name as the user typed it, who may have meant the shape of the whole maze.
#[derive(Deserialize)]
struct ShapeName(String);

impl TryFrom<ShapeName> for Shape {
    type Error = String;

    fn try_from(ShapeName(name): ShapeName) -> Result<Self, String> {
        name.parse().map_err(explain_unknown_shape)
    }
}

/// Why a name is no shape. Someone who names an outline, such as `heart`, is told how to get it.
pub fn explain_unknown_shape(unknown: UnknownName) -> String {
    match unknown.given.parse::<Silhouette>() {
        Ok(outline) => format!(
            "this sets the shape of each cell; for the shape of the whole maze, use `outline` {outline}"
        ),
        Err(_) => unknown.to_string(),
    }
}

impl Shape {
    /// What each way adds to a node when rows are `pitch` apart.
    pub(super) const fn offsets(self, pitch: isize) -> [isize; 8] {
        match self {
            Self::Square => [-pitch, 1, pitch, -1, 0, 0, 0, 0],
            Self::Hex => [1 - pitch, 1, pitch, pitch - 1, -1, -pitch, 0, 0],
            Self::Triangle => [-pitch, 1, 1, pitch, -1, -1, 0, 0],
            Self::Circle => [0; 8],
        }
    }
}
