//! What every solution must do, deduced from counting alone.
//!
//! The rules hold for any path through all the cells. They know nothing of sliding, which is why
//! they leave most generated boards unresolved.

mod equations;
mod residual;
mod rounds;
mod unknowns;

use std::collections::BTreeMap;

use daedal_grid::{Control, Direction, Grid, Limit, Point};
use serde::Serialize;

pub use residual::Residual;
use rounds::{Halt, Rounds};

use super::{Conclusion, Structure};
use crate::bits::{Edges, dirs};
use crate::{Solution, ratio};

/// Where a deduction comes from. Of two that settle one thing in one round, the earlier is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// The path uses every bridge.
    Bridge,
    /// It does not end at an articulation cell.
    Articulation,
    /// A cell has two edges of the path, or one and an end.
    Degree,
    /// There are two ends, of the colours that the board's imbalance dictates.
    Ends,
    /// A room with one gate holds one end.
    TerminalRoom,
    /// A room with two gates holds none.
    TransitRoom,
    /// A leaf block holds one end.
    LeafBlock,
    /// The ends and gates of a room make up for its imbalance.
    RoomBalance,
    /// So do the ends and the edges out of a chamber core.
    CoreBalance,
}

impl Rule {
    /// Every rule, in order.
    pub const ALL: [Self; 9] = [
        Self::Bridge,
        Self::Articulation,
        Self::Degree,
        Self::Ends,
        Self::TerminalRoom,
        Self::TransitRoom,
        Self::LeafBlock,
        Self::RoomBalance,
        Self::CoreBalance,
    ];

    fn words(self) -> &'static str {
        match self {
            Self::Bridge => "bridge",
            Self::Articulation => "articulation",
            Self::Degree => "degree",
            Self::Ends => "ends",
            Self::TerminalRoom => "terminal room",
            Self::TransitRoom => "transit room",
            Self::LeafBlock => "leaf block",
            Self::RoomBalance => "room balance",
            Self::CoreBalance => "core balance",
        }
    }
}

/// What an assignment is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// Whether the path uses the edge between these cells, given in reading order.
    Edge([Point; 2]),
    /// Whether this cell is one of the path's two ends.
    End(Point),
}

/// One fact that holds in every solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Assignment {
    /// The edge or the end.
    #[serde(flatten)]
    pub place: Place,
    /// Whether the edge is used, or the cell is an end.
    pub value: bool,
    /// The rule that found it.
    pub rule: Rule,
    /// The round that found it; 0 for a given.
    pub depth: u64,
}

/// What the rules settle. On an unsolvable board, the figures are those at the moment of proof.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Deductions {
    /// What the rules prove about the board.
    pub status: Conclusion,
    /// Why, in words.
    pub reason: String,
    /// A replayed solution, if the status is `solved`.
    #[serde(serialize_with = "as_line")]
    pub solution: Option<Solution>,
    /// Edges that every solution uses.
    pub forced_edges: u64,
    /// Edges that no solution uses.
    pub excluded_edges: u64,
    /// Edges that are neither forced nor excluded.
    pub unknown_edges: u64,
    /// Cells known to be an end.
    pub endpoint_cells: u64,
    /// Cells that may be an end.
    pub endpoint_candidates: u64,
    /// The forced edges as a share of a whole path.
    pub forced_path_fraction: Option<f64>,
    /// The share of the edges that are forced or excluded.
    pub edge_decided_fraction: Option<f64>,
    /// The last round that found anything.
    pub max_depth: u64,
    /// How many facts each rule found.
    pub assignments_by_rule: BTreeMap<Rule, u64>,
    /// The share of open cells at an unknown edge.
    pub residual_cell_fraction: Option<f64>,
    /// Empty on an unsolvable board.
    pub residual_components: Vec<Residual>,
    /// Each assignment in the order made, if asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assignments: Option<Vec<Assignment>>,
}

fn as_line<S: serde::Serializer>(solution: &Option<Solution>, to: S) -> Result<S::Ok, S::Error> {
    solution.as_ref().map(Solution::to_string).serialize(to)
}

impl Structure<'_> {
    /// Applies the rules until they run out. With `locate`, every assignment is kept.
    pub fn deduce(&self, locate: bool, control: &Control) -> Result<Deductions, Limit> {
        let board = self.board;
        let open = self.board.count_open() as u64;
        let mut rounds = Rounds::new(board, locate);
        let (status, reason, solution) = match self.refutation() {
            Some(reason) => (Conclusion::Unsolvable, reason, None),
            None if open == 1 => {
                let start = board.open_points().next().expect("one cell is open");
                let solution = Solution { start, slides: Vec::new() };
                (Conclusion::Solved, "one open cell needs no move".into(), Some(solution))
            }
            None => match rounds.run(self, control) {
                Ok(()) => play_forced(board, &rounds.holding.edges),
                Err(Halt::Limit(limit)) => return Err(limit),
                Err(Halt::Contradiction(rule, at)) => {
                    let reason = format!("the {} rule cannot be met at {at}", rule.words());
                    (Conclusion::Unsolvable, reason, None)
                }
            },
        };
        let forced_edges = rounds.holding.edges.count();
        let unknown_edges = rounds.free.edges.count();
        let edges = self.summary.edges;
        let endpoint_cells = rounds.holding.ends.count_open() as u64;
        let undecided_cells = residual::undecided_cells(board, &rounds).count_open() as u64;
        Ok(Deductions {
            status,
            reason,
            solution,
            forced_edges,
            excluded_edges: edges - forced_edges - unknown_edges,
            unknown_edges,
            endpoint_cells,
            endpoint_candidates: endpoint_cells + rounds.free.ends.count_open() as u64,
            forced_path_fraction: ratio(forced_edges, open.saturating_sub(1)),
            edge_decided_fraction: ratio(edges - unknown_edges, edges),
            max_depth: rounds.max_depth,
            residual_cell_fraction: ratio(undecided_cells, open),
            residual_components: match status {
                Conclusion::Unresolved => residual::groups(board, &rounds, control)?,
                _ => Vec::new(),
            },
            assignments_by_rule: rounds.by_rule,
            assignments: rounds.assignments,
        })
    }

    /// Why the board has no solution, if its summary alone shows that.
    fn refutation(&self) -> Option<String> {
        let super::Summary { components, imbalance, leaf_blocks, .. } = self.summary;
        Some(match (components, imbalance.abs(), leaf_blocks) {
            (0, ..) => "no cell is open".into(),
            (2.., ..) => format!("the open cells form {components} separate parts"),
            (_, more @ 2.., _) => format!("one chessboard colour has {more} more cells"),
            (.., 3..) => format!("each of {leaf_blocks} leaf blocks needs one of the two ends"),
            _ => return None,
        })
    }
}

/// Judges the board by its forced edges, if they make one path through every cell.
fn play_forced(board: &Grid, forced: &Edges) -> (Conclusion, String, Option<Solution>) {
    let Some((first, steps, last)) = whole_path(board, forced) else {
        return (Conclusion::Unresolved, "the rules decide nothing more".into(), None);
    };
    let backwards = steps.iter().rev().map(|dir| dir.reverse());
    let solutions =
        [Solution::from_steps(first, steps.iter().copied()), Solution::from_steps(last, backwards)];
    match solutions.into_iter().find(|solution| solution.check(board).is_ok()) {
        None => {
            (Conclusion::Unsolvable, "the only path cannot be slid from either end".into(), None)
        }
        solution => (Conclusion::Solved, "the forced edges form a legal path".into(), solution),
    }
}

fn whole_path(board: &Grid, forced: &Edges) -> Option<(Point, Vec<Direction>, Point)> {
    let length = board.count_open() - 1;
    if forced.count() != length as u64 {
        return None;
    }
    let first = board.open_nodes().find(|&node| forced.sides(node).is_power_of_two())?;
    let mut head = first;
    let mut behind = 0;
    let mut steps = Vec::new();
    while let Some(dir) = dirs(forced.sides(head) & !behind).next() {
        head = board.neighbour(head, dir);
        behind = 1 << dir.reverse() as u8;
        steps.push(dir);
    }
    (steps.len() == length).then(|| (board.point(first), steps, board.point(head)))
}
