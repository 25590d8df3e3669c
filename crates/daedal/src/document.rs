//! A puzzle as JSON: py_maze's save where that can hold it, and our own document otherwise.

use std::io::Write;

use daedal_grid::Seed;
use daedal_maze::format::document::{Document, grid_rows, read_grid_rows};
use daedal_maze::format::{OneLine, ReadError, py_maze};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::files::Input;
use crate::save::Extras;
use crate::{Body, Error, Kind, Puzzle, Recipe, Result, Solution};

const VERSION: u64 = 1;

#[derive(Serialize)]
struct Written<'a, Walls> {
    daedal: u64,
    kind: Kind,
    width: usize,
    height: usize,
    /// Only a label that no recipe holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<&'a Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recipe: Option<&'a Recipe>,
    #[serde(flatten)]
    walls: Walls,
    solution: Option<&'a Solution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<&'a Value>,
}

#[derive(Serialize, Deserialize)]
struct Board {
    rows: Vec<String>,
}

pub fn write(puzzle: &Puzzle, extras: Extras, out: &mut dyn Write) -> Result<()> {
    match &puzzle.body {
        Body::Maze(maze) if py_maze::can_hold(maze) => {
            let recipe = puzzle.recipe().map(|recipe| json!(recipe));
            let (seed, solution) = (puzzle.seed(), extras.solution.and_then(Solution::route));
            let extras =
                py_maze::Extras { seed, solution, stats: extras.stats, recipe: recipe.as_ref() };
            Ok(py_maze::write_json(maze, extras, out)?)
        }
        Body::Maze(maze) => write_own(puzzle, Document::of(maze), extras, out),
        Body::Coil(board) => {
            write_own(puzzle, Board { rows: grid_rows(board, *b"X.") }, extras, out)
        }
    }
}

fn write_own(
    puzzle: &Puzzle,
    walls: impl Serialize,
    extras: Extras,
    out: &mut dyn Write,
) -> Result<()> {
    let ((width, height), kind, recipe) = (puzzle.size(), puzzle.kind(), puzzle.recipe());
    let (seed, Extras { solution, stats }) =
        (puzzle.label.as_ref().filter(|_| recipe.is_none()), extras);
    let document =
        Written { daedal: VERSION, kind, width, height, seed, recipe, walls, solution, stats };
    Ok(OneLine::write(&document, out)?)
}

/// The keys that say how to read the rest. It is read first, so that a newer file is named as one.
#[derive(Deserialize)]
struct Cover {
    py_maze: Option<Value>,
    daedal: Option<Value>,
    recipe: Option<Value>,
}

#[derive(Deserialize)]
struct Heading<'a> {
    kind: Kind,
    width: usize,
    height: usize,
    seed: Option<Seed>,
    #[serde(borrow)]
    solution: Option<&'a RawValue>,
}

/// Where a JSON object begins: at the top, or on a line of its own below a title or a code fence.
fn start(text: &[u8]) -> Option<usize> {
    let first = text.iter().position(|&byte| byte == b'{')?;
    let (above, rest) = (&text[..first], text[first + 1..].trim_ascii_start());
    let begins_line = matches!(above.last(), Some(b'\n' | b'\r'));
    (above.trim_ascii().is_empty() || begins_line && rest.starts_with(b"\"")).then_some(first)
}

impl Input<'_> {
    /// Whether the content is a JSON object.
    pub fn is_json(&self) -> bool {
        start(self.head()).is_some()
    }
}

/// The JSON of a file, without a title or code fences.
pub fn unwrapped(text: &[u8]) -> &[u8] {
    let text = match start(text) {
        // Blank lines stay, so that an error names the right line.
        Some(first) if !text[..first].trim_ascii().is_empty() => &text[first..],
        _ => text,
    };
    text.trim_ascii_end().strip_suffix(b"```").unwrap_or(text)
}

fn parse<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T> {
    serde_json::from_slice(bytes).map_err(Error::content)
}

pub fn read(bytes: &[u8]) -> Result<Puzzle> {
    let Cover { py_maze, daedal, recipe } = parse(bytes)?;
    let unknown = |key, found: Value| match found.as_u64() {
        Some(found) => ReadError::Version { format: key, found: found.to_string() },
        None => ReadError::Key { key, what: "must be the version, a whole number".into() },
    };
    let mut puzzle = match (py_maze, daedal) {
        (Some(version), _) if version.as_u64() == Some(1) => py_maze::read_json(bytes)?.into(),
        (Some(version), _) => return Err(unknown("py_maze", version).into()),
        (_, Some(version)) if version.as_u64() == Some(VERSION) => read_own(bytes)?,
        (_, Some(version)) => return Err(unknown("daedal", version).into()),
        (None, None) => {
            return Err(Error::content(
                "this JSON is no puzzle: it has no key `daedal` or `py_maze`",
            ));
        }
    };
    match recipe.map(Recipe::from_json).transpose() {
        Ok(recipe) => puzzle.recipe = recipe,
        Err(error) => puzzle.notes.push(format!("ignored the recipe: {error}")),
    }
    Ok(puzzle)
}

fn read_own(bytes: &[u8]) -> Result<Puzzle> {
    let Heading { kind, width, height, seed, solution } = parse(bytes)?;
    let body = match kind {
        Kind::Coil => Body::Coil(read_grid_rows(&parse::<Board>(bytes)?.rows)?),
        Kind::Maze => Body::Maze(parse::<Document>(bytes)?.into_maze(daedal_maze::Kind::Maze)?),
        Kind::Field => Body::Maze(parse::<Document>(bytes)?.into_maze(daedal_maze::Kind::Field)?),
    };
    let mut puzzle = Puzzle { label: seed, ..body.into() };
    let (columns, rows) = puzzle.size();
    if (columns, rows) != (width, height) {
        let what = format!("is {columns}×{rows}, but `width` and `height` say {width}×{height}");
        return Err(ReadError::Key { key: "rows", what }.into());
    }
    let replayed = |value| puzzle.replayed(puzzle.solution_in(value)?, false);
    match solution.map(replayed).transpose() {
        Ok(solution) => puzzle.solution = solution,
        Err(error) => puzzle.notes.push(format!("ignored the stored solution: {error}")),
    }
    Ok(puzzle)
}
