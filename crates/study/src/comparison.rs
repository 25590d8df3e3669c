//! Comparing solvers puzzle by puzzle: how many each solves in a given time, how its time grows
//! with size, and where they disagree.

use crate::cell::Cell;
use crate::chart::{Chart, Form, Mark, Series};
use crate::design::Design;
use crate::findings::{Table, TableColumn};
use crate::row::{ColumnId, Role, Row};

/// The most puzzles that the table of disagreements lists.
const MOST_LISTED: usize = 1000;
/// The most marks that one solver gets in the cactus plot, and in the plot of time against size.
const MOST_CACTUS_MARKS: usize = 50;
const MOST_SIZE_MARKS: usize = 500;
/// A logarithmic axis has no place for a time of 0.
const SHORTEST_TIME: f64 = 1e-7;

pub(crate) const CACTUS_FILE: &str = "cactus.svg";
pub(crate) const TIME_BY_SIZE_FILE: &str = "time-by-size.svg";
pub(crate) const DISAGREEMENTS: &str = "disagreements";

pub(crate) struct Comparison<'a> {
    design: &'a Design,
    size_column: Option<ColumnId>,
    steps_column: Option<ColumnId>,
    cost_column: Option<ColumnId>,
    /// For each solver, the puzzles that it solved.
    solved: Vec<Vec<Solved>>,
    /// The verdicts on the latest puzzle so far.
    verdicts: Vec<Verdict>,
    listed: Vec<Disagreement>,
    disagreement_count: usize,
}

struct Solved {
    size: f64,
    seconds: f64,
}

#[derive(PartialEq)]
struct Verdict {
    status: Cell,
    /// The cost or the length of the route, in words, where solutions can be better or worse.
    quality: Option<String>,
}

struct Disagreement {
    puzzle: Cell,
    seed: Cell,
    /// One for each solver.
    verdicts: Vec<Verdict>,
}

impl<'a> Comparison<'a> {
    pub fn new(design: &'a Design) -> Self {
        Self {
            design,
            size_column: design.columns.named(Role::Measure, "cells"),
            steps_column: design.columns.named(Role::Effort, "steps"),
            cost_column: design.columns.named(Role::Effort, "cost"),
            solved: design.solvers.iter().map(|_| Vec::new()).collect(),
            verdicts: Vec::new(),
            listed: Vec::new(),
            disagreement_count: 0,
        }
    }

    /// Takes the rows in order.
    pub fn add(&mut self, row: &Row) {
        let design = self.design;
        let Some(solving) = design.solving.as_ref().filter(|_| design.is_made(row)) else { return };
        let number = |column: Option<ColumnId>| row[column?].number();
        let solver = (design.run_of(row) % design.rows_each()) as usize;
        if row[solving.status].text() == Some("solved") {
            self.solved[solver].push(Solved {
                size: number(self.size_column).unwrap_or(1.0),
                seconds: number(design.common.seconds).unwrap_or(0.0).max(SHORTEST_TIME),
            });
        }
        let cost = number(self.cost_column)
            .map(|cost| format!("at a cost of {}", (cost * 1e6).round() / 1e6));
        let quality = cost.or_else(|| Some(format!("in {} steps", number(self.steps_column)?)));
        self.verdicts.push(Verdict { status: row[solving.status].clone(), quality });
        if self.verdicts.len() < design.solvers.len() {
            return;
        }
        let verdicts = std::mem::take(&mut self.verdicts);
        if verdicts.iter().any(|verdict| *verdict != verdicts[0]) {
            self.disagreement_count += 1;
            if self.listed.len() < MOST_LISTED {
                let puzzle = row[design.common.recipe].clone();
                self.listed.push(Disagreement {
                    puzzle,
                    seed: row[design.common.seed].clone(),
                    verdicts,
                });
            }
        }
    }

    pub fn table(&self) -> Table {
        let mut columns = vec![
            TableColumn::key("puzzle", &self.listed, |it| it.puzzle.clone()),
            TableColumn::key("seed", &self.listed, |it| it.seed.clone()),
        ];
        for (index, solver) in self.design.solvers.iter().enumerate() {
            let verdict = |it: &Disagreement| match &it.verdicts[index] {
                Verdict { status, quality: None } => status.clone(),
                Verdict { status, quality: Some(quality) } => format!("{status} {quality}").into(),
            };
            columns.push(TableColumn::of(&solver.label, "", &self.listed, verdict));
        }
        let mut caption = match self.disagreement_count {
            0 => "The solvers agree on every puzzle.".into(),
            1 => "The solvers disagree on 1 puzzle.".into(),
            count => format!("The solvers disagree on {count} puzzles."),
        };
        if self.disagreement_count > MOST_LISTED {
            caption += &format!(" These are the first {MOST_LISTED}.");
        }
        Table::new(DISAGREEMENTS, &caption, columns)
    }

    /// Each chart with the name of its file. There are none if nothing was solved.
    pub fn charts(&self) -> Vec<(String, Chart)> {
        let cactus = self.series(MOST_CACTUS_MARKS, |solved| {
            let mut times: Vec<f64> = solved.iter().map(|solved| solved.seconds).collect();
            times.sort_by(f64::total_cmp);
            times.into_iter().zip(1..).map(|(time, count)| (f64::from(count), time)).collect()
        });
        let by_size = self.series(MOST_SIZE_MARKS, |solved| {
            let mut points: Vec<_> = solved.iter().map(|it| (it.size, it.seconds)).collect();
            points.sort_by(|a, b| a.0.total_cmp(&b.0));
            points
        });
        if cactus.is_empty() {
            return Vec::new();
        }
        let cactus = Chart {
            title: "Cactus plot: lower and further right is better".into(),
            x_label: "puzzles solved".into(),
            y_label: "time allowed for each puzzle".into(),
            series: cactus,
            log: true,
            is_time: true,
            ..Chart::default()
        };
        let by_size = Chart {
            title: "Time against size, for the puzzles solved".into(),
            x_label: "cells, walls included".into(),
            y_label: "time".into(),
            form: Form::Points,
            series: by_size,
            log: true,
            log_x: true,
            is_time: true,
            ..Chart::default()
        };
        vec![(CACTUS_FILE.into(), cactus), (TIME_BY_SIZE_FILE.into(), by_size)]
    }

    /// A series for each solver that solved anything, of at most `most` of its `points`, evenly
    /// spaced and with the first and the last among them.
    fn series(&self, most: usize, points: impl Fn(&[Solved]) -> Vec<(f64, f64)>) -> Vec<Series> {
        let solvers = self.design.solvers.iter().zip(&self.solved);
        let series = solvers.filter(|(_, solved)| !solved.is_empty()).map(|(solver, solved)| {
            let points = points(solved);
            let count = points.len().min(most);
            let mark = |index: usize| {
                let (x, y) = points[index * (points.len() - 1) / (count - 1).max(1)];
                Mark { x, y, interval: None }
            };
            Series { name: solver.label.clone(), marks: (0..count).map(mark).collect() }
        });
        series.collect()
    }
}
