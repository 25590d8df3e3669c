//! What can be counted in a maze.

mod cells;
mod effort;
mod nearest;
mod picture;

use std::fmt;

use daedal_grid::{Grid, Point};
use serde::Serialize;

pub use effort::effort;
pub use picture::{dead_ends, junctions, longest_corridor};

use crate::search::shortest_route;
use crate::{Layout, PackedRoute, RoutePuzzle, with_graph};

/// The measures of a maze, counted in its [`Unit`](crate::Unit). Printed, they take two lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Stats {
    /// All positions, walls included; or all cells.
    pub cells: usize,
    /// Those that can be stood on.
    pub open: usize,
    /// Those with one way out. The border of a grid has none, and a gate is a way out.
    pub dead_ends: usize,
    /// How many fewer dead ends braiding left. Only the run that braided can know.
    pub dead_ends_opened: Option<usize>,
    /// Those with three or more ways out.
    pub junctions: usize,
    /// The most in one straight, open line.
    pub longest_corridor: usize,
    /// The steps of the shortest route, if there is one.
    pub solution: Option<usize>,
    /// The share of the open ones that the route passes.
    pub solution_share: Option<f64>,
    /// From 0 to 100, whatever the size: see [`difficulty`].
    pub difficulty: Option<u8>,
}

impl Stats {
    /// Finds the shortest route, and measures.
    pub fn of(maze: &RoutePuzzle) -> Self {
        let ends = maze.ends().ok();
        let route =
            with_graph!(&maze.layout, graph => ends.and_then(|ends| shortest_route(graph, &ends)));
        Self::with_route(maze, route.as_ref())
    }

    /// Measures with a route already found. `None` says that there is none.
    pub fn with_route(maze: &RoutePuzzle, route: Option<&PackedRoute>) -> Self {
        match &maze.layout {
            Layout::Grid(grid) => Self::of_picture(
                grid,
                route.map(|route| (route.steps(), changes(route.ways.iter()))),
            ),
            Layout::Cells(maze) => cells::measure(maze, route),
        }
    }

    /// Measures a grid, taking `path` for its route without checking it.
    pub fn with_path(grid: &Grid, path: Option<&[Point]>) -> Self {
        let path = path.filter(|path| !path.is_empty());
        Self::of_picture(grid, path.map(|path| (path.len() - 1, turns(path))))
    }

    /// `route` is the steps and the turns.
    fn of_picture(grid: &Grid, route: Option<(usize, usize)>) -> Self {
        let open = grid.count_open();
        let (dead_ends, junctions) = picture::count_forks(grid);
        Self {
            cells: grid.width() * grid.height(),
            open,
            dead_ends,
            dead_ends_opened: None,
            junctions,
            longest_corridor: longest_corridor(grid),
            solution: route.map(|(steps, _)| steps),
            solution_share: route.map(|(steps, _)| solution_share(steps, open)),
            difficulty: route.map(|(steps, turns)| difficulty(open, junctions, steps, turns)),
        }
    }
}

/// The share of `open` positions that a route of `steps` passes.
pub fn solution_share(steps: usize, open: usize) -> f64 {
    (steps + 1) as f64 / open as f64
}

/// py_maze's score from 0 to 100: the mean of how much lies off the route, how often the
/// passages fork (one position in five is the most that counts) and how often the route turns.
pub fn difficulty(open: usize, junctions: usize, steps: usize, turns: usize) -> u8 {
    let off_route = 1.0 - solution_share(steps, open);
    let forking = (junctions as f64 / open as f64 / 0.2).min(1.0);
    let turning = if steps == 0 { 0.0 } else { turns as f64 / steps as f64 };
    (100.0 * (off_route + forking + turning) / 3.0).round_ties_even() as u8
}

/// How often a path on a grid changes direction.
pub fn turns(path: &[Point]) -> usize {
    let step =
        |pair: &[Point]| (pair[1].x.wrapping_sub(pair[0].x), pair[1].y.wrapping_sub(pair[0].y));
    changes(path.windows(2).map(step))
}

fn changes<T: PartialEq>(items: impl Iterator<Item = T> + Clone) -> usize {
    items.clone().zip(items.skip(1)).filter(|(before, after)| before != after).count()
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let or_none = |text: Option<String>| text.unwrap_or_else(|| "none".to_owned());
        let percent = |share: f64| format!("{}%", (share * 100.0).round_ties_even());
        write!(f, "cells {}   open {}   dead ends {}", self.cells, self.open, self.dead_ends)?;
        if let Some(opened) = self.dead_ends_opened {
            write!(f, "   opened {opened}")?;
        }
        writeln!(f, "   junctions {}", self.junctions)?;
        write!(
            f,
            "longest corridor {}   solution {}   solution share {}   difficulty {}",
            self.longest_corridor,
            or_none(self.solution.map(|steps| steps.to_string())),
            or_none(self.solution_share.map(percent)),
            or_none(self.difficulty.map(|score| score.to_string())),
        )
    }
}
