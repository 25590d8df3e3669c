//! Route finders beside the `pathfinding` crate's A*, and the price of being watchable.
//!
//! The Moving AI scenarios are read from `DAEDAL_DATA`. All runs are on one thread, and each
//! timed call gives the route's every square.

use std::collections::VecDeque;
use std::f64::consts::SQRT_2;
use std::path::Path;

use daedal_benches::{best_of, data_folder, print_ratio, timed};
use daedal_grid::{Control, Grid, Point};
use daedal_maze::format::{self, Hints};
use daedal_maze::make::MazeRecipe;
use daedal_maze::search::{self, Finder, Searcher, Settings};
use daedal_maze::{Ends, Graph, Layout, RoutePuzzle};

/// The peer is slow, so a longer scenario is sampled evenly down to about this many rows.
const MOST_QUERIES: usize = 100;
const PEER: &str = "pathfinding's A*";

fn main() {
    large_maze();
    match data_folder() {
        Some(data) => scenarios(&data.join("mazes/movingai")),
        None => println!("DAEDAL_DATA is not set, so no scenario was run"),
    }
}

fn finder(name: &str) -> &'static Finder {
    Finder::named(name).expect("a finder of that name")
}

fn grid_of(maze: &RoutePuzzle) -> &Grid {
    let Layout::Grid(grid) = &maze.layout else { panic!("the benchmarks run on grids") };
    grid
}

fn large_maze() {
    let (control, settings) = (Control::default(), Settings::default());
    let recipe = MazeRecipe { width: Some(500), height: Some(500), ..MazeRecipe::default() };
    let maze = recipe.make(&control).expect("the recipe is sound").maze;
    let (grid, ends) = (grid_of(&maze), maze.ends().expect("a made maze has ends"));
    let solve = |name| search::solve(&maze, finder(name), &settings, &control).expect("it runs");
    let peer = Peer::new(grid);
    let peer_solve = || peer.cost::<4>(grid.point(ends.start), grid.point(ends.goals[0]));
    assert_eq!(peer_solve(), solve("astar").steps.map(|steps| steps as f64));
    let ours = best_of(20, || solve("astar"));
    print_ratio("A* through a maze of 1001×1001 squares", ours, PEER, best_of(3, peer_solve));

    assert_eq!(solve("bfs").expanded, bare_search(grid, &ends).0);
    let unwatched = (0..20).map(|_| solve("bfs").seconds).fold(f64::INFINITY, f64::min);
    let bare = best_of(20, || bare_search(grid, &ends));
    print_ratio("bfs with no observer", unwatched, "a loop that cannot have one", bare);
}

/// Breadth-first search with no observer, limits or table: its expansions, and the route's ways.
fn bare_search(grid: &Grid, ends: &Ends) -> (u64, Vec<u8>) {
    const UNSEEN: u8 = 0;
    let mut came_by = vec![UNSEEN; grid.node_count()];
    came_by[ends.start] = 1;
    let (mut queue, mut expanded) = (VecDeque::from([ends.start]), 0);
    while let Some(node) = queue.pop_front() {
        expanded += 1;
        if node == ends.goals[0] {
            break;
        }
        for way in grid.exits(node) {
            let next = grid.step(node, way);
            if came_by[next] == UNSEEN {
                came_by[next] = 1 + way;
                queue.push_back(next);
            }
        }
    }
    let (mut node, mut ways) = (ends.goals[0], Vec::new());
    while node != ends.start {
        ways.push(came_by[node] - 1);
        node = grid.step(node, (came_by[node] - 1) ^ 2);
    }
    ways.reverse();
    (expanded, ways)
}

fn scenarios(folder: &Path) {
    let files = std::fs::read_dir(folder).expect("the folder of scenarios can be read");
    let mut paths: Vec<_> = files.flatten().map(|file| file.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "scen"));
    paths.sort();
    let mut totals = [0.0; 3];
    for path in paths {
        let seconds = scenario(&path);
        print_ratios(&path.file_name().unwrap_or_default().to_string_lossy(), seconds);
        totals = std::array::from_fn(|index| totals[index] + seconds[index]);
    }
    print_ratios("all scenarios", totals);
}

fn print_ratios(name: &str, [peer, a_star, jps]: [f64; 3]) {
    print_ratio(&format!("{name}, A*"), a_star, PEER, peer);
    print_ratio(&format!("{name}, jump point search"), jps, PEER, peer);
}

/// The seconds of the peer, our A* and our jump point search, whose costs must all agree.
fn scenario(path: &Path) -> [f64; 3] {
    let read = |path: &Path| std::fs::read(path).expect("the file can be read");
    let map = format::read(&read(&path.with_extension("")), Hints::default()).expect("a map").maze;
    let queries = format::read_scenario(&read(path)).expect("a scenario");
    let grid = grid_of(&map);
    let sample = queries.iter().step_by(queries.len().div_ceil(MOST_QUERIES));
    let pairs: Vec<_> =
        sample.filter_map(|row| grid.node_at(row.start).zip(grid.node_at(row.goal))).collect();

    let peer = Peer::new(grid);
    let peer_cost = |&(start, goal): &_| peer.cost::<8>(grid.point(start), grid.point(goal));
    let (expected, peer_seconds) = steadily(|| pairs.iter().map(peer_cost).collect::<Vec<_>>());
    let (control, settings) =
        (Control::default(), Settings { diagonal: true, ..Settings::default() });
    let [a_star, jps] = ["astar", "jps"].map(finder).map(|finder| {
        let (costs, seconds) = steadily(|| {
            let mut searcher = Searcher::new(&map, &settings, &control).expect("a grid");
            let ends = pairs.iter().map(|&(start, goal)| Ends { start, goals: vec![goal] });
            ends.map(|ends| searcher.solve(finder, &ends).expect("it runs").cost)
                .collect::<Vec<_>>()
        });
        for (ours, theirs) in costs.iter().zip(&expected) {
            assert!((ours.unwrap_or(-1.0) - theirs.unwrap_or(-1.0)).abs() < 0.01);
        }
        seconds
    });
    [peer_seconds, a_star, jps]
}

/// The result of `work` and its seconds: the best of several runs, if it is quick.
fn steadily<T>(mut work: impl FnMut() -> T) -> (T, f64) {
    let (result, seconds) = timed(&mut work);
    (result, seconds.min(best_of((1.0 / seconds).min(20.0) as usize, work)))
}

/// The peer at its best: numbered squares, whole-number costs, our heuristic, and successors
/// that take no memory.
struct Peer {
    /// With a border of walls.
    open: Vec<bool>,
    pitch: i32,
}

impl Peer {
    const STRAIGHT: u32 = 100_000;
    const DIAGONAL: u32 = (SQRT_2 * Self::STRAIGHT as f64 + 0.5) as u32;
    const DELTAS: [(i32, i32); 8] =
        [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

    fn new(grid: &Grid) -> Self {
        let pitch = grid.width() + 2;
        let mut open = vec![false; pitch * (grid.height() + 2)];
        grid.open_points().for_each(|at| open[(at.y + 1) * pitch + at.x + 1] = true);
        Self { open, pitch: pitch as i32 }
    }

    fn cost<const WAYS: usize>(&self, start: Point, goal: Point) -> Option<f64> {
        let pitch = self.pitch;
        let [start, goal] = [start, goal].map(|at| (at.y as i32 + 1) * pitch + at.x as i32 + 1);
        let is_open = |square: i32| self.open[square as usize];
        let successors = |&square: &i32| {
            Self::DELTAS[..WAYS].iter().filter_map(move |&(dx, dy)| {
                let (next, is_straight) = (square + dx + dy * pitch, dx * dy == 0);
                let is_clear = || is_open(square + dx) && is_open(square + dy * pitch);
                let cost = if is_straight { Self::STRAIGHT } else { Self::DIAGONAL };
                (is_open(next) && (is_straight || is_clear())).then_some((next, u64::from(cost)))
            })
        };
        let slant = if WAYS == 8 { Self::DIAGONAL - Self::STRAIGHT } else { Self::STRAIGHT };
        let estimate = |&square: &i32| {
            let dx = u64::from((square % pitch).abs_diff(goal % pitch));
            let dy = u64::from((square / pitch).abs_diff(goal / pitch));
            dx.max(dy) * u64::from(Self::STRAIGHT) + dx.min(dy) * u64::from(slant)
        };
        let found = pathfinding::prelude::astar(&start, successors, estimate, |&at| at == goal);
        found.map(|(_, cost)| cost as f64 / f64::from(Self::STRAIGHT))
    }
}
