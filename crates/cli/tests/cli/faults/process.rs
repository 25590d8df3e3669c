//! Pipes, Ctrl-C, time limits, memory and plain terminals.

use std::process::{Command, Stdio};

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use super::{assert_fails, shell};
use crate::support::{Desk, PROGRAM, daedal};
use crate::terminal::Terminal;

/// The status of a run whose standard output was closed before it began.
fn status_with_no_reader(desk: &Desk, args: &str) -> Option<i32> {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut program = Command::new(PROGRAM);
    program.args(args.split(' ')).current_dir(desk.path(""));
    program.stdin(Stdio::null()).stdout(writer).stderr(Stdio::null()).status().unwrap().code()
}

#[test]
fn a_closed_pipe_keeps_the_exit_status_and_the_other_outputs() {
    let desk = Desk::new();
    desk.write("shut.txt", "S.X\n.XG\n").write("open.txt", "S..\n..G\n").write("wrong.txt", "RD");
    desk.write("none.coil", "x=3&y=3&board=X.X...X.X");
    for (args, status) in [
        ("solve shut.txt", 5),
        ("solve shut.txt -f json", 5),
        ("solve shut.txt --with dfs,bfs -f csv", 5),
        ("solve shut.txt --trace", 5),
        ("solve none.coil -f json", 5),
        ("draw shut.txt --solve", 5),
        ("solve open.txt --node-limit 1 -f json", 6),
        ("check open.txt wrong.txt -f json", 1),
        ("stats open.txt missing.txt", 4),
        ("solve open.txt", 0),
        ("coil -s 1 --solution-out path.txt", 0),
    ] {
        assert_eq!(status_with_no_reader(&desk, args), Some(status), "{args}");
    }
    assert!(desk.read("path.txt").contains("path="));
}

#[test]
fn ctrl_c_on_a_terminal_finishes_the_report_and_then_ends_by_the_signal() {
    let desk = Desk::new();
    desk.run("coil -w 400 -H 400 -s 1 --wander-full --wander-steps 60 -o board.coil").ok();
    let mut terminal = Terminal::run(&desk, "solve board.coil --count --with dfs -o report.json");
    terminal.until(|screen| !screen.trim().is_empty()).press("\x03").ends_by_ctrl_c();
    assert!(desk.read("report.json").contains("\"interrupt\""));

    // This one is blocked in a read, and cannot notice that it was asked to stop.
    Terminal::run(&desk, "field --ask").shows("Keep this field?").press("\x03").ends_by_ctrl_c();
    let screen = Terminal::run(&desk, "play -s 1").shows("q quit").press("\x03").ends_by_ctrl_c();
    assert!(screen.contains("You gave up"), "{screen}");
}

fn pictures(desk: &Desk, name: &str) -> Vec<image::RgbaImage> {
    let file = std::io::Cursor::new(std::fs::read(desk.path(name)).unwrap());
    let frames = GifDecoder::new(file).unwrap().into_frames();
    frames.map(|frame| frame.unwrap().into_buffer()).collect()
}

#[test]
fn the_time_limit_bounds_a_gif_and_a_picture() {
    let desk = Desk::new();
    desk.run("maze -d easy -s 1 -o m.txt").ok();
    desk.run("solve m.txt --time-limit 0 -o race.gif").fails(6, &["race.gif", "time limit"]);
    assert_eq!(pictures(&desk, "race.gif").len(), 1);
    desk.run("coil -w 3 -H 3 --method backward --time-limit 0 -o b.png").fails(6, &["time limit"]);
    assert!(!desk.path("b.png").exists());
}

#[test]
fn the_gif_of_a_large_carving_ends_with_its_maze() {
    let desk = Desk::new();
    desk.run("maze -w 300 -H 280 -s 1 -o carving.gif --save m.txt").ok();
    let last = pictures(&desk, "carving.gif").pop().unwrap();
    let text = desk.read("m.txt");
    let rows: Vec<&str> = text.lines().filter(|line| line.starts_with('*')).collect();
    // At this size a wall and a corridor are one pixel each, and the last wall is at the bottom.
    let is_dark =
        |x: usize, y: usize| last.get_pixel(x as u32, y as u32).0[..3].iter().all(|&c| c < 90);
    let bottom = (0..last.height() as usize).rfind(|&y| is_dark(100, y)).unwrap();
    let left = (0..last.width() as usize).find(|&x| is_dark(x, bottom)).unwrap();
    let top = bottom + 1 - rows.len();
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.chars().enumerate() {
            assert_eq!(is_dark(left + x, top + y), symbol == '*', "at {x},{y}");
        }
    }
}

#[test]
fn work_that_memory_cannot_hold_is_refused() {
    let desk = Desk::new();
    let capped =
        |args| shell(&desk, &format!("ulimit -v 500000; daedal {args} --threads 1 -o out"));
    for args in
        ["maze -w 6000 -H 6000 -A kruskal", "maze -w 30000 -H 30000", "coil -w 20000 -H 20000"]
    {
        assert_fails(&capped(args), 6, "needs more memory");
    }
    assert_fails(&capped("field -w 65000 -H 65000"), 6, "memory");
    assert!(desk.names("").is_empty());
}

#[test]
fn a_dumb_terminal_is_not_drawn_on() {
    let desk = Desk::new();
    assert!(Terminal::run_as("dumb", &desk, "play").ends(2).contains("TERM=dumb"));
    let screen = Terminal::run_as("dumb", &desk, "maze -w 3 -H 3 -s 1 --watch --animate").ends(0);
    assert!(screen.contains("nothing is animated") && screen.contains("seed: 1"), "{screen}");
}

#[test]
fn maze_takes_the_last_of_a_repeated_flag_and_unambiguous_abbreviations() {
    let plain = daedal("maze -w 5 -H 4 -s 2 -A prim -S -f json").ok();
    let repeated = "maze -w 9 -w 5 -H 4 -s 1 --seed 2 -A prim -S -S -f text -f json -q -q";
    assert_eq!(daedal(repeated).ok(), plain);
    assert_eq!(daedal("maze --wid 5 --hei=4 --see 2 --alg prim --sol --form json").ok(), plain);
    daedal("maze --s 2").fails(2, &["--s"]);
}
