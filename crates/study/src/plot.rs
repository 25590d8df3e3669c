//! The plots of a study, each a view of its summary.

use std::collections::HashSet;

use daedal_draw::plot::{Chart, Form, MOST_SERIES, Mark, Series};

use super::document::Place;
use super::summary::{Estimate, Key, Summary};
use super::{Cell, Column, Table, Type};
use daedal::Result;

/// A plot with a line for more groups than this would be no easier to read than the table.
const MOST_CATEGORIES: usize = 200;
const MOST_GROUPS: usize = 10_000;

pub(super) struct Plot {
    /// The summary that it shows, if its groups are not those of the study's table.
    pub regrouped: Option<Summary>,
    /// Columns of that summary.
    x: usize,
    y: Vec<usize>,
    /// The columns that tell one series from another.
    series: Vec<usize>,
    /// Whether `x` is a statistic, rather than what the rows are grouped by.
    is_scatter: bool,
    is_x_numeric: bool,
    title: Option<String>,
    x_label: Option<String>,
    y_label: Option<String>,
    log: bool,
    intervals: bool,
}

impl Plot {
    /// Reads every `[[plot]]`. Without any, each estimate is plotted against the first grouping.
    pub fn read_all(root: &Place, summary: &Summary, columns: &[Column]) -> Result<Vec<Self>> {
        if let Some(plots) = root.get("plot") {
            return plots.items().iter().map(|plot| Self::read(plot, summary, columns)).collect();
        }
        let figures = summary.figures.iter().enumerate();
        let estimates =
            figures.filter(|(_, figure)| figure.has_interval() && !summary.by.is_empty());
        Ok(estimates.map(|(y, _)| Self::new(summary, 0, &[y], columns)).collect())
    }

    fn new(summary: &Summary, x: usize, figures: &[usize], columns: &[Column]) -> Self {
        let (keys, key) = (summary.by.len(), summary.by.get(x));
        Self {
            regrouped: None,
            x,
            y: figures.iter().map(|figure| keys + figure).collect(),
            series: (0..keys).filter(|&other| other != x && x < keys).collect(),
            is_scatter: key.is_none(),
            is_x_numeric: key
                .is_none_or(|key| matches!(columns[key.column].holds, Type::Int | Type::Float)),
            title: None,
            x_label: None,
            y_label: None,
            log: false,
            intervals: key.is_some(),
        }
    }

    fn read(place: &Place, summary: &Summary, columns: &[Column]) -> Result<Self> {
        place.only(&["title", "x", "y", "series", "x_label", "y_label", "log", "intervals"])?;
        let Summary { by, figures } = summary;
        let figure =
            |y: &Place| y.find("summary column", y.text()?, figures, |figure| &figure.name);
        let y = place.need("y")?.items().iter().map(figure).collect::<Result<Vec<_>>>()?;
        if y.is_empty() {
            return Err(place.error("`y` must name a column of the summary"));
        }
        // What `x` and `series` may name: the summary's own columns, then those of the rows.
        let keys = by.iter().map(|key| (&key.name, Some(key.column)));
        let own = keys.chain(figures.iter().map(|figure| (&figure.name, None)));
        let rows = columns.iter().zip(0..).map(|(column, n)| (&column.name, Some(n)));
        let known: Vec<_> = own.chain(rows).collect();
        let find = |axis: &Place| axis.find("column", axis.text()?, &known, |(name, _)| name);
        let (x, series) = (place.need("x")?, place.list("series"));
        let plot = if series.is_empty() && find(&x)? < by.len() + figures.len() {
            Self::new(summary, find(&x)?, &y, columns)
        } else {
            let key = |axis: Place| match known[find(&axis)?] {
                (name, Some(column)) => Ok(Key { name: name.clone(), column }),
                _ => Err(axis.must("name a column of the rows when there is a `series`")),
            };
            let by = [x].into_iter().chain(series).map(key).collect::<Result<_>>()?;
            let own = Summary { by, figures: y.iter().map(|&y| figures[y].clone()).collect() };
            let plot = Self::new(&own, 0, &Vec::from_iter(0..y.len()), columns);
            Self { regrouped: Some(own), ..plot }
        };
        Ok(Self {
            title: place.optional("title")?,
            x_label: place.optional("x_label")?,
            y_label: place.optional("y_label")?,
            log: place.optional("log")?.unwrap_or(false),
            intervals: place.optional("intervals")?.unwrap_or(plot.intervals),
            ..plot
        })
    }

    /// The chart of `table`, if there is anything to show. A scatter plot names the groups whose
    /// first key is in `chosen`.
    pub fn chart(&self, table: &Table, chosen: &[Cell]) -> Option<Chart> {
        if table.estimates.len() > MOST_GROUPS {
            return None;
        }
        let heading = |column: usize| table.headings[column].0.replace(['_', '.'], " ");
        let describe = |row: &[Estimate], columns: &[usize]| {
            let part = |&column: &usize| match &row[column].value {
                Cell::Null => None,
                Cell::Bool(false) if columns.len() > 1 => None,
                Cell::Bool(true) if columns.len() > 1 => Some(heading(column)),
                Cell::Text(text) => Some(text.to_string()),
                value => Some(format!("{} = {value}", heading(column))),
            };
            columns.iter().filter_map(part).collect::<Vec<_>>()
        };
        let kinds: HashSet<_> =
            table.estimates.iter().map(|row| describe(row, &self.series)).collect();
        // Past the series that can be told apart, each group gets a line of its own.
        let is_crowded = kinds.len() * self.y.len() > MOST_SERIES && !self.series.is_empty();
        let has_categories = !self.is_x_numeric || is_crowded;
        let (category, series) = match is_crowded {
            true => ([&[self.x], &self.series[..]].concat(), &[][..]),
            false => (vec![self.x], &self.series[..]),
        };

        let (mut categories, mut names, mut marks) = (Vec::new(), Vec::new(), Vec::new());
        for (&y, row) in self.y.iter().flat_map(|y| table.estimates.iter().map(move |row| (y, row)))
        {
            let value = row[y].value.number().filter(|&value| !self.log || value > 0.0);
            let x = match has_categories {
                true if value.is_none() || row[self.x].value == Cell::Null => None,
                true => Some(place_of(&mut categories, describe(row, &category).join(", ")) as f64),
                false => row[self.x].value.number(),
            };
            let Some((x, value)) = x.zip(value) else { continue };
            let mut name = describe(row, series);
            name.extend((self.y.len() > 1).then(|| heading(y)));
            let interval = row[y].interval.filter(|_| table.headings[y].1 && self.intervals);
            let number = place_of(&mut names, name.join(", "));
            marks.resize(names.len(), Vec::new());
            marks[number].push(Mark { x, y: value, interval });
        }
        if marks.is_empty() || categories.len() > MOST_CATEGORIES {
            return None;
        }
        let locate = |name: &Cell| {
            let row =
                table.estimates.iter().find(|row| self.is_scatter && row[0].value == *name)?;
            let y = row[self.y[0]].value.number().filter(|&y| !self.log || y > 0.0)?;
            Some((name.to_string(), (row[self.x].value.number()?, y)))
        };
        let listed =
            |columns: &[usize]| columns.iter().map(|&n| heading(n)).collect::<Vec<_>>().join(", ");
        let x_label = self.x_label.clone().unwrap_or_else(|| listed(&category));
        let y_label = self.y_label.clone().unwrap_or_else(|| listed(&self.y));
        Some(Chart {
            title: self.title.clone().unwrap_or_else(|| format!("{y_label} by {x_label}")),
            x_label,
            y_label,
            form: match (has_categories, self.is_scatter) {
                (true, _) => Form::Categories(categories),
                (false, true) => Form::Points,
                (false, false) => Form::Lines,
            },
            series: names
                .into_iter()
                .zip(marks)
                .map(|(name, marks)| Series { name, marks })
                .collect(),
            named: chosen.iter().filter_map(locate).collect(),
            log: self.log,
        })
    }
}

/// Where `item` is in `list`, which gains it if it is new.
fn place_of<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|other| *other == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
