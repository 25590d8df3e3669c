//! What the first release answered, which every later one must answer too.
//!
//! Each `.jsonl` file beside this one is a list of steps, run in order in one fresh folder. The
//! answers were recorded from the released program, so a failure means that a promise is broken:
//! mend the code, and never record again. Wording, looks, times and solver effort are not pinned.
//! The one exception is a book's maze whose route is trivial: `books.jsonl` pins its replacement.
//!
//! In the expected JSON, `"*"` accepts any value, `"sha256:…"` stands for a long one, and an
//! object may have gained keys.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

#[derive(Deserialize)]
#[serde(untagged)]
enum Step {
    Write { write: String, text: String },
    Run(Run),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Run {
    /// The program's arguments.
    run: String,
    exit: i32,
    /// The document on standard output.
    json: Option<Value>,
    /// The digest of standard output.
    stdout: Option<String>,
    /// The digests of the files written.
    #[serde(default)]
    files: BTreeMap<String, String>,
    /// The documents in the JSON Lines files written.
    #[serde(default)]
    rows: BTreeMap<String, Value>,
}

fn digest(bytes: &[u8]) -> String {
    let start: String = Sha256::digest(bytes)[..8].iter().map(|it| format!("{it:02x}")).collect();
    format!("sha256:{start}")
}

/// Finds the first place where `found` does not keep what `pinned` promises.
fn compare(place: &str, pinned: &Value, found: &Value) -> Result<(), String> {
    let is_same = match (pinned, found) {
        (Value::Object(pinned), Value::Object(found)) => {
            return pinned.iter().try_for_each(|(key, value)| {
                let place = format!("{place}.{key}");
                compare(&place, value, found.get(key).ok_or(format!("{place} is missing"))?)
            });
        }
        (Value::Array(pinned), Value::Array(found)) if pinned.len() == found.len() => {
            let mut pairs = pinned.iter().zip(found).enumerate();
            return pairs.try_for_each(|(index, (pinned, found))| {
                compare(&format!("{place}[{index}]"), pinned, found)
            });
        }
        (Value::String(text), _) if text == "*" => true,
        (Value::String(text), _) if text.starts_with("sha256:") && pinned != found => {
            *text == digest(found.to_string().as_bytes())
        }
        (Value::Number(pinned), Value::Number(found)) if pinned.is_f64() => {
            let pinned = pinned.as_f64().unwrap();
            (pinned - found.as_f64().unwrap()).abs() <= 1e-9 * pinned.abs()
        }
        _ => pinned == found,
    };
    if is_same { Ok(()) } else { Err(format!("{place} was {pinned}, but is {found}")) }
}

fn check(step: &Run, folder: &Path) -> Result<(), String> {
    let output = assert_cmd::Command::new(env!("CARGO_BIN_EXE_daedal"))
        .args(shlex::split(&step.run).unwrap())
        .current_dir(folder)
        .output()
        .unwrap();
    let read = |name: &str| fs::read(folder.join(name)).map_err(|error| format!("{name}: {error}"));
    compare("the exit status", &step.exit.into(), &output.status.code().into())
        .map_err(|fault| format!("{fault}: {}", String::from_utf8_lossy(&output.stderr)))?;
    if let Some(pinned) = &step.json {
        let found = serde_json::from_slice(&output.stdout).map_err(|error| error.to_string())?;
        compare("json", pinned, &found)?;
    }
    if let Some(pinned) = &step.stdout {
        compare("standard output", &pinned.as_str().into(), &digest(&output.stdout).into())?;
    }
    for (name, pinned) in &step.files {
        compare(name, &pinned.as_str().into(), &digest(&read(name)?).into())?;
    }
    for (name, pinned) in &step.rows {
        let bytes = read(name)?;
        let rows = serde_json::Deserializer::from_slice(&bytes).into_iter::<Value>();
        compare(name, pinned, &rows.map(Result::unwrap).collect())?;
    }
    Ok(())
}

fn replay(steps: &str) {
    let folder = tempfile::tempdir().unwrap();
    let mut faults = Vec::new();
    for line in steps.lines() {
        match serde_json::from_str(line).unwrap() {
            Step::Write { write, text } => fs::write(folder.path().join(write), text).unwrap(),
            Step::Run(step) => {
                if let Err(fault) = check(&step, folder.path()) {
                    faults.push(format!("daedal {}\n    {fault}", step.run));
                }
            }
        }
    }
    assert!(faults.is_empty(), "released answers have changed:\n{}", faults.join("\n"));
}

#[test]
fn maze_recipes_make_the_released_mazes() {
    replay(include_str!("mazes.jsonl"));
}

#[test]
fn field_recipes_make_the_released_fields() {
    replay(include_str!("fields.jsonl"));
}

#[test]
fn coil_recipes_make_the_released_boards() {
    replay(include_str!("coil.jsonl"));
}

#[test]
fn solve_check_stats_and_analyze_keep_their_keys_and_statuses() {
    replay(include_str!("answers.jsonl"));
}

#[test]
fn books_hold_the_released_puzzles() {
    replay(include_str!("books.jsonl"));
}

#[test]
fn studies_and_datasets_keep_their_rows_and_arrays() {
    replay(include_str!("studies.jsonl"));
}

#[test]
fn a_new_key_keeps_a_pin_and_a_changed_or_missing_one_breaks_it() {
    let pinned = serde_json::json!({"steps": 3, "seconds": "*", "rows": digest(b"[1,2]")});
    let keeps = |found| compare("json", &pinned, &serde_json::from_str(found).unwrap()).is_ok();
    assert!(keeps(r#"{"steps": 3, "seconds": 0.5, "rows": [1, 2], "new": 1}"#));
    assert!(!keeps(r#"{"steps": 4, "seconds": 0.5, "rows": [1, 2]}"#));
    assert!(!keeps(r#"{"steps": 3, "seconds": 0.5, "rows": [2, 1]}"#));
    assert!(!keeps(r#"{"steps": 3, "rows": [1, 2]}"#));
}
