//! `daedal score`. Python's tests try every form of answer.

use serde_json::{Value, json};

use crate::dataset::records;
use crate::support::Desk;

fn verdicts(rows: &Value) -> Value {
    rows.as_array().unwrap().iter().map(|row| json!([row["valid"], row["optimal"]])).collect()
}

#[test]
fn each_line_is_an_answer_to_one_puzzle() {
    let desk = Desk::new();
    desk.write("field.txt", "S..\n..G\n");
    let run = desk.pipe(
        "RRD\r\n\r\ndown right up right down\r\nSoo  G\r\nhmm\r\n\r\n",
        "score field.txt - -f json",
    );
    let expected =
        json!([[true, true], [false, false], [true, false], [true, true], [false, false]]);
    assert_eq!(verdicts(&run.json()), expected);
    run.fails(0, &["3 of 5 answers are valid, and 2 optimal"]);
}

#[test]
fn a_dataset_or_a_folder_has_a_puzzle_for_each_line() {
    let desk = Desk::new();
    desk.run("study dataset --runs 3 --set braid=1.0 -o out --puzzles").ok();
    let records = records(&desk, "out/data");
    let moves = [0, 1, 1].map(|index| records[index]["moves"].as_str().unwrap());
    desk.write("answers.txt", moves.join("\n"));
    for puzzles in ["out/data.parquet", "out/puzzles"] {
        let rows = desk.run(&format!("score {puzzles} answers.txt -f json")).exits(0).json();
        assert_eq!(verdicts(&rows), json!([[true, true], [true, true], [false, false]]));
        desk.pipe("R\n", &format!("score {puzzles} -"))
            .fails(3, &["1 lines of answers, but 3 puzzles"]);
    }
    desk.write("bad.parquet", "PAR1")
        .run("score bad.parquet answers.txt")
        .fails(3, &["bad.parquet"]);
}
