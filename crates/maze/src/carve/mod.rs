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

pub use algorithm::Algorithm;
pub use any_graph::{CarveError, CarvedGraph};
pub use carving::{Change, Recording};
pub(crate) use loops::braid;
pub use loops::remove_walls;
pub(crate) use sets::Sets;
