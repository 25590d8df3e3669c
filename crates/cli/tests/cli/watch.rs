//! `--watch`, `--animate` and `--ask` in a terminal.

use crate::search::EXERCISE;
use crate::support::{Desk, daedal};
use crate::terminal::Terminal;

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

fn race(desk: &Desk) -> Terminal {
    desk.write("field.txt", EXERCISE);
    let mut terminal = Terminal::run(desk, "solve field.txt --with astar,bfs --watch");
    terminal.shows("a second").press(" r").shows("step 0 of 21   paused");
    terminal
}

fn line_with<'a>(screen: &'a str, text: &str) -> &'a str {
    screen.lines().find(|line| line.contains(text)).unwrap_or_default()
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_race_can_be_paused_stepped_resized_and_hurried() {
    let desk = Desk::new();
    let mut terminal = race(&desk);
    terminal.until(|screen| line_with(screen, "astar").contains("bfs"));
    terminal.press(&RIGHT.repeat(9)).shows("step 9 of 21");
    terminal.until(|screen| line_with(screen, "8 expanded, route 6").contains("9 expanded"));
    terminal.press(&LEFT.repeat(2)).until(|screen| screen.matches("7 expanded").count() == 2);
    terminal.resize(30, 40).until(|screen| line_with(screen, "bfs").trim() == "bfs");
    terminal.resize(3, 2).shows("spa").resize(80, 24).shows("paused");
    let screen = terminal.press("++ ").shows("40 a second").shows("21 expanded, route 6").ends(0);
    assert!(line_with(&screen, "astar").contains("solved"), "{screen}");
}

#[test]
#[cfg(unix)]
fn the_terminal_is_restored_after_ctrl_c_and_after_a_kill() {
    let desk = Desk::new();
    race(&desk).press("\x03").ends_by_ctrl_c();
    let mut terminal = race(&desk);
    std::process::Command::new("sh")
        .args(["-c", &format!("kill {}", terminal.process_id())])
        .status()
        .unwrap();
    assert_eq!(terminal.ends(1).trim(), "");
}

#[test]
fn without_a_terminal_a_watched_search_just_gives_its_answer() {
    let run = Desk::new().pipe(EXERCISE, "solve --watch -f json").exits(0);
    assert_eq!(run.json()["steps"], 6);
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_maze_is_carved_and_then_searched_before_ones_eyes() {
    let desk = Desk::new();
    let mut terminal = Terminal::run(&desk, "maze -d easy -s 2024 --watch --animate");
    terminal.shows("backtracker").press("\x1b[F").shows("35 of 35 walls changed").press("q");
    terminal.shows("bfs").press("\x1b[F").shows("route 34").press("q");
    assert!(terminal.ends(0).contains("seed: 2024"));
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn ask_shows_fields_until_one_is_kept() {
    let desk = Desk::new();
    let mut terminal = Terminal::run(&desk, "field -H 4 -s 1 --ask -o kept.txt");
    for (asked, answer) in [(1, "n\n"), (2, "what\n"), (3, "y\n")] {
        terminal.until(|screen| screen.matches("Keep this field?").count() == asked).press(answer);
    }
    let screen = terminal.ends(0);
    assert_eq!(desk.read("kept.txt"), daedal("field -H 4 -s 1 --trial 1").ok());
    assert!(screen.contains(&desk.read("kept.txt")), "{screen}");
    Terminal::run(&desk, "field --ask").shows("Keep this field?").press("\x04").ends(6);
}
