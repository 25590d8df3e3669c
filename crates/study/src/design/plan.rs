//! Reading a study's design, and laying out its columns.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use daedal::{Error, ErrorKind, Kind, Limit, Puzzle, Recipe, Result, Seed};
use daedal_grid::Control;
use daedal_maze::Unit;

use super::seeds::Seeds;
use super::solver::{Solver, Solvers};
use super::variant::{Source, Variant, Variants};
use crate::cell::{Cell, Type};
use crate::file::At;
use crate::file::schema::StudyFile;
use crate::kinds::{self, EffortRecorder, Measurer, Request, Support, unit_name};
use crate::row::{Column, ColumnId, Columns, Role, Row};
use crate::shard::Shard;

/// With the most recipes and solvers, the number of a run must still fit 63 bits.
pub(crate) const MOST_RUNS: u64 = 900_000_000;
const USUAL_RUNS: u64 = 100;

/// What became of the attempt to get a run's puzzle.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
    Made,
    /// The seed gave no puzzle that meets the recipe.
    Refused,
    TimedOut,
    /// The file holds no puzzle that the study can use.
    Unreadable,
}

impl Outcome {
    /// A seed that gives no puzzle, or none in its time, is a result. Any other failure, such as
    /// the end of the whole study's time, is passed on.
    pub fn of_failure(error: Error, control: &Control) -> Result<Self> {
        match error.kind() {
            ErrorKind::NotFound => Ok(Self::Refused),
            ErrorKind::Stopped(Limit::Time) => Ok(control.check().map(|()| Self::TimedOut)?),
            _ => Err(error),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Made => "made",
            Self::Refused => "refused",
            Self::TimedOut => "timed-out",
            Self::Unreadable => "unreadable",
        }
    }
}

/// The columns that any kind of study has, or may have.
pub(crate) struct CommonColumns {
    pub run: ColumnId,
    pub trial: ColumnId,
    pub seed: ColumnId,
    pub recipe: ColumnId,
    pub outcome: ColumnId,
    /// For a kind that can be counted in more than one way.
    pub unit: Option<ColumnId>,
    /// What had to be assumed to read a file, where there are any.
    pub note: Option<ColumnId>,
    /// Why a file or an outside solver failed, where there are any.
    pub reason: Option<ColumnId>,
    /// The solver's time; without a solver, the time to make the puzzle. A dataset without a solver
    /// has none, so that its files never differ.
    pub seconds: Option<ColumnId>,
}

/// The columns of a study that has solvers.
pub(crate) struct SolverColumns {
    pub status: ColumnId,
    pub limit: ColumnId,
    pub record_effort: EffortRecorder,
}

/// A study's puzzles are numbered from 0: first trial 0 of every variant, then trial 1, and so on.
pub(crate) struct Design {
    pub kind: Kind,
    pub support: &'static dyn Support,
    pub variants: Vec<Variant>,
    pub solvers: Vec<Solver>,
    pub seeds: Seeds,
    /// How many puzzles each variant gives.
    pub trials: u64,
    /// In a dataset each puzzle has a seed of its own. Otherwise all variants use the same seeds,
    /// so that their runs can be compared in pairs.
    pub is_dataset: bool,
    /// The unit that every puzzle is converted to, where it can be, before it is measured.
    pub common_unit: Option<Unit>,
    pub columns: Columns,
    pub common: CommonColumns,
    pub solving: Option<SolverColumns>,
    pub measure: Measurer,
    /// The folder that files and programs are found from.
    pub base: PathBuf,
    /// For each solver that is a function, the command that runs it.
    pub functions: HashMap<String, Vec<String>>,
    /// A mistake that stops the study from running, though rows that it once gave can be read.
    pub objection: Option<Error>,
}

impl Design {
    pub fn read(file: &StudyFile, base: &Path) -> Result<Self> {
        let is_dataset = file.dataset.is_some();
        let variants = Variants::read(file, base)?;
        let kind = variants.kind;
        let support = kinds::of(kind)?;
        let solvers = Solvers::read(file, kind)?;
        let seeds = Seeds::read(file)?;
        let has_files = variants.has_files();
        let trials = match (&file.runs, &file.seeds) {
            (Some(runs), _) => runs.within(1..=MOST_RUNS)?,
            (None, Some(seeds)) => seeds.len() as u64,
            (None, None) if has_files => 1,
            (None, None) => USUAL_RUNS,
        };

        let mut columns = Columns::default();
        let label = |name, holds, meaning| Column::new(name, holds, Role::Label, meaning);
        let run = columns.add(label("run", Type::Int, "the number of the run"));
        let trial = columns.add(label("trial", Type::Int, "the number of the trial"));
        let seed = columns.add(seeds.column());
        let has_units = support.recipe_unit(&Recipe::new(kind)).is_some();
        let (recipe, variants) = variants.add_columns(support, &mut columns)?;
        let outcomes = [Outcome::Made, Outcome::Refused, Outcome::TimedOut].into_iter();
        let outcomes = outcomes.chain(has_files.then_some(Outcome::Unreadable)).map(Outcome::name);
        let outcome = columns.add(Column::listing("outcome", Role::Label, "", outcomes));
        let request = Request {
            extras: read_extras(&file.extra_measures, support)?,
            recipes: variants.iter().filter_map(Variant::recipe).collect(),
            has_files,
            is_dataset,
        };
        let measure = support.add_measures(&request, &mut columns);
        let units = [Unit::Grid, Unit::Cells].map(unit_name);
        let unit =
            has_units.then(|| columns.add(Column::listing("unit", Role::Label, ABOUT_UNIT, units)));

        let note = has_files
            .then(|| columns.add(label("note", Type::Text, "what was assumed to read the file")));
        let has_outside = solvers.has_outside();
        let objection = solvers.objection(kind);
        let solvers = solvers.add_columns(&mut columns);
        let solving = (!solvers.is_empty())
            .then(|| add_solving(support, has_outside || has_files, &mut columns));
        let reason = (has_files || has_outside)
            .then(|| columns.add(label("reason", Type::Text, "why the run failed")));
        let (role, meaning) = match solving {
            Some(_) => (Role::Effort, "the time that the solver took"),
            None => (Role::Label, "the time taken to make the puzzle"),
        };
        let seconds = (solving.is_some() || !is_dataset)
            .then(|| columns.add(Column::new("seconds", Type::Float, role, meaning)));

        let design = Self {
            kind,
            support,
            common_unit: common_unit(&variants, support, is_dataset),
            variants,
            solvers,
            seeds,
            trials,
            is_dataset,
            columns,
            common: CommonColumns {
                run,
                trial,
                seed,
                recipe,
                outcome,
                unit,
                note,
                reason,
                seconds,
            },
            solving,
            measure,
            base: base.into(),
            functions: HashMap::new(),
            objection,
        };
        design
            .check_seeds()
            .map_err(|error| Seeds::place(file).unwrap_or(&file.puzzle.place).error(error))?;
        Ok(design)
    }

    /// Refuses seeds that some recipe cannot take.
    fn check_seeds(&self) -> Result<()> {
        if let Seeds::Shared(seed) = &self.seeds {
            if self.has_files() || self.variants.iter().any(|variant| variant.time_limit.is_some())
            {
                return Err(Error::option(
                    "a shared stream serves only recipes with no `time_limit`",
                ));
            }
            self.support.shared_streams(&self.recipes(), seed).map(drop)?;
        }
        let largest = self.seeds.largest(self.trials);
        self.recipes()
            .into_iter()
            .try_for_each(|recipe| recipe.clone().seed(largest.clone()).validate())
    }

    pub fn recipes(&self) -> Vec<&Recipe> {
        self.variants.iter().filter_map(Variant::recipe).collect()
    }

    pub fn has_files(&self) -> bool {
        self.variants.iter().any(|variant| matches!(variant.source, Source::File(_)))
    }

    pub fn has_outside_solvers(&self) -> bool {
        self.solvers.iter().any(Solver::is_outside)
    }

    /// How many rows one puzzle gives.
    pub fn rows_each(&self) -> u64 {
        self.solvers.len().max(1) as u64
    }

    pub fn puzzle_count(&self) -> u64 {
        self.trials * self.variants.len() as u64
    }

    pub fn trial_of(&self, puzzle: u64) -> u64 {
        puzzle / self.variants.len() as u64
    }

    pub fn variant_index(&self, puzzle: u64) -> usize {
        (puzzle % self.variants.len() as u64) as usize
    }

    pub fn variant_of(&self, puzzle: u64) -> &Variant {
        &self.variants[self.variant_index(puzzle)]
    }

    pub fn seed_of(&self, puzzle: u64) -> Seed {
        self.seeds.of(if self.is_dataset { puzzle } else { self.trial_of(puzzle) })
    }

    /// The shard, among so many, that makes this puzzle.
    pub fn shard_of(&self, puzzle: u64, shards: u64) -> Shard {
        Shard::holding(self.trial_of(puzzle), self.variant_index(puzzle), shards)
    }

    /// The numbers of a shard's puzzles.
    pub fn puzzles_of(&self, shard: Shard) -> impl Iterator<Item = u64> {
        (0..self.puzzle_count())
            .filter(move |&puzzle| self.shard_of(puzzle, shard.count()) == shard)
    }

    /// The number of a row.
    pub fn run_of(&self, row: &Row) -> u64 {
        match row[self.common.run] {
            Cell::Int(run) => run.unsigned_abs(),
            _ => 0,
        }
    }

    pub fn is_made(&self, row: &Row) -> bool {
        row[self.common.outcome].text() == Some(Outcome::Made.name())
    }

    /// What a variant's puzzles count before any conversion, where that is known without them.
    pub fn own_unit(&self, variant: &Variant) -> Option<Unit> {
        self.support.recipe_unit(variant.recipe()?)
    }

    /// Whether recipes that would count different things are all made to count cells.
    pub fn counts_all_in_cells(&self) -> bool {
        self.common_unit == Some(Unit::Cells)
    }

    /// The puzzle in the study's common unit, if it has to be converted.
    pub fn recounted(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        self.support.recounted(puzzle, self.common_unit?)
    }
}

const ABOUT_UNIT: &str = "what the lengths and counts count: “cells”, or in “grid” the squares of \
                          a picture whose walls are a square thick";

/// A dataset counts what its arrays hold. Recipes that would count different things all count cells.
fn common_unit(variants: &[Variant], support: &dyn Support, is_dataset: bool) -> Option<Unit> {
    let mut units = variants.iter().filter_map(|variant| support.recipe_unit(variant.recipe()?));
    let first = units.next()?;
    if is_dataset {
        Some(Unit::Grid)
    } else {
        units.any(|unit| unit != first).then_some(Unit::Cells)
    }
}

fn add_solving(support: &dyn Support, can_fail: bool, columns: &mut Columns) -> SolverColumns {
    let mut statuses = vec!["solved", "unsolvable", "stuck", "unresolved"];
    if can_fail {
        statuses.extend(["wrong", "failed"]);
    }
    let status = columns.add(Column::listing("status", Role::Effort, "", statuses));
    let limit =
        columns.add(Column::new("limit", Type::Text, Role::Effort, "what ended the search"));
    let record_effort = support.add_effort(columns);
    SolverColumns { status, limit, record_effort }
}

fn read_extras(names: &[At<String>], support: &dyn Support) -> Result<Vec<&'static str>> {
    let known = support.extra_measures();
    let find = |name: &At<String>| name.place.find("extra measure", name, known.iter().copied());
    names.iter().map(|name| Ok(known[find(name)?])).collect()
}
