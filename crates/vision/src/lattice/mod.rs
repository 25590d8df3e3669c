//! Upright mazes on a square lattice, which are read exactly: cell by cell, or square by square.

mod axes;
mod blocks;
mod lines;
mod marks;
mod runs;
mod shades;

use daedal_grid::{Grid, Point};
use daedal_maze::format::perimeter;
use daedal_maze::search::{UNREACHED, distances};
use daedal_maze::{Graph, Layout, RoutePuzzle, Way, with_graph};

use self::axes::{Lattice, Spacing};
use self::blocks::{Blocks, count_gaps};
pub use self::shades::Shades;
use self::shades::Walls;
use crate::colour::{is_vivid, luma};
use crate::picture::Picture;
use crate::raster::Bounds;
use crate::reading::{LIGHT_WALLS, Placement};

/// How far a reading may be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// The squares are hardly what the author meant: corridors are many wide, or walls are.
    Low,
    /// The squares are right, but they do not look like a maze with an outer wall.
    Fair,
    High,
}

/// A maze on a lattice.
pub struct Found {
    pub maze: RoutePuzzle,
    pub placement: Placement,
    pub confidence: Confidence,
    /// The width of a corridor in squares, where that is several.
    pub wide_corridor: Option<f64>,
    pub guesses: Vec<String>,
}

/// The best reading on a lattice, if any accounts for the picture.
pub fn read(picture: &Picture) -> Option<Found> {
    let mut found = read_either_way(picture)?;
    // Walls of one colour may have been missed, and the ends with them.
    let is_colourful = || {
        50 * picture.sample().filter(|&colour| is_vivid(colour)).count() > picture.sample().count()
    };
    if found.maze.ends().is_err() && is_colourful() {
        found.confidence = found.confidence.min(Confidence::Fair);
    }
    // A shadow can pass for a wall, so only a drawing on an even ground is called unsolvable.
    if found.maze.ends().is_ok() && picture.flat_colour().is_none() && !is_solvable(&found.maze) {
        found.confidence = Confidence::Low;
    }
    Some(found)
}

/// Reads dark walls on a light floor, or else light or coloured walls on a plain floor.
fn read_either_way(picture: &Picture) -> Option<Found> {
    let mut dark = read_walls(picture, Walls::Dark);
    // Light walls on a dark floor can pass for thin corridors among thick walls.
    if let Some(found) = &mut dark
        && is_mistaken_for_thick_walls(&found.maze, picture)
    {
        found.confidence = Confidence::Low;
    }
    if dark.as_ref().is_some_and(|found| found.confidence == Confidence::High) {
        return dark;
    }
    // Only a drawing has a colour that covers much of it. A photograph has none.
    let Some(floor) = picture.flat_colour() else { return dark };
    let other = [Walls::Light, Walls::Unlike(floor)].into_iter().find_map(|walls| {
        let mut found = read_walls(picture, walls)?;
        if walls == Walls::Light || luma(floor) < 128 {
            found.guesses.push(LIGHT_WALLS.to_owned());
        }
        // Any field of squares can be read either way round, so this reading needs good reason.
        let has_reason = matches!(found.maze.layout, Layout::Cells(_)) || is_solvable(&found.maze);
        (found.confidence == Confidence::High && has_reason).then_some(found)
    });
    other.or(dark)
}

/// Whether a reading with dark walls looks like one of a dark floor: it has no route, or its outer
/// corridor is the picture's outer wall.
fn is_mistaken_for_thick_walls(maze: &RoutePuzzle, picture: &Picture) -> bool {
    let dark = picture.sample().filter(|&colour| luma(colour) < 128).count();
    let share = dark as f64 / picture.sample().count() as f64;
    share > 0.7 && !is_solvable(maze)
        || share > 0.5 && matches!(maze.layout, Layout::Cells(_)) && has_ring_road(maze)
}

fn read_walls(picture: &Picture, walls: Walls) -> Option<Found> {
    let shades = Shades::of(picture, walls)?;
    // A thin line that straddles two pixels is mid-grey in both, or paler still.
    let shares: &[f64] = if matches!(walls, Walls::Unlike(_)) { &[0.7, 0.85] } else { &[0.7] };
    let by_lines = shares.iter().find_map(|&share| read_lines(picture, &shades.darker_than(share)));
    by_lines.or_else(|| read_blocks(picture, &shades))
}

fn read_lines(picture: &Picture, ink: &Grid) -> Option<Found> {
    let spacing = Spacing::of(ink, &runs::frame(ink)?);
    spacing.lines().find_map(|lattice| {
        let maze = lines::read(picture, ink, &lattice)?;
        Some(Found::new(maze, &lattice))
    })
}

fn read_blocks(picture: &Picture, shades: &Shades) -> Option<Found> {
    let dark = shades.darker_than(0.5);
    let frame = runs::frame(&dark);
    let is_crisp = shades.are_crisp();
    if frame.is_none() && !is_crisp && picture.flat_colour().is_none() {
        return None;
    }
    let spacing = Spacing::of(&dark, frame.as_ref().unwrap_or(&picture.bounds()));
    let squares = spacing.squares();
    let mut lattices = squares.into_iter().chain(is_crisp.then(|| spacing.pixels()));
    lattices.find_map(|lattice| {
        let Blocks { maze, ignores_colour } = blocks::read(picture, &dark, &lattice)?;
        let mut found = Found::new(maze, &lattice);
        if ignores_colour {
            found.guesses.push("took the coloured squares for floor".to_owned());
        }
        if spacing.is_wider_than(&lattice) {
            let pitch = lattice.axes[0].pitch;
            found.wide_corridor = Some(spacing.corridor() / pitch);
            if !is_crisp {
                return None;
            } else if frame.is_none() || ignores_colour || !is_solvable(&found.maze) {
                found.confidence = Confidence::Low;
            }
            if pitch == 1.0 {
                let by_pixel = "found no lattice of square cells, so each pixel is a square";
                found.guesses.push(by_pixel.to_owned());
            }
        }
        Some(found)
    })
}

impl Found {
    /// Whether tracing could do no better. It cannot where a square is a single pixel by design.
    pub fn is_final(&self) -> bool {
        self.confidence == Confidence::High
            || self.confidence == Confidence::Fair
                && self.placement.pitch[0] < 2.0
                && self.wide_corridor.is_none()
    }

    fn new(maze: RoutePuzzle, lattice: &Lattice) -> Self {
        let gaps = match &maze.layout {
            Layout::Grid(grid) => count_gaps(grid),
            Layout::Cells(cells) => cells.gates().len(),
        };
        let is_plain = gaps <= 3 && !has_ring_road(&maze);
        let is_sure = is_plain || gaps != usize::MAX && is_solvable(&maze);
        let confidence = if is_sure { Confidence::High } else { Confidence::Fair };
        let placement = lattice.placement();
        Self { maze, placement, confidence, wide_corridor: None, guesses: Vec::new() }
    }
}

/// Whether a corridor runs almost all the way round. That is how the outer wall looks when walls
/// and floor are mistaken for each other, and how the margin looks inside a page's border.
fn has_ring_road(maze: &RoutePuzzle) -> bool {
    const MOST_BREAKS: usize = 4;
    let breaks = match &maze.layout {
        Layout::Cells(cells) => {
            let tiling = cells.tiling();
            let sides = perimeter(tiling.width(), tiling.height());
            // Each of the four corners is a break too.
            let breaks = sides.filter(|&(at, out)| {
                cells.node_at(at).is_some_and(|node| !cells.exits(node).has(out.right() as Way))
            });
            breaks.count().saturating_sub(4)
        }
        Layout::Grid(grid) => {
            let Some(Bounds { columns, rows }) = runs::extent(grid) else { return false };
            let sides = perimeter(columns.len(), rows.len());
            let squares = sides.map(|(at, _)| Point::new(columns.start + at.x, rows.start + at.y));
            squares.filter(|&at| !grid.is_open(at)).count()
        }
    };
    breaks <= MOST_BREAKS
}

/// Whether the maze has both its ends, and a route between them.
fn is_solvable(maze: &RoutePuzzle) -> bool {
    maze.ends().is_ok_and(|ends| {
        let steps = with_graph!(&maze.layout, graph => distances(graph, ends.start));
        ends.goals.iter().any(|&goal| steps[goal] != UNREACHED)
    })
}

fn is_all_connected(maze: &RoutePuzzle) -> bool {
    with_graph!(&maze.layout, graph => graph.nodes().next().is_some_and(|first| {
        let steps = distances(graph, first);
        graph.nodes().all(|node| steps[node] != UNREACHED)
    }))
}
