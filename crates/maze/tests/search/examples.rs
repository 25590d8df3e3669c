//! Small cases whose answers are known.

use daedal_grid::{Control, Limit, Point};
use daedal_maze::search::{
    self, Heuristic, SearchError, SearchMethod, SearchSettings, SearchStatus,
};
use daedal_maze::tiling::{Shape, Tiling};
use daedal_maze::{Cells, Layout, RoutePuzzle, WallOrigin};

use crate::{DIAGONAL, expansions, field, solve, solve_with};

const EXERCISE: &str = "XX..X.X.../....X.XX../.X.....X../S.XX..X.../.....G.X.X/\
                        ..X...XX../XX...X..../XXX.XXX..X/........X./...XX.....";

/// Points from pairs of digits, row first.
fn squares(text: &str) -> Vec<Point> {
    let digit = |pair: &str, index: usize| usize::from(pair.as_bytes()[index] - b'0');
    text.split(' ').map(|pair| Point::new(digit(pair, 1), digit(pair, 0))).collect()
}

#[test]
fn the_classroom_exercise_has_its_published_answers() {
    let maze = field(EXERCISE);
    let shortest = "30 31 41 42 43 44 45";
    let winding = "30 20 10 11 12 02 03 13 23 24 25 35 45";
    for (name, route, expanded) in
        [("astar", shortest, 8), ("bfs", shortest, 21), ("dfs", winding, 16)]
    {
        let report = solve(&maze, name);
        assert_eq!((report.route, report.expanded), (Some(squares(route)), expanded), "{name}");
    }
    assert_eq!(expansions(&maze, "astar"), squares("30 31 40 41 42 43 44 45"));
    assert_eq!(expansions(&maze, "bfs")[..5], squares("30 20 31 40 10"));
}

#[test]
fn a_star_takes_a_cheaper_way_to_a_waiting_square() {
    let report = solve(&field("GX.../...../..XXS"), "astar");
    assert_eq!((report.steps, report.expanded), (Some(6), 10));
}

#[test]
fn every_method_proves_a_walled_off_goal_unreachable() {
    for picture in ["S#G", "S..#./...#G/...#."] {
        for (method, settings) in SearchMethod::ALL
            .into_iter()
            .flat_map(|f| [(f, SearchSettings::default()), (f, DIAGONAL)])
        {
            let report = solve_with(&field(picture), method.name(), settings);
            assert_eq!(
                (report.status, report.route),
                (SearchStatus::Unsolvable, None),
                "{}",
                method.name()
            );
        }
    }
}

#[test]
fn a_start_on_the_goal_is_a_route_of_no_steps() {
    let mut maze = field("S.G");
    maze.goals = vec![Point::new(0, 0)];
    for method in SearchMethod::ALL {
        assert_eq!(
            solve(&maze, method.name()).route,
            Some(maze.goals.clone()),
            "{}",
            method.name()
        );
    }
}

#[test]
fn a_wall_follower_is_stuck_round_an_island() {
    let maze = field("S..../...../..G../...../.....");
    let report = solve(&maze, "right-hand");
    assert_eq!((report.status, report.walked), (SearchStatus::Stuck, Some(17)));
    assert_eq!(solve(&maze, "left-hand").status, SearchStatus::Stuck);
    assert_eq!(solve(&maze, "bfs").steps, Some(4));
}

#[test]
fn a_wall_follower_starts_facing_south() {
    let maze = field("..S.G");
    assert_eq!(solve(&maze, "left-hand").walked, Some(2));
    assert_eq!(solve(&maze, "right-hand").walked, Some(6));
}

#[test]
fn jumps_are_filled_in() {
    let report = solve(&field("S....G"), "jps");
    assert_eq!((report.route, report.expanded), (Some(squares("00 01 02 03 04 05")), 2));
}

#[test]
fn diagonals_cost_root_two_and_cut_no_corners() {
    let report = solve_with(&field("S../.../..G"), "astar", DIAGONAL);
    assert_eq!((report.steps, report.cost), (Some(2), Some(8f64.sqrt())));
    assert_eq!(solve_with(&field("S#/.G"), "astar", DIAGONAL).cost, Some(2.0));
}

#[test]
fn dead_end_filling_counts_what_loops_leave() {
    let tree = solve(&field("S.G/#.#"), "dead-end");
    assert_eq!((tree.filled, tree.left_over), (Some(1), Some(0)));
    let ring = solve(&field("S.G/.#./..."), "dead-end");
    assert_eq!((ring.filled, ring.left_over, ring.steps), (Some(0), Some(5), Some(2)));
}

#[test]
fn limits_leave_a_search_unresolved() {
    let maze = field(EXERCISE);
    for method in SearchMethod::ALL {
        // A prepared map sees at once that this goal is in plain view.
        let limit = if method == SearchMethod::Prepared { 0 } else { 2 };
        let report = solve_with(
            &maze,
            method.name(),
            SearchSettings { node_limit: Some(limit), ..DIAGONAL },
        );
        assert_eq!((report.status, report.limit), (SearchStatus::Unresolved, Some(Limit::Nodes)));
        assert_eq!(report.walked.unwrap_or(report.expanded), limit, "{}", method.name());
        let report =
            solve_with(&maze, method.name(), SearchSettings { time_limit: Some(0.0), ..DIAGONAL });
        assert_eq!(report.limit, Some(Limit::Time), "{}", method.name());
    }
    let just_enough = SearchSettings { node_limit: Some(8), ..SearchSettings::default() };
    assert_eq!(solve_with(&maze, "astar", just_enough).status, SearchStatus::Solved);
}

#[test]
fn requests_that_mean_nothing_are_refused() {
    let cells = Cells::closed(Tiling::new(Shape::Hex, 2, 2).unwrap());
    let hex = RoutePuzzle::new(
        WallOrigin::Maze,
        Layout::Cells(cells),
        Some(Point::new(0, 0)),
        vec![Point::new(1, 1)],
    );
    let refusal = |name: &str, settings| {
        search::solve(&hex, name.parse::<SearchMethod>().unwrap(), &settings, &Control::default())
            .unwrap_err()
    };
    let plain = SearchSettings::default();
    assert_eq!(refusal("bfs", DIAGONAL), SearchError::NoDiagonals);
    assert_eq!(refusal("jps", plain).to_string(), "jps needs square cells, and this is a hex maze");
    assert_eq!(
        refusal("astar", SearchSettings { weight: -1.0, ..plain }),
        SearchError::Weight(-1.0)
    );
    let euclidean = SearchSettings { heuristic: Some(Heuristic::Euclidean), ..plain };
    assert!(matches!(refusal("astar", euclidean), SearchError::NeedsSquares { .. }));
}
