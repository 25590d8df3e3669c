//! The chains of edits.

use std::iter::repeat_n;

use daedal_coil::generate::{CoilRecipe, EditRecipe, GenerateError};
use daedal_grid::{Control, FastRandom, Grid, Random};
use serde_json::json;

use crate::{boards, chi_square, make, oracle, recipe, solvable};

/// Starts drawn from the limit must still follow it afterwards. That needs no wait for the chain
/// to forget its start, and any move that is out of balance with its reverse upsets it.
#[test]
fn in_the_limit_a_board_weighs_its_solutions_times_its_activity() {
    for (sampler, activity) in [("edits", 1), ("edits", 2), ("deep", 1), ("deep", 2)] {
        let weight = |board: &Grid| u32::pow(activity, board.count_open() as u32);
        let mut starts = Vec::new();
        for board in oracle::all_boards(3, 3) {
            for route in oracle::routes(&board) {
                starts.extend(repeat_n((board.clone(), route.solution), weight(&board) as usize));
            }
        }
        let mut random = FastRandom::new(&1.into());
        let mut moved = 0;
        let edit = |seed: u64| {
            let (board, solution) = &starts[random.below(starts.len())];
            let recipe = EditRecipe {
                seed: seed.into(),
                sampler: sampler.parse().unwrap(),
                steps: Some(2000),
                activity,
            };
            let edited = recipe.apply(board, solution, &Control::default()).unwrap().board;
            moved += usize::from(edited != *board);
            edited
        };
        let weigh = |(board, solutions)| (solutions as f64 * f64::from(weight(&board)), board);
        let weights = solvable(3, 3).into_iter().map(weigh).map(|(weight, board)| (board, weight));
        let chance = chi_square(&weights.collect(), (0..3000).map(edit));
        assert!(chance > 0.001 && moved > 2000, "{sampler}, {activity}: {chance}, {moved} moved");
    }
}

#[test]
#[ignore = "takes 60 million steps"]
fn from_a_serpentine_the_chain_comes_to_its_limit() {
    let keys = json!({"method": "edit", "width": 3, "height": 3, "activity": 1, "steps": 60_000});
    let open: usize = boards(recipe(keys), 1000).map(|board| board.count_open()).sum();
    assert!((open as f64 / 1000.0 - 5.377).abs() < 0.2, "{open}");
}

#[test]
fn every_size_stays_solvable() {
    for (width, height) in
        [(1, 1), (1, 2), (1, 9), (9, 1), (2, 2), (2, 7), (3, 60), (5, 4), (24, 17)]
    {
        let drawn = boards(recipe(json!({"method": "edit", "width": width, "height": height})), 8);
        assert!(drawn.into_iter().all(|board| board.count_open() > 0));
    }
}

#[test]
fn an_edit_changes_a_board_but_needs_a_true_solution() {
    let made = make(&CoilRecipe::new(30, 20, 1));
    let control = Control::default();
    let edit = |steps, board| {
        EditRecipe { steps, ..EditRecipe::default() }.apply(board, &made.solution, &control)
    };
    assert_eq!(edit(Some(0), &made.board).unwrap(), made);
    let edited = edit(None, &made.board).unwrap();
    assert_ne!(edited.board, made.board);
    assert!(matches!(edit(None, &edited.board), Err(GenerateError::Replay(_))));
}
