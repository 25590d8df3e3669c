//! A maze, as users of the library hold it: cells, whatever its shape and its settings.

use daedal_grid::{Control, Direction, Grid, Point, SizeError};

use crate::make::{MakeError, MazeRecipe};
use crate::measure::Stats;
use crate::play::Game;
use crate::search::shortest_route;
use crate::tiling::{Edge, Shape, Spot, Tiling};
use crate::{Cells, EndError, Graph, Layout, RoutePuzzle, WallOrigin, Way};

/// Cells with walls between them, a start and at least one goal. Every point counts cells.
///
/// ```
/// use daedal_grid::Direction;
/// use daedal_maze::Maze;
///
/// let maze = Maze::builder(6, 6).seed(2024).build()?;
/// assert!(maze.is_open(maze.start(), Direction::North), "the entrance");
/// assert_eq!(maze.stats().dead_ends, 3);
/// assert_eq!(maze.shortest_route().map(|cells| cells.len()), Some(17));
/// # Ok::<(), daedal_maze::make::MakeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Maze {
    /// Its layout is always cells, and its ends are always valid.
    puzzle: RoutePuzzle,
    /// The same maze as its recipe makes it, if that is a picture whose walls fill squares.
    picture: Option<RoutePuzzle>,
    recipe: Option<MazeRecipe>,
    dead_ends_opened: Option<usize>,
}

/// Why a puzzle is not a [`Maze`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// Its walls fill squares, and the open squares do not form rows and columns of cells.
    #[error("its open squares do not form cells with walls between them; take it as a field")]
    NoCells,
    /// An end lies in the gap between two cells.
    #[error("the end {0} lies between two cells; take it as a field")]
    EndBetweenCells(Point),
    /// An end is missing, or cannot be stood on.
    #[error(transparent)]
    Ends(#[from] EndError),
}

impl MazeRecipe {
    /// Makes the maze.
    pub fn build(&self) -> Result<Maze, MakeError> {
        self.build_with(&Control::default())
    }

    /// Makes the maze, unless `control` stops the work first.
    pub fn build_with(&self, control: &Control) -> Result<Maze, MakeError> {
        let made = self.make(control)?;
        let maze = Maze::try_from(made.maze).expect("a carved maze has cells and ends");
        Ok(Maze { recipe: Some(made.recipe), dead_ends_opened: made.dead_ends_opened, ..maze })
    }
}

impl Maze {
    /// The recipe of a maze of so many columns and rows of cells, with seed 0.
    pub fn builder(width: usize, height: usize) -> MazeRecipe {
        MazeRecipe::default().width(width).height(height)
    }

    /// A maze of squares with walls of your own, from the top left cell to the bottom right one.
    ///
    /// `is_open(cell, direction)` is asked once about each inner wall, as the east or the south
    /// side of a cell.
    ///
    /// ```
    /// use daedal_grid::Direction;
    /// use daedal_maze::Maze;
    ///
    /// let comb = Maze::from_fn(4, 3, |cell, direction| cell.y == 0 || direction == Direction::South)?;
    /// assert_eq!(comb.stats().solution, Some(5));
    /// # Ok::<(), daedal_grid::SizeError>(())
    /// ```
    pub fn from_fn(
        width: usize,
        height: usize,
        is_open: impl FnMut(Point, Direction) -> bool,
    ) -> Result<Self, SizeError> {
        let layout = Layout::Cells(square_cells(width, height, is_open)?);
        let goal = Point::new(width - 1, height - 1);
        let puzzle = RoutePuzzle::new(WallOrigin::Maze, layout, Some(Point::new(0, 0)), vec![goal]);
        Ok(Self { puzzle, picture: None, recipe: None, dead_ends_opened: None })
    }

    /// This maze with another start, and with goals of which any one will do.
    pub fn with_ends(mut self, start: Point, goals: &[Point]) -> Result<Self, EndError> {
        self.puzzle.start = Some(start);
        self.puzzle.goals = goals.to_vec();
        self.puzzle.ends()?;
        Ok(Self { picture: None, recipe: None, ..self })
    }

    /// The shape of its cells.
    pub fn shape(&self) -> Shape {
        self.graph().tiling().shape()
    }

    /// The cells in a row; in a circle, those of the outer ring.
    pub fn width(&self) -> usize {
        self.graph().tiling().width()
    }

    /// The rows; in a circle, the rings.
    pub fn height(&self) -> usize {
        self.graph().tiling().height()
    }

    /// The cell where a route begins.
    pub fn start(&self) -> Point {
        self.puzzle.start.expect("a maze has a start")
    }

    /// The cells where a route may end.
    pub fn goals(&self) -> &[Point] {
        &self.puzzle.goals
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        let graph = self.graph();
        graph.tiling().nodes().map(|node| graph.point(node))
    }

    /// Each crossing of a weave maze, and the direction of its upper passage: east or south.
    ///
    /// A crossing is open on all four sides, but a route may only go straight through it.
    pub fn crossings(&self) -> impl Iterator<Item = (Point, Direction)> {
        let graph = self.graph();
        graph.crossings().filter_map(|node| Some((graph.point(node), graph.bridge(node)?)))
    }

    /// Whether a square cell has no wall on this side. The entrance and the exit count as open.
    ///
    /// It is false for cells of other shapes; see [`Maze::neighbours`] and [`Maze::walls`].
    pub fn is_open(&self, cell: Point, direction: Direction) -> bool {
        let graph = self.graph();
        let has_opening =
            |node| graph.openings(node).has(direction as Way) || graph.bridge(node).is_some();
        self.shape() == Shape::Square && graph.node_at(cell).is_some_and(has_opening)
    }

    /// The cells that a passage leads to from `cell`.
    pub fn neighbours(&self, cell: Point) -> impl Iterator<Item = Point> {
        let graph = self.graph();
        graph.node_at(cell).into_iter().flat_map(move |node| {
            graph
                .exits(node)
                .chain(graph.ways_beneath(node))
                .map(move |way| graph.point(graph.step(node, way)))
        })
    }

    /// Every wall once, as a line or an arc to draw. A cell is about one unit across.
    pub fn walls(&self) -> impl Iterator<Item = Edge> {
        let graph = self.graph();
        graph.walls().map(|side| graph.tiling().edge(side.node, side.way))
    }

    /// The middle of a cell, in the units of [`Maze::walls`].
    pub fn centre(&self, cell: Point) -> Option<Spot> {
        let graph = self.graph();
        graph.node_at(cell).map(|node| graph.tiling().centre(node))
    }

    /// The cells of a shortest route, both ends included; `None` if there is no route.
    pub fn shortest_route(&self) -> Option<Vec<Point>> {
        let route = shortest_route(self.graph(), &self.puzzle.ends().ok()?)?;
        Some(self.puzzle.points(&route))
    }

    /// Its measures, counted in cells.
    pub fn stats(&self) -> Stats {
        Stats { dead_ends_opened: self.dead_ends_opened, ..Stats::of(&self.puzzle) }
    }

    /// The recipe that makes this maze again, if it was made from one.
    pub fn recipe(&self) -> Option<&MazeRecipe> {
        self.recipe.as_ref()
    }

    /// Begins a game on the start, to be played one step at a time.
    ///
    /// ```
    /// use daedal_maze::Maze;
    /// use daedal_maze::play::Ending;
    ///
    /// let maze = Maze::builder(5, 5).build()?;
    /// let mut game = maze.play();
    /// for cell in &maze.shortest_route().expect("a new maze has a route")[1..] {
    ///     game.step(*cell);
    /// }
    /// assert_eq!(game.ending(), Some(Ending::Escaped));
    /// # Ok::<(), daedal_maze::make::MakeError>(())
    /// ```
    pub fn play(&self) -> Game<'_> {
        Game::new(&self.puzzle, None).expect("a maze has valid ends")
    }

    /// How many dead ends braiding removed, if the maze was braided.
    pub fn dead_ends_opened(&self) -> Option<usize> {
        self.dead_ends_opened
    }

    fn graph(&self) -> &Cells {
        match &self.puzzle.layout {
            Layout::Cells(cells) => cells,
            Layout::Grid(_) => unreachable!("a maze is only ever made from cells"),
        }
    }
}

/// A picture whose walls fill squares becomes the cells that it shows.
///
/// Collectibles and quests may lie between the cells of a picture, so they are not in play in
/// the [`Maze`]. They are there again when it is turned back into a [`RoutePuzzle`].
impl TryFrom<RoutePuzzle> for Maze {
    type Error = MazeError;

    fn try_from(puzzle: RoutePuzzle) -> Result<Self, MazeError> {
        puzzle.ends()?;
        let Layout::Grid(picture) = &puzzle.layout else {
            return Ok(Self { puzzle, picture: None, recipe: None, dead_ends_opened: None });
        };
        let layout = Layout::Cells(cells_of(picture).ok_or(MazeError::NoCells)?);
        let cell_of = |&at: &Point| cell_at(picture, at).ok_or(MazeError::EndBetweenCells(at));
        let start = puzzle.start.as_ref().map(cell_of).transpose()?;
        let goals = puzzle.goals.iter().map(cell_of).collect::<Result<_, _>>()?;
        let in_cells = RoutePuzzle::new(WallOrigin::Maze, layout, start, goals);
        Ok(Self { puzzle: in_cells, picture: Some(puzzle), recipe: None, dead_ends_opened: None })
    }
}

/// The maze as its recipe or its file gave it, which for plain squares is a picture.
impl From<Maze> for RoutePuzzle {
    fn from(maze: Maze) -> Self {
        maze.picture.unwrap_or(maze.puzzle)
    }
}

/// The maze in cells.
impl AsRef<RoutePuzzle> for Maze {
    fn as_ref(&self) -> &RoutePuzzle {
        &self.puzzle
    }
}

/// Two mazes are equal when their walls and ends are, however they were made.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }
}

fn square_cells(
    width: usize,
    height: usize,
    mut is_open: impl FnMut(Point, Direction) -> bool,
) -> Result<Cells, SizeError> {
    let tiling = Tiling::square(width, height)?;
    let mut cells = Cells::closed(tiling.clone());
    for node in tiling.nodes() {
        for direction in [Direction::East, Direction::South] {
            let way = direction as Way;
            if tiling.exits(node).has(way) && is_open(tiling.point(node), direction) {
                cells.open(node, way);
            }
        }
    }
    Ok(cells)
}

/// The cells of a picture, if it has an open square for each and a post at each of their corners.
fn cells_of(picture: &Grid) -> Option<Cells> {
    let is_open = |cell: Point, direction| {
        picture.is_open(Point::new(2 * cell.x + 1, 2 * cell.y + 1).beside(direction))
    };
    let mut cells = square_cells(picture.width() / 2, picture.height() / 2, is_open).ok()?;
    let tiling = cells.tiling().clone();
    for node in tiling.nodes() {
        for way in tiling.outer_sides(node) {
            if is_open(tiling.point(node), Direction::from_index(way.into())) {
                cells.open_gate(node, way);
            }
        }
    }
    (cells.picture().as_ref() == Some(picture)).then_some(cells)
}

/// The cell at a square of a picture. A gap in the outer wall belongs to the cell behind it.
fn cell_at(picture: &Grid, square: Point) -> Option<Point> {
    let x = square.x.clamp(1, picture.width() - 2);
    let y = square.y.clamp(1, picture.height() - 2);
    (x % 2 == 1 && y % 2 == 1).then(|| Point::new(x / 2, y / 2))
}
