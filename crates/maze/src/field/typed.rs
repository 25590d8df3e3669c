//! A field, as users of the library hold it.

use daedal_grid::{Grid, Point, SizeError};

use super::FieldRecipe;
use crate::measure::Stats;
use crate::play::Game;
use crate::{CostError, EndError, Layout, RoutePuzzle, WallOrigin};

/// A rectangle of open and blocked squares, such as a game map. It may have a start and goals.
///
/// ```
/// use daedal_grid::Point;
/// use daedal_maze::Field;
///
/// let rows = [b"..#.", b"....", b"..#."];
/// let field = Field::from_fn(4, 3, |x, y| rows[y][x] == b'.')?;
/// let field = field.with_ends(Point::new(0, 0), &[Point::new(3, 0)])?;
/// assert_eq!(field.stats().solution, Some(5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Field {
    /// Its layout is always a grid.
    pub(super) puzzle: RoutePuzzle,
    pub(super) recipe: Option<FieldRecipe>,
}

impl Field {
    /// The recipe of a field of this size with scattered obstacles, and seed 0.
    pub fn builder(width: usize, height: usize) -> FieldRecipe {
        FieldRecipe::default().width(width).height(height)
    }

    /// A field of your own, which is open wherever `is_open(x, y)` says so. It has no ends yet.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut is_open: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self, SizeError> {
        Grid::from_fn(width, height, |at| is_open(at.x, at.y)).map(Self::from)
    }

    /// A field of your own, in which entering a square costs `cost(x, y)`. It has no ends yet.
    ///
    /// A cost of 0, below 0 or infinity makes the square a wall.
    ///
    /// ```
    /// use daedal_grid::Point;
    /// use daedal_maze::Field;
    ///
    /// let terrain = [[1.0, 5.0], [0.5, f64::INFINITY]];
    /// let field = Field::with_costs(2, 2, |x, y| terrain[y][x])?;
    /// assert_eq!(field.cost(Point::new(1, 0)), Some(5.0));
    /// assert_eq!(field.cost(Point::new(1, 1)), None);
    /// # Ok::<(), daedal_maze::CostError>(())
    /// ```
    pub fn with_costs(
        width: usize,
        height: usize,
        mut cost: impl FnMut(usize, usize) -> f64,
    ) -> Result<Self, CostError> {
        let puzzle = RoutePuzzle::from_costs(width, height, |at| cost(at.x, at.y))?;
        Ok(Self { puzzle, recipe: None })
    }

    /// The squares of any puzzle whose walls fill squares; `None` if they lie between cells.
    pub fn from_route_puzzle(puzzle: &RoutePuzzle) -> Option<Self> {
        let puzzle = matches!(puzzle.layout, Layout::Grid(_)).then(|| puzzle.clone())?;
        Some(Self { puzzle: RoutePuzzle { kind: WallOrigin::Field, ..puzzle }, recipe: None })
    }

    /// This field with a start, and with goals of which any one will do.
    pub fn with_ends(mut self, start: Point, goals: &[Point]) -> Result<Self, EndError> {
        self.puzzle.start = Some(start);
        self.puzzle.goals = goals.to_vec();
        self.puzzle.ends()?;
        Ok(Self { recipe: None, ..self })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.grid().width()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.grid().height()
    }

    /// Whether a square is open. Nothing off the field is.
    pub fn is_open(&self, square: Point) -> bool {
        self.grid().is_open(square)
    }

    /// The cost of entering an open square, which is 1 in a field without costs.
    pub fn cost(&self, square: Point) -> Option<f64> {
        self.is_open(square).then(|| self.puzzle.cost_at(square))
    }

    /// The open and the blocked squares.
    pub fn grid(&self) -> &Grid {
        match &self.puzzle.layout {
            Layout::Grid(grid) => grid,
            Layout::Cells(_) => unreachable!("a field is only ever made from a grid"),
        }
    }

    /// Where a route begins, if that is marked.
    pub fn start(&self) -> Option<Point> {
        self.puzzle.start
    }

    /// Where a route may end.
    pub fn goals(&self) -> &[Point] {
        &self.puzzle.goals
    }

    /// The recipe that makes this field again, if it was made from one.
    pub fn recipe(&self) -> Option<&FieldRecipe> {
        self.recipe.as_ref()
    }

    /// Its measures, counted in squares.
    pub fn stats(&self) -> Stats {
        Stats::of(&self.puzzle)
    }

    /// Begins a game on the start, to be played one step at a time.
    pub fn play(&self) -> Result<Game<'_>, EndError> {
        Game::new(&self.puzzle, None)
    }
}

impl From<Grid> for Field {
    fn from(grid: Grid) -> Self {
        let puzzle = RoutePuzzle::new(WallOrigin::Field, Layout::Grid(grid), None, Vec::new());
        Self { puzzle, recipe: None }
    }
}

impl From<Field> for RoutePuzzle {
    fn from(field: Field) -> Self {
        field.puzzle
    }
}

impl AsRef<RoutePuzzle> for Field {
    fn as_ref(&self) -> &RoutePuzzle {
        &self.puzzle
    }
}

/// Two fields are equal when their squares and ends are, however they were made.
impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }
}
