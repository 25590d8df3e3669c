//! What a file's name says.

use std::path::Path;

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

pub(super) fn is_packed(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// The extension that names a file's format, in lower case and before any `.gz`.
pub fn extension(path: &Path) -> String {
    let name = if is_packed(path) { path.file_stem().map_or(path, Path::new) } else { path };
    name.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
