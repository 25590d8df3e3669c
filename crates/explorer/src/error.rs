//! Why a site, or one board of it, could not be built.

use std::io;

use daedal_draw::DrawError;
use daedal_grid::Limit;

#[derive(Debug, thiserror::Error)]
pub enum SiteError {
    #[error("it holds `{name}`, which is not the explorer's; choose another folder")]
    Occupied { name: &'static str },
    #[error("the explorer shows {shape} mazes of up to {limit} cells, and this has {cells}")]
    TooManyCells { shape: &'static str, cells: usize, limit: usize },
    #[error(transparent)]
    Draw(DrawError),
    #[error(transparent)]
    Stopped(#[from] Limit),
    #[error(transparent)]
    Io(#[from] io::Error),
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
