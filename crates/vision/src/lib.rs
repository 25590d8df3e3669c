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
mod mask;
mod picture;
mod raster;
mod reading;
#[cfg(feature = "svg")]
mod svg;
mod traced;

pub use self::decode::{Decoded, Units, decode, decode_picture, is_picture};
pub use self::error::{Doubt, PictureError};
pub use self::mask::read_mask;
pub use self::reading::{Placement, Reading, read};
