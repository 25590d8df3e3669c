//! The same mazes, routes and measures as py_maze.

use daedal_grid::{Control, Grid, PythonRandom, Random, Seed};
use daedal_maze::carve::{Algorithm, remove_walls};
use daedal_maze::make::MazeRecipe;
use daedal_maze::measure::Stats;
use daedal_maze::search::shortest_route;
use daedal_maze::tiling::{Shape, Tiling};
use daedal_maze::{Cells, Ends, Graph};
use serde_json::{Value, from_value, json};

use crate::{make, picture, recipe};

fn golden(part: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("../golden/mazes.json")).unwrap()[part].take()
}

#[test]
fn every_case_matches() {
    let cases: Vec<Value> = from_value(golden("cases")).unwrap();
    assert_eq!(cases.len(), 28);
    for mut case in cases {
        case["parameters"].as_object_mut().unwrap().remove("seed_kind");
        let made = make(&from_value(case["parameters"].take()).unwrap());
        let (maze, name) = (&made.maze, &case["name"]);
        let rows: Vec<String> = from_value(case["rows"].clone()).unwrap();
        assert_eq!(picture(maze), &Grid::from_rows(&rows), "{name}");
        let route = shortest_route(picture(maze), &maze.ends().unwrap()).unwrap();
        assert_eq!(json!(maze.points(&route)), case["route"], "{name}");
        assert_eq!(json!(maze.collectibles), case["collectibles"], "{name}");
        assert_eq!(json!(maze.quest), case["quest"], "{name}");
        let stats = Stats { dead_ends_opened: made.dead_ends_opened, ..Stats::of(maze) };
        assert_eq!(json!(stats), case["stats"], "{name}");
        assert_eq!(json!(stats.to_string().lines().collect::<Vec<_>>()), case["stats_text"]);
    }
}

#[test]
fn the_random_numbers_are_pythons() {
    for vector in from_value::<Vec<Value>>(golden("generator")).unwrap() {
        let fresh = || PythonRandom::new(&Seed::from(vector["seed"].as_str().unwrap()));
        let (mut words, mut draws, mut shuffled) = (fresh(), fresh(), Vec::from_iter(0..10));
        let words: Vec<u32> = (0..1000).map(|_| words.next_u32()).collect();
        fresh().shuffle(&mut shuffled);
        let ours = json!({
            "seed": vector["seed"],
            "first_words": words[..3],
            "word_1000": words[999],
            "below_1_2_3_4_10_100": ([1, 2, 3, 4, 10, 100].map(|bound| draws.below(bound))),
            "shuffle_0_to_9": shuffled,
            "sample_6_of_85": fresh().sample(85, 6),
            "sample_6_of_86": fresh().sample(86, 6),
        });
        assert_eq!(ours, vector);
    }
}

#[test]
fn the_means_of_twenty_seeds_match() {
    for (algorithm, means) in golden("means_16x20_seeds_1_to_20").as_object().unwrap() {
        let algorithm = Some(algorithm.parse().unwrap());
        let stats = |seed| {
            let recipe = MazeRecipe { algorithm, ..recipe(Shape::Square, 16, 20, seed) };
            json!(Stats::of(&make(&recipe).maze))
        };
        let all: Vec<Value> = (1..=20).map(stats).collect();
        for (key, mean) in means.as_object().unwrap() {
            let ours = all.iter().map(|stats| stats[key].as_f64().unwrap()).sum::<f64>() / 20.0;
            assert!((ours - mean.as_f64().unwrap()).abs() < 1e-6, "{algorithm:?} {key}: {ours}");
        }
    }
}

/// Any slip in the list of walls or in the sample would shift every later maze of the stream.
#[test]
fn removing_walls_keeps_in_step_with_harriss_experiment() {
    let (mut random, mut total) = (PythonRandom::new(&20_260_930.into()), 0);
    for _ in 0..1000 {
        let tiling = Tiling::square(15, 15).unwrap();
        let maze: Cells =
            Algorithm::Backtracker.carve(tiling, &mut random, &Control::default()).unwrap();
        let [start, goal] = [[7, 0], [7, 7]].map(|at| maze.node_at(at.into()).unwrap());
        total += shortest_route(&maze, &Ends { start, goals: vec![goal] }).unwrap().steps();
        for count in [0, 10, 20, 39] {
            let mut opened = maze.clone();
            remove_walls(&mut opened, count, &mut random);
            assert_eq!(opened.passage_count(), 224 + count);
        }
    }
    assert_eq!(total, 53_176);
}
