//! The chains of edits.

use std::collections::HashMap;

use daedal_coil::generate::{CoilRecipe, EditRecipe, GenerateError};
use daedal_grid::{Control, Grid};
use serde_json::json;

use crate::{boards, chi_square, make, recipe, solvable};

#[test]
fn in_the_limit_a_board_weighs_its_solutions_times_its_activity() {
    for (sampler, activity, steps, draws) in [("edits", 1, 3000, 2500), ("deep", 2, 6000, 2500)] {
        let weigh = |(board, solutions): (Grid, u64)| {
            let weight = solutions as f64 * f64::from(activity).powi(board.count_open() as i32);
            (board, weight)
        };
        let weights: HashMap<_, _> = solvable(3, 3).into_iter().map(weigh).collect();
        let keys = json!({"method": "edit", "width": 3, "height": 3, "sampler": sampler, "activity": activity, "steps": steps});
        let chance = chi_square(&weights, boards(recipe(keys), draws));
        assert!(chance > 0.001, "{sampler}: {chance}");
    }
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
    let (made, control) = (make(&CoilRecipe::new(30, 20, 1)), Control::default());
    let edit = |steps, board| {
        EditRecipe { steps, ..EditRecipe::default() }.apply(board, &made.solution, &control)
    };
    assert_eq!(edit(Some(0), &made.board).unwrap(), made);
    let edited = edit(None, &made.board).unwrap();
    assert_ne!(edited.board, made.board);
    assert!(matches!(edit(None, &edited.board), Err(GenerateError::Replay(_))));
}
