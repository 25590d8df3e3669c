//! Files that were once misread, and the formats of other programs.

use std::path::{Path, PathBuf};

use daedal::Puzzle;
use daedal::formats::{FORMATS, Hints};
use daedal::maze::Unit;
use serde_json::{Value, json};

use super::as_people_save;
use crate::support::{Desk, Run};

fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/reading").join(name)
}

pub fn solve(text: impl AsRef<[u8]>, flags: &str) -> Run {
    Desk::new().pipe(text, &format!("solve - -f json {flags}"))
}

/// Asserts the steps of the route, and that standard error says each of `words`.
#[track_caller]
pub fn solves(text: impl AsRef<[u8]>, flags: &str, steps: u64, words: &[&str]) {
    let run = solve(text, flags).exits(0);
    assert_eq!(run.json()["steps"], steps, "{}", run.err);
    run.fails(0, words);
}

#[test]
fn every_case_has_its_route_however_it_was_saved() {
    let cases: Vec<Value> =
        serde_json::from_slice(&std::fs::read(case("cases.json")).unwrap()).unwrap();
    let desk = Desk::new();
    for row in cases {
        let name = row["file"].as_str().unwrap();
        let flags: Vec<_> =
            row["flags"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
        let text = std::fs::read_to_string(case(name)).unwrap().replace('\r', "");
        for (how, bytes) in as_people_save(&text) {
            // Where spaces are floor, adding or stripping them makes another maze.
            let has_blank_edge = text.contains(" \n");
            if has_blank_edge && ["trailing spaces", "no last newline"].contains(&how) {
                continue;
            }
            let run = desk.pipe(bytes, &format!("solve - -f json {}", flags.join(" ")));
            if row["steps"].is_null() {
                run.fails(3, &["--costs"]);
            } else {
                assert_eq!(run.status, 0, "{name}, {how}: {}", run.err);
                assert_eq!(run.json()["steps"], row["steps"], "{name}, {how}: {}", run.err);
            }
        }
    }
}

#[test]
fn what_was_dropped_padded_or_inverted_is_said() {
    let said = [
        ("open-right-column.txt", "to the right of column 4 as floor"),
        ("blank-row-inside.txt", "empty line 2 as floor"),
        ("blank-corridor.txt", "empty line 2 as floor"),
        ("zero-floor.txt", "took 1 as wall"),
        ("pandas-header.csv", "left out line 1"),
        ("long-last-row.lay", "wall on line 3"),
        ("route-marked-x.txt", "'X' as a route"),
        ("size-start-end-header.txt", "lines 2 and 3 as the start and the goal"),
    ];
    for (name, words) in said {
        solve(std::fs::read(case(name)).unwrap(), "").fails(0, &[words]);
    }
    solves("My first maze\n#####\n#S G#\n#####\n", "", 2, &["line 1", "My first maze"]);
    solves("#####\n#S  #\n\n#  G#\n#####\n", "", 3, &["across line 3"]);
    solves("S\n####\nG\n#####\n", "", 10, &["3 short rows"]);
    solves(",0,1,2\n0,S,0,1\n1,1,0,G\n", "", 3, &["line 1", "first column"]);
    solves("Title,,\n,,\nS,,\nX,X,\nG,,\n", "", 6, &["rows of empty cells"]);
    solves(",,\nS,X,G\n,X,\n", "", 4, &["blank line 1 as floor"]);
    solves("V1,V2,V3\nS,0,1\n1,0,G\n", "", 3, &["line 1"]);
    solves("1 1 1 1\n1 S G 1\n1 1 1 1\n", "--from 1,1", 1, &[]);
    assert_eq!(solve("#####\n#S G#\n#####\n", "").err, "");
}

#[test]
fn no_route_is_never_the_result_of_a_guess() {
    solves("S \n# \nG \n", "", 4, &["as floor"]);
    solves("1,1,0\n0,1,0\n0,1,1\n", "--from 0,0 --to 2,2", 4, &["took 0 as wall"]);
    solve("S,1,0\n0,1,0\n0,1,G\n", "").fails(3, &["--wall-char 0", "--wall-char 1"]);
    solve("S,1,0\n0,1,0\n0,1,G\n", "--wall-char 1").exits(5);
    solves("S,1,0\n0,1,0\n0,1,G\n", "--wall-char 0", 4, &[]);
    solve("#####\n#SXG#\n#.#.#\n", "").fails(3, &["--open-char X"]);
    solves("#####\n#SXG#\n#.#.#\n", "--open-char X", 2, &[]);
    // A closed border, or a field, leaves nothing to guess.
    solve("1,1,1,1,1\n1,S,1,G,1\n1,1,1,1,1\n", "").exits(5);
    solve("#####  \n#S#G#  \n#####  \n", "").exits(5);
    solve("S.X. \n..XG \n", "").exits(5);
}

#[test]
fn a_file_of_no_format_is_told_so() {
    let foreign = [
        "fn main() {\n    let x = 1;\n}\n",
        "name,age\nAda,36\nAlan,41\n",
        "<html>\n<body>\n<p>42</p>\n</body>\n</html>\n",
        "Dear reader,\n---\nthis is a letter.\nIt has words.\n",
        "2024-01-05 17:43:99 [q] 7=8\n2024-01-06 9:4 z\n",
    ];
    for text in foreign {
        let run = solve(text, "");
        assert!(!run.err.contains("cut short"), "{text}{}", run.err);
        run.fails(3, &["fits no format"]);
    }
    assert!(!solve("S..\n..\n..G\n", "").err.contains("cut short"));
}

#[test]
fn other_programs_formats_are_read() {
    let tokens = "<ADJLIST_START> (0,1) <--> (0,0) ; (1,1) <--> (0,1) ; (1,0) <--> (1,1) ; \
        <ADJLIST_END> <ORIGIN_START> (0,0) <ORIGIN_END> <TARGET_START> (1,0) <TARGET_END> \
        <PATH_START> (0,0) (0,1) (1,1) (1,0) <PATH_END>\n";
    assert_eq!(solve(tokens, "").json()["route"], json!([[0, 0], [1, 0], [1, 1], [0, 1]]));
    solves(tokens.replace('(', "( ").replace(',', " , ").replace(')', " )"), "", 3, &[]);
    solves(tokens.repeat(2), "", 3, &["first of 2"]);
    solves("d393\n96aa\nc56e\n\n0,0 # entry\n3,2 # exit\n", "", 11, &[]);
    solves("D393\n96AA\nC56E\n", "--from 0,0 --to 3,2", 11, &[]);
    solves("2 3\n0 1 0\n0 0 0\n", "--from 0,0 --to 2,0", 4, &["line 1"]);
    solves("Find the way.\n* X O\nO O #\n", "", 3, &[]);
    solves(format!("S{}G\n", " ".repeat(898)), "", 58, &["30 rows"]);
    solves(format!("S{}G\n", " ".repeat(898)), "--input-format squares", 899, &[]);
    solves(
        "U_MAZE = \\\n  \"#####\\\\\"+\\\n  \"#GOO#\\\\\"+\\\n  \"#####\"\n",
        "--from 3,1",
        2,
        &[],
    );
    solves(
        "MAZE = [[1, 1, 1, 1],\n  [1, R, C, 1],\n  [1, R, G, 1],\n  [1, 1, 1, 1]]\n",
        "",
        2,
        &["first of 2"],
    );
    solves("[[1,0,1],[1,0,1],[1,0,1]]", "", 2, &[]);
    solves("[[1 0 1] [1 0 1] [1 0 1]]", "", 2, &[]);
    solves("{{1,0,1},\n{1,0,1},\n{1,0,1}}", "", 2, &[]);
    solves("S\t\tX\n\t\t\nX\t\tG\n", "", 4, &[]);
    solves("11 11\n11 11\n11 11\n", "", 2, &[]);
    solves("rows = [\n  '#####',\n  '#S G#',\n  '#####',\n]\n", "", 2, &[]);
    solves("[[True, False, True], [True, False, True], [True, False, True]]", "", 2, &[]);
    solves("╔═╦═╗\n║S║G║\n║ ╵ ║\n║   ║\n╚═══╝\n", "", 3, &[]);
    solves(
        "x---x---x\n#       #\nx   x   x\n#   #   #\nx---x---x\n",
        "--from 0,1 --to 1,1",
        3,
        &[],
    );
    solves("16,-2147483632,16\n-1,-1,-1\n", "--wall-char 16 --from 0,1 --to 2,1", 2, &[]);
    solve("16,-2147483632,16\n-1,-1,-1\n", "--wall-char 16 --from 1,0").fails(2, &["wall"]);
    solve("16,16\n-1,7\n", "").fails(3, &["16, -1, 7", "--wall-char", "--costs"]);
}

#[test]
fn a_file_that_lost_its_last_line_is_refused() {
    for name in [
        "alphamaze.txt",
        "pyamaze.csv",
        "school21.txt",
        "underscores.txt",
        "dot-posts.map",
        "own-box-lines.txt",
    ] {
        let text = std::fs::read_to_string(case(name)).unwrap();
        let (kept, _) = text.trim_end().rsplit_once('\n').unwrap();
        solve(kept, "--from 0,0 --to 1,0").fails(3, &["cut short"]);
    }
    solve("[[1, 0, 1], [1, 0, 1], [1, 0", "").fails(3, &["cut short"]);
    solve("D393\n96AA\n", "").fails(3, &["cut short"]);
}

#[test]
fn every_board_of_a_file_can_be_had() {
    let boards = Puzzle::open_all(&case("two-boards.coil"), Hints::default()).unwrap();
    assert_eq!(boards.iter().map(Puzzle::size).collect::<Vec<_>>(), [(2, 2), (3, 1)]);
    solve(std::fs::read(case("two-boards.coil")).unwrap(), "").fails(0, &["first of 2 boards"]);
}

#[test]
fn the_help_and_the_manual_list_every_format() {
    let manual = include_str!("../../../../../docs/formats.md");
    let help = Desk::new().run("solve --help").ok();
    for format in FORMATS {
        let unit = if format.unit == Unit::Grid { "grid" } else { "cells" };
        let row = format!("| `{}` | {} | {unit} | {} |", format.name, format.summary, format.ends);
        assert!(manual.contains(&row), "docs/formats.md lacks the row\n{row}");
        assert!(help.contains(&format!("- {}:", format.name)), "{}", format.name);
    }
}

#[test]
fn a_named_format_refuses_or_reads_any_other_without_a_panic() {
    for entry in std::fs::read_dir(case("")).unwrap() {
        let path = entry.unwrap().path();
        let detected = Puzzle::open(&path).ok();
        let read_as = |format| {
            Puzzle::open_with(&path, Hints { format: Some(format), ..Hints::default() }).ok()
        };
        let named: Vec<_> = FORMATS.iter().filter_map(read_as).collect();
        if let Some(puzzle) = detected.filter(|puzzle| puzzle.maze().is_ok()) {
            assert!(named.contains(&puzzle), "{}", path.display());
        }
    }
}
