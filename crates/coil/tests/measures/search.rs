use std::time::Duration;

use daedal_coil::search::{self, Report, Settings, StartOrder};
use daedal_coil::{Count, Limits, Solution, Verdict};
use daedal_grid::{Control, Direction, Grid, Limit, Point};

use crate::{board, level, oracle};

fn solve(board: &Grid, settings: Settings) -> Report {
    search::solve(board, &settings, &Limits::default(), &Control::default())
}

fn count(board: &Grid, settings: Settings, limits: Limits) -> Report {
    search::count(board, &settings, &limits, &Control::default())
}

fn sixteen_settings() -> Vec<Settings> {
    let mut all = Vec::new();
    for direction_order in ["URDL", "LDRU"].map(|order| order.parse().unwrap()) {
        for start_order in StartOrder::ALL {
            all.extend([true, false].map(|prune| Settings { direction_order, start_order, prune }));
        }
    }
    all
}

#[test]
fn every_setting_agrees_with_the_oracle() {
    for board in oracle::all_boards(3, 3).chain(oracle::random_boards(7, 1).take(300)) {
        let routes = oracle::routes(&board);
        let exact = Count { solutions: routes.len() as u64, complete: true, limit: None };
        for settings in sixteen_settings() {
            let counted = count(&board, settings, Limits::default()).outcome;
            assert_eq!(counted.count, Some(exact), "{settings:?} {board:?}");
            match solve(&board, settings).outcome.verdict {
                Verdict::Solved(found) => assert!(routes.iter().any(|r| r.solution == found)),
                verdict => assert!(routes.is_empty() && verdict == Verdict::Unsolvable),
            }
        }
    }
}

#[test]
fn all_small_boards_give_the_known_totals() {
    for (side, expected) in [(3, [171, 477, 16, 2_700]), (4, [3_503, 9_432, 32, 226_184])] {
        let [mut solvable, mut solutions, mut on_last, mut nodes] = [0; 4];
        for board in oracle::all_boards(side, side) {
            let outcome = count(&board, Settings::default(), Limits::default()).outcome;
            on_last = outcome.count.unwrap().solutions;
            assert_eq!(on_last, oracle::count(&board), "{board:?}");
            solvable += u64::from(on_last > 0);
            solutions += on_last;
            nodes += outcome.nodes;
        }
        assert_eq!([solvable, solutions, on_last, nodes], expected);
    }
}

/// The nodes below a position, pruning by flood fill.
fn nodes_by_flooding(free: &Grid, head: usize) -> u64 {
    let beside = |node| Direction::ALL.map(|dir| free.neighbour(node, dir));
    let slide = |dir| {
        let mut free = free.clone();
        let mut head = head;
        while free.get(free.neighbour(head, dir)) {
            head = free.neighbour(head, dir);
            free.set(head, false);
        }
        let mut unreached = free.clone();
        let mut front = vec![head];
        while let Some(node) = front.pop() {
            front.extend(beside(node).into_iter().filter(|&next| unreached.get(next)));
            beside(node).into_iter().for_each(|next| unreached.set(next, false));
        }
        let away = free.open_nodes().filter(|node| !beside(head).contains(node));
        let dead_ends = away.filter(|&node| free.open_sides(node).count_ones() == 1).count();
        let is_lost = unreached.count_open() > 0 || dead_ends > 1;
        1 + if is_lost { 0 } else { nodes_by_flooding(&free, head) }
    };
    Direction::ALL.into_iter().filter(|&dir| free.get(free.neighbour(head, dir))).map(slide).sum()
}

#[test]
fn pruning_equals_flood_fill() {
    for board in oracle::random_boards(9, 2).take(600) {
        let is_dead_end = |&node: &usize| board.open_sides(node).count_ones() == 1;
        let dead_ends = board.open_nodes().filter(is_dead_end).count();
        let is_start = |node: &usize| dead_ends < 2 || dead_ends == 2 && is_dead_end(node);
        let nodes_from = |start| {
            let mut free = board.clone();
            free.set(start, false);
            nodes_by_flooding(&free, start)
        };
        let expected: u64 = board.open_nodes().filter(is_start).map(nodes_from).sum();
        let outcome = count(&board, Settings::default(), Limits::default()).outcome;
        assert_eq!(outcome.nodes, expected, "{board:?}");
    }
}

#[test]
fn settings_choose_the_first_solution() {
    let open = board(".../.../...");
    let first = |directions: &str, starts: &str| {
        let direction_order = directions.parse().unwrap();
        let start_order = starts.parse().unwrap();
        match solve(&open, Settings { direction_order, start_order, prune: true }).outcome.verdict {
            Verdict::Solved(found) => (found.start, found.slides[0]),
            verdict => panic!("{verdict:?}"),
        }
    };
    assert_eq!(first("URDL", "natural"), (Point::new(0, 0), Direction::East));
    assert_eq!(first("dlur", "natural"), (Point::new(0, 0), Direction::South));
    assert_eq!(first("URDL", "reverse"), (Point::new(2, 2), Direction::North));
    assert_eq!(first("URDL", "high_degree"), (Point::new(1, 1), Direction::North));
    let nodes = |prune| count(&open, Settings { prune, ..<_>::default() }, <_>::default());
    assert!(nodes(true).outcome.nodes < nodes(false).outcome.nodes);
}

#[test]
fn bad_settings_are_explained() {
    for order in ["URD", "URDD", "URDLU", "NESW", ""] {
        let error = order.parse::<search::DirectionOrder>().unwrap_err();
        assert!(error.to_string().contains("each of U, R, D and L once"));
    }
    let error = "low-degre".parse::<StartOrder>().unwrap_err();
    assert!(error.to_string().contains("did you mean `low-degree`"));
}

#[test]
fn a_limit_is_named_and_never_passed() {
    let open = board("..../..../..../....");
    let needed = solve(&open, Settings::default()).outcome.nodes;
    let limited = |limits, control: &Control| {
        search::solve(&open, &Settings::default(), &limits, control).outcome
    };
    let free = Control::default();
    let short = limited(Limits { nodes: Some(needed - 1), ..<_>::default() }, &free);
    assert_eq!((short.verdict, short.nodes), (Verdict::Unresolved(Limit::Nodes), needed - 1));
    let enough = limited(Limits { nodes: Some(needed), ..<_>::default() }, &free);
    assert!(matches!(enough.verdict, Verdict::Solved(_)));
    let shallow = limited(Limits { depth: Some(3), ..<_>::default() }, &free);
    assert_eq!(shallow.verdict, Verdict::Unresolved(Limit::Depth));
    let late = limited(Limits::default(), &free.with_time_limit(Some(Duration::ZERO)));
    assert_eq!(late.verdict, Verdict::Unresolved(Limit::Time));
    free.interrupt();
    assert_eq!(limited(Limits::default(), &free).verdict, Verdict::Unresolved(Limit::Interrupt));
}

#[test]
fn an_endless_count_stops_at_its_time_limit() {
    let pillars = Grid::from_fn(90, 90, |at| (at.x * 7 + at.y * 3) % 11 != 0 || at.x % 89 < 2);
    let control = Control::default().with_time_limit(Some(Duration::from_millis(50)));
    let unpruned = Settings { prune: false, ..<_>::default() };
    let report = search::count(&pillars.unwrap(), &unpruned, &Limits::default(), &control);
    assert_eq!(report.outcome.count.unwrap().limit, Some(Limit::Time));
}

#[test]
fn a_capped_count_is_a_lower_bound() {
    let capped = Limits { solutions: Some(5), ..<_>::default() };
    let outcome = count(&board(".../.../..."), Settings::default(), capped).outcome;
    assert_eq!(outcome.count, Some(Count { solutions: 5, complete: false, limit: None }));
}

#[test]
fn effort_describes_the_tree() {
    let effort = solve(&board("X../.../..X"), Settings::default()).shape;
    let expected = search::TreeShape {
        branch_nodes: 1,
        forced_moves: 4,
        candidate_starts: 7,
        starts_tried: 1,
        best_visited: 7,
        coverage: Some(1.0),
    };
    assert_eq!(effort, expected);
}

#[test]
fn a_game_can_be_finished_exactly_when_some_solution_begins_that_way() {
    for board in oracle::random_boards(5, 15).take(60) {
        let routes = oracle::routes(&board);
        for (start, code) in board.open_points().flat_map(|at| (0..16).map(move |code| (at, code)))
        {
            let so_far =
                Solution { start, slides: [code, code / 4].map(Direction::from_index).into() };
            let begins = |whole: &&Solution| {
                whole.start == start && whole.slides.starts_with(&so_far.slides)
            };
            let first = routes.iter().map(|route| &route.solution).find(begins).cloned();
            let verdict = search::finish(&board, &so_far, &Control::default());
            assert_eq!(verdict, first.map_or(Verdict::Unsolvable, Verdict::Solved));
        }
    }
}

#[test]
fn a_path_of_many_slides_needs_no_call_stack() {
    let is_open = |at: Point| at.y.is_multiple_of(2) || at.x == at.y / 2 % 2 * 2;
    let serpent = Grid::from_fn(3, 100_001, is_open).unwrap();
    let Verdict::Solved(found) = solve(&serpent, Settings::default()).outcome.verdict else {
        panic!("a corridor can be walked");
    };
    assert_eq!(found.slides.len(), 100_001);
}

#[test]
#[ignore = "needs the real levels"]
fn real_levels_to_51_solve_and_replay() {
    for board in (1..=51).step_by(2).map(level) {
        let verdict = solve(&board, Settings::default()).outcome.verdict;
        let Verdict::Solved(found) = verdict else { panic!("{verdict:?} on {board:?}") };
        let text = found.to_string();
        daedal_coil::format::check_solution(&board, &mut text.as_bytes()).unwrap();
    }
}
