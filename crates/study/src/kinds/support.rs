//! The traits that a kind of puzzle implements for studies and datasets.

use daedal::{Answer, Control, Error, Measures, Point, Puzzle, Recipe, Result, Seed, Solution};
use daedal_grid::{Grid, PythonRandom};
use daedal_maze::{PackedRoute, Unit, Way};
use serde::{Deserialize, Serialize};

use super::fingerprint::Walls;
use crate::row::{Columns, Row};

/// Fills in a puzzle's measures, and gives the shortest route if it had to find one.
pub(crate) type Measurer =
    Box<dyn Fn(&Puzzle, &mut Row, &Control) -> Result<Option<PackedRoute>> + Send + Sync>;

/// Fills in what a solver found, and how hard it worked.
pub(crate) type EffortRecorder = Box<dyn Fn(Work, &mut Row) + Send + Sync>;

/// What a solver gave.
pub(crate) enum Work<'a> {
    /// The answer of one of daedal's.
    Answer(&'a Answer),
    /// A solution from another, which has been replayed.
    Outside(&'a Puzzle, &'a Solution),
}

/// Gives the puzzle of the next recipe, taking the recipes in turn and then starting again.
pub(crate) type Streams = Box<dyn FnMut(&Control) -> Result<Puzzle> + Send>;

/// What a kind may want to know of a study, to choose its columns.
pub(crate) struct Request<'a> {
    /// Names from [`Support::extra_measures`].
    pub extras: Vec<&'static str>,
    pub recipes: Vec<&'a Recipe>,
    /// Whether some of the puzzles come from files, and so may have any feature.
    pub has_files: bool,
    pub is_dataset: bool,
}

/// A kind of puzzle, as studies see it. Only the first two methods must be written.
pub(crate) trait Support: Sync {
    /// Adds the columns that describe a puzzle.
    fn add_measures(&self, request: &Request, columns: &mut Columns) -> Measurer;

    /// Adds the columns that describe a solver's work, other than its verdict and time.
    fn add_effort(&self, columns: &mut Columns) -> EffortRecorder;

    /// Measures that cost enough to be taken only when a study lists them.
    fn extra_measures(&self) -> &'static [&'static str] {
        &[]
    }

    /// The name of a setting's column, which must not be that of a measure.
    fn setting_column<'a>(&self, key: &'a str) -> &'a str {
        key
    }

    /// Whether the usual summary gives mean effort over all runs, and not just the solved ones.
    fn often_meets_limits(&self) -> bool {
        false
    }

    /// Whether [`Support::make`] wants the stream of its seed. Seeding many at once is quicker.
    fn takes_seeded_stream(&self, _recipe: &Recipe) -> bool {
        false
    }

    fn make(
        &self,
        recipe: &Recipe,
        seed: &Seed,
        _stream: Option<&mut PythonRandom>,
        control: &Control,
    ) -> Result<Puzzle> {
        recipe.clone().seed(seed.clone()).make_with(control)
    }

    /// Starts to draw the puzzles of `recipes` from one random stream each, all from one `seed`.
    fn shared_streams(&self, _recipes: &[&Recipe], _seed: &Seed) -> Result<Streams> {
        Err(Error::option("only mazes and fields can share a stream"))
    }

    /// The recipe that alone makes a trial of a shared stream, if there is one.
    fn recipe_in_stream(&self, _recipe: Recipe, _trial: u64) -> Option<Recipe> {
        None
    }

    /// Whether its puzzles have a start and a goal that a study can move.
    fn has_ends(&self) -> bool {
        false
    }

    /// What this recipe's puzzles count, for a kind that can be counted in more than one way.
    fn recipe_unit(&self, _recipe: &Recipe) -> Option<Unit> {
        None
    }

    fn puzzle_unit(&self, _puzzle: &Puzzle) -> Option<Unit> {
        None
    }

    /// The same puzzle counted in `unit`; `None` if it is already, or cannot be.
    fn recounted(&self, _puzzle: &Puzzle, _unit: Unit) -> Option<Puzzle> {
        None
    }

    /// The puzzle as an outside solver receives it, and as a dataset stores it.
    fn text(&self, puzzle: &Puzzle) -> String {
        puzzle.to_json()
    }

    /// Its measures for people, if they have a better form than one on each line.
    fn stats_text(&self, _measures: &Measures) -> Option<String> {
        None
    }

    /// How it goes into a dataset, if it can.
    fn encoding(&self) -> Option<&dyn Encoding> {
        None
    }
}

/// How a kind of puzzle is stored in a dataset. `route` is what its [`Measurer`] gave.
pub(crate) trait Encoding: Sync {
    /// What the arrays of this recipe's puzzles will be like.
    fn layout(&self, recipe: &Recipe) -> Result<ArrayLayout>;

    /// What must differ for two puzzles to be distinct.
    fn walls<'a>(&self, puzzle: &'a Puzzle) -> Result<Walls<'a>>;

    /// Replays `route`. A solution that the puzzle holds was replayed when it was made.
    fn replay(&self, _puzzle: &Puzzle, _route: Option<&PackedRoute>) -> Result<()> {
        Ok(())
    }

    /// The solution as text that `daedal check` reads; `None` if there is no solution.
    fn moves(&self, puzzle: &Puzzle, route: Option<&PackedRoute>) -> Option<String>;

    fn arrays(
        &self,
        puzzle: &Puzzle,
        route: Option<&PackedRoute>,
        shape: ArrayShape,
    ) -> Result<Arrays>;
}

/// The name of a unit in the `unit` column, as in the JSON of `daedal solve`.
pub(crate) fn unit_name(unit: Unit) -> &'static str {
    match unit {
        Unit::Grid => "grid",
        Unit::Cells => "cells",
    }
}

/// In a solution's array, where it ends. The others on it hold 1 plus the way that it leaves by.
pub(crate) const END_MARK: u8 = 9;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Movement {
    /// One square at a time, from a start to a goal.
    Step,
    /// Until blocked, visiting every square once.
    Slide,
}

pub(crate) struct ArrayLayout {
    pub shape: ArrayShape,
    /// How a player moves, if the entries are squares.
    pub movement: Option<Movement>,
    /// Whether they are the picture of a full rectangle of cells.
    pub is_lattice: bool,
    pub has_costs: bool,
}

impl ArrayLayout {
    /// Whether the puzzles are solved by a shortest route through squares.
    pub fn is_plain_route(&self) -> bool {
        self.movement == Some(Movement::Step) && !self.has_costs
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct ArrayShape {
    pub rows: usize,
    pub columns: usize,
}

impl ArrayShape {
    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    pub fn index(self, at: Point) -> usize {
        at.y * self.columns + at.x
    }
}

/// A puzzle and its solution as arrays of one shape, with the puzzle at the top left.
#[derive(Serialize, Deserialize)]
pub(crate) struct Arrays {
    /// On squares, 1 for a wall and 0 for a floor. On other tilings, a bit for each open way.
    pub puzzle: Vec<u8>,
    pub solution: Vec<u8>,
    /// The cost of entering each square, with infinity for a wall, if the puzzle has costs.
    pub costs: Option<Vec<f32>>,
    /// The part that the puzzle fills.
    pub used: ArrayShape,
    /// The start and the goal as column and row, for a kind that has them.
    pub ends: Option<[Point; 2]>,
}

impl Arrays {
    /// The arrays of a grid with no solution.
    pub fn of_grid(grid: &Grid, shape: ArrayShape) -> Self {
        let mut puzzle = vec![1; shape.area()];
        for (y, row) in puzzle.chunks_exact_mut(shape.columns).take(grid.height()).enumerate() {
            grid.spell_row(y, [1, 0], &mut row[..grid.width()]);
        }
        let used = ArrayShape { rows: grid.height(), columns: grid.width() };
        Self { puzzle, solution: vec![0; shape.area()], costs: None, used, ends: None }
    }

    /// The cost of entering each square. Without costs, that is 1 for every floor.
    pub fn costs(&self) -> impl Iterator<Item = f32> {
        self.puzzle.iter().enumerate().map(|(index, &wall)| match &self.costs {
            _ if wall != 0 => f32::INFINITY,
            Some(costs) => costs[index],
            None => 1.0,
        })
    }

    /// Marks a solution that goes from `start` by single steps up, right, down and left.
    pub fn mark_steps(&mut self, start: Point, ways: &[Way], shape: ArrayShape) {
        let row = shape.columns as isize;
        let mut index = shape.index(start);
        for &way in ways {
            self.solution[index] = way + 1;
            index = index.wrapping_add_signed([-row, 1, row, -1][usize::from(way % 4)]);
        }
        self.solution[index] = END_MARK;
    }
}
