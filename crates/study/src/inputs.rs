//! Finding a user's own puzzles, given as files, folders and patterns.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use daedal::{Error, Result, files};

use crate::file::At;
use crate::folder::is_study_folder;

/// In a folder, files with these extensions are passed over.
const NOT_PUZZLES: &[&str] = &[
    "md", "html", "css", "js", "py", "sh", "pdf", "toml", "jsonl", "parquet", "scen", "log", "sol",
    "solution", "path", "ipynb", "db", "ini", "exe", "bat",
];
/// So are files with these names, whatever their extension.
const NOT_PUZZLE_NAMES: &[&str] = &["readme", "license", "licence", "makefile"];

/// The puzzle files in a folder and in the folders inside it, in natural order (`2` before `10`).
///
/// A specimen's folder counts as one puzzle. Hidden files, solutions, documents and scripts are
/// passed over. Any path that is not a folder stands for itself.
pub fn puzzle_files(path: &Path) -> Result<Vec<PathBuf>> {
    let mut search = Search::default();
    search.visit(path)?;
    if search.found.is_empty() {
        let empty =
            std::io::Error::new(std::io::ErrorKind::NotFound, "this folder holds no puzzle files");
        return Err(Error::from(empty).in_file(path));
    }
    Ok(search.found)
}

pub(crate) struct PuzzleFile {
    /// Its path as the study file would spell it.
    pub name: String,
    pub path: PathBuf,
}

/// The puzzles that `patterns` name, each once. Relative patterns start from `base`.
pub(crate) fn expand(base: &Path, patterns: &[At<String>]) -> Result<Vec<PuzzleFile>> {
    let mut search = Search::default();
    for pattern in patterns {
        let paths = matches(base, pattern)?;
        if paths.is_empty() {
            let cause = format!("no puzzle file matches `{}` in {}", **pattern, base.display());
            return Err(pattern.error(cause));
        }
        paths.iter().try_for_each(|path| search.visit(path))?;
    }
    let file = |path: PathBuf| {
        let name = path.strip_prefix(base).unwrap_or(&path).to_string_lossy();
        PuzzleFile { name: name.replace(std::path::MAIN_SEPARATOR, "/"), path }
    };
    Ok(search.found.into_iter().map(file).collect())
}

fn matches(base: &Path, pattern: &At<String>) -> Result<Vec<PathBuf>> {
    let literal = base.join(&pattern.value);
    if literal.exists() {
        return Ok(vec![literal]);
    }
    let whole = Path::new(&glob::Pattern::escape(&base.to_string_lossy())).join(&pattern.value);
    let options =
        glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
    let paths = glob::glob_with(&whole.to_string_lossy(), options)
        .map_err(|error| pattern.must(format!("be a path or a pattern ({})", error.msg)))?;
    let mut paths: Vec<PathBuf> = paths.collect::<Result<_, _>>().map_err(|error| {
        Error::from(std::io::Error::from(error.error().kind())).in_file(error.path())
    })?;
    // A pattern that names no extension is as choosy as a folder.
    paths.retain(|path| !pattern.ends_with('*') || path.is_dir() || may_be_puzzle(path));
    paths.sort_by_cached_key(|path| natural_key(path));
    Ok(paths)
}

#[derive(Default)]
struct Search {
    found: Vec<PathBuf>,
    /// So that a link cannot lead round in a circle, nor a file be listed twice.
    seen: HashSet<PathBuf>,
}

impl Search {
    fn visit(&mut self, path: &Path) -> Result<()> {
        if !self.seen.insert(path.canonicalize().unwrap_or_else(|_| path.into())) {
            return Ok(());
        }
        if !path.is_dir() || daedal::puzzle_file(path).is_some() {
            self.found.push(path.into());
            return Ok(());
        }
        let entries =
            fs::read_dir(path).and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
        let mut inside: Vec<PathBuf> = entries.map_err(|error| Error::from(error).in_file(path))?;
        // The loose files of a study's output folder are tables and plots.
        let has_loose_puzzles = !is_study_folder(path);
        inside.retain(|path| {
            let is_hidden = name_of(path).starts_with('.');
            !is_hidden && (path.is_dir() || has_loose_puzzles && may_be_puzzle(path))
        });
        inside.sort_by_cached_key(|path| natural_key(path));
        inside.iter().try_for_each(|path| self.visit(path))
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A pipe is no puzzle file, since reading it could wait for ever.
fn may_be_puzzle(path: &Path) -> bool {
    let name = name_of(path);
    path.is_file()
        && !NOT_PUZZLES.contains(&files::extension(path).as_str())
        && !NOT_PUZZLE_NAMES.contains(&name.split('.').next().unwrap_or_default())
        && !name.contains(".solution.")
}

/// A path with every number padded to one length, so that text order is numeric order.
fn natural_key(path: &Path) -> Vec<u8> {
    let mut key = Vec::new();
    let bytes = path.as_os_str().as_encoded_bytes();
    for piece in bytes.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if piece[0].is_ascii_digit() {
            key.extend(std::iter::repeat_n(b'0', 20usize.saturating_sub(piece.len())));
        }
        key.extend(piece);
    }
    // Names that differ only in leading zeros still need an order.
    key.push(0);
    key.extend(bytes);
    key
}
