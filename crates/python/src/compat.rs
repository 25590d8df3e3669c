//! What `daedal.compat` needs of a bare grid, given as one byte a square and a width.

use std::path::PathBuf;

use daedal::files::{self, Input};
use daedal::formats::Hints;
use daedal::maze::RoutePuzzle;
use daedal::{Error, Point, Seed, maze};
use pyo3::prelude::*;

use crate::calls::{call, raise, to_json};
use crate::puzzle::{Puzzle, grid_of};

type Position = (usize, usize);

fn points(positions: Vec<Position>) -> Vec<Point> {
    positions.into_iter().map(|(x, y)| Point::new(x, y)).collect()
}

fn positions(points: &[Point]) -> Vec<Position> {
    points.iter().map(|at| (at.x, at.y)).collect()
}

/// The measures of a grid whose route is `path`, which is believed; empty, there is none.
#[pyfunction]
pub fn grid_stats(walls: &[u8], width: usize, path: Vec<Position>) -> PyResult<String> {
    Ok(to_json(&maze::Stats::with_path(&grid_of(walls, width)?, Some(&points(path)))))
}

/// The dead ends and the junctions.
#[pyfunction]
pub fn forks(walls: &[u8], width: usize) -> PyResult<[Vec<Position>; 2]> {
    let grid = grid_of(walls, width)?;
    Ok([maze::dead_ends(&grid), maze::junctions(&grid)].map(|found| positions(&found)))
}

#[pyfunction]
pub fn difficulty_score(open: usize, junctions: usize, path: Vec<Position>) -> u8 {
    maze::difficulty(open, junctions, path.len().saturating_sub(1), maze::turns(&points(path)))
}

/// A save's maze, and its collectibles.
#[pyfunction]
pub fn read_save(bytes: &[u8]) -> PyResult<(Puzzle, Vec<Position>)> {
    let hints = Hints { wall: Some('*'), open: Some(' '), py_maze_ends: true, ..Hints::default() };
    let read = || {
        let puzzle = daedal::Puzzle::read(Input::new(bytes)?, hints)?;
        let maze = puzzle.maze()?;
        if !daedal::formats::fits_py_maze(maze) {
            return Err(Error::content("this is no py_maze save"));
        }
        let collectibles = positions(&maze.collectibles);
        Ok((Puzzle(puzzle), collectibles))
    };
    read().map_err(raise)
}

/// The text of a save, which is also written to `path` if there is one.
#[pyfunction]
pub fn write_save(
    py: Python,
    path: Option<PathBuf>,
    walls: &[u8],
    width: usize,
    collectibles: Vec<Position>,
    seed: Option<&str>,
) -> PyResult<String> {
    let maze = RoutePuzzle {
        collectibles: points(collectibles),
        ..RoutePuzzle::from_picture(grid_of(walls, width)?)
    };
    let mut puzzle = daedal::Puzzle::from(maze);
    puzzle.set_seed_label(seed.map(Seed::from));
    call(py, || {
        let text = puzzle.to_text()?;
        path.map_or(Ok(()), |path| files::write(&path, |out| Ok(out.write_all(text.as_bytes())?)))?;
        Ok(text)
    })
}
