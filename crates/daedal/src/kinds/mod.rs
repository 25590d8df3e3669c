//! The kinds of puzzle, and the only place that tells them apart.
//!
//! A kind is a recipe that implements [`PuzzleKind`], and makes a body that implements [`Rules`].
//! Mazes and fields are made differently but played alike, so they share one body. To add a kind,
//! write both in a file beside this one, and add it to the lists here.

mod coil;
mod route;

use std::borrow::Cow;
use std::io::Write;

use daedal_coil::generate::CoilRecipe;
use daedal_coil::geometry::Geometry;
use daedal_grid::settings::Settings;
use daedal_grid::{Control, Grid, Seed, named};
use daedal_maze::RoutePuzzle;
use daedal_maze::field::FieldRecipe;
use daedal_maze::format::OneLine;
use daedal_maze::make::MazeRecipe;
use daedal_maze::measure::Stats;
use serde::{Deserialize, Serialize};

pub(crate) use self::route::as_coil_board;
use crate::error::Result;
use crate::files::Input;
use crate::solution::Solution;
use crate::solve::{Answer, Options, Solver};

/// The kinds of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// Passages carved between cells.
    Maze,
    /// Open and blocked squares, with a start and a goal.
    Field,
    /// Start anywhere, slide until blocked, and visit every open cell once.
    Coil,
}

named!(Kind, "kind", [Maze = "maze", Field = "field", Coil = "coil"]);

/// The settings and seed of a puzzle of any kind. One recipe gives one puzzle, everywhere and in
/// every release.
///
/// Its keys are the long flags of `daedal maze`, `field` and `coil`, with `_` for `-`. It prints
/// as the command that makes the puzzle.
///
/// ```
/// let recipe = daedal::Recipe::maze().size(12, 8).seed(7).with("algorithm", "wilson")?;
/// assert_eq!(recipe.to_string(), "daedal maze -w 12 -H 8 --algorithm wilson -s 7");
/// assert_eq!(recipe.make()?, recipe.make()?);
/// # Ok::<(), daedal::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Recipe {
    /// The recipe of a maze.
    Maze(MazeRecipe),
    /// The recipe of an obstacle field.
    Field(FieldRecipe),
    /// The recipe of a Coil board.
    Coil(CoilRecipe),
}

/// The measures of a puzzle of any kind. They serialise as the JSON of `daedal stats`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Measures {
    /// The measures of a maze or a field.
    Route(Stats),
    /// The measures of a Coil board.
    Coil(Box<Geometry>),
}

/// The walls and ends of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(clippy::large_enum_variant)]
pub(crate) enum Body {
    /// A maze or a field.
    Route(RoutePuzzle),
    /// A Coil board.
    Coil(Grid),
}

impl Recipe {
    /// A recipe of this kind with the default settings and seed 0.
    pub fn new(kind: Kind) -> Self {
        match kind {
            Kind::Maze => Self::Maze(MazeRecipe::default()),
            Kind::Field => Self::Field(FieldRecipe::default()),
            Kind::Coil => Self::Coil(CoilRecipe::default()),
        }
    }

    pub(crate) fn inner(&self) -> &dyn PuzzleKind {
        match self {
            Self::Maze(recipe) => recipe,
            Self::Field(recipe) => recipe,
            Self::Coil(recipe) => recipe,
        }
    }

    pub(crate) fn inner_mut(&mut self) -> &mut dyn PuzzleKind {
        match self {
            Self::Maze(recipe) => recipe,
            Self::Field(recipe) => recipe,
            Self::Coil(recipe) => recipe,
        }
    }
}

impl Body {
    pub(crate) fn rules(&self) -> &dyn Rules {
        match self {
            Self::Route(puzzle) => puzzle,
            Self::Coil(board) => board,
        }
    }
}

/// One kind of puzzle: its recipe, and all that does not depend on a particular puzzle.
pub(crate) trait PuzzleKind: Settings {
    fn kind(&self) -> Kind;

    /// What one such puzzle is called in a sentence, such as `Coil board`.
    fn noun(&self) -> &'static str;

    fn seed(&self) -> &Seed;

    fn set_seed(&mut self, seed: Seed);

    fn set_size(&mut self, width: usize, height: usize);

    /// Refuses, before any work, the settings that [`PuzzleKind::make`] would refuse.
    fn validate(&self) -> Result<()>;

    fn make(&self, control: &Control) -> Result<Generated>;

    /// The body that squares show, with any ends that they mark.
    fn body_of_squares(&self, open: Grid) -> Body;

    /// The body in one of our JSON documents.
    fn read_document(&self, json: &[u8]) -> Result<Body>;

    fn solvers(&self) -> Vec<Solver>;

    /// The keys of [`Options`] that mean something to its solvers, besides the solver and limits.
    fn solver_settings(&self) -> &'static [&'static str];

    /// The solver that `options` choose. It refuses values that no solver of this kind can use.
    fn choose_solver(&self, options: &Options) -> Result<Solver>;
}

/// What can be done with the body of a puzzle.
pub(crate) trait Rules {
    fn kind(&self) -> Kind;

    /// Columns and rows, in the unit of its points.
    fn size(&self) -> (usize, usize);

    /// The puzzle as open and walled squares, if it has such a form.
    fn squares(&self) -> Option<Cow<'_, Grid>>;

    fn measures(&self) -> Measures;

    /// Runs one solver. The options have been validated.
    fn solve(&self, options: &Options, control: &Control) -> Result<Answer>;

    /// Replays a solution with code that no solver shares.
    fn check(&self, solution: &Solution, diagonal: bool) -> Result<()>;

    /// Reads a solution that is not JSON. A route is left for the caller to replay; any other
    /// solution is replayed as it is read.
    fn read_solution(&self, input: Input) -> Result<Solution>;

    /// For a kind whose solutions may be too large to hold, a check that keeps none of the text.
    fn streaming_check(&self) -> Option<StreamingCheck<'_>> {
        None
    }

    /// The puzzle as a picture, with a solution, and with its cells coloured by distance or not.
    #[cfg(feature = "pictures")]
    fn frame(&self, solution: Option<&Solution>, heat: bool) -> Result<daedal_draw::Frame<'_>>;

    fn write_text(&self, seed: Option<&Seed>, out: &mut dyn Write) -> Result<()>;

    fn write_document(&self, about: &About, out: &mut dyn Write) -> Result<()>;
}

/// Replays a solution as it is read, and gives its number of moves.
type StreamingCheck<'a> = Box<dyn FnOnce(Input) -> Result<usize> + 'a>;

/// A new puzzle, and what is known only from making it.
pub(crate) struct Generated {
    pub body: Body,
    /// The recipe that makes this very puzzle, without searching for it.
    pub recipe: Option<Recipe>,
    pub solution: Option<Solution>,
    pub dead_ends_opened: Option<usize>,
    pub notes: Vec<String>,
}

impl Generated {
    pub fn new(body: Body, recipe: Option<Recipe>) -> Self {
        Self { body, recipe, solution: None, dead_ends_opened: None, notes: Vec::new() }
    }
}

impl From<Body> for Generated {
    fn from(body: Body) -> Self {
        Self::new(body, None)
    }
}

/// The version of our JSON document that every release reads.
pub(crate) const FIRST_VERSION: u64 = 1;
/// The version of a document with costs, which a release that would ignore them must refuse.
pub(crate) const VERSION_WITH_COSTS: u64 = 2;
/// The version of a weave maze, whose crossings an earlier release would not know.
pub(crate) const VERSION_WITH_CROSSINGS: u64 = 3;

/// What a JSON document holds besides the body.
pub(crate) struct About<'a> {
    pub seed: Option<&'a Seed>,
    pub recipe: Option<&'a Recipe>,
    pub solution: Option<&'a Solution>,
    pub stats: Option<&'a Measures>,
}

impl About<'_> {
    /// Writes our own document, in which `keys` are those that describe `body`.
    fn write(
        &self,
        version: u64,
        body: &dyn Rules,
        keys: impl Serialize,
        out: &mut dyn Write,
    ) -> Result<()> {
        #[derive(Serialize)]
        struct Document<'a, Keys> {
            daedal: u64,
            kind: Kind,
            width: usize,
            height: usize,
            #[serde(skip_serializing_if = "Option::is_none")]
            seed: Option<&'a Seed>,
            #[serde(skip_serializing_if = "Option::is_none")]
            recipe: Option<&'a Recipe>,
            #[serde(flatten)]
            keys: Keys,
            solution: Option<&'a Solution>,
            #[serde(skip_serializing_if = "Option::is_none")]
            stats: Option<&'a Measures>,
        }

        let (width, height) = body.size();
        let document = Document {
            daedal: version,
            kind: body.kind(),
            width,
            height,
            // A recipe holds its own seed.
            seed: self.seed.filter(|_| self.recipe.is_none()),
            recipe: self.recipe,
            keys,
            solution: self.solution,
            stats: self.stats,
        };
        Ok(OneLine::write(&document, out)?)
    }
}

impl Kind {
    /// What one such puzzle is called in a sentence: `maze`, `field` or `Coil board`.
    pub fn noun(self) -> &'static str {
        Recipe::new(self).inner().noun()
    }

    /// The solvers of this kind of puzzle.
    pub fn solvers(self) -> Vec<Solver> {
        Recipe::new(self).inner().solvers()
    }
}
