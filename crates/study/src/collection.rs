//! A study's puzzles as a folder of specimens. The user may keep other things there too.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use daedal::files::{self, DraftFolder};
use daedal::{Control, Error, Puzzle, Result};
use serde::Serialize;

use crate::specimen;

/// The collection, inside an output folder, that holds the study's puzzles.
pub(crate) const PUZZLES: &str = "puzzles";
/// The collection that holds a survey's representatives at other sizes.
pub(crate) const REPRESENTATIVES: &str = "representatives";

pub(crate) struct Collection(pub PathBuf);

/// What a study adds to a specimen's record.
#[derive(Serialize)]
pub(crate) struct About<'a> {
    /// The name of its recipe.
    pub configuration: &'a str,
    /// How long it took to make.
    pub seconds: f64,
}

/// A specimen's name: `label`, which is its alone and starts with a digit, and then as much of its
/// recipe's name as is safe.
pub(crate) fn specimen_name(label: &str, recipe: &str) -> String {
    let safe = |symbol: char| if symbol.is_ascii_alphanumeric() { symbol } else { '-' };
    format!("{label}-{}", String::from_iter(recipe.chars().take(60).map(safe)))
}

/// The name of the specimen of the puzzle with this number.
pub(crate) fn numbered_name(number: u64, recipe: &str) -> String {
    specimen_name(&format!("{number:06}"), recipe)
}

impl Collection {
    pub fn has(&self, name: &str) -> bool {
        self.0.join(name).join(specimen::RECORD).exists()
    }

    /// Saves a puzzle with its solution.
    pub fn write(
        &self,
        name: &str,
        mut puzzle: Puzzle,
        about: &About,
        control: &Control,
    ) -> Result<()> {
        if puzzle.known_solution().is_none() {
            let answer = puzzle.solve_as(&Default::default(), control)?;
            puzzle.set_known_solution(answer.into_solution());
        }
        specimen::write(&self.0.join(name), &puzzle, about, &control.muted())
    }

    /// Takes a specimen from another collection, if that has it and this one does not.
    pub fn copy(&self, name: &str, source: &Self) -> Result<()> {
        if !source.has(name) || self.has(name) {
            return Ok(());
        }
        let from = source.0.join(name);
        let copy = || {
            fs::create_dir_all(&self.0)?;
            let draft = DraftFolder::new(&self.0)?;
            for file in specimen::FILES.into_iter().filter(|file| from.join(file).exists()) {
                fs::copy(from.join(file), draft.path().join(file))?;
            }
            Ok(fs::rename(draft.path(), self.0.join(name))?)
        };
        copy().map_err(|error: Error| error.in_file(&from))
    }

    /// The specimens that a study wrote here: those whose name is the one that it would give them.
    pub fn specimens(&self) -> io::Result<Vec<PathBuf>> {
        let mut specimens = Vec::new();
        for entry in fs::read_dir(&self.0)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() && is_named_by_study(&entry.path()) {
                specimens.push(entry.path());
            }
        }
        Ok(specimens)
    }

    /// Removes what a study wrote here, and any folder that this leaves empty.
    pub fn clear(&self) -> Result<()> {
        files::clear_drafts(&self.0)?;
        for folder in self.specimens()? {
            for file in
                specimen::FILES.map(|name| folder.join(name)).iter().filter(|it| it.exists())
            {
                fs::remove_file(file)?;
            }
            fs::remove_dir(&folder).ok();
        }
        fs::remove_dir(&self.0).ok();
        Ok(())
    }
}

fn is_named_by_study(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let Some(recipe) = specimen::configuration_of(folder) else { return false };
    let label = name.strip_suffix(&specimen_name("", &recipe)).unwrap_or_default();
    // A label is a puzzle's number, or a representative's recipe, size and seed: `3-1000-s101`.
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    match label.split('-').collect::<Vec<_>>()[..] {
        [number] => is_number(number),
        [recipe, size, seed] => {
            [recipe, size, seed.trim_start_matches('s')].into_iter().all(is_number)
        }
        _ => false,
    }
}
