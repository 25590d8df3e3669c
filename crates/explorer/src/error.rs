//! Why a site, or one board of it, could not be built.

use std::io;

use daedal::{Error, Kind};
use daedal_draw::DrawError;
use daedal_grid::Limit;

#[derive(Debug, thiserror::Error)]
pub enum SiteError {
    #[error("it holds \"{name}\", which is not the explorer's; choose another folder")]
    Occupied { name: &'static str },
    #[error(
        "its index.html has been changed since daedal wrote it; move that file away, or choose another folder"
    )]
    PageChanged,
    #[error("the explorer cannot show a {0} puzzle")]
    UnknownKind(Kind),
    #[error("the explorer shows {shape} mazes of up to {limit} cells, and this has {cells}")]
    TooManyCells { shape: &'static str, cells: usize, limit: usize },
    #[error(transparent)]
    Draw(DrawError),
    #[error(transparent)]
    Stopped(#[from] Limit),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl SiteError {
    /// Whether the fault lies with one board, so that the others can still be built.
    pub fn is_of_one_board(&self) -> bool {
        matches!(self, Self::UnknownKind(_) | Self::TooManyCells { .. } | Self::Draw(_))
    }
}

impl From<DrawError> for SiteError {
    fn from(error: DrawError) -> Self {
        match error {
            DrawError::Io(error) => error.into(),
            DrawError::Stopped(limit) => limit.into(),
            other => Self::Draw(other),
        }
    }
}

impl From<SiteError> for Error {
    fn from(error: SiteError) -> Self {
        match error {
            SiteError::Io(error) => error.into(),
            SiteError::Stopped(limit) => limit.into(),
            SiteError::Occupied { .. } | SiteError::PageChanged => Self::option(error),
            SiteError::UnknownKind(_) | SiteError::TooManyCells { .. } | SiteError::Draw(_) => {
                Self::content(error)
            }
        }
    }
}
