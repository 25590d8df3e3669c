//! Backward growth and the uniform samplers, against exhaustive search.

use std::collections::{HashMap, HashSet};

use daedal_coil::generate::{CoilRecipe, GenerateError};
use daedal_grid::{Control, Grid};
use serde_json::json;

use crate::{boards, chi_square, make, oracle, recipe, solvable};

fn coded(width: usize, height: usize, code: String) -> CoilRecipe {
    CoilRecipe {
        method: daedal_coil::generate::Method::BACKWARD,
        code: Some(code),
        ..CoilRecipe::new(width, height, 0)
    }
}

#[test]
fn a_code_spells_out_a_board() {
    let made = make(&coded(3, 3, "1EB5".into()));
    assert_eq!(made.board, Grid::from_rows(&[".XX", "..X", "..X"]));
    assert_eq!(made.solution.to_string(), "x=0&y=2&path=RULU");
    make(&coded(40, 30, "9e3779b97f4a7c15".repeat(50)));
}

#[test]
fn backward_growth_reaches_every_solution_of_every_small_board() {
    for (width, height) in [(3, 3), (3, 4)] {
        let area = (width * height) as u64;
        let mut reached = HashSet::new();
        // Each entry is a finish, a number of steps and their digits.
        let mut open: Vec<_> = (0..area).map(|finish| (finish, 0, 0)).collect();
        while let Some((finish, steps, digits)) = open.pop() {
            let made = make(&coded(
                width,
                height,
                format!("{:x}", steps + area * (finish + area * digits)),
            ));
            if reached.insert((made.board, made.solution)) && steps + 1 < area {
                open.extend((0..4).map(|digit| (finish, steps + 1, digits | digit << (2 * steps))));
            }
        }
        let solutions = |board: Grid| {
            oracle::routes(&board).into_iter().map(move |it| (board.clone(), it.solution))
        };
        assert_eq!(reached, oracle::all_boards(width, height).flat_map(solutions).collect());
    }
}

#[test]
fn random_growth_reaches_every_3_by_3_board() {
    let drawn = boards(recipe(json!({"method": "backward", "width": 3, "height": 3})), 20_000);
    let (drawn, all): (HashSet<_>, HashSet<_>) =
        (drawn.collect(), solvable(3, 3).into_keys().collect());
    assert_eq!((drawn.len(), &drawn), (171, &all));
}

#[test]
fn the_samplers_pass_a_chi_square_test_that_backward_growth_fails() {
    let alike = |width, height| -> HashMap<_, _> {
        solvable(width, height).into_keys().map(|it| (it, 1.0)).collect()
    };
    for (sampler, width, height, draws) in [
        ("exact", 3, 3, 4000),
        ("flip", 3, 3, 2000),
        ("rejection", 3, 3, 4000),
        ("rejection", 4, 3, 12_000),
        ("rejection", 1, 7, 1000),
    ] {
        let keys =
            json!({"method": "uniform", "sampler": sampler, "width": width, "height": height});
        let chance = chi_square(&alike(width, height), boards(recipe(keys), draws));
        assert!(chance > 0.001, "{sampler} at {width}×{height}: {chance}");
    }
    let backward = recipe(json!({"method": "backward", "width": 3, "height": 3}));
    assert!(chi_square(&alike(3, 3), boards(backward, 4000)) < 1e-9);
}

#[test]
fn rejection_serves_larger_boards_and_says_when_it_gives_up() {
    make(&recipe(json!({"method": "uniform", "width": 6, "height": 6})));
    for (width, height) in [(8, 8), (64, 1)] {
        let keys =
            json!({"method": "uniform", "width": width, "height": height, "max_attempts": 1000});
        assert_eq!(
            recipe(keys).make(&Control::default()),
            Err(GenerateError::Attempts { attempts: 1000 })
        );
    }
}
