//! Mazes in every text format, as people save them.

mod cases;
mod maps;
mod own_output;

use serde_json::{Value, json};

use crate::support::Desk;

/// A file, its flags, and its route's steps, unit, first point and last point.
type Case = (&'static str, &'static str, u64, &'static str, [u64; 2], [u64; 2]);

const CASES: &[Case] = &[
    ("# py_maze save 1\n# seed: 7\n* ***\n*  $*\n*** *\n", "", 4, "grid", [1, 0], [3, 2]),
    ("* ***\n*   *\n*** *\n", "", 4, "grid", [1, 0], [3, 2]),
    ("start\n*.***\n*...*\n***.*\nend\nseed: 4\n", "", 4, "grid", [1, 0], [3, 2]),
    ("S...\n....\n...G\n", "", 5, "grid", [0, 0], [3, 2]),
    ("SG\n", "", 1, "grid", [0, 0], [1, 0]),
    ("s.x\nx.x\nx.g\n", "", 4, "grid", [0, 0], [2, 2]),
    ("S . X\nX . X\nX . G\n", "", 4, "grid", [0, 0], [2, 2]),
    ("  0 1 2\n0 S o X 0\n1 X | X 1\n2 X - G 2\n  0 1 2\n", "", 4, "grid", [0, 0], [2, 2]),
    ("3 5\n#####\n#S E#\n#####\n", "", 2, "grid", [1, 1], [3, 1]),
    ("##B#\n## #\nA\n", "", 4, "grid", [0, 2], [2, 0]),
    ("#####\n    #\n### #\n#\n#####\n", "", 6, "grid", [0, 1], [4, 3]),
    ("█ ███\n█   █\n███ █\n", "", 4, "grid", [1, 0], [3, 2]),
    ("%%%%%%\n%.GoP% \n%%%%%%\n", "", 3, "grid", [4, 1], [1, 1]),
    ("WWWWW\nWSiGW\nWWWWW\n", "--wall-char W", 2, "grid", [1, 1], [3, 1]),
    ("1,2,1,1,\n1,0,0,3,\n1,1,1,1,\n", "", 3, "grid", [1, 0], [3, 1]),
    ("0;1;0;0;0\n0;1;1;1;0\n0;0;0;1;0\n", "", 4, "grid", [1, 0], [3, 2]),
    ("\"S\"\t\"1\"\t\"F\"\n0\t0\t0\n0\t1\t1\n", "", 4, "grid", [0, 0], [2, 0]),
    ("[[1, 0, 1, 1],\n [1, 0, 0, 1],\n [1, 1, 0, 1]]\n", "", 3, "grid", [1, 0], [2, 2]),
    ("1.0 0.0 1.0\n1.0 0.0 1.0\n1.0 0.0 1.0\n", "", 2, "grid", [1, 0], [1, 2]),
    (",0,1,2,3,4\n0,1,0,1,1,1\n1,1,0,0,0,1\n2,1,1,1,0,1\n", "", 4, "grid", [1, 0], [3, 2]),
    ("1,0,1\n1,1,1\n", "--wall-char 0 --from 0,0 --to 2,0", 4, "grid", [0, 0], [2, 0]),
    (
        "type octile\nheight 2\nwidth 3\nmap\nST.\n.G.\n",
        "--from 0,0 --to 2,0",
        4,
        "grid",
        [0, 0],
        [2, 0],
    ),
    ("+--+--+\n|p | g|\n+  +  +\n|     |\n+--+--+\n", "", 3, "cells", [0, 0], [1, 0]),
    ("\t+-+-+\n\t|S G|\n\t+-+-+\n", "", 1, "cells", [0, 0], [1, 0]),
    ("+ +-+\n| |\n+ + +\n|   |\n+-+-+\n", "", 3, "cells", [0, 0], [1, 0]),
    ("o---o---o\n| G   G |\no---o   o\n| S     |\no---o---o\n", "", 2, "cells", [0, 1], [1, 0]),
    (THREE_BY_THREE, "", 4, "cells", [0, 2], [1, 1]),
];

/// Up the left side, one step right, and down into the centre.
const THREE_BY_THREE: &str = "0 0 0 1 1 1\n0 1 0 1 0 1\n0 2 1 0 0 1\n1 0 1 1 1 1\n1 1 0 1 1 1\n\
    1 2 1 1 0 0\n2 0 1 1 1 1\n2 1 1 1 1 1\n2 2 1 1 1 1\n";

/// The same text as editors and other systems save it.
pub fn as_people_save(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        ("as it is", text.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("BOM", format!("\u{feff}{text}").into()),
        ("UTF-16", utf16.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("no last newline", text.trim_end().into()),
        ("blank lines", format!("\n\n{text}\n \n").into()),
        ("trailing spaces", text.replace('\n', "  \n").into()),
        ("title", format!("Année 2, maze #1\n\n{text}").into()),
        ("gzip", gzip(text.as_bytes())),
    ]
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    std::io::Write::write_all(&mut packer, bytes).unwrap();
    packer.finish().unwrap()
}

fn summary(answer: &Value) -> Value {
    let route = answer["route"].as_array().map(|route| (route.first(), route.last()));
    json!([answer["steps"], answer["unit"], route])
}

#[test]
fn every_format_reads_the_same_however_it_was_saved() {
    let desk = Desk::new();
    for &(text, flags, steps, unit, start, goal) in CASES {
        for (how, bytes) in as_people_save(text) {
            let run = desk.pipe(bytes, &format!("solve - -f json {flags}"));
            assert_eq!(run.status, 0, "{how}:\n{text}{}", run.err);
            assert_eq!(summary(&run.json()), json!([steps, unit, [start, goal]]), "{how}:\n{text}");
        }
    }
}

#[test]
fn every_format_survives_text_and_json() {
    let desk = Desk::new();
    for &(text, flags, steps, unit, start, goal) in CASES {
        for copy in ["copy.txt", "copy.json", "copy.json.gz"] {
            desk.pipe(text, &format!("draw - -o {copy} {flags}")).ok();
            let answer = desk.run(&format!("solve {copy} -f json")).json();
            assert_eq!(summary(&answer), json!([steps, unit, [start, goal]]), "{copy}:\n{text}");
        }
    }
}

#[test]
fn every_shape_survives_json() {
    let desk = Desk::new();
    desk.write("ring.txt", "#####\n##.##\n#####\n");
    for shape in ["square", "hex", "triangle", "circle"] {
        for flags in ["", "--mask ring.txt --braid 0.5 -c 3 --ends farthest"] {
            desk.run(&format!("maze --shape {shape} -s 1 {flags} -o made.json")).ok();
            desk.run("draw made.json -o copy.json").ok();
            assert_eq!(desk.read("copy.json"), desk.read("made.json"), "{shape} {flags}");
        }
    }
}

#[test]
fn a_maz_file_counts_rows_from_the_bottom() {
    // No inner walls, except one north of the start.
    let wall = |x, y| [y == 15 || (x, y) == (0, 0), x == 15, y == 0 || (x, y) == (0, 1), x == 0];
    let byte =
        |n: u8| wall(n / 16, n % 16).iter().rev().fold(0, |bits, &w| bits << 1 | u8::from(w));
    let answer = Desk::new().pipe((0..=255).map(byte).collect::<Vec<_>>(), "solve -f json").json();
    assert_eq!((&answer["steps"], &answer["route"][1]), (&json!(14), &json!([1, 15])));
}

#[test]
fn what_a_file_does_not_say_is_asked_for_or_declared() {
    let solve = |text: &str| Desk::new().pipe(text, "solve -");
    solve("WWWWW\nWSiGW\nWWWWW\n").fails(3, &["'W'", "--wall-char"]);
    solve("###\n#.#\n###\n").fails(3, &["--from", "--to"]);
    solve("%%%%%\n%.P.%\n%%%%%\n").fails(3, &["--to"]);
    solve("type octile\nheight 1\nwidth 2\nmap\nSG\n").fails(3, &["--from", "--to"]);
    solve("S,0,1\n1,0,F\n").fails(0, &["took 1 as wall", "--wall-char 0"]);
    solve(THREE_BY_THREE).fails(0, &["bottom-left", "centre"]);
}

#[test]
fn a_damaged_file_is_refused_with_the_place_and_the_cause() {
    let cases: &[(&str, &[&str])] = &[
        ("", &["empty"]),
        ("only a title\n", &["no rows"]),
        ("* ***\n*  *\n*** *\n", &["line 2", "4 columns", "5"]),
        ("S..\n..\n..G\n", &["line 2", "2 columns"]),
        ("#####\n#S #\n#  G#\n#####\n", &["line 2", "4 columns"]),
        ("1,1,1\n1,0\n1,1,1\n", &["line 2", "2 columns"]),
        ("infinity,1,1,1\n1,0,0,1\n1,1,1,1\n", &["line 1", "infinity"]),
        ("..quiz.X\nS......G\n", &["line 1, column 3"]),
        ("* ***\n* ? *\n*** *\n", &["line 2, column 3", "'?'"]),
        ("S.S\n..G\n", &["second start"]),
        ("**\n**\n", &["at least 3"]),
        ("# py_maze save 2\n* *\n", &["format 2", "newer"]),
        ("* *\n# py_maze save 1\n* *\n", &["line 2", "header"]),
        ("+--+--+\n|p | g|\n+  +  +\n|    ", &["line 4", "cut short"]),
        ("+--+--+\n|p| g|\n+--+--+\n", &["line 2"]),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n", &["1 of its 3 rows"]),
        ("type octile\nheight 0\nwidth 2\nmap\n", &["no cells"]),
        ("type octile\nheight 9999999\nwidth 2\nmap\n", &["limit"]),
        (&THREE_BY_THREE[..96], &["8 of 3×3 cells"]),
        (r#"{"py_maze": 1, "grid": [[true, false, true], [tr"#, &["line 1"]),
        (r#"{"py_maze": 1, "grid": [[true, false, true], [true]]}"#, &["`grid`", "row 1"]),
        (
            r#"{"py_maze": 1, "grid": [[1, 0, 1]]}"#,
            &["column 26: expected true or false, but found 1"],
        ),
        (r#"{"py_maze": 1, "seed": 1.5, "grid": [[true, false, true]]}"#, &["`seed`"]),
        (r#"{"py_maze": 1, "collectibles": [[0, 0]], "grid": [[true, false, true]]}"#, &["0,0"]),
        (r#"{"py_maze": 2}"#, &["format 2", "newer"]),
        (r#"{"daedal": 99, "kind": "sudoku"}"#, &["format 99", "newer"]),
        (r#"{"maze": []}"#, &["no puzzle"]),
        ("x=3&y=3&board=X....", &["5 cells", "9"]),
        ("x=3&y=1&board=.?.", &["cell 1,0"]),
        ("x=0&y=3&board=", &["no cells"]),
        ("x=2000000&y=1&board=.", &["limit"]),
    ];
    let desk = Desk::new();
    desk.write("kept.json", "precious");
    for (text, words) in cases {
        let words = [words, &["bad.txt"][..]].concat();
        desk.write("bad.txt", text).run("stats bad.txt -o kept.json").fails(3, &words);
        assert_eq!(desk.read("kept.json"), "precious");
    }
    let packed = gzip("S....\n....G\n".as_bytes());
    desk.pipe(&packed[..packed.len() - 10], "stats -").fails(3, &["cut short"]);
    // Each system has its own words for the cause.
    let cause = std::fs::read(desk.path("absent.txt")).unwrap_err().to_string();
    let cause = cause.split(" (os error").next().unwrap();
    desk.run("stats absent.txt").fails(4, &["absent.txt", cause]);
}

#[test]
fn an_end_in_a_wall_or_off_the_board_is_named() {
    let solve = |flags: &str| Desk::new().pipe("###\n#.#\n###\n", &format!("solve - {flags}"));
    solve("--from 0,0 --to 1,1").fails(2, &["start 0,0", "wall"]);
    solve("--from 1,1 --to 7,1").fails(2, &["goal 7,1", "off the board"]);
}

#[test]
fn several_files_are_measured_past_a_bad_one_and_names_stay_text() {
    let desk = Desk::new();
    desk.write("=a.txt", "S.G\n").write("b.coil", "x=2&y=1&board=..").write("c.txt", "");
    let run = desk.run("stats =a.txt c.txt b.coil -f json").exits(3);
    assert_eq!((&run.json()[0]["solution"], &run.json()[1]["file"]), (&json!(2), &json!("b.coil")));
    let table = desk.run("stats =a.txt -f csv").ok();
    assert!(table.starts_with("file,cells,open,") && table.contains("\n'=a.txt,3,3,"), "{table}");
}
