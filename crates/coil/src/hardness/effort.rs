//! The work of the reference search.

use daedal_grid::{Control, Grid, Limit};
use serde::Serialize;

use crate::search::{self, Settings};
use crate::{Limits, Solution, Verdict};

/// The slides that the reference search makes, with pruning and the default orders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Effort {
    /// Up to the first solution, which depends on luck in the order of starts.
    pub nodes: u64,
    /// If not, a limit came first and `nodes` is a lower bound.
    pub nodes_complete: bool,
    /// In the whole tree, over all starts. No order changes it.
    pub nodes_all: u64,
    /// If not, `nodes_all` and `solutions` are lower bounds.
    pub nodes_all_complete: bool,
    pub solutions: u64,
    pub node_limit: u64,
    /// What cut the search short.
    pub limit: Option<Limit>,
    #[serde(skip)]
    pub first_solution: Option<Solution>,
}

impl Effort {
    pub fn of(board: &Grid, node_limit: u64, control: &Control) -> Self {
        let (settings, limits) =
            (Settings::default(), Limits { nodes: Some(node_limit), ..<_>::default() });
        let whole = search::count(board, &settings, &limits, control).outcome;
        let count = whole.count.expect("a count was asked for");
        // With no solution found, the search for the first would only repeat the whole.
        let first = match whole.verdict {
            Verdict::Solved(_) => &search::solve(board, &settings, &limits, control).outcome,
            _ => &whole,
        };
        Self {
            nodes: first.nodes,
            nodes_complete: !matches!(first.verdict, Verdict::Unresolved(_)),
            nodes_all: whole.nodes,
            nodes_all_complete: count.complete,
            solutions: count.solutions,
            node_limit,
            limit: count.limit,
            first_solution: if let Verdict::Solved(found) = whole.verdict {
                Some(found)
            } else {
                None
            },
        }
    }
}
