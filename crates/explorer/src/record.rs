//! A board's folder: the record that the page loads first, its parts, pictures and files.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use daedal_coil::Solution;
use daedal_coil::geometry::{self, Geometry};
use daedal_draw::{Frame, Style};
use daedal_grid::{Control, Grid, Node, Point};
use daedal_maze::measure::Stats;
use daedal_maze::tiling::Spot;
use daedal_maze::{Cells, Graph, Layout, Maze};
use serde::Serialize;
use serde_json::{Value, json};

use crate::deductions::Deductions;
use crate::exhibit::HEADLINES;
use crate::figure::Figure;
use crate::overview::{EXACT_SIDE, Overview};
use crate::parts::{self, Parts};
use crate::pictures::{self, Shades};
use crate::plane::{self, Plane};
use crate::route::{self, Sampler, Tracer};
use crate::{Entry, Exhibit, SiteError, Subject};

const THUMBNAIL: &str = "thumbnail.png";
const MAP: &str = "map.png";
const STATS: &str = "stats.json";
/// The most open cells of a puzzle that can be played in the page.
const MOST_PLAYED: usize = 12_000;

/// What the page needs to draw a board, beside its parts.
#[derive(Default, Serialize)]
struct Layers {
    width: usize,
    height: usize,
    /// The side of the blocks of the overview, if there is one.
    step: Option<usize>,
    /// `None` for a maze that is not made of squares.
    geometry: Option<Geometry>,
    maze: Option<Stats>,
    start: Option<[f64; 2]>,
    goals: Vec<[f64; 2]>,
    route: Option<route::Summary>,
    deductions: Option<Value>,
    playable: bool,
}

pub fn write(
    folder: &Path,
    id: &str,
    exhibit: Exhibit,
    control: &Control,
) -> Result<Entry, SiteError> {
    let mut writer = Writer { parts: Parts::new(folder), layers: Layers::default(), control };
    match exhibit.subject {
        Subject::Coil { board, solution, analyze } => writer.coil(board, solution, analyze)?,
        Subject::Maze { maze, route } => writer.maze(maze, route)?,
    }
    let Writer { parts, layers, .. } = writer;

    let mut files = Vec::new();
    for download in &exhibit.downloads {
        create(&folder.join(&download.name), &download.write)?;
        files.push([download.label, &download.name]);
    }
    files.extend([["Full-size PNG", MAP], ["Stats", STATS]]);
    let measured = || layers.maze.map_or_else(|| json!(layers.geometry), |maze| json!(maze));
    let stats = exhibit.saved_record.unwrap_or_else(|| format!("{:#}\n", measured()));
    fs::write(folder.join(STATS), &stats)?;

    let record = json!({
        "layers": layers,
        "tileSide": plane::TILE_SIDE,
        "exactSide": EXACT_SIDE,
        "creation": exhibit.creation,
        "command": exhibit.command,
        "notes": exhibit.notes,
        "problems": exhibit.problems,
        "files": files,
        "stats": stats,
        "parts": parts.inline,
    });
    fs::write(folder.join("record.js"), parts::script(&record))?;

    let (geometry, maze) = (layers.geometry.as_ref(), layers.maze.as_ref());
    Ok(Entry {
        id: id.to_owned(),
        filing: exhibit.filing,
        cells: maze.map_or(layers.width * layers.height, |maze| maze.cells),
        solved: layers.route.is_some(),
        values: HEADLINES.iter().map(|(_, headline)| headline.value(geometry, maze)).collect(),
    })
}

struct Writer<'a> {
    parts: Parts<'a>,
    layers: Layers,
    control: &'a Control,
}

type Written = Result<(), SiteError>;

impl Writer<'_> {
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

    fn maze(&mut self, maze: &Maze, route: Option<&[Point]>) -> Written {
        self.layers.maze = Some(Stats::of(maze));
        let cells = match &maze.layout {
            Layout::Grid(grid) => return self.square_maze(maze, grid, route, 1),
            Layout::Cells(cells) => cells,
        };
        match cells.picture() {
            Some(picture) => self.square_maze(maze, &picture, route, 2),
            None => self.drawn_maze(maze, cells, route),
        }
    }

    /// A maze whose points lie `pitch` squares of `grid` apart.
    fn square_maze(
        &mut self,
        maze: &Maze,
        grid: &Grid,
        route: Option<&[Point]>,
        pitch: usize,
    ) -> Written {
        self.squares(grid)?;
        let square = |at: Point| Point::new(pitch * at.x + pitch - 1, pitch * at.y + pitch - 1);
        self.ends(
            maze,
            grid,
            |at| grid.node_at(square(at)),
            |node| route::middle(grid.point(node)),
        )?;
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

    fn drawn_maze(&mut self, maze: &Maze, cells: &Cells, route: Option<&[Point]>) -> Written {
        let (figure, folder) = (Figure::of(cells)?, self.parts.folder);
        (self.layers.width, self.layers.height) = (figure.width, figure.height);
        figure.add_to(&mut self.parts)?;
        create(&folder.join(THUMBNAIL), |out| figure.thumbnail().write_png(out))?;
        let mut map = Vec::new();
        daedal_draw::write_png(
            &Frame::maze(maze),
            &Style::default(),
            &mut map,
            &self.control.muted(),
        )?;
        fs::write(folder.join(MAP), map)?;
        self.ends(maze, cells, |at| cells.node_at(at), |node| figure.spot(node))?;

        let Some(route) = route else { return Ok(()) };
        let spots = route.iter().filter_map(|&at| cells.node_at(at)).map(|node| figure.spot(node));
        let mut sampler = Sampler::new(route.len());
        spots.clone().for_each(|spot| sampler.visit(|| spot));
        self.layers.route = Some(sampler.add_to(&mut self.parts, false)?);
        Ok(self.parts.add_spots("route", spots)?)
    }

    fn squares(&mut self, grid: &Grid) -> Written {
        let folder = self.parts.folder;
        (self.layers.width, self.layers.height) = (grid.width(), grid.height());
        self.layers.geometry = Some(Geometry::of(grid));
        plane::add_cells(&mut self.parts, grid, self.control)?;
        self.parts.add("densities", &Shades::of(grid, geometry::TILE_SIDE).pixels)?;
        if let Some(overview) = Overview::of(grid) {
            self.layers.step = Some(overview.step);
            overview.add_facts(&mut self.parts)?;
        }
        self.control.check()?;
        create(&folder.join(THUMBNAIL), |out| Shades::thumbnail(grid).write_png(out))?;
        Ok(create(&folder.join(MAP), |out| pictures::write_map(grid, out))?)
    }

    fn trace(&mut self, grid: &Grid, tracer: Tracer, diagonal: bool) -> Written {
        self.layers.route = Some(tracer.sampler.add_to(&mut self.parts, diagonal)?);
        self.plane(grid, "route", &tracer.plane)
    }

    fn plane(&mut self, grid: &Grid, name: &str, plane: &Plane) -> Written {
        if let Some(overview) = Overview::of(grid) {
            overview.add_plane(&mut self.parts, name, plane)?;
        }
        plane.add_to(&mut self.parts, name, self.control)
    }

    /// Marks the start and the goals, and adds the passages of a maze small enough to play.
    fn ends(
        &mut self,
        maze: &Maze,
        graph: &impl Graph,
        node_at: impl Fn(Point) -> Option<Node>,
        spot: impl Fn(Node) -> Spot,
    ) -> io::Result<()> {
        let place = |at: &Point| node_at(*at).map(&spot).map(|Spot { x, y }| [x, y]);
        let layers = &mut self.layers;
        layers.start = maze.start.as_ref().and_then(place);
        layers.goals = maze.goals.iter().filter_map(place).collect();
        let nodes: Vec<Node> = graph.nodes().take(MOST_PLAYED + 1).collect();
        layers.playable =
            maze.ends().is_ok() && nodes.len() <= MOST_PLAYED && layers.step.is_none();
        if !layers.playable {
            return Ok(());
        }
        let number = |node: Node| nodes.partition_point(|&other| other < node);
        let numbered = |at: &Point| node_at(*at).map(number);
        let links =
            |&node| Value::from_iter(graph.exits(node).map(|way| number(graph.step(node, way))));
        let passages = json!({
            "start": maze.start.as_ref().and_then(numbered),
            "goals": Value::from_iter(maze.goals.iter().filter_map(numbered)),
            "links": Value::from_iter(nodes.iter().map(links)),
        });
        self.parts.add_spots("places", nodes.iter().map(|&node| spot(node)))?;
        self.parts.add("passages", passages.to_string().as_bytes())
    }
}

fn create(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    fill(&mut out)?;
    out.flush()
}
