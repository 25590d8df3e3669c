//! Building the explorer. The page itself is tested in a browser, from `crates/explorer`.

use std::fs;
use std::time::SystemTime;

use serde_json::{Value, json};

use crate::support::{Desk, data};

const HOOK: &str = "x=3&y=2&board=X.....";

/// A desk with a folder `boards` that holds these files.
fn desk_with(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    fs::create_dir(desk.path("boards")).unwrap();
    for (name, content) in files {
        desk.write(&format!("boards/{name}"), content);
    }
    desk
}

fn explore(desk: &Desk, args: &str) -> Value {
    desk.run(&format!("explore {args} -o site -f json")).exits(0).json()
}

/// The value that one of the site's scripts hands to the page.
fn delivered(desk: &Desk, script: &str) -> Value {
    let text = desk.read(&format!("site/explorer/{script}"));
    serde_json::from_str(&text["daedal(".len()..text.len() - ");\n".len()]).unwrap()
}

fn entries(desk: &Desk) -> Vec<Value> {
    delivered(desk, "index.js")["entries"].as_array().unwrap().clone()
}

fn column(desk: &Desk, key: &str) -> Value {
    entries(desk).iter().map(|entry| entry[key].clone()).collect()
}

fn record_file(entry: &Value) -> String {
    format!("boards/{}/record.js", entry["id"].as_str().unwrap())
}

fn written_at(desk: &Desk, entry: &Value) -> SystemTime {
    let file = desk.path("site/explorer").join(record_file(entry));
    fs::metadata(file).unwrap().modified().unwrap()
}

#[test]
fn building_again_redoes_only_what_changed() {
    let desk = desk_with(&[("a.coil", HOOK), ("b.coil", HOOK)]);
    assert_eq!(explore(&desk, "boards")["built"], 2);
    let first = entries(&desk).remove(0);
    let before = written_at(&desk, &first);

    desk.write("boards/c.coil", HOOK);
    let report = explore(&desk, "boards");
    assert_eq!([&report["built"], &report["kept"]], [1, 2]);
    desk.write("boards/b.coil", "x=3&y=2&board=..X...");
    assert_eq!(explore(&desk, "boards")["built"], 1);
    desk.write("boards/c.solution", "x=1&y=0&path=RDL");
    assert_eq!(explore(&desk, "boards")["built"], 1);
    assert_eq!(column(&desk, "solved"), json!([false, false, true]));

    fs::remove_file(desk.path("boards/b.coil")).unwrap();
    assert_eq!(explore(&desk, "boards")["built"], 0);
    assert_eq!(fs::read_dir(desk.path("site/explorer/boards")).unwrap().count(), 2);
    assert_eq!((entries(&desk).remove(0), written_at(&desk, &first)), (first, before));
}

#[test]
fn what_cannot_be_read_is_named_and_skipped() {
    let files = [("good.coil", HOOK), ("short.coil", "x=9&y=9&board=.."), ("README.md", "Hello")];
    let desk = desk_with(&files);
    fs::create_dir(desk.path("boards/half")).unwrap();
    desk.write("boards/half/level.board.gz", HOOK);
    let run = desk.run("explore boards absent.coil -o site");
    assert!(run.out.starts_with("1 board (1 built, 0 unchanged, 3 skipped)"), "{run:?}");
    run.fails(
        0,
        &["short.coil: the board has 2 cells", "half: this specimen is unfinished", "absent.coil"],
    );
}

#[test]
fn with_nothing_to_show_the_old_site_stays() {
    let desk = desk_with(&[("a.coil", HOOK)]);
    desk.run("explore absent -o site").fails(4, &["absent", "no puzzle"]);
    assert!(!desk.path("site").exists());
    explore(&desk, "boards");
    desk.write("bad.coil", "x=9&y=9&board=..")
        .run("explore bad.coil -o site")
        .fails(3, &["bad.coil"]);
    assert_eq!(delivered(&desk, &record_file(&entries(&desk)[0]))["layers"]["width"], 3);
}

#[test]
fn someone_elses_page_is_not_overwritten() {
    let desk = desk_with(&[("a.coil", HOOK), ("index.html", "mine")]);
    desk.run("explore boards -o boards").fails(2, &["boards", "index.html"]);
    assert_eq!(desk.read("boards/index.html"), "mine");
}

#[test]
fn a_site_inside_its_collection_is_not_explored() {
    let desk = desk_with(&[("a.coil", HOOK)]);
    explore(&desk, ".");
    let report = explore(&desk, ". boards/a.coil");
    assert_eq!([&report["boards"], &report["skipped"]], [&json!(1), &json!([])]);
}

#[test]
fn every_board_of_an_old_coil_file_is_listed() {
    let desk = desk_with(&[("old.coil", "3x2 seed=0\nX..\n...\n2x1 seed=1\n..\n")]);
    explore(&desk, "boards");
    assert_eq!(column(&desk, "title"), json!(["old #1", "old #2"]));
    assert_eq!(column(&desk, "size"), json!(["3×2", "2×1"]));
}

#[test]
fn solve_adds_the_solutions_that_exist() {
    let desk = desk_with(&[("a.coil", HOOK), ("b.coil", "x=3&y=1&board=.X.")]);
    explore(&desk, "boards --solve");
    assert_eq!(column(&desk, "solved"), json!([true, false]));
    let notes = &delivered(&desk, &record_file(&entries(&desk)[1]))["notes"];
    assert!(notes.to_string().contains("proved that there is no solution"), "{notes}");
}

#[test]
fn a_study_shows_the_same_boards_whether_or_not_it_saved_them() {
    let desk = Desk::new();
    let study = "version = 1\nseeds = [1, 2]\n[puzzle]\nkind = 'coil'\nsize = 9\npicker = ['first', 'last']";
    desk.write("study.toml", study);
    let shown = ["", "--puzzles"].map(|flag| {
        desk.run(&format!("study study.toml {flag} -o out{flag}")).ok();
        assert_eq!(explore(&desk, &format!("out{flag}"))["skipped"], json!([]));
        let row = |entry: &Value| {
            json!([entry["configuration"], entry["seed"], entry["values"]]).to_string()
        };
        let mut rows: Vec<String> = entries(&desk).iter().map(row).collect();
        rows.sort();
        rows
    });
    assert_eq!(shown[0].len(), 4);
    assert_eq!(shown[0], shown[1]);
}

#[test]
#[ignore = "needs other people's files"]
fn the_real_levels_and_mazes_are_all_listed() {
    let desk = Desk::new();
    let paths = ["coil", "mazes/text", "mazes/micromouse"]
        .map(|path| format!("'{}'", data(path).display()));
    assert_eq!(explore(&desk, &paths.join(" "))["skipped"], json!([]));
    let count = |kind: &str| entries(&desk).iter().filter(|entry| entry["kind"] == kind).count();
    assert_eq!(count("coil"), 82);
    assert_eq!(count("maze") + count("field"), 25);
}

#[test]
fn a_saved_route_is_noted_only_if_another_is_shorter() {
    let field = "S.G\n...\n";
    let desk = desk_with(&[
        ("a.txt", field),
        ("a.solution", "DRRU"),
        ("b.txt", field),
        ("b.solution", "RR"),
        ("c.txt", field),
    ]);
    explore(&desk, "boards");
    let notes = |entry| delivered(&desk, &record_file(entry))["notes"].clone();
    assert_eq!(
        entries(&desk).iter().map(notes).collect::<Value>(),
        json!([
            ["The saved route is drawn, but one of 2 steps is shorter."],
            [],
            ["When the page was built, the solver found this solution."]
        ])
    );
}
