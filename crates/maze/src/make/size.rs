//! How large a maze is, from a preset, its sides and its mask.

use daedal_grid::named;
use serde::{Deserialize, Serialize};

use super::MazeRecipe;
use crate::tiling::{Mask, Shape};

/// A mask of more squares a side than this is taken for a picture, and scaled down.
const LARGEST_DRAWN_MASK: f64 = 100.0;

/// A size by name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Preset {
    /// 6 × 6 squares.
    Easy,
    /// 9 × 11 squares.
    #[default]
    Normal,
    /// 16 × 20 squares.
    Hard,
}

named!(Preset, "difficulty", [Easy = "easy", Normal = "normal", Hard = "hard"]);

impl Preset {
    /// Width and height, chosen to give each shape about as many cells, in the same proportions.
    fn size(self, shape: Shape) -> (usize, usize) {
        let sizes = match shape {
            Shape::Square | Shape::Hex => [(6, 6), (9, 11), (16, 20)],
            Shape::Triangle => [(9, 5), (13, 9), (23, 16)],
            Shape::Circle => [(4, 4), (6, 6), (11, 11)],
        };
        sizes[self as usize]
    }

    /// The side of a square as large as a scaled mask: enough to tell what it shows.
    fn mask_side(self) -> f64 {
        [16.0, 26.0, 40.0][self as usize]
    }
}

impl MazeRecipe {
    /// Cells in a row, and rows; for a circle, its rings twice.
    pub fn size(&self) -> (usize, usize) {
        let preset = self.difficulty.unwrap_or_default();
        let (width, height) =
            self.mask.as_ref().map_or(preset.size(self.shape), |mask| self.size_to_fit(mask));
        if self.shape == Shape::Circle {
            let rings = self.height.or(self.width).unwrap_or(height);
            return (rings, rings);
        }
        (self.width.unwrap_or(width), self.height.unwrap_or(height))
    }

    /// The size that keeps the mask's proportions.
    fn size_to_fit(&self, mask: &Mask) -> (usize, usize) {
        let across = mask.width() as f64;
        let down = mask.height() as f64;
        let (column, row) = self.shape.spacing();
        let scale = match (self.width, self.height, self.difficulty) {
            (Some(width), ..) => width as f64 * column / across,
            (_, Some(height), _) => height as f64 * row / down,
            (.., None) if across.max(down) <= LARGEST_DRAWN_MASK => 1.0,
            (.., preset) => preset.unwrap_or_default().mask_side() / (across * down).sqrt(),
        };
        let cells = |length: f64| ((length * scale).round() as usize).max(1);
        match self.shape {
            Shape::Circle => (0, cells((across * across + down * down).sqrt() / 2.0)),
            _ => (cells(across / column), cells(down / row)),
        }
    }
}
