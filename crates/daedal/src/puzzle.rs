//! A puzzle of any kind, and what is known of where it came from.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use daedal_coil::geometry::Geometry;
use daedal_grid::{Grid, Point, Seed};
use daedal_maze::format::Placement;
use daedal_maze::measure::Stats;
use daedal_maze::{Layout, RoutePuzzle};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Error, Recipe, Result, Solution};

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

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Maze => "maze",
            Self::Field => "field",
            Self::Coil => "coil",
        })
    }
}

/// The walls and ends of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, clippy::large_enum_variant)]
pub enum Body {
    /// A maze or a field.
    Maze(RoutePuzzle),
    Coil(Grid),
}

/// A maze, a field or a Coil board.
///
/// Two are equal when their walls, ends and items are, however they were made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    #[doc(hidden)]
    pub body: Body,
    #[doc(hidden)]
    pub recipe: Option<Recipe>,
    /// The seed that a py_maze save names, where there is no recipe.
    #[doc(hidden)]
    pub label: Option<Seed>,
    /// The solution that it was made or stored with, replayed. No solver reads it.
    #[doc(hidden)]
    pub solution: Option<Solution>,
    /// How many dead ends braiding opened, if this run braided.
    #[doc(hidden)]
    pub dead_ends_opened: Option<usize>,
    /// The picture file that it was read from, and where in that it lies.
    #[doc(hidden)]
    pub original: Option<(Arc<[u8]>, Placement)>,
    pub(crate) notes: Vec<String>,
}

#[doc(hidden)]
impl From<Body> for Puzzle {
    fn from(body: Body) -> Self {
        let notes = Vec::new();
        Self {
            body,
            recipe: None,
            label: None,
            solution: None,
            dead_ends_opened: None,
            original: None,
            notes,
        }
    }
}

impl Puzzle {
    /// Whether this is a maze, a field or a Coil board.
    pub fn kind(&self) -> Kind {
        match &self.body {
            Body::Maze(maze) if maze.kind == daedal_maze::Kind::Maze => Kind::Maze,
            Body::Maze(_) => Kind::Field,
            Body::Coil(_) => Kind::Coil,
        }
    }

    /// Columns and rows, in the unit that its points use: a square maze counts its walls too.
    pub fn size(&self) -> (usize, usize) {
        match &self.body {
            Body::Coil(grid) | Body::Maze(RoutePuzzle { layout: Layout::Grid(grid), .. }) => {
                (grid.width(), grid.height())
            }
            Body::Maze(RoutePuzzle { layout: Layout::Cells(cells), .. }) => {
                (cells.tiling().width(), cells.tiling().height())
            }
        }
    }

    /// The recipe that makes this puzzle again, if it is known.
    pub fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref()
    }

    /// What had to be assumed to read or make it, as sentences for the user.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Its measures: the JSON object that `daedal stats` prints.
    pub fn stats(&self) -> Value {
        match &self.body {
            Body::Maze(maze) => serde_json::json!(self.maze_stats(maze)),
            Body::Coil(board) => serde_json::json!(Geometry::of(board)),
        }
    }

    /// This maze or field with another start or other goals; `None` and `&[]` keep its own.
    pub fn with_ends(mut self, start: Option<Point>, goals: &[Point]) -> Result<Self> {
        if start.is_none() && goals.is_empty() {
            return Ok(self);
        }
        let Body::Maze(maze) = &mut self.body else {
            return Err(Error::option("a Coil board has no start or goal to move"));
        };
        let ends = start.iter().map(|at| ("start", at)).chain(goals.iter().map(|at| ("goal", at)));
        for (end, &at) in ends {
            maze.end_at(end, at).map_err(Error::option)?;
        }
        let before = (maze.start, maze.goals.clone());
        maze.start = start.or(maze.start);
        if !goals.is_empty() {
            maze.goals = goals.to_vec();
        }
        if (maze.start, &maze.goals) != (before.0, &before.1) {
            (self.recipe, self.solution) = (None, None);
        }
        Ok(self)
    }
}

#[doc(hidden)]
impl Puzzle {
    pub fn maze(&self) -> Result<&RoutePuzzle> {
        match &self.body {
            Body::Maze(maze) => Ok(maze),
            Body::Coil(_) => Err(Error::content("this is a Coil board, not a maze or a field")),
        }
    }

    /// The Coil board. Rows of `.` and `X` that mark no ends are read as a field, but serve as one.
    pub fn board(&self) -> Result<&Grid> {
        match &self.body {
            Body::Coil(board) => Ok(board),
            Body::Maze(RoutePuzzle { layout: Layout::Grid(grid), start: None, goals, .. })
                if goals.is_empty() =>
            {
                Ok(grid)
            }
            Body::Maze(_) => {
                Err(Error::content(format!("this is a {}, not a Coil board", self.kind())))
            }
        }
    }

    pub fn maze_stats(&self, maze: &RoutePuzzle) -> Stats {
        Stats { dead_ends_opened: self.dead_ends_opened, ..Stats::of(maze) }
    }

    pub fn seed(&self) -> Option<&Seed> {
        self.recipe.as_ref().map(Recipe::seed_value).or(self.label.as_ref())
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
