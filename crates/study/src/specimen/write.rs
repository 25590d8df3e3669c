//! Writing a specimen, whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use daedal::files::{self, DraftFolder, Input, Stoppable};
use daedal::save::Extras;
use daedal::{Control, Error, Puzzle, Result};
use serde::Serialize;

use super::record::{
    FILES, NewRecord, RECORD, SOLUTION, StoredRecord, VERSION, Validation, file_for, fingerprint,
    saved_solution,
};

/// Writes `puzzle`, and the solution that it holds if any, as a specimen in `folder`.
///
/// It replaces a specimen that daedal wrote there, and refuses to replace anything else. The record
/// is made from the files as saved, read back and replayed. The fields of `about`, such as `title`,
/// `configuration` or `seconds`, are added to it.
pub fn write(
    folder: &Path,
    puzzle: &Puzzle,
    about: &impl Serialize,
    control: &Control,
) -> Result<()> {
    let write = || {
        check_is_ours_to_replace(folder)?;
        // A draft beside or inside the folder is on its file system, and so can be renamed.
        let is_new = !folder.exists();
        let home = folder.parent().filter(|_| is_new).unwrap_or(folder);
        let home = if home.as_os_str().is_empty() { Path::new(".") } else { home };
        fs::create_dir_all(home)?;
        if !is_new {
            files::clear_drafts(folder)?;
        }
        let draft = DraftFolder::new(home)?;
        let filled = fill(draft.path(), puzzle, about, control);
        // A stop explains any other failure.
        control.check()?;
        filled?;
        Ok(if is_new {
            fs::rename(draft.path(), folder)
        } else {
            move_files(draft.path(), folder)
        }?)
    };
    write().map_err(|error: Error| error.in_file(folder))
}

fn check_is_ours_to_replace(folder: &Path) -> Result<()> {
    let is_there = |name: &&str| folder.join(name).symlink_metadata().is_ok();
    match FILES.into_iter().rfind(is_there) {
        Some(name) if StoredRecord::ours_in(folder).is_none() => Err(Error::option(format!(
            "a specimen here would replace `{name}`, which is not part of one that daedal wrote; \
             choose another folder"
        ))),
        _ => Ok(()),
    }
}

fn fill(draft: &Path, puzzle: &Puzzle, about: &impl Serialize, control: &Control) -> Result<()> {
    let (name, format) = file_for(puzzle.kind());
    let puzzle_file = draft.join(name);
    let solution_file = draft.join(SOLUTION);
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
        puzzle.known_solution().map(save).transpose()
    };
    control.report("saving", 0, 2);
    let (saved, has_solution) = rayon::join(save_puzzle, save_solution);
    let mut saved: Puzzle = saved?;
    saved.set_dead_ends_opened(puzzle.dead_ends_opened());

    control.report("replaying the saved files", 1, 2);
    let replay = |()| -> Result<Validation> {
        let solution = saved_solution(&saved, open(&solution_file)?)?;
        Ok(Validation { valid: true, moves: solution.moves() })
    };
    let (validation, (stats, sha256)) = rayon::join(
        || has_solution?.map(replay).transpose(),
        || (saved.measures(), fingerprint(&saved, &puzzle_file)),
    );
    let (width, height) = saved.size();
    let record = NewRecord {
        daedal_specimen: VERSION,
        kind: saved.kind(),
        width,
        height,
        recipe: puzzle.recipe(),
        about,
        sha256: sha256?,
        validation: validation?,
        stats,
    };
    files::write(&draft.join(RECORD), |out| {
        serde_json::to_writer_pretty(&mut *out, &record).map_err(io::Error::from)?;
        Ok(writeln!(out)?)
    })
}

/// The old record goes first and the new one comes last. Other files in the folder stay.
fn move_files(draft: &Path, folder: &Path) -> io::Result<()> {
    let remove = |name: &str| match fs::remove_file(folder.join(name)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    };
    remove(RECORD)?;
    FILES.into_iter().try_for_each(|name| match draft.join(name) {
        new if new.exists() => fs::rename(new, folder.join(name)),
        _ => remove(name),
    })
}
