//! Puzzles: made, read, solved, measured and written.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;

use daedal::files::{self, Input};
use daedal::formats::{Hints, InputFormat, Symbols};
use daedal::picture::Picture;
use daedal::save::{Extras, Format};
use daedal::solve::Options;
use daedal::{Answer, Error, Grid, Kind, Place, Point, Recipe, Solution};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::calls::{call, call_long, raise, settings, to_json};
use crate::drawing::style;

/// Mazes of up to this many cells are made, and of these positions searched, too soon for Ctrl-C
/// to be worth a thread.
const QUICK_TO_MAKE: usize = 1 << 12;
const QUICK_TO_SEARCH: usize = 1 << 22;

#[pyclass(frozen, eq, module = "daedal._daedal")]
#[derive(PartialEq)]
pub struct Puzzle(pub daedal::Puzzle);

#[pyfunction]
pub fn make(py: Python, recipe: &str, time_limit: Option<f64>) -> PyResult<Puzzle> {
    let recipe = Recipe::from_json(settings(recipe)?).map_err(raise)?;
    let is_quick = matches!(&recipe, Recipe::Maze(maze) if maze.target_difficulty.is_none()
        && maze.size().0.saturating_mul(maze.size().1) <= QUICK_TO_MAKE);
    let made = if is_quick {
        call(py, || recipe.make())
    } else {
        call_long(py, time_limit, |control| recipe.make_with(control))
    };
    made.map(Puzzle)
}

/// The keys of the settings of a kind of recipe.
#[pyfunction]
pub fn recipe_keys(kind: &str) -> PyResult<Vec<&'static str>> {
    Ok(Recipe::new(kind_named(kind)?).settings().iter().map(|setting| setting.key).collect())
}

fn kind_named(name: &str) -> PyResult<Kind> {
    name.parse().map_err(|error| raise(Error::option(error)))
}

/// A start or a goal: `[3, 5]`, or text as on the command line, such as `"120,40px"`.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct End(Place);

impl TryFrom<Value> for End {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let place = match value {
            Value::String(text) => text.parse(),
            pair => Point::deserialize(pair).map(Place::Point).map_err(|error| error.to_string()),
        };
        place.map(Self)
    }
}

/// The keywords of `load` and `parse`.
#[derive(Deserialize)]
struct ReadKeywords {
    start: Option<End>,
    goals: Vec<End>,
    wall_char: Option<String>,
    open_char: Option<String>,
    input_format: Option<String>,
    layer: Option<String>,
    costs: bool,
}

fn hints(keywords: &str) -> PyResult<Hints> {
    let ReadKeywords { start, goals, wall_char, open_char, input_format, layer, costs } =
        settings(keywords)?;
    let format = input_format.as_deref().map(InputFormat::named).transpose();
    let format = format.map_err(|error| raise(Error::option(error)))?;
    let symbols =
        |text: String| text.parse::<Symbols>().map_err(|error| raise(Error::option(error)));
    let start = start.and_then(|End(place)| place.point());
    let goals = goals.into_iter().filter_map(|End(place)| place.point()).collect();
    let mut hints = Hints { format, layer, start, goals, costs, ..Hints::default() };
    if let Some(text) = wall_char {
        hints.name_walls(&symbols(text)?);
    }
    if let Some(text) = open_char {
        hints.name_floor(&symbols(text)?);
    }
    Ok(hints)
}

#[pyfunction]
pub fn load(py: Python, path: PathBuf, keywords: &str) -> PyResult<Puzzle> {
    let hints = hints(keywords)?;
    call(py, || daedal::Puzzle::open_with(&path, hints)).map(Puzzle)
}

#[pyfunction]
pub fn parse(py: Python, bytes: &[u8], keywords: &str) -> PyResult<Puzzle> {
    let hints = hints(keywords)?;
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
    Ok(Puzzle(daedal::Puzzle::from_squares(kind_named(kind)?, grid_of(walls, width)?)))
}

/// A route as Python's `Route` holds it.
pub fn packed(py: Python, route: Option<&[Point]>) -> PyResult<Option<Py<PyBytes>>> {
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
        let puzzle = &self.0;
        let maze = puzzle.maze().ok();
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
            "dead_ends_opened": puzzle.dead_ends_opened(),
        }))
    }

    /// A Coil line, or a packed route.
    fn solution(&self, py: Python) -> PyResult<(Option<String>, Option<Py<PyBytes>>)> {
        let solution = self.0.known_solution();
        let line = solution.and_then(Solution::slides).map(ToString::to_string);
        Ok((line, packed(py, solution.and_then(Solution::route))?))
    }

    /// A copy that knows what braiding did, which no file holds.
    fn with_dead_ends_opened(&self, count: usize) -> Self {
        let mut puzzle = self.0.clone();
        puzzle.set_dead_ends_opened(Some(count));
        Self(puzzle)
    }

    fn with_ends(&self, py: Python, ends: &str) -> PyResult<Self> {
        let (start, goals): (Option<End>, Vec<End>) = settings(ends)?;
        let start = start.map(|End(place)| place);
        let goals: Vec<Place> = goals.into_iter().map(|End(place)| place).collect();
        call(py, || self.0.clone().with_places(start, &goals)).map(Self)
    }

    /// The answer without its route, and that route packed: as JSON it would cost far more than
    /// the search.
    fn solve(&self, py: Python, options: &str) -> PyResult<(String, Option<Py<PyBytes>>)> {
        let options = Options::from_json(settings(options)?).map_err(raise)?;
        let (width, height) = self.0.size();
        let solve = |control: &_| self.0.solve_as(&options, control);
        let mut answer = if self.0.maze().is_ok() && width * height <= QUICK_TO_SEARCH {
            call(py, || solve(&Default::default()))?
        } else {
            call_long(py, None, solve)?
        };
        let route = match &mut answer {
            Answer::Route(report) => {
                self.0.place_in_picture(report);
                report.route.take()
            }
            _ => None,
        };
        Ok((to_json(&answer), packed(py, route.as_deref())?))
    }

    fn stats(&self, py: Python) -> PyResult<String> {
        call(py, || Ok(to_json(&self.0.measures())))
    }

    fn analyze(&self, py: Python, options: &str, time_limit: Option<f64>) -> PyResult<String> {
        let options = settings(options)?;
        call_long(py, time_limit, |control| Ok(to_json(&self.0.analyze_as(&options, control)?)))
    }

    fn check(&self, py: Python, solution: &[u8], diagonal: bool) -> PyResult<String> {
        call(py, || Ok(to_json(&self.0.mark(solution, diagonal)?)))
    }

    fn save(&self, py: Python, path: PathBuf, solution: Option<&str>) -> PyResult<()> {
        let Some(solution) = solution else { return call(py, || self.0.save(&path)) };
        call(py, || {
            let solution = self.shown(solution)?;
            let format = Format::of(&path)?;
            let extras = Extras { solution: Some(&solution), stats: None };
            files::write(&path, |out| self.0.write(format.unwrap_or(Format::Text), extras, out))
        })
    }

    /// Saves a picture in a look of the user's choice.
    fn draw(&self, py: Python, path: PathBuf, solution: Option<&str>, look: &str) -> PyResult<()> {
        call(py, || {
            let format = Format::of(&path)?.unwrap_or(Format::Text);
            files::write(&path, |out| self.write_picture(solution, look, format, out))
        })
    }

    fn to_text(&self, py: Python) -> PyResult<String> {
        call(py, || self.0.to_text())
    }

    fn to_json(&self, py: Python) -> PyResult<String> {
        call(py, || Ok(self.0.to_json()))
    }

    fn to_svg(&self, py: Python, solution: Option<&str>, look: &str) -> PyResult<String> {
        call(py, || {
            let mut svg = Vec::new();
            self.write_picture(solution, look, Format::Svg, &mut svg)?;
            String::from_utf8(svg).map_err(Error::content)
        })
    }

    /// One byte a square of its picture, 1 for wall, and the picture's width.
    fn squares<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyBytes>, usize)> {
        let no_array = || raise(Error::option("only a maze of squares has an array"));
        let grid = self.0.squares().ok_or_else(no_array)?;
        let width = grid.width();
        let mut line = vec![0; grid.pitch()];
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
    fn write_picture(
        &self,
        solution: Option<&str>,
        look: &str,
        format: Format,
        out: &mut dyn Write,
    ) -> daedal::Result<()> {
        let solution = solution.map(|text| self.shown(text)).transpose()?;
        let picture = Picture { style: style(look)?, ..Picture::new(&self.0, solution.as_ref()) };
        picture.write(format, out, &Default::default())
    }

    /// A solution to draw, replayed. A route may have been found with diagonal moves.
    fn shown(&self, text: &str) -> daedal::Result<Solution> {
        self.0.read_replayed(Input::new(text.as_bytes())?, true)
    }
}
