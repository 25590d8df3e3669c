//! What a study runs: recipes or files, seeds and solvers, and the columns of the rows they give.

mod job;
mod outside;
mod plan;
mod seeds;
mod solver;
mod sweep;
mod variant;

pub(crate) use self::job::Done;
pub(crate) use self::plan::{Design, MOST_RUNS, Outcome};
pub(crate) use self::seeds::Seeds;
pub(crate) use self::solver::Method;
pub(crate) use self::variant::{FILE_COLUMN, MovedEnds, Source};
