//! Everything that the page draws of a puzzle, whatever its kind.

use std::{fs, io};

use daedal_coil::Solution;
use daedal_coil::geometry::{self, Geometry};
use daedal_draw::{Frame, Style};
use daedal_grid::{Control, Grid, Node, Point};
use daedal_maze::measure::Stats;
use daedal_maze::tiling::Spot;
use daedal_maze::{Cells, Graph, Layout, RoutePuzzle, with_graph};
use serde::Serialize;

use super::deductions::{Deductions, Figures};
use super::figure::Figure;
use super::overview::Overview;
use super::parts::{Parts, create};
use super::pictures::{self, Shades};
use super::plane::{self, Plane};
use super::route::{self, Sampler, Tracer};
use crate::error::SiteError;
use crate::exhibit::Subject;

pub const MAP: &str = "map.png";
const THUMBNAIL: &str = "thumbnail.png";
/// The most open cells of a puzzle that can be played in the page.
const MOST_PLAYED: usize = 12_000;
const COSTS_NOT_DRAWN: &str = "Its terrain costs are not drawn. Its measures and Play count steps, so the route that is drawn may be longer than the shortest.";
const THICKENED: &str =
    "Its walls are drawn a square thick, so its cell x,y lies at 2x+1,2y+1 here.";

/// What the page needs to draw a board, beside its parts.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Layers {
    pub width: usize,
    pub height: usize,
    /// The side of the blocks of the overview, if there is one.
    step: Option<usize>,
    /// Absent for a maze that is not made of squares.
    #[cfg_attr(test, ts(type = "Geometry | null"))]
    pub geometry: Option<Geometry>,
    #[cfg_attr(test, ts(type = "MazeStats | null"))]
    pub maze: Option<Stats>,
    /// For a maze that is not made of squares: its cells with no way out, with one, and so on.
    cells_by_ways_out: Vec<usize>,
    start: Option<[f64; 2]>,
    goals: Vec<[f64; 2]>,
    pub route: Option<route::Summary>,
    /// The figures of each plane of deductions that was computed, under the plane's name.
    #[cfg_attr(test, ts(type = "Record<string, Record<string, unknown> | null> | null"))]
    pub deductions: Option<Figures>,
    /// Whether it is small enough to play, and has somewhere to start.
    playable: bool,
    /// What a reader could mistake in the drawing.
    #[serde(skip)]
    pub notes: Vec<String>,
}

impl Layers {
    /// Measures a puzzle, and writes its parts and pictures.
    pub fn write(
        subject: Subject,
        parts: &mut Parts,
        control: &Control,
    ) -> Result<Self, SiteError> {
        let mut writer = Writer { parts, layers: Self::default(), control };
        match subject {
            Subject::Coil { board, solution, analyze } => writer.coil(board, solution, analyze)?,
            Subject::Maze { maze, route } => writer.maze(maze, route)?,
        }
        Ok(writer.layers)
    }
}

/// The part `passages`: the graph on which a maze is played. Its places are numbered in the order
/// of the part `places`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Passages {
    start: usize,
    goals: Vec<usize>,
    /// The places one step from each place.
    links: Vec<Vec<usize>>,
}

struct Writer<'a, 'b> {
    parts: &'a mut Parts<'b>,
    layers: Layers,
    control: &'a Control,
}

type Written = Result<(), SiteError>;

impl Writer<'_, '_> {
    fn coil(&mut self, board: &Grid, solution: Option<&Solution>, analyze: bool) -> Written {
        self.squares(board)?;
        let open = board.count_open();
        self.layers.playable = (1..=MOST_PLAYED).contains(&open) && self.layers.step.is_none();
        if let Some(solution) = solution {
            let mut tracer = Tracer::new(board, open);
            solution.visit(board, |node| tracer.visit(node)).expect("the solution was replayed");
            self.trace(board, tracer, false)?;
        }
        if analyze {
            let Deductions { figures, planes } = Deductions::of(board, &self.control.muted())?;
            planes.iter().try_for_each(|(name, plane)| self.plane(board, name, plane))?;
            self.layers.deductions = Some(figures);
        }
        Ok(())
    }

    fn maze(&mut self, maze: &RoutePuzzle, route: Option<&[Point]>) -> Written {
        let stats = self.layers.maze.insert(Stats::of(maze));
        if maze.costs.is_some() {
            self.layers.notes.push(COSTS_NOT_DRAWN.to_owned());
        } else if let (Some(route), Some(least)) = (route, stats.solution)
            && least + 1 < route.len()
        {
            let note = format!("The saved route is drawn, but one of {least} steps is shorter.");
            self.layers.notes.push(note);
        }
        let cells = match &maze.layout {
            Layout::Grid(grid) => return self.square_maze(maze, grid, route, 1),
            Layout::Cells(cells) => cells,
        };
        let Some(picture) = cells.picture() else { return self.drawn_maze(maze, cells, route) };
        self.layers.notes.push(THICKENED.to_owned());
        self.square_maze(maze, &picture, route, 2)
    }

    /// A maze whose points lie `pitch` squares of `grid` apart.
    fn square_maze(
        &mut self,
        maze: &RoutePuzzle,
        grid: &Grid,
        route: Option<&[Point]>,
        pitch: usize,
    ) -> Written {
        self.squares(grid)?;
        let square = |at: Point| Point::new(pitch * at.x + pitch - 1, pitch * at.y + pitch - 1);
        with_graph!(&maze.layout, graph => {
            self.ends(maze, graph, |node| route::middle(square(graph.point(node))))
        })?;
        let Some(route) = route else { return Ok(()) };
        let mut tracer = Tracer::new(grid, (route.len() - 1) * pitch + 1);
        let mut last = None;
        for node in route.iter().map(|&at| grid.node(square(at))) {
            if let Some(last) = last.replace(node).filter(|_| pitch == 2) {
                tracer.visit(node.midpoint(last));
            }
            tracer.visit(node);
        }
        let diagonal =
            route.windows(2).any(|pair| pair[0].x != pair[1].x && pair[0].y != pair[1].y);
        self.trace(grid, tracer, diagonal)
    }

    fn drawn_maze(
        &mut self,
        maze: &RoutePuzzle,
        cells: &Cells,
        route: Option<&[Point]>,
    ) -> Written {
        let figure = Figure::of(cells)?;
        let folder = self.parts.folder;
        self.layers.cells_by_ways_out = figure.cells_by_ways_out();
        (self.layers.width, self.layers.height) = (figure.width, figure.height);
        figure.add_to(self.parts)?;
        create(&folder.join(THUMBNAIL), |out| figure.thumbnail().write_png(out))?;
        let mut map = Vec::new();
        daedal_draw::write_png(
            &Frame::maze(maze),
            &Style::default(),
            &mut map,
            &self.control.muted(),
        )?;
        fs::write(folder.join(MAP), map)?;
        self.ends(maze, cells, |node| figure.spot(node))?;

        let Some(route) = route else { return Ok(()) };
        let spots = route.iter().filter_map(|&at| cells.node_at(at)).map(|node| figure.spot(node));
        let mut sampler = Sampler::new(route.len());
        spots.clone().for_each(|spot| sampler.visit(|| spot));
        self.layers.route = Some(sampler.add_to(self.parts, false)?);
        Ok(self.parts.add_spots("route", spots)?)
    }

    fn squares(&mut self, grid: &Grid) -> Written {
        let folder = self.parts.folder;
        (self.layers.width, self.layers.height) = (grid.width(), grid.height());
        self.layers.geometry = Some(Geometry::of(grid));
        plane::add_cells(self.parts, grid, self.control)?;
        self.parts.add("densities", &Shades::of(grid, geometry::TILE_SIDE).pixels)?;
        if let Some(overview) = Overview::of(grid) {
            self.layers.step = Some(overview.step);
            overview.add_facts(self.parts)?;
        }
        self.control.check()?;
        create(&folder.join(THUMBNAIL), |out| Shades::thumbnail(grid).write_png(out))?;
        Ok(create(&folder.join(MAP), |out| pictures::write_map(grid, out))?)
    }

    fn trace(&mut self, grid: &Grid, tracer: Tracer, diagonal: bool) -> Written {
        self.layers.route = Some(tracer.sampler.add_to(self.parts, diagonal)?);
        self.plane(grid, "route", &tracer.plane)
    }

    fn plane(&mut self, grid: &Grid, name: &str, plane: &Plane) -> Written {
        if let Some(overview) = Overview::of(grid) {
            overview.add_plane(self.parts, name, plane)?;
        }
        plane.add_to(self.parts, name, self.control)
    }

    /// Marks the start and the goals, and adds the passages of a maze small enough to play.
    fn ends(
        &mut self,
        maze: &RoutePuzzle,
        graph: &impl Graph,
        spot: impl Fn(Node) -> Spot,
    ) -> io::Result<()> {
        let place = |at: &Point| graph.node_at(*at).map(&spot).map(|Spot { x, y }| [x, y]);
        let layers = &mut self.layers;
        layers.start = maze.start.as_ref().and_then(place);
        layers.goals = maze.goals.iter().filter_map(place).collect();
        let nodes: Vec<Node> = graph.nodes().take(MOST_PLAYED + 1).collect();
        let number = |node: Node| nodes.partition_point(|&other| other < node);
        let numbered = |at: &Point| graph.node_at(*at).map(number);
        let Some(start) = maze.start.as_ref().and_then(numbered) else { return Ok(()) };
        let has_route = layers.maze.is_some_and(|stats| stats.solution.is_some());
        layers.playable = has_route && nodes.len() <= MOST_PLAYED && layers.step.is_none();
        if !layers.playable {
            return Ok(());
        }
        let links = |&node| graph.exits(node).map(|way| number(graph.step(node, way))).collect();
        let passages = Passages {
            start,
            goals: maze.goals.iter().filter_map(numbered).collect(),
            links: nodes.iter().map(links).collect(),
        };
        self.parts.add_spots("places", nodes.iter().map(|&node| spot(node)))?;
        self.parts.add("passages", &serde_json::to_vec(&passages)?)
    }
}
