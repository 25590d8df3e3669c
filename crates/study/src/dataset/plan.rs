//! What a dataset is to hold, and the files that it is to be written to.

use std::io;

use daedal::Result;

use super::formats::{self, Context, Writer};
use super::quota::{Splits, Strata};
use super::record::{Parts, Record};
use super::routes::RouteRule;
use crate::design::{Design, MOST_RUNS};
use crate::file::At;
use crate::file::schema::{DatasetTable, Distinct, Format, StudyFile};
use crate::folder::Folder;
use crate::kinds::{ArrayShape, Encoding};
use crate::query::Condition;
use crate::row::{Column, ColumnId, Columns, Role};

pub(crate) struct Dataset {
    pub(super) distinct: Distinct,
    pub(super) filter: Condition,
    pub(super) strata: Strata,
    pub(super) splits: Splits,
    pub(super) formats: Vec<Format>,
    /// How many candidates in a row may be rejected.
    pub(super) patience: Option<u64>,
    /// How the stored route is chosen, if not as `daedal solve` chooses it.
    pub(super) route_rule: Option<RouteRule>,
    pub(super) encoding: &'static dyn Encoding,
    pub(super) split_column: ColumnId,
    /// The shape of the arrays: that of the largest puzzles.
    pub shape: ArrayShape,
    pub has_costs: bool,
    pub is_on_squares: bool,
}

impl Dataset {
    /// Adds the column `split` to the design.
    pub fn read(table: &At<DatasetTable>, file: &StudyFile, design: &mut Design) -> Result<Self> {
        if let Some(runs) = &file.runs {
            return Err(runs.error("a dataset has no `runs`; give its `count`"));
        } else if design.solvers.len() > 1 {
            return Err(table.error("a dataset has one row for each puzzle, so one solver at most"));
        } else if design.has_files() {
            return Err(table.error("a dataset is made from recipes, not from `files`"));
        }
        let no_encoding = || table.error(format!("a dataset cannot hold a {}", design.kind.noun()));
        let encoding = design.support.encoding().ok_or_else(no_encoding)?;
        let layouts = design.recipes().into_iter().map(|recipe| encoding.layout(recipe));
        let layouts = layouts.collect::<Result<Vec<_>>>()?;
        let shape = ArrayShape {
            rows: layouts.iter().map(|layout| layout.shape.rows).max().unwrap_or(1),
            columns: layouts.iter().map(|layout| layout.shape.columns).max().unwrap_or(1),
        };
        let mut formats = Vec::new();
        for format in &table.formats {
            formats::check(format, table, &layouts)?;
            formats.extend((!formats.contains(&format.value)).then_some(format.value));
        }
        if formats.is_empty() {
            formats = vec![Format::Parquet, Format::Npy];
        }
        let filter = Condition::read(&table.filter, &design.columns)?;
        let strata = Strata::read(table, &design.columns)?;
        let splits = Splits::read(table)?;
        let names = splits.0.iter().map(|split| split.name.clone());
        Ok(Self {
            distinct: table.distinct,
            filter,
            strata,
            split_column: design.columns.add(Column::listing("split", Role::Split, "", names)),
            splits,
            formats,
            patience: table.patience.as_ref().map(|most| most.within(1..=MOST_RUNS)).transpose()?,
            route_rule: RouteRule::read(table, &layouts)?,
            encoding,
            shape,
            has_costs: layouts.iter().any(|layout| layout.has_costs),
            is_on_squares: layouts.iter().all(|layout| layout.movement.is_some()),
        })
    }

    /// How many records it has.
    pub fn count(&self) -> u64 {
        self.splits.total()
    }

    /// The forms of a record that its files need.
    pub fn parts(&self) -> Parts {
        Parts {
            texts: self.formats.contains(&Format::Parquet),
            arrays: self.formats.iter().any(|&format| format != Format::Parquet),
        }
    }

    /// The names of its data files.
    pub fn files(&self) -> Vec<String> {
        let mut files = Vec::new();
        for &format in &self.formats {
            for split in &self.splits.0 {
                for file in formats::files(format, &split.name, self.has_costs) {
                    files.extend((!files.contains(&file)).then_some(file));
                }
            }
        }
        files
    }

    /// Begins its data files. They record the `study_text` that made them.
    pub fn writers<'a>(
        &self,
        folder: &'a Folder,
        columns: &'a Columns,
        study_text: &'a str,
    ) -> io::Result<Writers> {
        let mut writers = Vec::new();
        for split in &self.splits.0 {
            let context = Context {
                folder,
                split: &split.name,
                count: split.count,
                shape: self.shape,
                columns,
                study_text,
                has_costs: self.has_costs,
                has_trace: matches!(self.route_rule, Some(RouteRule::Trace(_))),
            };
            let of_split = self.formats.iter().map(|&format| formats::writer(format, &context));
            writers.push(of_split.collect::<io::Result<_>>()?);
        }
        Ok(Writers(writers))
    }
}

/// For each split, a writer for each format.
pub(crate) struct Writers(Vec<Vec<Box<dyn Writer>>>);

impl Writers {
    pub fn add(&mut self, record: &Record) -> io::Result<()> {
        self.0[record.split].iter_mut().try_for_each(|writer| writer.add(record))
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.into_iter().flatten().try_for_each(|writer| writer.finish())
    }
}
