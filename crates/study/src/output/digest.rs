//! From rows to findings: tables, plots and the report.

use daedal_draw::plot::Chart;
use daedal_grid::Control;

use super::{Folder, SUMMARY_FILE, plot_file, report};
use crate::design::{OUTCOMES, RUN};
use crate::summary::Tally;
use crate::survey::Boards;
use crate::table::{self, Row};
use crate::{Cell, Findings, Shard, Study, Table};
use daedal::Result;

/// What is kept of the rows met so far.
pub(crate) struct Digest<'a> {
    study: &'a Study,
    shard: Shard,
    summary: Tally<'a>,
    /// For each plot that groups the rows in its own way.
    regrouped: Vec<Option<Tally<'a>>>,
    boards: Option<Boards>,
    /// The rows whose puzzle was not made.
    unmade: u64,
}

impl<'a> Digest<'a> {
    /// Plots are worked out only if they are to be `drawn`.
    pub fn new(study: &'a Study, shard: Shard, drawn: bool) -> Self {
        let plots = study.plots.iter().filter(|_| drawn);
        let survey = study.survey.as_ref().filter(|_| shard == Shard::WHOLE);
        Self {
            study,
            shard,
            summary: Tally::new(&study.summary),
            regrouped: plots.map(|plot| plot.regrouped.as_ref().map(Tally::new)).collect(),
            boards: survey.map(|_| Boards::new(&study.design)),
            unmade: 0,
        }
    }

    pub fn add(&mut self, run: &[Cell]) {
        let design = &self.study.design;
        self.summary.add(run);
        self.regrouped.iter_mut().flatten().for_each(|tally| tally.add(run));
        self.unmade += u64::from(run[design.outcome()] != OUTCOMES[0].into());
        if let (Some(boards), Cell::Int(number)) = (&mut self.boards, &run[RUN]) {
            boards.add(design, *number as u64 / design.rows_each(), run);
        }
    }

    /// The findings, with `more` tables after the summary; and their files, if there is a folder.
    pub fn finish(
        self,
        more: Vec<Table>,
        folder: Option<&Folder>,
        control: &Control,
    ) -> Result<Findings> {
        let Self { study, shard, unmade, .. } = self;
        let mut findings = Findings {
            title: match shard {
                Shard::WHOLE => study.title.clone(),
                _ => format!("{} (shard {shard} alone)", study.title),
            },
            tables: [self.summary.table(&study.columns)].into_iter().chain(more).collect(),
            records: Row::new(),
            notes: Vec::from_iter((unmade > 0).then(|| {
                format!("{unmade} of the runs made no puzzle; the `outcome` of their rows says why")
            })),
        };
        let (last_chart, chosen) = match study.survey.as_ref().zip(self.boards) {
            Some((survey, boards)) => {
                let path = folder.map(|folder| folder.path.as_path());
                survey.conclude(&study.design, &boards, &mut findings, path, control)?
            }
            None => (None, Vec::new()),
        };
        if let Some(folder) = folder {
            let charts = study.plots.iter().zip(&self.regrouped).map(|(plot, tally)| match tally {
                Some(tally) => plot.chart(&tally.table(&study.columns), &chosen),
                None => plot.chart(&findings.tables[0], &chosen),
            });
            write(study, &findings, charts.chain([last_chart]).flatten(), folder)?;
        }
        Ok(findings)
    }
}

fn write(
    study: &Study,
    findings: &Findings,
    charts: impl Iterator<Item = Chart>,
    folder: &Folder,
) -> Result<()> {
    let plots: Vec<_> = charts.map(|chart| (chart.title.clone(), chart.to_svg())).collect();
    for (number, (_, svg)) in plots.iter().enumerate() {
        folder.write(&plot_file(number), |out| out.write_all(svg.as_bytes()))?;
    }
    for table in &findings.tables {
        folder.write(&format!("{}.csv", table.name), |out| table::write_csv(&table.rows(), out))?;
    }
    for (name, record) in &findings.records {
        folder.write_json(&format!("{name}.json"), record)?;
    }
    folder.write("report.html", |out| report::write(study, findings, &plots, out))?;
    folder.write_json(SUMMARY_FILE, &findings.to_json())
}
