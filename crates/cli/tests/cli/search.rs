//! `daedal field`, and `daedal solve` on mazes and fields.

use daedal::router::SearchMethod;
use image::AnimationDecoder;
use serde_json::{Value, json};

use crate::support::{Desk, daedal, data};

pub const EXERCISE: &str = "XX..X.X...\n....X.XX..\n.X.....X..\nS.XX..X...\n.....G.X.X\n\
                            ..X...XX..\nXX...X....\nXXX.XXX..X\n........X.\n...XX.....\n";

fn solve(field: &str, flags: &str) -> crate::support::Run {
    Desk::new().pipe(field.replace('/', "\n"), &format!("solve {flags}"))
}

#[test]
fn several_solvers_give_a_list_or_a_table() {
    let reports = solve(EXERCISE, "--with astar,bfs,dfs -f json").exits(0).json();
    let figures = |report: &Value| json!([report["solver"], report["steps"], report["expanded"]]);
    let figures: Value = reports.as_array().unwrap().iter().map(figures).collect();
    assert_eq!(figures, json!([["astar", 6, 8], ["bfs", 6, 21], ["dfs", 12, 16]]));
    assert_eq!(
        reports[0]["route"],
        json!([[0, 3], [1, 3], [1, 4], [2, 4], [3, 4], [4, 4], [5, 4]])
    );
    let table = solve(EXERCISE, "--with astar,bfs -f csv").ok();
    assert!(
        table.starts_with("solver,status,steps,expanded,seconds\nastar,solved,6,8,"),
        "{table}"
    );
}

#[test]
fn a_saved_answer_can_be_checked() {
    let desk = Desk::new();
    desk.write("field.txt", EXERCISE).run("solve field.txt --with tremaux -o route.txt").ok();
    assert!(desk.run("check field.txt route.txt").ok().contains("valid"));
}

#[test]
fn a_coil_board_cannot_be_traced() {
    Desk::new().pipe("x=2&y=1&board=..", "solve --trace").fails(2, &["--trace", "Coil"]);
}

#[test]
fn a_walled_off_goal_is_reported_calmly_by_every_solver() {
    for method in SearchMethod::ALL {
        let run = solve("S.#G/..#.", &format!("--with {}", method.name())).exits(5);
        assert!(run.out.contains("no way through") && run.err.is_empty(), "{run:?}");
    }
}

#[test]
fn stuck_and_unresolved_are_undecided_unless_another_solver_arrives() {
    let island = "S..../...../..G../...../.....";
    assert_eq!(solve(island, "--with right-hand -f json").exits(6).json()["status"], "stuck");
    assert!(solve(island, "--with right-hand,bfs").ok().contains("right-hand: came round again"));
    assert_eq!(solve(island, "--node-limit 3 -f json").exits(6).json()["limit"], "nodes");
}

#[test]
fn diagonal_moves_give_their_cost_and_name_the_corner_rule() {
    let text = solve("S../.../..G", "--diagonal").ok();
    assert!(text.contains("2.828427") && text.contains("no corner cutting"), "{text}");
}

#[test]
fn a_student_can_change_a_star() {
    let expanded = |flags| solve(EXERCISE, &format!("{flags} -f json")).json()["expanded"].clone();
    assert_eq!(expanded("--heuristic zero"), expanded("--with dijkstra"));
    assert_eq!(expanded("--weight 5"), 7);
    solve(EXERCISE, "--with bfs --weight 2").fails(2, &["steer only"]);
    solve(EXERCISE, "--heuristic euclid").fails(2, &["did you mean `euclidean`"]);
}

#[test]
fn marks_and_shading_are_shown() {
    let maze = "S...G/#.#.#/#.#.#";
    let marked = solve(maze, "--with tremaux --from 4,0 --to 0,0").ok();
    assert!(marked.contains("██2 ██2 ██") && marked.contains("marked twice: 4"), "{marked}");
    let shaded = solve(maze, "--with dead-end").ok();
    assert!(shaded.contains("██▒▒██▒▒██") && shaded.contains("just the route"), "{shaded}");
    assert!(solve("S.G/.#./...", "--with dead-end").ok().contains("loops"));
}

#[test]
fn a_trace_prints_every_board_with_readable_indices() {
    let trace = solve("S.........X./XXXXXXXXX..G", "--with astar --trace").ok();
    let indices = "   0  1  2  3  4  5  6  7  8  9 10 11\n";
    let second =
        "0  S  o  .  .  .  .  .  .  .  .  X  . 0\n1  X  X  X  X  X  X  X  X  X  .  .  G 1\n";
    let caption = "astar: expand x=1 y=0   count 2   g=1 h=11   frontier 1\n";
    assert!(trace.contains(&[indices, second, indices, caption].concat()), "{trace}");
    assert!(trace.contains("0  S  -  -  -  -  -  -  -  -  |  X  . 0\n"), "{trace}");
    assert!(trace.contains("goal reached at x=11 y=1\nroute (x,y): 0,0 1,0 "), "{trace}");
    assert_eq!(trace.matches(indices).count(), 2 * (13 + 1));
}

#[test]
fn a_json_trace_has_a_line_for_each_expansion() {
    let trace = solve(EXERCISE, "--with astar --trace -f json").ok();
    let lines: Vec<Value> = trace.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines.len(), 8);
    let first = json!({
        "solver": "astar", "count": 1, "action": "expand", "node": [0, 3], "g": 0.0, "h": 6.0, "frontier": 3
    });
    assert_eq!((&lines[0], &lines[7]["g"]), (&first, &json!(6.0)));
}

fn pictures(desk: &Desk, name: &str) -> usize {
    let bytes = std::io::Cursor::new(std::fs::read(desk.path(name)).unwrap());
    image::codecs::gif::GifDecoder::new(bytes).unwrap().into_frames().map(Result::unwrap).count()
}

#[test]
fn a_gif_has_a_picture_for_each_tick_of_the_longest_search_or_each_wall_carved() {
    let desk = Desk::new();
    assert!(desk.pipe("S.X\n..G\n", "solve --with astar,bfs -o run.gif").ok().contains("bfs"));
    assert_eq!(pictures(&desk, "run.gif"), 1 + 5);
    desk.run("maze -w 2 -H 2 -o carving.gif").ok();
    assert_eq!(pictures(&desk, "carving.gif"), 1 + 3);
}

#[test]
fn a_scenario_reports_rows_that_do_not_fit() {
    let desk = Desk::new();
    desk.write("yard.map", "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n");
    desk.write(
        "rows.scen",
        "version 1\n0 a/yard.map 3 2 0 0 2 0 2\n0 a/yard.map 3 2 0 0 1 1 1.41421\n",
    );
    let report = desk.run("solve yard.map --scenario rows.scen --diagonal -f json").exits(0).json();
    assert_eq!((&report["queries"], &report["matched"]), (&json!(2), &json!(1)));
    desk.run("solve --scenario rows.scen").fails(0, &["line 2", "2,0 is inside a wall"]);
}

#[test]
#[ignore = "needs the Moving AI maps in DAEDAL_DATA"]
fn a_real_scenario_that_does_not_fit_its_map_runs_to_the_end() {
    let map = data("mazes/movingai/losttemple.map");
    let report = daedal(&format!("solve {0} --scenario {0}.scen -f json", map.display())).json();
    assert_eq!((&report["queries"], &report["matched"]), (&json!(1238), &json!(1238 - 260)));
}

#[test]
fn a_seed_gives_its_field_and_bad_requests_are_refused() {
    assert!(daedal("field -s 1").ok().contains(".X.....XXS\n..X.XX..XX\n"));
    daedal("field").fails(0, &["seed: "]);
    for request in ["--density 100", "--density -1", "--density 2.5", "-w 1 -H 1", "-w 0"] {
        daedal(&format!("field {request}")).exits(2);
    }
}

#[test]
fn a_solvable_field_names_the_trial_that_makes_it_again() {
    let run = daedal("field -s 7 --density 60 --solvable -f json");
    let trial = &run.json()["recipe"]["trial"];
    assert_eq!(daedal(&format!("field -s 7 --density 60 --trial {trial} -f json")).ok(), run.out);
    Desk::new().pipe(&run.out, "solve").ok();
    assert!(run.err.contains(&format!("trial: {trial}")), "{run:?}");
}

const MAP_HEADER: &str = "type octile\nheight 3\nwidth 5\nmap\n";

#[test]
fn each_row_of_a_scenario_runs_on_its_own_map_found_from_a_folder_above() {
    let desk = Desk::new();
    for folder in ["maps/dao", "scenarios/dao"] {
        std::fs::create_dir_all(desk.path(folder)).unwrap();
    }
    desk.write("maps/dao/wall.map", format!("{MAP_HEADER}..@..\n..@..\n.....\n"));
    desk.write("maps/dao/split.map", format!("{MAP_HEADER}..@..\n..@..\n..@..\n"));
    // A length of 0 between different squares says that there is no route.
    let rows = "version 1\n1 maps/dao/wall.map 5 3 0 0 4 0 6.82842712\n\
                0 maps/dao/split.map 5 3 0 0 4 0 0\n";
    desk.write("scenarios/dao/both.scen", rows);
    for map in ["", "maps/dao/wall.map"] {
        let solve =
            format!("solve {map} --scenario scenarios/dao/both.scen --with prepared -f json");
        let report = desk.run(&solve).exits(0).json();
        assert_eq!(report["matched"], 2);
        assert!(report["prepare_seconds"].is_number());
    }
    let rows = desk.run("solve --scenario scenarios/dao/both.scen --rows -f json").json();
    assert_eq!([&rows[0]["bucket"], &rows[0]["ratio"]], [&json!(1), &json!(1.0)]);
    assert_eq!([&rows[1]["cost"], &rows[1]["matched"]], [&json!(null), &json!(true)]);
}

#[test]
fn a_suboptimal_search_of_a_scenario_is_summed_up() {
    let desk = Desk::new();
    desk.write("open.map", format!("{MAP_HEADER}.....\n.....\n.....\n"));
    desk.write("open.scen", "version 1\n0 open.map 5 3 0 2 4 2 4\n");
    let run = desk.run("solve --scenario open.scen --with dfs").exits(0);
    assert!(run.out.contains("worst ratio") && run.err.is_empty(), "{run:?}");
    let report = desk.run("solve --scenario open.scen --with dfs -f json").json();
    assert_eq!(report["suboptimal"]["routes"], 1);
}

#[test]
fn terrain_costs_are_saved_and_honoured_or_refused() {
    let desk = Desk::new();
    desk.write("map.txt", "S~G\n...\n").run("draw map.txt --cost ~=3.5 -o map.json").ok();
    let reports = desk.run("solve map.json --with bfs,astar -f json").json();
    assert_eq!([&reports[0]["cost"], &reports[1]["cost"]], [4.5, 4.0]);
    assert_eq!(desk.run("solve map.json -f json").json()["solver"], "astar");
    desk.run("solve map.json --with jps").fails(2, &["cost the same"]);
}

#[test]
fn a_lesson_shows_the_numbers_the_queue_and_every_search() {
    let desk = Desk::new();
    desk.write("map.txt", "S..\n..G\n");
    let text = desk.run("solve map.txt --with astar --explain --node-limit 1").exits(6).out;
    for words in ["0+3", "S[3]", "1+2", "(3)", "queue", "1 expanded"] {
        assert!(text.contains(words), "no {words} in {text}");
    }
    desk.run("solve map.txt --with dfs,bfs,astar -o all.svg").ok();
    assert_eq!(desk.read("all.svg").matches(" expanded; route of").count(), 3);
    desk.run("solve map.txt --with astar --trace -o steps.pdf").ok();
    let pdf = std::fs::read(desk.path("steps.pdf")).unwrap();
    assert_eq!(String::from_utf8_lossy(&pdf).matches("/MediaBox").count(), 6);
    desk.run("solve map.txt --with tremaux --explain").fails(2, &["no queue"]);
}
