//! Conversions between a puzzle of any kind and the typed puzzles.

use daedal_coil::Board;
use daedal_coil::generate::Generated as GeneratedBoard;
use daedal_maze::field::MadeField;
use daedal_maze::make::Made;
use daedal_maze::{Field, Maze, RoutePuzzle};

use crate::error::{Error, Result};
use crate::kinds::{Body, Recipe};
use crate::puzzle::Puzzle;
use crate::solution::Solution;

/// The puzzle equals the one that the maze's recipe makes. So a plain maze of squares becomes its
/// picture, in which cell `x,y` is the point `2x+1,2y+1`.
impl From<Maze> for Puzzle {
    fn from(maze: Maze) -> Self {
        let recipe = maze.recipe().cloned().map(Recipe::Maze);
        let dead_ends_opened = maze.dead_ends_opened();
        Self { recipe, dead_ends_opened, ..RoutePuzzle::from(maze).into() }
    }
}

impl From<Field> for Puzzle {
    fn from(field: Field) -> Self {
        let recipe = field.recipe().cloned().map(Recipe::Field);
        Self { recipe, ..RoutePuzzle::from(field).into() }
    }
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        Self::new(board)
    }
}

impl From<RoutePuzzle> for Puzzle {
    fn from(puzzle: RoutePuzzle) -> Self {
        Puzzle::new(Body::Route(puzzle))
    }
}

impl From<Made> for Puzzle {
    fn from(made: Made) -> Self {
        Self::new(made)
    }
}

impl From<MadeField> for Puzzle {
    fn from(made: MadeField) -> Self {
        Self::new(made)
    }
}

impl From<GeneratedBoard> for Puzzle {
    fn from(GeneratedBoard { board, solution }: GeneratedBoard) -> Self {
        Self { solution: Some(Solution::Slides(solution)), ..Puzzle::new(Body::Coil(board)) }
    }
}

/// ```
/// use daedal::{Maze, Point, Puzzle};
///
/// let puzzle: Puzzle = "# ###\n#   #\n### #".parse()?;
/// let maze = Maze::try_from(&puzzle)?;
/// assert_eq!(maze.goals(), [Point::new(1, 0)]);
/// # Ok::<(), daedal::Error>(())
/// ```
impl TryFrom<&Puzzle> for Maze {
    type Error = Error;

    fn try_from(puzzle: &Puzzle) -> Result<Self> {
        Ok(puzzle.maze()?.clone().try_into()?)
    }
}

/// Any maze or field whose walls fill squares can be taken as a field.
impl TryFrom<&Puzzle> for Field {
    type Error = Error;

    fn try_from(puzzle: &Puzzle) -> Result<Self> {
        Self::from_route_puzzle(puzzle.maze()?).ok_or_else(|| puzzle.is_not("a field of squares"))
    }
}

impl TryFrom<&Puzzle> for Board {
    type Error = Error;

    fn try_from(puzzle: &Puzzle) -> Result<Self> {
        Ok(puzzle.board()?.clone().into())
    }
}
