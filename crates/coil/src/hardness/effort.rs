//! The work of the reference search.

use daedal_grid::{Control, Grid, Limit};
use serde::Serialize;

use crate::search::{self, Report, Settings};
use crate::{Limits, Solution, Verdict};

/// The slides that the reference search makes, with pruning and the default orders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Effort {
    /// The slides up to the first solution, which depends on luck in the order of starts.
    pub nodes: u64,
    /// False if a limit came first, so that `nodes` is a lower bound.
    pub nodes_complete: bool,
    /// The slides in the whole search tree, over all starts. No order changes it.
    pub nodes_all: u64,
    /// False if a limit came first, so that `nodes_all` and `solutions` are lower bounds.
    pub nodes_all_complete: bool,
    /// The solutions found.
    pub solutions: u64,
    /// The most slides that the search was allowed.
    pub node_limit: u64,
    /// What cut the search short.
    pub limit: Option<Limit>,
    /// The first solution found, if any.
    #[serde(skip)]
    pub first_solution: Option<Solution>,
}

impl Effort {
    /// Searches the whole tree, up to `node_limit` slides.
    pub fn of(board: &Grid, node_limit: u64, control: &Control) -> Self {
        let settings = Settings::default();
        let limits = Limits { nodes: Some(node_limit), ..<_>::default() };
        let Report { outcome, nodes_to_first, .. } =
            search::count(board, &settings, &limits, control);
        let count = outcome.count.expect("a count was asked for");
        Self {
            nodes: nodes_to_first.unwrap_or(outcome.nodes),
            nodes_complete: !matches!(outcome.verdict, Verdict::Unresolved(_)),
            nodes_all: outcome.nodes,
            nodes_all_complete: count.complete,
            solutions: count.solutions,
            node_limit,
            limit: count.limit,
            first_solution: outcome.verdict.into_solution(),
        }
    }
}
