//! Every carver, on every tiling.

use std::collections::HashMap;
use std::time::Duration;

use daedal_grid::{Control, Limit, PythonRandom};
use daedal_maze::carve::Algorithm;
use daedal_maze::make::{EndRule, MakeError, MazeRecipe, RecipeError};
use daedal_maze::search::{UNREACHED, distances};
use daedal_maze::tiling::{Shape, Tiling, TilingError};
use daedal_maze::{Graph, with_graph};
use statrs::distribution::{ChiSquared, ContinuousCDF};

use crate::{cells, make, masks, recipe};

fn pairs() -> impl Iterator<Item = (Algorithm, Shape)> {
    let all = Algorithm::ALL.into_iter().flat_map(|carver| Shape::ALL.map(|shape| (carver, shape)));
    all.filter(|(carver, shape)| carver.serves(*shape))
}

fn is_tree(graph: &impl Graph) -> bool {
    let steps = distances(graph, graph.nodes().next().unwrap());
    let exits: usize = graph.nodes().map(|node| graph.exits(node).len()).sum();
    graph.nodes().all(|node| steps[node] != UNREACHED) && exits == 2 * (graph.nodes().count() - 1)
}

#[test]
fn every_maze_is_perfect_and_has_its_ends() {
    let sizes = [(1, 1), (1, 2), (2, 1), (1, 5), (5, 1), (2, 2), (3, 7), (8, 3), (13, 13), (65, 4)];
    for ((carver, shape), seed) in pairs().zip(0..) {
        for (mask, (width, height)) in
            masks().iter().flat_map(|mask| sizes.map(|size| (mask, size)))
        {
            for ends in EndRule::ALL.map(Some) {
                let (algorithm, mask) = (Some(carver), mask.clone());
                let recipe =
                    MazeRecipe { algorithm, mask, ends, ..recipe(shape, width, height, seed) };
                if let Err(
                    RecipeError::Tiling(TilingError::ThinMask) | RecipeError::OneCellInMask,
                ) = recipe.validate()
                {
                    assert!(width.min(height) <= 3, "{recipe:?}");
                    continue;
                }
                // So small a maze may have one cell, and random ends need two.
                if ends == Some(EndRule::Random) && width.min(height) <= 3 {
                    continue;
                }
                let maze = make(&recipe).maze;
                assert!(with_graph!(&maze.layout, graph => is_tree(graph)), "{recipe:?}");
                assert!(maze.ends().is_ok(), "{recipe:?}");
            }
        }
    }
}

#[test]
fn a_large_maze_needs_no_deep_stack() {
    let carve_all = || {
        for carver in Algorithm::ALL {
            for (width, height) in [(300, 300), (1, 100_000)] {
                let (tiling, random) =
                    (Tiling::square(width, height), &mut PythonRandom::new(&1.into()));
                assert!(is_tree(
                    &carver.carve(tiling.unwrap(), random, &Control::default()).unwrap()
                ));
            }
        }
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(carve_all).unwrap().join().unwrap();
}

/// The chance of counts as uneven as the carver's, if the 192 mazes of 3×3 were equally likely.
fn evenness(name: &str) -> f64 {
    const EACH: usize = 200;
    let (carver, mut random) = (name.parse::<Algorithm>().unwrap(), PythonRandom::new(&7.into()));
    let mut counts = HashMap::new();
    for _ in 0..192 * EACH {
        let maze = carver.carve(Tiling::square(3, 3).unwrap(), &mut random, &Control::default());
        *counts.entry(maze.unwrap()).or_insert(0) += 1;
    }
    let counts = counts.into_values().chain(std::iter::repeat(0usize)).take(192);
    let statistic: usize = counts.map(|count| count.abs_diff(EACH).pow(2)).sum();
    ChiSquared::new(191.0).unwrap().sf(statistic as f64 / EACH as f64)
}

#[test]
fn the_random_walks_are_uniform_and_kruskal_is_not() {
    assert!(evenness("wilson") > 0.01);
    assert!(evenness("aldous-broder") > 0.01);
    assert!(evenness("kruskal") < 1e-6);
}

#[test]
fn a_recording_replays_to_its_maze() {
    for (carver, shape) in pairs() {
        let recipe = MazeRecipe {
            algorithm: Some(carver),
            mask: masks()[1].clone(),
            braid: 0.5,
            remove_walls: 2,
            ..recipe(shape, 12, 9, 3)
        };
        let recording = recipe.record(&Control::default()).unwrap();
        let mut replayed = recording.start;
        for change in recording.changes {
            assert_ne!(replayed.exits(change.node).has(change.way), change.open);
            match change.open {
                true => replayed.open(change.node, change.way),
                false => replayed.close(change.node, change.way),
            }
        }
        assert_eq!(&replayed, cells(&make(&recipe).maze), "{recipe:?}");
    }
}

#[test]
fn every_carver_stops_when_asked() {
    let control = Control::default().with_time_limit(Some(Duration::ZERO));
    for carver in Algorithm::ALL {
        let algorithm = Some(carver);
        let recipe = MazeRecipe { algorithm, ..recipe(Shape::Square, 300, 300, 0) };
        assert_eq!(recipe.make(&control).err(), Some(MakeError::Stopped(Limit::Time)));
    }
}

/// A recipe is a promise: these digests must never change.
#[test]
fn a_seed_always_makes_the_same_maze() {
    let digest = |carver: Algorithm| {
        let mut text = String::new();
        for shape in Shape::ALL.into_iter().filter(|&shape| carver.serves(shape)) {
            let rules = [EndRule::Corners, EndRule::Centre, EndRule::Farthest];
            for (mask, ends) in masks().into_iter().zip(rules.into_iter().cycle()) {
                let recipe = MazeRecipe {
                    algorithm: Some(carver),
                    mask,
                    ends: Some(ends),
                    braid: 0.3,
                    remove_walls: 1,
                    collectibles: 3,
                    quest_stages: 2,
                    ..recipe(shape, 17, 13, 2024)
                };
                let maze = make(&recipe).maze;
                let exits: Vec<_> = with_graph!(&maze.layout, graph => {
                    graph.nodes().map(|node| (graph.point(node), graph.exits(node).0)).collect()
                });
                let parts = (exits, maze.start, maze.goals, maze.collectibles, maze.quest);
                text += &serde_json::to_string(&parts).unwrap();
            }
        }
        text.bytes()
            .fold(0x811C_9DC5, |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    };
    let digests: Vec<u32> = Algorithm::ALL.into_iter().map(digest).collect();
    let pinned = [
        312898285, 3408649587, 2494622331, 1067260094, 3381066180, 1899330874, 2257595397,
        1035171903, 1926126179, 3535655900, 3788810039,
    ];
    assert_eq!(digests, pinned);
}
