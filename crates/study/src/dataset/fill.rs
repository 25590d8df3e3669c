//! Making candidates until a dataset is full.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use daedal::{Control, Error, Result};

use super::journal::{JournalReader, JournalWriter};
use super::plan::Dataset;
use super::record::{Candidate, Parts, Record, Traits};
use super::sieve::Sieve;
use crate::collection::Collection;
use crate::design::{Design, Done};
use crate::file::schema::Distinct;
use crate::findings::Table;
use crate::shard::Shard;

/// Saving a record costs about a tenth as much as making a plain maze. So for this long, a run
/// saves only the records that were slow to make, and a stop costs at most this much work.
const UNSAVED_TIME: Duration = Duration::from_secs(10);
/// A record was slow to make if it took this long for each position of its arrays.
const SLOW_PER_POSITION: Duration = Duration::from_nanos(150);

/// One pass over a dataset's candidates.
pub(crate) struct Task<'a> {
    /// The number of the first candidate.
    pub first: u64,
    /// Whose candidates are looked at.
    pub shard: Shard,
    /// Whether it stops at the shard's share of the dataset, which will be merged with the others'.
    pub is_share: bool,
    pub parts: Parts,
    /// Candidates that need not be made again.
    pub saved: Vec<JournalReader<'a>>,
    /// Where new candidates are saved.
    pub journal: Option<JournalWriter<'a>>,
    /// Where the puzzles that are kept go.
    pub collection: Option<Collection>,
}

impl Task<'_> {
    /// The whole dataset from its start, with nothing saved.
    pub fn whole(parts: Parts) -> Self {
        Self {
            first: 0,
            shard: Shard::WHOLE,
            is_share: false,
            parts,
            saved: Vec::new(),
            journal: None,
            collection: None,
        }
    }
}

pub(crate) struct Filled {
    /// What became of the candidates.
    pub table: Table,
    /// How many were taken from journals.
    pub recalled: u64,
    /// The number after that of the last candidate.
    pub next: u64,
}

/// A candidate on its way to the sieve.
struct Pending {
    number: u64,
    candidate: Candidate,
    is_recalled: bool,
    was_slow: bool,
    /// Its puzzle, if a collection may want it.
    done: Option<Box<Done>>,
}

impl Dataset {
    /// Gives each record to `take`, in order.
    pub fn fill(
        &self,
        design: &Design,
        mut task: Task,
        control: &Control,
        mut take: impl FnMut(&Record) -> Result<()>,
    ) -> Result<Filled> {
        let began = Instant::now();
        let mut sieve = Sieve::new(self, if task.is_share { task.shard.count() } else { 1 });
        let mut recalled = 0;
        let mut next = task.first;
        let keeps_puzzles = task.collection.is_some();
        let prepare = |done| self.prepare(design, done, task.parts, keeps_puzzles);
        let recall = |number| {
            let candidate = task.saved.iter_mut().find_map(|journal| journal.take(number))?;
            // A journal holds no specimen, so a puzzle that may need one is made again.
            let is_enough = !keeps_puzzles || !matches!(candidate, Candidate::Eligible(_, Some(_)));
            (is_enough && self.can_hold(&candidate, design, task.parts)).then_some(Pending {
                number,
                candidate,
                is_recalled: true,
                was_slow: false,
                done: None,
            })
        };
        let consume = |batch: &mut [Pending]| {
            let saves_all = task.is_share || began.elapsed() > UNSAVED_TIME;
            for pending in batch {
                let is_kept = sieve.judge(&pending.candidate);
                if is_kept && matches!(pending.candidate, Candidate::Eligible(_, None)) {
                    *pending = self.make_one(design, pending.number, prepare, control)?;
                }
                recalled += u64::from(pending.is_recalled);
                next = pending.number + 1;
                if let Some(journal) = &mut task.journal {
                    match &pending.candidate {
                        Candidate::Eligible(traits, _) if !is_kept => {
                            journal.add(pending.number, &Candidate::Eligible(*traits, None))?;
                        }
                        Candidate::Eligible(..) if !saves_all && !pending.was_slow => {}
                        candidate => journal.add(pending.number, candidate)?,
                    }
                }
                if let (true, Candidate::Eligible(_, Some(record))) = (is_kept, &pending.candidate)
                {
                    take(record)?;
                    if let Some((collection, done)) =
                        task.collection.as_ref().zip(pending.done.take())
                    {
                        done.save(design, collection, control)?;
                    }
                }
                if sieve.kept() == sieve.total() || sieve.is_out_of_patience() {
                    return Ok(ControlFlow::Break(()));
                }
            }
            control.report("puzzles", sieve.kept(), sieve.total());
            task.journal.iter_mut().try_for_each(JournalWriter::flush)?;
            Ok(ControlFlow::Continue(()))
        };
        design.work(task.first..u64::MAX, task.shard, control, recall, prepare, consume)?;
        task.journal.iter_mut().try_for_each(JournalWriter::flush)?;
        // Only the merge can tell whether the shards together have found too few.
        if sieve.kept() < sieve.total() && !task.is_share {
            return Err(sieve.shortfall());
        }
        Ok(Filled { table: sieve.table(), recalled, next })
    }

    /// Whether a candidate from a journal is one that this dataset could have made.
    fn can_hold(&self, candidate: &Candidate, design: &Design, parts: Parts) -> bool {
        let Candidate::Eligible(traits, record) = candidate else { return true };
        let is_whole = |record: &Record| {
            let has_arrays =
                record.arrays.as_ref().is_some_and(|it| it.puzzle.len() == self.shape.area());
            design.columns.can_hold(&record.row)
                && record.split == traits.split
                && (has_arrays || !parts.arrays)
                && (record.puzzle.is_some() || !parts.texts)
        };
        traits.split < self.splits.0.len()
            && traits.stratum < self.strata.count()
            && record.as_deref().is_none_or(is_whole)
    }

    fn make_one(
        &self,
        design: &Design,
        number: u64,
        prepare: impl Fn(Done) -> Result<Pending> + Sync,
        control: &Control,
    ) -> Result<Pending> {
        let mut made = None;
        let prepare = |done| prepare(done).map(Some);
        design.work(
            number..number + 1,
            Shard::WHOLE,
            control,
            |_| None,
            prepare,
            |batch| {
                made = batch[0].take();
                Ok(ControlFlow::Break(()))
            },
        )?;
        let is_eligible = |made: &Pending| matches!(made.candidate, Candidate::Eligible(..));
        made.filter(is_eligible).ok_or_else(|| {
            Error::not_found(format!(
                "candidate {number} was made once, but not again in its `time_limit`"
            ))
        })
    }

    /// Does all for a candidate that needs no knowledge of the others.
    fn prepare(
        &self,
        design: &Design,
        mut done: Done,
        parts: Parts,
        keeps_puzzle: bool,
    ) -> Result<Pending> {
        let candidate = self.candidate(design, &mut done, parts)?;
        let slow =
            SLOW_PER_POSITION.saturating_mul(self.shape.area().try_into().unwrap_or(u32::MAX));
        Ok(Pending {
            number: done.number,
            candidate,
            is_recalled: false,
            was_slow: done.began.elapsed() > slow,
            done: keeps_puzzle.then(|| Box::new(done)),
        })
    }

    fn candidate(&self, design: &Design, done: &mut Done, parts: Parts) -> Result<Candidate> {
        let mut row = done.rows.swap_remove(0);
        let mut route = done.route.take();
        let Some(puzzle) = done.measured() else { return Ok(Candidate::Unmade) };
        let Some(stratum) = self.strata.of(&row).filter(|_| self.filter.holds(&row)) else {
            return Ok(Candidate::Filtered);
        };
        let walls = self.encoding.walls(puzzle)?;
        let needs_symmetry = self.distinct == Distinct::Symmetry || self.splits.0.len() > 1;
        let symmetry = if needs_symmetry { walls.symmetry() } else { 0 };
        let identity = if self.distinct == Distinct::Symmetry { symmetry } else { walls.layout() };
        let split = self.splits.of(symmetry);
        row[self.split_column] = self.splits.0[split].name.clone().into();

        let mut trace = None;
        if let Some(rule) = &self.route_rule {
            let arrays = self.encoding.arrays(puzzle, None, self.shape)?;
            let found = rule.search(&arrays, self.shape, &design.seed_of(done.number));
            trace = found.trace;
            if let Some(route) = &mut route {
                route.ways = found.ways;
            }
        }
        let route = route.as_ref();
        self.encoding.replay(puzzle, route)?;
        let record = Record {
            number: done.number,
            split,
            row,
            puzzle: parts.texts.then(|| design.support.text(puzzle)),
            moves: parts.texts.then(|| self.encoding.moves(puzzle, route)).flatten(),
            trace,
            arrays: parts
                .arrays
                .then(|| self.encoding.arrays(puzzle, route, self.shape))
                .transpose()?,
        };
        Ok(Candidate::Eligible(Traits { identity, split, stratum }, Some(Box::new(record))))
    }
}
