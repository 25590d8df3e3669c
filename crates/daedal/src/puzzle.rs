//! A puzzle of any kind, and what is known of where it came from.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
#[cfg(feature = "pictures")]
use std::sync::Arc;

use daedal_grid::{Control, Grid, PythonRandom, Seed};
use daedal_maze::RoutePuzzle;
use daedal_maze::format::Loaded;
use daedal_maze::make::place_quest;
use serde_json::Value;

use crate::error::{Error, Result};
use crate::kinds::{Body, Generated, Kind, Measures, Recipe, as_coil_board};
use crate::solution::Solution;
use crate::solve::{Answer, Options};
#[cfg(feature = "pictures")]
use crate::source_picture::{Geometry, SourcePicture};

/// A puzzle of any kind: a maze, a field or a Coil board.
///
/// Two are equal when their walls, ends and items are, however they were made. A
/// [`Maze`](crate::Maze), a [`Field`](crate::Field) or a [`Board`](crate::Board) becomes one with
/// `into()`, and is taken out of one with `try_from`.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The walls and ends.
    pub(crate) body: Body,
    /// The recipe that makes it again.
    pub(crate) recipe: Option<Recipe>,
    /// The seed that a py_maze save names, where there is no recipe.
    pub(crate) label: Option<Seed>,
    /// The solution that it was made or stored with, replayed. No solver reads it.
    pub(crate) solution: Option<Solution>,
    /// How many dead ends braiding opened, if this run braided.
    pub(crate) dead_ends_opened: Option<usize>,
    /// The picture file that it was read from, and where in that it lies.
    #[cfg(feature = "pictures")]
    pub(crate) photo: Option<Arc<SourcePicture>>,
    pub(crate) notes: Vec<String>,
}

impl Recipe {
    /// Makes the puzzle.
    pub fn make(&self) -> Result<Puzzle> {
        self.make_with(&Control::default())
    }

    /// Makes the puzzle, unless `control` stops the work first.
    pub fn make_with(&self, control: &Control) -> Result<Puzzle> {
        self.inner().make(control).map(Puzzle::new)
    }
}

impl Puzzle {
    pub(crate) fn new(generated: impl Into<Generated>) -> Self {
        let Generated { body, recipe, solution, dead_ends_opened, notes } = generated.into();
        Self {
            body,
            recipe,
            label: None,
            solution,
            dead_ends_opened,
            #[cfg(feature = "pictures")]
            photo: None,
            notes,
        }
    }

    pub(crate) fn from_loaded(loaded: Loaded) -> Self {
        Self { label: loaded.seed, notes: loaded.guesses, ..Puzzle::new(Body::Route(loaded.maze)) }
    }

    /// The puzzle of this kind that has these open squares.
    ///
    /// The ends of a maze are the two gaps in its border, if it has two. A field has no ends yet.
    pub fn from_squares(kind: Kind, open: Grid) -> Self {
        Self::new(Recipe::new(kind).inner().body_of_squares(open))
    }

    /// Whether this is a maze, a field or a Coil board.
    pub fn kind(&self) -> Kind {
        self.body.rules().kind()
    }

    /// Columns and rows, in the unit that its points use: a square maze counts its walls too.
    pub fn size(&self) -> (usize, usize) {
        self.body.rules().size()
    }

    /// The puzzle as open and walled squares; `None` for a maze whose cells are not square.
    ///
    /// A maze of W×H cells has (2W+1)×(2H+1) squares.
    pub fn squares(&self) -> Option<Cow<'_, Grid>> {
        self.body.rules().squares()
    }

    /// The walls, ends and items of a maze or a field, in the unit of this puzzle's points.
    pub fn maze(&self) -> Result<&RoutePuzzle> {
        match &self.body {
            Body::Route(puzzle) => Ok(puzzle),
            _ => Err(self.is_not("a maze or a field")),
        }
    }

    /// The cells of a Coil board. Rows of `.` and `X` that mark no ends are read as a field, but
    /// serve as a board too.
    pub fn board(&self) -> Result<&Grid> {
        match &self.body {
            Body::Coil(board) => Ok(board),
            _ => as_coil_board(self.maze().map_err(|_| self.is_not("a Coil board"))?),
        }
    }

    pub(crate) fn is_not(&self, wanted: &str) -> Error {
        Error::content(format!("this is a {}, not {wanted}", self.kind().noun()))
    }

    /// The recipe that makes this puzzle again, if it is known.
    pub fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref()
    }

    /// The seed of its recipe, or else the one that its file names.
    pub fn seed(&self) -> Option<&Seed> {
        self.recipe.as_ref().map(Recipe::seed_value).or(self.label.as_ref())
    }

    /// The solution that it was made or stored with. No solver reads it.
    pub fn known_solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    /// How many dead ends braiding removed, if the maze was braided in this run.
    pub fn dead_ends_opened(&self) -> Option<usize> {
        self.dead_ends_opened
    }

    /// What had to be assumed to read or make it, as sentences for the user.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Records which recipe makes this puzzle, on the caller's word.
    pub fn set_recipe(&mut self, recipe: Option<Recipe>) {
        self.recipe = recipe;
    }

    /// Records the seed that a file should name when the puzzle has no recipe.
    pub fn set_seed_label(&mut self, seed: Option<Seed>) {
        self.label = seed;
    }

    /// Keeps a solution with the puzzle. It should come from a solver, or have been checked.
    pub fn set_known_solution(&mut self, solution: Option<Solution>) {
        self.solution = solution;
    }

    /// Restores [`Puzzle::dead_ends_opened`], which no puzzle file holds.
    pub fn set_dead_ends_opened(&mut self, count: Option<usize>) {
        self.dead_ends_opened = count;
    }

    /// Its measures.
    pub fn measures(&self) -> Measures {
        let mut measures = self.body.rules().measures();
        if let Measures::Route(stats) = &mut measures {
            stats.dead_ends_opened = self.dead_ends_opened;
        }
        measures
    }

    /// Its measures as the JSON object that `daedal stats` prints.
    pub fn stats(&self) -> Value {
        serde_json::json!(self.measures())
    }

    /// Gives a maze or a field a quest of so many doors, unless it has one.
    ///
    /// No recipe makes the result, so only the recipe's seed is kept.
    pub fn add_quest(&mut self, stages: usize, seed: &Seed) {
        if let Body::Route(maze) = &mut self.body
            && maze.quest.is_none()
            && stages > 0
        {
            place_quest(maze, stages, &mut PythonRandom::new(seed));
            self.label = self.seed().cloned();
            self.recipe = None;
        }
    }

    /// Finds a shortest route, or a way to play a Coil board, however long that takes.
    pub fn solve(&self) -> Result<Answer> {
        self.solve_as(&Options::default(), &Control::default())
    }

    /// Solves with a solver that `daedal solve --with` knows, until `control` stops it.
    ///
    /// ```
    /// use std::time::Duration;
    /// use daedal::{Control, Recipe, Status};
    ///
    /// let control = Control::default().with_time_limit(Some(Duration::from_secs(10)));
    /// let answer = Recipe::coil().size(8, 8).make()?.solve_with("dfs", &control)?;
    /// assert_eq!(answer.status(), Status::Solved);
    /// # Ok::<(), daedal::Error>(())
    /// ```
    pub fn solve_with(&self, solver: &str, control: &Control) -> Result<Answer> {
        self.solve_as(&Options::default().with(solver.to_owned()), control)
    }

    /// Solves with any of the settings of `daedal solve`, until `control` stops it.
    ///
    /// ```
    /// use daedal::solve::Options;
    /// use daedal::{Control, Puzzle};
    ///
    /// let field: Puzzle = "S..\n...\n..G".parse()?;
    /// let answer = field.solve_as(&Options::default().diagonal(true), &Control::default())?;
    /// assert_eq!(answer.into_solution().map(|route| route.moves()), Some(2));
    /// # Ok::<(), daedal::Error>(())
    /// ```
    pub fn solve_as(&self, options: &Options, control: &Control) -> Result<Answer> {
        options.validate(self.kind())?;
        #[cfg(feature = "pictures")]
        if self.has_picture() && self.maze().is_ok() {
            self.check_ends()?;
        }
        self.body.rules().solve(options, control)
    }
}

#[cfg(feature = "pictures")]
impl Puzzle {
    /// The maze that was found in a picture file.
    pub(crate) fn from_reading(reading: daedal_vision::Reading, file: Arc<[u8]>) -> Self {
        let mut puzzle = Self::new(Body::Route(reading.maze.clone()));
        puzzle.notes = reading.guesses.clone();
        puzzle.photo = Some(Arc::new(SourcePicture { file, geometry: Geometry::Found(reading) }));
        puzzle
    }

    /// Whether it was read from a picture.
    pub fn has_picture(&self) -> bool {
        self.photo.is_some()
    }

    /// A route as a line through the picture that the maze was read from, if it was read from one.
    ///
    /// Each corner is `[x, y]` in pixels of the upright picture, or in an SVG's own units.
    pub fn picture_route(&self, route: &[daedal_grid::Point]) -> Option<Vec<[f64; 2]>> {
        let line = self.photo.as_ref()?.line(self.maze().ok()?, route);
        Some(line.into_iter().map(|place| place.map(|it| (it * 100.0).round() / 100.0)).collect())
    }

    /// Refuses a maze or a field that lacks a start or a goal, with the reason.
    pub fn check_ends(&self) -> Result<()> {
        let doubt = || self.photo.as_ref()?.reading()?.doubt.clone();
        match self.maze()?.ends() {
            Ok(_) => Ok(()),
            Err(error) => Err(doubt().map_or_else(|| error.into(), Error::from)),
        }
    }

    /// Fills in a report's [`picture_route`](Self::picture_route). Solving leaves it out, since
    /// finding that line can take longer than the search.
    pub fn place_in_picture(&self, report: &mut daedal_maze::search::Report) {
        report.picture_route = report.route.as_ref().and_then(|route| self.picture_route(route));
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.body == other.body
    }
}

impl Eq for Puzzle {}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.body.hash(state);
    }
}
