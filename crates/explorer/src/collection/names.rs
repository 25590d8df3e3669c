//! Ids and names that come from paths alone, and never from the order in which files are found.

use std::collections::{BTreeSet, HashMap};
use std::path::{Component, Path, PathBuf};

use crate::script::short_hash;

/// The absolute form of `path`, without `.` or `..`. Links are not followed, so they keep their names.
pub fn absolute(path: &Path, working_folder: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in working_folder.join(path).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = whole.pop(),
            part => whole.push(part),
        }
    }
    whole
}

/// The id of the board at an absolute path. Below the working folder only the rest of the path
/// counts, so the same command gives the same ids in any copy of a project.
pub fn id(path: &Path, working_folder: &Path) -> String {
    short_hash(&last_parts(path.strip_prefix(working_folder).unwrap_or(path), usize::MAX))
}

/// A name for each of these absolute folders: its own, with as many of the folders above it as
/// it takes to tell it from the others.
pub fn distinct<'a>(folders: impl Iterator<Item = &'a Path>) -> HashMap<&'a Path, String> {
    let mut unnamed: BTreeSet<&Path> = folders.collect();
    let mut names = HashMap::new();
    let mut parts = 1;
    while !unnamed.is_empty() {
        let mut namesakes: HashMap<String, Vec<&Path>> = HashMap::new();
        for folder in &unnamed {
            namesakes.entry(last_parts(folder, parts)).or_default().push(folder);
        }
        for (name, folders) in namesakes {
            let can_grow = folders.iter().any(|folder| folder.components().count() > parts);
            if folders.len() == 1 || !can_grow {
                for folder in folders {
                    unnamed.remove(folder);
                    names.insert(folder, name.clone());
                }
            }
        }
        parts += 1;
    }
    names
}

/// The last `count` parts of a path, joined by `/` on every platform.
pub fn last_parts(path: &Path, count: usize) -> String {
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    parts[parts.len().saturating_sub(count)..].join("/").replace("//", "/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_get_only_as_much_of_their_path_as_tells_them_apart() {
        let folders = ["/x/a/puzzles", "/y/a/puzzles", "/x/b/puzzles", "/puzzles", "/x/levels"];
        let names = distinct(folders.iter().map(Path::new));
        assert_eq!(
            folders.map(|folder| names[Path::new(folder)].as_str()),
            ["x/a/puzzles", "y/a/puzzles", "b/puzzles", "/puzzles", "levels"]
        );
    }

    #[test]
    fn every_spelling_of_a_path_has_one_id_in_any_copy_of_a_project() {
        let id_of = |path: &str, home: &str| {
            id(&absolute(Path::new(path), Path::new(home)), Path::new(home))
        };
        for spelling in ["./a/b.coil", "a/../a/b.coil", "/home/a/b.coil", "../home/a/b.coil"] {
            assert_eq!(id_of(spelling, "/home"), id_of("a/b.coil", "/copy"));
        }
        assert_ne!(id_of("c/b.coil", "/home"), id_of("a/b.coil", "/home"));
    }
}
