//! Asking about a row: a number worked out from it, and whether it meets a condition.

use daedal_grid::names::UnknownName;

use super::design::measures::is_signed;
use super::document::Place;
use super::{Cell, Column, Type};
use daedal::Result;

/// `a`, `a / b` or `ln(1 + a)`, for columns `a` and `b`.
#[derive(Clone, Copy)]
pub(crate) enum Quantity {
    Plain(usize),
    Ratio(usize, usize),
    Logarithm(usize),
}

impl Quantity {
    pub fn read(place: &Place, columns: &[Column]) -> Result<Self> {
        let text: String = place.text()?.split_whitespace().collect();
        let column = |name| numeric(place, name, columns);
        if let Some(name) = text.strip_prefix("ln(1+").and_then(|rest| rest.strip_suffix(')')) {
            Ok(Self::Logarithm(column(name)?))
        } else if let Some((above, below)) = text.split_once('/') {
            Ok(Self::Ratio(column(above)?, column(below)?))
        } else {
            Ok(Self::Plain(column(&text)?))
        }
    }

    pub fn can_be_negative(self, columns: &[Column]) -> bool {
        match self {
            Self::Plain(column) | Self::Logarithm(column) => is_signed(&columns[column]),
            Self::Ratio(above, below) => is_signed(&columns[above]) || is_signed(&columns[below]),
        }
    }

    pub fn of(self, run: &[Cell]) -> Option<f64> {
        let value = match self {
            Self::Plain(column) => run[column].number()?,
            Self::Ratio(above, below) => run[above].number()? / run[below].number()?,
            Self::Logarithm(column) => libm::log1p(run[column].number()?),
        };
        value.is_finite().then_some(value)
    }
}

pub(crate) fn numeric(place: &Place, name: &str, columns: &[Column]) -> Result<usize> {
    let column = place.column(name, columns)?;
    match columns[column].holds {
        Type::Text => Err(place.error(format!("the column `{name}` holds text, not numbers"))),
        _ => Ok(column),
    }
}

/// Tests that a row must all pass. With none, every row does.
#[derive(Clone, Default)]
pub(crate) struct Condition(Vec<(usize, Test)>);

#[derive(Clone)]
enum Test {
    OneOf(Vec<Cell>),
    Between(f64, f64),
}

impl Condition {
    /// Reads a table that gives columns a value, a list of values, or a `min` and a `max`.
    pub fn read(table: Option<Place>, columns: &[Column]) -> Result<Self> {
        let read = |entry: &Place| {
            if !entry.value.is_object() {
                let column = entry.column(entry.key, columns)?;
                return Ok((column, Test::OneOf(values(entry, &columns[column])?)));
            }
            let column = numeric(entry, entry.key, columns)?;
            entry.only(&["min", "max"])?;
            let min = entry.optional("min")?.unwrap_or(f64::MIN);
            let max = entry.optional("max")?.unwrap_or(f64::MAX);
            if min > max {
                return Err(entry.must("have a `min` no greater than its `max`"));
            }
            Ok((column, Test::Between(min, max)))
        };
        let entries = table.map(|table| table.entries()).transpose()?.unwrap_or_default();
        entries.iter().map(read).collect::<Result<_>>().map(Self)
    }

    pub fn equals(column: usize, value: Cell) -> Self {
        Self(vec![(column, Test::OneOf(vec![value]))])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn holds(&self, run: &[Cell]) -> bool {
        self.0.iter().all(|(column, test)| match test {
            Test::OneOf(values) => values.contains(&run[*column]),
            Test::Between(min, max) => {
                run[*column].number().is_some_and(|n| (*min..=*max).contains(&n))
            }
        })
    }
}

/// The value or values written at `place`, each one that `column` could hold.
pub(crate) fn values(place: &Place, column: &Column) -> Result<Vec<Cell>> {
    let read = |item: &Place| match (Cell::from(item.value).widened(column.holds), column.holds) {
        (cell @ Cell::Text(_), Type::Text) => {
            if column.values.is_empty() || column.values.contains(&cell) {
                return Ok(cell);
            }
            let known = column.values.iter().map(Cell::to_string).collect();
            Err(item.error(UnknownName { what: "value", given: cell.to_string(), known }))
        }
        (cell @ Cell::Bool(_), Type::Bool)
        | (cell @ Cell::Int(_), Type::Int)
        | (cell @ Cell::Float(_), Type::Float) => Ok(cell),
        (_, Type::Bool) => Err(item.must("be true or false")),
        (_, Type::Int) => Err(item.must("be a whole number, or a range such as { min = 5 }")),
        _ => Err(item.must("be a number, or a range such as { min = 5 }")),
    };
    place.items().iter().map(read).collect()
}
