//! The native half of the Python package. It only converts and calls; settings and most results
//! cross as JSON, and `python/daedal` gives them their Python names and types.

mod calls;
mod compat;
mod drawing;
mod gym;
mod puzzle;
mod router;
mod score;
mod study;

#[pyo3::pymodule]
mod _daedal {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use super::compat::{difficulty_score, forks, grid_stats, read_save, write_save};
    #[pymodule_export]
    use super::drawing::{Trail, look_keys};
    #[pymodule_export]
    use super::gym::Environments;
    #[pymodule_export]
    use super::puzzle::{Puzzle, from_squares, load, make, mask_rows, parse, recipe_keys};
    #[pymodule_export]
    use super::router::Router;
    #[pymodule_export]
    use super::score::{score_arrays, score_puzzles};
    #[pymodule_export]
    use super::study::{Collected, Study};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `daedal` program and gives its exit status.
    #[pyfunction]
    fn run(py: Python, args: Vec<OsString>) -> u8 {
        py.detach(|| daedal_cli::run(args))
    }
}
