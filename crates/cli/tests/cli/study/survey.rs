//! The survey of Coil styles.

use std::collections::HashSet;

use daedal_coil::generate::survey;
use serde_json::{Value, json};

use super::{assert_near, column, rows};
use crate::support::Desk;

fn of_recipe(rows: &[Value], name: &Value) -> Vec<Value> {
    rows.iter().filter(|row| row["recipe"] == *name).cloned().collect()
}

fn mean(values: Vec<f64>) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn range(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::MIN, f64::max)
        - values.iter().copied().fold(f64::MAX, f64::min)
}

#[test]
fn it_has_the_recipes_of_the_generator_s_survey() {
    let desk = Desk::new();
    desk.run("study coil-styles --runs 1 --set size=9 -o out").ok();
    let remade = daedal_study::remake_puzzles(&desk.path("out"), 999, &Default::default()).unwrap();
    let named_recipe = |puzzle: daedal_study::Remade| match puzzle.source {
        daedal_study::RemadeFrom::Recipe(recipe) => (puzzle.name, *recipe),
        daedal_study::RemadeFrom::Puzzle(_) => panic!("{} has no recipe", puzzle.name),
    };
    let made: Vec<_> = remade.into_iter().map(named_recipe).collect();
    assert_eq!(made.len(), 110);
    for (name, recipe) in survey() {
        assert!(made.contains(&(name.clone(), daedal::Recipe::Coil(recipe).size(9, 9))), "{name}");
    }
}

#[test]
fn its_tables_follow_from_its_rows() {
    let desk = Desk::new();
    let features = "--set features=occupancy,mean_run";
    let found =
        desk.run(&format!("study coil-styles --set size=16 {features} -o out -f json")).json();
    let rows = rows(&desk, "out");
    assert!(rows.iter().all(|row| row["outcome"] == "made"));
    let names: Vec<_> = rows[..110].iter().map(|row| row["recipe"].clone()).collect();
    let values = |name: &Value, key: &str| column(&of_recipe(&rows, name), key);
    let means = |key: &str| Vec::from_iter(names.iter().map(|name| mean(values(name, key))));
    let number = |value: &Value| value.as_f64().unwrap();

    let mut ranges = Vec::from_iter(names.iter().map(|name| range(&values(name, "occupancy"))));
    ranges.sort_by(f64::total_cmp);
    let sensitivity = &found["sensitivity"][0];
    assert_near(number(&sensitivity["range_of_means"]), range(&means("occupancy")), 1e-12);
    assert_near(number(&sensitivity["median_seed_range"]), (ranges[54] + ranges[55]) / 2.0, 1e-12);
    assert_near(number(&sensitivity["widest_seed_range"]), ranges[109], 1e-12);

    let changes = found["changes"].as_array().unwrap();
    assert_eq!((changes.len(), &changes[6]["baseline"]), (57, &json!("tweak-last")));
    let [new, old] = ["recipe", "baseline"].map(|key| mean(values(&changes[6][key], "mean_run")));
    assert_near(number(&changes[6]["mean_run"]), new - old, 1e-12);

    let [xs, ys] = ["occupancy", "mean_run"].map(means);
    let length = |dx: f64, dy: f64| (dx / range(&xs)).hypot(dy / range(&ys));
    let picks = found["representatives"].as_array().unwrap();
    let place = |pick: &Value| names.iter().position(|name| *name == pick["recipe"]).unwrap();
    assert_eq!((picks.len(), &picks[1]["recipe"]), (8, &json!("control-rnd99-wanderfull")));
    for (order, pick) in picks.iter().enumerate().skip(2) {
        let nearest = |n: usize| {
            let earlier = picks[..order].iter().map(place);
            earlier.map(|m| length(xs[n] - xs[m], ys[n] - ys[m])).fold(f64::MAX, f64::min)
        };
        assert_near(number(&pick["distance"]), nearest(place(pick)), 1e-9);
        assert!((0..110).all(|n| nearest(n) <= nearest(place(pick)) + 1e-9));
        let [x, y] = ["occupancy", "mean_run"].map(|key| values(&pick["recipe"], key));
        let apart = |[a, b]: [usize; 2]| length(x[a] - x[b], y[a] - y[b]);
        let pair = ["first_seed", "second_seed"].map(|key| number(&pick[key]) as usize / 101 - 1);
        assert!(
            [[0, 1], [0, 2], [1, 2]].into_iter().all(|other| apart(other) <= apart(pair) + 1e-9)
        );
    }
}

#[test]
fn a_representative_that_runs_out_of_budget_is_recorded_without_a_specimen() {
    let desk = Desk::new();
    let larger = |settings: &str| {
        desk.run(&format!("study coil-styles --set size=9 --set additions=1 {settings} -o out"))
            .ok();
        let record: Value = serde_json::from_str(&desk.read("out/selection.json")).unwrap();
        assert_eq!(record["minima"].as_array().unwrap().len(), 10);
        record["larger"].as_array().unwrap().clone()
    };
    let late = larger("--set sizes=900 --set budget=0");
    assert_eq!(late.len(), 6);
    assert!(late.iter().all(|run| run["outcome"] == "timed-out" && run["specimen"].is_null()));
    assert!(!desk.path("out/representatives").exists());
    let made = larger("--set sizes=40");
    let specimen = format!("out/{}", made[0]["specimen"].as_str().unwrap());
    desk.run(&format!("check {specimen}/level.board.gz {specimen}/level.solution.gz")).ok();
    assert_eq!(desk.run(&format!("stats {specimen}/level.board.gz -f json")).json()["width"], 40);
}

#[test]
fn the_recipe_that_made_a_folder_of_boards_is_ranked_most_like_it() {
    let desk = Desk::new();
    let study = "study --set kind=coil --set size=60 --runs 4";
    desk.run(&format!("{study} -s 900 --set picker=last -o given --puzzles")).ok();
    let survey = "survey={like='given',features=['occupancy','mean_run','isolated_wall_fraction']}";
    let found = desk
        .run(&format!("{study} --set picker=rnd99,last,first,len1 --set \"{survey}\" -f json"))
        .exits(0)
        .json();
    let ranked = found["likeness"].as_array().unwrap();
    assert_eq!(ranked[0]["recipe"], "picker=last");
    assert!(ranked.len() == 4 && column(ranked, "distance").is_sorted());
}

#[test]
#[ignore = "slow"]
fn in_the_classic_order_it_gives_the_published_boards() {
    let desk = Desk::new();
    desk.run("study coil-styles --set classic=true -o out").ok();
    let rows = rows(&desk, "out");
    assert_eq!(HashSet::<_>::from_iter(rows.iter().map(|row| &row["board_sha256"])).len(), 320);
    for line in include_str!("../../../../coil/tests/golden/coil-survey.csv").lines().skip(1) {
        let fields: Vec<_> = line.split(',').collect();
        let boards = of_recipe(&rows, &json!(fields[0]));
        assert_eq!(Vec::from_iter(boards.iter().map(|row| row["open"].to_string())), fields[7..10]);
        assert!(boards[0]["board_sha256"].as_str().unwrap().starts_with(fields[10]));
    }
}
