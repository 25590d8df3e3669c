//! Statistics that take their values one at a time, with 95% confidence intervals.

use std::collections::HashMap;

use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, StudentsT};

use crate::cell::Cell;
use crate::findings::Estimate;

/// The point of the normal distribution with 2.5% beyond it.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Statistic {
    Count,
    Share,
    Mean,
    Median,
    Min,
    Max,
    Total,
    Deviation,
}

impl Statistic {
    pub fn has_interval(self) -> bool {
        matches!(self, Self::Count | Self::Share | Self::Mean | Self::Median)
    }

    /// How a report's explanation of it begins.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Count => "the number",
            Self::Share => "the share",
            Self::Mean => "the mean",
            Self::Median => "the median",
            Self::Min => "the least value",
            Self::Max => "the greatest value",
            Self::Total => "the total",
            Self::Deviation => "the standard deviation",
        }
    }
}

/// The values met so far, in the little space that one statistic needs.
#[derive(Clone)]
pub(crate) struct Sample {
    statistic: Statistic,
    size: u64,
    total: f64,
    /// The sum of the squared distances from the mean, kept by Welford's method.
    spread: f64,
    min: f64,
    max: f64,
    /// For a median, how often each value came, by its bits.
    repeats: HashMap<u64, u64>,
}

impl Sample {
    pub fn new(statistic: Statistic) -> Self {
        Self {
            statistic,
            size: 0,
            total: 0.0,
            spread: 0.0,
            min: f64::INFINITY,
            max: f64::NEG_INFINITY,
            repeats: HashMap::new(),
        }
    }

    pub fn of(statistic: Statistic, values: impl IntoIterator<Item = f64>) -> Estimate {
        let mut sample = Self::new(statistic);
        values.into_iter().for_each(|value| sample.add(value));
        sample.estimate()
    }

    pub fn add(&mut self, value: f64) {
        let before = if self.size == 0 { value } else { self.mean() };
        self.size += 1;
        self.total += value;
        self.min = self.min.min(value);
        self.max = self.max.max(value);
        self.spread += (value - before) * (value - self.mean());
        if self.statistic == Statistic::Median {
            *self.repeats.entry(value.to_bits()).or_default() += 1;
        }
    }

    pub fn estimate(&self) -> Estimate {
        let size = self.size as f64;
        let (value, interval) = match self.statistic {
            Statistic::Count => {
                (whole(self.total), self.wilson().map(|(low, high)| (low * size, high * size)))
            }
            Statistic::Share => (self.mean().into(), self.wilson()),
            Statistic::Mean => (self.mean().into(), self.student()),
            Statistic::Median => self.median(),
            Statistic::Min => (whole(self.min), None),
            Statistic::Max => (whole(self.max), None),
            Statistic::Total => (whole(self.total), None),
            Statistic::Deviation => (self.deviation().into(), None),
        };
        Estimate { value, interval }
    }

    fn mean(&self) -> f64 {
        // Adding up one value many times would round it.
        if self.min == self.max { self.min } else { self.total / self.size as f64 }
    }

    fn deviation(&self) -> Option<f64> {
        (self.size > 1).then(|| (self.spread.max(0.0) / (self.size - 1) as f64).sqrt())
    }

    /// The interval of the mean, by Student's t.
    fn student(&self) -> Option<(f64, f64)> {
        let size = self.size as f64;
        let deviation = self.deviation()?;
        // Past this many values, a term of the expansion about the normal is exact to 7 figures.
        let t = match self.size {
            ..10_000 => StudentsT::new(0.0, 1.0, size - 1.0).ok()?.inverse_cdf(0.975),
            _ => Z + (Z * Z * Z + Z) / (4.0 * (size - 1.0)),
        };
        let margin = t * deviation / size.sqrt();
        Some((self.mean() - margin, self.mean() + margin))
    }

    /// Wilson's interval for a share, which stays sound at none and at all.
    fn wilson(&self) -> Option<(f64, f64)> {
        let size = self.size as f64;
        let hits = self.total;
        let margin = Z * (hits * (size - hits) / size + Z * Z / 4.0).sqrt();
        let end = |margin: f64| (hits + Z * Z / 2.0 + margin) / (size + Z * Z);
        let low = if hits == 0.0 { 0.0 } else { end(-margin) };
        (self.size > 0).then(|| (low, if hits == size { 1.0 } else { end(margin) }))
    }

    /// The interval lies between two ranks, so it assumes no distribution. It needs six values.
    fn median(&self) -> (Cell, Option<(f64, f64)>) {
        let repeats = self.repeats.iter().map(|(&bits, &count)| (f64::from_bits(bits), count));
        let mut sorted: Vec<_> = repeats.collect();
        sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
        let ranked = |rank: u64| {
            let mut passed = 0;
            let reaches = |&&(_, count): &&(f64, u64)| {
                passed += count;
                passed > rank
            };
            sorted.iter().find(reaches).map(|&(value, _)| value)
        };
        // The values that have `rank` others below and above them.
        let ends = |rank| ranked(rank).zip(ranked(self.size.checked_sub(rank + 1)?));
        let middle = ends(self.size / 2).map(|(above, below)| (above + below) / 2.0);
        let size = self.size as f64;
        // How many values lie at or beyond each end of the interval.
        let outside = match self.size {
            ..10_000 => Binomial::new(0.5, self.size).map_or(0, |heads| {
                (0..self.size)
                    .rev()
                    .skip(self.size as usize / 2)
                    .find(|&n| heads.cdf(n) <= 0.025)
                    .map_or(0, |n| n + 1)
            }),
            _ => ((size - Z * size.sqrt()) / 2.0).round() as u64,
        };
        (middle.into(), outside.checked_sub(1).and_then(ends))
    }
}

/// A number as an integer, if it is one.
fn whole(number: f64) -> Cell {
    let integer = number as i64;
    if integer as f64 == number { Cell::Int(integer) } else { number.into() }
}
