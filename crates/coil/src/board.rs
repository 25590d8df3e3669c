//! A Coil board, as users of the library hold it.

use daedal_grid::{Control, Grid, Point, SizeError};

use crate::generate::{CoilRecipe, Generated};
use crate::geometry::Geometry;
use crate::hardness::{PickError, Picked, Request, pick};
use crate::{Fault, Limits, Replay, Solution, Verdict, model};

/// A Coil board: start on any open cell, slide until blocked, and visit every open cell once.
///
/// ```
/// use daedal_coil::{Board, Verdict};
///
/// let board = Board::builder(12, 8).seed(1).unique(true).build()?;
/// let Verdict::Solved(solution) = board.solve() else { panic!("a new board has a solution") };
/// assert_eq!(board.known_solution(), Some(&solution));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    grid: Grid,
    known_solution: Option<Solution>,
    recipe: Option<CoilRecipe>,
}

impl Board {
    /// The recipe of a board of this size, with the default settings and seed 0.
    pub fn builder(width: usize, height: usize) -> CoilRecipe {
        CoilRecipe::new(width, height, 0)
    }

    /// A board of your own, which is open wherever `is_open(x, y)` says so.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut is_open: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self, SizeError> {
        Grid::from_fn(width, height, |at| is_open(at.x, at.y)).map(Self::from)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.grid.width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.grid.height()
    }

    /// Whether a cell is open. Nothing off the board is.
    pub fn is_open(&self, cell: Point) -> bool {
        self.grid.is_open(cell)
    }

    /// The open cells and the walls.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The solution that the board was made with. No solver reads it.
    pub fn known_solution(&self) -> Option<&Solution> {
        self.known_solution.as_ref()
    }

    /// The recipe that makes this very board again, without picking among several.
    pub fn recipe(&self) -> Option<&CoilRecipe> {
        self.recipe.as_ref()
    }

    /// Its measures.
    pub fn stats(&self) -> Geometry {
        Geometry::of(&self.grid)
    }

    /// Finds a solution or proves that there is none, however long that takes.
    pub fn solve(&self) -> Verdict {
        self.solve_with(&Control::default())
    }

    /// Finds a solution or proves that there is none, unless `control` stops the work first.
    pub fn solve_with(&self, control: &Control) -> Verdict {
        model::solve(&self.grid, &Limits::default(), control).verdict
    }

    /// Replays a solution under the rules.
    pub fn check(&self, solution: &Solution) -> Result<(), Fault> {
        solution.check(&self.grid)
    }

    /// Begins a game on the cell `start`, to be played one slide at a time.
    ///
    /// ```
    /// use daedal_coil::Board;
    /// use daedal_grid::{Direction, Point};
    ///
    /// let board = Board::from_fn(3, 1, |_, _| true)?;
    /// let mut game = board.play(Point::new(0, 0))?;
    /// game.slide(Direction::East)?;
    /// assert!(game.finish().is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self, start: Point) -> Result<Replay<'_>, Fault> {
        Replay::new(&self.grid, start)
    }

    /// Takes the board apart into its grid, its known solution and its recipe.
    pub fn into_parts(self) -> (Grid, Option<Solution>, Option<CoilRecipe>) {
        (self.grid, self.known_solution, self.recipe)
    }
}

impl From<Grid> for Board {
    fn from(grid: Grid) -> Self {
        Self { grid, known_solution: None, recipe: None }
    }
}

/// Two boards are equal when their walls are, however they were made.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
    }
}

impl Eq for Board {}

impl CoilRecipe {
    /// Makes the board, picking among several if the recipe has a `difficulty` or is `unique`.
    pub fn build(&self) -> Result<Board, PickError> {
        self.build_with(&Control::default())
    }

    /// Makes the board, unless `control` stops the work first.
    pub fn build_with(&self, control: &Control) -> Result<Board, PickError> {
        let Picked { recipe, generated } = pick(self, Request::default(), control)?;
        let Generated { board, solution } = generated;
        Ok(Board { grid: board, known_solution: Some(solution), recipe: Some(recipe) })
    }
}
