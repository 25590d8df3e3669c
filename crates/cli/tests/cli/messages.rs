//! Refusals are in the user's words, not in Rust's or a library's.

use serde_json::{Value, json};

use crate::manual::commands;
use crate::support::{Desk, Run, daedal};

#[track_caller]
fn assert_plain(run: &Run) {
    let phrases = [
        "invalid digit",
        "invalid float",
        "invalid type",
        "invalid value:",
        "invalid length",
        "cannot parse",
        "target type",
        "in string",
        "missing field",
        "..=",
        "panicked",
    ];
    let words = "u8 u16 u32 u64 usize i32 i64 f32 f64 Option Some struct enum variant sequence EOF";
    let mut said = run.err.split(|letter: char| !letter.is_alphanumeric());
    assert!(!phrases.iter().any(|phrase| run.err.contains(phrase)), "{run:?}");
    assert!(!said.any(|word| words.split(' ').any(|jargon| jargon == word)), "{run:?}");
}

#[test]
fn every_flag_refuses_a_bad_value_in_plain_words() {
    let desk = Desk::new();
    let mut refusals = 0;
    for command in commands() {
        let help = desk.run(&format!("{command} -h")).ok();
        let words: Vec<_> = help.split_whitespace().collect();
        for pair in words.windows(2).filter(|pair| pair[0].starts_with("--")) {
            let is_free_text = ["FILE", "DIR", "TEXT"].iter().any(|it| pair[1].contains(it));
            if is_free_text || !pair[1].trim_start_matches('[').starts_with('<') {
                continue;
            }
            for value in ["some", "-1"] {
                // A value that is accepted leads only to the help.
                let run = desk.run(&format!("{command} {}={value} --help", pair[0]));
                assert_plain(&run);
                refusals += usize::from(run.status == 2);
            }
        }
    }
    assert!(refusals > 200, "{refusals}");
    daedal("edit board.coil --activity -1").fails(2, &["--activity", "0 or more"]);
    daedal("study harris --runs 99999999999999999999").fails(2, &["--runs", "too large"]);
}

#[test]
fn a_wrong_value_in_a_saved_puzzle_is_refused_in_plain_words() {
    let desk = Desk::new();
    let stored = [
        include_str!("../stored/hex-masked.json"),
        include_str!("../stored/py-maze.json"),
        include_str!("../stored/coil.json"),
    ];
    for text in stored {
        let document: Value = serde_json::from_str(text).unwrap();
        for key in document.as_object().unwrap().keys() {
            for value in [json!("some"), json!(-1.5), json!([[1]]), json!({})] {
                let mut damaged = document.clone();
                damaged[key] = value;
                assert_plain(&desk.pipe(damaged.to_string(), "stats -"));
            }
        }
        desk.pipe(&text[..text.len() / 2], "stats -").fails(3, &["cut short"]);
    }
    let negative = "{\"daedal\": 1, \"kind\": \"coil\",\n\"width\": -1}";
    let said = "line 2, column 11: expected a whole number, 0 or more, but found -1";
    desk.pipe(negative, "stats -").fails(3, &[said]);
    desk.pipe(r#"{"daedal": 1, "kind": 7}"#, "stats -").fails(3, &["line 1", "double quotes"]);
}

#[test]
fn a_wrong_value_in_a_study_is_refused_in_plain_words() {
    let desk = Desk::new();
    desk.write("mask.toml", "[puzzle]\nkind = 'maze'\nmask = [1, '#']\n");
    desk.run("study mask.toml").fails(3, &["line 3: `mask`: expected text in quotes, but found 1"]);
    desk.write("keep.toml", "puzzles = 'yes'\n[puzzle]\nkind = 'maze'\n");
    desk.run("study keep.toml").fails(3, &["line 1: `puzzles` must be true or false"]);
}

#[test]
fn a_teachers_likely_slips_get_advice() {
    daedal("book --title My Class -o class.pdf").fails(2, &[r#"--title "My Class""#]);
    daedal("book --title My Best Class -o class.pdf").fails(2, &[r#"--title "My Best Class""#]);
    daedal("book --title Mazes lost.toml -o class.pdf").fails(4, &["lost.toml"]);
    daedal("book --shape heart -o class.pdf").fails(2, &["--outline heart"]);
    daedal("book --count 3").fails(2, &["--output book.pdf"]);
}
