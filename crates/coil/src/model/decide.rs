//! What the model proves without search.

use daedal_grid::{Control, Dir, Grid, Limit, Point};
use serde::Serialize;

use super::edge::{FORWARD, MIDDLE, States, USED, outward, verdict_on};
use super::effort::{Effort, Stop};
use super::ends::Ends;
use super::facts::Facts;
use super::patch::Patch;
use super::solver::Solver;
use super::window::Window;
use crate::Limits;
use crate::structure::Status;

/// What holds in every solution of a board, should there be one.
pub struct Decided<'a> {
    pub summary: Summary,
    facts: Facts<'a>,
    endpoint_candidates: Vec<Point>,
}

/// How much the model decides. If the board is refuted, it reports no edge as decided.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// `Unsolvable` if that is proved, and otherwise `Unresolved`.
    pub status: Status,
    pub edges: u64,
    /// Edges that the path must use.
    pub forced_edges: u64,
    /// Edges that it cannot use.
    pub excluded_edges: u64,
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
    pub fn used(&self, at: Point, side: Dir) -> Option<bool> {
        self.verdict(at, side, USED)
    }

    /// Whether a cell is visited before its neighbour. `None` if undecided or no edge.
    pub fn precedes(&self, at: Point, side: Dir) -> Option<bool> {
        self.verdict(at, side, outward(side))
    }

    /// The cells that may be the start or the finish, in reading order.
    pub fn endpoint_candidates(&self) -> &[Point] {
        &self.endpoint_candidates
    }

    fn verdict(&self, at: Point, side: Dir, wanted: States) -> Option<bool> {
        let board = self.facts.board;
        verdict_on(board.is_open(at).then(|| self.facts.side(board.node(at), side))?, wanted)
    }
}

/// Locates the ends, and decides edges, by propagation and probing alone, in at most `nodes`.
pub fn decide<'a>(
    board: &'a Grid,
    nodes: Option<u64>,
    control: &Control,
) -> Result<Decided<'a>, Limit> {
    let effort = &mut Effort::new(&Limits { nodes, ..Limits::default() }, control);
    let proved = if board.count_open() == 1 {
        Some((Facts::blank(board, control)?, board.open_points().collect()))
    } else {
        prove(board, effort)?
    };
    let status = if proved.is_some() { Status::Unresolved } else { Status::Unsolvable };
    let (facts, endpoint_candidates) = match proved {
        Some(proved) => proved,
        None => (Facts::blank(board, control)?, Vec::new()),
    };
    let (mut edges, mut forced_edges, mut excluded_edges, mut ordered_edges) = (0, 0, 0, 0);
    for states in facts.edges() {
        edges += 1;
        forced_edges += u64::from(verdict_on(states, USED) == Some(true));
        excluded_edges += u64::from(verdict_on(states, USED) == Some(false));
        ordered_edges += u64::from(verdict_on(states, FORWARD).is_some());
    }
    let summary = Summary {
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

fn prove<'a>(board: &'a Grid, effort: &mut Effort) -> Result<Option<Proved<'a>>, Limit> {
    let Some(mut solver) = Solver::new(board, effort)? else { return Ok(None) };
    solver.may_search = false;
    let proved = solver.run(effort, probe_the_rest)?;
    if proved.is_none() || solver.ends.are_certain() {
        return Ok(proved);
    }
    // What was found rests on an assumption that probing could not refute.
    solver.stop_assuming(effort)?;
    solver.run(effort, probe_the_rest)
}

fn probe_the_rest<'a>(
    mut facts: Facts<'a>,
    ends: &Ends,
    effort: &mut Effort,
) -> Result<Proved<'a>, Stop> {
    let mut patch = Patch::cut(&facts, ends, &Window::whole(facts.board), effort)?;
    patch.start(effort)?;
    while patch.probe(effort)? {}
    facts.record(patch.findings());
    let possible = patch.roles().filter(|&(var, _)| patch.states(var) != MIDDLE);
    let candidates = possible.map(|(_, node)| facts.board.point(node)).collect();
    Ok((facts, candidates))
}
