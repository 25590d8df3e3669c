//! The solvers of a study.

use std::path::Path;
use std::time::Duration;

use daedal::solve::Options;
use daedal::{Error, Kind, Result, Settings};

use super::sweep;
use crate::cell::Cell;
use crate::file::schema::{OutsideSolverTable, StudyFile};
use crate::file::{At, Table, TableOr, Value, keys_of};
use crate::row::{ColumnId, Columns, Role};

/// The time that an outside solver gets for each puzzle, unless the study says otherwise.
const USUAL_TIME_LIMIT: Duration = Duration::from_secs(60);

pub(crate) struct Solver {
    /// Its name, with the settings that tell it from others of that name.
    pub label: String,
    pub method: Method,
    /// Its values in the column `solver` and in those of settings.
    pub cells: Vec<(ColumnId, Cell)>,
    /// Its name under the key `solver`, then its settings as the study file gives them.
    given: Table,
}

pub(crate) enum Method {
    BuiltIn(Box<Options>),
    /// A program and its arguments.
    Command {
        command: At<Vec<String>>,
        time_limit: Duration,
    },
    /// A function that the caller supplies, by name.
    Function {
        function: String,
        time_limit: Duration,
    },
}

/// A study's solvers, before they have labels and columns.
pub(super) struct Solvers(Vec<Solver>);

impl Solvers {
    /// Reads every `[[solver]]`, or a list of names.
    pub fn read(file: &StudyFile, kind: Kind) -> Result<Self> {
        let mut all = Vec::new();
        for entry in &file.solver {
            let settings = match entry {
                TableOr::Table(table) => table.with(sweep::overlay(&[table])),
                TableOr::Other(name) => {
                    let mut with = name.with(Value::Text(name.value.clone()));
                    with.place.key = "with".into();
                    name.with(Table(vec![with]))
                }
            };
            if settings.has("command") || settings.has("function") {
                all.push(Solver::outside(&settings)?);
                continue;
            }
            sweep::check_keys(&settings, &[keys_of::<Options>(), &["command"]].concat())?;
            for choice in sweep::choices(&settings, all.len())? {
                all.push(Solver::built_in(&settings.with(choice), kind)?);
            }
        }
        for solver in all.iter().filter(|solver| solver.is_outside()) {
            if all.iter().filter(|other| other.name() == solver.name()).count() > 1 {
                let cause = format!(
                    "two solvers are called `{}`; give each a `name`",
                    solver.name().to_cell()
                );
                return Err(solver.name().error(cause));
            }
        }
        Ok(Self(all))
    }

    pub fn has_outside(&self) -> bool {
        self.0.iter().any(Solver::is_outside)
    }

    /// As in `daedal solve`, a heuristic or a weight must steer at least one of the solvers.
    pub fn objection(&self, kind: Kind) -> Option<Error> {
        let mut steered = Vec::new();
        let mut first_setting = None;
        for solver in &self.0 {
            let setting = solver.given.get("heuristic").or(solver.given.get("weight"));
            if let (Method::BuiltIn(options), Some(setting)) = (&solver.method, setting) {
                steered.push(Options::clone(options));
                first_setting.get_or_insert(setting);
            }
        }
        Some(first_setting?.error(Options::validate_together(&steered, kind).err()?))
    }

    /// Adds the column `solver`, and those of their settings.
    pub fn add_columns(mut self, columns: &mut Columns) -> Vec<Solver> {
        let given: Vec<_> = self.0.iter().map(|solver| &solver.given).collect();
        let cells =
            sweep::add_columns(&given, |_, _| Cell::Null, |key| key, Role::SolverSetting, columns);
        let label = |solver: &Solver| {
            let namesakes = || self.0.iter().filter(|other| other.name() == solver.name());
            let mut label = solver.name().to_cell().to_string();
            for setting in solver.given.iter() {
                if namesakes().any(|other| other.given.get(setting.key()) != Some(setting)) {
                    label += &format!(" {}={}", setting.key(), setting.to_cell());
                }
            }
            label
        };
        let labels: Vec<_> = self.0.iter().map(label).collect();
        for ((solver, cells), label) in self.0.iter_mut().zip(cells).zip(labels) {
            solver.cells = cells;
            solver.label = label;
        }
        self.0
    }
}

impl Solver {
    fn new(name: &str, method: Method, settings: &At<Table>) -> Self {
        let mut name = settings.with(Value::Text(name.into()));
        name.place.key = "solver".into();
        let is_column =
            |entry: &&At<Value>| !["with", "name", "command", "function"].contains(&entry.key());
        let given = [name].into_iter().chain(settings.iter().filter(is_column).cloned());
        Self { label: String::new(), method, cells: Vec::new(), given: Table(given.collect()) }
    }

    fn built_in(choice: &At<Table>, kind: Kind) -> Result<Self> {
        let read = |settings: &Table| -> Result<Options> {
            let mut options = Options::default();
            for setting in settings.iter() {
                let value = serde_json::to_value(setting).map_err(Error::option)?;
                options.set(setting.key(), &value).map_err(|error| setting.error(error))?;
            }
            Ok(options)
        };
        let options = read(choice)?;
        if let Err(error) = options.validate(kind) {
            return Err(sweep::blame(choice, error, |rest| read(rest)?.validate(kind)));
        }
        Ok(Self::new(options.solver(kind)?.name, Method::BuiltIn(Box::new(options)), choice))
    }

    fn outside(settings: &At<Table>) -> Result<Self> {
        if let Some(command) = settings.get("command").filter(|command| !command.is_list()) {
            return Err(
                command.must("list a program and its arguments, as in [\"./solver\", \"-q\"]")
            );
        }
        let table: OutsideSolverTable =
            settings.with(Value::Table(settings.value.clone())).read()?;
        let time_limit = table.time_limit.map_or(Ok(USUAL_TIME_LIMIT), |limit| limit.seconds())?;
        let (default_name, method) = match (table.command, table.function) {
            (Some(command), None) => {
                let program = command.first().ok_or_else(|| command.must("name a program"))?;
                let name = Path::new(program).file_name().unwrap_or_default();
                (name.to_string_lossy().into_owned(), Method::Command { command, time_limit })
            }
            (None, Some(function)) => (function.clone(), Method::Function { function, time_limit }),
            _ => return Err(settings.error("a solver has a `command` or a `function`, not both")),
        };
        Ok(Self::new(&table.name.unwrap_or(default_name), method, settings))
    }

    fn name(&self) -> &At<Value> {
        &self.given[0]
    }

    pub fn is_outside(&self) -> bool {
        !matches!(self.method, Method::BuiltIn(_))
    }
}
