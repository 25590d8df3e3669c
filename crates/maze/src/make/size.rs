//! How large a maze is, from a preset, its sides and its mask.

use daedal_grid::named;
use serde::{Deserialize, Serialize};

use super::MazeRecipe;
use crate::figure::STROKE;
use crate::tiling::{Mask, Shape};

/// A mask of more squares a side than this is taken for a picture, and scaled down.
const LARGEST_DRAWN_MASK: f64 = 100.0;
/// Below this [`Mask::likeness`] a shape is lost, and from the second on it is plain to see.
const POOR_LIKENESS: f64 = 0.6;
const GOOD_LIKENESS: f64 = 0.8;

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

    /// The cells across each stroke of a word.
    fn stroke(self) -> f64 {
        [2.0, 3.0, 4.0][self as usize]
    }
}

impl MazeRecipe {
    /// Cells in a row, and rows; for a circle, its rings twice.
    ///
    /// A built-in outline or a word is never smaller than its [`MazeRecipe::least_size`].
    pub fn size(&self) -> (usize, usize) {
        self.size_for(self.figure().ok().flatten().as_deref())
    }

    /// The smallest size at which the maze's mask, outline or word can be recognised.
    pub fn least_size(&self) -> Option<(usize, usize)> {
        let figure = self.figure().ok()??;
        Some(self.scaled(&figure, self.least_scale(&figure)))
    }

    /// Whether the size is so small that the user's own mask has lost its shape.
    pub fn blurs_mask(&self) -> bool {
        self.mask.as_ref().is_some_and(|mask| mask.likeness(self.scale(mask)) < POOR_LIKENESS)
    }

    pub(super) fn size_for(&self, figure: Option<&Mask>) -> (usize, usize) {
        let fitting = match figure {
            Some(figure) => self.scaled(figure, self.scale(figure)),
            None => self.difficulty.unwrap_or_default().size(self.shape),
        };
        let asked = match self.shape {
            Shape::Circle => [self.height.or(self.width).unwrap_or(fitting.1); 2].into(),
            _ => (self.width.unwrap_or(fitting.0), self.height.unwrap_or(fitting.1)),
        };
        let Some(built_in) = figure.filter(|_| self.mask.is_none()) else { return asked };
        let least = self.scaled(built_in, self.least_scale(built_in));
        let is_free =
            self.shape != Shape::Circle && (self.width.is_none() || self.height.is_none());
        let (width, height) = if is_free && self.mask_text.is_some() { fitting } else { asked };
        (width.max(least.0), height.max(least.1))
    }

    /// The cells to each square of a figure.
    fn scale(&self, figure: &Mask) -> f64 {
        let across = figure.width() as f64;
        let down = figure.height() as f64;
        let (column, row) = self.shape.spacing();
        let preset = self.difficulty.unwrap_or_default();
        let scale = match (self.width, self.height) {
            (Some(rings), None) | (_, Some(rings)) if self.shape == Shape::Circle => {
                2.0 * rings as f64 / (across * across + down * down).sqrt()
            }
            (Some(width), _) => width as f64 * column / across,
            (_, Some(height)) => height as f64 * row / down,
            _ if self.mask_text.is_some() => preset.stroke() / STROKE as f64,
            _ if self.difficulty.is_none() && across.max(down) <= LARGEST_DRAWN_MASK => 1.0,
            _ => match preset.mask_side() / (across * down).sqrt() {
                usual if self.mask.is_none() || figure.likeness(usual) >= POOR_LIKENESS => usual,
                usual => self.least_scale(figure).max(usual),
            },
        };
        match self.mask_text {
            // Letters are even only if each stroke is a whole number of cells wide.
            Some(_) => (scale * STROKE as f64 + 1e-9).floor() / STROKE as f64,
            None => scale,
        }
    }

    fn least_scale(&self, figure: &Mask) -> f64 {
        let longer = figure.width().max(figure.height()) as f64;
        // The cells of rings follow no straight edge, and take more room.
        let roughness = if self.shape == Shape::Circle { 1.5 } else { 1.0 };
        if let Some(outline) = self.outline {
            return roughness * outline.least_side() as f64 / longer;
        } else if self.mask_text.is_some() {
            return roughness * Preset::Easy.stroke() / STROKE as f64;
        }
        let sides = std::iter::successors(Some(8.0), |side| Some(side * 1.15));
        let mut scales = sides
            .take_while(|&side| side < longer.min(LARGEST_DRAWN_MASK))
            .map(|side| side / longer);
        let finest = (LARGEST_DRAWN_MASK / longer).min(1.0);
        scales.find(|&scale| figure.likeness(scale) >= GOOD_LIKENESS).unwrap_or(finest)
    }

    /// The size that keeps a figure's proportions.
    fn scaled(&self, figure: &Mask, scale: f64) -> (usize, usize) {
        let across = figure.width() as f64;
        let down = figure.height() as f64;
        let (column, row) = self.shape.spacing();
        let cells = |length: f64| ((length * scale).round() as usize).max(1);
        match self.shape {
            Shape::Circle => [cells((across * across + down * down).sqrt() / 2.0); 2].into(),
            _ => (cells(across / column), cells(down / row)),
        }
    }
}
