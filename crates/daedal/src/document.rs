//! Reading a puzzle from JSON: py_maze's save, or our own document.

use daedal_grid::Seed;
use daedal_maze::format::{ReadError, py_maze};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::error::{Error, Result};
use crate::kinds::{FIRST_VERSION, Kind, Recipe, VERSION_WITH_CROSSINGS};
use crate::puzzle::Puzzle;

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
        (Some(version), _) if version.as_u64() == Some(1) => {
            Puzzle::from_loaded(py_maze::read_json(bytes)?)
        }
        (Some(version), _) => return Err(unknown("py_maze", version).into()),
        (_, Some(version))
            if matches!(version.as_u64(), Some(FIRST_VERSION..=VERSION_WITH_CROSSINGS)) =>
        {
            read_own(bytes)?
        }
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
    let body = Recipe::new(kind).inner().read_document(bytes)?;
    let mut puzzle = Puzzle { label: seed, ..Puzzle::new(body) };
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
