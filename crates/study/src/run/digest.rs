//! From rows to findings: tables, plots and the report.

use daedal::{Control, Result};

use crate::chart::Chart;
use crate::collection::REPRESENTATIVES;
use crate::comparison::Comparison;
use crate::design::Outcome;
use crate::findings::{Findings, Table};
use crate::folder::{Folder, SUMMARY_FILE};
use crate::report::{self, Picture};
use crate::row::Row;
use crate::shard::Shard;
use crate::study::{REPORT_FILE, Study, plot_file};
use crate::summary::Tally;
use crate::survey::{self, Conclusion, Observations};

/// What is kept of the rows met so far.
pub(super) struct Digest<'a> {
    study: &'a Study,
    shard: Shard,
    summary: Tally<'a>,
    /// One for each plot: a tally, if it groups the rows in its own way.
    regrouped: Vec<Option<Tally<'a>>>,
    observations: Option<Observations>,
    comparison: Option<Comparison<'a>>,
    /// The rows whose puzzle was not made.
    unmade: u64,
    unreadable: Trouble,
    /// The files that were read with a guess.
    guessed: Trouble,
    /// The rows whose solver failed, or gave a wrong answer.
    failures: Trouble,
}

/// Rows that went wrong in one way.
#[derive(Default)]
struct Trouble {
    count: u64,
    first: Option<String>,
}

impl Trouble {
    fn add(&mut self, describe: impl FnOnce() -> String) {
        self.count += 1;
        self.first.get_or_insert_with(describe);
    }
}

impl<'a> Digest<'a> {
    /// Plots are worked out only if they are to be `drawn`.
    pub fn new(study: &'a Study, shard: Shard, drawn: bool) -> Self {
        let design = &study.design;
        let plots = study.plots.iter().filter(|_| drawn);
        let tally = |summary| Tally::new(summary, design);
        let has_survey = study.survey.is_some() && shard == Shard::WHOLE;
        Self {
            study,
            shard,
            summary: tally(&study.summary),
            regrouped: plots.map(|plot| plot.regrouped.as_ref().map(tally)).collect(),
            observations: has_survey.then(|| Observations::new(design)),
            comparison: study.compares.then(|| Comparison::new(design)),
            unmade: 0,
            unreadable: Trouble::default(),
            guessed: Trouble::default(),
            failures: Trouble::default(),
        }
    }

    pub fn add(&mut self, row: &Row) {
        let design = &self.study.design;
        self.summary.add(row);
        self.regrouped.iter_mut().flatten().for_each(|tally| tally.add(row));
        if let Some(observations) = &mut self.observations {
            observations.add(design, row);
        }
        if let Some(comparison) = &mut self.comparison {
            comparison.add(row);
        }
        let puzzle = &row[design.common.recipe];
        let reason = design.common.reason.and_then(|column| row[column].text()).unwrap_or_default();
        let solver = (design.run_of(row) % design.rows_each()) as usize;
        let is_first_row_of_file = solver == 0 && row[design.common.trial] == 0u64.into();
        if let Some(note) = design.common.note.and_then(|column| row[column].text())
            && is_first_row_of_file
        {
            self.guessed.add(|| format!("{puzzle}: {note}"));
        }
        if row[design.common.outcome].text() == Some(Outcome::Unreadable.name()) {
            if is_first_row_of_file {
                self.unreadable.add(|| format!("{puzzle}: {reason}"));
            }
        } else if !design.is_made(row) {
            self.unmade += 1;
        } else if let Some(solving) = &design.solving
            && matches!(row[solving.status].text(), Some("wrong" | "failed"))
        {
            self.failures.add(|| format!("{} on {puzzle}: {reason}", design.solvers[solver].label));
        }
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.unmade > 0 {
            notes.push(format!(
                "{} of the runs made no puzzle; the `outcome` of their rows says why",
                self.unmade
            ));
        }
        if let Trouble { count, first: Some(first) } = &self.unreadable {
            notes.push(format!("{count} of the files could not be used, and no table counts them. The first is {first}"));
        }
        if let Trouble { count, first: Some(first) } = &self.guessed {
            notes.push(format!("{count} of the files needed a guess; their rows have a `note`. The first is {first}"));
        }
        if let Trouble { count, first: Some(first) } = &self.failures {
            notes.push(format!("{count} of the runs failed or gave a wrong answer; their rows have a `reason`. The first is {first}"));
        }
        if self.summary.mixes_units() {
            notes.push(
                "these puzzles are counted in two units, so compare only rows with the same `unit`"
                    .into(),
            );
        } else if self.study.design.counts_all_in_cells() {
            notes.push(
                "every maze is counted in cells, since these recipes would otherwise use two units"
                    .into(),
            );
        }
        notes
    }

    /// The findings, with `more` tables after the summary; and their files, if there is a folder.
    pub fn finish(
        self,
        more: Vec<Table>,
        folder: Option<&Folder>,
        control: &Control,
    ) -> Result<Findings> {
        let study = self.study;
        let survey = match study.survey.as_ref().zip(self.observations.as_ref()) {
            Some((survey, observations)) => {
                let collection = folder.map(|folder| folder.collection(REPRESENTATIVES));
                survey::conclude(survey, &study.design, observations, collection, control)?
            }
            None => Conclusion::default(),
        };
        let comparison = self.comparison.as_ref();
        let disagreements =
            comparison.filter(|_| study.design.solvers.len() > 1).map(Comparison::table);
        let findings = Findings {
            title: match self.shard {
                Shard::WHOLE => study.title.clone(),
                shard => format!("{} (shard {shard} alone)", study.title),
            },
            summary: self.summary.table(),
            others: more.into_iter().chain(survey.tables).chain(disagreements).collect(),
            selection: survey.record,
            notes: self.notes().into_iter().chain(survey.notes).collect(),
        };
        if let Some(folder) = folder {
            let of_plots =
                study.plots.iter().zip(&self.regrouped).map(|(plot, tally)| match tally {
                    Some(tally) => plot.chart(&tally.table(), &survey.chosen),
                    None => plot.chart(&findings.summary, &survey.chosen),
                });
            let numbered = of_plots.chain([survey.chart]).flatten().enumerate();
            let numbered = numbered.map(|(index, chart)| (plot_file(index), chart));
            let charts = comparison.into_iter().flat_map(Comparison::charts).chain(numbered);
            write(study, &findings, charts, folder)?;
        }
        Ok(findings)
    }
}

fn write(
    study: &Study,
    findings: &Findings,
    charts: impl Iterator<Item = (String, Chart)>,
    folder: &Folder,
) -> Result<()> {
    let mut pictures = Vec::new();
    for (name, chart) in charts {
        let svg = svg_of(&chart)?;
        folder.write(&name, |out| out.write_all(svg.as_bytes()))?;
        pictures.push(Picture { title: chart.title, svg });
    }
    for table in findings.tables() {
        folder.write(&format!("{}.csv", table.name()), |out| table.write_csv(out))?;
    }
    if let Some(selection) = &findings.selection {
        folder.write_json("selection.json", selection)?;
    }
    folder.write(REPORT_FILE, |out| report::write(study, findings, &pictures, out))?;
    folder.write_json(SUMMARY_FILE, findings)
}

#[cfg(feature = "plots")]
fn svg_of(chart: &Chart) -> Result<String> {
    Ok(chart.to_svg())
}

#[cfg(not(feature = "plots"))]
fn svg_of(_: &Chart) -> Result<String> {
    Err(crate::missing_feature("plots"))
}
