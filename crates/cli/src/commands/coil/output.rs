//! Where a new Coil board and its solution go, for `coil` and `edit`.

use std::path::{Path, PathBuf, is_separator};
use std::time::{Duration, Instant};

use daedal::save::{Extras, Format};
use daedal::{Error, Puzzle, Result, files};
use daedal_study::specimen;
use serde_json::Value;

use crate::context::{self, Context, put, put_json};
use crate::flags::seconds;
use daedal_study::stats_text;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Write to a file (.coil, .txt, .json, .svg, .png, .pdf, with .gz or not), or with DIR/ to
    /// a folder that holds the board, its solution and stats.json
    #[arg(short = 'o', long = "output", value_name = "FILE|DIR/")]
    pub path: Option<PathBuf>,
    /// Write the solution to a file, as x=…&y=…&path=…
    #[arg(long, value_name = "FILE")]
    solution_out: Option<PathBuf>,
    /// Draw the solution in a picture, or print it after the board
    #[arg(short = 'S', long)]
    solve: bool,
    /// Print the board's measures
    #[arg(long)]
    stats: bool,
    /// Give up after this long, writing nothing
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
}

impl Output {
    fn folder(&self) -> Option<&Path> {
        let is_folder =
            |path: &&Path| path.is_dir() || path.to_string_lossy().ends_with(is_separator);
        self.path.as_deref().filter(is_folder)
    }

    /// The file that the board goes to, if not to a specimen or standard output.
    fn file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|path| self.folder().is_none() && !files::is_standard(path))
    }

    fn prints_board(&self) -> bool {
        self.path.as_deref().is_none_or(files::is_standard)
    }

    /// Refuses, before any work, outputs that cannot be written as asked.
    pub fn validate(&self, context: &Context) -> Result<()> {
        context.puzzle_format(self.file())?;
        let solution_out = self.solution_out.as_deref();
        if solution_out.is_some_and(files::is_standard) && context.format == context::Format::Json {
            return Err(Error::option(
                "JSON must be alone on standard output, and it holds the solution already",
            ));
        }
        for path in self.file().into_iter().chain(solution_out) {
            if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
                folder.metadata().map_err(|error| Error::from(error).in_file(path))?;
            }
        }
        Ok(())
    }

    /// Writes what was asked of a puzzle whose making `began` then. `about` is for a specimen.
    pub fn put(
        &self,
        puzzle: &Puzzle,
        about: &Value,
        began: Instant,
        context: &Context,
    ) -> Result<()> {
        let measures = self.stats.then(|| puzzle.measures());
        let format = context.puzzle_format(self.file())?;
        let solution = puzzle.known_solution();
        let put_solution =
            |path| solution.iter().try_for_each(|it| put(path, |out| Ok(writeln!(out, "{it}")?)));
        let left = self.time_limit.map(|limit| limit.saturating_sub(began.elapsed()));
        if let Some(folder) = self.folder() {
            context
                .with_progress(left, |control| specimen::write(folder, puzzle, about, control))?;
        } else {
            let solution = solution.filter(|_| self.solve || format == Format::Json);
            let extras = Extras { solution, stats: measures.as_ref() };
            // What has been printed cannot be taken back, so only a file is given up.
            let limit = left.filter(|_| self.file().is_some());
            context.within(limit).put_puzzle(self.file(), puzzle, extras)?;
        }
        if let Some(path) = &self.solution_out {
            put_solution(Some(path))?;
        }
        if self.solve && format == Format::Text {
            put_solution(None)?;
        }
        match measures {
            Some(measures) if context.format == context::Format::Text => {
                put(None, |out| Ok(writeln!(out, "{}", stats_text(puzzle.kind(), &measures))?))
            }
            Some(measures) if !self.prints_board() => put_json(None, &measures),
            _ => Ok(()),
        }
    }
}
