//! Searches for a class to look at: `--explain`, panels side by side, and a page for each step.

use std::io::Write;
use std::path::Path;

use daedal::draw::{Drawing, Pdf, SearchPanel, short_number, terminal};
use daedal::router::{Event, SearchState};
use daedal::save::Format;
use daedal::{Control, Error, Point, Result};

use crate::context::put;
use crate::show::{Marker, Search};

/// The most pages in a PDF of steps.
const MOST_PAGES: u64 = 2000;

/// A search as far as it has got.
pub struct Moment<'a> {
    search: &'a Search<'a>,
    marker: Marker<'a>,
    /// Present if g, h and f are to be shown.
    state: Option<SearchState>,
    steps: u64,
    is_over: bool,
}

impl<'a> Moment<'a> {
    /// Repeats a search and gives its end. `visit` sees it after each step but the last, once that
    /// step's neighbours have joined the queue.
    pub fn replay(
        search: &'a Search<'a>,
        explain: bool,
        control: &Control,
        mut visit: impl FnMut(&Self) -> Result<()>,
    ) -> Result<Self> {
        let marker = Marker::new(search.maze, &search.report);
        let state = explain.then(|| search.new_state());
        let mut moment = Self { search, marker, state, steps: 0, is_over: false };
        let mut outcome = Ok(());
        search.repeat(control, &mut |event: Event| {
            if event.step_at().is_some() {
                if moment.steps > 0 && outcome.is_ok() {
                    outcome = control.check().map_err(Error::from).and_then(|()| visit(&moment));
                }
                moment.steps += 1;
            }
            moment.marker.mark(event);
            moment.state.iter_mut().for_each(|state| state.apply(event));
        })?;
        outcome?;
        control.check()?;
        moment.is_over = true;
        moment.marker.frame.route(moment.route().to_vec());
        Ok(moment)
    }

    fn route(&self) -> &[Point] {
        self.search.report.route.as_deref().filter(|_| self.is_over).unwrap_or_default()
    }

    /// What has happened so far, in a line.
    fn note(&self) -> String {
        let report = &self.search.report;
        let verb = if report.walked.is_some() { "walked" } else { "expanded" };
        let news = match (report.steps, report.cost, self.marker.head) {
            (.., Some(head)) if !self.is_over => format!("now at {head}"),
            (Some(steps), Some(cost), _) => {
                format!("route of {steps} steps, cost {}", short_number(cost))
            }
            (Some(steps), None, _) => format!("route of {steps} steps"),
            _ => report.limit.map_or(report.status.to_string(), |limit| limit.to_string()),
        };
        format!("{} {verb}; {news}", self.steps)
    }

    fn drawing(&self) -> Drawing {
        let title = self.search.report.solver;
        let state = self.state.as_ref();
        SearchPanel { frame: &self.marker.frame, title, note: &self.note(), state }.drawing()
    }

    /// Writes the board with its numbers, and the queue.
    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        if let Some(state) = &self.state {
            let board =
                terminal::explain(self.search.maze, &self.marker.frame, state, self.route());
            writeln!(out, "{board}{}: {}\n", self.search.report.solver, self.note())?;
        }
        Ok(())
    }
}

/// Writes each search with g, h and f: after every step, or only at its end.
pub fn write_explained(
    searches: &[Search],
    every_step: bool,
    control: &Control,
    out: &mut dyn Write,
) -> Result<()> {
    for search in searches {
        let visit = |moment: &Moment| if every_step { moment.write(out) } else { Ok(()) };
        Moment::replay(search, true, control, visit)?.write(out)?;
    }
    Ok(())
}

/// Saves a picture with a panel for the end of each search.
pub fn save_panels(
    searches: &[Search],
    explain: bool,
    path: &Path,
    control: &Control,
) -> Result<()> {
    let panel = |search| Ok(Moment::replay(search, explain, control, |_| Ok(()))?.drawing());
    let sheet = Drawing::side_by_side(searches.iter().map(panel).collect::<Result<_>>()?);
    let format = Format::of(path)?;
    put(Some(path), |out| match format {
        Some(Format::Svg) => Ok(sheet.write_svg(out)?),
        Some(Format::Png) => Ok(sheet.write_png(out, control)?),
        _ => {
            let mut pdf = Pdf::new(None);
            pdf.add_picture(sheet);
            Ok(pdf.finish(out)?)
        }
    })
}

/// Saves a PDF with a page for each step of each search. Numbers are written wherever they fit.
pub fn save_steps(searches: &[Search], path: &Path, control: &Control) -> Result<()> {
    let pages: u64 = searches.iter().map(Search::length).sum();
    if pages > MOST_PAGES {
        return Err(Error::option(format!(
            "a page for each step would be {pages} pages, and the most is {MOST_PAGES}; \
             stop sooner with `node_limit`"
        )));
    }
    let mut pdf = Pdf::new(None);
    for search in searches {
        pdf.bookmark(search.report.solver);
        let mut add_page = |moment: &Moment| {
            pdf.add_picture(moment.drawing());
            Ok(())
        };
        let end =
            Moment::replay(search, search.check_explainable().is_ok(), control, &mut add_page)?;
        add_page(&end)?;
    }
    put(Some(path), |out| Ok(pdf.finish(out)?))
}
