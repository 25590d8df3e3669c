//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::Result;

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

fn is_packed(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// The extension that names a file's format, in lower case and before any `.gz`.
pub fn extension(path: &Path) -> String {
    let name = if is_packed(path) { path.file_stem().map_or(path, Path::new) } else { path };
    name.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Writes what `fill` writes, packed if the name ends in `.gz`. Errors name the file.
///
/// A file that was there stays whole until the new one is. Pipes and devices are written directly.
pub fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    if is_standard(path) {
        return encode(io::stdout().lock(), false, fill);
    }
    replace(path, fill).map_err(|error| error.in_file(path))
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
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
    let folder = folder.unwrap_or(Path::new("."));
    // Creating the file ourselves gives it the usual permissions and a plain error.
    let create = |draft: &Path| File::create_new(draft);
    let mut draft = tempfile::Builder::new().prefix(".daedal-").make_in(folder, create)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    encode(draft.as_file_mut(), is_packed(path), fill)?;
    draft.as_file().sync_all()?;
    draft.persist(target).map_err(io::Error::from)?;
    Ok(())
}

/// The file that a symbolic link names, so that the link itself survives.
fn link_target(path: &Path) -> PathBuf {
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(40).last().unwrap_or_default()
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
