//! Deciding, one candidate after another, which join the dataset.

use std::collections::HashSet;

use super::{Dataset, Distinct, Record};
use crate::{Cell, Table};
use daedal::{Error, Result};

/// Without a `patience`, rejected candidates in a row may have this many positions in all.
const POSITIONS_OF_PATIENCE: usize = 30_000_000;

#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Kept,
    Duplicate,
    /// It fails `where`, or lies in no stratum.
    Filtered,
    /// Its split already has enough of its stratum.
    Surplus,
    /// Its seed gave no puzzle.
    Unmade,
}

const VERDICTS: [&str; 5] = ["kept", "duplicates", "filtered", "surplus", "unmade"];

pub(super) struct Sieve<'a> {
    dataset: &'a Dataset,
    /// For each split and stratum, how many are still wanted.
    wanted: Vec<Vec<u64>>,
    /// Two layouts with one fingerprint cost a candidate; they can never let a duplicate in.
    seen: HashSet<u64>,
    verdicts: [u64; 5],
    /// The candidates rejected since one was last kept, and how many may be.
    drought: u64,
    patience: u64,
}

impl<'a> Sieve<'a> {
    pub fn new(dataset: &'a Dataset) -> Self {
        let (strata, mut dealt) = (dataset.strata.count() as u64, 0);
        // Dealing round the strata, split after split, keeps them even in each and over all.
        let deal = |&count: &u64| {
            let share = |dealt: u64, stratum| (dealt + strata - 1 - stratum) / strata;
            dealt += count;
            (0..strata)
                .map(|stratum| share(dealt, stratum) - share(dealt - count, stratum))
                .collect()
        };
        let wanted = dataset.splits.counts.iter().map(deal).collect();
        let patience = dataset.patience.unwrap_or(usual_patience(dataset));
        Self { dataset, wanted, seen: HashSet::new(), verdicts: [0; 5], drought: 0, patience }
    }

    pub fn kept(&self) -> u64 {
        self.verdicts[Verdict::Kept as usize]
    }

    /// Whether the candidate joins the dataset.
    pub fn judge(&mut self, candidate: &Result<Record, Verdict>) -> Result<bool> {
        let kept = candidate.as_ref().map_err(|verdict| *verdict).and_then(|record| {
            let wanted = &mut self.wanted[record.split][record.stratum];
            if *wanted == 0 {
                return Err(Verdict::Surplus);
            } else if self.dataset.distinct != Distinct::None && !self.seen.insert(record.identity)
            {
                return Err(Verdict::Duplicate);
            }
            *wanted -= 1;
            Ok(())
        });
        self.verdicts[*kept.as_ref().err().unwrap_or(&Verdict::Kept) as usize] += 1;
        if kept.is_ok() && self.dataset.patience.is_none() {
            // Where what is wanted has proved rare, a longer wait does not mean that there is none.
            self.patience =
                (20 * self.drought).clamp(self.patience, 30 * usual_patience(self.dataset));
        }
        self.drought = if kept.is_ok() { 0 } else { self.drought + 1 };
        if self.drought >= self.patience { Err(self.shortfall()) } else { Ok(kept.is_ok()) }
    }

    fn shortfall(&self) -> Error {
        let Dataset { splits, strata, .. } = self.dataset;
        let lacks = |(split, wanted): (usize, &Vec<u64>)| {
            let mut lacking = strata.describe(wanted.iter().position(|&wanted| wanted > 0)?);
            lacking.extend(
                (splits.names.len() > 1).then(|| format!("the split `{}`", splits.names[split])),
            );
            Some(lacking)
        };
        let lacking =
            self.wanted.iter().enumerate().find_map(lacks).filter(|words| !words.is_empty());
        let lacking =
            lacking.map(|words| format!("; some are missing for {}", words.join(" and ")));
        let rejected = VERDICTS.iter().zip(self.verdicts).skip(1).filter(|(_, count)| *count > 0);
        let rejected: Vec<_> = rejected.map(|(name, count)| format!("{count} {name}")).collect();
        Error::not_found(format!(
            "found only {} of {} puzzles, and none in the last {} tries (rejected: {}){}. \
             Ask for fewer or larger puzzles, choose an algorithm that makes more kinds, or raise \
             `patience`",
            self.kept(),
            splits.total(),
            self.drought,
            rejected.join(", "),
            lacking.unwrap_or_default(),
        ))
    }

    pub fn table(&self) -> Table {
        let counts = [self.verdicts.iter().sum()].into_iter().chain(self.verdicts);
        let headings = [&["tried"][..], &VERDICTS].concat();
        let row = counts.map(Cell::from).collect();
        Table::plain("candidates", "What became of the candidates:", &headings, vec![row])
    }
}

fn usual_patience(dataset: &Dataset) -> u64 {
    (POSITIONS_OF_PATIENCE / dataset.shape.area()).clamp(100, 100_000) as u64
}
