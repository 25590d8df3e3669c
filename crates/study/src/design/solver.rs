//! The solvers of a study.

use serde_json::Value;

use super::sweep;
use crate::document::Place;
use crate::table::Row;
use crate::{Cell, Column};
use daedal::solve::Options;
use daedal::{Kind, Result};

pub(crate) struct Solver {
    pub options: Options,
    /// Its name, then its values in the columns of settings.
    pub cells: Vec<Cell>,
}

impl Solver {
    /// Reads every `[[solver]]`, or a list of names, and gives the columns of their settings.
    pub fn read_all(root: &Place, kind: Kind) -> Result<(Vec<Self>, Vec<Column>)> {
        let mut choices = Vec::new();
        for mut solver in root.list("solver") {
            if solver.value.is_string() {
                solver.key = "with";
                choices.push(vec![solver]);
            } else {
                sweep::expand(&[&solver], &mut choices)?;
            }
        }
        let read = |mut keys: Row| {
            let options = Options::from_json(keys.clone().into())?;
            options.validate(kind)?;
            keys.shift_remove("with");
            keys.shift_insert(0, "solver".into(), options.solver_name(kind)?.into());
            Ok((options, keys))
        };
        let read = choices.iter().map(|choice| sweep::build(choice, read));
        let (options, given): (Vec<_>, Vec<_>) = read.collect::<Result<_>>()?;
        let (columns, cells) = sweep::tabulate(&given, |_, _| Value::Null);
        let solvers =
            options.into_iter().zip(cells).map(|(options, cells)| Self { options, cells });
        Ok((solvers.collect(), columns))
    }
}
