//! How much reasoning a board needs.

use daedal_grid::{Control, Grid, Limit, Node};
use serde::Serialize;

use super::budget::{Budget, Stop};
use super::edge::{FINISH, START, USED, each_state};
use super::endgame::Endgame;
use super::endpoints::Endpoints;
use super::facts::Facts;
use super::patch::{Literal, Patch, Rules};
use super::solver::Solver;
use super::window::Window;
use crate::Limits;

/// The weakest reasoning that, told where some solution starts and finishes, rules out every step
/// that no solution between those two cells takes.
///
/// Each kind is run until it has no more to say, so a grade does not depend on the solver's order
/// of work, or on how the board is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Applying the rules of cells and faces, one at a time, is enough.
    Propagation,
    /// It also takes supposing one thing at a time, and following it to a contradiction.
    Probing,
    /// It takes suppositions within suppositions, or the order of cells far apart on the path.
    Search,
}

/// Grades a board. `None` if it has no solution.
pub fn grade(board: &Grid, limits: &Limits, control: &Control) -> Result<Option<Grade>, Limit> {
    if board.count_open() < 2 {
        return Ok((board.count_open() == 1).then_some(Grade::Propagation));
    }
    let budget = &mut Budget::new(limits, control);
    let Some(mut solver) = Solver::new(board, budget)? else { return Ok(None) };
    if solver.solve(budget)?.is_none() {
        return Ok(None);
    }
    let pairs = solver.run_without_assuming(budget, |facts, endpoints, budget| {
        pairs_of_ends(&mut Endgame::new(facts, endpoints, budget)?, budget)
    })?;
    let blank = Facts::blank(board, control)?;
    for grade in [Grade::Propagation, Grade::Probing] {
        for &pair in &pairs {
            match suffices(grade, &blank, &solver.endpoints.given(pair), budget) {
                Ok(true) => return Ok(Some(grade)),
                Ok(false) => {}
                Err(Stop::Limit(limit)) => return Err(limit),
                Err(_) => unreachable!("a solution runs between these ends"),
            }
        }
    }
    Ok(Some(Grade::Search))
}

/// Every start and finish that some solution has.
fn pairs_of_ends(endgame: &mut Endgame, budget: &mut Budget) -> Result<Vec<[Node; 2]>, Stop> {
    let (roles, mut pairs): (Vec<_>, _) = (endgame.patch.roles().collect(), Vec::new());
    loop {
        match endgame.steps_under(&[], budget) {
            Err(Stop::Limit(limit)) => return Err(limit.into()),
            Err(_) | Ok(None) => break,
            Ok(Some(_)) => {}
        }
        let holder = |role| roles.iter().find(|&&(var, _)| endgame.patch.chosen(var) == role);
        let [start, finish] = [START, FINISH].map(|role| *holder(role).expect("a path has ends"));
        pairs.push([start.1, finish.1]);
        let others = [(start.0, START), (finish.0, FINISH)];
        let others = others.map(|(var, states)| Literal { var, states }.negated());
        if endgame.patch.require(others.into()).is_err() {
            break;
        }
    }
    Ok(pairs)
}

fn suffices(
    grade: Grade,
    blank: &Facts,
    endpoints: &Endpoints,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    let mut patch =
        Patch::with_rules(Rules::Basic, blank, endpoints, &Window::whole(blank.board), budget)?;
    patch.propagate_all(budget)?;
    if grade == Grade::Probing {
        patch.probe_fully(budget)?;
    }
    let mut facts = blank.clone();
    facts.record(patch.findings());
    let mut endgame = Endgame::new(facts.clone(), endpoints, budget)?;
    endgame.patch.probe(budget)?;
    let steps =
        |(var, edge)| each_state(facts.get(edge) & USED).map(move |states| Literal { var, states });
    let mut doubtful: Vec<_> = endgame.patch.edges().flat_map(steps).collect();
    while let Some(step) = doubtful.pop() {
        if endgame.steps_under(&[step], budget)?.is_none() {
            return Ok(false);
        }
        doubtful.retain(|step| endgame.patch.chosen(step.var) != step.states);
    }
    Ok(true)
}
