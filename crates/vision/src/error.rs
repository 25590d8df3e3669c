//! Why a picture was refused.

use daedal_grid::SizeError;

/// Why no maze could be read from a picture.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The file is damaged, or uses a part of its format that is not supported.
    #[error("the picture cannot be read: {0}")]
    Decode(#[from] image::ImageError),
    /// The picture has too many pixels.
    #[error("the picture is {width}×{height} pixels, past the limit of {limit} in all")]
    TooLarge {
        /// The picture's width in pixels.
        width: u32,
        /// The picture's height in pixels.
        height: u32,
        /// The most pixels that a picture may have.
        limit: u64,
    },
    /// The picture has a size that no board may have.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The walls that were found make no maze.
    #[error(transparent)]
    Maze(#[from] daedal_maze::format::ReadError),
    /// Nothing is drawn in the picture.
    #[error("the picture is of one shade, so it shows no walls")]
    Blank,
    /// Nothing is drawn in a mask.
    #[error("the mask is empty; draw its shape dark on light")]
    EmptyMask,
}
