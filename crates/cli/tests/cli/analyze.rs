use serde_json::{Value, json};

use crate::support::{Desk, data};

/// Two 2×2 rooms and the corridor between them.
const ROOMS: &str = "x=5&y=2&board=..X.......";

fn analyze(board: &str, flags: &str) -> Value {
    Desk::new().pipe(board, &format!("analyze - -f json {flags}")).exits(0).json()
}

fn skipped(analysis: &Value) -> Vec<String> {
    let skipped = analysis["skipped"].as_array().unwrap().iter();
    skipped.map(|it| format!("{} {}", it["part"], it["cause"]).replace('"', "")).collect()
}

#[test]
fn json_has_every_part() {
    let analysis = analyze(ROOMS, "");
    for (key, value) in [
        ("/components", json!(1)),
        ("/cycle_rank", json!(2)),
        ("/bridges", json!(2)),
        ("/articulation_cells", json!(3)),
        ("/blocks", json!(4)),
        (
            "/rooms/0",
            json!({"at": [0, 0], "area": 4, "gates": 1, "imbalance": 0, "kind": "terminal"}),
        ),
        ("/status", json!("unresolved")),
        ("/endpoint_candidates", json!(4)),
        ("/signatures/enumerated", json!(3)),
        ("/chambers/1/chambers", json!(2)),
        ("/motifs/0/windows", json!(0)),
        ("/model/status", json!("unresolved")),
        ("/hardness/nodes_all_complete", json!(true)),
        ("/hardness/grade", json!("propagation")),
        ("/skipped", json!([])),
    ] {
        assert_eq!(analysis.pointer(key), Some(&value), "{key}");
    }
    assert_eq!(analysis.get("assignments"), None);
}

#[test]
fn locate_places_each_finding() {
    let analysis = analyze(ROOMS, "--locate");
    assert_eq!(analysis["bridge_edges"], json!([[[1, 1], [2, 1]], [[2, 1], [3, 1]]]));
    assert_eq!(analysis["articulation_points"], json!([[1, 1], [2, 1], [3, 1]]));
    assert_eq!(analysis["assignments"][0]["rule"], "bridge");
    let model = &analysis["model"];
    assert_eq!(model["forced"].as_array().unwrap().len(), model["forced_edges"]);
    let text = Desk::new().pipe(ROOMS, "analyze - --locate").ok();
    assert!(text.contains("1,1 – 2,1            used        round 0, bridge"), "{text}");
}

#[test]
fn an_unsolvable_board_is_a_finding_and_no_failure() {
    let text = Desk::new().pipe("x=3&y=1&board=.X.", "analyze -").ok();
    assert!(text.contains("unsolvable: the open cells form 2 separate parts"), "{text}");
    for board in ["x=3&y=1&board=.X.", "x=1&y=1&board=X"] {
        assert_eq!(skipped(&analyze(board, "")), ["decisions unsolvable", "grade unsolvable"]);
    }
}

#[test]
fn a_part_skipped_for_size_says_so_and_can_be_forced() {
    let corridor = format!("x=10001&y=1&board={}", ".".repeat(10_001));
    let analysis = analyze(&corridor, "--only deductions,effort");
    assert_eq!(
        (&analysis["status"], skipped(&analysis)),
        (&json!("solved"), vec!["effort size".into()])
    );
    assert!(Desk::new().pipe(&corridor, "analyze - --only effort").ok().contains("--full"));
    assert_eq!(analyze(&corridor, "--only effort --full")["hardness"]["nodes_all"], 2);
}

#[test]
fn limits_are_named() {
    let hardness = &analyze(ROOMS, "--only effort --node-limit 3")["hardness"];
    assert_eq!(
        [&hardness["nodes_all"], &hardness["nodes_all_complete"]],
        [&json!(3), &json!(false)]
    );
    assert_eq!(hardness["limit"], "nodes");
    let late = analyze(ROOMS, "--time-limit 0");
    assert_eq!((skipped(&late).len(), &late["skipped"][0]["limit"]), (10, &json!("time")));
}

#[test]
fn decisions_follow_the_given_solution() {
    let desk = Desk::new();
    desk.write("open.coil", "x=3&y=4&board=............");
    desk.write("rim.txt", "x=0&y=0&path=RDLURD").write("middle.txt", "x=1&y=1&path=RULDRUL");
    let decisions = |solution| {
        let found = desk.run(&format!("analyze open.coil --solution {solution} -f json")).json();
        ["easy_decisions", "hard_decisions"].map(|key| found["hardness"][key].clone())
    };
    assert_eq!(decisions("rim.txt"), [0, 0]);
    assert_eq!(decisions("middle.txt"), [1, 0]);
    desk.write("wrong.txt", "x=0&y=0&path=U");
    desk.run("analyze open.coil --solution wrong.txt").fails(1, &["wrong.txt", "move 1"]);
}

#[test]
fn bad_requests_are_refused() {
    let desk = Desk::new();
    desk.write("maze.txt", "S.#\n..G\n")
        .run("analyze maze.txt")
        .fails(3, &["maze.txt", "not a Coil board"]);
    desk.run("analyze missing.coil").fails(4, &["missing.coil"]);
    desk.pipe(ROOMS, "analyze - --only motif").fails(2, &["did you mean `motifs`"]);
}

#[test]
#[ignore = "needs the real levels"]
fn the_model_decides_far_more_of_a_real_level_than_counting_does() {
    let analysis = analyze(&std::fs::read_to_string(data("coil/levels/0101.txt")).unwrap(), "");
    assert_eq!((&analysis["status"], skipped(&analysis).len()), (&json!("unresolved"), 0));
    let decided = |part: &Value| part["edge_decided_fraction"].as_f64().unwrap();
    assert!(decided(&analysis) < 0.5 && decided(&analysis["model"]) > 0.9);
}

#[test]
fn a_part_is_the_same_alone_as_with_the_others() {
    for seed in 1..6 {
        let board = Desk::new().run(&format!("coil -w 14 -H 14 -s {seed} --keep-deadends")).ok();
        let [all, alone] = ["", "--only decisions"].map(|flags| analyze(&board, flags));
        assert_eq!(all["hardness"]["proxy"], alone["hardness"]["proxy"]);
    }
}
