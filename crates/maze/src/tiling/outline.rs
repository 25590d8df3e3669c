//! A tiling as it is stored.

use daedal_grid::{Grid, Point};
use serde::{Deserialize, Serialize};

use super::{Mask, Shape, Tiling, TilingError, rings};
use crate::Graph;

/// All that is needed to build a tiling again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    /// The shape of the cells.
    pub shape: Shape,
    /// The cells in a row.
    pub width: usize,
    /// The rows; in a circle, the rings.
    pub height: usize,
    /// One square for each cell; in a circle, a row for each ring.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mask: Option<Mask>,
}

impl Outline {
    /// How many cells the tiling has, found without taking memory for them.
    pub fn cell_count(&self) -> Result<usize, TilingError> {
        let width = Tiling::checked_width(self.shape, self.width, self.height)?;
        let height = self.height;
        match &self.mask {
            Some(mask) if (mask.width(), mask.height()) == (width, height) => {
                Ok(mask.0.count_open())
            }
            Some(_) => Err(TilingError::MaskSize { width, height }),
            None if self.shape == Shape::Circle => Ok((0..height).map(rings::length).sum()),
            None => Ok(width * height),
        }
    }

    /// The tiling that it describes.
    pub fn build(&self) -> Result<Tiling, TilingError> {
        self.cell_count()?;
        let mut tiling = Tiling::new(self.shape, self.width, self.height)?;
        if let Some(Mask(grid)) = &self.mask {
            tiling.keep(|tiling, node| grid.is_open(tiling.place(node)))?;
        }
        Ok(tiling)
    }
}

impl Tiling {
    /// The description that builds this tiling again.
    pub fn outline(&self) -> Outline {
        let is_cell = |at: Point| self.node_at(self.swapped(at)).is_some();
        let mask =
            || Grid::from_fn(self.width, self.height, is_cell).expect("the size was checked");
        let mask = self.masked.then(mask).map(Mask);
        Outline { shape: self.shape, width: self.width, height: self.height, mask }
    }
}
