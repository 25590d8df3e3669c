//! Boards far past the reach of path search.

use daedal_coil::format::read_board;
use daedal_coil::generate::{CoilRecipe, survey};
use daedal_coil::{Limits, Verdict, model, search};
use daedal_grid::{Control, FastRandom, Grid, Point, Random};
use serde_json::json;

use crate::{assert_solves, count, edited, flipped, generated, solve};

#[test]
fn generated_and_edited_boards_are_solved() {
    for seed in 0..4 {
        assert_solves(&generated(150, seed).board, "generated");
        assert_solves(&edited(70, seed).board, "edited");
    }
}

#[test]
fn empty_boards_and_long_strips_are_solved() {
    for (width, height) in [(200, 200), (1, 3000), (3000, 2), (3, 500), (500, 4)] {
        assert_solves(&Grid::from_fn(width, height, |_| true).unwrap(), "empty");
    }
}

/// The verdict within a number of nodes for each cell.
fn verdict_within(board: &Grid, nodes_per_cell: usize) -> Verdict {
    let nodes = Some((nodes_per_cell * board.width() * board.height()) as u64);
    model::solve(board, &Limits { nodes, ..Limits::default() }, &Control::default()).verdict
}

#[test]
fn a_maze_inside_a_wide_empty_spiral_is_solved_in_few_nodes() {
    for (side, steps, seed) in [(48, 32, 1), (80, 40, 1), (100, 60, 3)] {
        let recipe = CoilRecipe::new(side, side, seed).wander_full(true).wander_steps(steps);
        let board = recipe.make(&Control::default()).unwrap().board;
        assert!(matches!(verdict_within(&board, 40), Verdict::Solved(_)), "{side}");
    }
}

#[test]
fn ends_that_hide_on_long_lanes_are_found_in_few_nodes() {
    // In the first the two ends meet in the middle of a lane. In the second each is at a bend.
    let recipes = [
        (240, 278, json!({"picker": "2lim10", "segpicker": "First", "wander_steps": 16})),
        (
            326,
            82,
            json!({"picker": "1stlast2", "segpicker": "Weighted", "lim": 2, "wander_steps": 40}),
        ),
    ];
    for (side, seed, keys) in recipes {
        let recipe = serde_json::from_value(keys).unwrap();
        let recipe = CoilRecipe { width: side, height: side, seed: seed.into(), ..recipe };
        let board = recipe.wander_full(true).make(&Control::default()).unwrap().board;
        let limits = Limits { nodes: Some(250_000), ..Limits::default() };
        let verdict = model::solve(&board, &limits, &Control::default()).verdict;
        assert!(matches!(verdict, Verdict::Solved(path) if path.check(&board).is_ok()), "{side}");
    }
}

/// Solving guesses tiles, while counting proves all that it uses.
#[test]
fn guessing_does_not_change_the_verdict_on_a_damaged_board() {
    let whole = generated(200, 2).board;
    let mut random = FastRandom::new(&1.into());
    let mut unsolvable = 0;
    for _ in 0..3 {
        // Two neighbours that are alike, so that the colours stay in balance.
        let places = std::iter::repeat_with(|| Point::new(random.below(199), random.below(200)));
        let mut pairs = places.map(|at| [at, Point::new(at.x + 1, at.y)]);
        let [west, east] = pairs.find(|&[a, b]| whole.is_open(a) == whole.is_open(b)).unwrap();
        let board = flipped(&flipped(&whole, west), east);
        let limits = Limits { solutions: Some(1), ..Limits::default() };
        if model::count(&board, &limits, &Control::default()).verdict == Verdict::Unsolvable {
            assert_eq!(solve(&board).verdict, Verdict::Unsolvable);
            unsolvable += 1;
        } else {
            assert_solves(&board, "damaged");
        }
    }
    assert!(unsolvable > 0);
}

#[test]
fn wide_winding_corridors_are_decided_in_few_nodes() {
    for width in 2..5 {
        let is_gap = |at: Point| {
            if (at.y / (width + 1)).is_multiple_of(2) { at.x < width } else { at.x >= 200 - width }
        };
        let board =
            Grid::from_fn(200, 6 * width + 5, |at| at.y % (width + 1) < width || is_gap(at));
        let board = board.unwrap();
        let by_path = search::solve(&board, &<_>::default(), &<_>::default(), &<_>::default());
        match verdict_within(&board, 40) {
            Verdict::Solved(solution) => assert_eq!(solution.check(&board), Ok(())),
            verdict => assert_eq!(verdict, by_path.outcome.verdict, "{width}"),
        }
    }
}

#[test]
fn three_more_dead_ends_are_proved_fatal() {
    let mut board = generated(150, 1).board;
    let has_one_exit = |at: &Point| board.open_sides(board.node(*at)).count_ones() == 1;
    let diagonal = (0..150).map(|at| Point::new(at, at));
    let pockets: Vec<_> = diagonal.filter(|&at| !board.is_open(at)).filter(has_one_exit).collect();
    pockets[..3].iter().for_each(|&at| board = flipped(&board, at));
    assert_eq!(solve(&board).verdict, Verdict::Unsolvable);
}

#[test]
fn counts_do_not_change_when_a_large_board_is_turned() {
    let board = generated(100, 3).board;
    let expected = count(&board);
    assert!(expected.complete && expected.solutions > 0);
    (1..8).for_each(|turn| assert_eq!(count(&board.oriented(turn)), expected));
}

#[test]
#[ignore = "needs the levels of Mortal Coil"]
fn every_real_level_is_solved_in_all_eight_orientations() {
    let folder = std::env::var("DAEDAL_DATA").expect("DAEDAL_DATA names the data folder");
    let levels: Vec<_> = std::fs::read_dir(format!("{folder}/coil/levels")).unwrap().collect();
    assert!(levels.len() >= 75);
    for path in levels.into_iter().map(|entry| entry.unwrap().path()) {
        let board = read_board(&mut &std::fs::read(&path).unwrap()[..]).unwrap();
        (0..8).for_each(|turn| assert_solves(&board.oriented(turn), &path.to_string_lossy()));
    }
}

#[test]
#[ignore = "slow"]
fn every_survey_recipe_is_solved_at_300x300() {
    // The limit is some three times what the hardest of them needs.
    let limits = Limits { nodes: Some(1_000_000), ..Limits::default() };
    for (name, recipe) in survey() {
        let recipe = CoilRecipe { seed: 101.into(), ..recipe };
        let board = recipe.make(&Control::default()).unwrap().board;
        let verdict = model::solve(&board, &limits, &Control::default()).verdict;
        assert!(matches!(verdict, Verdict::Solved(path) if path.check(&board).is_ok()), "{name}");
    }
}
