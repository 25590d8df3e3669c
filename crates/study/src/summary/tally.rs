//! Grouping rows as they come.

use std::collections::HashMap;

use daedal::Result;

use super::figure::Figure;
use super::statistic::Sample;
use crate::cell::Cell;
use crate::design::{Design, FILE_COLUMN, Outcome};
use crate::file::TableOr;
use crate::file::schema::SummaryTable;
use crate::findings::{Table, TableColumn};
use crate::row::{ColumnId, Columns, Role, Row};

/// What a summary shows.
#[derive(Clone)]
pub(crate) struct Summary {
    pub by: Vec<Key>,
    pub figures: Vec<Figure>,
}

/// A column whose values tell the groups apart, and its name in the summary.
#[derive(Clone)]
pub(crate) struct Key {
    pub name: String,
    pub column: ColumnId,
}

impl Key {
    fn of(column: ColumnId, columns: &Columns) -> Self {
        Self { name: columns[column].name.clone(), column }
    }
}

impl Summary {
    pub fn read(table: &SummaryTable, design: &Design) -> Result<Self> {
        let columns = &design.columns;
        let mut by = Vec::new();
        match &table.by {
            None => by = usual_keys(columns),
            Some(TableOr::Other(names)) => {
                for name in names {
                    by.push(Key::of(columns.find(&name.place, name)?, columns));
                }
            }
            Some(TableOr::Table(renamed)) => {
                for name in renamed.iter() {
                    by.push(Key {
                        name: name.key().into(),
                        column: columns.find(&name.place, name)?,
                    });
                }
            }
        }
        let is_taken = |name: &str| by.iter().any(|key| key.name == name);
        let mut figures = Vec::new();
        match &table.columns {
            None => {
                figures.extend(Figure::usual(design).into_iter().filter(|it| !is_taken(&it.name)))
            }
            Some(entries) => {
                for entry in entries.iter() {
                    if is_taken(entry.key()) {
                        return Err(
                            entry.error(format!("`{}` is the name of a `by` too", entry.key()))
                        );
                    }
                    figures.push(Figure::read(entry, columns)?);
                }
            }
        }
        Ok(Self { by, figures })
    }
}

/// A dataset's split, the settings that vary, and the solver.
fn usual_keys(columns: &Columns) -> Vec<Key> {
    let roles = [Role::Split, Role::RecipeSetting, Role::SolverSetting];
    let candidates = roles.into_iter().flat_map(|role| columns.with_role(role));
    candidates
        .filter(|(_, column)| {
            column.varies() && column.name != FILE_COLUMN || column.name == "solver"
        })
        .map(|(id, _)| Key::of(id, columns))
        .collect()
}

/// A summary of the rows met so far. It grows with the groups, not with the rows.
pub(crate) struct Tally<'a> {
    design: &'a Design,
    figures: &'a [Figure],
    by: Vec<Key>,
    /// The column of units, if it was added to `by` so that no group can hold two units.
    added_unit: Option<ColumnId>,
    /// For each value of the keys, a sample for each figure.
    groups: HashMap<Vec<Cell>, Vec<Sample>>,
    /// The keys of the latest row, kept to save an allocation.
    scratch: Vec<Cell>,
}

impl<'a> Tally<'a> {
    pub fn new(summary: &'a Summary, design: &'a Design) -> Self {
        let mut by = summary.by.clone();
        let added_unit = (design.common.unit)
            .filter(|&unit| design.variants.len() > 1 && by.iter().all(|key| key.column != unit));
        by.extend(added_unit.map(|unit| Key::of(unit, &design.columns)));
        Self {
            design,
            figures: &summary.figures,
            by,
            added_unit,
            groups: HashMap::new(),
            scratch: Vec::new(),
        }
    }

    pub fn add(&mut self, row: &Row) {
        // A file that is no puzzle should not count against a solver.
        if row[self.design.common.outcome].text() == Some(Outcome::Unreadable.name()) {
            return;
        }
        self.scratch.clear();
        self.scratch.extend(self.by.iter().map(|key| row[key.column].clone()));
        let samples = match self.groups.get_mut(&self.scratch) {
            Some(samples) => samples,
            None => {
                let samples = self.figures.iter().map(|figure| Sample::new(figure.statistic));
                self.groups.entry(self.scratch.clone()).or_insert(samples.collect())
            }
        };
        for (figure, sample) in self.figures.iter().zip(samples) {
            if let Some(value) = figure.value(row) {
                sample.add(value);
            }
        }
    }

    /// Whether the rows count in different units, which the table therefore keeps apart.
    pub fn mixes_units(&self) -> bool {
        let mut units = self.groups.keys().map(|keys| keys.last());
        let first = units.next();
        self.added_unit.is_some() && units.any(|unit| Some(unit) != first)
    }

    /// Groups come in the order that the study lists their values, or else in rising order.
    pub fn table(&self) -> Table {
        let columns = &self.design.columns;
        let listed = self.by.iter().map(|key| columns[key.column].values.iter().zip(0..).collect());
        let listed: Vec<HashMap<&Cell, u32>> = listed.collect();
        let rank = |(cell, listed): (&Cell, &HashMap<&Cell, u32>)| {
            let number = listed.get(cell).map(|&position| position.into()).or(cell.number());
            (number.unwrap_or(f64::MAX), cell.to_string())
        };
        let ranks = |keys: &[Cell]| keys.iter().zip(&listed).map(rank).collect::<Vec<_>>();
        let mut groups: Vec<_> =
            self.groups.iter().map(|(keys, samples)| (ranks(keys), keys, samples)).collect();
        groups.sort_by(|a, b| a.0.partial_cmp(&b.0).expect("cells are finite"));

        let mut table = Vec::new();
        for (index, key) in self.by.iter().enumerate() {
            if Some(key.column) != self.added_unit || self.mixes_units() {
                let column =
                    TableColumn::key(&key.name, &groups, |(_, keys, _)| keys[index].clone());
                table.push(TableColumn { meaning: columns[key.column].meaning.into(), ..column });
            }
        }
        for (index, figure) in self.figures.iter().enumerate() {
            let samples: Vec<_> = groups.iter().map(|(.., samples)| &samples[index]).collect();
            table.push(figure.column(&samples, columns));
        }
        Table::new("summary", "", table)
    }
}
