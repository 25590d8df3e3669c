//! Judging one answer.

use std::borrow::Cow;

use daedal::{Control, Mark, Point, Puzzle, Recipe, Result, Solution, Status};
use daedal_maze::{Layout, RoutePuzzle, Unit};
use serde::Serialize;

use super::mask;
use super::text::{self, Reading};
use crate::kinds;

/// An answer to a puzzle.
#[non_exhaustive]
pub enum Submission<'a> {
    /// Anything that `daedal check` reads; moves as words, such as `up left`; the tokens of
    /// Searchformer or maze-dataset; the puzzle's squares with `o` on the route; or `no solution`.
    Text(&'a str),
    /// The points of a route, both ends included.
    Points(Vec<Point>),
    /// A byte for each square of the puzzle's array, in reading order, that is not 0 on the route.
    /// The ends need not be marked.
    Mask {
        /// The bytes.
        marks: &'a [u8],
        /// How many a row has, if that may differ from the puzzle's width.
        columns: Option<usize>,
    },
    /// Something that is no answer, for this reason.
    Malformed(String),
}

/// The verdict on one answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// Whether it solves the puzzle, or rightly says that nothing does.
    pub valid: bool,
    /// Whether it is valid and no route is cheaper. `None` for a kind of puzzle, such as Coil, whose
    /// solutions are all equally good.
    pub optimal: Option<bool>,
    /// The steps or slides of a valid solution.
    pub moves: Option<usize>,
    /// Why it is not valid, or not optimal.
    pub reason: Option<String>,
}

impl Score {
    fn wrong(reason: impl ToString) -> Self {
        Self { valid: false, optimal: Some(false), moves: None, reason: Some(reason.to_string()) }
    }

    fn of_route(moves: usize, fewest: usize) -> Self {
        let reason =
            (moves > fewest).then(|| format!("it takes {moves} steps, where {fewest} would do"));
        Self { valid: true, optimal: Some(reason.is_none()), moves: Some(moves), reason }
    }

    fn of_mark(mark: Mark, has_costs: bool) -> Self {
        match (mark.moves, mark.cost.zip(mark.optimal_cost)) {
            (Some(moves), Some((_, least))) if !has_costs => Self::of_route(moves, least as usize),
            (moves, costs) => {
                let costs = costs.filter(|_| mark.optimal == Some(false));
                let dearer =
                    costs.map(|(cost, least)| format!("it costs {cost}, where {least} would do"));
                let optimal = Some(mark.optimal == Some(true));
                Self { valid: mark.valid, optimal, moves, reason: mark.reason.or(dearer) }
            }
        }
    }
}

/// Scores an answer. `fewest_steps` saves a search, if the length of the shortest route is known.
///
/// An error is the fault of the puzzle, such as a maze without a goal.
pub fn score(puzzle: &Puzzle, answer: &Submission, fewest_steps: Option<usize>) -> Result<Score> {
    match puzzle.maze() {
        Ok(maze) => {
            maze.ends()?;
            score_route(puzzle, maze, answer, fewest_steps)
        }
        Err(_) => {
            let score = match answer {
                Submission::Text(text) if text::claims_no_solution(text) => score_claim(puzzle)?,
                Submission::Text(text) => {
                    Score::of_mark(puzzle.mark(text.as_bytes(), false)?, false)
                }
                Submission::Malformed(reason) => Score::wrong(reason),
                _ => Score::wrong(format!("the solution of a {} is text", puzzle.kind().noun())),
            };
            Ok(Score { optimal: None, ..score })
        }
    }
}

fn score_route(
    puzzle: &Puzzle,
    maze: &RoutePuzzle,
    answer: &Submission,
    fewest_steps: Option<usize>,
) -> Result<Score> {
    let has_costs = maze.costs.is_some();
    let route = match answer {
        Submission::Malformed(reason) => Err(reason.clone()),
        Submission::Points(points) => Ok(Cow::Borrowed(&points[..])),
        Submission::Mask { marks, columns } => {
            // A mask lies over the puzzle's array, which for a maze of cells is its picture.
            if let Some(picture) = kinds::of(puzzle.kind())?.recounted(puzzle, Unit::Grid) {
                return score(&picture, answer, None);
            }
            mask::route(maze, marks, *columns).map(Cow::Owned)
        }
        Submission::Text(text) => match text::read(text, maze) {
            Reading::Route(route) => route.map(Cow::Owned),
            Reading::NoSolution => return score_claim(puzzle),
            Reading::Other => {
                return Ok(Score::of_mark(puzzle.mark(text.as_bytes(), false)?, has_costs));
            }
        },
    };
    let route = match route {
        Ok(route) => route,
        Err(reason) => return Ok(Score::wrong(reason)),
    };
    let never_turns_back = || route.windows(3).all(|points| points[0] != points[2]);
    let fewest_steps = fewest_steps.or_else(|| {
        (is_tree(puzzle, maze) && never_turns_back()).then(|| route.len().saturating_sub(1))
    });
    match fewest_steps.filter(|_| !has_costs) {
        Some(fewest) => Ok(match maze.replay(route.iter().copied(), false) {
            Ok(_) => Score::of_route(route.len() - 1, fewest),
            Err(fault) => Score::wrong(fault),
        }),
        None => {
            let solution = Solution::from(route.into_owned());
            Ok(Score::of_mark(
                puzzle.mark_solution(&solution, false, &Control::default())?,
                has_costs,
            ))
        }
    }
}

/// Scores the claim that there is no solution.
fn score_claim(puzzle: &Puzzle) -> Result<Score> {
    Ok(match puzzle.solve()?.status() {
        Status::Unsolvable => Score { valid: true, optimal: Some(true), moves: None, reason: None },
        _ => Score::wrong("it says that there is no solution, but there is"),
    })
}

/// Whether the maze has no loops, so that a route which never turns back is the only one.
///
/// Its recipe must say so, and it must still have one passage fewer than it has open squares.
fn is_tree(puzzle: &Puzzle, maze: &RoutePuzzle) -> bool {
    let (Some(Recipe::Maze(recipe)), Layout::Grid(grid)) = (puzzle.recipe(), &maze.layout) else {
        return false;
    };
    let mut passages = 0;
    for y in 0..grid.height() {
        let mut carry = 0;
        for (&word, &above) in grid.row(y).iter().zip(grid.row_above(y)) {
            let left = word << 1 | carry;
            passages += (word & left).count_ones() as usize + (word & above).count_ones() as usize;
            carry = word >> 63;
        }
    }
    recipe.braid == 0.0 && recipe.remove_walls == 0 && passages + 1 == grid.count_open()
}
