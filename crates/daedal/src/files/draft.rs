//! Drafts: where a file or a folder is written before it is moved into place.
//!
//! A draft is locked for as long as its writer lives. The system releases the lock when the
//! writer dies, which is how a draft left by a kill is told from one that is still in use.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::{Builder, NamedTempFile, TempDir};

use crate::error::{Error, Result};

const PREFIX: &str = ".daedal-draft-";
/// The first release named its drafts with this and six random letters and digits.
const FIRST_PREFIX: &str = ".daedal-";
const RANDOM_LENGTH: usize = 6;

fn builder() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(PREFIX).rand_bytes(RANDOM_LENGTH);
    builder
}

/// Locks a new draft, unless [`clear_drafts`] took it in the moment before.
fn claim(draft: &File, path: &Path) -> bool {
    // Where files cannot be locked, no draft is ever cleared, so writing may go on.
    draft.lock().ok();
    path.exists()
}

/// A new draft in `folder`, removed when it is dropped.
pub(super) fn draft_file(folder: &Path) -> io::Result<NamedTempFile> {
    // Creating the file ourselves gives it the usual permissions and a plain error.
    builder().make_in(folder, |path| {
        let file = File::create_new(path)?;
        // This error makes the builder try another name.
        if claim(&file, path) { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
    })
}

/// A hidden folder to fill and then rename or empty. It is removed when it is dropped.
#[derive(Debug)]
pub struct DraftFolder {
    folder: TempDir,
    _lock: Option<File>,
}

impl DraftFolder {
    /// Makes a new draft inside `home`.
    pub fn new(home: &Path) -> io::Result<Self> {
        loop {
            let folder = builder().tempdir_in(home)?;
            // Windows cannot open a folder as a file, and so neither locks nor clears one.
            let lock = File::open(folder.path()).ok();
            let is_claimed = match &lock {
                Some(lock) => claim(lock, folder.path()),
                None => folder.path().exists(),
            };
            if is_claimed {
                return Ok(Self { folder, _lock: lock });
            }
        }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// Whether `name` is that of one of daedal's drafts.
pub fn is_draft(name: &OsStr) -> bool {
    let random_part = |prefix| {
        let rest = name.to_str()?.strip_prefix(prefix)?;
        let is_random =
            rest.len() == RANDOM_LENGTH && rest.chars().all(|c| c.is_ascii_alphanumeric());
        is_random.then_some(rest)
    };
    // A name such as `.daedal-config` is more likely to be somebody's own than a random one.
    let is_word = |rest: &str| rest[1..].chars().all(|c| c.is_ascii_lowercase());
    random_part(PREFIX).is_some() || random_part(FIRST_PREFIX).is_some_and(|rest| !is_word(rest))
}

/// Removes the drafts that killed runs left directly in `folder`, if it exists.
///
/// Drafts that are still being written are spared, as are links and all other files.
pub fn clear_drafts(folder: &Path) -> Result<()> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        entries => entries.map_err(|error| Error::from(error).in_file(folder))?,
    };
    for entry in entries.flatten().filter(|entry| is_draft(&entry.file_name())) {
        // A draft that cannot be removed does no harm, so it does not stop the caller's work.
        remove_if_abandoned(&entry).ok();
    }
    Ok(())
}

fn remove_if_abandoned(entry: &fs::DirEntry) -> io::Result<()> {
    let kind = entry.file_type()?;
    if !kind.is_file() && !kind.is_dir() {
        return Ok(());
    }
    let draft = File::open(entry.path())?;
    draft.try_lock()?;
    if kind.is_dir() { fs::remove_dir_all(entry.path()) } else { fs::remove_file(entry.path()) }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_abandoned_drafts_are_cleared() {
        let home = tempfile::tempdir().unwrap();
        let path = |name| home.path().join(name);
        let live_file = draft_file(home.path()).unwrap();
        let live_folder = DraftFolder::new(home.path()).unwrap();
        let abandoned = [".daedal-draft-abcdef", ".daedal-x7Kq2B"];
        let others = [".daedal-config", ".daedal-draft-of-mine", "maze.txt"];
        for name in abandoned.into_iter().chain(others) {
            fs::write(path(name), "text").unwrap();
        }
        fs::create_dir_all(path(".daedal-draft-Folder/inner")).unwrap();
        std::os::unix::fs::symlink("maze.txt", path(".daedal-draft-Link00")).unwrap();

        clear_drafts(home.path()).unwrap();
        assert!(abandoned.iter().all(|name| !path(name).exists()));
        assert!(!path(".daedal-draft-Folder").exists());
        assert!(others.iter().all(|name| path(name).exists()));
        assert!(path(".daedal-draft-Link00").exists());
        assert!(live_file.path().exists() && live_folder.path().exists());
        clear_drafts(&path("absent")).unwrap();
    }
}
