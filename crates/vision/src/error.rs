//! Why a picture was refused.

use daedal_grid::SizeError;

use crate::Units;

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
    /// The file is no picture.
    #[error("the file is not a PNG, JPEG, GIF, BMP, WebP, TIFF, PBM, PGM, PPM or SVG picture")]
    NotAPicture,
    /// The file is of a format that is known but not read. The field names it.
    #[error(
        "this is {0}, which cannot be read; export the maze as PNG or JPEG, or take a screenshot"
    )]
    Unsupported(&'static str),
    /// An SVG file is malformed or past a limit. The field says how.
    #[error("the SVG cannot be read: {0}")]
    Svg(String),
    /// Nothing in the picture is like a maze.
    #[error("found no maze in the picture; crop it to the maze, or use a larger or sharper one")]
    NoMaze,
    /// Nothing is drawn in the picture.
    #[error("the picture is of one shade, so it shows no walls")]
    Blank,
    /// Nothing is drawn in a mask.
    #[error("the mask is empty; draw its shape dark on light")]
    EmptyMask,
}

/// Why no route through a picture can be given. Places are in the picture's own coordinates.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Doubt {
    /// The picture does not show which two places are the ends.
    #[error(
        "cannot tell where the maze starts and ends (gaps in its outer wall: {gaps}; marks: {marks}); \
         give `from` and `to` in pixels, as in 120,40px"
    )]
    Ends {
        /// The gaps that were found in the outer wall.
        gaps: usize,
        /// The marks that were found in the maze or at its gaps.
        marks: usize,
    },
    /// The walls that were found part the start from the goal.
    #[error(
        "found no way between the ends that does not cross ink; a smudge, a shadow or a line that \
         was drawn in may block it"
    )]
    NoRoute,
    /// The only routes pass through what may be broken walls.
    #[error(
        "the walls are too faint or broken to trust: the only way through appears together with \
         {loops} new loops; use a larger or sharper picture"
    )]
    BrokenWalls {
        /// The loops that open when enough ink is ignored to connect the ends.
        loops: usize,
    },
    /// The route crosses a line that may be a wall, and there is no clearer way.
    #[error(
        "cannot tell whether the faint line at {:.0},{:.0}px is a wall, and the route depends on it; \
         use a larger or sharper picture",
        place[0],
        place[1]
    )]
    FaintLine {
        /// Where the route crosses the line.
        place: [f64; 2],
    },
    /// A given end is not in the picture.
    #[error("{},{}px is off the picture, which is {}×{} pixels", place[0], place[1], size[0], size[1])]
    OffPicture {
        /// The end.
        place: [f64; 2],
        /// The picture's width and height.
        size: [f64; 2],
    },
    /// A given end is far from the maze.
    #[error("{},{}px is outside the maze that was found", place[0], place[1])]
    Outside {
        /// The end.
        place: [f64; 2],
    },
    /// A given end is on a wall.
    #[error("{},{}px is on a wall; give a point in the middle of a corridor", place[0], place[1])]
    OnWall {
        /// The end.
        place: [f64; 2],
    },
}

impl Doubt {
    /// Converts a place that tracing found, which is a pixel, to the picture's own coordinates.
    pub(crate) fn in_units(self, units: Units) -> Self {
        match self {
            Self::FaintLine { place } => Self::FaintLine { place: units.to_place(place) },
            other => other,
        }
    }
}
