//! Reading a solution, and replaying it under the rules.

use std::error::Error as _;
use std::path::Path;

use daedal_grid::Control;
use daedal_maze::{EndError, search};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::error::{Error, ErrorKind, Result};
use crate::files::Input;
use crate::json_text;
use crate::puzzle::Puzzle;
use crate::route_text::read_order;
use crate::solution::Solution;
use crate::solve::Options;

/// The mark that an answer gets. It serialises as the JSON of `daedal check`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mark {
    /// Whether the answer solves the puzzle.
    pub valid: bool,
    /// The steps or slides of a valid answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    /// Whether a valid route is a cheapest one. A Coil solution has no such mark.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimal: Option<bool>,
    /// What a valid route costs. Without terrain costs or diagonal moves, that is its moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    /// What a cheapest route costs, if the answer is a valid route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub optimal_cost: Option<f64>,
    /// Why the answer is not valid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl Mark {
    /// The mark of a valid answer that is not a route.
    pub fn right(moves: usize) -> Self {
        let moves = Some(moves);
        Self { valid: true, moves, optimal: None, cost: None, optimal_cost: None, reason: None }
    }

    /// The mark of an answer that is not valid.
    pub fn wrong(reason: impl ToString) -> Self {
        Self { valid: false, moves: None, reason: Some(reason.to_string()), ..Self::right(0) }
    }

    /// The mark of a wrong solution. Any other error stays an error.
    fn of_error(error: Error) -> Result<Self> {
        if error.kind() == ErrorKind::WrongSolution { Ok(Self::wrong(error)) } else { Err(error) }
    }

    /// Whether an error in marking is the fault of the puzzle, which lacks usable ends.
    pub fn blames_puzzle(error: &Error) -> bool {
        error.source().is_some_and(|cause| cause.is::<EndError>())
    }
}

impl Puzzle {
    /// Replays a solution under the rules, with code that no solver shares.
    pub fn check(&self, solution: &Solution) -> Result<()> {
        self.check_as(solution, false)
    }

    /// Replays a solution, allowing a route `diagonal` moves or not.
    pub fn check_as(&self, solution: &Solution, diagonal: bool) -> Result<()> {
        self.body.rules().check(solution, diagonal)
    }

    /// Reads a solution of this puzzle and replays it.
    ///
    /// It may be what `daedal solve` prints as JSON, a list of points, a route's moves as letters
    /// (`UDLR` or `NESW`), or a Coil `path` or `qpath` line.
    ///
    /// ```
    /// let board: daedal::Puzzle = "x=3&y=2&board=X.....".parse()?;
    /// assert_eq!(board.parse_solution("x=1&y=0&path=RDL")?.moves(), 3);
    /// assert!(board.parse_solution("x=1&y=0&path=DR").is_err());
    /// # Ok::<(), daedal::Error>(())
    /// ```
    pub fn parse_solution(&self, text: &str) -> Result<Solution> {
        self.read_replayed(Input::new(text.as_bytes())?, false)
    }

    /// Reads a solution from a file and replays it. Errors name the file.
    pub fn open_solution(&self, path: &Path) -> Result<Solution> {
        self.read_replayed(Input::open(path)?, false).map_err(|error| error.in_file(path))
    }

    /// Reads a solution and replays it, allowing a route `diagonal` moves or not.
    pub fn read_replayed(&self, input: Input, diagonal: bool) -> Result<Solution> {
        self.replayed(self.read_solution(input)?, diagonal)
    }

    /// Replays a route that was just read. Slides were replayed as they were read.
    pub fn replayed(&self, solution: Solution, diagonal: bool) -> Result<Solution> {
        if solution.route().is_some() {
            self.check_as(&solution, diagonal)?;
        }
        Ok(solution)
    }

    /// Marks an answer in any form that [`Puzzle::parse_solution`] reads.
    ///
    /// An answer that is empty or makes no sense is a wrong answer. An error is the fault of the
    /// puzzle, such as a maze without a goal.
    ///
    /// ```
    /// let field: daedal::Puzzle = "S.G".parse()?;
    /// assert!(field.mark(b"RR", false)?.valid);
    /// assert_eq!(field.mark(b"RLRR", false)?.optimal, Some(false));
    /// assert!(!field.mark(b"", false)?.valid);
    /// # Ok::<(), daedal::Error>(())
    /// ```
    pub fn mark(&self, answer: &[u8], diagonal: bool) -> Result<Mark> {
        match Input::new(answer)
            .and_then(|input| self.mark_input(input, diagonal, &Control::default()))
        {
            Err(fault) if !Mark::blames_puzzle(&fault) => Ok(Mark::wrong(fault)),
            marked => marked,
        }
    }

    /// As [`Puzzle::mark`], but an answer that cannot be read is an error, and `control` can stop
    /// the search for a cheapest route.
    pub fn mark_input(&self, input: Input, diagonal: bool, control: &Control) -> Result<Mark> {
        let marked = match self.body.rules().streaming_check() {
            Some(check) if !input.is_json() => check(input).map(Mark::right),
            _ => self.read_solution(input).and_then(|solution| match solution.route() {
                Some(_) => self.mark_solution(&solution, diagonal, control),
                None => Ok(Mark::right(solution.moves())),
            }),
        };
        marked.or_else(Mark::of_error)
    }

    /// Marks a list of points as the order in which the search that `options` name expands nodes.
    ///
    /// The list may also be the lines that `daedal solve --trace -f json` prints. A valid mark
    /// counts the expansions as its `moves`.
    pub fn mark_order(&self, input: Input, options: &Options, control: &Control) -> Result<Mark> {
        let maze = self.maze()?;
        options.validate(self.kind())?;
        let order = read_order(&String::from_utf8_lossy(&input.into_bytes()?))?;
        let method = options.search_method(maze)?;
        let difference =
            search::check_order(maze, method, &options.search_settings(), control, &order)?;
        Ok(difference.map_or(Mark::right(order.len()), Mark::wrong))
    }

    /// Replays a solution and, if it is a valid route, compares it with a cheapest one. `control`
    /// can stop the search for that.
    pub fn mark_solution(
        &self,
        solution: &Solution,
        diagonal: bool,
        control: &Control,
    ) -> Result<Mark> {
        /// Costs that differ by less than this share differ only by rounding.
        const TOLERANCE: f64 = 1e-11;
        let (Some(route), Ok(maze)) = (solution.route(), self.maze()) else {
            let checked = self.check_as(solution, diagonal);
            return checked.map(|()| Mark::right(solution.moves())).or_else(Mark::of_error);
        };
        maze.ends()?;
        let cost = match maze.replay(route.iter().copied(), diagonal) {
            Ok(cost) => cost,
            Err(fault) => return Ok(Mark::wrong(fault)),
        };
        let least =
            search::least_cost(maze, diagonal, control)?.map_or(cost, |least| least.min(cost));
        Ok(Mark {
            optimal: Some(cost <= least * (1.0 + TOLERANCE)),
            cost: Some(cost),
            optimal_cost: Some(least),
            ..Mark::right(solution.moves())
        })
    }

    /// Reads a solution; a route is left for the caller to replay.
    pub fn read_solution(&self, input: Input) -> Result<Solution> {
        if input.is_json() {
            return self.read_json_solution(json_text::unwrapped(&input.into_bytes()?));
        }
        self.body.rules().read_solution(input)
    }

    fn read_json_solution(&self, bytes: &[u8]) -> Result<Solution> {
        #[derive(Deserialize)]
        struct Keys<'a> {
            #[serde(borrow)]
            route: Option<&'a RawValue>,
            #[serde(borrow)]
            solution: Option<&'a RawValue>,
        }
        let Keys { route, solution } = serde_json::from_slice(bytes).map_err(Error::content)?;
        let missing = || Error::content("this JSON has no `route` and no `solution`");
        self.solution_in(route.or(solution).ok_or_else(missing)?)
    }

    /// The solution that a JSON value holds: a list of points, or a line of text.
    pub(crate) fn solution_in(&self, value: &RawValue) -> Result<Solution> {
        match serde_json::from_str::<String>(value.get()) {
            Ok(line) => self.body.rules().read_solution(Input::new(line.as_bytes())?),
            Err(_) => {
                serde_json::from_str(value.get()).map(Solution::Route).map_err(Error::content)
            }
        }
    }
}
