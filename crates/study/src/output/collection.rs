//! A study's puzzles as a folder of specimens.

use std::fs;
use std::path::{Path, PathBuf};

use daedal_grid::Control;
use serde_json::json;

use super::COLLECTION;
use crate::design::Design;
use crate::run::job::Done;
use crate::specimen;
use daedal::{Error, Puzzle, Result};

pub(crate) struct Collection(PathBuf);

impl Collection {
    pub fn new(folder: PathBuf) -> Self {
        Self(folder)
    }

    /// A specimen's name: `start`, which is its alone, and as much of its recipe's as is safe.
    pub fn name(start: &str, recipe: &str) -> String {
        let safe = |symbol: char| if symbol.is_ascii_alphanumeric() { symbol } else { '-' };
        format!("{start}-{}", String::from_iter(recipe.chars().take(60).map(safe)))
    }

    fn name_of(design: &Design, number: u64) -> String {
        Self::name(&format!("{number:06}"), &design.locate(number).1.name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.join(name).join(specimen::RECORD).exists()
    }

    /// Saves a puzzle with its solution, the name of its `recipe`, and the `seconds` it took to make.
    pub fn write(
        &self,
        name: &str,
        recipe: &str,
        mut puzzle: Puzzle,
        seconds: f64,
        control: &Control,
    ) -> Result<()> {
        if puzzle.solution.is_none() {
            puzzle.solution = puzzle.solve_as(&Default::default(), control)?.into_solution();
        }
        let about = json!({"configuration": recipe, "seconds": seconds});
        specimen::write(&self.0.join(name), &puzzle, &about, &control.muted()).map(drop)
    }

    pub fn add(&self, design: &Design, done: Done, control: &Control) -> Result<()> {
        let Done { number, puzzle: Some(puzzle), seconds, .. } = done else { return Ok(()) };
        let recipe = &design.locate(number).1.name;
        self.write(&Self::name_of(design, number), recipe, puzzle, seconds, control)
    }

    /// Takes a puzzle's specimen, if it has one, from a shard's output folder.
    pub fn copy(&self, design: &Design, number: u64, shard: &Path) -> Result<()> {
        let name = Self::name_of(design, number);
        let (from, to) = (shard.join(COLLECTION).join(&name), self.0.join(name));
        let copy = || {
            fs::create_dir_all(&to)?;
            fs::read_dir(&from)?.try_for_each(|file| {
                let name = file?.file_name();
                fs::copy(from.join(&name), to.join(name)).map(drop)
            })
        };
        if from.exists() {
            copy().map_err(|error| Error::from(error).in_file(&from))
        } else {
            Ok(())
        }
    }
}
