//! One map and many queries.

use std::borrow::Cow;

use daedal_grid::{Control, Instant, Point};

use super::engine::{Engine, Options, Outcome, Tables};
use super::run::{Counts, Observer};
use super::workspace::Workspace;
use super::{
    CORNER_RULE, Distances, Event, Heuristic, Report, Route, SearchError, SearchMethod,
    SearchSettings, SearchStatus, batch, shortest_route,
};
use crate::{CostError, EndError, Field, RoutePuzzle, Unit, with_graph};

/// Finds routes on one map, query after query.
///
/// A router owns its buffers and keeps them, so each query costs only what it explores. It borrows
/// the map until a square is [changed](Self::set_cost). The map's own start and goals play no part.
///
/// ```
/// use daedal_grid::Point;
/// use daedal_maze::RoutePuzzle;
/// use daedal_maze::search::Router;
///
/// let terrain = [[1.0, 9.0, 1.0], [1.0, 1.0, 1.0]];
/// let field = RoutePuzzle::from_costs(3, 2, |at| terrain[at.y][at.x])?;
/// let mut router = Router::new(&field);
/// let [from, to] = [Point::new(0, 0), Point::new(2, 0)];
///
/// let round_the_mud = router.route(from, to)?.expect("there is a route");
/// assert_eq!(round_the_mud.cost(), 4.0);
/// assert_eq!(round_the_mud.turning_points().len(), 4);
///
/// router.set_cost(Point::new(1, 1), f64::INFINITY)?;
/// assert_eq!(router.route(from, to)?.map(|route| route.cost()), Some(10.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Router<'a> {
    pub(super) engine: Engine<'a>,
    /// One for each thread that has searched, and at least one.
    pub(super) workspaces: Vec<Workspace>,
}

impl<'a> Router<'a> {
    /// A router that finds cheapest routes and moves in four directions. It takes no memory until
    /// the first query.
    ///
    /// Unless a [method](Self::method) is named, it uses A*, or jump point search where that is
    /// quicker: for long routes with diagonal moves across squares that all cost the same.
    /// Across rough terrain its A* takes nodes of nearly equal priority in any order, which is
    /// quicker and finds as cheap a route.
    pub fn new(map: &'a impl AsRef<RoutePuzzle>) -> Self {
        Self::of(Cow::Borrowed(map.as_ref()))
    }

    fn of(puzzle: Cow<'a, RoutePuzzle>) -> Self {
        let options = Options {
            method: SearchMethod::AStar,
            may_choose: true,
            settings: SearchSettings::default(),
            control: Control::default(),
            replays: true,
            may_sweep: false,
        };
        let engine = Engine { puzzle, options, tables: Tables::default() };
        Self { engine, workspaces: vec![Workspace::default()] }
    }

    /// This router with its own copy of the map, so that it can outlive the original.
    pub fn into_owned(self) -> Router<'static> {
        let Engine { puzzle, options, tables } = self.engine;
        let engine = Engine { puzzle: Cow::Owned(puzzle.into_owned()), options, tables };
        Router { engine, workspaces: self.workspaces }
    }

    /// Searches by `method`.
    pub fn method(mut self, method: SearchMethod) -> Self {
        self.engine.options.method = method;
        self.engine.options.may_choose = false;
        self
    }

    /// Whether to move diagonally too, at √2 times the cost, where both squares beside the move are
    /// open.
    pub fn diagonal(mut self, diagonal: bool) -> Self {
        self.engine.options.settings.diagonal = diagonal;
        self
    }

    /// Steers A*, greedy search and jump point search by `heuristic`.
    pub fn heuristic(mut self, heuristic: Heuristic) -> Self {
        self.engine.options.settings.heuristic = Some(heuristic);
        self
    }

    /// Multiplies the estimate by `weight`. Above 1 a search hurries, and its route may cost up to
    /// that many times too much.
    pub fn weight(mut self, weight: f64) -> Self {
        self.engine.options.settings.weight = weight;
        self
    }

    /// Replaces all the settings at once, the limits of each query included.
    pub fn settings(mut self, settings: SearchSettings) -> Self {
        self.engine.options.settings = settings;
        self
    }

    /// Whether each route is walked square by square, by code that no search shares, before it is
    /// given out. It is unless this turns it off. On a prepared map, walking a long route takes
    /// longer than finding it.
    pub fn replay(mut self, replay: bool) -> Self {
        self.engine.options.replays = replay;
        self
    }

    /// Lets `control` stop later queries and the preparation.
    pub fn set_control(&mut self, control: &Control) {
        self.engine.options.control = control.clone();
    }

    /// The map, with any changes.
    pub fn map(&self) -> &RoutePuzzle {
        &self.engine.puzzle
    }

    /// Checks the settings and makes the method's tables now, and not at the first query.
    pub fn prepare(&mut self) -> Result<(), SearchError> {
        self.engine.prepare()
    }

    /// The memory that a [prepared](SearchMethod::Prepared) map takes, once it is prepared.
    pub fn prepared_bytes(&self) -> Option<usize> {
        self.engine.tables.prepared.as_ref().map(|map| map.bytes())
    }

    /// Changes what a square costs; 0, a negative number and infinity make it a wall.
    ///
    /// The first change copies a borrowed map, and later ones take constant time. A prepared map is
    /// prepared again, whole, at the next query.
    pub fn set_cost(&mut self, at: Point, cost: f64) -> Result<(), CostError> {
        self.engine.set_cost(at, cost)
    }

    /// A route between two points, or `None` if there is none.
    pub fn route(&mut self, from: Point, to: Point) -> Result<Option<Route>, SearchError> {
        self.prepare()?;
        checked_route(&self.engine, &mut self.workspaces[0], from, to)
    }

    /// A route for each pair of a start and a goal, found on all cores.
    pub fn routes(&mut self, pairs: &[(Point, Point)]) -> Result<Vec<Option<Route>>, SearchError> {
        self.each_pair(pairs, checked_route)
    }

    /// The cost of the route for each pair of a start and a goal, or infinity where there is none.
    /// They are found on all cores, and the routes are neither replayed nor kept.
    pub fn costs(&mut self, pairs: &[(Point, Point)]) -> Result<Vec<f64>, SearchError> {
        self.each_pair(pairs, |engine, workspace, from, to| {
            Ok(engine.route(workspace, from, to).0?.map_or(f64::INFINITY, |route| route.cost()))
        })
    }

    fn each_pair<T: Send>(
        &mut self,
        pairs: &[(Point, Point)],
        answer: impl Fn(&Engine, &mut Workspace, Point, Point) -> Result<T, SearchError> + Sync,
    ) -> Result<Vec<T>, SearchError> {
        self.prepare()?;
        let engine = &self.engine;
        let answers =
            batch::map(&mut self.workspaces, pairs, &engine.options.control, |workspace, pair| {
                engine.options.control.check()?;
                answer(engine, workspace, pair.0, pair.1)
            });
        answers.into_iter().collect()
    }

    /// The least cost of reaching every point from `start`, by Dijkstra's method.
    pub fn distances(&mut self, start: Point) -> Result<Distances, SearchError> {
        self.engine.validate()?;
        self.engine.sample_costs();
        let start = self.engine.puzzle.end_at("start", start)?;
        Ok(self.engine.distances(&mut self.workspaces[0], start)?)
    }

    /// Searches from `start` to the first of `goals` that it comes to, and reports its effort too.
    /// A limit is not an error here: the report says that the search is unresolved.
    pub fn search(&mut self, start: Point, goals: &[Point]) -> Result<Report, SearchError> {
        self.report(start, goals, ())
    }

    /// As [`Self::search`], telling `observer` of every step as it is taken. Watching changes nothing
    /// in the report but the time.
    pub fn watch(
        &mut self,
        start: Point,
        goals: &[Point],
        observer: &mut dyn FnMut(Event),
    ) -> Result<Report, SearchError> {
        self.report(start, goals, observer)
    }

    fn report(
        &mut self,
        start: Point,
        goals: &[Point],
        observer: impl Observer,
    ) -> Result<Report, SearchError> {
        let puzzle = &self.engine.puzzle;
        let start_node = puzzle.end_at("start", start)?;
        let goal_nodes = goals.iter().map(|&goal| puzzle.end_at("goal", goal));
        let mut goal_nodes = goal_nodes.collect::<Result<Vec<_>, _>>()?;
        goal_nodes.sort_unstable();
        goal_nodes.dedup();
        if goal_nodes.is_empty() {
            return Err(EndError::NoGoal.into());
        }

        let began = Instant::now();
        let Outcome { method, found, counts } = match self.prepare() {
            Ok(()) => {
                self.engine.search(&mut self.workspaces[0], start_node, &goal_nodes, observer)
            }
            Err(SearchError::Stopped(limit)) => Outcome {
                method: self.engine.options.method,
                found: Err(limit),
                counts: Counts::default(),
            },
            Err(error) => return Err(error),
        };
        let seconds = began.elapsed().as_secs_f64();

        let engine = &self.engine;
        let settings = engine.options.settings;
        let status = match &found {
            Ok(Some(_)) => SearchStatus::Solved,
            Ok(None) if engine.is_stuck(start_node, &goal_nodes) => SearchStatus::Stuck,
            Ok(None) => SearchStatus::Unsolvable,
            Err(_) => SearchStatus::Unresolved,
        };
        let limit = found.as_ref().err().copied();
        let route = found.ok().flatten().map(|route| engine.points(route));
        let cost = route.as_ref().map(|route| engine.replay(start, goals, route.iter().copied()));
        Ok(Report {
            picture_route: None,
            status,
            solver: method.name(),
            seconds,
            limit,
            steps: route.as_ref().map(|route| route.len() - 1),
            unit: engine.puzzle.unit(),
            expanded: counts.expanded,
            cost: cost.filter(|_| settings.diagonal || engine.puzzle.costs.is_some()),
            corner_rule: settings.diagonal.then_some(CORNER_RULE),
            walked: method.walks().then_some(counts.walked),
            marked_twice: (method == SearchMethod::Tremaux).then_some(counts.marked_twice),
            filled: (method == SearchMethod::DeadEnd).then_some(counts.filled),
            left_over: counts.left_over,
            route,
        })
    }
}

impl From<RoutePuzzle> for Router<'static> {
    /// A router that owns its map.
    fn from(map: RoutePuzzle) -> Self {
        Self::of(Cow::Owned(map))
    }
}

impl From<Field> for Router<'static> {
    /// A router that owns its map.
    fn from(field: Field) -> Self {
        RoutePuzzle::from(field).into()
    }
}

impl std::fmt::Debug for Router<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Options { method, settings, .. } = &self.engine.options;
        f.debug_struct("Router")
            .field("method", method)
            .field("settings", settings)
            .finish_non_exhaustive()
    }
}

fn checked_route(
    engine: &Engine,
    workspace: &mut Workspace,
    from: Point,
    to: Point,
) -> Result<Option<Route>, SearchError> {
    let route = engine.route(workspace, from, to).0?;
    if let Some(route) = route.as_ref().filter(|_| engine.options.replays) {
        engine.replay(from, &[to], route.points());
    }
    Ok(route)
}

/// Runs one search from the puzzle's start to the first of its goals that it comes to.
///
/// Its report is that of [`watch`], with one exception. In a maze whose walls fill squares, A* takes
/// a shortcut here that counts the same nodes but may choose another of several equally short routes.
pub fn solve(
    puzzle: &RoutePuzzle,
    method: SearchMethod,
    settings: &SearchSettings,
    control: &Control,
) -> Result<Report, SearchError> {
    solve_observed(puzzle, method, settings, control, ())
}

/// As [`solve`], telling `observer` of every step as it is taken.
pub fn watch(
    puzzle: &RoutePuzzle,
    method: SearchMethod,
    settings: &SearchSettings,
    control: &Control,
    observer: &mut dyn FnMut(Event),
) -> Result<Report, SearchError> {
    solve_observed(puzzle, method, settings, control, observer)
}

/// What a cheapest route from the puzzle's start to any of its goals costs; `None` if there is none.
///
/// As in [`RoutePuzzle::replay`], `diagonal` means nothing in a maze of cells.
pub fn least_cost(
    puzzle: &RoutePuzzle,
    diagonal: bool,
    control: &Control,
) -> Result<Option<f64>, SearchError> {
    let diagonal = diagonal && puzzle.unit() == Unit::Grid;
    if !diagonal && puzzle.costs.is_none() {
        let ends = puzzle.ends()?;
        let route = with_graph!(&puzzle.layout, graph => shortest_route(graph, &ends));
        return Ok(route.map(|route| route.steps() as f64));
    }
    let settings = SearchSettings { diagonal, ..SearchSettings::default() };
    let report = solve(puzzle, SearchMethod::AStar, &settings, control)?;
    report.limit.map_or(Ok(report.cost), |limit| Err(limit.into()))
}

fn solve_observed(
    puzzle: &RoutePuzzle,
    method: SearchMethod,
    settings: &SearchSettings,
    control: &Control,
    observer: impl Observer,
) -> Result<Report, SearchError> {
    let mut router = Router::new(puzzle).method(method).settings(*settings);
    router.set_control(control);
    router.engine.options.may_sweep = true;
    router.engine.validate()?;
    puzzle.ends()?;
    router.report(puzzle.start.unwrap_or_default(), &puzzle.goals, observer)
}
