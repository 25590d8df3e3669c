//! Output folders: what they hold, and that rows do not depend on how the work was done.

use std::fs;
use std::time::Duration;

use super::{rows, start};
use crate::support::Desk;

/// A study of each way to seed, and of each kind of puzzle.
const STUDIES: [&str; 4] = [
    "harris --runs 40",
    "search --runs 100 --set density=10,40",
    "carvers --runs 7 --set ends=random --set solver=astar,left-hand --set plot=",
    "coil-styles --set size=12",
];

/// Both files of rows, without the times that end each line.
fn untimed(desk: &Desk, folder: &str) -> Vec<String> {
    let text = ["jsonl", "csv"].map(|kind| desk.read(&format!("{folder}/rows.{kind}"))).concat();
    assert!(text.contains(",seconds\n"));
    text.lines().map(|line| line.rsplit_once(',').unwrap().0.to_owned()).collect()
}

#[test]
fn rows_are_the_same_on_any_threads_and_from_merged_shards() {
    for study in STUDIES {
        let desk = Desk::new();
        let whole = desk.run(&format!("study {study} -o one --threads 1")).ok();
        desk.run(&format!("study {study} -o many --threads 5")).ok();
        for part in 0..3 {
            desk.run(&format!("study {study} --shard {part}/3 -o part{part}")).ok();
            assert!(rows(&desk, &format!("part{part}")).len() < rows(&desk, "one").len() / 2);
        }
        let merged = desk.run("study --merge part2 part0 part1 -o merged").ok();
        assert_eq!(untimed(&desk, "many"), untimed(&desk, "one"), "{study}");
        assert_eq!(untimed(&desk, "merged"), untimed(&desk, "one"), "{study}");
        assert!(whole.contains("mean time") || merged == whole, "{study}");
    }
}

#[test]
fn a_killed_run_carries_on_to_the_same_rows() {
    let (desk, study) = (Desk::new(), "study harris --runs 1500");
    desk.run(&format!("{study} -o whole")).ok();
    let length = |path: &str| fs::metadata(desk.path(path)).map_or(0, |file| file.len());
    // On a busy machine a run may end before the kill reaches it.
    let was_cut = |folder: &String| {
        let mut child = start(&desk, &format!("{study} -o {folder} --threads 1"));
        let is_early = || length(&format!("{folder}/rows.jsonl")) < length("whole/rows.jsonl") / 2;
        while is_early() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        !desk.path(folder).join("rows.csv").exists()
    };
    let folder = (0..20).map(|attempt| format!("cut{attempt}")).find(was_cut).unwrap();
    assert!(!desk.path(&folder).join("summary.json").exists());
    desk.run(&format!("{study} -o {folder}")).fails(0, &["runs were in the folder already"]);
    assert_eq!(untimed(&desk, &folder), untimed(&desk, "whole"));
    assert_eq!(desk.read(&format!("{folder}/summary.json")), desk.read("whole/summary.json"));
}

#[test]
fn rows_cut_at_any_byte_are_kept_as_far_as_they_are_whole() {
    for study in &STUDIES[..3] {
        let desk = Desk::new();
        desk.run(&format!("study {study} -o out")).ok();
        let expected = untimed(&desk, "out");
        for sevenths in [0, 3, 6] {
            let lines = desk.read("out/rows.jsonl");
            let cut = lines.len() * sevenths / 7;
            desk.write("out/rows.jsonl", &lines[..cut]).run(&format!("study {study} -o out")).ok();
            assert_eq!(untimed(&desk, "out"), expected);
            // Their times show that the early rows were not run again.
            assert!(desk.read("out/rows.jsonl").starts_with(&lines[..cut / 2]));
        }
    }
}

#[test]
fn a_folder_can_grow_but_is_not_mixed_or_replaced_unasked() {
    let desk = Desk::new();
    desk.run("study search --runs 20 -o whole").ok();
    desk.run("study search --runs 10 -o out").ok();
    desk.run("study search --runs 20 -o out").fails(0, &["30 runs were"]);
    assert_eq!(untimed(&desk, "out"), untimed(&desk, "whole"));
    for other in
        ["search --runs 5", "search --runs 20 -s 2", "search --runs 20 --shard 1/2", "harris"]
    {
        desk.run(&format!("study {other} -o out")).fails(2, &["--restart"]);
    }
    desk.write("out/notes.txt", "mine").run("study harris --runs 2 -o out --restart").ok();
    assert_eq!((rows(&desk, "out").len(), desk.read("out/notes.txt").as_str()), (24, "mine"));
    desk.write("rows.csv", "mine").run("study search -o . --restart").fails(2, &["rows.csv"]);
    assert_eq!(desk.read("rows.csv"), "mine");
}

#[test]
fn a_restart_removes_only_what_the_study_wrote() {
    let desk = Desk::new();
    desk.run("study search --runs 3 -o out --puzzles").ok();
    desk.run("coil -s 1 -o out/puzzles/7-mine/").ok();
    desk.write("out/puzzles/notes.txt", "mine").write("out/puzzles/000001-field/notes.txt", "mine");
    desk.run("study carvers --runs 1 -o out --restart").ok();
    assert_eq!(desk.names("out/puzzles"), ["000001-field", "7-mine", "notes.txt"]);
    assert_eq!(desk.names("out/puzzles/000001-field"), ["notes.txt"]);
    assert_eq!(desk.names("out/puzzles/7-mine").len(), 3);
    desk.run("study search --runs 3 -o out --puzzles --restart").ok();
    assert_eq!(desk.names("out/puzzles").len(), 5);
    assert_eq!(desk.read("out/puzzles/000001-field/notes.txt"), "mine");
}

#[test]
fn a_specimen_replaces_no_file_that_is_not_part_of_one() {
    for (name, content) in [
        ("stats.json", r#"{"visits": 3}"#),
        ("stats.json", r#"{"schemaVersion": 1}"#),
        ("level.board.gz", "mine"),
        ("level.json.gz", "mine"),
    ] {
        let desk = Desk::new();
        desk.write(name, content).run("coil -s 1 -o ./").fails(2, &[name, "another folder"]);
        assert_eq!(desk.names(""), [name]);
        assert_eq!(desk.read(name), content);
    }
}

#[test]
#[cfg_attr(windows, ignore = "Windows cannot lock a draft folder, so it is left")]
fn carrying_on_clears_the_drafts_of_a_killed_run() {
    let desk = Desk::new();
    let study = "study search -o out --puzzles";
    let mut child = start(&desk, &format!("{study} --runs 100000"));
    while fs::read_dir(desk.path("out/puzzles")).map_or(0, Iterator::count) < 3 {
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    // Whatever the kill caught, there is now one draft of each kind.
    fs::create_dir(desk.path("out/puzzles/.daedal-a1b2c3")).unwrap();
    desk.write("out/.daedal-d4e5f6", "half");
    desk.write("out/run.json", desk.read("out/run.json").replace("100000", "200"));
    desk.run(&format!("{study} --runs 200")).ok();
    let names = [desk.names("out"), desk.names("out/puzzles")].concat();
    assert!(
        !names.iter().any(|name| name.starts_with(".daedal-") || name.ends_with(".part")),
        "{names:?}"
    );
}

#[test]
fn a_folder_of_the_first_release_is_carried_on() {
    let desk = Desk::new();
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/study");
    for file in fs::read_dir(stored).unwrap().map(Result::unwrap) {
        desk.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    let before = desk.read("rows.jsonl");
    desk.run("study study.toml --runs 3 -o .").fails(0, &["2 runs were in the folder already"]);
    assert!(desk.read("rows.jsonl").starts_with(&before));
    assert_eq!(desk.read("rows.csv").matches(",grid,").count(), 3);
}

#[test]
fn puzzles_that_no_recipe_makes_alone_are_drawn_again() {
    let desk = Desk::new();
    desk.run("study harris --runs 3 -o out --puzzles").ok();
    let remade = daedal_study::remake_puzzles(&desk.path("out"), 10, &Default::default()).unwrap();
    assert_eq!(remade.len(), 10);
    for (remade, name) in remade.iter().zip(desk.names("out/puzzles")) {
        let saved = daedal::Puzzle::open(desk.path("out/puzzles").join(name)).unwrap();
        assert!(
            matches!(&remade.source, daedal_study::RemadeFrom::Puzzle(puzzle) if **puzzle == saved)
        );
    }
}

#[test]
fn only_all_the_shards_of_one_study_merge() {
    let desk = Desk::new();
    for (args, folder) in [("1/2", "a"), ("2/2", "b"), ("2/2 -s 9", "other"), ("2/3", "third")] {
        desk.run(&format!("study search --runs 10 --shard {args} -o {folder} --puzzles")).ok();
    }
    desk.run("study --merge a").fails(2, &["shard 2/2"]);
    desk.run("study --merge a b a").fails(2, &["twice"]);
    desk.run("study --merge a other").fails(2, &["other settings"]);
    desk.run("study --merge a third").fails(2, &["shard 2/3"]);
    desk.run("study --merge a b -o a --restart").fails(2, &["themselves"]);
    desk.run("study --merge a b -o all").ok();
    assert_eq!(fs::read_dir(desk.path("all/puzzles")).unwrap().count(), 10);
    desk.write("b/rows.jsonl", "").run("study --merge a b").fails(3, &["b: shard 2/2 lacks run 3"]);
}

#[test]
fn a_folder_holds_the_study_its_tables_plots_report_and_puzzles() {
    let desk = Desk::new();
    let printed = desk.run("study harris --runs 3 -o out --puzzles -f json").json();
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&desk.read("out/summary.json")).unwrap(),
        printed
    );
    assert_eq!(desk.run("study out/study.toml -f csv").ok(), desk.read("out/summary.csv"));
    assert_eq!(desk.read("out/rows.csv").lines().count(), 1 + 3 * 4 * 3);
    assert!(desk.read("out/plot-1.svg").contains(">walls removed<"));
    assert_eq!(desk.read("out/report.html").matches("<img").count(), 2);
    let specimen = "out/puzzles/000000-remove-walls-0";
    desk.run(&format!("check {specimen}/level.json.gz {specimen}/level.solution.gz")).ok();
    assert_eq!(desk.run(&format!("stats {specimen}/level.json.gz -f json")).json()["solution"], 17);
}

#[test]
#[cfg(unix)]
fn a_terminal_shows_progress_and_ctrl_c_leaves_a_run_to_carry_on() {
    let desk = Desk::new();
    let mut terminal =
        crate::terminal::Terminal::run(&desk, "study search --runs 9000000 --set size=200 -o out");
    terminal.shows("% runs");
    desk.run("study search -o out --restart").fails(2, &["another study is running"]);
    assert!(terminal.press("\x03").ends_by_ctrl_c().contains("interrupted"));
    assert!(!rows(&desk, "out").is_empty());
}
