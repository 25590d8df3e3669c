//! Taking turns with path search on wide-open boards.
//!
//! Few walls give probing little to work on, but they also make for few, long slides.

use daedal_grid::{Control, Grid, Limit};

use crate::{Limits, Outcome, Verdict};

/// About how many steps of path search take as long as one node of the model on such a board.
const STEPS_PER_NODE: u64 = 200;
/// The nodes of the model's first turn, for each open cell. Each turn starts afresh, so this one is
/// long enough for most boards.
const FIRST_NODES_PER_CELL: u64 = 8;
const FEWEST_FIRST_NODES: u64 = 1 << 13;
/// Before that, path search gets a turn this many times shorter, which solves an empty board.
const OPENING_DIVISOR: u64 = 32;

pub type Runner = fn(&Grid, &Limits, &Control) -> Outcome;

/// Whether the walls, with the border, have under one corner to sixteen open cells.
///
/// Picks by difficulty depend on it, so it must never change.
pub fn is_wide_open(board: &Grid) -> bool {
    let words = board.words();
    let rims = || words.iter().zip(&words[board.stride()..]).map(|(above, below)| above ^ below);
    let corners =
        |(west, east): (u64, u64)| (east ^ (east << 1 | west >> 63)).count_ones() as usize;
    rims().zip(rims().skip(1)).map(corners).sum::<usize>() * 16 < board.count_open()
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
    let first = (FIRST_NODES_PER_CELL * board.count_open() as u64).max(FEWEST_FIRST_NODES);
    let allowances = std::iter::successors(Some(first), |nodes| Some(nodes.saturating_mul(4)));
    // A slide is about a quarter of `span` long, and an empty board takes up to `span` slides.
    let span = (board.width() + board.height()) as u64;
    let slides = |nodes: u64| (nodes.saturating_mul(4 * STEPS_PER_NODE) / span).max(span);
    // The depth limit counts the model's decisions, not slides.
    let opening = (path, slides(first / OPENING_DIVISOR), None);
    let turns =
        allowances.flat_map(|nodes| [(model, nodes, limits.depth), (path, slides(nodes), None)]);
    for (runner, allowance, depth) in std::iter::once(opening).chain(turns) {
        let left = limits.nodes.unwrap_or(u64::MAX) - best.nodes;
        let turn =
            runner(board, &Limits { nodes: Some(allowance.min(left)), depth, ..*limits }, control);
        let limit = match (&turn.verdict, turn.count) {
            (_, Some(count)) => count.limit,
            (&Verdict::Unresolved(limit), None) => Some(limit),
            _ => None,
        };
        best = merge(best, turn);
        if !matches!(limit, Some(Limit::Nodes | Limit::Memory)) || allowance >= left {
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
