//! The unsatisfiable core of a refutation: the cells whose rules it used.
//!
//! Each learned clause is a step of the proof, and records its premises. The core is found by
//! following premises backwards from the final conflict.

use std::collections::HashSet;

use daedal_grid::Node;

use super::Patch;
use super::clauses::{Clauses, GIVEN};
use super::explain::Removal;
use super::trail::{Conflict, Reason, Trail};
use crate::model::edge::{States, each_state};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Premise {
    /// The rules of a cell.
    Cell(u32),
    /// An earlier step of the proof.
    Step(u32),
    /// A state that was removed while no decision was in force.
    RootRemoval { time: u32, state: States },
}

#[derive(Default)]
pub struct Proof {
    /// The premises of each learned clause.
    steps: Vec<Vec<Premise>>,
    /// The premises of the clause being learned.
    cited: Vec<Premise>,
    final_conflict: Option<Conflict>,
}

impl Proof {
    /// Adds a rule, and the root's removals among its `causes`, to the premises of the next step.
    pub fn cite(&mut self, reason: Reason, causes: &[Removal], trail: &Trail, clauses: &Clauses) {
        let rule = match reason {
            Reason::Cell(cell) => Some(Premise::Cell(cell)),
            Reason::Unit(step) => Some(Premise::Step(step)),
            Reason::Clause(clause) => Some(Premise::Step(clauses.get(clause).proof_step)),
            _ => None,
        };
        self.cited.extend(rule.filter(|&rule| rule != Premise::Step(GIVEN)));
        for cause in causes {
            for state in each_state(cause.states) {
                let time = trail.time_of(cause.var, state);
                if (1..trail.end_of_level(0)).contains(&time) {
                    self.cited.push(Premise::RootRemoval { time: time as u32, state });
                }
            }
        }
    }

    /// Stores what has been cited as the premises of a step, and returns the step's number.
    pub fn finish_step(&mut self) -> u32 {
        self.cited.sort_unstable();
        self.cited.dedup();
        self.steps.push(self.cited.drain(..).collect());
        self.steps.len() as u32 - 1
    }

    pub fn conclude(&mut self, conflict: Conflict) {
        self.final_conflict = Some(conflict);
    }
}

impl Patch<'_> {
    /// Records a proof from now on. Call it before [`Self::propagate_all`].
    pub fn record_proof(&mut self) {
        self.proof = Some(Proof::default());
    }

    /// The cells that the refutation of this patch assumed not to be ends.
    pub fn core(mut self) -> Vec<Node> {
        // Explanations look at whether a proof is recorded, so an empty one stays in its place.
        let mut proof = self.proof.replace(Proof::default()).expect("a proof was recorded");
        let conflict = proof.final_conflict.expect("the patch was refuted");
        let mut causes = Vec::new();
        self.explain_conflict(conflict, &mut causes);
        proof.cite(conflict.reason, &causes, &self.trail, &self.clauses);

        let mut core = Vec::new();
        let mut seen = HashSet::new();
        while let Some(premise) = proof.cited.pop() {
            if !seen.insert(premise) {
                continue;
            }
            match premise {
                Premise::Cell(cell) => core.extend(self.assumed_node(cell)),
                Premise::Step(step) => proof.cited.extend(&proof.steps[step as usize]),
                Premise::RootRemoval { time, state } => {
                    causes.clear();
                    self.explain(time as usize, state, &mut causes);
                    let reason = self.trail.changes[time as usize].reason;
                    proof.cite(reason, &causes, &self.trail, &self.clauses);
                }
            }
        }
        core
    }
}
