//! Making a board harder for the solver, by keeping the random edits that raise its effort.

use std::time::Duration;

use daedal_grid::{Control, FastRandom, Grid, Limit};
use serde::Serialize;

use crate::generate::{EditRecipe, GenerateError, Generated};
use crate::{Limits, Solution, Verdict, model};

/// The steps of one try for each cell of the board, unless the edits say otherwise.
const STEPS_PER_CELL: u64 = 4;

/// A hill climb on the nodes that [`model::solve`] needs. It ends at the first of its two limits.
///
/// The same board, edits and number of tries give the same result in one release. A better solver
/// in a later release may keep other edits.
///
/// ```
/// use daedal_coil::generate::CoilRecipe;
/// use daedal_coil::hardness::Hunt;
///
/// let control = Default::default();
/// let made = CoilRecipe::new(16, 16, 1).make(&control)?;
/// let hunt = Hunt { tries: 20, ..Hunt::default() };
/// let (_harder, report) = hunt.run(&made.board, &made.solution, &control)?;
/// assert!(report.nodes_after > report.nodes_before);
/// # Ok::<(), daedal_coil::generate::GenerateError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    /// The edits of one try. Here `steps` is by default 4 for each cell.
    pub edits: EditRecipe,
    /// The most tries. The default is 1,000.
    pub tries: u64,
    /// The most time to spend on them.
    pub time: Option<Duration>,
}

/// What a [`Hunt`] achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct HuntReport {
    /// The tries that were finished. A hunt of this many gives the same board again.
    pub tries: u64,
    /// The solver's nodes on the board that the hunt began with.
    pub nodes_before: u64,
    /// Its nodes on the board that the hunt ended with.
    pub nodes_after: u64,
}

impl Default for Hunt {
    fn default() -> Self {
        // With less activity, the edits would wall up much of the board.
        Self { edits: EditRecipe { activity: 8, ..EditRecipe::default() }, tries: 1000, time: None }
    }
}

impl Hunt {
    /// The hardest board that it finds, starting from one that `solution` solves.
    ///
    /// Reaching [`time`](Self::time) ends the hunt normally. Being stopped by `control` is an error.
    pub fn run(
        &self,
        board: &Grid,
        solution: &Solution,
        control: &Control,
    ) -> Result<(Generated, HuntReport), GenerateError> {
        self.edits.validate()?;
        solution.check(board)?;
        let mut hardest = Generated { board: board.clone(), solution: solution.clone() };
        let nodes = solver_nodes(board, &control.muted())?;
        let mut report = HuntReport { tries: 0, nodes_before: nodes, nodes_after: nodes };
        let timed = control.muted().with_time_limit(self.time);
        while report.tries < self.tries {
            let total = if self.time.is_some() { 0 } else { self.tries };
            control.report("tries", report.tries, total);
            match self.try_once(report.tries, &hardest, &timed) {
                // Keeping ties lets the hunt drift across a plateau.
                Ok((edited, nodes)) if nodes >= report.nodes_after => {
                    hardest = edited;
                    report.nodes_after = nodes;
                }
                Ok(_) => {}
                Err(GenerateError::Stopped(Limit::Time)) => break,
                Err(error) => return Err(error),
            }
            report.tries += 1;
        }
        control.check()?;
        Ok((hardest, report))
    }

    /// The board after the edits of try `number`, and the solver's nodes on it.
    fn try_once(
        &self,
        number: u64,
        from: &Generated,
        control: &Control,
    ) -> Result<(Generated, u64), GenerateError> {
        control.check()?;
        let cells = (from.board.width() * from.board.height()) as u64;
        let edits = EditRecipe {
            seed: FastRandom::stream(&self.edits.seed, number).next_u64().into(),
            steps: self.edits.steps.or(Some(STEPS_PER_CELL * cells)),
            ..self.edits.clone()
        };
        let edited = edits.apply(&from.board, &from.solution, control)?;
        let nodes = solver_nodes(&edited.board, control)?;
        Ok((edited, nodes))
    }
}

fn solver_nodes(board: &Grid, control: &Control) -> Result<u64, Limit> {
    let outcome = model::solve(board, &Limits::default(), control);
    match outcome.verdict {
        Verdict::Solved(_) => Ok(outcome.nodes),
        Verdict::Unresolved(limit) => Err(limit),
        Verdict::Unsolvable => unreachable!("the board has a solution that was replayed"),
    }
}
