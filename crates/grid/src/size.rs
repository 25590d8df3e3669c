//! The sizes a board may have.

/// The longest side of any board.
pub const MAX_SIDE: usize = 1 << 20;
/// The most positions on any board.
pub const MAX_POSITIONS: u64 = 1 << 32;

/// A size that no board may have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// A side is 0.
    #[error("a size of {width}×{height} has no cells; each side must be at least 1")]
    Empty {
        /// The columns asked for.
        width: usize,
        /// The rows asked for.
        height: usize,
    },
    /// A side or the area is past its limit.
    #[error(
        "{width}×{height} positions is past the limit of {MAX_SIDE} a side and {MAX_POSITIONS} in all"
    )]
    TooLarge {
        /// The columns asked for.
        width: usize,
        /// The rows asked for.
        height: usize,
    },
}

/// Refuses an empty or oversized board. Call it before taking memory for one.
pub fn check_size(width: usize, height: usize) -> Result<(), SizeError> {
    if width == 0 || height == 0 {
        Err(SizeError::Empty { width, height })
    } else if width.max(height) > MAX_SIDE || width as u64 * height as u64 > MAX_POSITIONS {
        Err(SizeError::TooLarge { width, height })
    } else {
        Ok(())
    }
}
