//! A specimen's record, in daedal's form and in that of the coil-levels project.

use std::path::Path;

use daedal::files::{self, Input};
use daedal::save::Format;
use daedal::{BOARD_FILE, Error, JSON_FILE, Kind, Measures, Puzzle, Recipe, Result, Solution};
use daedal_coil::format::board_sha256;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

/// The file that holds the record.
pub const RECORD: &str = "stats.json";
/// The file that holds the solution, if there is one.
pub const SOLUTION: &str = "level.solution.gz";
/// Every file that a specimen can have, with the record last.
pub(crate) const FILES: [&str; 4] = [BOARD_FILE, JSON_FILE, SOLUTION, RECORD];

pub(super) const VERSION: u64 = 1;

/// A record as it is written.
#[derive(Serialize)]
pub(super) struct NewRecord<'a, A> {
    pub daedal_specimen: u64,
    pub kind: Kind,
    pub width: usize,
    pub height: usize,
    pub recipe: Option<&'a Recipe>,
    #[serde(flatten)]
    pub about: &'a A,
    pub sha256: String,
    pub validation: Option<Validation>,
    pub stats: Measures,
}

/// What replaying the saved solution showed.
#[derive(Serialize)]
pub(super) struct Validation {
    pub valid: bool,
    pub moves: usize,
}

/// What is read of a record of either form.
#[derive(Deserialize)]
pub(super) struct StoredRecord {
    daedal_specimen: Option<Value>,
    #[serde(rename = "schemaVersion")]
    coil_levels_version: Option<Value>,
    kind: Option<Box<RawValue>>,
    recipe: Option<Box<RawValue>>,
    configuration: Option<Box<RawValue>>,
    sha256: Option<String>,
    #[serde(rename = "boardSha256")]
    board_sha256: Option<String>,
    validation: Option<IgnoredAny>,
    /// Measures, under the names of whichever release or project wrote them.
    #[serde(default)]
    pub stats: Value,
}

impl StoredRecord {
    pub fn parse(text: &str) -> Result<Self> {
        let record: Self = serde_json::from_str(text).map_err(Error::content)?;
        match record.daedal_specimen.as_ref().or(record.coil_levels_version.as_ref()) {
            Some(version) if *version == VERSION => Ok(record),
            Some(version) => Err(Error::version("specimen", version, VERSION)),
            None => Err(Error::content(
                "this is no specimen's record: it has no `daedal_specimen` or `schemaVersion`",
            )),
        }
    }

    /// The record in `folder`, if daedal wrote it.
    pub fn ours_in(folder: &Path) -> Option<Self> {
        let text = std::fs::read_to_string(folder.join(RECORD)).ok()?;
        Self::parse(&text).ok().filter(Self::is_ours)
    }

    pub fn is_ours(&self) -> bool {
        self.daedal_specimen.is_some()
    }

    pub fn kind(&self) -> Result<Kind> {
        if !self.is_ours() {
            return Ok(Kind::Coil);
        }
        serde_json::from_str(self.kind.as_ref().map_or("null", |kind| kind.get()))
            .map_err(|_| Error::content("`kind` names no kind of puzzle that this release knows"))
    }

    /// `None` also for a recipe with settings of a later release.
    pub fn recipe(&self) -> Option<Recipe> {
        serde_json::from_str(self.recipe.as_ref().filter(|_| self.is_ours())?.get()).ok()
    }

    pub fn sha256(&self) -> Option<&str> {
        if self.is_ours() { self.sha256.as_deref() } else { self.board_sha256.as_deref() }
    }

    pub fn promises_solution(&self) -> bool {
        self.is_ours() && self.validation.is_some()
    }
}

/// The name of the recipe, if `folder` is a specimen that a study wrote.
pub(crate) fn configuration_of(folder: &Path) -> Option<String> {
    serde_json::from_str(StoredRecord::ours_in(folder)?.configuration?.get()).ok()
}

/// The file that holds a puzzle, and its format. A Coil board is stored as coil-levels stores one.
pub(super) fn file_for(kind: Kind) -> (&'static str, Format) {
    if kind == Kind::Coil { (BOARD_FILE, Format::Text) } else { (JSON_FILE, Format::Json) }
}

/// Reads and replays a saved solution. A field's route may have diagonal moves.
pub(super) fn saved_solution(puzzle: &Puzzle, input: Input) -> Result<Solution> {
    puzzle.read_replayed(input, puzzle.kind() == Kind::Field)
}

/// The SHA-256 of the text of `puzzle`, which `file` holds, without blank space around it.
pub(super) fn fingerprint(puzzle: &Puzzle, file: &Path) -> Result<String> {
    Ok(match puzzle.kind() {
        Kind::Coil => board_sha256(puzzle.board()?),
        _ => hex::encode(Sha256::digest(files::read(file)?.trim_ascii())),
    })
}
