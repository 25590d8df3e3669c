//! One column of a summary: a statistic, and what it is taken of.

use daedal::Result;

use super::statistic::{Sample, Statistic};
use crate::design::Design;
use crate::file::At;
use crate::file::schema::FigureTable;
use crate::findings::{Estimate, TableColumn};
use crate::query::{Condition, Quantity};
use crate::row::{ColumnId, Columns, Role, Row};

#[derive(Clone)]
pub(crate) struct Figure {
    pub name: String,
    pub statistic: Statistic,
    subject: Subject,
    /// The rows that it sees.
    among: Condition,
}

#[derive(Clone)]
enum Subject {
    /// 1 for a row that meets the condition, and 0 for one that does not.
    Meeting(Condition),
    Quantity(Quantity),
}

impl Figure {
    pub fn read(table: &At<FigureTable>, columns: &Columns) -> Result<Self> {
        let mut given = Vec::new();
        for (statistic, condition) in
            [(Statistic::Count, &table.count), (Statistic::Share, &table.share)]
        {
            if let Some(condition) = condition {
                given.push((statistic, Subject::Meeting(Condition::read(condition, columns)?)));
            }
        }
        for (statistic, quantity) in [
            (Statistic::Mean, &table.mean),
            (Statistic::Median, &table.median),
            (Statistic::Min, &table.min),
            (Statistic::Max, &table.max),
            (Statistic::Total, &table.total),
            (Statistic::Deviation, &table.sd),
        ] {
            if let Some(quantity) = quantity {
                given.push((statistic, Subject::Quantity(Quantity::read(quantity, columns)?)));
            }
        }
        let Ok([(statistic, subject)]) = <[_; 1]>::try_from(given) else {
            let choices = "count, share, mean, median, min, max, total, sd";
            return Err(table.error(format!("`{}` must have one of {choices}", table.key())));
        };
        let among = Condition::read(&table.among, columns)?;
        Ok(Self { name: table.key().into(), statistic, subject, among })
    }

    /// The figures of a study that lists none: the mean of each measure or, if there are solvers,
    /// their verdicts and mean effort.
    pub fn usual(design: &Design) -> Vec<Self> {
        let count = |name: &str, condition| Self {
            name: name.into(),
            statistic: Statistic::Count,
            subject: Subject::Meeting(condition),
            among: Condition::default(),
        };
        let means = |prefix: &str, role, among: Condition| {
            let numeric =
                design.columns.with_role(role).filter(|(_, column)| column.holds.is_number());
            let mean = |id: ColumnId| Self {
                name: format!("{prefix}{}", design.columns[id].name),
                statistic: Statistic::Mean,
                subject: Subject::Quantity(Quantity::Plain(id)),
                among: among.clone(),
            };
            numeric.map(|(id, _)| mean(id)).collect::<Vec<_>>()
        };
        let mut figures = vec![count("runs", Condition::default())];
        let Some(solving) = &design.solving else {
            figures.extend(means("", Role::Measure, Condition::default()));
            return figures;
        };
        let ended = |status: &'static str| Condition::equals(solving.status, status);
        let has_outside = design.has_outside_solvers();
        let meets_limits = design.support.often_meets_limits();
        let mut statuses = vec!["solved"];
        statuses.extend((meets_limits || has_outside).then_some("unresolved"));
        statuses.extend(["wrong", "failed"].into_iter().filter(|_| has_outside));
        figures.extend(statuses.into_iter().map(|status| count(status, ended(status))));
        // A crash takes no time, so among outside solvers only solved runs can be compared.
        let among =
            if meets_limits && !has_outside { Condition::default() } else { ended("solved") };
        figures.extend(means("mean_", Role::Effort, among));
        figures
    }

    /// A count of all rows is no estimate.
    pub fn has_interval(&self) -> bool {
        let counts_all =
            matches!(&self.subject, Subject::Meeting(condition) if condition.is_empty());
        self.statistic.has_interval() && !counts_all
    }

    /// What a row adds to its sample.
    pub(super) fn value(&self, row: &Row) -> Option<f64> {
        match &self.subject {
            _ if !self.among.holds(row) => None,
            Subject::Meeting(condition) => Some(condition.holds(row).into()),
            Subject::Quantity(quantity) => quantity.of(row),
        }
    }

    /// Its column of the table, from the sample of each group.
    pub(super) fn column(&self, samples: &[&Sample], columns: &Columns) -> TableColumn {
        let quantity = match self.subject {
            Subject::Quantity(quantity) => Some(quantity),
            Subject::Meeting(_) => None,
        };
        // An interval stops at 0 where no value can be less.
        let is_signed = quantity.is_some_and(|quantity| quantity.can_be_negative(columns));
        let floor = if is_signed { f64::MIN } else { 0.0 };
        let estimate = |sample: &&Sample| {
            let Estimate { value, interval } = sample.estimate();
            Estimate { value, interval: interval.map(|(low, high)| (low.max(floor), high)) }
        };
        TableColumn {
            has_intervals: self.has_interval(),
            is_time: quantity.is_some_and(|quantity| quantity.is_time(columns)),
            ..TableColumn::of(&self.name, &self.meaning(columns), samples, estimate)
        }
    }

    fn meaning(&self, columns: &Columns) -> String {
        let statistic = self.statistic.phrase();
        let mut meaning = match &self.subject {
            Subject::Meeting(condition) if condition.is_empty() => format!("{statistic} of runs"),
            Subject::Meeting(condition) => {
                format!("{statistic} of runs in which {}", condition.meaning(columns))
            }
            Subject::Quantity(quantity) => format!("{statistic} of {}", quantity.meaning(columns)),
        };
        if !self.among.is_empty() {
            meaning +=
                &format!(". Only runs in which {} are included", self.among.meaning(columns));
        }
        meaning
    }
}
