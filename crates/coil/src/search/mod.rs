//! The reference solver: depth-first search over slides.
//!
//! Its rules are fixed, so its node counts can be compared between boards and between releases.
//! It stalls near 60×60.

mod position;
mod settings;
mod starts;

use std::ops::ControlFlow;

use daedal_grid::{Control, Direction, Grid, Limit, Point};
use serde::Serialize;

use position::{Mark, Position};
pub use settings::{BadDirectionOrder, DirectionOrder, Settings, StartOrder};

use crate::{Count, Fault, Limits, Outcome, Solution, Verdict};

/// Cells visited between looks at the clock.
const STEPS_PER_CHECK: usize = 1 << 14;

/// A search's answer and how it got there. A node is one slide made, pruned or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The verdict, the nodes and any count.
    pub outcome: Outcome,
    /// The shape of the search tree.
    pub shape: TreeShape,
    /// The nodes up to the first solution, if one was found.
    pub nodes_to_first: Option<u64>,
}

/// The shape of the tree that a search went through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct TreeShape {
    /// Positions expanded that had several legal moves.
    pub branch_nodes: u64,
    /// Positions expanded that had one.
    pub forced_moves: u64,
    /// The cells that the board's dead ends allow as the start.
    pub candidate_starts: usize,
    /// How many of them were tried.
    pub starts_tried: usize,
    /// The most cells that any path visited.
    pub best_visited: usize,
    /// `best_visited` as a share of the open cells, if there are any.
    pub coverage: Option<f64>,
}

/// Searches until the first solution.
///
/// ```
/// use daedal_coil::{Limits, Verdict, search};
/// use daedal_grid::{Control, Grid};
///
/// let board = Grid::from_rows(&["X..", "...", "..X"]);
/// let report = search::solve(&board, &<_>::default(), &Limits::default(), &Control::default());
/// let Verdict::Solved(solution) = report.outcome.verdict else { panic!() };
/// assert_eq!(solution.to_string(), "x=1&y=0&path=RDLDR");
/// ```
pub fn solve(board: &Grid, settings: &Settings, limits: &Limits, control: &Control) -> Report {
    let mut report = count(board, settings, &Limits { solutions: Some(1), ..*limits }, control);
    report.outcome.count = None;
    report
}

/// Searches on past solutions, up to `limits.solutions` of them. The verdict holds the first.
pub fn count(board: &Grid, settings: &Settings, limits: &Limits, control: &Control) -> Report {
    let mut search = Search::new(board, settings, limits, control);
    let stop = search.try_every_start().break_value();
    search.report(stop)
}

/// Searches for a solution that begins as `so_far` does. `Unsolvable` means that this game is lost.
pub fn finish(board: &Grid, so_far: &Solution, control: &Control) -> Verdict {
    if !matches!(so_far.check(board), Ok(()) | Err(Fault::Unfinished { .. })) {
        return Verdict::Unsolvable;
    }
    let settings = Settings::default();
    let limits = Limits { solutions: Some(1), ..<_>::default() };
    let mut search = Search::new(board, &settings, &limits, control);
    let stop = search.try_after(so_far).break_value();
    search.report(stop).outcome.verdict
}

/// Searches from the given starts only, until it has entered about `most_steps` cells or made
/// `most_nodes` slides. Either is reported as the node limit. `Unsolvable` speaks of these starts.
pub(crate) fn solve_from(
    board: &Grid,
    starts: &[Point],
    most_steps: usize,
    most_nodes: u64,
    control: &Control,
) -> Outcome {
    let settings = Settings::default();
    let limits = Limits { nodes: Some(most_nodes), depth: None, solutions: Some(1) };
    let control = control.muted();
    let mut search = Search::new(board, &settings, &limits, &control);
    search.steps_left = Some(most_steps);
    let stop = search.try_starts(starts.iter().copied()).break_value();
    search.report(stop).outcome
}

/// Breaks with the limit that was hit, or with none once enough solutions are found.
type Flow<T = ()> = ControlFlow<Option<Limit>, T>;

fn within<T>(limited: Result<T, Limit>) -> Flow<T> {
    limited.map_or_else(|limit| Flow::Break(Some(limit)), Flow::Continue)
}

/// A slide on the current path.
struct Move {
    dir: Direction,
    before: Mark,
    /// The moves still to try in its place: bit `i` for entry `i` of the direction order.
    untried: u8,
}

struct Search<'a> {
    board: &'a Grid,
    settings: &'a Settings,
    limits: &'a Limits,
    control: &'a Control,
    open: usize,
    path: Vec<Move>,
    /// The first solution, and the nodes up to it.
    first: Option<(Solution, u64)>,
    solutions: u64,
    nodes: u64,
    /// Cells visited since the last look at the clock.
    steps: usize,
    /// The cells that may still be visited, as of the last look at the clock.
    steps_left: Option<usize>,
    was_too_deep: bool,
    shape: TreeShape,
}

impl<'a> Search<'a> {
    fn new(
        board: &'a Grid,
        settings: &'a Settings,
        limits: &'a Limits,
        control: &'a Control,
    ) -> Self {
        Self {
            board,
            settings,
            limits,
            control,
            open: board.count_open(),
            path: Vec::new(),
            first: None,
            solutions: 0,
            nodes: 0,
            steps: 0,
            steps_left: None,
            was_too_deep: false,
            shape: TreeShape::default(),
        }
    }

    /// `stop` is what the search broke off with, if it did not run to its end.
    fn report(self, stop: Option<Option<Limit>>) -> Report {
        let limit = stop.flatten().or(self.was_too_deep.then_some(Limit::Depth));
        let nodes_to_first = self.first.as_ref().map(|first| first.1);
        let verdict = match self.first {
            Some((solution, _)) => {
                solution.check(self.board).expect("the search plays by the rules");
                Verdict::Solved(solution)
            }
            None => limit.map_or(Verdict::Unsolvable, Verdict::Unresolved),
        };
        let complete = stop.is_none() && limit.is_none();
        let count = Some(Count { solutions: self.solutions, complete, limit });
        let coverage = crate::ratio(self.shape.best_visited as u64, self.open as u64);
        let outcome = Outcome { verdict, nodes: self.nodes, count };
        Report { outcome, shape: TreeShape { coverage, ..self.shape }, nodes_to_first }
    }

    fn try_after(&mut self, so_far: &Solution) -> Flow {
        let mut position = within(Position::new(self.board, self.control))?;
        position.start(so_far.start);
        for &dir in &so_far.slides {
            self.path.push(Move { dir, before: position.mark(), untried: 0 });
            position.slide(dir);
        }
        self.try_start(so_far.start, &mut position)
    }

    fn try_every_start(&mut self) -> Flow {
        let (candidates, starts) = starts::starts(self.board, self.settings.start_order);
        self.shape.candidate_starts = candidates;
        if candidates == 0 {
            return Flow::Continue(());
        }
        self.try_starts(starts)
    }

    fn try_starts(&mut self, starts: impl Iterator<Item = Point>) -> Flow {
        let mut position = within(Position::new(self.board, self.control))?;
        let empty = position.mark();
        for start in starts {
            self.shape.starts_tried += 1;
            position.start(start);
            self.spend(1)?;
            self.try_start(start, &mut position)?;
            position.take_back(Direction::North, empty);
        }
        Flow::Continue(())
    }

    fn try_start(&mut self, start: Point, position: &mut Position) -> Flow {
        let mut untried = self.expand(start, position)?;
        loop {
            while untried == 0 {
                let Some(last) = self.path.pop() else { return Flow::Continue(()) };
                position.take_back(last.dir, last.before);
                untried = last.untried;
            }
            if self.limits.nodes == Some(self.nodes) {
                return Flow::Break(Some(Limit::Nodes));
            }
            let dir = self.settings.direction_order.0[untried.trailing_zeros() as usize];
            self.path.push(Move { dir, before: position.mark(), untried: untried & (untried - 1) });
            let visited = position.visited();
            position.slide(dir);
            self.nodes += 1;
            untried = self.expand(start, position)?;
            self.spend(position.visited() - visited)?;
        }
    }

    /// The moves to try from a position just reached.
    #[inline]
    fn expand(&mut self, start: Point, position: &Position) -> Flow<u8> {
        self.shape.best_visited = self.shape.best_visited.max(position.visited());
        if position.visited() == self.open {
            return self.record_solution(start).map_continue(|()| 0);
        }
        if self.settings.prune && !self.path.is_empty() && position.is_lost() {
            return Flow::Continue(0);
        }
        let order = self.settings.direction_order.0;
        let moves = (0..4).fold(0, |moves, i| moves | u8::from(position.can_slide(order[i])) << i);
        if moves != 0 && self.limits.depth == Some(self.path.len()) {
            self.was_too_deep = true;
            return Flow::Continue(0);
        }
        self.shape.forced_moves += u64::from(moves.is_power_of_two());
        self.shape.branch_nodes += u64::from(moves.count_ones() > 1);
        Flow::Continue(moves)
    }

    fn record_solution(&mut self, start: Point) -> Flow {
        let slides = || self.path.iter().map(|slide| slide.dir).collect();
        self.first.get_or_insert_with(|| (Solution { start, slides: slides() }, self.nodes));
        self.solutions += 1;
        let is_enough = self.limits.solutions.is_some_and(|cap| self.solutions >= cap);
        if is_enough { Flow::Break(None) } else { Flow::Continue(()) }
    }

    #[inline]
    fn spend(&mut self, steps: usize) -> Flow {
        self.steps += steps;
        if self.steps < STEPS_PER_CHECK {
            return Flow::Continue(());
        }
        if let Some(left) = &mut self.steps_left {
            *left = within(left.checked_sub(self.steps).ok_or(Limit::Nodes))?;
        }
        self.steps = 0;
        let TreeShape { starts_tried, candidate_starts, .. } = self.shape;
        self.control.report("starts tried", starts_tried as u64, candidate_starts as u64);
        within(self.control.check())
    }
}
