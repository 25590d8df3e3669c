//! `solve` and `analyze` on several files or a folder.

use serde_json::json;

use crate::support::Desk;

const BOARD: &str = "x=3&y=2&board=X.....";

fn boards() -> Desk {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("boards")).unwrap();
    desk.write("boards/2.coil", BOARD).write("boards/10.coil", "x=3&y=1&board=.X.");
    desk.write("boards/README.md", "Not a puzzle");
    desk
}

#[test]
fn solve_gives_a_row_for_each_puzzle_and_solver_and_the_worst_status() {
    let desk = boards();
    let rows = desk.run("solve boards --with model,dfs -f json").exits(5).json();
    let column = |key| json!(Vec::from_iter(rows.as_array().unwrap().iter().map(|row| &row[key])));
    assert_eq!(column("solver"), json!(["model", "dfs", "model", "dfs"]));
    assert_eq!(column("status"), json!(["solved", "solved", "unsolvable", "unsolvable"]));
    assert!(rows[0]["file"].as_str().unwrap().ends_with("2.coil"));
    desk.pipe(rows[0]["solution"].as_str().unwrap(), "check boards/2.coil -").ok();
}

#[test]
fn kinds_can_be_mixed_and_a_bad_file_costs_only_its_row() {
    let desk = boards();
    desk.write("field.txt", "S.\n.G").write("bad.coil", "x=3&y=2&board=..");
    desk.run("solve bad.coil field.txt boards/2.coil -o all.csv").fails(3, &["bad.coil"]);
    let table = desk.read("all.csv");
    assert_eq!(table.lines().count(), 3);
    assert!(table.contains("field.txt,field,bfs,solved,,2,"), "{table}");
}

#[test]
fn what_needs_one_puzzle_is_refused_and_no_puzzle_is_replaced() {
    let desk = boards();
    desk.run("solve boards --trace").fails(2, &["--trace", "one puzzle"]);
    desk.run("solve boards -o all.png").fails(2, &["table"]);
    desk.run("analyze boards --solution boards/2.coil").fails(2, &["one board"]);
    for command in ["solve", "analyze"] {
        desk.run(&format!("{command} boards -o boards/2.coil")).fails(2, &["would replace"]);
    }
    assert_eq!(desk.read("boards/2.coil"), BOARD);
}

#[test]
fn analyze_gives_each_board_what_it_gives_that_board_alone() {
    let desk = boards();
    let mut listed = desk.run("analyze boards --only structure -f json").exits(0).json();
    listed[1].as_object_mut().unwrap().shift_remove("file").unwrap();
    assert_eq!(listed[1], desk.run("analyze boards/10.coil --only structure -f json").json());
    assert_eq!(desk.run("analyze boards -f csv").ok().lines().count(), 3);
    assert!(desk.run("analyze boards").ok().contains("10.coil\n"));
}
