//! One puzzle of a study: making it, measuring it, and trying every solver on it.

use std::ops::ControlFlow;
use std::time::Instant;

use daedal_coil::geometry::Geometry;
use daedal_grid::{Control, FastRandom, Limit, Point, PythonRandom, Random, Seed};
use daedal_maze::measure::Stats;
use daedal_maze::search::shortest_route;
use daedal_maze::{Graph, Route, RoutePuzzle, with_graph};

use super::stream::Streams;
use super::{Shard, pipeline};
use crate::design::{Design, Ends, OUTCOMES, RUN, Seeds, Variant, measures};
use crate::{Cell, Run};
use daedal::{Answer, Body, Error, ErrorKind, Kind, Puzzle, Recipe, Result};

/// A dataset adds a split, a puzzle and its moves to each row.
const ROOM_FOR_DATASET: usize = 3;

struct Job {
    /// Its trial times the number of recipes, plus its recipe's place among them.
    number: u64,
    /// Its puzzle, if that comes from a shared stream.
    drawn: Option<Box<Result<Puzzle>>>,
}

/// All that one job gave.
pub(crate) struct Done {
    pub number: u64,
    /// A row for each solver, or one if there are none.
    pub runs: Vec<Run>,
    pub puzzle: Option<Puzzle>,
    /// The shortest route of a maze or a field.
    pub route: Option<Route>,
    /// How long the puzzle took to make.
    pub seconds: f64,
}

impl Design {
    /// Does a shard's jobs among `numbers` on all cores. What `keep` takes from each goes, in
    /// order and a batch at a time, to `consume`.
    pub(crate) fn work<T: Send>(
        &self,
        numbers: std::ops::Range<u64>,
        shard: Shard,
        control: &Control,
        keep: impl Fn(Done) -> Result<T> + Sync,
        mut consume: impl FnMut(&mut [T]) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let muted = &control.muted();
        let mut streams = match &self.seeds {
            Seeds::Shared(seed) if !numbers.is_empty() => Some(Streams::new(&self.variants, seed)?),
            _ => None,
        };
        let first = if streams.is_some() { 0 } else { numbers.start };
        let jobs = (first..numbers.end).filter_map(|number| {
            let drawn = streams.as_mut().map(|streams| streams.draw(number, muted));
            let is_wanted = number >= numbers.start && shard.holds(number, self);
            // Passing over a long stream must not outlast Ctrl-C: a job will report it.
            let is_stopped = drawn.is_some() && muted.check().is_err();
            (is_wanted || is_stopped).then(|| Job { number, drawn: drawn.map(Box::new) })
        });
        let work = |jobs: Vec<Job>| {
            let seeds: Vec<Seed> = jobs.iter().map(|job| self.seed(job.number)).collect();
            let mut randoms = PythonRandom::many(&seeds);
            let each = jobs.into_iter().zip(&seeds).map(|(job, seed)| {
                let own = job.drawn.is_none() && self.kind == Kind::Maze;
                let mut random = if own { randoms.next() } else { None };
                keep(self.perform(job, seed, random.as_mut(), muted)?)
            });
            each.collect::<Result<Vec<T>>>()
        };
        pipeline::in_order(jobs, work, |batch| {
            consume(batch.as_mut().map_err(|error| error.clone())?)
        })
    }

    /// The trial and the recipe of the puzzle with this number.
    pub(crate) fn locate(&self, number: u64) -> (u64, &Variant) {
        let recipes = self.variants.len() as u64;
        (number / recipes, &self.variants[(number % recipes) as usize])
    }

    fn seed(&self, number: u64) -> Seed {
        self.seeds.of(if self.is_matched { self.locate(number).0 } else { number })
    }

    fn perform(
        &self,
        Job { number, drawn }: Job,
        seed: &Seed,
        random: Option<&mut PythonRandom>,
        control: &Control,
    ) -> Result<Done> {
        control.check()?;
        let ((trial, variant), began) = (self.locate(number), Instant::now());
        let made = drawn.map_or_else(|| make(variant, seed, random, control), |drawn| *drawn);
        let made = made.and_then(|puzzle| match (variant.ends, &self.seeds) {
            (Ends::Fixed { from, to }, _) => puzzle.with_ends(from, to.as_slice()),
            (Ends::Random, Seeds::Shared(_)) => with_random_ends(puzzle, seed, trial),
            (Ends::Random, Seeds::Own { .. }) => with_random_ends(puzzle, seed, 0),
        });
        let seconds = began.elapsed().as_secs_f64();
        let (outcome, puzzle) = outcome_of(made, control)?;

        let mut run = Run::with_capacity(self.columns.len() + ROOM_FOR_DATASET);
        run.extend([Cell::Null, trial.into(), Seeds::cell(seed), variant.name.clone().into()]);
        run.extend(variant.cells.iter().cloned().chain([outcome.into()]));
        let route = puzzle.as_ref().map(|puzzle| self.measure(puzzle, &mut run, control));
        let route = route.transpose()?.flatten();
        run.resize(self.solver_settings.start, Cell::Null);

        let mut runs = Vec::with_capacity(self.rows_each() as usize);
        for solver in &self.solvers {
            let mut row = Run::with_capacity(run.capacity());
            row.extend(run.iter().chain(&solver.cells).cloned());
            match puzzle
                .as_ref()
                .map(|puzzle| puzzle.solve_as(&solver.options, control))
                .transpose()?
            {
                Some(Answer::Maze(report)) => row.extend(measures::read(measures::FINDER, &report)),
                Some(Answer::Coil(report)) => {
                    row.extend(measures::read(measures::COIL_SOLVER, &report))
                }
                _ => row.resize(self.columns.len(), Cell::Null),
            }
            runs.push(row);
        }
        if runs.is_empty() {
            run.resize(self.columns.len(), seconds.into());
            runs.push(run);
        } else {
            // A solver that was interrupted has no verdict to record.
            control.check()?;
        }
        runs.iter_mut().zip(number * self.rows_each()..).for_each(|(run, n)| run[RUN] = n.into());
        Ok(Done { number, runs, puzzle, route, seconds })
    }

    /// Adds a puzzle's columns to its row, and gives the route that was measured.
    fn measure(&self, puzzle: &Puzzle, run: &mut Run, control: &Control) -> Result<Option<Route>> {
        let mut route = None;
        match &puzzle.body {
            Body::Coil(board) => run.extend(measures::read(measures::COIL, &Geometry::of(board))),
            Body::Maze(maze) => {
                let ends = maze.ends()?;
                route = with_graph!(&maze.layout, graph => shortest_route(graph, &ends));
                let dead_ends_opened = puzzle.dead_ends_opened;
                let stats = Stats { dead_ends_opened, ..Stats::with_route(maze, route.as_ref()) };
                run.extend(measures::read(measures::MAZE, &stats));
            }
        }
        for extra in &self.extras {
            run.push((extra.take)(puzzle, control)?);
        }
        match &puzzle.body {
            Body::Coil(board) => run.extend(measures::read(measures::BOARD, board)),
            Body::Maze(maze) if self.records_ends => {
                run.extend(measures::read(measures::ENDS, maze))
            }
            Body::Maze(_) => {}
        }
        Ok(route)
    }
}

/// `random` is the stream of `seed`, which for a small maze is most of the cost.
fn make(
    variant: &Variant,
    seed: &Seed,
    random: Option<&mut PythonRandom>,
    control: &Control,
) -> Result<Puzzle> {
    let limited = variant.time_limit.map(|limit| control.with_time_limit(Some(limit)));
    let control = limited.as_ref().unwrap_or(control);
    match (&variant.recipe, random) {
        (Recipe::Maze(recipe), Some(random)) if recipe.target_difficulty.is_none() => {
            let mut made = recipe.make_from(random, control)?;
            made.recipe.seed = seed.clone();
            Ok(made.into())
        }
        (recipe, _) => recipe.clone().seed(seed.clone()).make_with(control),
    }
}

/// A seed that gives no puzzle, or none in its time, is a result. Any other failure ends the study.
pub(crate) fn outcome_of(
    made: Result<Puzzle>,
    control: &Control,
) -> Result<(&'static str, Option<Puzzle>)> {
    let [is_made, refused, timed_out] = OUTCOMES;
    match made {
        Ok(puzzle) => Ok((is_made, Some(puzzle))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok((refused, None)),
        Err(error) if error.kind() == ErrorKind::Stopped(Limit::Time) => {
            control.check()?;
            Ok((timed_out, None))
        }
        Err(error) => Err(error),
    }
}

/// Moves the ends to two different cells, each pair as likely as any other.
fn with_random_ends(puzzle: Puzzle, seed: &Seed, stream: u64) -> Result<Puzzle> {
    let cells = cells_of(puzzle.maze()?);
    if cells.len() < 2 {
        return Err(Error::option("random `ends` need a puzzle of at least two cells"));
    }
    let mut random = FastRandom::stream(seed, stream);
    let start = random.below(cells.len());
    let goal = (start + 1 + random.below(cells.len() - 1)) % cells.len();
    puzzle.with_ends(Some(cells[start]), &[cells[goal]])
}

/// Where one can stand, leaving out the gaps between the cells of a maze's picture.
fn cells_of(maze: &RoutePuzzle) -> Vec<Point> {
    let is_cell = |at: &Point| !maze.is_picture() || at.x % 2 == 1 && at.y % 2 == 1;
    with_graph!(&maze.layout, graph => graph.nodes().map(|node| graph.point(node)).filter(is_cell).collect())
}
