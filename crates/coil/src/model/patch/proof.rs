//! Tracing a refutation back to the cells whose rules it used.

use daedal_grid::Node;

use super::Patch;
use super::clauses::{Clauses, GIVEN};
use super::explain::Loss;
use super::trail::{Cause, Conflict, Trail};
use crate::model::edge::{States, each_state};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Premise {
    Cell(u32),
    Lesson(u32),
    /// A state lost, at this time, while no guess was in force.
    Loss(u32, States),
}

#[derive(Default)]
pub struct Proof {
    lessons: Vec<Vec<Premise>>,
    /// The premises of the lesson being learned.
    cited: Vec<Premise>,
    conclusion: Option<Conflict>,
}

impl Proof {
    pub fn cite(&mut self, cause: Cause, why: &[Loss], trail: &Trail, clauses: &Clauses) {
        let rule = match cause {
            Cause::Cell(cell) => Some(Premise::Cell(cell)),
            Cause::Lesson(lesson) => Some(Premise::Lesson(lesson)),
            Cause::Clause(clause) => Some(Premise::Lesson(clauses.get(clause).lesson)),
            _ => None,
        };
        self.cited.extend(rule.filter(|&rule| rule != Premise::Lesson(GIVEN)));
        for loss in why {
            for state in each_state(loss.states) {
                let time = trail.time_of(loss.var, state);
                let is_proved = (1..trail.end_of_level(0)).contains(&time);
                self.cited.extend(is_proved.then_some(Premise::Loss(time as u32, state)));
            }
        }
    }

    /// Files what has been cited as the premises of a lesson, and gives its number.
    pub fn close_lesson(&mut self) -> u32 {
        self.cited.sort_unstable();
        self.cited.dedup();
        self.lessons.push(self.cited.drain(..).collect());
        self.lessons.len() as u32 - 1
    }

    pub fn conclude(&mut self, conflict: Conflict) {
        self.conclusion = Some(conflict);
    }
}

impl Patch<'_> {
    /// Keeps a proof from now on. Call it before [`Self::start`].
    pub fn keep_proof(&mut self) {
        self.proof = Some(Proof::default());
    }

    /// The cells that the refutation of this patch assumed to be no ends.
    pub fn core(mut self) -> Vec<Node> {
        // Explanations look at whether a proof is kept, so an empty one stays in its place.
        let mut proof = self.proof.replace(Proof::default()).expect("a proof was kept");
        let conflict = proof.conclusion.expect("the patch was refuted");
        let (mut why, mut core, mut seen) = (vec![], vec![], std::collections::HashSet::new());
        self.explain_conflict(conflict, &mut why);
        proof.cite(conflict.cause, &why, &self.trail, &self.clauses);
        while let Some(premise) = proof.cited.pop() {
            match premise {
                _ if !seen.insert(premise) => {}
                Premise::Lesson(lesson) => proof.cited.extend(&proof.lessons[lesson as usize]),
                Premise::Loss(time, state) => {
                    why.clear();
                    self.explain(time as usize, state, &mut why);
                    let cause = self.trail.changes[time as usize].cause;
                    proof.cite(cause, &why, &self.trail, &self.clauses);
                }
                Premise::Cell(cell) => core.extend(self.assumed_node(cell)),
            }
        }
        core
    }
}
