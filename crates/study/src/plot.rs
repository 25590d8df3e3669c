//! The plots of a study, each a view of a summary.

use std::collections::HashSet;

use daedal::Result;

use crate::cell::Cell;
use crate::chart::{Chart, Form, MOST_SERIES, Mark, Series};
use crate::file::At;
use crate::file::schema::PlotTable;
use crate::findings::{Table, TableColumn};
use crate::row::Columns;
use crate::summary::{Key, Summary};

/// A plot with a line for more groups than this would be no easier to read than the table.
const MOST_CATEGORIES: usize = 200;
const MOST_GROUPS: usize = 10_000;

#[derive(Default)]
pub(crate) struct Plot {
    /// The summary that it shows, if its groups are not those of the study's table.
    pub regrouped: Option<Summary>,
    /// Columns of that summary, by name. Its other keys tell one series from another.
    x: String,
    y: Vec<String>,
    title: Option<String>,
    x_label: Option<String>,
    y_label: Option<String>,
    log: bool,
    intervals: Option<bool>,
}

impl Plot {
    /// The plots of a study that lists none: each estimate against the first key.
    pub fn usual(summary: &Summary) -> Vec<Self> {
        let Some(key) = summary.by.first() else { return Vec::new() };
        let estimates = summary.figures.iter().filter(|figure| figure.has_interval());
        let plot = |y: &String| Self { x: key.name.clone(), y: vec![y.clone()], ..Self::default() };
        estimates.map(|figure| plot(&figure.name)).collect()
    }

    pub fn read(table: &PlotTable, summary: &Summary, columns: &Columns) -> Result<Self> {
        let figure_names = || summary.figures.iter().map(|figure| figure.name.as_str());
        let mut figures = Vec::new();
        for name in table.y.iter() {
            let index = name.place.find("summary column", name, figure_names())?;
            figures.push(summary.figures[index].clone());
        }
        if figures.is_empty() {
            return Err(table.y.error("`y` must name a column of the summary"));
        }
        let y = figures.iter().map(|figure| figure.name.clone()).collect();

        // `x` and `series` may name a column of the summary or, failing that, one of the rows.
        let keys = summary.by.iter().map(|key| (key.name.as_str(), Some(key.column)));
        let of_summary: Vec<_> = keys.chain(figure_names().map(|name| (name, None))).collect();
        let of_rows = columns.iter().map(|(id, column)| (column.name.as_str(), Some(id)));
        let known: Vec<_> = of_summary.iter().copied().chain(of_rows).collect();
        let find = |axis: &At<String>| {
            axis.place
                .find("column", axis, known.iter().map(|(name, _)| *name))
                .map(|index| known[index])
        };
        let x = find(&table.x)?;
        let mut regrouped = None;
        if !table.series.is_empty() || !of_summary.contains(&x) {
            let key = |axis: &At<String>| match find(axis)? {
                (name, Some(column)) => Ok(Key { name: name.into(), column }),
                _ => Err(axis.must("name a column of the rows when there is a `series`")),
            };
            let by = [&table.x].into_iter().chain(&table.series).map(key).collect::<Result<_>>()?;
            regrouped = Some(Summary { by, figures });
        }
        Ok(Self {
            regrouped,
            x: x.0.into(),
            y,
            title: table.title.clone(),
            x_label: table.x_label.clone(),
            y_label: table.y_label.clone(),
            log: table.log,
            intervals: table.intervals,
        })
    }

    /// The chart of `table`, if there is anything to show. A scatter plot names the groups whose
    /// first key is in `chosen`.
    pub fn chart(&self, table: &Table, chosen: &[Cell]) -> Option<Chart> {
        if table.len() > MOST_GROUPS {
            return None;
        }
        let x = table.column(&self.x)?;
        let figures = || table.columns.iter().filter(|column| !column.is_key);
        let figure = |name: &String| figures().find(|column| column.name == *name);
        let ys: Vec<_> = self.y.iter().filter_map(figure).collect();
        let is_scatter = !x.is_key;
        let other_keys =
            table.columns.iter().filter(|column| column.is_key && column.name != x.name);
        let mut series_keys: Vec<_> = other_keys.filter(|_| !is_scatter).collect();
        let mut category_keys = vec![x];

        let kinds: HashSet<_> = (0..table.len()).map(|row| describe(&series_keys, row)).collect();
        // Past the series that can be told apart, each group gets a line of its own.
        let is_crowded = kinds.len() * ys.len() > MOST_SERIES && !series_keys.is_empty();
        if is_crowded {
            category_keys.append(&mut series_keys);
        }
        let is_word = |cell: &Cell| matches!(cell, Cell::Text(_) | Cell::Bool(_));
        let has_categories = is_crowded || x.estimates.iter().any(|x| is_word(&x.value));
        let shows_intervals = self.intervals.unwrap_or(!is_scatter);

        let mut categories = Vec::new();
        let mut series: Vec<Series> = Vec::new();
        for (y, row) in ys.iter().flat_map(|y| (0..table.len()).map(move |row| (y, row))) {
            let Some(value) = self.drawable(y, row) else { continue };
            let position = match &x.estimates[row].value {
                Cell::Null => continue,
                _ if has_categories => {
                    let name = describe(&category_keys, row).join(", ");
                    find_or_add(&mut categories, |other| *other == name, || name.clone()) as f64
                }
                number => number.number()?,
            };
            let mut name = describe(&series_keys, row);
            name.extend((ys.len() > 1).then(|| y.heading()));
            let name = name.join(", ");
            let new = || Series { name: name.clone(), marks: Vec::new() };
            let index = find_or_add(&mut series, |series| series.name == name, new);
            let interval = y.estimates[row].interval.filter(|_| y.has_intervals && shows_intervals);
            series[index].marks.push(Mark { x: position, y: value, interval });
        }
        if series.is_empty() || categories.len() > MOST_CATEGORIES {
            return None;
        }

        let locate = |name: &Cell| {
            let row = table.columns[0].estimates.iter().position(|key| key.value == *name)?;
            Some((name.to_string(), (x.estimates[row].value.number()?, self.drawable(ys[0], row)?)))
        };
        let x_label = self.x_label.clone().unwrap_or_else(|| headings(&category_keys));
        let y_label = self.y_label.clone().unwrap_or_else(|| headings(&ys));
        Some(Chart {
            title: self.title.clone().unwrap_or_else(|| format!("{y_label} by {x_label}")),
            x_label,
            y_label,
            form: match (has_categories, is_scatter) {
                (true, _) => Form::Categories(categories),
                (false, true) => Form::Points,
                (false, false) => Form::Lines,
            },
            series,
            named: chosen.iter().filter(|_| is_scatter).filter_map(locate).collect(),
            log: self.log,
            log_x: false,
            is_time: ys.iter().all(|y| y.is_time),
        })
    }

    /// A value that the axis of `y` has a place for.
    fn drawable(&self, y: &TableColumn, row: usize) -> Option<f64> {
        y.estimates[row].value.number().filter(|&value| !self.log || value > 0.0)
    }
}

/// A row's values of some keys, in words.
fn describe(keys: &[&TableColumn], row: usize) -> Vec<String> {
    let words = |key: &&TableColumn| match &key.estimates[row].value {
        Cell::Null => None,
        Cell::Bool(flag) if keys.len() > 1 => flag.then(|| key.heading()),
        Cell::Text(text) => Some(text.to_string()),
        value => Some(format!("{} = {value}", key.heading())),
    };
    keys.iter().filter_map(words).collect()
}

fn headings(columns: &[&TableColumn]) -> String {
    columns.iter().map(|column| column.heading()).collect::<Vec<_>>().join(", ")
}

/// The index of the item that `is_wanted`. If there is none, a `new` one is added.
fn find_or_add<T>(list: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool, new: impl Fn() -> T) -> usize {
    list.iter().position(is_wanted).unwrap_or_else(|| {
        list.push(new());
        list.len() - 1
    })
}
