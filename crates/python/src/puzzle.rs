//! Puzzles: made, read, solved, measured and written.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use daedal::files::{self, Input};
use daedal::save::{Extras, Format};
use daedal::{Answer, Body, Error, ErrorKind, Kind, Point, Recipe, Solution};
use daedal_coil::hardness::{Request, pick};
use daedal_grid::Grid;
use daedal_maze::format::Hints;
use daedal_maze::{Layout, RoutePuzzle};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use serde_json::json;

use crate::calls::{call, call_long, raise, settings, to_json};

/// Mazes of up to this many cells are made, and of these positions searched, too soon for Ctrl-C
/// to be worth a thread.
const QUICK_TO_MAKE: usize = 1 << 12;
const QUICK_TO_SEARCH: usize = 1 << 22;

#[pyclass(frozen, eq, module = "daedal._daedal")]
#[derive(PartialEq)]
pub struct Puzzle(pub daedal::Puzzle);

#[pyfunction]
pub fn make(
    py: Python,
    recipe: &str,
    difficulty: Option<&str>,
    unique: bool,
    time_limit: Option<f64>,
) -> PyResult<Puzzle> {
    let recipe: Recipe = settings(recipe)?;
    let difficulty = difficulty.map(|name| name.parse().map_err(Error::option)).transpose();
    let request = Request { difficulty: difficulty.map_err(raise)?, unique };
    let is_quick = matches!(&recipe, Recipe::Maze(maze) if maze.target_difficulty.is_none()
        && maze.size().0.saturating_mul(maze.size().1) <= QUICK_TO_MAKE);
    let made = match &recipe {
        Recipe::Coil(coil) => call_long(py, time_limit, |c| Ok(pick(coil, request, c)?.into())),
        _ if is_quick => call(py, || recipe.make()),
        _ => call_long(py, time_limit, |control| recipe.make_with(control)),
    };
    made.map(Puzzle)
}

#[pyfunction]
pub fn load(py: Python, path: PathBuf, wall: Option<char>, open: Option<char>) -> PyResult<Puzzle> {
    let hints = Hints { wall, open, py_maze_ends: false };
    call(py, || daedal::Puzzle::open_with(&path, hints)).map(Puzzle)
}

#[pyfunction]
pub fn parse(py: Python, bytes: &[u8], wall: Option<char>, open: Option<char>) -> PyResult<Puzzle> {
    let hints = Hints { wall, open, py_maze_ends: false };
    call(py, || daedal::Puzzle::read(Input::new(bytes)?, hints)).map(Puzzle)
}

/// The rows of the mask in a file.
#[pyfunction]
pub fn mask_rows(py: Python, path: PathBuf) -> PyResult<Vec<String>> {
    call(py, || daedal::open_mask(&path).map(Vec::from))
}

/// A grid from one byte a square, in reading order; 0 is open.
pub fn grid_of(walls: &[u8], width: usize) -> PyResult<Grid> {
    let height = walls.len().checked_div(width).unwrap_or(0);
    let grid = Grid::from_fn(width, height, |at| walls[at.y * width + at.x] == 0);
    grid.map_err(|error| raise(Error::option(error)))
}

#[pyfunction]
pub fn from_squares(walls: &[u8], width: usize, kind: &str) -> PyResult<Puzzle> {
    let grid = grid_of(walls, width)?;
    let body = match settings(&json!(kind).to_string())? {
        Kind::Coil => Body::Coil(grid),
        Kind::Maze => Body::Maze(daedal_maze::format::unmarked_maze(grid)),
        _ => Body::Maze(RoutePuzzle::new(
            daedal_maze::Kind::Field,
            Layout::Grid(grid),
            None,
            Vec::new(),
        )),
    };
    Ok(Puzzle(body.into()))
}

/// A route as Python's `Route` holds it.
fn packed(py: Python, route: Option<&[Point]>) -> PyResult<Option<Py<PyBytes>>> {
    let pack = |route: &[Point]| {
        PyBytes::new_with(py, 8 * route.len(), |bytes| {
            for (pair, at) in bytes.as_chunks_mut().0.iter_mut().zip(route) {
                *pair = (at.x as u64 | (at.y as u64) << 32).to_le_bytes();
            }
            Ok(())
        })
    };
    Ok(route.map(pack).transpose()?.map(Bound::unbind))
}

#[pymethods]
impl Puzzle {
    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.0.hash(&mut hasher);
        hasher.finish()
    }

    /// All that is cheap to know of it.
    fn facts(&self) -> String {
        let (puzzle, maze) = (&self.0, self.0.maze().ok());
        let (width, height) = puzzle.size();
        to_json(&json!({
            "kind": puzzle.kind(),
            "width": width,
            "height": height,
            "start": maze.and_then(|maze| maze.start),
            "goals": maze.map_or(&[][..], |maze| &maze.goals),
            "seed": puzzle.seed(),
            "recipe": puzzle.recipe(),
            "command": puzzle.recipe().map(Recipe::to_string),
            "notes": puzzle.notes(),
            "dead_ends_opened": puzzle.dead_ends_opened,
        }))
    }

    /// A Coil line, or a packed route.
    fn solution(&self, py: Python) -> PyResult<(Option<String>, Option<Py<PyBytes>>)> {
        let solution = self.0.solution.as_ref();
        let line = solution.and_then(Solution::slides).map(ToString::to_string);
        Ok((line, packed(py, solution.and_then(Solution::route))?))
    }

    /// A copy that knows what braiding did, which no file holds.
    fn with_dead_ends_opened(&self, count: usize) -> Self {
        let mut puzzle = self.0.clone();
        puzzle.dead_ends_opened = Some(count);
        Self(puzzle)
    }

    fn with_ends(&self, ends: &str) -> PyResult<Self> {
        let (start, goals): (Option<Point>, Vec<Point>) = settings(ends)?;
        self.0.clone().with_ends(start, &goals).map(Self).map_err(raise)
    }

    /// The answer without its route, and that route packed: as JSON it would cost far more than
    /// the search.
    fn solve(&self, py: Python, options: &str) -> PyResult<(String, Option<Py<PyBytes>>)> {
        let (options, (width, height)) = (settings(options)?, self.0.size());
        let solve = |control: &_| self.0.solve_as(&options, control);
        let mut answer = if self.0.kind() != Kind::Coil && width * height <= QUICK_TO_SEARCH {
            call(py, || solve(&Default::default()))?
        } else {
            call_long(py, None, solve)?
        };
        let route = match &mut answer {
            Answer::Maze(report) => report.route.take(),
            _ => None,
        };
        Ok((to_json(&answer), packed(py, route.as_deref())?))
    }

    fn stats(&self, py: Python) -> String {
        py.detach(|| self.0.stats().to_string())
    }

    fn analyze(&self, py: Python, options: &str, time_limit: Option<f64>) -> PyResult<String> {
        let options = settings(options)?;
        call_long(py, time_limit, |control| Ok(to_json(&self.0.analyze_as(&options, control)?)))
    }

    fn check(&self, py: Python, solution: &[u8], diagonal: bool) -> PyResult<String> {
        let replay = || self.0.read_replayed(Input::new(solution)?, diagonal);
        call(py, || match replay() {
            Ok(solution) => Ok(json!({"valid": true, "moves": solution.moves()}).to_string()),
            Err(fault) if fault.kind() == ErrorKind::WrongSolution => {
                Ok(json!({"valid": false, "reason": fault.to_string()}).to_string())
            }
            Err(error) => Err(error),
        })
    }

    fn save(&self, py: Python, path: PathBuf, solution: Option<&str>) -> PyResult<()> {
        let Some(solution) = solution else { return call(py, || self.0.save(&path)) };
        call(py, || {
            let (solution, format) = (self.shown(solution)?, Format::of(&path)?);
            let extras = Extras { solution: Some(&solution), stats: None };
            files::write(&path, |out| self.0.write(format.unwrap_or(Format::Text), extras, out))
        })
    }

    fn to_text(&self, py: Python) -> PyResult<String> {
        call(py, || self.0.to_text())
    }

    fn to_json(&self, py: Python) -> String {
        py.detach(|| self.0.to_json())
    }

    fn to_svg(&self, py: Python, solution: Option<&str>) -> PyResult<String> {
        call(py, || self.0.to_svg(solution.map(|text| self.shown(text)).transpose()?.as_ref()))
    }

    /// One byte a square of its picture, 1 for wall, and the picture's width.
    fn squares<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyBytes>, usize)> {
        let drawn;
        let grid = match &self.0.body {
            Body::Coil(grid) | Body::Maze(RoutePuzzle { layout: Layout::Grid(grid), .. }) => grid,
            Body::Maze(RoutePuzzle { layout: Layout::Cells(cells), .. }) => {
                let no_array = || raise(Error::option("only a maze of squares has an array"));
                drawn = cells.picture().ok_or_else(no_array)?;
                &drawn
            }
        };
        let (width, mut line) = (grid.width(), vec![0; grid.pitch()]);
        let squares = PyBytes::new_with(py, width * grid.height(), |squares| {
            for (y, row) in squares.chunks_exact_mut(width).enumerate() {
                grid.spell_row(y, [1, 0], &mut line);
                row.copy_from_slice(&line[..width]);
            }
            Ok(())
        })?;
        Ok((squares, width))
    }
}

impl Puzzle {
    /// A solution to draw, replayed. A route may have been found with diagonal moves.
    fn shown(&self, text: &str) -> daedal::Result<Solution> {
        self.0.read_replayed(Input::new(text.as_bytes())?, true)
    }
}
