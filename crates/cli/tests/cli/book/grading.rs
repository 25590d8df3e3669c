//! Levels, and routes that are worth finding.

use serde_json::Value;

use super::{command, contents};
use crate::support::Desk;

fn number(puzzle: &Value, key: &str) -> u64 {
    puzzle[key].as_u64().unwrap()
}

#[test]
fn no_late_route_is_shorter_than_the_median_of_the_first_half() {
    let desk = Desk::new();
    for (seed, shape) in ["square", "hex", "triangle", "circle"].into_iter().enumerate() {
        // Sizes that lie close together make short routes likely.
        let flags = format!("-n 24 --shape {shape} --min-size 10 --max-size 12 -s {seed}");
        let puzzles = contents(&desk, &flags);
        let mut steps: Vec<_> = puzzles.iter().map(|puzzle| number(puzzle, "steps")).collect();
        steps[..12].sort();
        assert!(steps[18..].iter().all(|&late| late >= steps[6]), "{shape}: {steps:?}");
    }
}

#[test]
fn a_level_means_the_same_route_length_in_every_shape() {
    let desk = Desk::new();
    let flags = "-n 12 --shape square,hex,triangle,circle --level 1-3 -s 4";
    for (index, puzzle) in contents(&desk, flags).iter().enumerate() {
        assert_eq!(puzzle["level"], 1 + index % 3);
        let steps = number(puzzle, "steps");
        assert!([10..28, 28..55, 55..95][index % 3].contains(&steps), "{puzzle}");

        desk.run(&format!("{} -o maze.json", command(puzzle))).ok();
        let solved = number(&desk.run("solve maze.json -f json").json(), "steps");
        // A plain square maze is solved on its picture, from gate to gate.
        assert_eq!(solved, if puzzle["shape"] == "square" { 2 * steps + 2 } else { steps });
    }
}

#[test]
fn prims_mazes_are_not_straight_diagonals() {
    for puzzle in contents(&Desk::new(), "-n 6 -A prim --max-size 16 -s 1") {
        let words: Vec<_> = command(&puzzle).split(' ').collect();
        let [width, height] = [words[2], words[4]].map(|side| side.parse::<f64>().unwrap());
        let diagonal = 2.0 * (width * height).sqrt() - 2.0;
        assert!(number(&puzzle, "steps") as f64 >= 1.3 * diagonal, "{puzzle}");
    }
}

#[test]
fn a_route_that_cannot_be_mended_is_reported() {
    let run = Desk::new().run("book -n 1 --min-size 2 --max-size 2 -s 1 -o b.pdf").exits(0);
    assert!(run.err.contains("in puzzle 1, the route is nearly straight"), "{}", run.err);
}

#[test]
fn every_look_keeps_its_corridors_wide() {
    let desk = Desk::new();
    let looks = ["--bold-outline", "--corridors thick --bold-outline", "--corridors rounded"];
    let looks = looks.into_iter().chain(["--corridors solid", "--start-picture cat --marks"]);
    let all = looks.map(|look| format!("{look} -n 8 --shape square,hex,triangle,circle"));
    for flags in all.chain(["--weave -n 2".into(), "--outline heart -n 2".into()]) {
        for puzzle in contents(&desk, &format!("{flags} --min-corridor 7 -s 1")) {
            assert!(puzzle["corridor_mm"].as_f64() >= Some(6.95), "{flags}: {puzzle}");
        }
    }
}
