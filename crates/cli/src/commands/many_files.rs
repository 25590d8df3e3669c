//! Running a command on several files and folders, where one bad file must not cost the rest.

use std::path::{Path, PathBuf};

use daedal::{Error, Puzzle, Result};
use daedal_study::puzzle_files;
use daedal_study::table::Row;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

use crate::context::Context;
use crate::status::{self, Exit};

/// The puzzle files that a command was given.
pub struct ManyFiles {
    pub files: Vec<PathBuf>,
    /// The status that the first failure calls for.
    failure: Option<Exit>,
}

/// What a command found out about one puzzle.
pub struct Named<T> {
    /// The puzzle's file, with `#2` after it for the second puzzle of several.
    pub file: String,
    pub value: T,
}

impl<T> Named<T> {
    /// Names the results for the puzzles of one file.
    fn in_file(path: &Path, values: Vec<T>) -> Vec<Self> {
        let is_alone = values.len() == 1;
        let name = |(value, number)| {
            let suffix = if is_alone { String::new() } else { format!("#{number}") };
            Self { file: format!("{}{suffix}", path.display()), value }
        };
        values.into_iter().zip(1..).map(name).collect()
    }

    /// The JSON object `value`, with the file as its first key.
    pub fn object(&self, value: impl Serialize) -> Value {
        let mut row = Row::from_iter([("file".to_owned(), json!(self.file))]);
        if let Value::Object(keys) = json!(value) {
            row.extend(keys);
        }
        Value::Object(row)
    }
}

/// The only path, if that is all there is and it is one puzzle, not a folder of them.
pub fn only_file(paths: &[PathBuf]) -> Option<&PathBuf> {
    let [path] = paths else { return None };
    (!path.is_dir() || daedal::puzzle_file(path).is_some()).then_some(path)
}

impl ManyFiles {
    /// Looks inside the folders among `paths`, in one of which `output` may lie.
    pub fn find(paths: &[PathBuf], output: Option<&Path>) -> Result<Self> {
        let mut found = Self { files: Vec::new(), failure: None };
        for path in paths {
            match puzzle_files(path) {
                Ok(files) => found.files.extend(files),
                Err(error) => found.report(&error),
            }
        }
        let output = output.and_then(|output| output.canonicalize().ok());
        let is_output = |file: &PathBuf| output.is_some() && file.canonicalize().ok() == output;
        let is_lost = |file: &&PathBuf| is_output(file) && Puzzle::open(file).is_ok();
        if let Some(file) = found.files.iter().find(is_lost) {
            let cause = "this is one of the puzzles, and the table would replace it";
            return Err(Error::option(cause).in_file(file));
        }
        found.files.retain(|file| !is_output(file));
        Ok(found)
    }

    /// Tells the user of a file that failed, and remembers it for the exit status.
    pub fn report(&mut self, error: &Error) {
        let exit = status::report(error);
        self.failure.get_or_insert(exit);
    }

    /// Works on the files one at a time, so that each has every core and its times mean something.
    /// After Ctrl-C it gives what is done.
    pub fn each<T>(
        &mut self,
        context: &Context,
        work: impl Fn(&Path) -> Result<Vec<T>>,
    ) -> Vec<Named<T>> {
        let mut results = Vec::new();
        for path in self.files.clone() {
            if context.control.check().is_err() {
                break;
            }
            results.extend(self.named(&path, work(&path)));
        }
        results
    }

    /// Works on the files on all cores. After Ctrl-C it gives nothing.
    pub fn each_in_parallel<T: Send>(
        &mut self,
        context: &Context,
        work: impl Fn(&Path) -> Result<Vec<T>> + Sync,
    ) -> Result<Vec<Named<T>>> {
        let files = self.files.clone();
        let unless_stopped = |path: &PathBuf| {
            context.control.check()?;
            work(path)
        };
        let results: Vec<_> = files.par_iter().map(unless_stopped).collect();
        context.control.check()?;
        Ok(files.iter().zip(results).flat_map(|(path, result)| self.named(path, result)).collect())
    }

    /// Names the results for one file, or reports its failure.
    fn named<T>(&mut self, path: &Path, result: Result<Vec<T>>) -> Vec<Named<T>> {
        match result {
            Ok(values) => return Named::in_file(path, values),
            Err(error) if error.path().is_some() => self.report(&error),
            Err(error) => self.report(&error.in_file(path)),
        }
        Vec::new()
    }

    /// The status of the first file that failed, or else `verdict`.
    pub fn exit(&self, verdict: Exit) -> Exit {
        self.failure.unwrap_or(verdict)
    }
}

/// Refuses to write a table to a file whose name promises a picture.
pub fn check_table_name(output: Option<&Path>) -> Result<()> {
    let is_picture = |path: &&Path| {
        crate::show::is_gif(path)
            || daedal::save::Format::of(path).is_ok_and(|it| it.is_some_and(|it| it.is_picture()))
    };
    match output.filter(is_picture) {
        Some(_) => {
            Err(Error::option("several puzzles give a table: save it as .txt, .json or .csv"))
        }
        None => Ok(()),
    }
}
