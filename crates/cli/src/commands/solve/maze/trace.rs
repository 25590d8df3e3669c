//! `daedal solve --trace`: every step of a search, as boards or as lines of JSON.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;

use daedal::draw::terminal::Screen;
use daedal::draw::{Frame, Shade};
use daedal::formats::OneLine;
use daedal::maze::Layout;
use daedal::router::Event;
use daedal::{Control, Error, Point, Result, Solution};
use serde::Serialize;

use super::sheet::Sheet;
use super::summary::write_totals;
use crate::context::{self, Context, Format};
use crate::show::Search;

/// One expansion, or one step of a method that walks or shades.
#[derive(Clone, Copy, Serialize)]
struct Step {
    solver: &'static str,
    /// The running count, from 1.
    count: u64,
    action: &'static str,
    node: Point,
    /// For a walk, the steps so far; for shading, null.
    g: Option<f64>,
    h: Option<f64>,
    /// The nodes waiting once this one's neighbours have joined them.
    frontier: usize,
}

pub fn put(searches: &[Search], output: Option<&Path>, context: &Context) -> Result<()> {
    let format = context.format_for(output);
    let control = &context.control;
    if format == Format::Csv {
        return Err(Error::option("a trace is text or json"));
    }
    context::put(output, |out| {
        for search in searches {
            match format {
                Format::Json => each_step(search, control, |step| OneLine::write(&step, out))?,
                _ => write_boards(search, super::has_colour(output), control, out)?,
            }
        }
        match format {
            Format::Json => Ok(()),
            _ => write_totals(searches, out),
        }
    })
}

/// Repeats a search, handing over each step when the next begins and its frontier is known.
fn each_step(
    search: &Search,
    control: &Control,
    mut visit: impl FnMut(Step) -> io::Result<()>,
) -> Result<()> {
    let solver = search.report.solver;
    let mut waiting = HashSet::new();
    let mut last = None::<Step>;
    let mut written = Ok(());
    let mut hand_over = |step: Option<Step>, frontier| {
        if let (Some(step), Ok(())) = (step, &written) {
            written = visit(Step { frontier, ..step }).inspect_err(|_| control.interrupt());
        }
    };
    search.repeat(control, &mut |event| {
        let count = last.map_or(1, |last| last.count + 1);
        let (action, node, g, h) = match event {
            Event::Reach { at, .. } => return waiting.extend([at]),
            Event::Expand { at, g, h } => ("expand", at, Some(g), Some(h)),
            Event::Walk { to, .. } => ("walk", to, Some(count as f64), Some(0.0)),
            Event::Fill(at) => ("fill", at, None, None),
        };
        hand_over(last, waiting.len());
        waiting.remove(&node);
        last = Some(Step { solver, count, action, node, g, h, frontier: 0 });
    })?;
    hand_over(last, waiting.len());
    written?;
    Ok(control.check()?)
}

/// Where walls fill squares, the exercise's sheet; elsewhere, the usual drawing.
enum Board<'a> {
    Sheet(Sheet),
    Drawing(Box<Frame<'a>>),
}

impl Board<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Sheet(sheet) => sheet.write(out),
            Self::Drawing(frame) => write!(out, "{}", Screen::of(frame)),
        }
    }
}

fn write_boards(
    search: &Search,
    has_colour: bool,
    control: &Control,
    out: &mut dyn Write,
) -> Result<()> {
    let mut board = match &search.maze.layout {
        Layout::Grid(grid) => Board::Sheet(Sheet::new(search.maze, grid, has_colour)),
        Layout::Cells(_) => Board::Drawing(Frame::maze(search.maze).into()),
    };
    each_step(search, control, |step| {
        match &mut board {
            Board::Sheet(sheet) => sheet.visit(step.node),
            Board::Drawing(frame) => frame.shade(step.node, Shade::Visited),
        }
        board.write(out)?;
        writeln!(out, "{}\n", caption(step))
    })?;
    let Some(route @ [.., goal]) = search.report.route.as_deref() else { return Ok(()) };
    match &mut board {
        Board::Sheet(sheet) => sheet.route(route),
        Board::Drawing(frame) => frame.route(route.iter().copied()),
    }
    board.write(out)?;
    writeln!(out, "{}: goal reached at x={} y={}", search.report.solver, goal.x, goal.y)?;
    Ok(writeln!(out, "route (x,y): {}\n", Solution::from(route.to_vec()))?)
}

fn caption(Step { solver, count, action, node, g, h, frontier }: Step) -> String {
    let short = |cost: Option<f64>| (cost.unwrap_or(0.0) * 1000.0).round() / 1000.0;
    let place = format!("{solver}: {action} x={} y={}   count {count}", node.x, node.y);
    match action {
        "expand" => format!("{place}   g={} h={}   frontier {frontier}", short(g), short(h)),
        _ => place,
    }
}
