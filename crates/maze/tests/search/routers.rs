//! Routers: terrain costs, prepared maps, changing squares, and graphs of a user's own.

use daedal_grid::{Control, FastRandom, Grid, Point, Random};
use daedal_maze::carve::{Algorithm, CarveError};
use daedal_maze::search::{GraphRouter, Heuristic, Router, SearchError, SearchMethod};
use daedal_maze::{CostError, Field, Graph, RoutePuzzle, Way, Ways};

use crate::plain;

const WALL: f64 = f64::INFINITY;

fn random_square(grid: &Grid, random: &mut FastRandom) -> Option<Point> {
    grid.open_points().nth(random.below(grid.count_open().max(1)))
}

/// The least cost by a plain Dijkstra, or infinity.
fn plain_cost(field: &Field, from: Point, to: Point, diagonal: bool) -> f64 {
    let moves = |grid: &Grid, at| {
        let priced = |(to, length): (Point, f64)| (to, length * field.cost(to).unwrap());
        plain::moves(grid, at, diagonal).into_iter().map(priced).collect()
    };
    plain::a_star(field.grid(), (from, &[to]), moves, |_| 0.0).1.map_or(WALL, |(_, cost)| cost)
}

fn cost(router: &mut Router, from: Point, to: Point) -> f64 {
    router.route(from, to).unwrap().map_or(WALL, |route| route.cost())
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!(found == expected || (found / expected - 1.0).abs() < 1e-8, "{found}, not {expected}");
}

#[test]
fn with_costs_every_optimal_search_equals_a_plain_dijkstra() {
    let palettes: [&[f64]; 4] = [
        &[1.0, 1.0, 3.0, 9.0, 0.0],
        &[0.1, 0.25, 0.7, WALL],
        &[1e-6, 1.0, 1e9, -1.0],
        &[2.5, 2.5, 0.0],
    ];
    for seed in 0..600 {
        let mut random = FastRandom::new(&seed.into());
        let [width, height] = [18, 14].map(|most| 1 + random.below(most));
        let palette = random.pick(&palettes);
        let blur = random.pick(&[0.0, 1.0]);
        let price = |_, _| random.pick(palette) * (1.0 + blur * random.unit());
        let field = Field::with_costs(width, height, price).unwrap();
        let ends = [(); 2].map(|()| random_square(field.grid(), &mut random));
        let [Some(from), Some(to)] = ends else { continue };
        for diagonal in [false, true] {
            let least = plain_cost(&field, from, to, diagonal);
            let mut router = Router::new(&field).diagonal(diagonal);
            assert_close(router.distances(from).unwrap().get(to), least);
            for method in [SearchMethod::Dijkstra, SearchMethod::Bidirectional, SearchMethod::AStar]
            {
                router = router.method(method);
                assert_close(cost(&mut router, from, to), least);
                assert_close(router.search(from, &[to]).unwrap().cost.unwrap_or(WALL), least);
            }
            assert_close(cost(&mut router.heuristic(Heuristic::Euclidean), from, to), least);
        }
    }
}

#[test]
fn left_to_choose_on_rough_ground_a_router_finds_cheapest_routes_query_after_query() {
    for seed in 0..150 {
        let mut random = FastRandom::new(&seed.into());
        let [width, height] = [40, 25].map(|most| 1 + random.below(most));
        let unit = random.pick(&[1e-9, 0.3, 1.0, 1e50]);
        // The last two lie on either side of the widest range that the unsorted queue takes.
        let dearest = random.pick(&[4.0, 30.0, 340.0, 400.0]);
        let blur = random.pick(&[0.0, 0.04]);
        let palette = [1.0, 2.5, 3.0, 3.0, dearest, dearest, 0.0];
        let price = |_, _| unit * random.pick(&palette) * (1.0 + blur * random.unit());
        let field = Field::with_costs(width, height, price).unwrap();
        let diagonal = seed % 2 == 0;
        let mut router = Router::new(&field).diagonal(diagonal);
        for _ in 0..6 {
            let ends = [(); 2].map(|()| random_square(field.grid(), &mut random));
            let [Some(from), Some(to)] = ends else { continue };
            let least = plain_cost(&field, from, to, diagonal);
            assert_close(cost(&mut router, from, to), least);

            let mut expanded = Vec::new();
            let report = router.watch(from, &[to], &mut |event| expanded.extend(event.step_at()));
            assert_eq!(report.unwrap().expanded, router.search(from, &[to]).unwrap().expanded);
            let distinct: std::collections::HashSet<_> = expanded.iter().collect();
            assert_eq!(distinct.len(), expanded.len(), "a square was expanded twice");
        }
    }
}

#[test]
fn searches_that_cannot_honour_costs_say_so_unless_all_are_equal() {
    let [from, to] = [Point::new(0, 0), Point::new(2, 0)];
    for method in [SearchMethod::JumpPoint, SearchMethod::Prepared] {
        let field = Field::with_costs(3, 1, |_, _| 2.0).unwrap();
        let mut router = Router::new(&field).method(method);
        assert_eq!(cost(&mut router, from, to), 4.0);
        router.set_cost(to, 5.0).unwrap();
        assert_eq!(router.route(from, to), Err(SearchError::NeedsUniformCosts(method)));
    }
}

#[test]
fn a_cost_that_is_not_a_number_is_refused_with_its_position() {
    let refusal = RoutePuzzle::from_costs(3, 2, |at| if at.x > at.y { f64::NAN } else { 1.0 });
    assert_eq!(refusal, Err(CostError::NotANumber { at: Point::new(1, 0) }));
}

/// Scattered squares, blocks or walls. The largest are too intricate for every label to fit.
fn obstacle_course(random: &mut FastRandom) -> Field {
    let [width, height] = [(); 2].map(|()| 1 + random.pick(&[8, 30, 90]) - random.below(8));
    let (across, down) = random.pick(&[(1, 1), (1, 1), (3, 3), (9, 1), (1, 9)]);
    let density = random.pick(&[0, 2, 10, 25, 40]);
    let blocks: Vec<bool> = (0..width * height).map(|_| random.below(100) >= density).collect();
    Field::from_fn(width, height, |x, y| blocks[y / down * width + x / across]).unwrap()
}

#[test]
fn prepared_maps_give_the_costs_of_a_star() {
    for seed in 0..200 {
        let mut random = FastRandom::new(&seed.into());
        let field = obstacle_course(&mut random);
        let mut square = || random_square(field.grid(), &mut random);
        let pairs: Vec<_> = (0..40).filter_map(|_| square().zip(square())).collect();
        let diagonal = seed % 3 > 0;
        let router = || Router::new(&field).diagonal(diagonal);
        let least_costs = router().method(SearchMethod::AStar).costs(&pairs).unwrap();
        assert_eq!(router().costs(&pairs).unwrap(), least_costs, "left to choose, seed {seed}");
        let routes = router().method(SearchMethod::Prepared).routes(&pairs).unwrap();
        for (route, least) in routes.iter().zip(least_costs) {
            assert_eq!(route.as_ref().map_or(WALL, |route| route.cost()), least, "seed {seed}");
            let Some(route) = route else { continue };
            assert_eq!(route.points().count(), route.steps() + 1);
            let heading = |a: Point, b: Point| (b.x.cmp(&a.x), b.y.cmp(&a.y));
            let turns = |at: &[Point]| heading(at[0], at[1]) != heading(at[1], at[2]);
            assert!(route.turning_points().windows(3).all(turns), "seed {seed}");
        }
    }
}

#[test]
fn a_router_whose_squares_change_answers_as_a_new_one_would() {
    for method in [SearchMethod::AStar, SearchMethod::JumpPoint, SearchMethod::Prepared] {
        for (seed, (width, height)) in (0..6).zip([(130, 4), (4, 130), (12, 12)].repeat(2)) {
            let mut random = FastRandom::new(&seed.into());
            let field = Field::from_fn(width, height, |_, _| true).unwrap();
            let diagonal = seed < 3;
            let mut router = Router::new(&field).method(method).diagonal(diagonal);
            let corners = [Point::new(0, 0), Point::new(width - 1, height - 1)];
            for _ in 0..150 {
                let at = Point::new(random.below(width), random.below(height));
                let is_open = corners.contains(&at) || random.below(3) > 0;
                router.set_cost(at, if is_open { 1.0 } else { WALL }).unwrap();
                let changed = router.map().clone();
                let mut fresh = Router::new(&changed).method(method).diagonal(diagonal);
                let [from, to] = corners;
                assert_eq!(router.route(from, to), fresh.route(from, to));
                assert_eq!(router.route(to, from), fresh.route(to, from));
            }
        }
    }
}

#[test]
fn short_and_long_queries_leave_nothing_behind() {
    let mut random = FastRandom::new(&5.into());
    let field = Field::from_fn(100, 100, |_, _| random.below(5) > 0).unwrap();
    let squares: Vec<Point> = field.grid().open_points().collect();
    for method in SearchMethod::ALL.into_iter().filter(|&it| it != SearchMethod::Prepared) {
        let mut router = Router::new(&field).method(method);
        for _ in 0..40 {
            let first = random.below(squares.len());
            let [from, to] =
                [first, first + random.pick(&[2, 3, 4000])].map(|n| squares[n % squares.len()]);
            assert_eq!(router.route(from, to), Router::new(&field).method(method).route(from, to));
        }
    }
}

/// Each node's roads: where each leads, and its cost in that direction.
#[derive(Clone)]
struct Roads(Vec<Vec<(usize, f64)>>);

impl Graph for Roads {
    fn node_count(&self) -> usize {
        self.0.len()
    }

    fn exits(&self, node: usize) -> Ways {
        Ways::first(self.0[node].len())
    }

    fn step(&self, node: usize, way: Way) -> usize {
        self.0[node][usize::from(way)].0
    }

    fn cost(&self, node: usize, way: Way) -> f64 {
        self.0[node][usize::from(way)].1
    }
}

/// A ring of towns with random roads across it. Costs differ by direction, and may be 0.
fn roads(random: &mut FastRandom) -> Roads {
    let count = 1 + random.below(25);
    let mut towns: Vec<Vec<(usize, f64)>> = vec![Vec::new(); count];
    for number in 0..4 * count {
        let from = number % count;
        let to = if number < count { (from + 1) % count } else { random.below(count) };
        let is_new = from != to && towns[from].iter().all(|road| road.0 != to);
        if is_new && towns[from].len() < 8 && towns[to].len() < 8 {
            towns[from].push((to, random.below(9) as f64));
            towns[to].push((from, random.below(9) as f64));
        }
    }
    Roads(towns)
}

#[test]
fn routes_over_a_users_graph_cost_what_bellman_and_ford_say() {
    for seed in 0..200 {
        let roads = roads(&mut FastRandom::new(&seed.into()));
        let mut least = vec![WALL; roads.0.len()];
        least[0] = 0.0;
        for (from, exits) in roads.0.iter().enumerate().cycle().take(least.len().pow(2)) {
            exits.iter().for_each(|&(to, cost)| least[to] = least[to].min(least[from] + cost));
        }
        for method in [SearchMethod::AStar, SearchMethod::Dijkstra, SearchMethod::Bidirectional] {
            let mut router = GraphRouter::new(roads.clone()).method(method);
            assert_eq!(router.distances(0).unwrap(), least);
            for (to, &cost) in least.iter().enumerate() {
                assert_eq!(
                    router.route(0, to).unwrap().unwrap().cost,
                    cost,
                    "{method}, seed {seed}"
                );
            }
            assert!(matches!(router.route(0, 99), Err(SearchError::NoSuchNode { node: 99, .. })));
        }
    }
}

#[test]
fn carving_a_users_graph_leaves_a_spanning_tree() {
    let control = Control::default();
    for seed in 0..50 {
        let roads = roads(&mut FastRandom::new(&seed.into()));
        for algorithm in Algorithm::ALL.into_iter().filter(|it| !it.needs_rows()) {
            let maze = algorithm.carve_graph(roads.clone(), &seed.into(), &control).unwrap();
            let open_sides: usize = maze.nodes().map(|node| maze.exits(node).len()).sum();
            assert_eq!(open_sides, 2 * (roads.0.len() - 1), "{algorithm}");
            assert!(GraphRouter::new(maze).distances(0).unwrap().iter().all(|it| it.is_finite()));
        }
    }
    let islands = Algorithm::Prim.carve_graph(Grid::from_rows(&[".#."]), &1.into(), &control);
    assert!(matches!(islands, Err(CarveError::Disconnected { .. })));
}
