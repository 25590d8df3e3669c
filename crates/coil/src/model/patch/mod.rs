//! A patch: the undecided part of one window of the board, and a constraint solver for it.
//!
//! The solver is built like a SAT solver, with conflict-driven clause learning. It differs in that
//! a variable has up to four states, not two, and in that most rules are propagated by code of
//! their own, not stored as clauses.
//!
//! | File | Job |
//! |---|---|
//! | `graph` | The variables, and the cells and faces that each belongs to |
//! | `trail` | The states that each variable has left, and the history of the changes |
//! | `propagate`, `faces`, `clauses` | Applying the rules |
//! | `explain`, `learn` | Conflict analysis |
//! | `probe` | Failed-literal probing |
//! | `search`, `queue`, `components` | Search, its decision queue, and its independent subproblems |
//! | `proof` | The unsatisfiable core of a refutation |
//!
//! Tiles, the windows in which cores are sought and the endgame are all patches. A patch takes
//! hundreds of bytes for each edge, so it has to be either small or sparse.

mod clauses;
mod components;
mod explain;
mod faces;
mod graph;
mod learn;
mod probe;
mod proof;
mod propagate;
mod queue;
mod search;
#[cfg(test)]
mod tests;
mod trail;

use std::ops::Range;

use daedal_grid::{Limit, Node};

use self::clauses::Clauses;
use self::faces::{FaceSlot, Faces};
pub use self::graph::Rules;
use self::graph::{ConstraintGraph, NONE};
use self::learn::ConflictSet;
use self::proof::Proof;
use self::propagate::PendingEnd;
use self::queue::DecisionQueue;
pub use self::search::SearchResult;
use self::trail::{CONSTANTS, Conflict, Reason, Trail};
pub use self::trail::{Literal, Var};
use super::budget::{Budget, Stop};
use super::cell_rule::{CELL_RULE, CellRule};
use super::edge::{EdgeId, FINISH, FORWARD, START, States, is_undecided, truth_of};
use super::endpoints::Endpoints;
use super::facts::Facts;
use super::square_rule::SQUARE_RULE;
use super::table::Table;
use super::window::Window;

pub struct Patch<'a> {
    endpoints: &'a Endpoints<'a>,
    cell_rule: &'static CellRule,
    square_rule: &'static Table,
    graph: ConstraintGraph,
    faces: Faces,
    clauses: Clauses,
    trail: Trail,
    /// The time of the first change on the trail that is still to be propagated.
    propagated: usize,
    /// The cells that have become ends, and have yet to take that role from all other candidates.
    pending_ends: Vec<PendingEnd>,
    /// For each decision in force, the length of the faces' history when it was made.
    face_checkpoints: Vec<usize>,
    conflict_set: ConflictSet,
    queue: DecisionQueue,
    /// Recorded only while a core is sought.
    proof: Option<Proof>,
}

impl<'a> Patch<'a> {
    /// Copies a window of the board. No rule has been applied yet: call [`Self::propagate_all`].
    pub fn new(
        facts: &Facts,
        endpoints: &'a Endpoints,
        window: &Window,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        Self::with_rules(Rules::All, facts, endpoints, window, budget)
    }

    pub fn with_rules(
        rules: Rules,
        facts: &Facts,
        endpoints: &'a Endpoints,
        window: &Window,
        budget: &Budget,
    ) -> Result<Self, Limit> {
        let (graph, states, faces) =
            graph::build(facts, window, endpoints.within(window), rules, budget)?;
        Ok(Self {
            endpoints,
            cell_rule: &CELL_RULE,
            square_rule: &SQUARE_RULE,
            graph,
            faces,
            clauses: Clauses::default(),
            propagated: 1,
            pending_ends: Vec::new(),
            face_checkpoints: Vec::new(),
            conflict_set: ConflictSet::new(states.len()),
            queue: DecisionQueue::new(states.len()),
            trail: Trail::new(states),
            proof: None,
        })
    }

    /// Applies every rule of a new patch, until none removes another state.
    pub fn propagate_all(&mut self, budget: &Budget) -> Result<(), Stop> {
        for cell in 0..self.graph.cells.len() {
            budget.poll(cell)?;
            self.apply_cell_rule(cell as u32).or_else(|conflict| self.refute(conflict))?;
            self.propagate_at_root(budget)?;
        }
        for square in 0..self.graph.squares.len() {
            budget.poll(square)?;
            self.apply_square_rule(square as u32).or_else(|conflict| self.refute(conflict))?;
            self.propagate_at_root(budget)?;
        }
        for face in 0..self.faces.count() {
            budget.poll(face as usize)?;
            for slot in self.faces.slots(face) {
                if truth_of(self.states(self.faces.along(slot).var), FORWARD).is_some() {
                    let result = self.faces.propagate(FaceSlot { face, slot }, &mut self.trail);
                    result.or_else(|conflict| self.refute(conflict))?;
                }
            }
            self.propagate_at_root(budget)?;
        }
        self.require_ends()
    }

    /// Adds the clauses "this core holds an end", "some cell is the start" and "some cell is the
    /// finish". Each is added only if all the cells that it speaks of are in the window.
    fn require_ends(&mut self) -> Result<(), Stop> {
        let mut clauses: Vec<Vec<Literal>> = Vec::new();
        for (core, &size) in self.endpoints.core_sizes().iter().enumerate() {
            let members = self.graph.roles().filter(|(_, candidate)| candidate.core == Some(core));
            let clause: Vec<_> =
                members.map(|(var, _)| Literal { var, states: START | FINISH }).collect();
            if clause.len() == size {
                clauses.push(clause);
            }
        }
        let sees_all = self.graph.candidates.len() == self.endpoints.candidates().len();
        if self.endpoints.are_certain() && sees_all {
            for states in [START, FINISH] {
                clauses.push(self.graph.roles().map(|(var, _)| Literal { var, states }).collect());
            }
        }
        clauses.into_iter().try_for_each(|clause| self.require(clause))
    }

    /// Adds a clause, which must not be empty, and propagates. No decision may be in force.
    pub fn require(&mut self, clause: Vec<Literal>) -> Result<(), Stop> {
        let result = self.clauses.add_given(clause, &mut self.trail);
        result.and_then(|()| self.propagate()).or_else(|conflict| self.refute(conflict))
    }

    /// The states that a variable has left.
    #[inline]
    pub fn states(&self, var: Var) -> States {
        self.trail.states(var)
    }

    /// Every variable that is not a constant.
    pub fn vars(&self) -> Range<Var> {
        CONSTANTS as Var..self.graph.links.len() as Var
    }

    /// The edges, each with its variable.
    pub fn edges(&self) -> impl Iterator<Item = (Var, EdgeId)> {
        self.vars().zip(self.graph.edges.iter().copied())
    }

    /// The states left to the edges that have both cells in the window.
    pub fn findings(&self) -> impl Iterator<Item = (EdgeId, States)> {
        self.edges()
            .filter(|&(var, _)| !self.graph.links[var as usize].cells.contains(&NONE))
            .map(|(var, edge)| (edge, self.states(var)))
    }

    /// The cells that may be ends, each with the variable for its role.
    pub fn roles(&self) -> impl Iterator<Item = (Var, Node)> {
        self.graph.roles().map(|(var, _)| (var, self.graph.node_of(var)))
    }

    fn is_undecided(&self, var: Var) -> bool {
        is_undecided(self.states(var))
    }

    /// Opens a decision level on which `literal` is true, and propagates. It must not be false.
    #[inline]
    fn decide(&mut self, literal: Literal) -> Result<(), Conflict> {
        self.decide_within(literal, usize::MAX)
    }

    /// Like [`Self::decide`], but propagates at most `most_changes`. A decision that may have been
    /// cut short in this way has to be undone before the next.
    #[inline]
    fn decide_within(&mut self, literal: Literal, most_changes: usize) -> Result<(), Conflict> {
        self.trail.open_level();
        self.face_checkpoints.push(self.faces.checkpoint());
        self.trail.assign(literal, Reason::Decision)?;
        self.propagate_until(self.trail.now().saturating_add(most_changes))
    }

    /// Undoes all but the first `level` decisions.
    #[inline]
    fn backtrack_to(&mut self, level: usize) {
        if let Some(&checkpoint) = self.face_checkpoints.get(level) {
            self.faces.undo_to(checkpoint);
            self.face_checkpoints.truncate(level);
            self.trail.backtrack_to(level);
            self.propagated = self.trail.now();
            self.pending_ends.clear();
        }
    }

    /// Reports a conflict that depends on no decision: the patch has no solution.
    #[cold]
    fn refute<T>(&mut self, conflict: Conflict) -> Result<T, Stop> {
        if let Some(proof) = &mut self.proof {
            proof.conclude(conflict);
        }
        let var = conflict.literal.var;
        Err(Stop::Refuted(match conflict.reason {
            Reason::Cell(cell) => self.graph.nodes[cell as usize],
            Reason::Square(square) => {
                // The constants have the lowest numbers, and a square has another variable.
                self.graph
                    .node_of(self.graph.squares[square as usize].into_iter().fold(0, Var::max))
            }
            Reason::FaceRun(slots) => self.node_near(var, slots.into_iter()),
            Reason::FaceCycle(face) => self.node_near(var, self.faces.slots(face)),
            _ => self.graph.node_of(var),
        }))
    }

    /// A cell beside `var` or, since a constant has no place, beside one of a face's `slots`.
    fn node_near(&self, var: Var, slots: impl Iterator<Item = u32>) -> Node {
        std::iter::once(var)
            .chain(slots.map(|slot| self.faces.along(slot).var))
            .find(|var| self.vars().contains(var))
            .map_or(self.graph.nodes[0], |var| self.graph.node_of(var))
    }
}
