//! Mazes and fields in studies: the puzzles that are solved by a route.

mod encoding;
mod stream;
mod units;

use daedal::{Answer, Control, Measures, Puzzle, Recipe, Result, Seed};
use daedal_grid::{Point, PythonRandom};
use daedal_maze::make::EndRule;
use daedal_maze::measure::{self, Stats};
use daedal_maze::search::{Report, shortest_route};
use daedal_maze::{Graph, Layout, PackedRoute, Unit, with_graph};

use super::support::{EffortRecorder, Encoding, Measurer, Request, Streams, Support, Work};
use crate::cell::Type::{Float, Int};
use crate::row::{Column, Columns, Gauge, Role};

#[rustfmt::skip]
static STATS: &[Gauge<Stats>] = &[
    Gauge::new("cells", Int, "the number of positions, walls included", |s| s.cells.into()),
    Gauge::new("open", Int, "the number of positions that can be stood on", |s| s.open.into()),
    Gauge::new("dead_ends", Int, "the number of positions with only one way out", |s| s.dead_ends.into()),
    Gauge::new("dead_ends_opened", Int, "the number of dead ends that braiding removed",
        |s| s.dead_ends_opened.into()),
    Gauge::new("junctions", Int, "the number of positions with three or more ways out",
        |s| s.junctions.into()),
    Gauge::new("longest_corridor", Int, "the length of the longest straight passage",
        |s| s.longest_corridor.into()),
    Gauge::new("solution", Int, "the number of steps in the best route", |s| s.solution.into()),
    Gauge::new("solution_share", Float, "the share of the open positions that the best route passes",
        |s| s.solution_share.into()),
    Gauge::new("difficulty", Int,
        "a score from 0 to 100 that rises with how much lies off the route, how often the passages \
         fork and how often the route turns",
        |s| s.difficulty.map(u64::from).into()),
];

struct Ends {
    start: Option<Point>,
    goal: Option<Point>,
}

#[rustfmt::skip]
static ENDS: &[Gauge<Ends>] = &[
    Gauge::new("start_x", Int, "the column of the start", |ends| ends.start.map(|at| at.x).into()),
    Gauge::new("start_y", Int, "the row of the start", |ends| ends.start.map(|at| at.y).into()),
    Gauge::new("goal_x", Int, "the column of the goal", |ends| ends.goal.map(|at| at.x).into()),
    Gauge::new("goal_y", Int, "the row of the goal", |ends| ends.goal.map(|at| at.y).into()),
];

#[rustfmt::skip]
static EFFORT: &[Gauge<Report>] = &[
    Gauge::new("steps", Int, "the number of steps in the route that the solver found",
        |report| report.steps.into()),
    Gauge::new("expanded", Int, "the number of positions that the solver expanded, that is, visited to look at their neighbours",
        |report| report.expanded.into()),
    Gauge::new("walked", Int, "the number of steps that a walker took, wrong turns included",
        |report| report.walked.into()),
    Gauge::new("cost", Float, "the cost of the route that the solver found", |report| report.cost.into()),
];

const ABOUT_EFFORT: &str = "the number of steps that a walker with no map takes, over 16 walks";
const ABOUT_LEAST_COST: &str = "the cost of the cheapest route";

pub(super) struct RouteSupport;

impl Support for RouteSupport {
    fn add_measures(&self, request: &Request, columns: &mut Columns) -> Measurer {
        let stats = columns.add_gauges(Role::Measure, STATS);
        let mut measure_if = |is_wanted: bool, name, meaning| {
            is_wanted.then(|| columns.add(Column::new(name, Float, Role::Measure, meaning)))
        };
        let may_have_costs =
            request.has_files || request.recipes.iter().copied().any(encoding::has_costs);
        let least_cost = measure_if(may_have_costs, "least_cost", ABOUT_LEAST_COST);
        let effort = measure_if(request.extras.contains(&"effort"), "effort", ABOUT_EFFORT);
        let is_dataset = request.is_dataset;
        let ends = (is_dataset || request.recipes.iter().copied().any(has_random_ends))
            .then(|| columns.add_gauges(Role::Label, ENDS));
        Box::new(move |puzzle, row, control: &Control| {
            let maze = puzzle.maze()?;
            let route = best_route(puzzle, control)?;
            let mut measured = Stats::with_route(maze, route.as_ref());
            measured.dead_ends_opened = puzzle.dead_ends_opened();
            stats.record(&measured, row);
            if let Some((column, route)) = least_cost.zip(route.as_ref()) {
                row[column] = maze.replay(maze.points(route), false).ok().into();
            }
            if let Some(column) = effort {
                row[column] = measure::effort(maze, control)?.into();
            }
            if let Some(ends) = &ends {
                // A dataset's coordinates index its arrays.
                let place = |at| if is_dataset { encoding::array_point(maze, at) } else { at };
                let start = maze.start.map(place);
                let goal = maze.goals.first().copied().map(place);
                ends.record(&Ends { start, goal }, row);
            }
            Ok(route)
        })
    }

    fn add_effort(&self, columns: &mut Columns) -> EffortRecorder {
        let effort = columns.add_gauges(Role::Effort, EFFORT);
        let [steps, cost] = ["steps", "cost"]
            .map(|name| columns.named(Role::Effort, name).expect("it was just added"));
        Box::new(move |work, row| match work {
            Work::Answer(Answer::Route(report)) => effort.record(report, row),
            Work::Answer(_) => {}
            Work::Outside(puzzle, solution) => {
                row[steps] = solution.moves().into();
                let maze = puzzle.maze().ok().filter(|maze| maze.costs.is_some());
                if let Some((maze, route)) = maze.zip(solution.route()) {
                    row[cost] = maze.replay(route.iter().copied(), false).ok().into();
                }
            }
        })
    }

    fn has_ends(&self) -> bool {
        true
    }

    fn extra_measures(&self) -> &'static [&'static str] {
        &["effort"]
    }

    fn setting_column<'a>(&self, key: &'a str) -> &'a str {
        if key == "difficulty" { "preset" } else { key }
    }

    fn takes_seeded_stream(&self, recipe: &Recipe) -> bool {
        matches!(recipe, Recipe::Maze(recipe) if recipe.target_difficulty.is_none())
    }

    fn make(
        &self,
        recipe: &Recipe,
        seed: &Seed,
        stream: Option<&mut PythonRandom>,
        control: &Control,
    ) -> Result<Puzzle> {
        match (recipe.clone().seed(seed.clone()), stream) {
            (Recipe::Maze(recipe), Some(stream)) => Ok(recipe.make_from(stream, control)?.into()),
            (recipe, _) => recipe.make_with(control),
        }
    }

    fn shared_streams(&self, recipes: &[&Recipe], seed: &Seed) -> Result<Streams> {
        let mut streams = stream::SharedStreams::new(recipes, seed)?;
        Ok(Box::new(move |control| streams.draw(control)))
    }

    fn recipe_in_stream(&self, recipe: Recipe, trial: u64) -> Option<Recipe> {
        let counts_every_field = matches!(&recipe, Recipe::Field(field) if !field.solvable);
        recipe.with("trial", trial).ok().filter(|_| counts_every_field)
    }

    fn recipe_unit(&self, recipe: &Recipe) -> Option<Unit> {
        Some(units::of_recipe(recipe))
    }

    fn puzzle_unit(&self, puzzle: &Puzzle) -> Option<Unit> {
        Some(puzzle.maze().ok()?.unit())
    }

    fn recounted(&self, puzzle: &Puzzle, unit: Unit) -> Option<Puzzle> {
        let maze = puzzle.maze().ok()?;
        let maze = match unit {
            Unit::Grid => units::as_picture(maze)?,
            Unit::Cells => units::as_cells(maze)?,
        };
        let mut recounted = Puzzle::from(maze);
        recounted.set_dead_ends_opened(puzzle.dead_ends_opened());
        Some(recounted)
    }

    fn text(&self, puzzle: &Puzzle) -> String {
        if let Ok(maze) = puzzle.maze()
            && let Layout::Grid(grid) = &maze.layout
            && maze.collectibles.is_empty()
            && maze.quest.is_none()
            && maze.costs.is_none()
        {
            return encoding::rows_with_ends(grid, maze.start, &maze.goals);
        }
        puzzle.to_json()
    }

    fn stats_text(&self, measures: &Measures) -> Option<String> {
        match measures {
            Measures::Route(stats) => Some(stats.to_string()),
            _ => None,
        }
    }

    fn encoding(&self) -> Option<&dyn Encoding> {
        Some(&encoding::RouteEncoding)
    }
}

fn has_random_ends(recipe: &Recipe) -> bool {
    match recipe {
        Recipe::Maze(maze) => maze.ends == Some(EndRule::Random) || maze.min_distance > 0,
        Recipe::Field(field) => field.has_random_ends(),
        _ => false,
    }
}

/// The shortest route or, where squares have costs, the cheapest.
fn best_route(puzzle: &Puzzle, control: &Control) -> Result<Option<PackedRoute>> {
    let maze = puzzle.maze()?;
    let ends = maze.ends()?;
    let (Some(_), Layout::Grid(grid)) = (&maze.costs, &maze.layout) else {
        return Ok(with_graph!(&maze.layout, graph => shortest_route(graph, &ends)));
    };
    let solution = puzzle.solve_with("astar", control)?.into_solution();
    control.check()?;
    let way = |pair: &[Point]| {
        (0..4).find(|&way| grid.step(grid.node(pair[0]), way) == grid.node(pair[1]))
    };
    let ways = |points: &[Point]| points.windows(2).filter_map(way).collect();
    Ok(solution
        .as_ref()
        .and_then(|it| it.route())
        .map(|points| PackedRoute { start: ends.start, ways: ways(points) }))
}
