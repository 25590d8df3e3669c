//! Measuring how hard puzzles are, and picking them by it.
//!
//! A chapter with a level is picked [`by_level`]. One without is picked [`by_size`], and then its
//! trivial mazes are exchanged by [`replace`].

pub mod by_level;
pub mod by_size;
mod level;
pub mod replace;
mod route;

use daedal::{Error, Puzzle, Recipe, Result};
use daedal_coil::hardness::Effort;
use daedal_grid::{Control, FastRandom, Random};
use daedal_maze::measure;

pub use self::by_level::puzzle_of_level;
use self::level::{COIL_EFFORT, MAZE_EFFORT, MAZE_STEPS};
pub use self::level::{Level, Levels};
use self::route::Route;

/// Coil boards whose search is longer than this tie.
const MOST_SLIDES: u64 = 10_000_000;
const LEAST_PERCENT_OPEN: usize = 68;

/// A solved puzzle, and how hard it is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Graded {
    /// It has its recipe and its solution.
    pub puzzle: Puzzle,
    /// Its place on the scale of all books.
    pub level: Level,
    /// The moves from cell to cell on the shortest route, or the slides of a Coil solution.
    pub steps: usize,
    /// For a maze, the mean steps of a walker with no map; for Coil, the slides that could be tried.
    pub effort: f64,
    /// Whether the route is nearly straight, or has no wrong turn that is long and promising.
    pub is_trivial: bool,
}

impl Graded {
    /// Exactly the puzzle of a recipe.
    pub(crate) fn exactly(recipe: &Recipe, control: &Control) -> Result<Self> {
        let puzzle = recipe.make_with(control)?;
        let effort = effort_of(&puzzle, control)?;
        Self::new(puzzle, effort)?.solved()
    }

    /// A maze is left unsolved, since most that are graded are not picked.
    fn new(puzzle: Puzzle, effort: f64) -> Result<Self> {
        let Ok(maze) = puzzle.maze() else {
            let level = Level::reached(effort, &COIL_EFFORT);
            let solved = Self { puzzle, level, steps: 0, effort, is_trivial: false }.solved()?;
            let steps = solved.puzzle.known_solution().map_or(0, |solution| solution.moves());
            return Ok(Self { steps, ..solved });
        };
        let Route { steps, is_trivial } = Route::of(maze).ok_or_else(no_route)?;
        let by_steps = Level::reached(steps as f64, &MAZE_STEPS);
        let level = by_steps.min(Level::reached(effort, &MAZE_EFFORT));
        Ok(Self { puzzle, level, steps, effort, is_trivial })
    }

    pub(crate) fn solved(mut self) -> Result<Self> {
        if self.puzzle.known_solution().is_none() {
            self.puzzle.set_known_solution(self.puzzle.solve()?.into_solution());
        }
        Ok(self)
    }

    pub(crate) fn recipe(&self) -> &Recipe {
        self.puzzle.recipe().expect("a graded puzzle was made from a recipe")
    }
}

fn no_route() -> Error {
    Error::not_found("the maze has no route")
}

fn effort_of(puzzle: &Puzzle, control: &Control) -> Result<f64> {
    let Ok(board) = puzzle.board() else {
        return measure::effort(puzzle.maze()?, control)?.ok_or_else(no_route);
    };
    let effort = Effort::of(board, MOST_SLIDES, control).nodes_all as f64;
    control.check()?;
    Ok(effort)
}

/// The recipe's maze, or the first Coil board from its seed on that has just one solution, and
/// its effort. `None` for a board that is too much wall to look well.
fn candidate(recipe: &Recipe, control: &Control) -> Result<Option<(f64, Puzzle)>> {
    control.check()?;
    let puzzle: Puzzle = match recipe {
        Recipe::Coil(recipe) => {
            let picked = recipe.clone().unique(true).build_with(control)?;
            let board = picked.grid();
            if board.count_open() * 100 < LEAST_PERCENT_OPEN * board.width() * board.height() {
                return Ok(None);
            }
            picked.into()
        }
        _ => recipe.make_with(control)?,
    };
    Ok(Some((effort_of(&puzzle, control)?, puzzle)))
}

/// The [`candidate`] of a recipe, graded.
pub fn graded(recipe: &Recipe, control: &Control) -> Result<Option<Graded>> {
    candidate(recipe, control)?.map(|(effort, puzzle)| Graded::new(puzzle, effort)).transpose()
}

/// `recipe` with the next seed of a stream. Seeds are short enough to type.
fn reseeded(recipe: &Recipe, random: &mut FastRandom) -> Recipe {
    recipe.clone().seed(random.below(1_000_000_000) as u64)
}
