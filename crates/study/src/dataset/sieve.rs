//! Deciding, one candidate after another, which join the dataset.

use std::collections::HashSet;

use daedal::Error;

use super::plan::Dataset;
use super::record::Candidate;
use crate::file::schema::Distinct;
use crate::findings::{Table, TableColumn};

/// Without a `patience`, rejected candidates in a row may have this many positions in all.
const POSITIONS_OF_PATIENCE: usize = 30_000_000;

/// What became of the candidates.
#[derive(Default)]
struct Counts {
    kept: u64,
    duplicates: u64,
    filtered: u64,
    surplus: u64,
    unmade: u64,
}

impl Counts {
    /// Each reason for a rejection: its name, its meaning and its count.
    fn rejections(&self) -> [(&'static str, &'static str, u64); 4] {
        [
            ("duplicates", "candidates whose walls had come before", self.duplicates),
            ("filtered", "candidates that fail `where`, or lie in no stratum", self.filtered),
            ("surplus", "candidates whose split already had enough of their stratum", self.surplus),
            ("unmade", "seeds that gave no puzzle", self.unmade),
        ]
    }
}

pub(super) struct Sieve<'a> {
    dataset: &'a Dataset,
    /// For each split and stratum, how many are still wanted.
    wanted: Vec<Vec<u64>>,
    /// How many were wanted at the start.
    total: u64,
    /// Two layouts with one fingerprint cost a candidate; they can never let a duplicate in.
    seen: HashSet<u64>,
    counts: Counts,
    /// The candidates rejected since one was last kept.
    rejected_in_a_row: u64,
    /// How many may be.
    patience: u64,
}

impl<'a> Sieve<'a> {
    /// A sieve for the whole dataset, or for what one of so many `shards` should contribute.
    pub fn new(dataset: &'a Dataset, shards: u64) -> Self {
        let strata = dataset.strata.count() as u64;
        // Dealing round the strata, split after split, keeps them even in each and over all.
        let dealt_to = |stratum: u64, dealt: u64| (dealt + strata - 1 - stratum) / strata;
        let mut wanted: Vec<Vec<u64>> = Vec::new();
        let mut dealt = 0;
        for split in &dataset.splits.0 {
            let quota = |stratum| dealt_to(stratum, dealt + split.count) - dealt_to(stratum, dealt);
            wanted.push((0..strata).map(|stratum| share_of(quota(stratum), shards)).collect());
            dealt += split.count;
        }
        Self {
            dataset,
            total: wanted.iter().flatten().sum(),
            wanted,
            seen: HashSet::new(),
            counts: Counts::default(),
            rejected_in_a_row: 0,
            patience: dataset.patience.unwrap_or(usual_patience(dataset)),
        }
    }

    pub fn kept(&self) -> u64 {
        self.counts.kept
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn is_out_of_patience(&self) -> bool {
        self.rejected_in_a_row >= self.patience
    }

    /// Whether the candidate joins the dataset.
    pub fn judge(&mut self, candidate: &Candidate) -> bool {
        let must_be_new = self.dataset.distinct != Distinct::None;
        let rejections = match candidate {
            Candidate::Unmade => &mut self.counts.unmade,
            Candidate::Filtered => &mut self.counts.filtered,
            Candidate::Eligible(traits, _) => {
                let wanted = &mut self.wanted[traits.split][traits.stratum];
                if *wanted == 0 {
                    &mut self.counts.surplus
                } else if must_be_new && !self.seen.insert(traits.identity) {
                    &mut self.counts.duplicates
                } else {
                    *wanted -= 1;
                    self.count_as_kept();
                    return true;
                }
            }
        };
        *rejections += 1;
        self.rejected_in_a_row += 1;
        false
    }

    fn count_as_kept(&mut self) {
        if self.dataset.patience.is_none() {
            // Where what is wanted has proved rare, a longer wait does not mean that there is none.
            let most = 30 * usual_patience(self.dataset);
            self.patience = (20 * self.rejected_in_a_row).clamp(self.patience, most);
        }
        self.counts.kept += 1;
        self.rejected_in_a_row = 0;
    }

    /// The error for a dataset that ran out of patience.
    pub fn shortfall(&self) -> Error {
        let splits = &self.dataset.splits.0;
        let lacking = self.wanted.iter().zip(splits).find_map(|(wanted, split)| {
            let stratum = wanted.iter().position(|&wanted| wanted > 0)?;
            let mut words = self.dataset.strata.describe(stratum);
            words.extend((splits.len() > 1).then(|| format!("the split `{}`", split.name)));
            (!words.is_empty()).then(|| format!("; some are missing for {}", words.join(" and ")))
        });
        let rejected = self.counts.rejections().into_iter().filter(|(.., count)| *count > 0);
        let rejected: Vec<_> = rejected.map(|(name, _, count)| format!("{count} {name}")).collect();
        Error::not_found(format!(
            "found only {} of {} puzzles, and none in the last {} tries (rejected: {}){}. \
             Ask for fewer or larger puzzles, choose an algorithm that makes more kinds, or raise \
             `patience`",
            self.kept(),
            self.total,
            self.rejected_in_a_row,
            rejected.join(", "),
            lacking.unwrap_or_default(),
        ))
    }

    pub fn table(&self) -> Table {
        let rejections = self.counts.rejections();
        let tried = self.kept() + rejections.iter().map(|(.., count)| count).sum::<u64>();
        let counts =
            [("tried", "", tried), ("kept", "", self.kept())].into_iter().chain(rejections);
        let column =
            |(name, meaning, count)| TableColumn::of(name, meaning, &[count], |&count: &u64| count);
        Table::new("candidates", "What became of the candidates:", counts.map(column).collect())
    }
}

/// How much of a quota one shard should find. By chance some shards contribute more than their
/// share, so each goes three standard deviations past it.
fn share_of(quota: u64, shards: u64) -> u64 {
    let share = quota.div_ceil(shards);
    (share + 3 * share.isqrt()).min(quota)
}

fn usual_patience(dataset: &Dataset) -> u64 {
    (POSITIONS_OF_PATIENCE / dataset.shape.area()).clamp(100, 100_000) as u64
}
