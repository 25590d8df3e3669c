//! Reading a specimen, ours or coil-levels', and checking all that its record says.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use super::{BOARD, MAZE, RECORD, SOLUTION, VERSION, compare, fingerprint, saved_solution};
use daedal::files::{self, Input};
use daedal::{Error, Kind, Puzzle, Recipe, Result};

pub struct Specimen {
    /// With its recipe if the record has one, and its solution if that replays.
    pub puzzle: Puzzle,
    /// The record, untouched.
    pub record: String,
    /// Where the files disagree with each other or with the record, as sentences.
    pub problems: Vec<String>,
}

/// Fails only if the record or the puzzle cannot be read.
pub fn read(folder: &Path) -> Result<Specimen> {
    let record_file = folder.join(RECORD);
    let record = String::from_utf8_lossy(&files::read(&record_file)?).into_owned();
    let keys = parse(&record).map_err(|error| error.in_file(&record_file))?;
    let is_ours = keys.get("daedal_specimen").is_some();
    let kind = if is_ours { Kind::deserialize(&keys["kind"]) } else { Ok(Kind::Coil) };
    let kind =
        kind.map_err(|error| Error::content(format!("`kind`: {error}")).in_file(&record_file))?;
    let puzzle_file = folder.join(if kind == Kind::Coil { BOARD } else { MAZE });
    let mut puzzle = Puzzle::open(&puzzle_file)?;
    let mut problems = Vec::new();

    let hash = &keys[if is_ours { "sha256" } else { "boardSha256" }];
    let found = fingerprint(&puzzle, &puzzle_file)?;
    if *hash != found {
        problems.push(format!("the puzzle's SHA-256 is {found}, but the record has {hash}"));
    } else if is_ours {
        puzzle.recipe = Recipe::from_json(keys["recipe"].clone()).ok();
    }
    if folder.join(SOLUTION).exists() {
        match Input::open(&folder.join(SOLUTION)).and_then(|input| saved_solution(&puzzle, input)) {
            Ok(solution) => puzzle.solution = Some(solution),
            Err(error) => problems.push(format!("the solution does not replay: {error}")),
        }
    } else if is_ours && !keys["validation"].is_null() {
        problems.push(format!("the record tells of a solution, but {SOLUTION} is missing"));
    }
    puzzle.dead_ends_opened =
        keys["stats"]["dead_ends_opened"].as_u64().map(|count| count as usize);
    let stats = puzzle.stats();
    let expected = if is_ours { &stats } else { &compare::as_coil_levels(&stats) };
    compare::disagreements("stats", &keys["stats"], expected, &mut problems);
    Ok(Specimen { puzzle, record, problems })
}

fn parse(record: &str) -> Result<Value> {
    let keys: Value = serde_json::from_str(record).map_err(Error::content)?;
    match keys.get("daedal_specimen").or(keys.get("schemaVersion")) {
        Some(version) if *version == VERSION => Ok(keys),
        Some(version) => Err(Error::version("specimen", version, VERSION)),
        None => Err(Error::content(
            "this is no specimen's record: it has no `daedal_specimen` or `schemaVersion`",
        )),
    }
}
