//! `daedal play`, to the end of a game of each kind.

use serde_json::Value;

use crate::support::{Desk, daedal};
use crate::terminal::Terminal;

/// The keys that walk the shortest route through a saved maze. `key` is given each step.
fn route_keys(desk: &Desk, file: &str, key: impl Fn([i64; 2], [i64; 2]) -> char) -> String {
    let report = desk.run(&format!("solve {file} -f json")).json();
    let route: Vec<[i64; 2]> = serde_json::from_value(report["route"].clone()).unwrap();
    route.windows(2).map(|pair| key(pair[0], pair[1])).collect()
}

fn square_key([x, y]: [i64; 2], [to_x, to_y]: [i64; 2]) -> char {
    match (to_x - x, to_y - y) {
        (0, -1) => 'w',
        (0, _) => 's',
        (-1, _) => 'a',
        _ => 'd',
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_maze_is_played_with_a_hint_an_undo_and_a_collectible() {
    let desk = Desk::new();
    desk.write("maze.txt", "# py_maze save 1\n* ***\n* $ *\n*** *\n");
    let mut game = Terminal::run(&desk, "play maze.txt");
    game.shows("moves 0   collected 0/1   best 4").press("ah").shows("?");
    game.press("\x1b[B\x1b[C").shows("moves 2   collected 1/1");
    game.press("u").shows("moves 1   collected 0/1").press("r").shows("moves 0");
    let screen = game.press("sddS").ends(0);
    assert!(screen.contains("You win") && screen.contains("moves 4   collected 1/1"), "{screen}");
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_large_maze_scrolls_with_the_player() {
    let desk = Desk::new();
    desk.run("maze -w 40 -H 30 -A sidewinder -s 1 -o large.txt").ok();
    let keys = route_keys(&desk, "large.txt", square_key);
    let (most, last) = keys.split_at(keys.len() - 1);
    let mut game = Terminal::run(&desk, "play large.txt");
    game.shows("q quit").until(|screen| screen.matches('G').count() == 1).press(most);
    game.shows(&format!("moves {}", most.len())).until(|screen| screen.matches('G').count() == 2);
    assert!(game.shows("●").press(last).ends(0).contains("You win"));
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_hex_maze_is_played_with_the_slanting_keys() {
    let desk = Desk::new();
    desk.run("maze --shape hex -d easy -s 5 -o hex.json").ok();
    let keys = route_keys(&desk, "hex.json", |[x, y], [to_x, to_y]| {
        let is_rightwards = 2 * to_x + to_y % 2 > 2 * x + y % 2;
        b"794613"[2 * (to_y - y + 1) as usize + usize::from(is_rightwards)].into()
    });
    let mut game = Terminal::run(&desk, "play --shape hex -d easy -s 5");
    let screen = game.shows("moves 0").press(&keys).ends(0);
    assert!(screen.contains(&format!("moves {0}   best {0}", keys.len())), "{screen}");
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_chase_is_lost_by_standing_still_and_won_by_running() {
    let desk = Desk::new();
    desk.write("hall.txt", "S.........G\n");
    let chase = "play hall.txt --mode chase --chase-point 0 --chase-speed 99";
    let mut game = Terminal::run(&desk, chase);
    assert!(game.shows("moves 0").press("dd").ends(0).contains("Caught"));
    let mut game = Terminal::run(&desk, "play hall.txt --mode chase --chase-speed fast");
    let screen = game.shows("moves 0").press(&"d".repeat(10)).ends(0);
    assert!(screen.contains("You win") && screen.contains("`fast` is not a number"), "{screen}");
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_quest_is_won_with_the_guides_help() {
    let desk = Desk::new();
    let rows = ["#.####", "#....#", "#.##.#", "####.#"];
    let grid: Value =
        rows.iter().map(|row| row.chars().map(|c| c == '#').collect::<Value>()).collect();
    let quest = r#"{"doors": [[3, 1, 1]], "boxes": [[1, 2, 1]], "guide": [2, 1]}"#;
    desk.write("quest.json", format!(r#"{{"py_maze": 1, "quest": {quest}, "grid": {grid}}}"#));
    let mut game = Terminal::run(&desk, "play quest.json");
    game.shows("items 0/1   par 8").press("sdd").shows("This door needs item 1.");
    game.press("an").shows("Box 1 lies to the south.").press("s").shows("items 1/1");
    game.press("wn").shows("Door 1 lies to the east.");
    assert!(game.press("dddss").ends(0).contains("You win"));
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_coil_board_is_played_with_hints() {
    let desk = Desk::new();
    desk.write("board.coil", "x=3&y=3&board=X.......X\n");
    let mut game = Terminal::run(&desk, "play board.coil");
    game.shows("cells 0/7").press("a\r").shows("That is a wall.");
    game.press("d\rs").shows("cells 3/7").press("h").shows("cannot be finished");
    game.press("uh").shows("Slide right.");
    let screen = game.press("dsasd").ends(0);
    assert!(screen.contains("You win") && screen.contains("moves 5   cells 7/7"), "{screen}");
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn quitting_names_the_recipe_of_a_new_puzzle() {
    let desk = Desk::new();
    let mut game = Terminal::run(&desk, "play --coil -s 3");
    let screen = game.shows("Choose a start").press("h").shows("Start here").press("q").ends(0);
    assert!(screen.contains("You gave up") && screen.contains("recipe: daedal coil"), "{screen}");
}

#[test]
fn play_needs_a_terminal_and_a_way_through() {
    daedal("play").fails(2, &["needs a terminal"]);
    Desk::new().write("shut.txt", "S#G\n").run("play shut.txt").fails(5, &["cannot be won"]);
}
