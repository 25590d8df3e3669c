//! Asking about a row: a number worked out from it, and whether it meets a condition.

use daedal::Result;
use daedal_grid::names::UnknownName;

use crate::cell::{Cell, Type};
use crate::file::schema::ConditionTable;
use crate::file::{At, Place, TableOr, Value};
use crate::row::{Column, ColumnId, Columns, Row};

/// `a`, `a / b` or `ln(1 + a)`, for columns `a` and `b`.
#[derive(Clone, Copy)]
pub(crate) enum Quantity {
    Plain(ColumnId),
    Ratio(ColumnId, ColumnId),
    Logarithm(ColumnId),
}

impl Quantity {
    pub fn read(written: &At<String>, columns: &Columns) -> Result<Self> {
        let text: String = written.split_whitespace().collect();
        let column = |name| numeric_column(&written.place, name, columns);
        if let Some(name) = text.strip_prefix("ln(1+").and_then(|rest| rest.strip_suffix(')')) {
            Ok(Self::Logarithm(column(name)?))
        } else if let Some((above, below)) = text.split_once('/') {
            Ok(Self::Ratio(column(above)?, column(below)?))
        } else {
            Ok(Self::Plain(column(&text)?))
        }
    }

    pub fn can_be_negative(self, columns: &Columns) -> bool {
        match self {
            Self::Plain(column) | Self::Logarithm(column) => columns[column].can_be_negative,
            Self::Ratio(above, below) => {
                columns[above].can_be_negative || columns[below].can_be_negative
            }
        }
    }

    pub fn is_time(self, columns: &Columns) -> bool {
        matches!(self, Self::Plain(column) if columns[column].name == "seconds")
    }

    /// What it is, as a phrase for reports.
    pub fn meaning(self, columns: &Columns) -> String {
        let meaning = |column: ColumnId| match &columns[column] {
            Column { meaning: "", name, .. } => format!("the setting “{name}”"),
            column => column.meaning.into(),
        };
        match self {
            Self::Plain(column) => meaning(column),
            Self::Ratio(above, below) => {
                format!("a ratio: {}, divided by {}", meaning(above), meaning(below))
            }
            Self::Logarithm(column) => format!("the logarithm of 1 plus {}", meaning(column)),
        }
    }

    pub fn of(self, row: &Row) -> Option<f64> {
        let value = match self {
            Self::Plain(column) => row[column].number()?,
            Self::Ratio(above, below) => row[above].number()? / row[below].number()?,
            Self::Logarithm(column) => libm::log1p(row[column].number()?),
        };
        value.is_finite().then_some(value)
    }
}

fn numeric_column(place: &Place, name: &str, columns: &Columns) -> Result<ColumnId> {
    let column = columns.find(place, name)?;
    match columns[column].holds {
        Type::Text => Err(place.error(format!("the column `{name}` holds text, not numbers"))),
        _ => Ok(column),
    }
}

/// Tests that a row must all pass. With none, every row does.
#[derive(Clone, Default)]
pub(crate) struct Condition(Vec<(ColumnId, Test)>);

#[derive(Clone)]
enum Test {
    OneOf(Vec<Cell>),
    /// Both ends are included.
    Between {
        min: Option<f64>,
        max: Option<f64>,
    },
}

impl Condition {
    pub fn read(table: &ConditionTable, columns: &Columns) -> Result<Self> {
        let mut tests = Vec::new();
        for entry in table.iter() {
            tests.push(match &entry.value {
                TableOr::Other(values) => {
                    let column = columns.find(&entry.place, entry.key())?;
                    (column, Test::OneOf(cells_for(values, &columns[column])?))
                }
                TableOr::Table(range) => {
                    let column = numeric_column(&entry.place, entry.key(), columns)?;
                    if range.min.zip(range.max).is_some_and(|(min, max)| min > max) {
                        let cause = format!("`{}` has a `min` above its `max`", entry.key());
                        return Err(entry.error(cause));
                    }
                    (column, Test::Between { min: range.min, max: range.max })
                }
            });
        }
        Ok(Self(tests))
    }

    pub fn equals(column: ColumnId, value: impl Into<Cell>) -> Self {
        Self(vec![(column, Test::OneOf(vec![value.into()]))])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn holds(&self, row: &Row) -> bool {
        self.0.iter().all(|(column, test)| match test {
            Test::OneOf(values) => values.contains(&row[*column]),
            Test::Between { min, max } => row[*column].number().is_some_and(|number| {
                min.is_none_or(|min| number >= min) && max.is_none_or(|max| number <= max)
            }),
        })
    }

    /// The condition in words, as in "the solver is bfs and the status is solved".
    pub fn meaning(&self, columns: &Columns) -> String {
        let clause = |(column, test): &(ColumnId, Test)| {
            let wanted = match test {
                Test::OneOf(values) => {
                    values.iter().map(Cell::to_string).collect::<Vec<_>>().join(" or ")
                }
                Test::Between { min: Some(min), max: Some(max) } => format!("from {min} to {max}"),
                Test::Between { min: Some(min), .. } => format!("at least {min}"),
                Test::Between { max: Some(max), .. } => format!("at most {max}"),
                Test::Between { .. } => "known".into(),
            };
            format!("the {} is {wanted}", columns[*column].name.replace(['_', '.'], " "))
        };
        self.0.iter().map(clause).collect::<Vec<_>>().join(" and ")
    }
}

/// Values from a study file as cells, each of which `column` could hold.
pub(crate) fn cells_for(values: &[At<Value>], column: &Column) -> Result<Vec<Cell>> {
    let read = |value: &At<Value>| {
        let cell = value.to_cell().widened(column.holds);
        match column.holds {
            Type::Text if !column.values.is_empty() && !column.values.contains(&cell) => {
                let known = column.values.iter().map(Cell::to_string).collect();
                Err(value.error(UnknownName { what: "value", given: cell.to_string(), known }))
            }
            _ if column.can_hold(&cell) => Ok(cell),
            Type::Bool => Err(value.must("be true or false")),
            Type::Int => Err(value.must("be a whole number, or a range such as { min = 5 }")),
            _ => Err(value.must("be a number, or a range such as { min = 5 }")),
        }
    };
    values.iter().map(read).collect()
}
