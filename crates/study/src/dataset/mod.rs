//! Datasets: a study that goes on making puzzles until it has exactly those that were asked for.
//!
//! Candidates are made on all cores but judged in order, so the records do not depend on the
//! number of threads, and asking for more only adds to them.

#![allow(missing_docs)]

mod encode;
mod fingerprint;
mod npy;
mod parquet;
mod quota;
mod sieve;
mod write;

use std::ops::ControlFlow;

use daedal_grid::Control;

use self::encode::{Arrays, Shape, Texts};
use self::fingerprint::Walls;
use self::quota::{Splits, Strata};
use self::sieve::{Sieve, Verdict};
pub use self::write::Collected;
use crate::design::{Design, MOST_RUNS};
use crate::document::Place;
use crate::query::Condition;
use crate::run::job::Done;
use crate::{Column, Run, Shard, Table};
use daedal::{Puzzle, Result};

pub(crate) const KEYS: &[&str] =
    &["count", "distinct", "where", "stratify", "splits", "formats", "patience"];

#[derive(Clone, Copy, PartialEq)]
enum Distinct {
    None,
    Layout,
    Symmetry,
}

#[derive(Clone, Copy)]
struct Formats {
    parquet: bool,
    npy: bool,
}

pub(crate) struct Dataset {
    distinct: Distinct,
    filter: Condition,
    strata: Strata,
    splits: Splits,
    formats: Formats,
    /// How many candidates in a row may be rejected.
    patience: Option<u64>,
    shape: Shape,
}

/// A puzzle that may join the dataset.
struct Record {
    run: Run,
    /// What may not come twice.
    identity: u64,
    split: usize,
    stratum: usize,
    texts: Option<Texts>,
    arrays: Option<Arrays>,
    /// The puzzle itself, if a collection is wanted.
    done: Option<Box<Done>>,
}

impl Dataset {
    pub(crate) fn read(root: &Place, design: &Design) -> Result<Self> {
        let place = root.need("dataset")?;
        place.only(KEYS)?;
        if let Some(runs) = root.get("runs") {
            return Err(runs.error("a dataset has no `runs`; give its `count`"));
        } else if design.solvers.len() > 1 {
            return Err(place.error("a dataset has one row for each puzzle, so one solver at most"));
        }
        let distinct = match place.get("distinct") {
            None => Distinct::Layout,
            Some(flag) if flag.value.is_boolean() => {
                if *flag.value == true {
                    Distinct::Layout
                } else {
                    Distinct::None
                }
            }
            Some(name) => {
                let found =
                    name.find("value", name.text()?, &["none", "layout", "symmetry"], |n| n);
                [Distinct::None, Distinct::Layout, Distinct::Symmetry][found?]
            }
        };
        let format = |item: &Place| item.find("format", item.text()?, &["parquet", "npy"], |n| n);
        let listed = place.list("formats").iter().map(format).collect::<Result<Vec<_>>>()?;
        let [parquet, npy] = [0, 1].map(|n| listed.is_empty() || listed.contains(&n));
        Ok(Self {
            distinct,
            filter: Condition::read(place.get("where"), &design.columns)?,
            strata: Strata::read(place.get("stratify"), design)?,
            splits: Splits::read(&place)?,
            formats: Formats { parquet, npy },
            patience: place.get("patience").map(|most| most.count(MOST_RUNS)).transpose()?,
            shape: Shape::of(design)?,
        })
    }

    pub(crate) fn split_column(&self) -> Column {
        Column::of("split", self.splits.names.iter().cloned())
    }

    /// Gives each record to `take`, in order, and then the table of what became of the candidates.
    fn fill(
        &self,
        design: &Design,
        (formats, keeps_puzzles): (Formats, bool),
        control: &Control,
        mut take: impl FnMut(&mut Record) -> Result<()>,
    ) -> Result<Table> {
        let mut sieve = Sieve::new(self);
        let keep = |done| self.prepare(done, formats, keeps_puzzles);
        design.work(0..u64::MAX, Shard::WHOLE, control, keep, |batch| {
            for candidate in batch {
                if let (true, Ok(record)) = (sieve.judge(candidate)?, candidate) {
                    take(record)?;
                }
                if sieve.kept() == self.splits.total() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            control.report("puzzles", sieve.kept(), self.splits.total());
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(sieve.table())
    }

    /// Does all for a candidate that needs no knowledge of the others.
    fn prepare(
        &self,
        mut done: Done,
        formats: Formats,
        keeps_puzzle: bool,
    ) -> Result<Result<Record, Verdict>> {
        let mut run = done.runs.swap_remove(0);
        let Some(puzzle): Option<&Puzzle> = done.puzzle.as_ref() else {
            return Ok(Err(Verdict::Unmade));
        };
        let Some(stratum) = self.strata.of(&run).filter(|_| self.filter.holds(&run)) else {
            return Ok(Err(Verdict::Filtered));
        };
        let walls = Walls::of(puzzle);
        let needs_symmetry = self.distinct == Distinct::Symmetry || self.splits.names.len() > 1;
        let symmetry = if needs_symmetry { walls.symmetry() } else { 0 };
        let split = self.splits.of(symmetry);
        run.push(self.splits.names[split].clone().into());
        let route = done.route.as_ref();
        encode::replay(puzzle, route)?;
        Ok(Ok(Record {
            run,
            identity: if self.distinct == Distinct::Symmetry { symmetry } else { walls.layout() },
            split,
            stratum,
            texts: formats.parquet.then(|| Texts::of(puzzle, route)),
            arrays: formats.npy.then(|| Arrays::of(puzzle, route, self.shape)).transpose()?,
            done: keeps_puzzle.then(|| Box::new(done)),
        }))
    }
}
