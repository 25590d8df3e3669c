//! Reading a specimen, ours or coil-levels', and checking all that its record says.

use std::path::Path;

use daedal::files::{self, Input};
use daedal::{Error, Puzzle, Result};

use super::compare;
use super::record::{RECORD, SOLUTION, StoredRecord, file_for, fingerprint, saved_solution};

/// A specimen that has been read and checked.
pub struct Specimen {
    /// With its recipe if the record has one, and its solution if that replays.
    pub puzzle: Puzzle,
    /// The record, untouched.
    pub record: String,
    /// Where the files disagree with each other or with the record, as sentences.
    pub problems: Vec<String>,
}

/// Reads the specimen in `folder`. It fails only if the record or the puzzle cannot be read.
pub fn read(folder: &Path) -> Result<Specimen> {
    let record_file = folder.join(RECORD);
    let text = String::from_utf8_lossy(&files::read(&record_file)?).into_owned();
    let record = StoredRecord::parse(&text).map_err(|error| error.in_file(&record_file))?;
    let kind = record.kind().map_err(|error| error.in_file(&record_file))?;
    let (name, _) = file_for(kind);
    let puzzle_file = folder.join(name);
    if !puzzle_file.exists() {
        let cause = format!("this specimen's record has no board beside it: {name} is missing");
        return Err(Error::content(cause).in_file(folder));
    }
    let mut puzzle = Puzzle::open(&puzzle_file)?;
    let mut problems = Vec::new();

    let found = fingerprint(&puzzle, &puzzle_file)?;
    if record.sha256() != Some(&found) {
        let recorded = record.sha256().unwrap_or("none");
        problems.push(format!("the puzzle's SHA-256 is {found}, but the record has {recorded}"));
    } else if record.is_ours() {
        puzzle.set_recipe(record.recipe());
    }
    let solution_file = folder.join(SOLUTION);
    if solution_file.exists() {
        match Input::open(&solution_file).and_then(|input| saved_solution(&puzzle, input)) {
            Ok(solution) => puzzle.set_known_solution(Some(solution)),
            Err(error) => problems.push(format!("the solution does not replay: {error}")),
        }
    } else if record.promises_solution() {
        problems.push(format!("the record tells of a solution, but {SOLUTION} is missing"));
    }
    let opened = record.stats["dead_ends_opened"].as_u64();
    puzzle.set_dead_ends_opened(opened.map(|count| count as usize));
    let stats = puzzle.stats();
    let expected = if record.is_ours() { stats } else { compare::as_coil_levels(&stats) };
    compare::disagreements("stats", &record.stats, &expected, &mut problems);
    Ok(Specimen { puzzle, record: text, problems })
}
