//! A puzzle as SVG, PNG or PDF.

#![allow(missing_docs)]

use std::io::Write;

use daedal_draw::{DrawError, Frame, Style, write_overlay, write_pdf, write_png, write_svg, xy};
use daedal_grid::{Control, Dir, Point};
use daedal_maze::format::{Placement, decode_picture};
use daedal_maze::search::distances;
use daedal_maze::{EndError, Graph, Layout, RoutePuzzle, with_graph};

use crate::save::Format;
use crate::{Body, Error, Puzzle, Result, Solution};

/// A puzzle, what is marked on it, and how it looks.
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    pub puzzle: &'a Puzzle,
    pub solution: Option<&'a Solution>,
    /// Whether each cell of a maze is coloured by its distance from the start.
    pub heat: bool,
    pub style: Style,
}

/// Writes a picture in the usual style. As a PNG, the route through a maze that was read from a
/// picture is drawn over that picture.
pub fn write(
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    format: Format,
    out: &mut dyn Write,
) -> Result<()> {
    match (&puzzle.original, solution, format) {
        (Some((file, placement)), Some(Solution::Route(route)), Format::Png) => {
            over_original(puzzle.maze()?, route, file, placement, out)
        }
        _ => Picture::new(puzzle, solution).write(format, out, &Control::default()),
    }
}

impl<'a> Picture<'a> {
    pub fn new(puzzle: &'a Puzzle, solution: Option<&'a Solution>) -> Self {
        Self { puzzle, solution, heat: false, style: Style::default() }
    }

    pub fn frame(&self) -> Result<Frame<'a>> {
        let mut frame = match &self.puzzle.body {
            Body::Maze(maze) => Frame::maze(maze),
            Body::Coil(board) => Frame::coil(board),
        };
        if self.heat {
            let Body::Maze(maze) = &self.puzzle.body else {
                return Err(Error::option("a Coil board has no distances; --solve colours it"));
            };
            let start = maze.end_at("start", maze.start.ok_or(EndError::NoStart)?)?;
            with_graph!(&maze.layout, graph => frame.heat(graph, &distances(graph, start)));
        }
        match self.solution {
            Some(Solution::Route(points)) => frame.route(points.iter().copied()),
            Some(Solution::Slides(slides)) => frame.visit_order(slides).map_err(Error::content)?,
            None => {}
        }
        Ok(frame)
    }

    pub fn write(&self, format: Format, out: &mut dyn Write, control: &Control) -> Result<()> {
        let write = match format {
            Format::Svg => write_svg,
            Format::Png => write_png,
            Format::Pdf => write_pdf,
            Format::Text | Format::Json => {
                return Err(Error::option("a picture is .svg, .png or .pdf"));
            }
        };
        Ok(write(&self.frame()?, &self.style, out, control)?)
    }
}

fn over_original(
    maze: &RoutePuzzle,
    route: &[Point],
    file: &[u8],
    placement: &Placement,
    out: &mut dyn Write,
) -> Result<()> {
    let centre = |&point: &Point| xy(placement.centre(point)[0], placement.centre(point)[1]);
    // Where walls are lines, the route runs on through the gap in the outer one.
    let beyond = |end: Option<&Point>| {
        let Layout::Cells(cells) = &maze.layout else { return None };
        let node = cells.node_at(*end?)?;
        let gate = cells.gates().iter().find(|gate| gate.node == node)?;
        let (dx, dy) = Dir::from_index(gate.way.into()).delta();
        let step = xy(dx as f64 * placement.pitch[0], dy as f64 * placement.pitch[1]);
        Some(centre(end?) + step * 0.6)
    };
    let [entrance, exit] = [route.first(), route.last()].map(beyond);
    let line: Vec<_> = entrance.into_iter().chain(route.iter().map(centre)).chain(exit).collect();
    let pitch = placement.pitch[0].min(placement.pitch[1]);
    let width = match maze.layout {
        Layout::Grid(_) if pitch < 4.0 => pitch,
        Layout::Grid(_) => (pitch / 2.0).round(),
        Layout::Cells(_) => (pitch / 3.5).round().max(1.0),
    };
    Ok(write_overlay(decode_picture(file)?.into_rgba8(), &line, width, out)?)
}

#[doc(hidden)]
impl From<DrawError> for Error {
    fn from(error: DrawError) -> Self {
        match error {
            DrawError::Io(error) => error.into(),
            DrawError::Stopped(limit) => limit.into(),
            other => Self::option(other),
        }
    }
}
