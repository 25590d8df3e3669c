//! Finding the puzzles under some paths.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use daedal::files::{self, Input};
use daedal::{Control, Error, Kind, Puzzle, Result};
use daedal_coil::format::{is_board, read_boards};
use daedal_study::{Remade, RemadeFrom, remake_puzzles, specimen};

use super::find::{Find, Origin};
use super::names;
use super::provenance::Provenance;
use crate::site::Site;

/// In a folder, files of these kinds are passed over without a word.
const NOT_PUZZLES: &[&str] =
    &["md", "html", "css", "js", "svg", "pdf", "toml", "jsonl", "parquet", "npy", "scen", "log"];
/// The solution of `a.coil` is in `a` with one of these endings.
const SOLUTION_ENDINGS: &[&str] =
    &[".solution", ".sol", ".solution.gz", ".sol.gz", ".solution.txt"];
/// The most puzzles that are made again for a study that did not save them.
const MOST_REMADE: usize = 10_000;

/// The puzzles, in order, and what stood in the way of finding more.
pub fn gather(paths: &[PathBuf], control: &Control) -> Result<(Vec<Find>, Vec<Error>)> {
    let working_folder = env::current_dir().unwrap_or_default();
    let mut search = Search { working_folder, ..Search::default() };
    for root in paths {
        let is_collection = root.is_dir() && !is_specimen(root);
        search.source = search.absolute(if is_collection { root } else { parent_of(root) });
        search.pending.push(root.clone());
        while let Some(path) = search.pending.pop() {
            control.check()?;
            if let Err(error) = search.visit(&path, control) {
                search.skipped.push(error.in_file(&path));
            }
        }
    }
    Ok((name_folders(search.found), search.skipped))
}

/// A find, and the absolute paths of the folders that it will be filed under.
struct Located {
    find: Find,
    source: PathBuf,
    collection: PathBuf,
}

/// Gives sources and collections names that tell them apart, which needs all of them to be known.
fn name_folders(found: Vec<Located>) -> Vec<Find> {
    let (mut finds, folders): (Vec<Find>, Vec<[PathBuf; 2]>) =
        found.into_iter().map(|each| (each.find, [each.source, each.collection])).unzip();
    let sources = names::distinct(folders.iter().map(|[source, _]| source.as_path()));
    let collections = names::distinct(folders.iter().map(|[_, collection]| collection.as_path()));
    for (find, [source, collection]) in finds.iter_mut().zip(&folders) {
        find.source = sources[source.as_path()].clone();
        find.collection = collections[collection.as_path()].clone();
    }
    finds
}

#[derive(Default)]
struct Search {
    found: Vec<Located>,
    skipped: Vec<Error>,
    working_folder: PathBuf,
    /// The folder that the user named.
    source: PathBuf,
    pending: Vec<PathBuf>,
    ids: HashSet<String>,
    /// So that a link cannot lead round in a circle, nor a file be listed twice.
    seen: HashSet<PathBuf>,
}

impl Search {
    fn visit(&mut self, path: &Path, control: &Control) -> Result<()> {
        if files::is_standard(path) || !(path.is_dir() || fs::metadata(path)?.is_file()) {
            // A stream can be read only once.
            let bytes = files::read(path)?;
            if !self.add_several_boards(path, Input::new(bytes.as_slice())?) {
                self.add(path, stem_of(path), Origin::Text(bytes));
            }
            Ok(())
        } else if !self.seen.insert(path.canonicalize()?) || Site::owns(path) {
            Ok(())
        } else if path.is_dir() {
            self.visit_folder(path, control)
        } else {
            self.visit_file(path)
        }
    }

    fn visit_folder(&mut self, folder: &Path, control: &Control) -> Result<()> {
        let mut inside =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        let is_study = ["run.json", "study.toml"].iter().all(|name| folder.join(name).is_file());
        let has_board = is_specimen(folder);
        let has_lost_board = !has_board && has_specimen_record(folder);
        // The other files of a study or a specimen are its tables and previews.
        let has_loose_puzzles = !is_study && !has_board && !has_lost_board;
        inside.retain(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            !name.starts_with('.')
                && (path.is_dir() || has_loose_puzzles && may_be_puzzle(path, &name))
        });
        inside.sort();
        self.pending.extend(inside.into_iter().rev());

        if has_board && !folder.join(specimen::RECORD).exists() {
            return Err(Error::content(format!(
                "this specimen is unfinished: it has no {}",
                specimen::RECORD
            )));
        } else if has_lost_board {
            return Err(Error::content(format!(
                "this specimen's record has no board: there is no {} or {} beside it",
                specimen::BOARD,
                specimen::MAZE
            )));
        } else if has_board {
            let title = names::last_parts(&self.absolute(folder), 1);
            self.add(folder, title, Origin::Specimen(folder.to_owned()));
        } else if is_study && !folder.join("puzzles").exists() {
            self.remake_study(folder, control)?;
        }
        Ok(())
    }

    fn visit_file(&mut self, file: &Path) -> Result<()> {
        if self.add_several_boards(file, Input::open(file)?) {
            return Ok(());
        }
        let stem = stem_of(file);
        let mut solutions =
            SOLUTION_ENDINGS.iter().map(|ending| file.with_file_name(format!("{stem}{ending}")));
        let solution = solutions.find(|solution| solution.is_file() && solution != file);
        let title = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        self.add(file, title, Origin::File { puzzle: file.to_owned(), solution });
        Ok(())
    }

    /// Adds each board of a text that holds more than one Coil board, and says whether it does.
    fn add_several_boards(&mut self, path: &Path, input: Input) -> bool {
        if !is_board(input.head()) {
            return false;
        }
        let mut boards = read_boards(input.into_reader());
        let first = boards.next();
        if !boards.has_more() {
            return false;
        }
        for (board, number) in first.into_iter().chain(boards).zip(1..) {
            match board {
                Ok(squares) => {
                    let title = format!("{} #{number}", stem_of(path));
                    let puzzle = Puzzle::from_squares(Kind::Coil, squares);
                    self.add(path, title, Origin::Puzzle(puzzle.into()));
                }
                Err(error) => {
                    let error = Error::from(error);
                    let message = format!("{error} (the rest of the file was not read)");
                    self.skipped.push(Error::new(error.kind(), message).in_file(path));
                }
            }
        }
        true
    }

    fn remake_study(&mut self, folder: &Path, control: &Control) -> Result<()> {
        // One more than is shown tells whether any are left out.
        let puzzles = remake_puzzles(folder, MOST_REMADE + 1, control)?;
        let count = puzzles.len();
        let mut titles = HashSet::new();
        for Remade { name, trial, seed, source, .. } in puzzles.into_iter().take(MOST_REMADE) {
            let short_title = format!("{name} · seed {seed}");
            let is_seed_shared = !titles.insert(short_title.clone());
            let seed =
                if is_seed_shared { format!("{seed}, trial {trial}") } else { seed.to_string() };
            let title = format!("{name} · seed {seed}");
            let origin = match source {
                RemadeFrom::Recipe(recipe) => Origin::Recipe(recipe),
                RemadeFrom::Puzzle(puzzle) => Origin::Puzzle(puzzle),
            };
            let find = self.add(&folder.join(&title), title, origin);
            // The first release left the trial out of the title.
            find.first_name = Find::first_name(&find.source, &find.collection, &short_title);
            find.configuration = Some(name);
            find.seed = Some(seed);
        }
        let advice = "run the study with --puzzles to see them";
        match count {
            0 => Err(Error::content(format!(
                "this study has no puzzles that can be made again; {advice}"
            ))),
            1..=MOST_REMADE => Ok(()),
            _ => {
                Err(Error::content(format!("the puzzles after the first {MOST_REMADE}; {advice}")))
            }
        }
    }

    fn add(&mut self, path: &Path, title: String, origin: Origin) -> &mut Find {
        let source = self.source.clone();
        let collection = self.absolute(parent_of(path));
        let [source_name, collection_name] =
            [&source, &collection].map(|folder| names::last_parts(folder, 1));
        let find = Find {
            id: self.new_id(self.absolute(path).join(&title)),
            first_name: Find::first_name(&source_name, &collection_name, &title),
            path: path.to_owned(),
            title,
            source: source_name,
            collection: collection_name,
            configuration: None,
            seed: None,
            origin,
        };
        let place = self.found.len();
        self.found.push(Located { find, source, collection });
        &mut self.found[place].find
    }

    /// The id of the board at `path`. Only a stream that is named twice gives one path twice.
    fn new_id(&mut self, mut path: PathBuf) -> String {
        loop {
            let id = names::id(&path, &self.working_folder);
            if self.ids.insert(id.clone()) {
                return id;
            }
            path.push("again");
        }
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        names::absolute(path, &self.working_folder)
    }
}

fn has_specimen_record(folder: &Path) -> bool {
    let file = folder.join(specimen::RECORD);
    let is_record =
        |bytes: Vec<u8>| Provenance::parse(&String::from_utf8_lossy(&bytes)).is_of_specimen();
    file.is_file() && files::read(&file).is_ok_and(is_record)
}

fn is_specimen(folder: &Path) -> bool {
    specimen::puzzle_file(folder).is_some()
}

/// A pipe in a folder is none, since reading it could wait for ever; a broken link is reported.
fn may_be_puzzle(path: &Path, name: &str) -> bool {
    (path.is_file() || !path.exists())
        && !NOT_PUZZLES.contains(&files::extension(path).as_str())
        && !SOLUTION_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file's name without its extension or any `.gz`.
fn stem_of(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let unpacked = Path::new(name.strip_suffix(".gz").unwrap_or(&name));
    unpacked.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
