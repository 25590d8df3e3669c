//! One puzzle of a study: making it, measuring it, and trying every solver on it.

use std::ops::{ControlFlow, Range};

use daedal::{Control, Error, ErrorKind, Limit, Puzzle, Result, Seed, Status};
use daedal_grid::{Instant, PythonRandom};
use daedal_maze::PackedRoute;

use super::outside::{self, Verdict};
use super::plan::{Design, Outcome, SolverColumns};
use super::seeds::Seeds;
use super::solver::{Method, Solver};
use super::variant::Source;
use crate::cell::Cell;
use crate::collection::{About, Collection, numbered_name};
use crate::file::Value;
use crate::kinds::{Streams, Work, unit_name};
use crate::pipeline;
use crate::program::Program;
use crate::row::Row;
use crate::shard::Shard;

enum Job<T> {
    /// Its result is known already.
    Recalled(T),
    New {
        number: u64,
        /// Its puzzle, if that comes from a shared stream.
        drawn: Option<Box<Result<Puzzle>>>,
    },
}

/// All that one job gave.
pub(crate) struct Done {
    pub number: u64,
    /// A row for each solver, or one if there are none.
    pub rows: Vec<Row>,
    /// The puzzle as it was made.
    pub puzzle: Option<Puzzle>,
    /// The puzzle in the study's common unit, if it had to be converted.
    recounted: Option<Box<Puzzle>>,
    /// The shortest route through the puzzle that was measured.
    pub route: Option<PackedRoute>,
    pub began: Instant,
    /// How long the puzzle took to make.
    pub seconds: f64,
}

impl Done {
    /// The puzzle that the rows describe.
    pub fn measured(&self) -> Option<&Puzzle> {
        self.recounted.as_deref().or(self.puzzle.as_ref())
    }

    /// Adds its puzzle, if it has one, to a collection.
    pub fn save(self, design: &Design, collection: &Collection, control: &Control) -> Result<()> {
        let Some(puzzle) = self.puzzle else { return Ok(()) };
        let recipe = &design.variant_of(self.number).name;
        let about = About { configuration: recipe, seconds: self.seconds };
        collection.write(&numbered_name(self.number, recipe), puzzle, &about, control)
    }
}

impl Design {
    /// Does a shard's jobs among `numbers` on all cores.
    ///
    /// `recall` is asked for each job's result first, in order. Where it has none, the job is done
    /// and `keep` makes the result. Results go to `consume` in order, a batch at a time.
    pub fn work<T: Send>(
        &self,
        numbers: Range<u64>,
        shard: Shard,
        control: &Control,
        mut recall: impl FnMut(u64) -> Option<T> + Send,
        keep: impl Fn(Done) -> Result<T> + Sync,
        mut consume: impl FnMut(&mut [T]) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let control = &control.muted();
        let mut streams = self.streams()?.filter(|_| !numbers.is_empty());
        // A shared stream has to draw every puzzle, wanted or not.
        let first = if streams.is_some() { 0 } else { numbers.start };
        let jobs = (first..numbers.end).filter_map(|number| {
            let drawn = streams.as_mut().map(|draw| draw(control));
            let is_wanted =
                number >= numbers.start && self.shard_of(number, shard.count()) == shard;
            // Passing over a long stream must not outlast Ctrl-C: a job will report it.
            if !is_wanted && (drawn.is_none() || control.check().is_ok()) {
                return None;
            }
            Some(
                recall(number)
                    .map_or_else(|| Job::New { number, drawn: drawn.map(Box::new) }, Job::Recalled),
            )
        });
        let work = |jobs: Vec<Job<T>>| {
            let wants_stream = |job: &Job<T>| match *job {
                Job::New { number, drawn: None } => (self.variant_of(number).recipe())
                    .is_some_and(|recipe| self.support.takes_seeded_stream(recipe))
                    .then_some(number),
                _ => None,
            };
            let seeds: Vec<Seed> =
                jobs.iter().filter_map(wants_stream).map(|number| self.seed_of(number)).collect();
            let mut streams = PythonRandom::many(&seeds);
            let results = jobs.into_iter().map(|job| {
                control.check()?;
                let mut stream = wants_stream(&job).and_then(|_| streams.next());
                match job {
                    Job::Recalled(result) => Ok(result),
                    Job::New { number, drawn } => keep(self.perform(
                        number,
                        drawn.map(|drawn| *drawn),
                        stream.as_mut(),
                        control,
                    )?),
                }
            });
            results.collect::<Result<Vec<T>>>()
        };
        pipeline::in_order(jobs, work, |batch| {
            consume(batch.as_mut().map_err(|error| error.clone())?)
        })
    }

    /// The shared streams from their start, if the study has them.
    pub fn streams(&self) -> Result<Option<Streams>> {
        match &self.seeds {
            Seeds::Shared(seed) => self.support.shared_streams(&self.recipes(), seed).map(Some),
            Seeds::Own { .. } => Ok(None),
        }
    }

    /// The puzzle with this number. `drawn` is what a shared stream gave for it, and `stream` is
    /// that of its seed, if the caller has one ready.
    pub fn puzzle(
        &self,
        number: u64,
        drawn: Option<Result<Puzzle>>,
        stream: Option<&mut PythonRandom>,
        control: &Control,
    ) -> Result<Puzzle> {
        let variant = self.variant_of(number);
        let puzzle = match (drawn, &variant.source) {
            (Some(drawn), _) => drawn?,
            (None, Source::File(path)) => Puzzle::open(path)?,
            (None, Source::Recipe(recipe)) => {
                self.support.make(recipe, &self.seed_of(number), stream, control)?
            }
        };
        puzzle.with_ends(variant.ends.from, variant.ends.to.as_slice())
    }

    fn perform(
        &self,
        number: u64,
        drawn: Option<Result<Puzzle>>,
        stream: Option<&mut PythonRandom>,
        control: &Control,
    ) -> Result<Done> {
        let variant = self.variant_of(number);
        let limited = variant.time_limit.map(|limit| control.with_time_limit(Some(limit)));
        let began = Instant::now();
        let made = self.puzzle(number, drawn, stream, limited.as_ref().unwrap_or(control));
        let seconds = began.elapsed().as_secs_f64();
        let mut done = Done {
            number,
            rows: Vec::new(),
            puzzle: None,
            recounted: None,
            route: None,
            began,
            seconds,
        };

        let mut row = self.new_row(number);
        let measured = made.and_then(|puzzle| {
            let recounted = self.recounted(&puzzle).map(Box::new);
            done.route =
                self.measure_into(recounted.as_deref().unwrap_or(&puzzle), &mut row, control)?;
            if let Some(column) = self.common.note.filter(|_| !puzzle.notes().is_empty()) {
                row[column] = puzzle.notes().join("; ").into();
            }
            done.recounted = recounted;
            done.puzzle = Some(puzzle);
            Ok(())
        });
        let outcome = match (measured, &variant.source) {
            (Ok(()), _) => Outcome::Made,
            (Err(error), Source::File(_)) if !matches!(error.kind(), ErrorKind::Stopped(_)) => {
                self.set_reason(&mut row, without_path(&error));
                Outcome::Unreadable
            }
            (Err(error), _) => Outcome::of_failure(error, control)?,
        };
        row[self.common.outcome] = outcome.name().into();
        done.rows = self.solver_rows(row, &done, control)?;
        Ok(done)
    }

    /// A row that says which puzzle it is about, and nothing else.
    fn new_row(&self, number: u64) -> Row {
        let variant = self.variant_of(number);
        let mut row = self.columns.empty_row();
        row[self.common.trial] = self.trial_of(number).into();
        row[self.common.recipe] = variant.name.clone().into();
        row.set_all(&variant.cells);
        if variant.recipe().is_some() {
            row[self.common.seed] = Seeds::cell(&self.seed_of(number));
        }
        if let Some(column) = self.common.unit {
            row[column] = self.common_unit.or_else(|| self.own_unit(variant)).map(unit_name).into();
        }
        row
    }

    /// Puts a puzzle's measures in `row`, and gives its shortest route.
    pub fn measure_into(
        &self,
        puzzle: &Puzzle,
        row: &mut Row,
        control: &Control,
    ) -> Result<Option<PackedRoute>> {
        let route = (self.measure)(puzzle, row, control)?;
        if let Some(column) = self.common.unit {
            row[column] = self.support.puzzle_unit(puzzle).map(unit_name).into();
        }
        Ok(route)
    }

    /// A copy of `row` for each solver, with its result; or `row` alone, if there are none.
    fn solver_rows(&self, mut row: Row, done: &Done, control: &Control) -> Result<Vec<Row>> {
        let first_run = done.number * self.rows_each();
        let Some(columns) = &self.solving else {
            row[self.common.run] = first_run.into();
            self.set_seconds(&mut row, done.seconds);
            return Ok(vec![row]);
        };
        let mut rows = vec![row; self.solvers.len()];
        for ((row, solver), run) in rows.iter_mut().zip(&self.solvers).zip(first_run..) {
            row[self.common.run] = run.into();
            row.set_all(&solver.cells);
            let Some(puzzle) = done.measured() else { continue };
            match self.solve(solver, puzzle, columns, row, control) {
                // One file that a solver cannot take should not cost the rest.
                Err(error) if self.has_files() && error.kind() == ErrorKind::BadOption => {
                    row[columns.status] = "failed".into();
                    self.set_reason(row, error.to_string());
                }
                solved => solved?,
            }
        }
        // A solver that was interrupted has no verdict to record.
        control.check()?;
        Ok(rows)
    }

    fn solve(
        &self,
        solver: &Solver,
        puzzle: &Puzzle,
        columns: &SolverColumns,
        row: &mut Row,
        control: &Control,
    ) -> Result<()> {
        let (command, &time_limit) = match &solver.method {
            Method::BuiltIn(options) => {
                let answer = puzzle.solve_as(options, control)?;
                row[columns.status] = status_name(answer.status()).into();
                row[columns.limit] = answer.limit().map(limit_cell).into();
                (columns.record_effort)(Work::Answer(&answer), row);
                self.set_seconds(row, answer.seconds());
                return Ok(());
            }
            Method::Command { command, time_limit } => (&command.value, time_limit),
            Method::Function { function, time_limit } => (&self.functions[function], time_limit),
        };
        let program = Program {
            command,
            folder: &self.base,
            time_limit,
            output_limit: outside::output_limit(puzzle),
            announces_ready: matches!(solver.method, Method::Function { .. }),
        };
        let finished =
            program.run(self.support.text(puzzle).trim_end().to_owned() + "\n", control)?;
        self.set_seconds(row, finished.time.as_secs_f64());
        let (status, reason) = match outside::judge(puzzle, &finished, time_limit, control)? {
            Verdict::Solved(solution) => {
                (columns.record_effort)(Work::Outside(puzzle, &solution), row);
                ("solved", None)
            }
            Verdict::Unsolvable => ("unsolvable", None),
            Verdict::Unresolved(reason) => {
                row[columns.limit] = limit_cell(Limit::Time);
                ("unresolved", Some(reason.into()))
            }
            Verdict::Wrong(reason) => ("wrong", Some(reason)),
            Verdict::Failed(reason) => ("failed", Some(reason)),
        };
        row[columns.status] = status.into();
        self.set_reason(row, reason);
        Ok(())
    }

    fn set_seconds(&self, row: &mut Row, seconds: f64) {
        if let Some(column) = self.common.seconds {
            row[column] = seconds.into();
        }
    }

    fn set_reason(&self, row: &mut Row, reason: impl Into<Cell>) {
        if let Some(column) = self.common.reason {
            row[column] = reason.into();
        }
    }
}

fn status_name(status: Status) -> &'static str {
    match status {
        Status::Solved => "solved",
        Status::Unsolvable => "unsolvable",
        Status::Stuck => "stuck",
        _ => "unresolved",
    }
}

/// A limit as the JSON of `daedal solve` spells it.
fn limit_cell(limit: Limit) -> Cell {
    Value::of(limit).map_or(Cell::Null, |name| name.to_cell())
}

/// An error's words without its file, which the row names already, and in a way that does not
/// depend on the machine.
fn without_path(error: &Error) -> String {
    let message = error.to_string();
    let prefix = error.path().map(|path| format!("{}: ", path.display())).unwrap_or_default();
    message.strip_prefix(&prefix).unwrap_or(&message).to_owned()
}
