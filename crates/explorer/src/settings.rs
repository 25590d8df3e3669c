//! What a user may choose about a build.

use std::time::Duration;

/// How much is worked out about each board.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Deductions are shown for Coil boards of up to this many cells.
    pub analyze_up_to: u64,
    /// How long to search for a solution of each Coil board that has none saved. With `None`,
    /// there is no search.
    pub solve: Option<Duration>,
}
