//! Puzzles as environments for reinforcement learning, many of which are stepped at once.
//!
//! ```
//! use daedal::Recipe;
//! use daedal_study::environment::{AGENT, Environments};
//!
//! let mut games = Environments::new(Recipe::maze().size(3, 3), 2, None)?;
//! games.reset(&[1.into(), 2.into()])?;
//! games.step(&[2, 0])?;
//! // Both began in the gate at 1,0 of a 7×7 picture. The first went down; the second could not go up.
//! assert_eq!([games.observations()[7 + 1], games.observations()[49 + 1]], [AGENT; 2]);
//! # Ok::<(), daedal::Error>(())
//! ```

use daedal::{Control, Direction, Error, Point, Recipe, Result, Seed};
use daedal_grid::FastRandom;
use daedal_maze::Unit;

use crate::kinds::{self, ArrayShape, Encoding, Movement, Support};

/// In an observation, a square that can be entered.
pub const FLOOR: u8 = 0;
/// A wall.
pub const WALL: u8 = 1;
/// Where the agent stands.
pub const AGENT: u8 = 2;
/// The goal of a maze or a field.
pub const GOAL: u8 = 3;
/// A cell of a Coil board that has been visited, and now blocks the way.
pub const VISITED: u8 = 4;

/// Unless told otherwise, an episode is cut off after this many steps for each open square.
const STEPS_PER_SQUARE: u64 = 4;

/// What one step did to one environment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the puzzle was solved, which earns a reward of 1.
    pub solved: bool,
    /// Whether the episode is over: the puzzle was solved, or no move is left.
    pub terminated: bool,
    /// Whether the episode reached its limit of steps.
    pub truncated: bool,
}

/// Environments that each play one puzzle after another from the same recipe.
///
/// The actions 0 to 3 are up, right, down and left. In a maze or a field the agent moves one square
/// of the puzzle's array. On a Coil board it starts where the known solution does, and slides until
/// it is blocked. An action that is blocked at once changes nothing.
pub struct Environments {
    source: Source,
    games: Vec<Game>,
    /// The squares of every game, one after another.
    observations: Vec<u8>,
}

/// What makes the puzzles.
struct Source {
    recipe: Recipe,
    support: &'static dyn Support,
    encoding: &'static dyn Encoding,
    movement: Movement,
    shape: ArrayShape,
    step_limit: Option<u64>,
}

struct Game {
    /// What the seed of each puzzle is drawn from.
    seeds: FastRandom,
    at: Point,
    floors_left: usize,
    steps_left: u64,
    outcome: Outcome,
}

impl Environments {
    /// Makes `count` environments, which must be [reset](Environments::reset) before they are used.
    pub fn new(recipe: Recipe, count: usize, step_limit: Option<u64>) -> Result<Self> {
        recipe.validate()?;
        let support = kinds::of(recipe.kind())?;
        let refusal =
            || Error::option("an environment needs a Coil board, or squares without costs");
        let encoding = support.encoding().ok_or_else(refusal)?;
        let layout = encoding.layout(&recipe)?;
        let movement = layout.movement.filter(|_| !layout.has_costs).ok_or_else(refusal)?;
        if count == 0 || step_limit == Some(0) {
            return Err(Error::option(
                "the number of environments, and of steps, must be at least 1",
            ));
        }
        let length = count.saturating_mul(layout.shape.area());
        daedal_grid::check_memory(length as u64)?;
        let game = |index| Game {
            seeds: FastRandom::new(&Seed::from(index as u64)),
            at: Point::default(),
            floors_left: 0,
            steps_left: 0,
            outcome: Outcome { terminated: true, ..Outcome::default() },
        };
        Ok(Self {
            source: Source { recipe, support, encoding, movement, shape: layout.shape, step_limit },
            games: (0..count).map(game).collect(),
            observations: vec![WALL; length],
        })
    }

    /// The environments, rows and columns of the observations.
    pub fn shape(&self) -> [usize; 3] {
        [self.games.len(), self.source.shape.rows, self.source.shape.columns]
    }

    /// Starts a new episode in each environment. Its seed decides that one and all that follow.
    pub fn reset(&mut self, seeds: &[Seed]) -> Result<()> {
        if seeds.len() != self.games.len() {
            return Err(Error::option(format!(
                "expected {} seeds, not {}",
                self.games.len(),
                seeds.len()
            )));
        }
        let all_squares = self.observations.chunks_exact_mut(self.source.shape.area());
        for ((game, squares), seed) in self.games.iter_mut().zip(all_squares).zip(seeds) {
            game.seeds = FastRandom::new(seed);
            game.begin(squares, &self.source)?;
        }
        Ok(())
    }

    /// Takes one action in each environment. One whose episode ended at the last step ignores its
    /// action, and starts a new episode instead.
    pub fn step(&mut self, actions: &[u8]) -> Result<()> {
        if actions.len() != self.games.len() || actions.iter().any(|&action| action > 3) {
            return Err(Error::option(format!(
                "expected {} actions, each from 0 to 3",
                self.games.len()
            )));
        }
        let all_squares = self.observations.chunks_exact_mut(self.source.shape.area());
        for ((game, squares), &action) in self.games.iter_mut().zip(all_squares).zip(actions) {
            if game.outcome.terminated || game.outcome.truncated {
                game.begin(squares, &self.source)?;
            } else {
                game.act(Direction::from_index(action.into()), squares, &self.source);
            }
        }
        Ok(())
    }

    /// The squares of every environment, in reading order.
    pub fn observations(&self) -> &[u8] {
        &self.observations
    }

    /// What the last step did to each environment.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.games.iter().map(|game| game.outcome)
    }

    /// For each environment, which of the four actions would move its agent.
    pub fn action_masks(&self) -> impl Iterator<Item = [bool; 4]> {
        let shape = self.source.shape;
        let games = self.games.iter().zip(self.observations.chunks_exact(shape.area()));
        games.map(move |(game, squares)| {
            Direction::ALL.map(|dir| game.ahead(dir, squares, shape).is_some())
        })
    }
}

impl Game {
    fn begin(&mut self, squares: &mut [u8], source: &Source) -> Result<()> {
        // Thirty bits are within what every generator takes.
        let seed = Seed::from(self.seeds.next_u64() >> 34);
        let puzzle = source.support.make(&source.recipe, &seed, None, &Control::default())?;
        let puzzle = source.support.recounted(&puzzle, Unit::Grid).unwrap_or(puzzle);
        let arrays = source.encoding.arrays(&puzzle, None, source.shape)?;
        squares.copy_from_slice(&arrays.puzzle);
        let solution_start = || Some(puzzle.known_solution()?.slides()?.start);
        let start = arrays.ends.map(|[start, _]| start).or_else(solution_start);
        self.at = start.ok_or_else(|| Error::option("this puzzle has no start"))?;
        if let Some([_, goal]) = arrays.ends {
            squares[source.shape.index(goal)] = GOAL;
        }
        squares[source.shape.index(self.at)] = AGENT;
        self.floors_left = squares.iter().filter(|&&square| square == FLOOR).count();
        self.steps_left =
            source.step_limit.unwrap_or(STEPS_PER_SQUARE * (self.floors_left as u64 + 1));
        self.outcome = Outcome::default();
        Ok(())
    }

    /// The next square in a direction, if it can be entered.
    fn ahead(&self, dir: Direction, squares: &[u8], shape: ArrayShape) -> Option<Point> {
        let next = self.at.beside(dir);
        let is_inside = next.x < shape.columns && next.y < shape.rows;
        (is_inside && matches!(squares[shape.index(next)], FLOOR | GOAL)).then_some(next)
    }

    /// Moves the agent, leaving `trail` behind it, and gives what it stepped on.
    fn enter(&mut self, next: Point, trail: u8, squares: &mut [u8], shape: ArrayShape) -> u8 {
        squares[shape.index(self.at)] = trail;
        self.at = next;
        std::mem::replace(&mut squares[shape.index(next)], AGENT)
    }

    fn act(&mut self, dir: Direction, squares: &mut [u8], source: &Source) {
        let shape = source.shape;
        let solved = match source.movement {
            Movement::Step => {
                let next = self.ahead(dir, squares, shape);
                next.is_some_and(|next| self.enter(next, FLOOR, squares, shape) == GOAL)
            }
            Movement::Slide => {
                while let Some(next) = self.ahead(dir, squares, shape) {
                    self.enter(next, VISITED, squares, shape);
                    self.floors_left -= 1;
                }
                self.floors_left == 0
            }
        };
        self.steps_left -= 1;
        let terminated =
            solved || Direction::ALL.iter().all(|&dir| self.ahead(dir, squares, shape).is_none());
        self.outcome =
            Outcome { solved, terminated, truncated: !terminated && self.steps_left == 0 };
    }
}
