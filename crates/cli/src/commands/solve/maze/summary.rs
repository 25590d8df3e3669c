//! What the searches found: the marked board, a table, and a remark on whatever needs one.

use std::io::Write;
use std::path::Path;

use daedal::draw::Frame;
use daedal::draw::terminal::Screen;
use daedal::maze::with_graph;
use daedal::router::{Graph, Report};
use daedal::{Control, Result, Solution, Status};
use daedal_study::table::{self, Row};
use serde_json::json;

use crate::context::{self, Context, Format, put_json};
use crate::show::{Marker, Search};

/// The most characters across, or lines down, of a board that is printed unasked.
const MOST_SHOWN: usize = 250;

/// Writes the reports. `with_board` adds the board of a lone search to text, if it is small.
///
/// A text file ends with the first route found, so that `daedal check` can read it.
pub fn put(
    searches: &[Search],
    with_board: bool,
    output: Option<&Path>,
    context: &Context,
) -> Result<()> {
    let reports: Vec<&Report> = searches.iter().map(|search| &search.report).collect();
    match (context.format_for(output), &reports[..]) {
        (Format::Json, [report]) => put_json(output, report),
        (Format::Json, _) => put_json(output, &reports),
        (Format::Csv, _) => {
            context.put_table(output, &searches.iter().map(row).collect::<Vec<_>>())
        }
        (Format::Text, _) => context::put(output, |out| {
            if let [search] = searches
                && with_board
                && is_small(search)
            {
                let screen = Screen::of(&final_frame(search, &context.control)?);
                let has_colour = super::has_colour(output);
                writeln!(out, "{}", if has_colour { screen.ansi() } else { screen.to_string() })?;
            }
            write_totals(searches, out)?;
            let route = reports.iter().find_map(|report| report.route.as_ref());
            if let Some(route) = route.filter(|_| output.is_some()) {
                writeln!(out, "route (x,y):\n{}", Solution::from(route.clone()))?;
            }
            Ok(())
        }),
    }
}

fn is_small(search: &Search) -> bool {
    let nodes = with_graph!(&search.maze.layout, graph => graph.node_count());
    nodes <= MOST_SHOWN * MOST_SHOWN && {
        let (columns, rows) = Screen::size(&Frame::maze(search.maze));
        columns.max(rows) <= MOST_SHOWN
    }
}

/// The route and, where they are the point of the method, its marks.
fn final_frame<'a>(search: &Search<'a>, control: &Control) -> Result<Frame<'a>> {
    let report = &search.report;
    let mut frame = Frame::maze(search.maze);
    if report.walked.or(report.filled).is_some() {
        let mut marker = Marker::new(search.maze, report);
        search.repeat(control, &mut |event| marker.mark(event))?;
        frame = marker.frame;
    }
    frame.route(report.route.iter().flatten().copied());
    Ok(frame)
}

/// The table, and the remarks under it.
pub fn write_totals(searches: &[Search], out: &mut dyn Write) -> Result<()> {
    let reports: Vec<&Report> = searches.iter().map(|search| &search.report).collect();
    table::write_text(&searches.iter().map(row).collect::<Vec<_>>(), out)?;
    if reports.iter().any(|report| Status::from(report.status) == Status::Unsolvable) {
        writeln!(out, "There is no way through from the start to the goal.")?;
    }
    for report in &reports {
        if let Some(remark) = remark(report) {
            writeln!(out, "{}: {remark}.", report.solver)?;
        }
    }
    let ignores_costs = |search: &&Search| search.maze.costs.is_some() && search.ignores_costs();
    let blind: Vec<&str> =
        searches.iter().filter(ignores_costs).map(|it| it.report.solver).collect();
    if !blind.is_empty() {
        writeln!(out, "Terrain costs play no part in the choices of {}.", blind.join(", "))?;
    }
    if let Some(rule) = reports.iter().find_map(|report| report.corner_rule) {
        writeln!(out, "Diagonal moves cost √2; {rule}.")?;
    }
    Ok(())
}

fn row(search: &Search) -> Row {
    let report = &search.report;
    let Report { solver, status, steps, expanded, seconds, .. } = report;
    let mut row = json!({"solver": solver, "status": status, "steps": steps});
    if report.corner_rule.is_some() || search.maze.costs.is_some() {
        row["cost"] = json!(report.cost.map(|cost| format!("{cost:.6}")));
    }
    row["expanded"] = json!(expanded);
    row["seconds"] = json!(format!("{seconds:.6}"));
    if let Some(walked) = report.walked {
        row["walked"] = json!(walked);
    }
    table::flatten(&row)
}

fn remark(report: &Report) -> Option<String> {
    Some(match *report {
        Report { limit: Some(limit), .. } => limit.to_string(),
        Report { status, .. } if Status::from(status) == Status::Stuck => {
            "came round again to the same place and facing, though there is a route".into()
        }
        Report { steps: Some(once), marked_twice: Some(twice), .. } => {
            format!("passages marked once, which are the route: {once}; marked twice: {twice}")
        }
        Report { filled: Some(filled), left_over: Some(0), .. } => {
            format!("shaded {filled}, which leaves just the route")
        }
        Report { filled: Some(filled), left_over: Some(more), .. } => {
            format!(
                "shaded {filled}; loops or other goals leave {more} more than the route, so a search chose it"
            )
        }
        _ => return None,
    })
}
