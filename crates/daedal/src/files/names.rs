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

/// Whether Windows takes a file of this name for a device, as it does `NUL` and `con.txt`.
pub fn is_windows_device(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_uppercase();
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    let is_port = matches!(
        stem.as_bytes(),
        [b'C', b'O', b'M', b'1'..=b'9'] | [b'L', b'P', b'T', b'1'..=b'9']
    );
    is_port || ["CON", "PRN", "AUX", "NUL"].contains(&stem)
}

/// Why Windows cannot give a file this name, if it cannot.
#[cfg(feature = "files")]
pub(super) fn windows_objection(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy();
    let is_forbidden = |symbol: &char| r#"<>:"|?*"#.contains(*symbol) || *symbol < ' ';
    if let Some(symbol) = name.chars().find(is_forbidden) {
        return Some(format!("Windows allows no {symbol:?} in a file's name"));
    }
    is_windows_device(path).then(|| "Windows keeps this name for a device".to_owned())
}

#[cfg(all(test, feature = "files"))]
mod tests {
    use super::*;

    #[test]
    fn names_that_windows_forbids_are_known() {
        for name in ["12:30.pdf", "why?.svg", "out/con.png", "Lpt1.tar.gz", "aux .txt"] {
            assert!(windows_objection(Path::new(name)).is_some(), "{name}");
        }
        for name in ["maze.pdf", "console.png", "com10.txt", "out/Zoë 1.svg", ".nul"] {
            assert_eq!(windows_objection(Path::new(name)), None, "{name}");
        }
    }
}
