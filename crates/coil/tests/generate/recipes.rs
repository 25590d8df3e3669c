//! What a recipe promises, and what it refuses.

use std::time::Duration;

use daedal_coil::generate::{CoilRecipe, GenerateError, Lim, METHODS};
use daedal_grid::{Control, Limit};
use serde_json::json;

use crate::recipe;

#[test]
fn a_bad_recipe_is_refused_with_its_cause() {
    for (keys, cause) in [
        (json!({"width": 0}), "has no cells"),
        (json!({"width": 60_000, "height": 60_000}), "up to 1073741824 cells"),
        (json!({"picker": "rnd9"}), "did you mean `rnd99`?"),
        (json!({"segpicker": "longst"}), "did you mean `Longest`?"),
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
        let message = recipe(keys).validate().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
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
