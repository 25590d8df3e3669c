//! What holds on every field and maze.

use std::collections::{BTreeSet, HashMap};

use daedal_grid::{FastRandom, Grid, Point, Random};
use daedal_maze::search::{
    Event, Heuristic, Report, Router, SearchMethod, SearchSettings, SearchState, SearchStatus,
};
use daedal_maze::tiling::{Shape, Tiling};
use daedal_maze::{Cells, Graph, Layout, RoutePuzzle, WallOrigin};

use crate::{DIAGONAL, events, expansions, plain, solve, solve_with};

/// Fields of every density, some wider or taller than a word, some with several goals.
pub fn fields(count: u64) -> impl Iterator<Item = (RoutePuzzle, Grid)> {
    (0..count).map(|seed| {
        let mut random = FastRandom::new(&seed.into());
        let (width, height) = random.pick(&[(12, 12), (20, 20), (140, 5), (5, 140)]);
        let (width, height) = (1 + random.below(width), 1 + random.below(height));
        let density = random.below(40);
        let mut grid = Grid::from_fn(width, height, |_| random.below(100) >= density).unwrap();
        let goals = random.pick(&[1, 1, 3]);
        let place = |_| Point::new(random.below(width), random.below(height));
        let ends: Vec<Point> = (0..=goals).map(place).collect();
        ends.iter().for_each(|&end| grid.set_open(end, true));
        let layout = Layout::Grid(grid.clone());
        (RoutePuzzle::new(WallOrigin::Field, layout, Some(ends[0]), ends[1..].to_vec()), grid)
    })
}

/// A random spanning tree of a tiling, with up to `loops` more passages and random ends.
fn carved(shape: Shape, seed: u64, loops: usize) -> (RoutePuzzle, Cells) {
    let mut random = FastRandom::new(&seed.into());
    let tiling = Tiling::new(shape, 2 + random.below(9), 2 + random.below(9)).unwrap();
    let nodes: Vec<_> = tiling.nodes().collect();
    let mut cells = Cells::closed(tiling.clone());
    let (mut node, mut visited, mut loops) = (nodes[0], BTreeSet::from([nodes[0]]), loops);
    while visited.len() < nodes.len() {
        let way = random.pick(&Iterator::collect::<Vec<_>>(tiling.exits(node)));
        if visited.insert(tiling.step(node, way)) {
            cells.open(node, way);
        } else if loops > 0 && !cells.exits(node).has(way) {
            cells.open(node, way);
            loops -= 1;
        }
        node = tiling.step(node, way);
    }
    let [start, goal] = [(); 2].map(|()| tiling.point(random.pick(&nodes)));
    (
        RoutePuzzle::new(WallOrigin::Maze, Layout::Cells(cells.clone()), Some(start), vec![goal]),
        cells,
    )
}

/// The methods that can search this maze.
fn methods_for(maze: &RoutePuzzle) -> impl Iterator<Item = SearchMethod> {
    SearchMethod::ALL.into_iter().filter(|method| match (&maze.layout, method) {
        (Layout::Cells(cells), SearchMethod::JumpPoint) => cells.tiling().shape() == Shape::Square,
        (Layout::Cells(_), SearchMethod::Prepared) => false,
        _ => true,
    })
}

fn ends(maze: &RoutePuzzle) -> (Point, &[Point]) {
    (maze.start.unwrap(), &maze.goals)
}

/// The cost of a route, walked with the plain rules.
fn replay(maze: &RoutePuzzle, grid: &Grid, route: &[Point], diagonal: bool) -> f64 {
    assert!(route.first() == maze.start.as_ref() && maze.goals.contains(route.last().unwrap()));
    let cost = |pair: &[Point]| {
        let moves = plain::moves(grid, pair[0], diagonal);
        moves.into_iter().find(|&(to, _)| to == pair[1]).expect("a legal move").1
    };
    route.windows(2).map(cost).sum()
}

#[test]
fn optimal_methods_agree_and_every_route_replays() {
    for (maze, grid) in fields(1500) {
        for settings in [SearchSettings::default(), DIAGONAL] {
            let moves = |grid: &Grid, at| plain::moves(grid, at, settings.diagonal);
            let unit_moves = |grid: &Grid, at| moves(grid, at).iter().map(|m| (m.0, 1.0)).collect();
            let cheapest = plain::a_star(&grid, ends(&maze), moves, |_| 0.0).1;
            let fewest = plain::a_star(&grid, ends(&maze), unit_moves, |_| 0.0).1;
            for method in SearchMethod::ALL {
                let report = solve_with(&maze, method.name(), settings);
                let case = || format!("{} on {maze:?}: {report:?}", method.name());
                assert_eq!(
                    report.status == SearchStatus::Unsolvable,
                    cheapest.is_none(),
                    "{}",
                    case()
                );
                let Some(route) = &report.route else { continue };
                let cost = replay(&maze, &grid, route, settings.diagonal);
                assert!((report.cost.unwrap_or(route.len() as f64 - 1.0) - cost).abs() < 1e-9);
                if method.name() == "bfs" {
                    assert_eq!(route.len(), fewest.as_ref().unwrap().0.len(), "{}", case());
                } else if method.finds_cheapest(&settings) {
                    assert!((cost - cheapest.as_ref().unwrap().1).abs() < 1e-9, "{}", case());
                }
            }
        }
    }
}

#[test]
fn a_star_expands_in_the_textbook_order_at_any_weight() {
    for ((maze, grid), weight) in fields(1200).zip([1.0, 1.0, 0.5, 1.0, 2.0, 9.0].repeat(200)) {
        let apart = |at: Point, goal: &Point| at.x.abs_diff(goal.x) + at.y.abs_diff(goal.y);
        let h = |at| maze.goals.iter().map(|goal| apart(at, goal)).min().unwrap() as f64 * weight;
        let moves = |grid: &Grid, at| plain::moves(grid, at, false);
        let (order, found) = plain::a_star(&grid, ends(&maze), moves, h);
        let report =
            solve_with(&maze, "astar", SearchSettings { weight, ..SearchSettings::default() });
        assert_eq!(report.expanded, order.len() as u64, "{maze:?}");
        assert_eq!(report.route, found.map(|(route, _)| route), "{maze:?}");
        if weight == 1.0 {
            assert_eq!(expansions(&maze, "astar"), order);
        }
    }
}

#[test]
fn heuristics_that_never_overestimate_keep_the_least_cost_and_weights_bound_it() {
    for (maze, _) in fields(300) {
        let Some(least) = solve_with(&maze, "dijkstra", DIAGONAL).cost else { continue };
        for heuristic in Heuristic::ALL.into_iter().filter(|&it| it != Heuristic::Manhattan) {
            let name = heuristic.name();
            for (method, weight) in [("astar", 1.0), ("jps", 1.0), ("astar", 1.5)] {
                let settings = SearchSettings { heuristic: Some(heuristic), weight, ..DIAGONAL };
                let cost = solve_with(&maze, method, settings).cost.unwrap();
                assert!(cost <= least * weight + 1e-6, "{method} with {name} on {maze:?}");
            }
        }
    }
}

#[test]
fn a_misleading_estimate_never_hides_a_route_from_jump_point_search() {
    for (maze, _) in fields(2000) {
        for plain in [SearchSettings::default(), DIAGONAL] {
            let least = solve_with(&maze, "dijkstra", plain);
            let cost = |report: &Report| report.cost.or(report.steps.map(|steps| steps as f64));
            for weight in [1.2, 2.0, 1000.0] {
                let hurried = solve_with(&maze, "jps", SearchSettings { weight, ..plain });
                assert_eq!(hurried.status, least.status, "weight {weight} on {maze:?}");
                assert!(cost(&hurried) <= cost(&least).map(|least| least * weight), "{maze:?}");
            }
            let manhattan = SearchSettings { heuristic: Some(Heuristic::Manhattan), ..plain };
            assert_eq!(solve_with(&maze, "jps", manhattan).status, least.status, "{maze:?}");
        }
    }
}

#[test]
fn wall_followers_stop_at_the_first_state_that_recurs() {
    for (maze, grid) in fields(1000) {
        for (name, right) in [("right-hand", true), ("left-hand", false)] {
            let report = solve(&maze, name);
            let outcome = (report.status == SearchStatus::Solved, report.walked.unwrap());
            assert_eq!(outcome, plain::follow_wall(&grid, ends(&maze), right), "{maze:?}");
        }
    }
}

#[test]
fn on_perfect_mazes_every_method_finds_the_one_route() {
    for (shape, seed) in Shape::ALL.into_iter().flat_map(|shape| (0..100).map(move |s| (shape, s)))
    {
        let (maze, cells) = carved(shape, seed, 0);
        let route = solve(&maze, "bfs").route.unwrap();
        maze.replay(route, false).unwrap();
        let mut mazes = vec![maze.clone()];
        mazes.extend(cells.picture().map(|picture| {
            let [start, goal] = [maze.start.unwrap(), maze.goals[0]]
                .map(|at| Point::new(2 * at.x + 1, 2 * at.y + 1));
            RoutePuzzle::new(WallOrigin::Maze, Layout::Grid(picture), Some(start), vec![goal])
        }));
        for maze in &mazes {
            let route = solve(maze, "bfs").route;
            for method in methods_for(maze) {
                assert_eq!(
                    solve(maze, method.name()).route,
                    route,
                    "{} on {maze:?}",
                    method.name()
                );
            }
            assert_eq!(solve(maze, "dead-end").left_over, Some(0));
        }
    }
}

fn braided() -> impl Iterator<Item = RoutePuzzle> {
    Shape::ALL.into_iter().flat_map(|shape| (0..100).map(move |seed| carved(shape, seed, 15).0))
}

#[test]
fn optimal_methods_agree_on_every_tiling_with_loops() {
    for maze in braided() {
        let steps = solve(&maze, "bfs").steps;
        for method in methods_for(&maze).filter(|it| it.finds_cheapest(&SearchSettings::default()))
        {
            assert_eq!(solve(&maze, method.name()).steps, steps, "{} on {maze:?}", method.name());
        }
    }
}

#[test]
fn tremaux_walks_no_passage_more_than_twice_and_those_walked_once_are_the_route() {
    let passage = |a: Point, b: Point| (a.min(b), a.max(b));
    for maze in braided().chain(fields(400).map(|(maze, _)| maze)) {
        let (report, events) = events(&maze, "tremaux", SearchSettings::default());
        let (mut marks, mut at) = (HashMap::new(), maze.start.unwrap());
        for event in events {
            let Event::Walk { from, to } = event else { panic!("Trémaux only walks") };
            assert_eq!(std::mem::replace(&mut at, to), from);
            *marks.entry(passage(from, to)).or_insert(0) += 1;
        }
        let marked = |times| -> BTreeSet<_> {
            marks.iter().filter(|&(_, &count)| count == times).map(|(&way, _)| way).collect()
        };
        let route = report.route.unwrap_or_default();
        assert_eq!(marked(1), route.windows(2).map(|pair| passage(pair[0], pair[1])).collect());
        assert_eq!(marked(1).len() + marked(2).len(), marks.len());
        assert_eq!(report.marked_twice, Some(marked(2).len() as u64));
    }
}

#[test]
fn neither_reused_buffers_nor_an_observer_change_an_answer() {
    let untimed = |mut report: Report| {
        report.seconds = 0.0;
        report
    };
    let fields =
        fields(100).map(|(field, _)| field).zip([SearchSettings::default(), DIAGONAL].repeat(50));
    let mazes = braided().step_by(5).chain(braided_pictures());
    for (maze, settings) in fields.chain(mazes.map(|maze| (maze, SearchSettings::default()))) {
        let mut router = Router::new(&maze).settings(settings);
        for method in methods_for(&maze).chain(methods_for(&maze)) {
            router = router.method(method);
            let reused = untimed(router.search(maze.start.unwrap(), &maze.goals).unwrap());
            let mut watched = untimed(events(&maze, method.name(), settings).0);
            assert_eq!(reused, watched);
            let mut alone = untimed(solve_with(&maze, method.name(), settings));
            if method == SearchMethod::AStar && maze.is_picture() {
                // The one documented exception: another route of the same length.
                alone.route = None;
                watched.route = None;
            }
            assert_eq!(alone, watched);
        }
    }
}

fn braided_pictures() -> impl Iterator<Item = RoutePuzzle> {
    (0..30).map(|seed| {
        let (maze, cells) = carved(Shape::Square, seed, 15);
        let [start, goal] =
            [maze.start.unwrap(), maze.goals[0]].map(|at| Point::new(2 * at.x + 1, 2 * at.y + 1));
        RoutePuzzle::new(
            WallOrigin::Maze,
            Layout::Grid(cells.picture().unwrap()),
            Some(start),
            vec![goal],
        )
    })
}

#[test]
fn a_star_counts_the_same_whether_or_not_it_keeps_the_textbook_order() {
    for ((field, _), seed) in fields(3000).zip(0..) {
        let maze = RoutePuzzle { kind: WallOrigin::Maze, ..field.clone() };
        for node_limit in [None, Some(seed % 200)] {
            let [ordered, swept] = [&field, &maze].map(|maze| {
                let report =
                    solve_with(maze, "astar", SearchSettings { node_limit, ..<_>::default() });
                (report.status, report.steps, report.expanded)
            });
            assert_eq!(swept, ordered, "{node_limit:?} on {maze:?}");
        }
    }
}

#[test]
fn very_many_goals_are_estimated_as_one_box_and_the_nearest_is_found() {
    for (field, grid) in fields(500) {
        let goals = Vec::from_iter(grid.open_points().filter(|at| at.x > 5 && at.y % 3 > 0));
        let maze = RoutePuzzle { goals: [field.goals.clone(), goals].concat(), ..field };
        for settings in [SearchSettings::default(), DIAGONAL] {
            let [least, a_star, jps] = ["dijkstra", "astar", "jps"].map(|name| {
                let report = solve_with(&maze, name, settings);
                report.cost.or(report.steps.map(|steps| steps as f64))
            });
            assert_eq!([a_star, jps], [least; 2], "{maze:?}");
        }
    }
}

#[test]
fn the_head_of_the_queue_that_a_lesson_shows_is_expanded_next() {
    for ((maze, _), settings) in fields(60).zip([SearchSettings::default(), DIAGONAL].repeat(30)) {
        let has_one_queue =
            |it: &SearchMethod| it.keeps_queue() && *it != SearchMethod::Bidirectional;
        for method in SearchMethod::ALL.into_iter().filter(has_one_queue) {
            let mut state = SearchState::new(method, &settings);
            for event in events(&maze, method.name(), settings).1 {
                if let Event::Expand { at, .. } = event {
                    assert_eq!(state.queue()[0].at, at, "{method} on {maze:?}");
                }
                state.apply(event);
            }
        }
    }
}
