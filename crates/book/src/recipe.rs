//! The settings of a booklet, and their checks.

use std::str::FromStr;

use daedal_grid::Seed;
use daedal_grid::names::{self, UnknownName};
use daedal_maze::carve::Algorithm;
use daedal_maze::tiling::{Mask, Shape};
use serde::Serialize;

use daedal::{Error, Result};

const MOST_PUZZLES: usize = 10_000;

/// Everything that decides a booklet. The fields are the long flags of `daedal book`.
#[derive(Clone, Debug)]
pub struct BookRecipe {
    /// How many puzzles there are.
    pub count: usize,
    /// A chapter for each.
    pub shape: Vec<Subject>,
    /// The same seed gives the same booklet.
    pub seed: Seed,
    /// Cells along the shorter side of the first puzzle of a chapter.
    pub min_size: Option<usize>,
    /// The same for the last. Without it, as many as `min_corridor` allows.
    pub max_size: Option<usize>,
    /// How the mazes are carved.
    pub algorithm: Option<Algorithm>,
    /// The fraction of dead ends that are removed, to add loops.
    pub braid: f64,
    /// An outline that every maze takes.
    pub mask: Option<Mask>,
    /// Printed in each recipe in place of the mask's rows.
    pub mask_file: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// Puzzles on a page: 1, 2, 4 or 6.
    pub per_page: usize,
    /// The least clear width between two walls, in millimetres.
    pub min_corridor: f64,
    /// Extra room at the spine, in millimetres.
    pub binding_margin: f64,
    /// Whether the spine is on the left of every page, and not only of odd ones.
    pub single_sided: bool,
    /// Whether the cover is left out.
    pub no_cover: bool,
    /// Whether the answer key is left out.
    pub no_answers: bool,
    /// On the cover and at the top of each page. Without it, the shapes name the book.
    pub title: Option<String>,
    /// Under the title on the cover.
    pub subtitle: String,
    /// Above the puzzles on each page. Without it, the rules.
    pub instructions: Option<String>,
    /// Before the line for a pupil's name; if it is empty, there is no line.
    pub name_label: String,
    /// At the top of the answer key.
    pub answers_title: String,
}

impl Default for BookRecipe {
    fn default() -> Self {
        Self {
            count: 12,
            shape: vec![Subject::Maze(Shape::Square)],
            seed: 0.into(),
            min_size: None,
            max_size: None,
            algorithm: None,
            braid: 0.0,
            mask: None,
            mask_file: None,
            paper: Paper::A4,
            per_page: 1,
            min_corridor: 4.0,
            binding_margin: 0.0,
            single_sided: false,
            no_cover: false,
            no_answers: false,
            title: None,
            subtitle: String::new(),
            instructions: None,
            name_label: "Name".into(),
            answers_title: "Answers".into(),
        }
    }
}

impl BookRecipe {
    /// Refuses, before any work, what [`BookRecipe::make`] would refuse as a bad option.
    pub fn validate(&self) -> Result<()> {
        let require =
            |holds: bool, rule: &str| holds.then_some(()).ok_or_else(|| Error::option(rule));
        let counts = 1..=MOST_PUZZLES;
        require(
            counts.contains(&self.count),
            &format!("`count` must be from 1 to {MOST_PUZZLES}"),
        )?;
        require(!self.shape.is_empty(), "`shape` must name a shape")?;
        let is_repeat = |index: usize| self.shape[..index].contains(&self.shape[index]);
        require(!(0..self.shape.len()).any(is_repeat), "`shape` names a shape twice")?;
        require(self.count >= self.shape.len(), "`count` must allow a puzzle of each shape")?;
        require([1, 2, 4, 6].contains(&self.per_page), "`per_page` must be 1, 2, 4 or 6")?;
        let corridors = 1.0..=100.0;
        let margins = 0.0..=50.0;
        require(corridors.contains(&self.min_corridor), "`min_corridor` must be from 1 to 100 mm")?;
        require(
            margins.contains(&self.binding_margin),
            "`binding_margin` must be from 0 to 50 mm",
        )?;
        let is_for_mazes = self.algorithm.is_some() || self.braid != 0.0 || self.mask.is_some();
        let rule = "`algorithm`, `braid` and `mask` are for mazes, and this book has none";
        require(!is_for_mazes || self.shape != [Subject::Coil], rule)?;
        self.check_words()?;
        let mut sizes = self.shape.iter().map(|&subject| self.sizes(subject));
        sizes.try_for_each(|sizes| sizes?.iter().take(1).try_for_each(|first| first.validate()))
    }
}

/// What a chapter holds: mazes of one shape, or Coil boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Subject {
    /// Mazes whose cells have this shape.
    Maze(Shape),
    /// Coil boards with one solution each.
    Coil,
}

impl From<Subject> for &str {
    fn from(subject: Subject) -> Self {
        match subject {
            Subject::Maze(shape) => shape.name(),
            Subject::Coil => "coil",
        }
    }
}

impl FromStr for Subject {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let all: Vec<_> = Shape::ALL.map(Self::Maze).into_iter().chain([Self::Coil]).collect();
        names::find("shape", name, &all, |&subject| subject.into()).copied()
    }
}

/// A size of paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

impl FromStr for Paper {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let all = [("a4", Self::A4), ("letter", Self::Letter)];
        names::find("paper", name, &all, |row| row.0).map(|row| row.1)
    }
}
