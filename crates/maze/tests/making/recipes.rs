//! Settings: their checks, their record, and the searches among them.

use daedal_grid::Control;
use daedal_maze::Graph;
use daedal_maze::make::{EndRule, MakeError, MazeRecipe};
use daedal_maze::measure::Stats;
use daedal_maze::search::farthest;
use daedal_maze::tiling::Shape;
use serde_json::{from_value, json};

use crate::{cells, make, recipe};

#[test]
fn a_bad_setting_is_refused_with_its_cause() {
    for (settings, cause) in [
        (json!({"width": 0}), "at least 1"),
        (json!({"shape": "circle", "rings": 0}), "at least 1"),
        (json!({"width": 40_000, "height": 40_000}), "too large"),
        (json!({"shape": "circle", "height": usize::MAX}), "too large"),
        (json!({"width": usize::MAX, "mask": ["#"]}), "too large"),
        (json!({"algorithm": "division", "shape": "hex"}), "only squares"),
        (json!({"braid": 1.5}), "from 0 to 1"),
        (json!({"width": 15, "height": 15, "remove_walls": 197}), "only 196 inner walls"),
        (json!({"quest_stages": 10}), "from 1 to 9"),
        (json!({"target_difficulty": 101}), "from 0 to 100"),
        (json!({"mask": ["..", ".."]}), "covers no cell"),
    ] {
        let error = from_value::<MazeRecipe>(settings).unwrap().validate().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let typo = from_value::<MazeRecipe>(json!({"algorithm": "prims"})).unwrap_err().to_string();
    assert!(typo.contains("did you mean `prim`"), "{typo}");
}

#[test]
fn the_recorded_recipe_is_plain_and_short() {
    let given = json!({"difficulty": "easy", "height": 4, "algorithm": "Hunt_and_Kill", "seed": 5});
    let made = make(&from_value(given).unwrap());
    let plain = json!({"width": 6, "height": 4, "algorithm": "hunt-and-kill", "seed": 5});
    assert_eq!(json!(made.recipe), plain);
    assert_eq!(make(&from_value(plain).unwrap()), made);
}

#[test]
fn a_target_score_is_met_by_a_plain_recipe() {
    for (shape, target) in Shape::ALL.into_iter().flat_map(|shape| [(shape, 35), (shape, 55)]) {
        let made =
            make(&MazeRecipe { shape, target_difficulty: Some(target), ..Default::default() });
        assert_eq!(Stats::of(&made.maze).difficulty, Some(target));
        assert_eq!(made.recipe.target_difficulty, None);
        assert_eq!(make(&made.recipe), made);
    }
    let hopeless = MazeRecipe { target_difficulty: Some(100), ..recipe(Shape::Square, 2, 2, 0) };
    assert!(matches!(hopeless.make(&Control::default()), Err(MakeError::NotFound { .. })));
}

#[test]
fn the_farthest_ends_are_as_far_apart_as_any() {
    for (shape, seed) in Shape::ALL.into_iter().cycle().zip(0..40) {
        let braid = if seed < 20 { 0.0 } else { 0.6 };
        let ends = Some(EndRule::Farthest);
        let maze = make(&MazeRecipe { ends, braid, ..recipe(shape, 9, 6, seed) }).maze;
        let longest = cells(&maze).nodes().map(|node| farthest(cells(&maze), node).1).max();
        assert_eq!(Stats::of(&maze).solution, longest);
    }
}

#[test]
fn full_braiding_leaves_no_dead_end_but_a_triangles_corner() {
    for shape in Shape::ALL {
        let before = Stats::of(&make(&recipe(shape, 12, 9, 1)).maze).dead_ends;
        let made = make(&MazeRecipe { braid: 1.0, ..recipe(shape, 12, 9, 1) });
        let left = Stats::of(&made.maze).dead_ends;
        assert!(left <= if shape == Shape::Triangle { 2 } else { 0 }, "{shape}");
        assert_eq!(made.dead_ends_opened, Some(before - left));
    }
}

#[test]
fn gates_lie_in_the_outer_wall_at_the_ends() {
    for (shape, side) in Shape::ALL[1..].iter().flat_map(|&shape| [(shape, 1), (shape, 8)]) {
        let ends = Some(EndRule::Corners);
        let maze = make(&MazeRecipe { ends, ..recipe(shape, side, side, 0) }).maze;
        let (cells, ends) = (cells(&maze), maze.ends().unwrap());
        let mut nodes = [ends.start, ends.goals[0]];
        nodes.sort_unstable();
        assert!(cells.gates().iter().map(|gate| gate.node).eq(nodes));
        assert!(
            cells.gates().iter().all(|gate| cells.tiling().outer_sides(gate.node).has(gate.way))
        );
    }
}
