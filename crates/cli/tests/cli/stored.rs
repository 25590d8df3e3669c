//! One file of each stored format, as it was first written. They are never rewritten: every
//! later release must open them whole.

use serde_json::{Value, json};

use crate::support::{Desk, daedal};

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");

fn stored(name: &str) -> String {
    std::fs::read_to_string(format!("{STORED}/{name}")).unwrap()
}

#[test]
fn documents_open_whole_and_their_recipes_make_them_again() {
    for (name, command) in [
        ("py-maze.json", "maze -w 6 -H 4 -s 2 -c 2 --mode quest"),
        ("moved-ends.json", "maze -w 4 -H 3 -s 1 --ends farthest"),
        ("hex-masked.json", "maze --shape hex -w 5 -H 5 -s 1 --mask '###/#../###'"),
        ("triangle.json", "maze --shape triangle -w 5 -H 3 -s 1 --braid"),
        ("circle.json", "maze --shape circle -H 3 -s winter"),
        ("weave.json", "maze -w 6 -H 5 -s 1 --weave 1"),
        ("field.json", "field -w 6 -H 4 -s 1 --solvable"),
        ("field-costs.json", "field -w 8 -H 5 -s 1 --density 15 --mud 25 --water 15"),
        ("coil.json", "coil -w 8 -H 6 -s 1"),
    ] {
        let document: Value = serde_json::from_str(&stored(name)).unwrap();
        let copy = Desk::new().pipe(stored(name), "draw - -f json").json();
        let remade = daedal(&format!("{command} -f json")).json();
        for (key, value) in document.as_object().unwrap().iter().filter(|(_, v)| !v.is_null()) {
            assert_eq!([&copy[key], &remade[key]], [value; 2], "{name}: {key}");
        }
    }
}

#[test]
fn text_opens_whole() {
    for name in ["py-maze.txt", "moved-ends.txt", "cells.txt", "field.txt", "board.coil"] {
        assert_eq!(Desk::new().pipe(stored(name), "draw - -o -").ok(), stored(name), "{name}");
    }
}

#[test]
fn a_specimen_and_a_study_open() {
    let specimen = format!("'{STORED}/specimen'");
    daedal(&format!("check {specimen} {specimen}/level.solution.gz")).ok();
    let run = daedal(&format!("explore {specimen} '{STORED}/study' -o site -f json")).exits(0);
    assert_eq!([&run.json()["boards"], &run.json()["skipped"]], [&json!(3), &json!([])]);
    let merged = daedal(&format!("study --merge '{STORED}/study' -f json")).json();
    let summary: Value = serde_json::from_str(&stored("study/summary.json")).unwrap();
    assert_eq!(merged["summary"], summary["summary"]);
}

#[test]
fn a_later_version_of_each_format_is_refused_by_name() {
    let desk = Desk::new();
    desk.run("coil -o specimen/").ok();
    desk.run("study search --runs 2 -o study").ok();
    for name in ["py-maze.txt", "py-maze.json", "coil.json", "study/study.toml"] {
        desk.write(&name.replace("study/", ""), stored(name));
    }
    for (file, key, command) in [
        ("py-maze.txt", "save ", "stats py-maze.txt"),
        ("py-maze.json", "\"py_maze\": ", "stats py-maze.json"),
        ("coil.json", "\"daedal\": ", "stats coil.json"),
        ("study.toml", "version = ", "study study.toml"),
        ("specimen/stats.json", "\"daedal_specimen\": ", "edit specimen"),
        ("study/run.json", "\"daedal_study\": ", "study --merge study"),
    ] {
        let later = desk.read(file).replacen(&format!("{key}1"), &format!("{key}77"), 1);
        let name = file.replace('/', std::path::MAIN_SEPARATOR_STR);
        desk.write(file, later).run(command).fails(3, &[&name, "77"]);
    }
}
