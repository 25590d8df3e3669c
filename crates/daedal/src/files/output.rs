//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;

use super::draft::draft_file;
use super::names::{is_packed, is_standard, windows_objection};
use crate::error::{Error, Result};

/// Writes what `fill` writes, packed if the name ends in `.gz`. Errors name the file.
///
/// A file that was there stays whole until the new one is. Pipes and devices are written directly,
/// and a stream that is already open, such as `/dev/stdout`, is added to.
pub fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    if is_standard(path) {
        return encode(io::stdout().lock(), false, fill);
    }
    let packed = is_packed(path);
    let written = match open_stream(path) {
        Some(1) => encode(io::stdout().lock(), packed, fill),
        Some(2) => encode(io::stderr().lock(), packed, fill),
        Some(_) => append(path, fill),
        None => replace(path, fill),
    };
    written.map_err(|error| error.in_file(path))
}

/// The number of the open file descriptor that `path` names, as `/dev/stdout` and `/dev/fd/3` do.
fn open_stream(path: &Path) -> Option<u32> {
    links_from(path).find_map(|link| {
        let number = link.file_name()?.to_str()?.parse().ok()?;
        let folder = link.parent()?.canonicalize().ok()?;
        (folder == Path::new("/dev/fd").canonicalize().ok()?).then_some(number)
    })
}

fn append(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    encode(File::options().append(true).open(path)?, is_packed(path), fill)
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    if cfg!(windows) && path.as_os_str().eq_ignore_ascii_case("NUL") {
        return encode(io::sink(), false, fill);
    } else if let Some(objection) = windows_objection(path).filter(|_| cfg!(windows)) {
        return Err(Error::option(format!("{objection}; choose another name")));
    }
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return encode(File::create(path)?, is_packed(path), fill);
    }
    if old.is_some() {
        // Renaming would replace even a file that its owner has made read-only.
        File::options().write(true).open(path)?;
    }
    let target = link_target(path);
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut draft = draft_file(folder.unwrap_or(Path::new(".")))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    encode(draft.as_file_mut(), is_packed(path), fill)?;
    sync(draft.as_file())?;
    draft.persist(target).map_err(io::Error::from)?;
    Ok(())
}

/// Waits until a file is on its disk, if the file system can promise that.
pub fn sync(file: &File) -> io::Result<()> {
    /// `ENOTSUP` and `ENOTTY`, with which macOS refuses a full sync on a network drive.
    const MACOS_REFUSALS: [Option<i32>; 2] = [Some(45), Some(25)];
    let is_refusal = |error: &io::Error| {
        matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
            || cfg!(target_os = "macos") && MACOS_REFUSALS.contains(&error.raw_os_error())
    };
    file.sync_all().or_else(|error| if is_refusal(&error) { Ok(()) } else { Err(error) })
}

/// The file that a write to `path` replaces: the end of its symbolic links, which survive.
pub fn link_target(path: &Path) -> PathBuf {
    links_from(path).last().unwrap_or_default()
}

/// `path`, and then each path that its symbolic links lead to.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    /// As in Linux; a longer chain is a loop.
    const MOST_LINKS: usize = 40;
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS)
}

fn encode(
    mut out: impl Write,
    packed: bool,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let buffered = |out: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        fill(&mut out)?;
        Ok(out.flush()?)
    };
    if !packed {
        return buffered(&mut out);
    }
    // Boards are close to noise, so the slower levels gain little.
    let mut packer = GzEncoder::new(out, Compression::new(2));
    buffered(&mut packer)?;
    Ok(packer.finish()?.flush()?)
}
