//! The tweak generator in its default order.

use daedal_coil::generate::{CoilRecipe, GenerateError, Lim, PICKERS, SEGMENT_PICKERS};
use daedal_grid::{Control, Point};
use serde_json::json;

use crate::{make, recipe};

#[test]
fn every_pair_of_pickers_gives_boards_that_replay() {
    assert_eq!((PICKERS.len(), SEGMENT_PICKERS.len()), (54, 7));
    let sizes = [
        (1, 1),
        (1, 30),
        (30, 1),
        (2, 2),
        (2, 9),
        (3, 200),
        (200, 3),
        (7, 6),
        (19, 19),
        (31, 24),
        (4, 700),
    ];
    let mut seed = 0;
    let mut refused = 0;
    for (picker, segpicker) in
        PICKERS.iter().flat_map(|a| SEGMENT_PICKERS.iter().map(move |b| (a, b)))
    {
        for (width, height) in sizes {
            seed += 1;
            let recipe = CoilRecipe {
                picker,
                segpicker,
                classic: seed % 4 == 0,
                lim: Lim([Some(20), Some(20), Some(20), Some(1), None][seed as usize % 5]),
                wander_full: seed % 7 == 0,
                ..CoilRecipe::new(width, height, seed)
            };
            match recipe.make(&Control::default()) {
                Ok(made) => assert_eq!(made.solution.check(&made.board), Ok(())),
                Err(GenerateError::OpenSquare { .. }) => refused += 1,
                Err(error) => panic!("{recipe:?}: {error}"),
            }
        }
    }
    assert!(refused * 100 < seed, "{refused} of {seed} were refused");
}

#[test]
fn the_thread_count_changes_nothing() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| make(&CoilRecipe::new(150, 1400, 5)))
    };
    assert_eq!(on(1), on(4));
}

/// Tiles repeat every 256 cells, so a seam would gather in one stripe of the folded board.
#[test]
#[ignore = "makes 4 million cells"]
fn a_large_board_has_no_seams() {
    let board = make(&CoilRecipe::new(2304, 2304, 101)).board;
    let mut stripes = [[0.0; 32]; 2];
    let inner = 128..2176;
    for Point { x, y } in
        board.open_points().filter(|at| inner.contains(&at.x) && inner.contains(&at.y))
    {
        stripes[0][x % 256 / 8] += 32.0 / 2048f64.powi(2);
        stripes[1][y % 256 / 8] += 32.0 / 2048f64.powi(2);
    }
    assert!(stripes.as_flattened().iter().all(|open| (open - 0.66).abs() < 0.005), "{stripes:?}");
}

#[test]
fn a_large_open_square_is_refused_by_name() {
    let spiral =
        |seed: u64| recipe(json!({"seed": seed, "wander_full": true, "wander_steps": 1000}));
    let refusal = (0..20).find_map(|seed| spiral(seed).make(&Control::default()).err());
    assert!(
        matches!(refusal, Some(GenerateError::OpenSquare { side: 9.., limit: 8 })),
        "{refusal:?}"
    );
}

#[test]
fn a_trapped_first_walk_leaves_no_empty_board() {
    for side in [5, 10, 24] {
        for seed in 0..300 {
            let made = CoilRecipe::new(side, side, seed).make(&Default::default()).unwrap();
            assert!(3 * made.board.count_open() >= side * side, "{side}, seed {seed}");
        }
    }
}
