//! A puzzle that has been found, but not yet read or made.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use daedal::solve::Options;
use daedal::{Control, Error, Kind, Puzzle, Recipe, Result, Status};
use daedal_study::specimen;
use sha2::{Digest, Sha256};

use crate::settings::Settings;

#[derive(Debug)]
pub struct Find {
    /// What links call it.
    pub id: String,
    /// The text from which the first release made its id.
    pub first_name: String,
    /// What errors call it.
    pub path: PathBuf,
    pub title: String,
    pub source: String,
    pub collection: String,
    /// The name that a study gave to its recipe.
    pub configuration: Option<String>,
    /// The seed that a study gave it, with its trial if several trials share the seed.
    pub seed: Option<String>,
    pub origin: Origin,
}

#[derive(Debug)]
pub enum Origin {
    File {
        puzzle: PathBuf,
        solution: Option<PathBuf>,
    },
    Specimen(PathBuf),
    /// The content of a stream.
    Text(Vec<u8>),
    /// A puzzle that had to be read or made in order to be found.
    Puzzle(Box<Puzzle>),
    Recipe(Box<Recipe>),
}

pub struct Opened {
    pub puzzle: Puzzle,
    /// A specimen's record.
    pub record: Option<String>,
    /// Whether the solver proved that there is no solution.
    pub is_unsolvable: bool,
    pub notes: Vec<String>,
    pub problems: Vec<String>,
}

impl Find {
    /// The text from which the first release made the id of a board with these names.
    pub fn first_name(source: &str, collection: &str, title: &str) -> String {
        format!("{source}\n{collection}\n{title}")
    }

    /// A digest of everything that its part of the site depends on.
    pub fn stamp(&self, settings: Settings, control: &Control) -> Result<String> {
        let names = (&self.title, &self.source, &self.collection, &self.configuration);
        let release = env!("CARGO_PKG_VERSION");
        let mut hash = Sha256::new_with_prefix(format!("{release} {settings:?} {names:?}"));
        let files = match &self.origin {
            Origin::File { puzzle, solution } => {
                [puzzle].into_iter().chain(solution).cloned().collect()
            }
            Origin::Specimen(folder) => {
                let names = [specimen::RECORD, specimen::BOARD, specimen::MAZE, specimen::SOLUTION];
                names.iter().map(|name| folder.join(name)).filter(|file| file.exists()).collect()
            }
            Origin::Text(bytes) => {
                hash.update(bytes);
                Vec::new()
            }
            Origin::Puzzle(puzzle) => {
                hash.update(puzzle.to_json());
                Vec::new()
            }
            Origin::Recipe(recipe) => {
                hash.update(recipe.to_string());
                Vec::new()
            }
        };
        for file in files {
            hash_file(&mut hash, &file, control).map_err(|error| error.in_file(&file))?;
        }
        Ok(hex::encode(hash.finalize()))
    }

    pub fn open(&self, settings: Settings, control: &Control) -> Result<Opened> {
        let mut record = None;
        let mut problems = Vec::new();
        let puzzle = match &self.origin {
            Origin::File { puzzle: file, solution } => {
                let mut puzzle = Puzzle::open(file)?;
                match solution.as_ref().map(|file| puzzle.open_solution(file)) {
                    Some(Ok(solution)) => puzzle.set_known_solution(Some(solution)),
                    Some(Err(error)) => {
                        problems.push(format!("the solution does not replay: {error}"))
                    }
                    None => {}
                }
                puzzle
            }
            Origin::Specimen(folder) => {
                let specimen = specimen::read(folder)?;
                record = Some(specimen.record);
                problems = specimen.problems;
                specimen.puzzle
            }
            Origin::Text(bytes) => Puzzle::from_bytes(bytes)?,
            Origin::Puzzle(puzzle) => Puzzle::clone(puzzle),
            Origin::Recipe(recipe) => recipe.make_with(control)?,
        };
        let notes = puzzle.notes().to_vec();
        let mut opened = Opened { puzzle, record, is_unsolvable: false, notes, problems };
        opened.solve(settings, control)?;
        Ok(opened)
    }
}

impl Opened {
    /// Finds a solution where none was saved: always for a maze, which is quick.
    fn solve(&mut self, settings: Settings, control: &Control) -> Result<()> {
        let time_limit = match self.puzzle.kind() {
            _ if self.puzzle.known_solution().is_some() => return Ok(()),
            Kind::Maze | Kind::Field if self.puzzle.maze()?.ends().is_ok() => None,
            Kind::Coil if settings.solve.is_some() => settings.solve,
            _ => return Ok(()),
        };
        let answer =
            self.puzzle.solve_as(&Options::default(), &control.with_time_limit(time_limit))?;
        let verdict = match answer.status() {
            Status::Solved => "found this solution",
            Status::Unsolvable => "proved that there is no solution",
            _ => "ran out of time, which proves nothing",
        };
        self.notes.push(format!("When the page was built, the solver {verdict}."));
        self.is_unsolvable = answer.status() == Status::Unsolvable;
        self.puzzle.set_known_solution(answer.into_solution());
        Ok(())
    }
}

fn hash_file(hash: &mut Sha256, path: &Path, control: &Control) -> Result<(), Error> {
    let mut file = File::open(path)?;
    let mut piece = Vec::new();
    while file.by_ref().take(1 << 20).read_to_end(&mut piece)? > 0 {
        control.check()?;
        hash.update(&piece);
        piece.clear();
    }
    hash.update([0]);
    Ok(())
}
