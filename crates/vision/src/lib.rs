//! Finds the maze in a picture: a drawing, a scan or a photograph.
//!
//! An upright maze on a square lattice is read exactly, as cells or squares. Any other is traced:
//! its floor becomes a fine grid, which every route finder can search. Everything works on bytes.
//!
//! ```
//! let reading = daedal_vision::read(b"P1 3 3  1 0 1  1 0 1  1 0 1")?;
//! assert_eq!(reading.maze.start, Some([1, 0].into()));
//! # Ok::<(), daedal_vision::PictureError>(())
//! ```

#![warn(missing_docs)]

mod colour;
mod decode;
mod dpi;
mod error;
mod lattice;
mod picture;
mod raster;
mod reading;
#[cfg(feature = "svg")]
mod svg;
mod traced;

use daedal_grid::Grid;

pub use self::decode::{Decoded, Units, decode, decode_picture, is_picture};
pub use self::error::{Doubt, PictureError};
use self::lattice::Shades;
use self::picture::Picture;
pub use self::reading::{Placement, Reading, read};

/// Reads a mask: the dark pixels of a picture, as the open squares of a grid.
pub fn read_mask(bytes: &[u8]) -> Result<Grid, PictureError> {
    let levels = Picture::over(decode_picture(bytes)?, u8::MAX).map(colour::luma);
    let size = [levels.width, levels.height];
    let begins_dark = levels.values[0] < 128;
    match Shades::new(levels) {
        Some(shades) => Ok(shades.darker_than(0.5)),
        None if begins_dark => Ok(Grid::from_fn(size[0], size[1], |_| true)?),
        None => Err(PictureError::EmptyMask),
    }
}
