//! The table of a study that does not describe its own.

use super::{Figure, Key, Statistic, Subject};
use crate::design::Design;
use crate::query::{Condition, Quantity};
use crate::{Column, Type};
use daedal::Kind;

/// A dataset's split, the settings that vary, and the solver.
pub(super) fn keys(design: &Design, columns: &[Column]) -> Vec<Key> {
    let split = design.columns.len()..columns.len();
    let settings = split.chain(design.settings.clone()).chain(design.solver_settings.clone());
    let varied = settings.filter(|&n| columns[n].values.len() > 1 || columns[n].name == "solver");
    varied.map(|column| Key { name: columns[column].name.clone(), column }).collect()
}

/// The mean of each measure; or, if there are solvers, their verdicts and mean effort.
pub(super) fn figures(design: &Design) -> Vec<Figure> {
    let columns = &design.columns;
    let count = |name: &str, condition| Figure {
        name: name.into(),
        statistic: Statistic::Count,
        of: Subject::Meeting(condition),
        among: Condition::default(),
    };
    let mean = |prefix: &str, column: usize, among| Figure {
        name: format!("{prefix}{}", columns[column].name),
        statistic: Statistic::Mean,
        of: Subject::Quantity(Quantity::Plain(column)),
        among,
    };
    let is_number = |&column: &usize| matches!(columns[column].holds, Type::Int | Type::Float);
    let mut figures = vec![count("runs", Condition::default())];
    if design.solvers.is_empty() {
        let measures = design.measures.clone().filter(is_number);
        figures.extend(measures.map(|column| mean("", column, Condition::default())));
        return figures;
    }
    let status = design.solver_settings.end;
    let ended = |verdict: &'static str| Condition::equals(status, verdict.into());
    figures.push(count("solved", ended("solved")));
    let among = if design.kind == Kind::Coil {
        figures.push(count("unresolved", ended("unresolved")));
        Condition::default()
    } else {
        ended("solved")
    };
    let effort = (status..columns.len()).filter(is_number);
    figures.extend(effort.map(|column| mean("mean_", column, among.clone())));
    figures
}
