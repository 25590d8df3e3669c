//! What a recipe promises, and what it refuses.

use std::time::Duration;

use daedal_coil::format::board_sha256;
use daedal_coil::generate::{CoilRecipe, GenerateError, Lim, METHODS, Method, RecipeError};
use daedal_grid::{Control, Limit};
use serde_json::json;

use crate::{make, recipe};

#[test]
fn a_bad_recipe_is_refused_with_its_cause() {
    for (keys, cause) in [
        (json!({"width": 0}), "has no cells"),
        (json!({"width": 60_000, "height": 60_000}), "up to 1073741824 cells"),
        (json!({"picker": "rnd9"}), "did you mean `rnd99`?"),
        (json!({"segpicker": "longst"}), "did you mean `Longest`?"),
        (json!({"style": "game-late", "picker": "last"}), "cannot be combined with `style`"),
        (json!({"style": "game-late", "method": "edit"}), "`style` has no meaning"),
        (json!({"lim": 0}), "`lim` must be at least 1"),
        (json!({"wander_max": 1}), "`wander_max` must be at least 2"),
        (json!({"wander_steps": 0}), "`wander_steps` must be at least 1"),
        (json!({"classic": true, "seed": "cat"}), "needs a seed from 0 to 2147483647"),
        (json!({"method": "backward", "picker": "last"}), "`picker` has no meaning"),
        (json!({"method": "backward", "code": "xyz"}), "hexadecimal"),
        (json!({"method": "uniform", "width": 13, "height": 5}), "up to 64 cells"),
        (json!({"method": "uniform", "sampler": "exact", "width": 17, "height": 1}), "up to 16"),
        (json!({"method": "edit", "activity": 0}), "`activity` must be at least 1"),
    ] {
        let message = match serde_json::from_value::<CoilRecipe>(keys) {
            Ok(recipe) => recipe.validate().unwrap_err().to_string(),
            Err(unknown_name) => unknown_name.to_string(),
        };
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_named_constants_are_the_rows_that_they_name() {
    let methods = [Method::TWEAK, Method::BACKWARD, Method::UNIFORM, Method::EDIT];
    assert_eq!(methods.map(|method| method.name), ["tweak", "backward", "uniform", "edit"]);
    assert_eq!(recipe(json!({"picker": "RND99", "segpicker": "Weighted4"})), CoilRecipe::default());
}

#[test]
fn a_recipe_that_picks_is_never_made_without_picking() {
    let unique = CoilRecipe::new(8, 8, 1).unique(true);
    assert_eq!(unique.make(&Control::default()), Err(RecipeError::NeedsPicking.into()));
    assert!(!unique.build().unwrap().recipe().unwrap().unique);
}

#[test]
fn a_recipe_reads_back_from_json() {
    let unlimited = recipe(json!({"lim": "none", "wander_max": 5}));
    assert_eq!(unlimited.lim, Lim(None));
    assert_eq!(recipe(json!(unlimited)), unlimited);
    assert!(serde_json::from_value::<CoilRecipe>(json!({"lim": -1})).is_err());
}

#[test]
fn every_method_honours_a_time_limit() {
    let control = Control::default().with_time_limit(Some(Duration::ZERO));
    for method in METHODS {
        let recipe = recipe(json!({"method": method.name, "width": 8, "height": 8}));
        assert_eq!(
            recipe.make(&control),
            Err(GenerateError::Stopped(Limit::Time)),
            "{}",
            method.name
        );
    }
}

#[test]
fn what_a_seed_makes_never_changes() {
    let pinned = [
        (json!({}), "ac0d9c0c"),
        (json!({"width": 150, "height": 600, "seed": "cat"}), "ab05a721"),
        (
            json!({"width": 150, "height": 300, "picker": "len23", "segpicker": "Longest"}),
            "318596ec",
        ),
        (
            json!({"width": 90, "height": 90, "picker": "equal23short", "segpicker": "Longest"}),
            "0d914d20",
        ),
        (json!({"width": 90, "height": 90, "picker": "2lim10", "segpicker": "Last"}), "d38315fb"),
        (json!({"width": 90, "height": 90, "picker": "last", "segpicker": "First"}), "668135d9"),
        (json!({"width": 90, "height": 90, "segpicker": "Weighted", "lim": "none"}), "9c4791c6"),
        (json!({"method": "backward"}), "f595c3d2"),
        (json!({"method": "uniform", "width": 4, "height": 4}), "8b3fc3e5"),
        (json!({"method": "uniform", "width": 4, "height": 4, "sampler": "flip"}), "dcaa0ace"),
        (json!({"method": "uniform", "width": 5, "height": 5}), "13c3ca23"),
        (json!({"method": "edit"}), "f53cb6b2"),
        (json!({"style": "game-early", "width": 70, "height": 50}), "c09088a7"),
        (json!({"style": "game-late", "width": 70, "height": 50}), "b713cfa6"),
    ];
    let hash = |keys: &serde_json::Value| board_sha256(&make(&recipe(keys.clone())).board);
    let found = pinned.each_ref().map(|(keys, _)| hash(keys)[..8].to_owned());
    assert_eq!(found, pinned.map(|(_, hash)| hash));
}
