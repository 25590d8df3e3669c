//! How many puzzles of each split and stratum are wanted, and to which one a puzzle belongs.

use crate::design::{Design, MOST_RUNS};
use crate::document::Place;
use crate::query::{numeric, values};
use crate::{Cell, Type};
use daedal::Result;

const MOST_SPLITS: usize = 32;
const MOST_STRATA: usize = 100_000;

pub(super) struct Splits {
    pub names: Vec<String>,
    pub counts: Vec<u64>,
    /// Where each split's part of the range from 0 to 1 ends.
    ends: Vec<f64>,
}

impl Splits {
    /// Reads `count` and `splits`, whose values are shares of the count; without one, counts.
    pub fn read(dataset: &Place) -> Result<Self> {
        let Some(splits) = dataset.get("splits") else {
            let count = dataset.need("count")?.count(MOST_RUNS)?;
            return Ok(Self { names: vec!["data".into()], counts: vec![count], ends: vec![1.0] });
        };
        let entries = splits.entries()?;
        if !(1..=MOST_SPLITS).contains(&entries.len()) {
            return Err(splits.must(format!("name from 1 to {MOST_SPLITS} splits")));
        }
        let weight = |entry: &Place| {
            let is_plain = |byte: u8| {
                byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_".contains(&byte)
            };
            if !(1..=60).contains(&entry.key.len()) || !entry.key.bytes().all(is_plain) {
                return Err(
                    entry.error("a split names files, so use only a to z, 0 to 9, `-` and `_`")
                );
            }
            let weight = entry.value.as_f64().filter(|&n| n > 0.0 && n <= MOST_RUNS as f64);
            weight.ok_or_else(|| entry.must("be a share or a count above 0"))
        };
        let weights = entries.iter().map(weight).collect::<Result<Vec<_>>>()?;
        let sum: f64 = weights.iter().sum();
        let total = match dataset.get("count") {
            None if entries.iter().all(|entry| entry.value.is_u64()) => sum as u64,
            _ => dataset.need("count")?.count(MOST_RUNS)?,
        };
        let are_shares = entries.iter().any(|entry| !entry.value.is_u64());
        if are_shares && (sum - 1.0).abs() > 1e-6 {
            return Err(
                splits.error(format!("the shares of the splits add up to {sum:.4}, not to 1"))
            );
        }
        let ends: Vec<f64> =
            (1..=weights.len()).map(|n| weights[..n].iter().sum::<f64>() / sum).collect();
        let before = |split: usize| {
            split.checked_sub(1).map_or(0, |n| (ends[n] * total as f64).round() as u64)
        };
        Ok(Self {
            names: entries.iter().map(|entry| entry.key.into()).collect(),
            counts: (0..ends.len()).map(|split| before(split + 1) - before(split)).collect(),
            ends,
        })
    }

    pub fn total(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// The split of the walls with this fingerprint, whatever the seed, the ends or the count.
    pub fn of(&self, fingerprint: u64) -> usize {
        let place = (fingerprint >> 11) as f64 / (1u64 << 53) as f64;
        self.ends.partition_point(|&end| end <= place)
    }
}

/// Every combination of one bin from each of some columns.
pub(super) struct Strata(Vec<Axis>);

struct Axis {
    name: String,
    column: usize,
    bins: Bins,
}

enum Bins {
    Values(Vec<Cell>),
    /// Each bin runs from one edge up to, but not including, the next.
    Edges(Vec<f64>),
}

impl Strata {
    /// Reads a table of columns and their bins, or a list of settings whose values are the bins.
    pub fn read(place: Option<Place>, design: &Design) -> Result<Self> {
        let Some(place) = place else { return Ok(Self(Vec::new())) };
        let columns = &design.columns;
        let axis = |column: usize, bins| Axis { name: columns[column].name.clone(), column, bins };
        let by_setting = |item: &Place| {
            let column = item.column(item.text()?, columns)?;
            let bins = columns[column].values.clone();
            let advice = format!("give its bins, as in {{ {} = [10, 20, 30] }}", item.text()?);
            if bins.is_empty() {
                Err(item.error(advice))
            } else {
                Ok(axis(column, Bins::Values(bins)))
            }
        };
        let by_bins = |entry: &Place| {
            let column = entry.column(entry.key, columns)?;
            if columns[column].values.is_empty()
                && matches!(columns[column].holds, Type::Int | Type::Float)
            {
                let edges: Vec<f64> = entry.parse()?;
                if edges.len() < 2 || !edges.is_sorted_by(|a, b| a < b) {
                    return Err(entry.must("list two or more edges, in rising order"));
                }
                return Ok(axis(numeric(entry, entry.key, columns)?, Bins::Edges(edges)));
            }
            Ok(axis(column, Bins::Values(values(entry, &columns[column])?)))
        };
        let strata = Self(match place.value.is_object() {
            true => place.entries()?.iter().map(by_bins).collect::<Result<_>>()?,
            false => place.items().iter().map(by_setting).collect::<Result<_>>()?,
        });
        match strata.count() {
            1..=MOST_STRATA => Ok(strata),
            _ => Err(place.must(format!("make from 1 to {MOST_STRATA} strata"))),
        }
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(Axis::count).fold(1, usize::saturating_mul)
    }

    pub fn of(&self, run: &[Cell]) -> Option<usize> {
        self.0.iter().try_fold(0, |stratum, axis| {
            let bin = match (&axis.bins, &run[axis.column]) {
                (Bins::Values(values), cell) => values.iter().position(|value| value == cell),
                (Bins::Edges(edges), cell) => {
                    let number = cell.number()?;
                    edges.windows(2).position(|bin| (bin[0]..bin[1]).contains(&number))
                }
            };
            Some(stratum * axis.count() + bin?)
        })
    }

    /// Each column's bin, in words.
    pub fn describe(&self, mut stratum: usize) -> Vec<String> {
        let words = self.0.iter().rev().map(|axis| {
            let bin = stratum % axis.count();
            stratum /= axis.count();
            match &axis.bins {
                Bins::Values(values) => format!("{} {}", axis.name, values[bin]),
                Bins::Edges(edges) => {
                    format!("{} from {} to under {}", axis.name, edges[bin], edges[bin + 1])
                }
            }
        });
        words.collect()
    }
}

impl Axis {
    fn count(&self) -> usize {
        match &self.bins {
            Bins::Values(values) => values.len(),
            Bins::Edges(edges) => edges.len() - 1,
        }
    }
}
