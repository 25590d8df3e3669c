//! Moving the start and the goals of a maze or a field.

#[cfg(feature = "pictures")]
mod place;

use daedal_grid::Point;
use daedal_maze::Unit;

#[cfg(feature = "pictures")]
pub use self::place::Place;
use crate::error::{Error, Result};
use crate::kinds::Body;
use crate::puzzle::Puzzle;

impl Puzzle {
    /// This maze or field with another start or other goals; `None` and `&[]` keep its own.
    pub fn with_ends(self, start: Option<Point>, goals: &[Point]) -> Result<Self> {
        #[cfg(feature = "pictures")]
        if self.has_picture() {
            let goals: Vec<_> = goals.iter().map(|&goal| goal.into()).collect();
            return self.with_places(start.map(Into::into), &goals);
        }
        self.with_points(start, goals)
    }

    /// Moves the ends to points of the board as it is.
    fn with_points(mut self, start: Option<Point>, goals: &[Point]) -> Result<Self> {
        let (width, height) = self.size();
        if start.is_none() && goals.is_empty() {
            return Ok(self);
        }
        let Body::Route(maze) = &mut self.body else {
            let noun = self.kind().noun();
            return Err(Error::option(format!("a {noun} has no start or goal to move")));
        };
        let ends = start.iter().map(|at| ("start", at)).chain(goals.iter().map(|at| ("goal", at)));
        for (end, &at) in ends {
            let unit = match maze.unit() {
                Unit::Grid => "squares, walls included",
                Unit::Cells => "cells",
            };
            maze.end_at(end, at).map_err(|error| {
                Error::option(format!(
                    "{error}; the board is {width}×{height} {unit}, counted from 0,0"
                ))
            })?;
        }
        let start = start.or(maze.start);
        let goals = if goals.is_empty() { maze.goals.clone() } else { goals.to_vec() };
        if start != maze.start || goals != maze.goals {
            maze.start = start;
            maze.goals = goals;
            self.recipe = None;
            self.solution = None;
        }
        Ok(self)
    }
}
