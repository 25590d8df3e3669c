//! Hostile files and failing machines: nothing is lost, and nothing panics.

#![cfg(target_os = "linux")]

mod inputs;
mod process;

use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Output, Stdio};

use crate::reading::gzip;
use crate::support::{Desk, PROGRAM};

/// Runs a shell line in which `daedal` is the program.
fn shell(desk: &Desk, line: &str) -> Output {
    let script = format!("daedal() {{ \"$PROGRAM\" \"$@\"; }}; {line}");
    let mut shell = Command::new("bash");
    shell.args(["-c", &script]).env("PROGRAM", PROGRAM).current_dir(desk.path("")).output().unwrap()
}

#[track_caller]
fn assert_fails(output: &Output, status: i32, word: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(status) && said.contains(word),
        "{}: {said}",
        output.status
    );
}

/// `head`, then 4 GiB of `filler`, in a few megabytes.
fn bomb(head: &str, filler: &[u8]) -> Vec<u8> {
    [gzip(head.as_bytes()), gzip(&filler.repeat((1 << 22) / filler.len())).repeat(1024)].concat()
}

/// A real PNG whose header claims another size.
fn png_claiming(side: u32) -> Vec<u8> {
    let mut png = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(1, 1).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let mut png = png.into_inner();
    png[16..24].copy_from_slice(&side.to_be_bytes().repeat(2));
    let mut crc = flate2::Crc::new();
    crc.update(&png[12..29]);
    png[29..33].copy_from_slice(&crc.sum().to_be_bytes());
    png
}

#[test]
fn bombs_are_refused_in_little_memory() {
    let deep = "[".repeat(1 << 20);
    let huge_tiling = r#"{"daedal": 1, "kind": "maze", "width": 30000, "height": 30000, "unit": "cells",
        "tiling": {"shape": "hex", "width": 30000, "height": 30000}, "rows": ["0"]}"#;
    let desk = Desk::new();
    for (bytes, word) in [
        (b"x=1000000&y=1000000&board=.".to_vec(), "limit"),
        (b"x=65536&y=65536&board=.".to_vec(), "cut short"),
        (b"type octile\nheight 65536\nwidth 65536\nmap\n..".to_vec(), "cut short"),
        (huge_tiling.into(), "`rows` has 1 cells"),
        (bomb("x=3&y=3&board=", b"."), "goes on past"),
        (bomb("x=3&y=3&board=", b" "), "blank space"),
        (bomb("", b"\0"), "neither text"),
        (bomb("", b"*** ***\n"), "unpacks"),
        (bomb("{\"py_maze\": 1, \"grid\": [[", b"true, "), "unpacks"),
        (png_claiming(100_000), "past the limit"),
        (format!("{{\"daedal\": 1, \"recipe\": {deep}").into(), "recursion limit"),
        (format!("{{\"py_maze\": 1, \"grid\": {deep}").into(), "line 1"),
    ] {
        desk.write("hostile", bytes);
        assert_fails(&shell(&desk, "ulimit -v 1048576; daedal stats hostile --threads 2"), 3, word);
    }
}

#[test]
fn a_full_disk_leaves_the_old_file_and_no_other() {
    let desk = Desk::new();
    for name in ["kept.txt", "kept.json.gz", "kept.svg", "kept.png", "kept.pdf"] {
        desk.write(name, "precious");
        // Past this limit on the size of files, writes fail as they do on a full disk.
        let line = format!("trap '' XFSZ; ulimit -f 1; daedal maze -w 90 -H 90 -q -o {name}");
        assert_fails(&shell(&desk, &line), 4, name);
        assert_eq!((desk.read(name), desk.names("")), ("precious".into(), vec![name.into()]));
        std::fs::remove_file(desk.path(name)).unwrap();
    }
    assert_fails(&shell(&desk, "daedal maze -q > /dev/full"), 4, "No space");
}

#[test]
fn a_full_disk_leaves_a_dataset_and_a_specimen_as_they_were() {
    let desk = Desk::new();
    for (command, file) in [
        ("study dataset --runs 200 -o mazes", "mazes/data-puzzles.npy"),
        ("coil -w 400 -H 400 -o specimen/", "specimen/level.board.gz"),
    ] {
        desk.run(command).ok();
        let before = std::fs::read(desk.path(file)).unwrap();
        assert_fails(
            &shell(&desk, &format!("trap '' XFSZ; ulimit -f 8; daedal {command}")),
            4,
            "large",
        );
        assert_eq!(std::fs::read(desk.path(file)).unwrap(), before, "{command}");
    }
}

#[test]
fn a_kill_during_a_write_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("kept.txt", "precious");
    // Here the same limit kills the program at its first large write.
    let output = shell(&desk, "ulimit -c 0 -f 1; daedal maze -w 90 -H 90 -q -o kept.txt");
    assert!(output.status.code().is_none_or(|code| code > 128), "{output:?}");
    assert_eq!(desk.read("kept.txt"), "precious");
}

#[test]
fn a_place_that_cannot_be_written_is_named() {
    let desk = Desk::new();
    // Not even root can make a file in /sys.
    desk.run("maze -o /sys/maze.txt").fails(4, &["/sys/maze.txt"]);
    desk.run("maze -o absent/maze.txt").fails(4, &["absent/maze.txt", "No such file"]);
    desk.run("maze -o maze.jpg").fails(2, &["maze.jpg", ".png"]);
    desk.run("stats .").fails(4, &["no puzzle files"]);
}

#[test]
fn replacing_a_file_keeps_its_link_and_permissions() {
    let desk = Desk::new();
    desk.write("real.txt", "old");
    std::fs::set_permissions(desk.path("real.txt"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real.txt", desk.path("link.txt")).unwrap();
    desk.run("maze -o link.txt").ok();
    assert!(desk.path("link.txt").is_symlink() && desk.read("real.txt").starts_with("# py_maze"));
    assert_eq!(desk.path("real.txt").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in [
        "maze -w 400 -H 400",
        "maze -w 200 -H 200 -f json",
        "field -w 900 -H 900",
        "coil -w 600 -H 600",
    ] {
        let mut program = Command::new(PROGRAM);
        program.args(args.split(' ')).arg("-q").stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut running = program.spawn().unwrap();
        running.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = running.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args}: {output:?}");
    }
}

#[test]
fn ctrl_c_leaves_a_search_unresolved() {
    let desk = Desk::new();
    // A maze inside a wide spiral keeps either solver busy far longer than the test waits.
    desk.run("coil -w 400 -H 400 -s 1 --wander-full --wander-steps 60 -o board.coil").ok();
    for solver in ["model", "dfs"] {
        let endless = format!("\"$PROGRAM\" solve board.coil --count --with {solver} -f json");
        let output = shell(&desk, &format!("timeout --preserve-status -s INT 1 {endless}"));
        let answer: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(answer["limit"], "interrupt", "{solver}");
        assert_eq!(answer["complete"], false, "{solver}");
    }
}
