//! Running a finder: checking the request, choosing the graph, and replaying the answer.

use std::time::Instant;

use daedal_grid::{Control, Point};

use super::best_first::{self, Moves, Steps, Tree};
use super::finder::Method;
use super::goals::Goals;
use super::guide::Guide;
use super::jump::{Corridors, OctileJumps, Stops, StraightJumps};
use super::run::{Budget, Found, Observer, Run, Tally};
use super::terrain::Terrain;
use super::{CORNER_RULE, Event, Finder, Heuristic, Octile, Report, SearchError, Settings, Status};
use super::{
    bidirectional, breadth_first, dead_end, depth_first, levels, shortest_route, tremaux, wall,
};
use crate::tiling::Shape;
use crate::{Ends, Graph, Layout, Route, RoutePuzzle};

/// Runs `finder` from the maze's start to the first of its goals that it comes to.
pub fn solve(
    maze: &RoutePuzzle,
    finder: &Finder,
    settings: &Settings,
    control: &Control,
) -> Result<Report, SearchError> {
    Searcher::new(maze, settings, control)?.solve(finder, &maze.ends()?)
}

/// As [`solve`], telling `observer` of every step as it is taken.
pub fn watch(
    maze: &RoutePuzzle,
    finder: &Finder,
    settings: &Settings,
    control: &Control,
    observer: &mut dyn FnMut(Event),
) -> Result<Report, SearchError> {
    Searcher::new(maze, settings, control)?.observe(finder, &maze.ends()?, observer)
}

/// Answers many questions about one maze, keeping its buffers from each to the next.
pub struct Searcher<'a> {
    maze: &'a RoutePuzzle,
    settings: &'a Settings,
    control: &'a Control,
    trees: [Tree; 2],
    rows: Option<Stops>,
    columns: Option<Stops>,
}

impl<'a> Searcher<'a> {
    /// Takes no memory until the first search. The maze's own ends play no part.
    pub fn new(
        maze: &'a RoutePuzzle,
        settings: &'a Settings,
        control: &'a Control,
    ) -> Result<Self, SearchError> {
        settings.validate()?;
        if settings.diagonal && !matches!(maze.layout, Layout::Grid(_)) {
            return Err(SearchError::NoDiagonals);
        }
        if settings.heuristic.is_some_and(|heuristic| heuristic != Heuristic::Zero) {
            need_squares(maze, "a heuristic of rows and columns")?;
        }
        Ok(Self { maze, settings, control, trees: Default::default(), rows: None, columns: None })
    }

    /// Runs `finder` between `ends`, which must be nodes of this maze.
    pub fn solve(&mut self, finder: &Finder, ends: &Ends) -> Result<Report, SearchError> {
        self.observe(finder, ends, ())
    }

    fn observe(
        &mut self,
        finder: &Finder,
        ends: &Ends,
        observer: impl Observer,
    ) -> Result<Report, SearchError> {
        if finder.method == Method::Jump {
            need_squares(self.maze, finder.name)?;
        }
        let goals = Goals::new(ends.goals.iter().copied());
        let question = Question { finder, ends, goals: &goals, settings: self.settings };
        let Self { maze, control, trees, rows, columns, .. } = self;
        // A hand cannot stay on the wall along a diagonal.
        let diagonal = question.settings.diagonal && !matches!(finder.method, Method::Wall(_));
        Ok(match &maze.layout {
            Layout::Grid(grid) if diagonal => {
                question.answer(maze, &Octile::new(grid), control, observer, |run| {
                    question.run(run, trees, || {
                        let rows = rows.get_or_insert_with(|| Stops::along_rows(grid));
                        let columns = columns.get_or_insert_with(|| Stops::along_columns(grid));
                        OctileJumps::new(rows, columns, &goals)
                    })
                })
            }
            Layout::Grid(grid) if question.is_plain_a_star() => {
                question.answer(maze, grid, control, observer, |run| {
                    // A field has many equal routes, and the exercise asks for one of them.
                    levels::search(
                        run,
                        trees[0].marks.reset(grid),
                        ends.goals[0],
                        maze.is_picture(),
                    )
                })
            }
            Layout::Grid(grid) => question.answer(maze, grid, control, observer, |run| {
                question.run(run, trees, || {
                    let rows = rows.get_or_insert_with(|| Stops::along_rows(grid));
                    StraightJumps { rows, goals: &goals }
                })
            }),
            Layout::Cells(cells) => question.answer(maze, cells, control, observer, |run| {
                question.run(run, trees, || Corridors(&goals))
            }),
        })
    }
}

fn need_squares(maze: &RoutePuzzle, what: &'static str) -> Result<(), SearchError> {
    match &maze.layout {
        Layout::Cells(cells) if cells.tiling().shape() != Shape::Square => {
            Err(SearchError::NeedsSquares { what, shape: cells.tiling().shape() })
        }
        _ => Ok(()),
    }
}

/// One finder between one pair of ends.
struct Question<'a> {
    finder: &'a Finder,
    ends: &'a Ends,
    goals: &'a Goals,
    settings: &'a Settings,
}

impl Question<'_> {
    fn is_plain_a_star(&self) -> bool {
        self.finder.method == Method::AStar
            && matches!(self.settings.heuristic, None | Some(Heuristic::Manhattan))
            && self.settings.weight == 1.0
            && self.ends.goals.len() == 1
    }

    /// Calls the finder's method. `jumps` prepares jump point search's moves on this graph.
    fn run<G: Terrain, J: Moves<G>>(
        &self,
        run: &mut Run<G, impl Observer>,
        trees: &mut [Tree; 2],
        jumps: impl FnOnce() -> J,
    ) -> Found {
        let (graph, Settings { heuristic, weight, .. }) = (run.graph, *self.settings);
        let by_sum = || Guide::by_sum(graph, self.goals, heuristic, weight);
        let [tree, _] = trees;
        match self.finder.method {
            Method::DepthFirst => depth_first::search(run, tree.marks.reset(graph)),
            Method::BreadthFirst => breadth_first::search(run, tree.marks.reset(graph)),
            Method::AStar => best_first::search(run, tree, &by_sum(), &Steps),
            Method::Greedy => {
                let guide = Guide::by_estimate(graph, self.goals, heuristic);
                best_first::search(run, tree, &guide, &Steps)
            }
            Method::Dijkstra => best_first::search(run, tree, &Guide::by_cost(), &Steps),
            Method::Bidirectional => bidirectional::search(run, trees),
            Method::Jump => best_first::search(run, tree, &by_sum(), &jumps()),
            Method::Wall(hand) => wall::search(run, tree.marks.reset(graph), hand),
            Method::Tremaux => tremaux::search(run, tree.marks.reset(graph)),
            Method::DeadEnd => dead_end::search(run, tree.marks.reset(graph)),
        }
    }

    /// Times `search` on `graph` and reports what it found.
    fn answer<G: Terrain, O: Observer>(
        &self,
        maze: &RoutePuzzle,
        graph: &G,
        control: &Control,
        observer: O,
        search: impl FnOnce(&mut Run<G, O>) -> Found,
    ) -> Report {
        let Self { finder, ends, goals, settings } = *self;
        let budget = Budget::new(settings.node_limit, control.with_time_limit(settings.duration()));
        let mut run =
            Run { graph, start: ends.start, goals, observer, budget, tally: Tally::default() };
        let began = Instant::now();
        let found = search(&mut run);
        let seconds = began.elapsed().as_secs_f64();

        // Coming round again proves nothing, so a flood tells which verdict is the true one.
        let missed =
            || matches!(finder.method, Method::Wall(_)) && shortest_route(graph, ends).is_some();
        let (status, route) = match &found {
            Ok(Some(route)) => (Status::Solved, Some(route)),
            Ok(None) if missed() => (Status::Stuck, None),
            Ok(None) => (Status::Unsolvable, None),
            Err(_) => (Status::Unresolved, None),
        };
        let cost = |route: &Route| match G::HAS_DIAGONALS {
            true => Octile::exact_cost(&route.ways),
            false => route.steps() as f64,
        };
        let tally = run.tally;
        Report {
            status,
            solver: finder.name,
            seconds,
            limit: found.as_ref().err().copied(),
            steps: route.map(Route::steps),
            unit: maze.unit(),
            expanded: tally.expanded,
            cost: route.filter(|_| settings.diagonal).map(cost),
            corner_rule: settings.diagonal.then_some(CORNER_RULE),
            walked: finder.walks().then_some(tally.walked),
            marked_twice: (finder.method == Method::Tremaux).then_some(tally.marked_twice),
            filled: (finder.method == Method::DeadEnd).then_some(tally.filled),
            left_over: tally.left_over,
            route: route.map(|route| replay(graph, ends, route)),
        }
    }
}

/// The points of a route, walked from the start with nothing but the walls to go by.
///
/// # Panics
/// If it is no route, which would be a fault in a finder.
fn replay(graph: &impl Graph, ends: &Ends, route: &Route) -> Vec<Point> {
    let mut points = Vec::with_capacity(route.steps() + 1);
    let is_route = route.walks(graph, ends, |node| points.push(graph.point(node)));
    assert!(is_route, "a finder's route does not replay");
    points
}
