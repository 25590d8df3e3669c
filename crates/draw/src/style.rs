//! The choices that change how a picture looks, and not what it shows.

use crate::{Colour, DrawError};

/// Sizes are pixels in PNG, GIF and SVG. A PDF is scaled from the same picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    /// From one cell's centre to the next. `None` chooses by the size of the board.
    pub cell_size: Option<u32>,
    /// The width of walls that are drawn as lines. `None` chooses by the cell size.
    pub wall_width: Option<u32>,
    /// The colour of walls and obstacles.
    pub wall_colour: Colour,
    /// The colour of the paper, which may be clear.
    pub background: Colour,
    /// `None` is red, or the colour of the walls over the colours of a visit order.
    pub route_colour: Option<Colour>,
    /// Whether arrows point in at the entrance and out of the exit.
    pub arrows: bool,
}

impl Style {
    /// The largest cell size.
    pub const MAX_CELL_SIZE: u32 = 1000;

    /// Refuses sizes that would leave no corridor to see.
    pub fn validate(&self) -> Result<(), DrawError> {
        let cell = self.cell_size.unwrap_or(Self::MAX_CELL_SIZE);
        if !(1..=Self::MAX_CELL_SIZE).contains(&cell) {
            return Err(DrawError::CellSize { cell });
        }
        match self.wall_width {
            Some(wall) if !(1..cell).contains(&wall) => Err(DrawError::WallWidth { wall, cell }),
            _ => Ok(()),
        }
    }
}

impl Default for Style {
    fn default() -> Self {
        Self {
            cell_size: None,
            wall_width: None,
            wall_colour: Colour::hex(0x111827),
            background: Colour::WHITE,
            route_colour: None,
            arrows: false,
        }
    }
}
