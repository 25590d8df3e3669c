//! `daedal coil` and `daedal edit`, and the specimens that they write.

use daedal::{Control, Recipe, files};
use daedal_study::specimen;
use serde_json::{Value, json};

use crate::support::{Desk, daedal};

fn record(desk: &Desk, folder: &str) -> Value {
    serde_json::from_str(&desk.read(&format!("{folder}/stats.json"))).unwrap()
}

#[test]
fn every_method_writes_a_board_and_a_solution_that_check_accepts() {
    let desk = Desk::new();
    for method in ["tweak", "backward", "uniform", "edit"] {
        desk.run(&format!(
            "coil -w 6 -H 5 -s 3 --method {method} -o b.coil.gz --solution-out s.txt"
        ))
        .ok();
        desk.run("check b.coil.gz s.txt").ok();
    }
}

#[test]
fn a_drawn_seed_is_shown_and_makes_the_board_again() {
    let first = daedal("coil -w 9 -H 7").exits(0);
    assert!(first.out.starts_with("x=9&y=7&board=") && first.out.lines().count() == 1);
    let seed = first.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(daedal(&format!("coil -w 9 -H 7 -s {seed} --threads 1")).ok(), first.out);
}

#[test]
fn every_key_of_a_recipe_has_its_flag() {
    for flags in [
        "--picker last --segpicker First --classic --lim none --loops 1 --wander-full --wander-max 4 --wander-steps 3 --keep-deadends",
        "--method backward --code 1EB5",
        "--method uniform --sampler rejection --max-attempts 9999",
        "--style game-late",
        "--method edit --sampler edits --steps 50 --activity 3",
    ] {
        let document = daedal(&format!("coil -w 4 -H 4 -s 1 {flags} -f json")).exits(0).json();
        let recipe = Recipe::from_json(document["recipe"].clone()).unwrap();
        assert_eq!(recipe.to_string(), format!("daedal coil -w 4 -H 4 -s 1 {flags}"));
    }
}

#[test]
fn a_picked_board_records_its_plain_recipe() {
    let desk = Desk::new();
    desk.run("coil -w 8 -H 8 -s 1 --difficulty hard --unique -o b.json").ok();
    let picked = daedal::Puzzle::open(desk.path("b.json")).unwrap();
    assert_eq!(picked.recipe().unwrap().make().unwrap(), picked);
    assert_eq!(desk.run("solve b.json --count -f json").json()["solutions"], 1);
}

#[test]
fn the_list_describes_every_picker() {
    let rows = daedal("coil --list -f json").json();
    let count =
        |option| rows.as_array().unwrap().iter().filter(|row| row["option"] == option).count();
    assert_eq!((count("picker"), count("segpicker")), (54, 7));
    assert!(daedal("coil --list").ok().contains("  len23-10th-exact  the largest"));
}

#[test]
fn measures_are_printed_wherever_the_board_goes() {
    assert!(daedal("coil -s 1 --stats").ok().contains("occupancy"));
    assert_eq!(daedal("coil -s 1 --stats -f json").json()["stats"]["cells"], 400);
    assert_eq!(daedal("coil -s 1 --stats -f json -o b.json").json()["cells"], 400);
}

#[test]
fn what_cannot_be_made_has_its_status() {
    daedal("coil --picker rnd9").fails(2, &["rnd99"]);
    daedal("coil --method backward --code 1f --unique").fails(2, &["one board"]);
    daedal("coil -w 3 -H 3 --method uniform --steps 9").fails(2, &["--steps", "`exact`"]);
    daedal("coil --lim many").fails(2, &["`none`"]);
    daedal("coil -w 9 -H 9 --method uniform").fails(2, &["64 cells"]);
    daedal("coil -o a.coil --solution-out a.coil").fails(2, &["same file"]);
    daedal("coil -o nowhere/a.coil").fails(4, &["nowhere"]);
    daedal("coil -w 8 -H 8 -s 1 --method uniform --max-attempts 5").fails(6, &["5 random layouts"]);
}

#[test]
fn a_specimen_records_its_recipe_measures_and_replay() {
    let desk = Desk::new();
    desk.run("coil -w 300 -H 300 -s 101 --classic -o deep/one/").ok();
    assert_eq!(desk.names("deep"), ["one"]);
    assert_eq!(desk.names("deep/one"), ["level.board.gz", "level.solution.gz", "stats.json"]);
    let record = record(&desk, "deep/one");
    assert!(record["sha256"].as_str().unwrap().starts_with("cb91af9cf2a5049a"));
    assert_eq!((&record["recipe"]["seed"], &record["stats"]["open"]), (&json!(101), &json!(59148)));
    let checked = desk.run("check deep/one/level.board.gz deep/one/level.solution.gz -f json");
    assert_eq!(record["validation"], checked.json());
}

#[test]
fn a_stopped_run_leaves_no_half_specimen() {
    let desk = Desk::new();
    desk.run("coil -w 900 -H 900 -s 1 --time-limit 0 -o new/").fails(6, &["time limit"]);
    desk.run("coil -s 1 -o old/").ok();
    let (before, stopped) = (record(&desk, "old"), Control::default());
    stopped.interrupt();
    for folder in ["new", "old"] {
        let puzzle = Recipe::coil().make().unwrap();
        assert!(specimen::write(&desk.path(folder), &puzzle, &json!({}), &stopped).is_err());
    }
    assert_eq!((desk.names(""), desk.names("old").len()), (vec!["old".into()], 3));
    assert_eq!(record(&desk, "old"), before);
}

#[test]
fn a_specimen_of_any_kind_reads_back_and_replaces_the_last() {
    let desk = Desk::new();
    let hexagons = Recipe::maze().with("shape", "hex").unwrap();
    let braided = Recipe::maze().with("braid", 0.5).unwrap();
    for recipe in [Recipe::coil(), braided, hexagons, Recipe::field()] {
        let mut puzzle = recipe.make().unwrap();
        puzzle.set_known_solution(puzzle.solve().unwrap().into_solution());
        specimen::write(&desk.path("one"), &puzzle, &json!({"title": "T"}), &Control::default())
            .unwrap();
        let read = specimen::read(&desk.path("one")).unwrap();
        assert_eq!(read.problems, [""; 0]);
        assert_eq!((&read.puzzle, read.puzzle.recipe()), (&puzzle, puzzle.recipe()));
        assert_eq!(read.puzzle.known_solution(), puzzle.known_solution());
        assert_eq!(record(&desk, "one")["title"], "T");
        assert_eq!(desk.names("one").len(), 2 + usize::from(puzzle.known_solution().is_some()));
    }
}

#[test]
fn a_specimen_of_coil_levels_is_checked_field_by_field() {
    let desk = Desk::new();
    let pack = |name, text: &str| {
        files::write(&desk.path(name), |out| Ok(out.write_all(text.as_bytes())?)).unwrap()
    };
    pack("level.board.gz", "x=3&y=2&board=X.....");
    pack("level.solution.gz", "x=1&y=0&path=DR");
    let stats = json!({
        "openCells": 4, "openFraction": 0.8333333333, "scope": "all", "degreeCounts": [0, 1, 3, 1, 0],
        "largestOpenSquare": [1, 0, 2], "openSquareCounts": {"1": 5, "2": 1}, "wallSquareCounts": {"1": 2},
        "tileDensity": {"side": 32, "variance": 0},
    });
    desk.write(
        "stats.json",
        json!({"schemaVersion": 1, "boardSha256": "00", "stats": stats}).to_string(),
    );
    let problems = specimen::read(&desk.path("")).unwrap().problems;
    let expected =
        ["SHA-256", "does not replay", "stats.openCells` is 4", "stats.wallSquareCounts"];
    assert_eq!(problems.len(), expected.len(), "{problems:?}");
    assert!(
        problems.iter().zip(expected).all(|(problem, words)| problem.contains(words)),
        "{problems:?}"
    );
    desk.write("stats.json", r#"{"daedal_specimen": 1, "kind": "Coil"}"#);
    desk.run("edit .").fails(3, &["stats.json", "`kind`"]);
    desk.write("stats.json", r#"{"schemaVersion": 2}"#);
    assert!(
        specimen::read(&desk.path("")).is_err_and(|error| error.to_string().contains("version 2"))
    );
}

#[test]
fn an_edit_takes_a_solution_from_a_file_a_specimen_or_the_solver() {
    let desk = Desk::new();
    desk.run("coil -w 12 -H 9 -s 1 -o b.coil --solution-out s.txt").ok();
    desk.run("coil -w 12 -H 9 -s 1 -o one/").ok();
    let edits = ["b.coil --solution s.txt", "one", "b.coil"].map(|source| {
        desk.run(&format!("edit {source} -s 2 -o e.coil --solution-out e.txt")).ok();
        desk.run("check e.coil e.txt").ok();
        desk.read("e.coil")
    });
    assert!(edits[0] == edits[1] && edits[0] != desk.read("b.coil"));
    desk.run("edit one -s 2 --steps 99 -o two/").ok();
    assert_eq!(record(&desk, "two")["edited_from"], record(&desk, "one")["sha256"]);
}

#[test]
fn a_timed_hunt_raises_the_nodes_and_its_tries_repeat_it() {
    let desk = Desk::new();
    desk.run("coil -w 16 -H 16 -s 1 -o b.coil").ok();
    desk.run("edit b.coil -s 1 --hunt 0.5 -o timed/").ok();
    let timed = record(&desk, "timed");
    let tries = &timed["hunt"]["tries"];
    desk.run(&format!("edit b.coil -s 1 --hunt-tries {tries} -o again/")).ok();
    assert_eq!(record(&desk, "again")["sha256"], timed["sha256"]);

    desk.run("edit b.coil -s 1 --hunt-tries 30 -o harder/").ok();
    let hunt = &record(&desk, "harder")["hunt"];
    assert!(hunt["nodes_after"].as_u64() > hunt["nodes_before"].as_u64(), "{hunt}");
    let solved = desk.run("solve harder/level.board.gz -f json").json();
    assert_eq!(solved["nodes"], hunt["nodes_after"]);
}

#[test]
fn an_edit_refuses_what_it_cannot_keep_solvable() {
    let desk = Desk::new();
    desk.write("b.coil", "x=3&y=2&board=X.....").write("wrong.txt", "x=1&y=0&path=DR");
    desk.run("edit b.coil --solution wrong.txt").fails(3, &["wrong.txt"]);
    desk.pipe("x=3&y=1&board=.X.", "edit -").fails(5, &["no solution"]);
    desk.pipe("S..\n..G", "edit -").fails(3, &["not a Coil board"]);
}

#[test]
fn a_board_printed_with_its_solution_reads_as_either() {
    let desk = Desk::new();
    desk.write("both.txt", desk.run("coil -s 1 --solve").ok());
    desk.run("check both.txt both.txt").ok();
}
