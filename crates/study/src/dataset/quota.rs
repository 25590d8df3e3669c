//! How many puzzles of each split and stratum are wanted, and to which one a puzzle belongs.

use daedal::Result;

use crate::cell::Cell;
use crate::design::MOST_RUNS;
use crate::file::schema::DatasetTable;
use crate::file::{At, TableOr, Value};
use crate::query::cells_for;
use crate::row::{ColumnId, Columns, Row};

/// The name of the one split of a dataset that names none.
pub(super) const ONLY_SPLIT: &str = "data";
const MOST_SPLITS: usize = 32;
const MOST_STRATA: usize = 100_000;

pub(super) struct Splits(pub Vec<Split>);

pub(super) struct Split {
    pub name: String,
    pub count: u64,
    /// Where its part of the range from 0 to 1 ends.
    end: f64,
}

impl Splits {
    /// Reads `count` and `splits`, whose values are shares of the count; without one, counts.
    pub fn read(table: &At<DatasetTable>) -> Result<Self> {
        let count = || match &table.count {
            Some(count) => count.within(1..=MOST_RUNS),
            None => Err(table.error("`dataset` needs `count`")),
        };
        let Some(splits) = &table.splits else {
            return Ok(Self(vec![Split { name: ONLY_SPLIT.into(), count: count()?, end: 1.0 }]));
        };
        if !(1..=MOST_SPLITS).contains(&splits.len()) {
            return Err(splits.must(format!("name from 1 to {MOST_SPLITS} splits")));
        }
        let weights = splits.iter().map(read_weight).collect::<Result<Vec<_>>>()?;
        let sum: f64 = weights.iter().sum();
        let are_counts = splits.iter().all(|split| matches!(split.value, Value::Int(_)));
        let total = if are_counts && table.count.is_none() { sum as u64 } else { count()? };
        if !are_counts && (sum - 1.0).abs() > 1e-6 {
            let cause = format!("the shares of the splits add up to {sum:.4}, not to 1");
            return Err(splits.error(cause));
        }
        let mut all = Vec::new();
        let mut weight_so_far = 0.0;
        let mut count_so_far = 0;
        for (split, weight) in splits.iter().zip(weights) {
            weight_so_far += weight;
            let end = weight_so_far / sum;
            let count = (end * total as f64).round() as u64 - count_so_far;
            count_so_far += count;
            all.push(Split { name: split.key().into(), count, end });
        }
        Ok(Self(all))
    }

    pub fn total(&self) -> u64 {
        self.0.iter().map(|split| split.count).sum()
    }

    /// The split of the walls with this fingerprint, whatever the seed, the ends or the count.
    pub fn of(&self, fingerprint: u64) -> usize {
        let place = (fingerprint >> 11) as f64 / (1u64 << 53) as f64;
        self.0.partition_point(|split| split.end <= place)
    }
}

fn read_weight(split: &At<Value>) -> Result<f64> {
    let is_plain =
        |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_".contains(&byte);
    if !(1..=60).contains(&split.key().len()) || !split.key().bytes().all(is_plain) {
        return Err(split.error("a split names files, so use only a to z, 0 to 9, `-` and `_`"));
    } else if cfg!(windows) && daedal::files::is_windows_device(split.key().as_ref()) {
        return Err(split.error("a split names files, and Windows keeps this name for a device"));
    }
    let weight = split.read().ok().filter(|&weight| weight > 0.0 && weight <= MOST_RUNS as f64);
    weight.ok_or_else(|| split.must("be a share or a count above 0"))
}

/// Every combination of one bin from each of some columns.
pub(super) struct Strata(Vec<Axis>);

struct Axis {
    name: String,
    column: ColumnId,
    bins: Bins,
}

enum Bins {
    Values(Vec<Cell>),
    /// Each bin runs from one edge up to, but not including, the next.
    Edges(Vec<f64>),
}

impl Strata {
    /// Reads a table of columns and their bins, or a list of settings whose values are the bins.
    pub fn read(table: &DatasetTable, columns: &Columns) -> Result<Self> {
        let Some(stratify) = &table.stratify else { return Ok(Self(Vec::new())) };
        let axes: Result<_> = match &stratify.value {
            TableOr::Table(table) => {
                table.iter().map(|bins| Axis::with_bins(bins, columns)).collect()
            }
            TableOr::Other(names) => {
                names.iter().map(|name| Axis::of_setting(name, columns)).collect()
            }
        };
        let strata = Self(axes?);
        match strata.count() {
            1..=MOST_STRATA => Ok(strata),
            _ => {
                Err(stratify.error(format!("`stratify` must make from 1 to {MOST_STRATA} strata")))
            }
        }
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(Axis::count).fold(1, usize::saturating_mul)
    }

    pub fn of(&self, row: &Row) -> Option<usize> {
        self.0.iter().try_fold(0, |stratum, axis| {
            let bin = match (&axis.bins, &row[axis.column]) {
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
    fn of_setting(name: &At<String>, columns: &Columns) -> Result<Self> {
        let id = columns.find(&name.place, name)?;
        let column = &columns[id];
        if column.values.is_empty() {
            return Err(
                name.error(format!("give its bins, as in {{ {} = [10, 20, 30] }}", column.name))
            );
        }
        Ok(Self {
            name: column.name.clone(),
            column: id,
            bins: Bins::Values(column.values.clone()),
        })
    }

    fn with_bins(given: &At<Vec<At<Value>>>, columns: &Columns) -> Result<Self> {
        let id = columns.find(&given.place, given.key())?;
        let column = &columns[id];
        let bins = if column.values.is_empty() && column.holds.is_number() {
            let edges = given.iter().map(At::read).collect::<Result<Vec<f64>>>()?;
            if edges.len() < 2 || !edges.is_sorted_by(|a, b| a < b) {
                return Err(given.must("list two or more edges, in rising order"));
            }
            Bins::Edges(edges)
        } else {
            Bins::Values(cells_for(given, column)?)
        };
        Ok(Self { name: column.name.clone(), column: id, bins })
    }

    fn count(&self) -> usize {
        match &self.bins {
            Bins::Values(values) => values.len(),
            Bins::Edges(edges) => edges.len() - 1,
        }
    }
}
