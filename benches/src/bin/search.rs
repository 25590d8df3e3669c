//! Searches beside the `pathfinding` crate's A*, prepared maps beside jump point search, and the
//! price of being watchable.
//!
//! The Moving AI scenarios are read from `DAEDAL_DATA`. All runs are on one thread. Beside the
//! peer, each timed call gives the route's every square, replayed.

use std::collections::VecDeque;
use std::f64::consts::SQRT_2;
use std::path::Path;

use daedal::router::{Graph, Scenario, SearchMethod};
use daedal::{Control, Field, Grid, Point, Puzzle, Recipe, Router};
use daedal_benches::{best_of, data_folder, print_ratio, timed};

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

fn large_maze() {
    let maze = Recipe::maze().size(500, 500).make().expect("the recipe is sound");
    let squares = Field::try_from(&maze).expect("its walls fill squares");
    let grid = squares.grid();
    let start = squares.start().expect("a made maze has ends");
    let goal = squares.goals()[0];
    let solve = |name| maze.solve_with(name, &Control::default()).expect("it runs");
    let peer = Peer::new(grid);
    let peer_solve = || peer.cost::<4>(start, goal);
    assert_eq!(peer_solve(), solve("astar").into_solution().map(|route| route.moves() as f64));
    let ours = best_of(20, || solve("astar"));
    print_ratio("A* through a maze of 1001×1001 squares", ours, PEER, best_of(3, peer_solve));

    let breadth_first = || {
        let mut router = Router::new(&squares).method(SearchMethod::BreadthFirst);
        router.search(start, &[goal]).expect("it runs")
    };
    let bare = || bare_search(grid, grid.node(start), grid.node(goal));
    assert_eq!(breadth_first().expanded, bare().0);
    let unwatched = (0..20).map(|_| breadth_first().seconds).fold(f64::INFINITY, f64::min);
    print_ratio(
        "bfs with no observer",
        unwatched,
        "a loop that cannot have one",
        best_of(20, bare),
    );
}

/// Breadth-first search with no observer, limits or table: its expansions, and the route's ways.
fn bare_search(grid: &Grid, start: usize, goal: usize) -> (u64, Vec<u8>) {
    const UNSEEN: u8 = 0;
    let mut came_by = vec![UNSEEN; grid.node_count()];
    came_by[start] = 1;
    let mut queue = VecDeque::from([start]);
    let mut expanded = 0;
    while let Some(node) = queue.pop_front() {
        expanded += 1;
        if node == goal {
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
    let mut node = goal;
    let mut ways = Vec::new();
    while node != start {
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
    let scenario = Scenario::open(path).expect("a scenario");
    let (name, queries) = scenario.maps().next().expect("it has rows");
    let map = Puzzle::open(scenario.find_map(name).expect("its map")).expect("a map");
    let field = Field::try_from(&map).expect("a grid");
    let all_pairs: Vec<_> = queries
        .iter()
        .map(|row| (row.start, row.goal))
        .filter(|&(start, goal)| field.is_open(start) && field.is_open(goal))
        .collect();
    prepared(name, &field, &all_pairs);

    let pairs: Vec<_> = all_pairs.iter().step_by(all_pairs.len().div_ceil(MOST_QUERIES)).collect();
    let peer = Peer::new(field.grid());
    let peer_cost = |&&(start, goal): &_| peer.cost::<8>(start, goal);
    let (expected, peer_seconds) = steadily(|| pairs.iter().map(peer_cost).collect::<Vec<_>>());
    let [a_star, jps] = [SearchMethod::AStar, SearchMethod::JumpPoint].map(|method| {
        let (costs, seconds) = steadily(|| {
            let mut router = Router::new(&field).diagonal(true).method(method);
            let cost = |&&(start, goal): &_| router.search(start, &[goal]).expect("it runs").cost;
            pairs.iter().map(cost).collect::<Vec<_>>()
        });
        for (ours, theirs) in costs.iter().zip(&expected) {
            assert!((ours.unwrap_or(-1.0) - theirs.unwrap_or(-1.0)).abs() < 0.01);
        }
        seconds
    });
    [peer_seconds, a_star, jps]
}

/// Times every query on a prepared map and by jump point search, each up to its turning points.
fn prepared(name: &str, field: &Field, pairs: &[(Point, Point)]) {
    let router = |method| Router::new(field).diagonal(true).method(method).replay(false);
    let mut routers = [SearchMethod::Prepared, SearchMethod::JumpPoint].map(router);
    let ((), seconds) = timed(|| routers[0].prepare().expect("a grid without costs"));
    let bytes = routers[0].prepared_bytes().unwrap_or(0) / field.grid().count_open();
    println!("{name}: prepared in {seconds:.3} s, in {bytes} bytes an open square");
    let [(our_costs, ours), (their_costs, theirs)] = routers.map(|mut router| {
        let mut cost = |&(start, goal): &(Point, Point)| {
            router.route(start, goal).expect("it runs").map(|route| route.cost())
        };
        steadily(|| pairs.iter().map(&mut cost).collect::<Vec<_>>())
    });
    assert_eq!(our_costs, their_costs);
    print_ratio(&format!("{name}, prepared"), ours, "jump point search", theirs);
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
                let next = square + dx + dy * pitch;
                let is_straight = dx * dy == 0;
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
