//! Scoring a file of answers against a file or a folder of puzzles.

use std::path::{Path, PathBuf};

use daedal::{Control, Error, Puzzle, Result, files};
use rayon::prelude::*;
use serde::Serialize;

use super::judge::{Score, Submission, score};
use crate::inputs::puzzle_files;

/// The score of one line of a file of answers.
#[derive(Serialize)]
#[non_exhaustive]
pub struct ScoredLine {
    /// The number of the line, from 1.
    pub line: usize,
    /// The puzzle's file, if each has its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The verdict.
    #[serde(flatten)]
    pub score: Score,
}

enum Puzzles {
    /// All the answers are to this one.
    One(Box<Puzzle>),
    Files(Vec<PathBuf>),
    Texts(Vec<String>),
}

/// Scores each line of the file `answers`.
///
/// `puzzles` is a dataset's Parquet file or a folder, with a puzzle for each line, or else one
/// puzzle that all the lines are answers to.
pub fn score_files(puzzles: &Path, answers: &Path, control: &Control) -> Result<Vec<ScoredLine>> {
    let all = if files::extension(puzzles) == "parquet" {
        Puzzles::Texts(puzzle_column(puzzles).map_err(|error| error.in_file(puzzles))?)
    } else if puzzles.is_dir() && daedal::puzzle_file(puzzles).is_none() {
        Puzzles::Files(puzzle_files(puzzles)?)
    } else {
        Puzzles::One(Box::new(Puzzle::open(puzzles)?))
    };
    let text = files::read(answers)?;
    let text = String::from_utf8_lossy(&text).replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<_> = text.lines().collect();
    let count = match &all {
        Puzzles::One(_) => {
            lines.iter().rposition(|line| !line.trim().is_empty()).map_or(1, |last| last + 1)
        }
        Puzzles::Files(paths) => paths.len(),
        Puzzles::Texts(texts) => texts.len(),
    };
    // An empty line is an answer, but not after the last puzzle.
    while lines.len() > count && lines.last().is_some_and(|line| line.trim().is_empty()) {
        lines.pop();
    }
    if lines.len() != count {
        let cause = format!("there are {} lines of answers, but {count} puzzles", lines.len());
        return Err(Error::content(cause).in_file(answers));
    }
    let score_line = |(index, line): (usize, &&str)| {
        control.check()?;
        let judge = |puzzle: &Puzzle| score(puzzle, &Submission::Text(line), None);
        let (score, file) = match &all {
            Puzzles::One(puzzle) => (judge(puzzle), None),
            Puzzles::Files(paths) => {
                (Puzzle::open(&paths[index]).and_then(|it| judge(&it)), Some(&paths[index]))
            }
            Puzzles::Texts(texts) => (texts[index].parse().and_then(|it| judge(&it)), None),
        };
        Ok(ScoredLine {
            line: index + 1,
            file: file.map(|path| path.display().to_string()),
            score: score.map_err(|error| error.in_file(file.map_or(puzzles, PathBuf::as_path)))?,
        })
    };
    lines.par_iter().enumerate().map(score_line).collect()
}

/// The column `puzzle` of a Parquet file.
#[cfg(feature = "parquet")]
fn puzzle_column(path: &Path) -> Result<Vec<String>> {
    use parquet::errors::ParquetError;
    use parquet::file::reader::{FileReader, SerializedFileReader};
    use parquet::record::RowAccessor;
    use parquet::schema::types::Type;

    let file = std::fs::File::open(path)?;
    let read = || -> Result<Vec<String>, ParquetError> {
        let reader = SerializedFileReader::new(file)?;
        let schema = reader.metadata().file_metadata().schema();
        let column = schema.get_fields().iter().find(|field| field.name() == "puzzle");
        let column =
            column.ok_or_else(|| ParquetError::General("it has no column `puzzle`".into()))?;
        let projection =
            Type::group_type_builder(schema.name()).with_fields(vec![column.clone()]).build()?;
        reader.get_row_iter(Some(projection))?.map(|row| row?.get_string(0).cloned()).collect()
    };
    read().map_err(|error| Error::content(format!("this is no dataset of daedal's: {error}")))
}

#[cfg(not(feature = "parquet"))]
fn puzzle_column(_: &Path) -> Result<Vec<String>> {
    Err(crate::missing_feature("parquet"))
}
