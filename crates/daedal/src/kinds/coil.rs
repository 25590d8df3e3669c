//! Coil boards.

use std::borrow::Cow;
use std::io::Write;

use daedal_coil::format::{self, ReadError};
use daedal_coil::generate::{CoilRecipe, GenerateError};
use daedal_coil::geometry::Geometry;
use daedal_coil::hardness::PickError;
use daedal_coil::{Board, Fault};
use daedal_grid::{Control, Grid, Seed};
use daedal_maze::format::document::{grid_rows, read_grid_rows};
use serde::{Deserialize, Serialize};

use super::{
    About, Body, FIRST_VERSION, Generated, Kind, Measures, PuzzleKind, Recipe, Rules,
    StreamingCheck,
};
use crate::error::{Error, ErrorKind, Result};
use crate::files::Input;
use crate::solution::Solution;
use crate::solve::{Answer, Options, Solver, coil};

/// The keys of a board's JSON document.
#[derive(Serialize, Deserialize)]
struct Document {
    rows: Vec<String>,
}

impl PuzzleKind for CoilRecipe {
    fn kind(&self) -> Kind {
        Kind::Coil
    }

    fn noun(&self) -> &'static str {
        "Coil board"
    }

    fn seed(&self) -> &Seed {
        &self.seed
    }

    fn set_seed(&mut self, seed: Seed) {
        self.seed = seed;
    }

    fn set_size(&mut self, width: usize, height: usize) {
        self.width = width;
        self.height = height;
    }

    fn validate(&self) -> Result<()> {
        self.validate().map_err(Error::option)
    }

    fn make(&self, control: &Control) -> Result<Generated> {
        Ok(self.build_with(control)?.into())
    }

    fn body_of_squares(&self, open: Grid) -> Body {
        Body::Coil(open)
    }

    fn read_document(&self, json: &[u8]) -> Result<Body> {
        let document: Document = serde_json::from_slice(json).map_err(Error::content)?;
        Ok(Body::Coil(read_grid_rows(&document.rows)?))
    }

    fn solvers(&self) -> Vec<Solver> {
        coil::SOLVERS.iter().map(|row| row.solver).collect()
    }

    fn solver_settings(&self) -> &'static [&'static str] {
        &["depth_limit", "count", "max_solutions", "direction_order", "start_order", "no_prune"]
    }

    fn choose_solver(&self, options: &Options) -> Result<Solver> {
        Ok(coil::choose(options)?.solver)
    }
}

impl Rules for Grid {
    fn kind(&self) -> Kind {
        Kind::Coil
    }

    fn size(&self) -> (usize, usize) {
        (self.width(), self.height())
    }

    fn squares(&self) -> Option<Cow<'_, Grid>> {
        Some(Cow::Borrowed(self))
    }

    fn measures(&self) -> Measures {
        Measures::Coil(Box::new(Geometry::of(self)))
    }

    fn solve(&self, options: &Options, control: &Control) -> Result<Answer> {
        coil::solve(self, options, control).map(Answer::Coil)
    }

    fn check(&self, solution: &Solution, _diagonal: bool) -> Result<()> {
        let no_slides = || Error::wrong("a Coil board is solved by slides, not by a route");
        Ok(solution.slides().ok_or_else(no_slides)?.check(self)?)
    }

    fn read_solution(&self, input: Input) -> Result<Solution> {
        Ok(Solution::Slides(format::read_solution(self, &mut input.into_reader())?))
    }

    fn streaming_check(&self) -> Option<StreamingCheck<'_>> {
        Some(Box::new(|input| Ok(format::check_solution(self, &mut input.into_reader())? as usize)))
    }

    #[cfg(feature = "pictures")]
    fn frame(&self, solution: Option<&Solution>, heat: bool) -> Result<daedal_draw::Frame<'_>> {
        if heat {
            return Err(Error::option("a Coil board has no distances; `solve` colours it"));
        }
        let mut frame = daedal_draw::Frame::coil(self);
        if let Some(slides) = solution.and_then(Solution::slides) {
            frame.visit_order(slides).map_err(Error::content)?;
        }
        Ok(frame)
    }

    fn write_text(&self, _seed: Option<&Seed>, out: &mut dyn Write) -> Result<()> {
        format::write_board(self, out)?;
        Ok(writeln!(out)?)
    }

    fn write_document(&self, about: &About, out: &mut dyn Write) -> Result<()> {
        about.write(FIRST_VERSION, self, Document { rows: grid_rows(self, *b"X.") }, out)
    }
}

impl From<Board> for Generated {
    fn from(board: Board) -> Self {
        let (grid, solution, recipe) = board.into_parts();
        let generated = Self::new(Body::Coil(grid), recipe.map(Recipe::Coil));
        Self { solution: solution.map(Solution::Slides), ..generated }
    }
}

impl From<PickError> for Error {
    fn from(error: PickError) -> Self {
        match error {
            PickError::Generate(error) => error.into(),
            other => Self::not_found(other),
        }
    }
}

impl From<GenerateError> for Error {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::Recipe(error) => Self::option(error),
            GenerateError::Stopped(limit) => Self::new(ErrorKind::Stopped(limit), error),
            GenerateError::Replay(_) => Self::wrong(error),
            _ => Self::not_found(error),
        }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::wrong(fault)
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => error.into(),
            ReadError::Wrong(fault) => fault.into(),
            other => Self::content(other),
        }
    }
}
