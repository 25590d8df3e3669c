//! Solving Coil boards, and replaying solutions of any kind.

use serde_json::json;

use crate::reading::as_people_save;
use crate::support::Desk;

const BOARD: &str = "x=3&y=3&board=X.......X\n";
const FIELD: &str = "S.X\nX.X\nX.G\n";

fn check(puzzle: &str, solution: &str) -> crate::support::Run {
    Desk::new().write("puzzle", puzzle).write("answer", solution).run("check puzzle answer")
}

#[test]
fn the_solution_line_is_all_of_standard_output() {
    let desk = Desk::new();
    for (how, bytes) in [BOARD, "3x3\nX..\n...\n..X\n"].into_iter().flat_map(as_people_save) {
        assert_eq!(desk.pipe(bytes, "solve --with dfs").ok(), "x=1&y=0&path=RDLDR\n", "{how}");
    }
    for flags in ["", "--qpath", "-f json", "--count", "--no-prune --direction-order LDRU"] {
        check(BOARD, &desk.pipe(BOARD, &format!("solve - {flags}")).ok()).exits(0);
    }
}

#[test]
fn solutions_read_the_same_however_they_were_saved() {
    let desk = Desk::new();
    desk.write("board", BOARD).write("field", FIELD);
    for (puzzle, solution, moves) in [
        ("board", "x=1&y=0&path=RDLDR\n", 5),
        ("board", "X=1&Y=0&PATH=rdl\ndr\n", 5),
        ("board", "x=1&y=0&qpath=R\n", 5),
        ("board", "My answer\n{\"solution\": \"x=1&y=0&path=RDLDR\"}\n", 5),
        ("field", "0,0\n1,0\n1,1\n1,2\n2,2\n", 4),
        ("field", "[[0, 0], [1, 0], [1, 1], [1, 2], [2, 2]]\n", 4),
        ("field", "RDDR\n", 4),
        ("field", "e s s e\n", 4),
    ] {
        for (how, bytes) in as_people_save(solution) {
            let verdict = desk.pipe(bytes, &format!("check {puzzle} - -f json")).json();
            let found = [&verdict["valid"], &verdict["moves"]];
            assert_eq!(found, [&json!(true), &json!(moves)], "{how}: {solution}");
        }
    }
}

#[test]
fn a_wrong_solution_is_told_where_and_why() {
    check(BOARD, "x=1&y=0&path=RU").fails(1, &["answer", "move 2 (U)", "2,0", "border"]);
    check(BOARD, "x=1&y=0&path=RL").fails(1, &["move 2 (L)", "visited"]);
    check(BOARD, "x=1&y=0&path=RD").fails(1, &["4 cells left"]);
    check(BOARD, "x=0&y=0&path=R").fails(1, &["start 0,0 is a wall"]);
    check(BOARD, "x=1&y=0&path=R?").fails(3, &["letter 2"]);
    check(FIELD, "RR").fails(1, &["step 2", "1,0 to 2,0"]);
    check(FIELD, "RD").fails(1, &["1,1", "not a goal"]);
    check(FIELD, "U").fails(1, &["step 1"]);
    check(FIELD, "1,0 1,1").fails(1, &["begins at 1,0"]);
    check(FIELD, "").fails(3, &["no route"]);
}

#[test]
fn diagonal_moves_replay_only_when_allowed() {
    let desk = Desk::new();
    desk.write("open", "S.\n.G\n").write("tight", "SX\n.G\n").write("leap", "0,0 1,1");
    desk.run("check open leap").exits(1);
    desk.run("check open leap --diagonal").exits(0);
    desk.run("check tight leap --diagonal").exits(1);
}

#[test]
fn verdicts_have_their_statuses() {
    let desk = Desk::new();
    desk.write("cross", "x=3&y=3&board=X.X...X.X").run("coil -w 40 -H 40 -s 1 -o big.coil").ok();
    for solver in ["model", "dfs"] {
        let solve = |args: &str| desk.run(&format!("solve {args} --with {solver}"));
        assert_eq!(solve("cross").exits(5).out, "");
        assert_eq!(solve("cross -f json").json()["status"], "unsolvable");
        for (flag, limit) in [("--node-limit 1", "nodes"), ("--time-limit 0", "time")] {
            let answer = solve(&format!("big.coil {flag} -f json")).exits(6).json();
            assert_eq!([&answer["status"], &answer["limit"]], ["unresolved", limit]);
        }
        solve("big.coil --node-limit 1").fails(6, &["unresolved", "node limit"]);
    }
    let answer = desk.run("solve big.coil --with dfs --depth-limit 1 -f json").exits(6).json();
    assert_eq!(answer["limit"], "depth");
    let both =
        desk.run("solve big.coil --with dfs,model --depth-limit 200 -f json").exits(0).json();
    assert_eq!([&both[0]["status"], &both[1]["status"]], ["unresolved", "solved"]);
    desk.run("solve cross --with modle").fails(2, &["did you mean `model`"]);
    desk.run("solve cross --diagonal").fails(2, &["--diagonal"]);
}

#[test]
fn both_solvers_count_the_same() {
    for solver in ["model", "dfs"] {
        let count = |flags| {
            let args = format!("solve -f json --with {solver} {flags}");
            let answer = Desk::new().pipe("x=2&y=2&board=....", &args).json();
            json!([answer["solutions"], answer["complete"]])
        };
        assert_eq!(count("--count"), json!([8, true]));
        assert_eq!(count("--max-solutions 2"), json!([2, false]));
    }
}

#[test]
fn the_depth_limit_of_the_model_does_not_count_slides() {
    let empty = format!("x=10&y=10&board={}", ".".repeat(100));
    Desk::new().pipe(&empty, "solve --depth-limit 3").ok();
    Desk::new().pipe(&empty, "solve --depth-limit 3 --with dfs").fails(6, &["depth"]);
}

#[test]
fn a_route_is_marked_against_the_cheapest() {
    let desk = Desk::new();
    desk.write("map.txt", "S~G\n...\n");
    let mark = |moves| desk.pipe(moves, "check map.txt - --cost ~=5 -f json").exits(0).json();
    assert_eq!(
        mark("RR"),
        json!({"valid": true, "moves": 2, "optimal": false, "cost": 6.0, "optimal_cost": 4.0})
    );
    assert_eq!(mark("DRRU")["optimal"], true);
    let words = desk.pipe("RR", "check map.txt - --cost ~=5").ok();
    assert_eq!(words, "valid: 2 moves\nnot optimal: it costs 6, and the best route 4\n");
}

#[test]
fn an_order_of_expansion_is_compared_with_a_named_search() {
    let desk = Desk::new();
    desk.write("map.txt", "S..\n..G\n");
    let check = |order: &str| desk.pipe(order, "check map.txt - --order astar");
    check("0,0 1,0 2,0 0,1 1,1 2,1").ok();
    check(&desk.run("solve map.txt --with astar --trace -f json").ok()).ok();
    check("0,0 0,1").fails(1, &["step 2", "takes 1,0 and not 0,1", "both have f = 3"]);
    check("0,0 2,1").fails(1, &["not in the queue"]);
    check("0,0 1,0").fails(1, &["ends too soon", "takes 2,0"]);
    check("0,0 1,0 2,0 0,1 1,1 2,1 0,0").fails(1, &["goes on"]);
}

#[test]
fn a_folder_of_submissions_gives_a_table() {
    let desk = Desk::new();
    std::fs::create_dir_all(desk.path("class/cy")).unwrap();
    desk.write("map.txt", "S.G\n").write("class/.DS_Store", "x");
    desk.write("class/ada.txt", "RR").write("class/bo.txt", "RLRR").write("class/cy/a.txt", "");
    let rows = desk.run("check map.txt class -f json").exits(1).json();
    let column = |key| json!(Vec::from_iter(rows.as_array().unwrap().iter().map(|row| &row[key])));
    assert_eq!(column("valid"), json!([true, true, false]));
    assert_eq!(column("optimal"), json!([true, false, null]));
    desk.run("check map.txt class -o class/ada.txt").fails(2, &["would replace"]);
}

#[test]
fn a_solution_can_be_typed_in_place_of_a_file() {
    let desk = Desk::new();
    desk.write("board", "x=3&y=2&board=X.....").write("field", "S.\n.G");
    desk.run("check board 'x=1&y=0&path=RDL'").ok();
    desk.run("check board 'x=1&y=0&path=DR'").exits(1);
    desk.run("check field RD").ok();
    desk.run("check field '0,0 1,0 1,1'").ok();
    desk.run("check field answer.txt").fails(4, &["answer.txt"]);
    desk.write("RD", "RR").run("check field RD").exits(1);
}
