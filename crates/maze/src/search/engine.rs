//! The part of a [router](super::Router) that its threads share: the map, the settings and the
//! tables. It chooses the graph to search and the method to run on it.

use std::borrow::Cow;
use std::sync::OnceLock;

use daedal_grid::{Control, Grid, Limit, Node, Point};

use super::best_first::{self, Moves};
use super::goals::Goals;
use super::grids::{Octile, WithCosts};
use super::jump::{Corridors, JumpTable, OctileJumps, StraightJumps};
use super::prepared::PreparedMap;
use super::priority::Priority;
use super::run::{Counts, Found, Observer, Request, SearchRun};
use super::workspace::{CostSample, Workspace};
use super::{
    Distances, Heuristic, Route, SearchError, SearchMethod, SearchSettings, levels, rough,
    shortest_route,
};
use crate::tiling::Shape;
use crate::{CostError, Costs, Ends, Graph, Layout, RoutePuzzle, with_graph};

/// About how many squares are looked at to learn what a move typically costs.
const COSTS_SAMPLED: usize = 1000;

/// Left to choose, a router first tries A* on ends that are this near, for this many expansions.
/// Across open ground, jump point search would scan far beyond them.
const NEAR: f64 = 32.0;
const EXPANSIONS_WHEN_NEAR: u64 = 200;

pub(super) struct Engine<'a> {
    pub puzzle: Cow<'a, RoutePuzzle>,
    pub options: Options,
    pub tables: Tables,
}

/// How to search.
pub(super) struct Options {
    pub method: SearchMethod,
    /// Whether no method was named, so that a quicker one may stand in for the textbook A*.
    pub may_choose: bool,
    pub settings: SearchSettings,
    pub control: Control,
    /// Whether each route is walked by the referee before it is given out.
    pub replays: bool,
    /// Whether A* may [sweep](super::sweep) a maze, which first costs a pass over all of it.
    pub may_sweep: bool,
}

/// What is worked out once for a map. Each table is made when a method first needs it.
#[derive(Default)]
pub(super) struct Tables {
    cost_sample: Option<CostSample>,
    rows: OnceLock<JumpTable>,
    columns: OnceLock<JumpTable>,
    pub prepared: Option<PreparedMap>,
}

impl Tables {
    fn rows(&self, grid: &Grid) -> &JumpTable {
        self.rows.get_or_init(|| JumpTable::along_rows(grid))
    }

    fn columns(&self, grid: &Grid) -> &JumpTable {
        self.columns.get_or_init(|| JumpTable::along_columns(grid))
    }
}

/// A route as a method leaves it.
pub(super) enum RawRoute {
    Steps(crate::PackedRoute),
    TurningPoints(Vec<Point>),
}

/// What came of one search.
pub(super) struct Outcome {
    pub method: SearchMethod,
    pub found: Result<Option<RawRoute>, Limit>,
    pub counts: Counts,
}

impl Outcome {
    /// Runs `search` on `graph`.
    fn of<G: Graph, O: Observer>(
        graph: &G,
        request: &Request,
        observer: O,
        search: impl FnOnce(&mut SearchRun<G, O>) -> Found,
    ) -> Self {
        let mut run = SearchRun::new(graph, request, observer);
        let found = search(&mut run).map(|route| route.map(RawRoute::Steps));
        Self { method: request.method, found, counts: run.counts }
    }
}

impl Engine<'_> {
    /// Refuses settings that do not fit the map.
    pub fn validate(&self) -> Result<(), SearchError> {
        let Options { method, settings, .. } = self.options;
        settings.validate()?;
        if let Layout::Cells(cells) = &self.puzzle.layout {
            let shape = cells.tiling().shape();
            let has_heuristic = settings.heuristic.is_some_and(|it| it != Heuristic::Zero);
            if settings.diagonal {
                return Err(SearchError::NoDiagonals);
            } else if method == SearchMethod::Prepared {
                return Err(SearchError::NeedsGrid(method));
            } else if shape != Shape::Square && has_heuristic {
                let what = "a heuristic of rows and columns";
                return Err(SearchError::NeedsSquares { what, shape });
            } else if shape != Shape::Square && method == SearchMethod::JumpPoint {
                return Err(SearchError::NeedsSquares { what: method.name(), shape });
            }
        }
        Ok(())
    }

    /// Checks the settings, and makes whichever of the method's tables are missing.
    pub fn prepare(&mut self) -> Result<(), SearchError> {
        self.validate()?;
        self.sample_costs();
        let Options { method, settings, control, .. } = &self.options;
        let Layout::Grid(grid) = &self.puzzle.layout else { return Ok(()) };
        let tables = &mut self.tables;
        let is_missing = match method {
            SearchMethod::JumpPoint => {
                tables.rows.get().is_none() || settings.diagonal && tables.columns.get().is_none()
            }
            SearchMethod::Prepared => {
                tables.prepared.as_ref().is_none_or(|map| map.has_diagonals() != settings.diagonal)
            }
            _ => false,
        };
        if !is_missing {
            return Ok(());
        }
        if !self.puzzle.costs.as_ref().is_none_or(Costs::is_uniform) {
            return Err(SearchError::NeedsUniformCosts(*method));
        }
        if *method == SearchMethod::Prepared {
            let control = settings.limited(control);
            tables.prepared = Some(PreparedMap::new(grid, settings.diagonal, &control)?);
        } else {
            tables.rows(grid);
            if settings.diagonal {
                tables.columns(grid);
            }
        }
        Ok(())
    }

    pub fn sample_costs(&mut self) {
        if let (Some(costs), None) = (&self.puzzle.costs, self.tables.cost_sample) {
            let stride = (costs.by_node().len() / COSTS_SAMPLED) | 1;
            let samples = costs.by_node().iter().step_by(stride).copied();
            self.tables.cost_sample = Some(CostSample::of(samples));
        }
    }

    /// Changes one square, and mends or drops the tables that depend on it.
    pub fn set_cost(&mut self, at: Point, cost: f64) -> Result<(), CostError> {
        let old_cost = self.puzzle.cost_at(at);
        self.puzzle.to_mut().set_cost(at, cost)?;
        let cost = self.puzzle.cost_at(at);
        if cost == old_cost {
            return Ok(());
        }
        let tables = &mut self.tables;
        tables.prepared = None;
        if self.puzzle.costs.as_ref().is_some_and(|costs| costs.least() < costs.greatest()) {
            tables.rows.take();
            tables.columns.take();
        }
        if let Some(rows) = tables.rows.get_mut() {
            rows.set_open(at, cost.is_finite());
        }
        if let Some(columns) = tables.columns.get_mut() {
            columns.set_open(Point::new(at.y, at.x), cost.is_finite());
        }
        Ok(())
    }

    /// Runs the method, which must have been [prepared](Self::prepare). `goals` are in rising order.
    pub fn search<O: Observer>(
        &self,
        workspace: &mut Workspace,
        start: Node,
        goals: &[Node],
        observer: O,
    ) -> Outcome {
        let Options { method, may_choose, settings, .. } = &self.options;
        let is_plain = *settings
            == SearchSettings {
                diagonal: true,
                time_limit: settings.time_limit,
                ..SearchSettings::default()
            };
        let is_uniform = self.puzzle.costs.as_ref().is_none_or(|it| it.least() >= it.greatest());
        if !(*may_choose && is_plain && is_uniform) {
            return self.search_with(*method, settings, workspace, start, goals, observer);
        }
        let point = |node| with_graph!(&self.puzzle.layout, graph => graph.point(node));
        let is_near = |&goal| Heuristic::Octile.distance(point(start), point(goal)) <= NEAR;
        if goals.iter().any(is_near) {
            let briefly = SearchSettings { node_limit: Some(EXPANSIONS_WHEN_NEAR), ..*settings };
            let outcome = self.search_with(*method, &briefly, workspace, start, goals, ());
            match outcome.found {
                Ok(_) if O::IS_WATCHING => {
                    return self.search_with(*method, settings, workspace, start, goals, observer);
                }
                Ok(_) => return outcome,
                Err(_) => {}
            }
        }
        self.search_with(SearchMethod::JumpPoint, settings, workspace, start, goals, observer)
    }

    fn search_with(
        &self,
        method: SearchMethod,
        settings: &SearchSettings,
        workspace: &mut Workspace,
        start: Node,
        goals: &[Node],
        observer: impl Observer,
    ) -> Outcome {
        let request = &Request {
            method,
            start,
            goals: Goals::new(goals),
            settings,
            control: &settings.limited(&self.options.control),
            typical_cost: self.tables.cost_sample.map_or(1.0, |sample| sample.typical),
        };
        match &self.puzzle.layout {
            Layout::Grid(grid) => self.search_grid(grid, workspace, request, observer),
            Layout::Cells(cells) if method == SearchMethod::JumpPoint => {
                jump(cells, &Corridors(request.goals), workspace, request, observer)
            }
            Layout::Cells(cells) => {
                Outcome::of(cells, request, observer, |run| workspace.search(run, request))
            }
        }
    }

    fn search_grid(
        &self,
        grid: &Grid,
        workspace: &mut Workspace,
        request: &Request,
        observer: impl Observer,
    ) -> Outcome {
        let Request { method, goals, settings, .. } = *request;
        let diagonal = settings.diagonal && !method.follows_wall();
        let costs = self.puzzle.costs.as_ref().filter(|_| method.honours_costs());
        let rows = || self.tables.rows(grid);
        let is_plain = matches!(settings.heuristic, None | Some(Heuristic::Manhattan))
            && settings.weight == 1.0
            && goals.nodes().len() == 1;
        match (method, costs, diagonal) {
            (SearchMethod::Prepared, ..) => {
                let map = self.tables.prepared.as_ref().expect("the map was prepared");
                let mut run = SearchRun::new(grid, request, observer);
                let found = map.search(&mut run, &mut workspace.lookup);
                let found = found.map(|route| route.map(RawRoute::TurningPoints));
                Outcome { method, found, counts: run.counts }
            }
            (SearchMethod::JumpPoint, _, true) => {
                let columns = self.tables.columns(grid);
                let jumps = OctileJumps::new(rows(), columns, goals);
                jump(&Octile::new(grid), &jumps, workspace, request, observer)
            }
            (SearchMethod::JumpPoint, _, false) => {
                jump(grid, &StraightJumps { rows: rows(), goals }, workspace, request, observer)
            }
            (_, Some(costs), true) => {
                self.search_terrain::<8>(&Octile::new(grid), costs, workspace, request, observer)
            }
            (_, Some(costs), false) => {
                self.search_terrain::<4>(grid, costs, workspace, request, observer)
            }
            (_, None, true) => Outcome::of(&Octile::new(grid), request, observer, |run| {
                workspace.search(run, request)
            }),
            (SearchMethod::AStar, None, false) if is_plain => {
                // A field has many equal routes, and the classroom exercise asks for one of them.
                let may_sweep = self.options.may_sweep && self.puzzle.is_picture();
                let marks = workspace.marks.reset(grid);
                Outcome::of(grid, request, observer, |run| {
                    levels::search(run, marks, &mut workspace.levels, may_sweep)
                })
            }
            (_, None, false) => {
                Outcome::of(grid, request, observer, |run| workspace.search(run, request))
            }
        }
    }

    fn search_terrain<const WAYS: usize>(
        &self,
        squares: &impl Graph,
        costs: &Costs,
        workspace: &mut Workspace,
        request: &Request,
        observer: impl Observer,
    ) -> Outcome {
        let Request { goals, settings, .. } = *request;
        let is_rough = self.options.may_choose
            && settings.heuristic.is_none()
            && settings.weight == 1.0
            && goals.nodes().len() == 1
            && self.tables.cost_sample.is_some_and(|sample| rough::suits(costs, sample.median));
        let graph = WithCosts::new(squares, costs);
        Outcome::of(&graph, request, observer, |run| match is_rough {
            true => rough::search::<WAYS>(
                run,
                costs,
                &mut workspace.rough,
                &Priority::by_sum(&graph, request),
            ),
            false => workspace.search_by_cost(run, request),
        })
    }

    /// Whether a method that found nothing missed a route, as a wall follower may.
    pub fn is_stuck(&self, start: Node, goals: &[Node]) -> bool {
        self.options.method.follows_wall() && {
            let ends = Ends { start, goals: goals.to_vec() };
            with_graph!(&self.puzzle.layout, graph => shortest_route(graph, &ends)).is_some()
        }
    }

    /// A route between two points, if there is one, and the effort of finding it.
    pub fn route(
        &self,
        workspace: &mut Workspace,
        from: Point,
        to: Point,
    ) -> (Result<Option<Route>, SearchError>, Counts) {
        let mut counts = Counts::default();
        let mut find = || {
            let start = self.puzzle.end_at("start", from)?;
            let goals = [self.puzzle.end_at("goal", to)?];
            let outcome = self.search(workspace, start, &goals, ());
            counts = outcome.counts;
            match outcome.found? {
                Some(route) => Ok(Some(self.finish(route))),
                None if self.is_stuck(start, &goals) => Err(SearchError::Stuck),
                None => Ok(None),
            }
        };
        (find(), counts)
    }

    /// The least cost of reaching every point from `start`, whatever the method.
    pub fn distances(&self, workspace: &mut Workspace, start: Node) -> Result<Distances, Limit> {
        self.search_with(SearchMethod::Dijkstra, &self.options.settings, workspace, start, &[], ())
            .found?;
        let (width, height) = match &self.puzzle.layout {
            Layout::Grid(grid) => (grid.width(), grid.height()),
            // A circle's points name the ring first.
            Layout::Cells(cells) if cells.tiling().shape() == Shape::Circle => {
                (cells.tiling().height(), cells.tiling().width())
            }
            Layout::Cells(cells) => (cells.tiling().width(), cells.tiling().height()),
        };
        let mut costs = vec![f64::INFINITY; width * height];
        with_graph!(&self.puzzle.layout, graph => {
            for node in graph.nodes() {
                let at = graph.point(node);
                // The two passages of a crossing share a point.
                let cost = &mut costs[at.y * width + at.x];
                *cost = cost.min(workspace.distance(node));
            }
        });
        Ok(Distances { width, costs })
    }
}

/// Runs jump point search with a graph's own kind of leap.
fn jump<G: Graph>(
    graph: &G,
    leaps: &impl Moves<G>,
    workspace: &mut Workspace,
    request: &Request,
    observer: impl Observer,
) -> Outcome {
    // Leaps count steps, even where every square costs the same number other than 1.
    let priority = Priority::by_sum(graph, &Request { typical_cost: 1.0, ..*request });
    Outcome::of(graph, request, observer, |run| {
        best_first::search(run, &mut workspace.trees()[0], &priority, leaps)
    })
}
