//! Backward growth: keep a solution, and lengthen it at its start.
//!
//! Walling up the first cell of any solution leaves a solution, because that cell blocked every
//! later slide anyway. So growth, which undoes that, can reach every solvable board.

use daedal_grid::{Control, Direction, FastRandom, Grid, Point, Random};

use super::{CoilRecipe, GenerateError, Generated, RecipeError, poll};
use crate::Solution;

/// A solvable board that can grow and shrink at its start.
pub struct Growth {
    board: Grid,
    start: Point,
    /// The way that each step grew, from the finish.
    grown: Vec<Direction>,
}

impl Growth {
    /// One open cell: number `finish`, in reading order.
    pub fn new(mut board: Grid, finish: usize) -> Self {
        let start = Point::new(finish % board.width(), finish / board.width());
        board.set_open(start, true);
        Self { board, start, grown: Vec::new() }
    }

    /// The start's number, in reading order.
    pub fn start(&self) -> usize {
        self.start.y * self.board.width() + self.start.x
    }

    /// Whether a new start fits on this side: its slide must stop at the old one, or carry on
    /// along the path.
    pub fn can_grow(&self, dir: Direction) -> bool {
        let new = self.start.beside(dir);
        let beyond = self.start.beside(dir.reverse());
        self.board.contains(new)
            && !self.board.is_open(new)
            && (!self.board.is_open(beyond) || self.grown.last() == Some(&dir))
    }

    pub fn grow(&mut self, dir: Direction) {
        self.start = self.start.beside(dir);
        self.board.set_open(self.start, true);
        self.grown.push(dir);
    }

    pub fn shrink(&mut self) {
        if let Some(dir) = self.grown.pop() {
            self.board.set_open(self.start, false);
            self.start = self.start.beside(dir.reverse());
        }
    }
}

pub fn validate(recipe: &CoilRecipe) -> Result<(), RecipeError> {
    recipe.code.as_deref().map(Code::parse).transpose().map(drop)
}

pub fn make(recipe: &CoilRecipe, control: &Control) -> Result<Generated, GenerateError> {
    let board = Grid::new(recipe.width, recipe.height)?;
    let area = recipe.width * recipe.height;
    if let Some(code) = &recipe.code {
        let mut code = Code::parse(code)?;
        let steps = code.divide(area);
        let finish = code.divide(area);
        let mut digits = code.0.iter().rev().flat_map(|digit| [digit % 4, digit / 4]);
        let choose = |count| usize::from(digits.next().unwrap_or(0)) % count;
        grow(Growth::new(board, finish), steps, choose, control)
    } else {
        let mut random = FastRandom::new(&recipe.seed);
        let finish = random.below(area);
        let steps = random.below(area);
        grow(Growth::new(board, finish), steps, |count| random.below(count), control)
    }
}

/// Grows by `steps` cells, or until trapped. `choose` picks one of a number of legal directions.
fn grow(
    mut growth: Growth,
    steps: usize,
    mut choose: impl FnMut(usize) -> usize,
    control: &Control,
) -> Result<Generated, GenerateError> {
    for step in 0..steps {
        poll(control, "cells grown", step as u64, steps as u64)?;
        let legal: Vec<_> =
            Direction::ALL.into_iter().filter(|&dir| growth.can_grow(dir)).collect();
        if legal.is_empty() {
            break;
        }
        growth.grow(legal[choose(legal.len())]);
    }
    let steps = growth.grown.iter().rev().map(|dir| dir.reverse());
    Ok(Generated { solution: Solution::from_steps(growth.start, steps), board: growth.board })
}

/// A number of any size, as hexadecimal digits from the most significant.
struct Code(Vec<u8>);

impl Code {
    fn parse(text: &str) -> Result<Self, RecipeError> {
        let digits = text.strip_prefix("0x").unwrap_or(text).chars();
        let digits: Option<Vec<_>> = digits.map(|it| it.to_digit(16).map(|it| it as u8)).collect();
        let digits = digits.filter(|digits| !digits.is_empty());
        digits.map(Self).ok_or_else(|| RecipeError::Code { found: text.into() })
    }

    /// Divides in place and gives the remainder.
    fn divide(&mut self, divisor: usize) -> usize {
        self.0.iter_mut().fold(0, |remainder, digit| {
            let value = remainder * 16 + usize::from(*digit);
            *digit = (value / divisor) as u8;
            value % divisor
        })
    }
}
