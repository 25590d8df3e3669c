//! One puzzle of a book, of whichever kind.

use daedal::{Error, Puzzle, Recipe, Result};
use daedal_grid::{Control, FastRandom, Random, Seed};
use daedal_maze::trail::{Trail, TrailRecipe, TrailRule};

use crate::grading::replace;
use crate::plan::is_rows;
use crate::{Graded, Level, PuzzleOptions, Subject};

/// The columns and rows of a number or word maze, for each level.
const TRAIL_SIZES: [(usize, usize); 5] = [(5, 5), (6, 7), (7, 8), (8, 10), (10, 12)];

#[derive(Clone, Debug)]
pub enum Content {
    /// A maze or a Coil board.
    Graded(Box<Graded>),
    /// A number or word maze, whose level is that of its size.
    Trail(Box<Trail>, Level),
}

impl From<Graded> for Content {
    fn from(graded: Graded) -> Self {
        Self::Graded(Box::new(graded))
    }
}

impl Content {
    /// A number or word maze from the random stream named `stream`.
    pub fn trail(options: &PuzzleOptions, level: Level, stream: &str) -> Result<Self> {
        let (width, height) = TRAIL_SIZES[usize::from(level.get()) - 1];
        let recipe = TrailRecipe::default()
            .multiples(options.multiples)
            .count_by(options.count_by)
            .word(options.word.clone())
            .width(width)
            .height(height);
        Self::trail_of(recipe.seed(short_seed(stream)), level)
    }

    fn trail_of(recipe: TrailRecipe, level: Level) -> Result<Self> {
        Ok(Self::Trail(Box::new(recipe.build().map_err(Error::option)?), level))
    }

    /// The puzzle whose recipe differs from this one's only in its seed.
    pub fn with_seed(&self, seed: &Seed, control: &Control) -> Result<Self> {
        match self {
            Self::Trail(trail, level) => {
                Self::trail_of(trail.recipe().clone().seed(seed.clone()), *level)
            }
            Self::Graded(graded) => {
                let recipe = match graded.recipe().clone().seed(seed.clone()) {
                    Recipe::Coil(board) => Recipe::Coil(board.unique(true)),
                    maze => maze,
                };
                Ok(Graded::exactly(&recipe, control)?.into())
            }
        }
    }

    /// The seed of another puzzle like this one, which `is_new` accepts.
    pub fn another_seed(
        &self,
        is_new: impl Fn(&Puzzle) -> bool,
        control: &Control,
    ) -> Result<Seed> {
        Ok(match self {
            Self::Trail(trail, _) => short_seed(&format!("{} redo", trail.recipe().seed)),
            Self::Graded(old) => {
                replace::another(old, is_new, control)?.recipe().seed_value().clone()
            }
        })
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Graded(graded) => Some(&graded.puzzle),
            Self::Trail(..) => None,
        }
    }

    pub fn subject(&self) -> Subject {
        let recipe = self.puzzle().and_then(Puzzle::recipe);
        recipe.and_then(Subject::of).unwrap_or(Subject::Trail)
    }

    pub fn level(&self) -> Level {
        match self {
            Self::Graded(graded) => graded.level,
            Self::Trail(_, level) => *level,
        }
    }

    pub fn steps(&self) -> usize {
        match self {
            Self::Graded(graded) => graded.steps,
            Self::Trail(trail, _) => trail.route().len() - 1,
        }
    }

    /// A number or word maze has no walls to mislead a walker, so its effort is its steps.
    pub fn effort(&self) -> f64 {
        match self {
            Self::Graded(graded) => graded.effort,
            Self::Trail(..) => self.steps() as f64,
        }
    }

    /// The command that makes the puzzle again. It names a mask's file in place of its rows.
    pub fn command(&self, options: &PuzzleOptions) -> String {
        let quoted = |word: &str| shlex::try_quote(word).unwrap_or_default().into_owned();
        let mask_file = options.mask.as_deref().filter(|&mask| !is_rows(mask) && mask != "-");
        match self {
            Self::Graded(graded) => match (graded.recipe(), mask_file) {
                (Recipe::Maze(maze), Some(path)) => {
                    let name = path.rsplit(std::path::is_separator).next().unwrap_or(path);
                    format!("{} --mask {}", Recipe::Maze(maze.clone().mask(None)), quoted(name))
                }
                (recipe, _) => recipe.to_string(),
            },
            Self::Trail(trail, _) => {
                let TrailRecipe { width, height, seed, .. } = trail.recipe();
                let rule = match trail.rule() {
                    TrailRule::CountBy(step) => format!(" --count-by {step}"),
                    TrailRule::Word(word) => format!(" --word {}", quoted(word)),
                    TrailRule::Multiples(factor) => format!(" --multiples {factor}"),
                    _ => String::new(),
                };
                format!(
                    "daedal trail -w {width} -H {height} -s {}{rule}",
                    quoted(&seed.to_string())
                )
            }
        }
    }
}

fn short_seed(stream: &str) -> Seed {
    (FastRandom::new(&Seed::text(stream)).below(1_000_000_000) as u64).into()
}
