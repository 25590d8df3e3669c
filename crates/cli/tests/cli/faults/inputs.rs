//! No output replaces an input with something that no longer holds it.

use std::collections::BTreeMap;
use std::os::unix::fs::symlink;

use super::{assert_fails, shell};
use crate::support::Desk;

/// A folder with one input of each kind, and other names for the board.
fn inputs() -> Desk {
    let desk = Desk::new();
    desk.run("coil -w 8 -H 6 -s 1 -o b.coil --solution-out path.txt").ok();
    desk.run("coil -w 8 -H 6 -s 1 -o specimen/").ok();
    desk.run("maze -d easy -s 1 -o m.txt --save m.json").ok();
    desk.run("draw m.txt -o m.png").ok();
    desk.write("mask.txt", "###\n#.#\n###\n");
    desk.write("a.map", "type octile\nheight 1\nwidth 3\nmap\n...\n");
    desk.write("a.map.scen", "version 1\n0\ta.map\t3\t1\t0\t0\t2\t0\t2\n");
    symlink("b.coil", desk.path("link.txt")).unwrap();
    symlink("b.coil", desk.path("link.svg")).unwrap();
    symlink("m.png", desk.path("picture-link.txt")).unwrap();
    symlink(".", desk.path("here")).unwrap();
    std::fs::hard_link(desk.path("b.coil"), desk.path("hard.txt")).unwrap();
    desk
}

fn contents(desk: &Desk) -> BTreeMap<String, Option<Vec<u8>>> {
    let inner = desk.names("specimen").into_iter().map(|name| format!("specimen/{name}"));
    let names = desk.names("").into_iter().chain(inner);
    names.map(|name| (name.clone(), std::fs::read(desk.path(&name)).ok())).collect()
}

#[test]
fn an_output_that_would_lose_an_input_is_refused() {
    let desk = inputs();
    let before = contents(&desk);
    for line in [
        "solve b.coil -o b.coil",
        "solve b.coil -o ./here/b.coil",
        "solve b.coil -o link.txt",
        "solve link.txt -o b.coil",
        "solve b.coil -o hard.txt",
        "solve -o b.coil < b.coil",
        "solve /dev/stdin -o b.coil < b.coil",
        "solve m.txt -o m.txt",
        "solve m.png -o m.png",
        "solve a.map --scenario a.map.scen -o a.map.scen",
        "solve --scenario a.map.scen -o a.map",
        "solve specimen -o specimen/level.board.gz",
        "stats b.coil -o b.coil",
        "stats m.txt b.coil m.json -o m.json",
        "stats - -o b.coil < b.coil",
        "stats specimen/ -o specimen/stats.json",
        "analyze b.coil -o b.coil",
        "analyze b.coil --solution path.txt -o path.txt",
        "check b.coil path.txt -o b.coil",
        "check b.coil path.txt -o path.txt",
        "edit b.coil --solution-out b.coil",
        "edit b.coil --solution path.txt -o path.txt",
        "edit b.coil -o link.svg",
        "edit specimen -o specimen/level.board.gz",
        "draw b.coil -o link.svg",
        "draw m.png -o m.png",
        "draw m.png -o picture-link.txt",
        "maze --mask mask.txt -o mask.txt",
        "maze --mask m.png --save m.png",
        "book -n 1 --mask mask.txt -o mask.txt",
    ] {
        assert_fails(&shell(&desk, &format!("daedal {line}")), 2, "this command reads");
        assert!(contents(&desk) == before, "{line}");
    }
}

#[test]
fn two_outputs_cannot_share_a_file() {
    let desk = Desk::new();
    symlink("new.coil", desk.path("link.txt")).unwrap();
    for other in ["new.coil", "./new.coil", "link.txt"] {
        desk.run(&format!("coil -o new.coil --solution-out {other}")).fails(2, &["same file"]);
    }
    assert_eq!(desk.names(""), ["link.txt"]);
    desk.run("coil -o /dev/null --solution-out /dev/null").ok();
}

#[test]
fn a_puzzle_can_be_changed_in_place() {
    let desk = inputs();
    let board = desk.read("b.coil");
    desk.run("edit b.coil --solution path.txt -s 1 -o link.txt --solution-out path.txt").ok();
    assert_ne!(desk.read("b.coil"), board);
    desk.run("check b.coil path.txt").ok();
    desk.run("edit b.coil -s 2 -o b.coil").ok();
    desk.run("edit specimen/ -s 1 -o specimen/").ok();
    desk.run("maze --load m.txt --mode quest --save m.txt").ok();
    desk.run("draw m.json --solve -o m.json").ok();
    desk.run("check m.json m.json").ok();
    for _ in 0..2 {
        desk.run("solve specimen -o specimen/my-answer.txt").ok();
    }
}

#[test]
fn a_puzzle_is_not_replaced_by_a_guess_or_by_less_than_itself() {
    let desk = Desk::new();
    let digits = "0,1,0\n0,1,0\n1,0,1\n";
    desk.write("digits.txt", digits);
    desk.run("draw digits.txt -o digits.txt").fails(2, &["digits.txt", "guess"]);
    assert_eq!(desk.read("digits.txt"), digits);

    desk.run("maze --shape hex -f json -o hex.txt").ok();
    let document = desk.read("hex.txt");
    desk.run("draw hex.txt -o hex.txt").exits(2);
    assert_eq!(desk.read("hex.txt"), document);
}

#[test]
fn a_stream_that_is_named_as_a_file_is_added_to() {
    let desk = Desk::new();
    let board = desk.run("coil -w 4 -H 3 -s 1").ok();
    for output in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log"] {
        desk.write("log", "before\n");
        assert!(shell(&desk, &format!("daedal coil -w 4 -H 3 -s 1 -o {output}")).status.success());
        assert_eq!(desk.read("log"), format!("before\n{board}"), "{output}");
    }
    shell(&desk, "{ echo before; daedal coil -w 4 -H 3 -s 1 -o /dev/stdout; echo after; } > log");
    assert_eq!(desk.read("log"), format!("before\n{board}after\n"));
}
