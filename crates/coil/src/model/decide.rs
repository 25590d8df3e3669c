//! What the model proves without search.

use daedal_grid::{Control, Direction, Grid, Limit, Point};
use serde::Serialize;

use super::budget::{Budget, Stop};
use super::edge::{FORWARD, MIDDLE, States, USED, outward, truth_of};
use super::endpoints::Endpoints;
use super::facts::Facts;
use super::patch::Patch;
use super::solver::Solver;
use super::window::Window;
use crate::Limits;
use crate::structure::Conclusion;

/// What holds in every solution of a board, should there be one.
pub struct Decided<'a> {
    /// How much is decided, in figures.
    pub summary: DecidedSummary,
    facts: Facts<'a>,
    endpoint_candidates: Vec<Point>,
}

/// How much the model decides. If the board is refuted, it reports no edge as decided.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DecidedSummary {
    /// `Unsolvable` if that is proved, and otherwise `Unresolved`.
    pub status: Conclusion,
    /// The pairs of neighbouring open cells.
    pub edges: u64,
    /// Edges that the path must use.
    pub forced_edges: u64,
    /// Edges that it cannot use.
    pub excluded_edges: u64,
    /// Edges that are neither forced nor excluded.
    pub unknown_edges: u64,
    /// Edges, used or not, of which it is known which cell is visited first.
    pub ordered_edges: u64,
    /// The share of the edges that are forced or excluded, if there are any edges.
    pub edge_decided_fraction: Option<f64>,
    /// Cells that may be the start or the finish.
    pub endpoint_candidates: usize,
}

impl Decided<'_> {
    /// Whether the path uses the edge on this side of a cell. `None` if undecided or no edge.
    pub fn used(&self, at: Point, side: Direction) -> Option<bool> {
        self.verdict(at, side, USED)
    }

    /// Whether a cell is visited before its neighbour. `None` if undecided or no edge.
    pub fn precedes(&self, at: Point, side: Direction) -> Option<bool> {
        self.verdict(at, side, outward(side))
    }

    /// The cells that may be the start or the finish, in reading order.
    pub fn endpoint_candidates(&self) -> &[Point] {
        &self.endpoint_candidates
    }

    fn verdict(&self, at: Point, side: Direction, wanted: States) -> Option<bool> {
        let board = self.facts.board;
        truth_of(board.is_open(at).then(|| self.facts.side(board.node(at), side))?, wanted)
    }
}

/// Locates the ends, and decides edges, by propagation and probing alone, in at most `nodes`.
pub fn decide<'a>(
    board: &'a Grid,
    nodes: Option<u64>,
    control: &Control,
) -> Result<Decided<'a>, Limit> {
    let budget = &mut Budget::new(&Limits { nodes, ..Limits::default() }, control);
    let proved = if board.count_open() == 1 {
        Some((Facts::blank(board, control)?, board.open_points().collect()))
    } else {
        prove(board, budget)?
    };
    let status = if proved.is_some() { Conclusion::Unresolved } else { Conclusion::Unsolvable };
    let (facts, endpoint_candidates) = match proved {
        Some(proved) => proved,
        None => (Facts::blank(board, control)?, Vec::new()),
    };
    let mut edges = 0;
    let mut forced_edges = 0;
    let mut excluded_edges = 0;
    let mut ordered_edges = 0;
    for states in facts.edges() {
        edges += 1;
        forced_edges += u64::from(truth_of(states, USED) == Some(true));
        excluded_edges += u64::from(truth_of(states, USED) == Some(false));
        ordered_edges += u64::from(truth_of(states, FORWARD).is_some());
    }
    let summary = DecidedSummary {
        status,
        edges,
        forced_edges,
        excluded_edges,
        unknown_edges: edges - forced_edges - excluded_edges,
        ordered_edges,
        edge_decided_fraction: crate::ratio(forced_edges + excluded_edges, edges),
        endpoint_candidates: endpoint_candidates.len(),
    };
    Ok(Decided { summary, facts, endpoint_candidates })
}

type Proved<'a> = (Facts<'a>, Vec<Point>);

fn prove<'a>(board: &'a Grid, budget: &mut Budget) -> Result<Option<Proved<'a>>, Limit> {
    let Some(mut solver) = Solver::new(board, budget)? else { return Ok(None) };
    solver.may_search = false;
    let proved = solver.run(budget, probe_the_rest)?;
    if proved.is_none() || solver.endpoints.are_certain() {
        return Ok(proved);
    }
    // What was found rests on an assumption that probing could not refute.
    solver.stop_assuming(budget)?;
    solver.run(budget, probe_the_rest)
}

fn probe_the_rest<'a>(
    mut facts: Facts<'a>,
    endpoints: &Endpoints,
    budget: &mut Budget,
) -> Result<Proved<'a>, Stop> {
    let mut patch = Patch::new(&facts, endpoints, &Window::whole(facts.board), budget)?;
    patch.propagate_all(budget)?;
    while patch.probe(budget)? {}
    facts.record(patch.findings());
    let possible = patch.roles().filter(|&(var, _)| patch.states(var) != MIDDLE);
    let candidates = possible.map(|(_, node)| facts.board.point(node)).collect();
    Ok((facts, candidates))
}
