//! Against exhaustive search, and against the solutions that boards were built round.

use daedal_coil::model::{self, Decided};
use daedal_coil::structure::Conclusion;
use daedal_coil::{Count, Limits, Verdict, search};
use daedal_grid::{Control, Direction, FastRandom, Grid, Point, Random};

use crate::{assert_solves, count, edited, flipped, generated, moved, oracle, solve};

/// Checks everything decided against one solution, given as its cells in order.
fn assert_agrees(decided: &Decided, board: &Grid, cells: &[Point]) {
    assert_eq!(decided.summary.status, Conclusion::Unresolved, "{board:?}");
    let mut times = vec![0; board.node_count()];
    cells.iter().enumerate().for_each(|(time, &at)| times[board.node(at)] = time);
    for (time, &at) in cells.iter().enumerate() {
        for side in Direction::ALL {
            let other = board.neighbour(board.node(at), side);
            let truth = |fact: bool| board.get(other).then_some(fact);
            let used = (decided.used(at, side), truth(times[other].abs_diff(time) == 1));
            let order = (decided.precedes(at, side), truth(time < times[other]));
            for (claim, truth) in [used, order] {
                assert!(claim.is_none() || claim == truth, "{at} {side:?} on {board:?}");
            }
        }
    }
    for end in [cells[0], cells[cells.len() - 1]] {
        assert!(decided.endpoint_candidates().contains(&end), "{end} on {board:?}");
    }
}

/// Checks the verdict, the count and the deductions, and gives the count.
fn assert_matches_oracle(board: &Grid) -> u64 {
    let routes = oracle::routes(board);
    let solutions = routes.len() as u64;
    assert_eq!(count(board), Count { solutions, complete: true, limit: None }, "{board:?}");
    match solve(board).verdict {
        Verdict::Solved(found) => assert!(routes.iter().any(|route| route.solution == found)),
        verdict => assert_eq!((verdict, solutions), (Verdict::Unsolvable, 0), "{board:?}"),
    }
    if solutions > 0 {
        let decided = model::decide(board, None, &Control::default()).unwrap();
        routes.iter().for_each(|route| assert_agrees(&decided, board, &route.cells));
    }
    solutions
}

/// How many of the boards are solvable, and their solutions in all.
fn census(boards: impl Iterator<Item = Grid>) -> (usize, u64) {
    let counts: Vec<_> = boards.map(|board| assert_matches_oracle(&board)).collect();
    (counts.iter().filter(|&&count| count > 0).count(), counts.iter().sum())
}

#[test]
fn every_board_of_3x3_and_4x4_matches_the_oracle() {
    assert_eq!(census(oracle::all_boards(3, 3)), (171, 477));
    assert_eq!(census(oracle::all_boards(4, 4)), (3503, 9432));
}

#[test]
fn random_boards_up_to_8x8_match_the_oracle() {
    let (solvable, _) = census(oracle::random_boards(8, 5).take(1200));
    assert!((200..1000).contains(&solvable), "{solvable}");
}

#[test]
fn generated_boards_up_to_8x8_match_the_oracle() {
    let boards = (0..1000).map(|seed| [generated, edited][seed % 2](4 + seed % 5, seed as u64));
    assert_eq!(census(boards.map(|made| made.board)).0, 1000);
}

#[test]
fn boards_across_the_corner_of_four_tiles_match_the_oracle() {
    let boards = oracle::random_boards(8, 6).zip((90..96).cycle()).take(300);
    assert!(census(boards.map(|(board, margin)| moved(&board, margin))).0 > 30);
}

#[test]
fn counts_match_path_search_when_cells_are_flipped() {
    let mut random = FastRandom::new(&7.into());
    let mut solvable = 0;
    for seed in 0..240 {
        let mut board = [generated, edited][seed % 2](14, seed as u64).board;
        for _ in 0..seed % 3 {
            board = flipped(&board, Point::new(random.below(14), random.below(14)));
        }
        let by_path = search::count(&board, &<_>::default(), &<_>::default(), &<_>::default());
        assert_eq!(Some(count(&board)), by_path.outcome.count, "{board:?}");
        solvable += usize::from(by_path.outcome.verdict != Verdict::Unsolvable);
    }
    assert!((80..200).contains(&solvable), "{solvable}");
}

#[test]
fn what_is_decided_on_a_large_board_holds_in_its_known_solution() {
    for made in [generated(210, 1), generated(120, 2), edited(110, 3)] {
        let mut cells = Vec::new();
        made.solution.visit(&made.board, |node| cells.push(made.board.point(node))).unwrap();
        let decided = model::decide(&made.board, None, &Control::default()).unwrap();
        assert_agrees(&decided, &made.board, &cells);
        assert!(decided.summary.edge_decided_fraction > Some(0.9), "{:?}", decided.summary);
    }
}

#[test]
fn a_corridor_is_decided_but_for_its_direction() {
    let board = Grid::from_rows(&["...", "##."]);
    let decided = model::decide(&board, None, &Control::default()).unwrap();
    let summary = &decided.summary;
    assert_eq!((summary.edges, summary.forced_edges, summary.ordered_edges), (3, 3, 0));
    assert_eq!(decided.endpoint_candidates(), [Point::new(0, 0), Point::new(2, 1)]);
    assert_eq!(decided.used(Point::new(0, 0), Direction::South), None);
}

#[test]
fn three_dead_ends_are_refuted_without_search() {
    let board = Grid::from_rows(&[".....", "##.##", "##.##"]);
    let decided = model::decide(&board, None, &Control::default()).unwrap();
    assert_eq!(decided.summary.status, Conclusion::Unsolvable);
}

#[test]
fn a_ring_may_start_at_any_corner_or_just_after_one() {
    let on_rim = |at: Point| at.x.is_multiple_of(129) || at.y.is_multiple_of(109);
    let ring = Grid::from_fn(130, 110, on_rim).unwrap();
    assert_solves(&ring, "ring");
    assert_eq!(count(&ring).solutions, oracle::count(&ring));
}

#[test]
fn a_cap_stops_the_count() {
    let limits = Limits { solutions: Some(5), ..Limits::default() };
    let outcome = model::count(&Grid::from_rows(&["..."; 3]), &limits, &Control::default());
    assert_eq!(outcome.count, Some(Count { solutions: 5, complete: false, limit: None }));
}
