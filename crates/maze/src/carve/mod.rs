//! Carving: opening passages until every cell of a tiling, or every node of a graph, is reached by
//! exactly one route.

mod algorithm;
mod any_graph;
mod carving;
mod division;
mod growing;
mod kruskal;
mod loops;
mod rows;
mod sets;
mod walks;

use daedal_grid::names::{self, UnknownName};

pub use algorithm::Algorithm;
pub use any_graph::{CarveError, CarvedGraph};
pub use carving::{Change, Recording};
pub(crate) use loops::braid;
pub use loops::remove_walls;

/// An [`Algorithm`] as a row of a table.
#[derive(Debug)]
pub struct Carver {
    /// See [`Algorithm::name`].
    pub name: &'static str,
    /// See [`Algorithm::summary`].
    pub summary: &'static str,
    algorithm: Algorithm,
}

impl Carver {
    /// Every algorithm.
    pub const ALL: &[Self] = &{
        let mut rows = [const { Self::of(Algorithm::Backtracker) }; Algorithm::ALL.len()];
        let mut index = 0;
        while index < rows.len() {
            rows[index] = Self::of(Algorithm::ALL[index]);
            index += 1;
        }
        rows
    };

    const fn of(algorithm: Algorithm) -> Self {
        Self { name: algorithm.name(), summary: algorithm.summary(), algorithm }
    }

    /// The row called `name`.
    pub fn named(name: &str) -> Result<&'static Self, UnknownName> {
        names::find("algorithm", name, Self::ALL, |carver| carver.name)
    }
}

impl std::ops::Deref for Carver {
    type Target = Algorithm;

    fn deref(&self) -> &Algorithm {
        &self.algorithm
    }
}
