//! Taking turns with path search on wide-open boards.
//!
//! Few walls give probing little to hold on to, but they also make for few, long slides.

use daedal_grid::{Control, Grid, Limit};

use crate::bits::{by_degree, words_of};
use crate::{Limits, Outcome, Verdict};

/// About how many slides of path search take as long as one node of the model on such a board.
const SLIDES_PER_NODE: u64 = 128;

pub type Runner = fn(&Grid, &Limits, &Control) -> Outcome;

/// Whether most open cells have four open neighbours.
pub fn is_wide_open(board: &Grid) -> bool {
    let words = words_of(board, 0..board.height());
    let inland: usize = words.map(|word| by_degree(board, word)[4].count_ones() as usize).sum();
    inland * 5 > board.count_open() * 3
}

/// Runs the two by turns, each time allowing four times the nodes, until one of them finishes.
///
/// Turns are measured in nodes and not in time, so the same one wins on every machine.
pub fn race(
    [path, model]: [Runner; 2],
    board: &Grid,
    limits: &Limits,
    control: &Control,
) -> Outcome {
    let mut best = Outcome { verdict: Verdict::Unresolved(Limit::Nodes), nodes: 0, count: None };
    let allowances = std::iter::successors(Some(256_u64), |nodes| Some(nodes.saturating_mul(4)));
    let turns = allowances
        .flat_map(|nodes| [(path, nodes.saturating_mul(SLIDES_PER_NODE)), (model, nodes)]);
    for (runner, allowance) in turns {
        let left = limits.nodes.unwrap_or(u64::MAX) - best.nodes;
        let turn = runner(board, &Limits { nodes: Some(allowance.min(left)), ..*limits }, control);
        let limit = match (&turn.verdict, turn.count) {
            (_, Some(count)) => count.limit,
            (&Verdict::Unresolved(limit), None) => Some(limit),
            _ => None,
        };
        best = merge(best, turn);
        if limit != Some(Limit::Nodes) || allowance >= left {
            break;
        }
    }
    best
}

/// The outcome of the latest turn, but keeping the solutions that an earlier one found.
fn merge(earlier: Outcome, mut latest: Outcome) -> Outcome {
    latest.nodes += earlier.nodes;
    if let Verdict::Solved(_) = earlier.verdict {
        latest.verdict = earlier.verdict;
    }
    if let (Some(count), Some(earlier)) = (&mut latest.count, earlier.count) {
        count.solutions = count.solutions.max(earlier.solutions);
    }
    latest
}
