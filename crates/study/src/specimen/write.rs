//! Writing a specimen, whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::{BOARD, MAZE, RECORD, SOLUTION, VERSION, fingerprint, saved_solution};
use daedal::files::{self, Input, Stoppable};
use daedal::save::{Extras, Format};
use daedal::{Control, Error, Kind, Puzzle, Result};

/// Writes `puzzle` and the solution that it holds, if any, in place of any specimen in `folder`.
///
/// The record is made from the files as saved, read back and replayed, and is returned. The keys
/// of the object `about`, such as `title`, `configuration` or `seconds`, are added to it.
pub fn write(folder: &Path, puzzle: &Puzzle, about: &Value, control: &Control) -> Result<Value> {
    let written = || {
        // A draft beside or inside the folder is on its file system, and so can be renamed.
        let is_new = !folder.exists();
        let home = folder.parent().filter(|_| is_new).unwrap_or(folder);
        let home = if home.as_os_str().is_empty() { Path::new(".") } else { home };
        fs::create_dir_all(home)?;
        let draft = tempfile::Builder::new().prefix(".daedal-").tempdir_in(home)?;
        let record = fill(draft.path(), puzzle, about, control);
        // A stop explains any other failure.
        control.check()?;
        let record = record?;
        if is_new { fs::rename(draft.path(), folder) } else { move_files(draft.path(), folder) }?;
        Ok(record)
    };
    written().map_err(|error: Error| error.in_file(folder))
}

fn fill(draft: &Path, puzzle: &Puzzle, about: &Value, control: &Control) -> Result<Value> {
    let is_board = puzzle.kind() == Kind::Coil;
    let (name, format) = if is_board { (BOARD, Format::Text) } else { (MAZE, Format::Json) };
    let (puzzle_file, solution_file) = (draft.join(name), draft.join(SOLUTION));
    let open = |file: &Path| Input::new(Stoppable(File::open(file)?, control));
    let save_puzzle = || {
        files::write(&puzzle_file, |out| {
            puzzle.write(format, Extras::default(), &mut Stoppable(out, control))
        })?;
        Puzzle::read(open(&puzzle_file)?, Default::default())
    };
    let save_solution = || {
        let save = |solution| {
            files::write(&solution_file, |out| Ok(writeln!(Stoppable(out, control), "{solution}")?))
        };
        puzzle.solution.as_ref().map(save).transpose()
    };
    control.report("saving", 0, 2);
    let (saved, has_solution) = rayon::join(save_puzzle, save_solution);
    let mut saved: Puzzle = saved?;
    saved.dead_ends_opened = puzzle.dead_ends_opened;
    control.report("replaying the saved files", 1, 2);
    let replay = |()| -> Result<Value> {
        let solution = saved_solution(&saved, open(&solution_file)?)?;
        Ok(json!({"valid": true, "moves": solution.moves()}))
    };
    let (validation, (stats, sha256)) = rayon::join(
        || has_solution?.map(replay).transpose(),
        || (saved.stats(), fingerprint(&saved, &puzzle_file)),
    );
    let (width, height) = saved.size();
    let mut record = json!({
        "daedal_specimen": VERSION,
        "kind": saved.kind(),
        "width": width,
        "height": height,
        "recipe": puzzle.recipe(),
    });
    for (key, value) in about.as_object().into_iter().flatten() {
        record[key] = value.clone();
    }
    (record["sha256"], record["validation"], record["stats"]) =
        (sha256?.into(), json!(validation?), stats);
    files::write(&draft.join(RECORD), |out| Ok(writeln!(out, "{record:#}")?))?;
    Ok(record)
}

/// The old record goes first and the new one comes last. Other files in the folder stay.
fn move_files(draft: &Path, folder: &Path) -> io::Result<()> {
    let unless_absent = |done: io::Result<()>| match done {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        done => done,
    };
    unless_absent(fs::remove_file(folder.join(RECORD)))?;
    [BOARD, MAZE, SOLUTION, RECORD].iter().try_for_each(|name| match draft.join(name) {
        new if new.exists() => fs::rename(new, folder.join(name)),
        _ => unless_absent(fs::remove_file(folder.join(name))),
    })
}
