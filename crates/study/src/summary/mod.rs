//! A study's table: its rows in groups, and statistics of each group.

mod statistic;
mod usual;

use std::collections::HashMap;

pub(crate) use statistic::{Estimate, Sample, Statistic};

use super::design::Design;
use super::document::Place;
use super::query::{Condition, Quantity};
use super::{Cell, Column, Table};
use daedal::Result;

#[derive(Clone)]
pub(crate) struct Summary {
    pub by: Vec<Key>,
    pub figures: Vec<Figure>,
}

/// A column whose values tell the groups apart.
#[derive(Clone)]
pub(crate) struct Key {
    pub name: String,
    pub column: usize,
}

/// One statistic of each group.
#[derive(Clone)]
pub(crate) struct Figure {
    pub name: String,
    pub statistic: Statistic,
    of: Subject,
    among: Condition,
}

#[derive(Clone)]
enum Subject {
    Meeting(Condition),
    Quantity(Quantity),
}

impl Summary {
    pub fn read(place: Option<Place>, design: &Design, columns: &[Column]) -> Result<Self> {
        if let Some(place) = &place {
            place.only(&["by", "columns"])?;
        }
        let get = |key| place.as_ref().and_then(|place| place.get(key));
        let by = match get("by") {
            Some(by) => read_keys(&by, columns)?,
            None => usual::keys(design, columns),
        };
        let is_taken = |name: &str| by.iter().any(|key| key.name == name);
        let figures = match get("columns") {
            Some(table) => {
                let read = |entry: &Place| match is_taken(entry.key) {
                    true => Err(entry.error(format!("`{}` is the name of a `by` too", entry.key))),
                    false => Figure::read(entry, columns),
                };
                table.entries()?.iter().map(read).collect::<Result<_>>()?
            }
            None => usual::figures(design).into_iter().filter(|f| !is_taken(&f.name)).collect(),
        };
        Ok(Self { by, figures })
    }
}

/// Reads a list of columns, or a table that gives each a new name.
fn read_keys(by: &Place, columns: &[Column]) -> Result<Vec<Key>> {
    let renames = by.value.is_object();
    let read = |item: &Place| {
        let column = item.column(item.text()?, columns)?;
        Ok(Key { name: if renames { item.key } else { &columns[column].name }.into(), column })
    };
    if renames { by.entries()? } else { by.items() }.iter().map(read).collect()
}

impl Figure {
    fn read(place: &Place, columns: &[Column]) -> Result<Self> {
        place.only(&[&Statistic::NAMES[..], &["where"]].concat())?;
        let named = Statistic::NAMES.into_iter().zip(Statistic::ALL);
        let named = named.filter_map(|(name, statistic)| Some((statistic, place.get(name)?)));
        let [(statistic, subject)] = &named.collect::<Vec<_>>()[..] else {
            return Err(place.must(format!("have one of {}", Statistic::NAMES.join(", "))));
        };
        let of = match statistic.counts() {
            true => Subject::Meeting(Condition::read(Some(subject.clone()), columns)?),
            false => Subject::Quantity(Quantity::read(subject, columns)?),
        };
        let among = Condition::read(place.get("where"), columns)?;
        Ok(Self { name: place.key.into(), statistic: *statistic, of, among })
    }

    /// A count of all rows is no estimate.
    pub fn has_interval(&self) -> bool {
        let counts_all = matches!(&self.of, Subject::Meeting(condition) if condition.is_empty());
        self.statistic.has_interval() && !counts_all
    }

    /// An interval stops at 0 where no value can be less.
    fn estimate(&self, sample: &Sample, columns: &[Column]) -> Estimate {
        let is_signed = matches!(self.of, Subject::Quantity(of) if of.can_be_negative(columns));
        let Estimate { value, interval } = sample.estimate();
        let floor = if is_signed { f64::MIN } else { 0.0 };
        Estimate { value, interval: interval.map(|(low, high)| (low.max(floor), high)) }
    }

    fn value(&self, run: &[Cell]) -> Option<f64> {
        match &self.of {
            _ if !self.among.holds(run) => None,
            Subject::Meeting(condition) => Some(condition.holds(run).into()),
            Subject::Quantity(quantity) => quantity.of(run),
        }
    }
}

/// A summary of the rows met so far. It grows with the groups, not with the rows.
pub(crate) struct Tally<'a> {
    summary: &'a Summary,
    groups: HashMap<Vec<Cell>, Vec<Sample>>,
    key: Vec<Cell>,
}

impl<'a> Tally<'a> {
    pub fn new(summary: &'a Summary) -> Self {
        Self { summary, groups: HashMap::new(), key: Vec::new() }
    }

    pub fn add(&mut self, run: &[Cell]) {
        let Summary { by, figures } = self.summary;
        self.key.clear();
        self.key.extend(by.iter().map(|key| run[key.column].clone()));
        let add = |samples: &mut Vec<Sample>| {
            for (figure, sample) in figures.iter().zip(samples) {
                figure.value(run).into_iter().for_each(|value| sample.add(value));
            }
        };
        match self.groups.get_mut(&self.key) {
            Some(samples) => add(samples),
            None => {
                let samples = figures.iter().map(|figure| Sample::new(figure.statistic)).collect();
                add(self.groups.entry(self.key.clone()).or_insert(samples));
            }
        }
    }

    /// Groups come in the order that the study lists their values, or else in rising order.
    pub fn table(&self, columns: &[Column]) -> Table {
        let Summary { by, figures } = self.summary;
        let listed = by.iter().map(|key| columns[key.column].values.iter().zip(0..).collect());
        let listed: Vec<HashMap<&Cell, u32>> = listed.collect();
        let rank = |(cell, listed): (&Cell, &HashMap<&Cell, u32>)| {
            let number = listed.get(cell).map(|&place| place.into()).or(cell.number());
            (number.unwrap_or(f64::MAX), cell.to_string())
        };
        let ranks = |key: &[Cell]| key.iter().zip(&listed).map(rank).collect::<Vec<_>>();
        let mut groups: Vec<_> = self.groups.iter().map(|group| (ranks(group.0), group)).collect();
        groups.sort_by(|a, b| a.0.partial_cmp(&b.0).expect("cells are finite"));

        let keys = by.iter().map(|key| (key.name.clone(), false));
        let headings = keys.chain(figures.iter().map(|f| (f.name.clone(), f.has_interval())));
        let rows = groups.into_iter().map(|(_, (key, samples))| {
            key.iter()
                .cloned()
                .map(Estimate::from)
                .chain(
                    figures
                        .iter()
                        .zip(samples)
                        .map(|(figure, sample)| figure.estimate(sample, columns)),
                )
                .collect()
        });
        Table::new("summary", "", headings.collect(), rows.collect())
    }
}

impl<C: Into<Cell>> From<C> for Estimate {
    fn from(value: C) -> Self {
        Self { value: value.into(), interval: None }
    }
}
