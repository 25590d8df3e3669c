//! Carving a maze out of a graph of the user's own.

use daedal_grid::{Control, Limit, Node, PythonRandom, Seed};

use super::Algorithm;
use super::carving::Carving;
use crate::graph::forward_places;
use crate::search::{UNREACHED, distances};
use crate::{Graph, Way, Ways};

/// A graph with only some of its passages open. It is a [`Graph`] too, so it can be routed over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CarvedGraph<G> {
    graph: G,
    /// For each node, the ways that are open.
    passages: Vec<u8>,
}

/// Why a graph could not be carved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CarveError {
    /// The algorithm works by rows of cells.
    #[error("{0} needs rows of cells, so it cannot carve any graph")]
    NeedsRows(Algorithm),
    /// The graph has no nodes, or more than can be carved.
    #[error("a graph of {0} nodes cannot be carved")]
    Size(usize),
    /// The graph is in several pieces.
    #[error("no passage could join node {first} to node {other}; the graph must be in one piece")]
    Disconnected {
        /// The graph's first node.
        first: Node,
        /// A node that cannot be reached from it.
        other: Node,
    },
    /// A limit was reached first.
    #[error(transparent)]
    Stopped(#[from] Limit),
}

impl Algorithm {
    /// Chooses passages of `graph` so that exactly one route joins any two nodes.
    ///
    /// ```
    /// use daedal_grid::{Control, Seed};
    /// use daedal_maze::carve::Algorithm;
    /// use daedal_maze::{Graph, Way, Ways};
    ///
    /// /// The corners of a cube. An edge flips one bit of a corner's number.
    /// struct Cube;
    ///
    /// impl Graph for Cube {
    ///     fn node_count(&self) -> usize {
    ///         8
    ///     }
    ///     fn exits(&self, _: usize) -> Ways {
    ///         Ways::first(3)
    ///     }
    ///     fn step(&self, corner: usize, edge: Way) -> usize {
    ///         corner ^ 1 << edge
    ///     }
    /// }
    ///
    /// let maze = Algorithm::Wilson.carve_graph(Cube, &Seed::from(7), &Control::default())?;
    /// let open_sides: usize = maze.nodes().map(|corner| maze.exits(corner).len()).sum();
    /// assert_eq!(open_sides / 2, 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn carve_graph<G: Graph>(
        self,
        graph: G,
        seed: &Seed,
        control: &Control,
    ) -> Result<CarvedGraph<G>, CarveError> {
        if self.needs_rows() {
            return Err(CarveError::NeedsRows(self));
        }
        let size = graph.node_count();
        let first = graph.nodes().next().filter(|_| i32::try_from(size).is_ok());
        let first = first.ok_or(CarveError::Size(size))?;

        // With every passage open, it is the graph without loops from a node to itself, and safe to
        // ask about numbers that are not nodes.
        let mut passages = vec![0; size];
        for node in graph.nodes() {
            let ways: Ways =
                graph.exits(node).filter(|&way| graph.step(node, way) != node).collect();
            passages[node] = ways.0;
        }
        let all_open = CarvedGraph { graph, passages };
        let steps = distances(&all_open, first);
        if let Some(other) = all_open.nodes().find(|&node| steps[node] == UNREACHED) {
            return Err(CarveError::Disconnected { first, other });
        }

        let mut random = PythonRandom::new(seed);
        let cell_count = all_open.nodes().count();
        let maze = Carving::new(all_open, cell_count, &mut random, control);
        let (all_open, passages) = self.finish(maze)?;
        Ok(CarvedGraph { passages, ..all_open })
    }
}

impl<G> CarvedGraph<G> {
    /// The graph that it was carved from.
    pub fn uncarved(&self) -> &G {
        &self.graph
    }
}

impl<G: Graph> Graph for CarvedGraph<G> {
    forward_places!(graph);

    #[inline]
    fn exits(&self, node: Node) -> Ways {
        Ways(self.passages[node])
    }

    #[inline]
    fn cost(&self, node: Node, way: Way) -> f64 {
        self.graph.cost(node, way)
    }

    #[inline]
    fn least_cost(&self, node: Node, goal: Node) -> f64 {
        self.graph.least_cost(node, goal)
    }

    #[inline]
    fn cheapest_step(&self) -> f64 {
        self.graph.cheapest_step()
    }
}
