//! A researcher's own puzzles and solvers in a study.

use std::fs;

use serde_json::Value;

use super::{column, rows};
use crate::support::{Desk, PROGRAM};

/// A desk with three Coil boards in `work/levels`, among files that are no puzzles.
fn with_levels() -> Desk {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("work/levels")).unwrap();
    for side in [5, 6, 10] {
        desk.run(&format!("coil -w {side} -H {side} -s 1 -o work/levels/{side}.coil")).ok();
    }
    desk.write("work/levels/README.md", "Three boards")
        .write("work/levels/5.solution", "x=0&y=0&path=R");
    desk
}

/// Runs shell scripts, each a solver with a name, on `files`, and gives the rows.
fn run_scripts(desk: &Desk, files: &str, scripts: &[(&str, &str)]) -> Vec<Value> {
    let mut study = format!("puzzle.files = '{files}'\n");
    for (name, script) in scripts {
        let limit = if name.contains("hangs") { 0.3 } else { 60.0 };
        desk.write(&format!("work/{name}.sh"), script.replace("DAEDAL", &format!("'{PROGRAM}'")));
        study += &format!(
            "[[solver]]\nname = '{name}'\ncommand = ['sh', '{name}.sh']\ntime_limit = {limit}\n"
        );
    }
    desk.write("work/s.toml", study)
        .run("study work/s.toml --allow-commands -o out --restart")
        .ok();
    rows(desk, "out")
}

fn texts<'a>(rows: &'a [Value], key: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[key].as_str().unwrap_or("null")).collect()
}

#[test]
fn files_folders_and_patterns_start_from_the_study_file() {
    let desk = with_levels();
    for files in ["'levels'", "'levels/*'", "['levels/5.coil', 'l*/*.coil']"] {
        desk.write("work/s.toml", format!("solver = 'model'\n[puzzle]\nfiles = {files}"));
        let found = desk.run("study work/s.toml -o out --restart -f json").exits(0).json();
        assert_eq!(found["summary"][0]["solved"], 3);
        assert_eq!(
            texts(&rows(&desk, "out"), "file"),
            ["levels/5.coil", "levels/6.coil", "levels/10.coil"]
        );
    }
    desk.run("study --set files=work/levls").fails(2, &["no puzzle file matches `work/levls`"]);
    desk.run("study --set files=work/levels --set size=4").fails(2, &["no use for `size`"]);
    let measured = desk.run("stats work/levels -f json").exits(0).json();
    assert_eq!(column(measured.as_array().unwrap(), "width"), [5.0, 6.0, 10.0]);
    desk.run("stats work/levels -o work/levels/5.coil").fails(2, &["5.coil"]);
}

#[test]
fn a_file_that_is_no_puzzle_is_one_row() {
    let desk = with_levels();
    desk.write("work/levels/7.coil", "x=3&y=3&board=..");
    desk.run("maze -o work/levels/8.txt").ok();
    desk.run("study --set files=work/levels -o out").fails(0, &["2 of the files", "7.coil"]);
    let rows = rows(&desk, "out");
    assert_eq!(texts(&rows, "outcome"), ["made", "made", "unreadable", "unreadable", "made"]);
    assert!(texts(&rows, "reason")[3].contains("not a Coil board"));
    desk.write("two.coil", "x=2&y=1&board=..\nx=3&y=1&board=...\n");
    desk.run("study --set files=two.coil").fails(0, &["needed a guess", "two.coil"]);
    let measured = desk.run("stats two.coil -f json").json();
    assert_eq!(texts(measured.as_array().unwrap(), "file"), ["two.coil#1", "two.coil#2"]);
}

#[test]
fn a_study_of_files_resumes_and_merges_until_they_change() {
    let desk = with_levels();
    desk.write("work/s.toml", "solver = ['model', 'dfs']\npuzzle.files = 'levels'");
    desk.run("study work/s.toml --shard 1/2 -o a").ok();
    desk.run("study work/s.toml --shard 2/2 -o b").ok();
    desk.run("study --merge a b -o all").ok();
    assert_eq!(column(&rows(&desk, "all"), "run"), [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]);
    desk.run("study work/s.toml -o all").fails(0, &["6 runs were"]);
    desk.run("study all -o all").fails(0, &["6 runs were"]);
    desk.run("coil -w 6 -H 6 -s 2 -o work/levels/6.coil").ok();
    desk.run("study work/s.toml -o all").fails(2, &["changed", "--restart"]);
    desk.run("study --merge a b").fails(2, &["changed"]);
}

#[test]
fn no_program_runs_without_leave_or_through_a_shell() {
    let desk = with_levels();
    let study = "puzzle.files = 'levels/5.coil'\n[[solver]]\ncommand = ['touch', 'ran; touch also', '$HOME']";
    desk.write("work/s.toml", study)
        .run("study work/s.toml -o out")
        .fails(2, &["--allow-commands", "touch"]);
    assert_eq!(desk.names("work"), ["levels", "s.toml"]);
    desk.run("study work/s.toml --allow-commands").ok();
    assert_eq!(desk.names("work"), ["$HOME", "levels", "ran; touch also", "s.toml"]);
    desk.write("work/s.toml", "puzzle.files = 'levels'\n[[solver]]\ncommand = './solver -q'");
    desk.run("study work/s.toml --allow-commands").fails(3, &["line 3", "list a program"]);
}

#[test]
fn a_solver_that_hangs_floods_crashes_or_lies_is_one_row() {
    let desk = with_levels();
    let cases = [
        ("honest", "DAEDAL solve -q -", "solved", "null"),
        ("hangs", "sleep 100", "unresolved", "time limit"),
        ("closes-and-hangs", "exec >&- 2>&-; sleep 100", "unresolved", "time limit"),
        ("floods", "yes", "failed", "printed more than"),
        ("chatters-and-hangs", "yes >&2", "unresolved", "time limit"),
        ("crashes", "echo out of ideas >&2; kill -ABRT $$", "failed", "out of ideas"),
        ("silent", "true", "failed", "printed nothing"),
        ("lies", "echo 'x=99&y=0&path=R'", "wrong", "off the 5×5 board"),
        ("babbles", "printf '\\377\\033[2J hello'", "wrong", ""),
        ("gives-up", "echo No solution found", "wrong", "but there is"),
    ];
    let rows = run_scripts(&desk, "levels/5.coil", &cases.map(|(name, script, ..)| (name, script)));
    assert_eq!(texts(&rows, "status"), cases.map(|(_, _, status, _)| status));
    for (reason, (name, .., words)) in texts(&rows, "reason").into_iter().zip(cases) {
        assert!(reason.contains(words) && !reason.contains('\x1b'), "{name}: {reason}");
    }
    let report = desk.read("out/report.html");
    assert!(
        ["Cactus plot", "Time against size", "disagree on 1 puzzle"]
            .iter()
            .all(|it| report.contains(it))
    );
    assert!(desk.read("out/disagreements.csv").contains("levels/5.coil,,solved,unresolved"));
}

#[test]
#[cfg(target_os = "linux")]
fn whatever_a_solver_forks_ends_with_it() {
    let desk = with_levels();
    let scripts = [
        ("forks", "sleep 100 & echo $! > first; DAEDAL solve -q -"),
        ("forks-and-hangs", "sleep 100 & echo $! > second; wait"),
    ];
    assert_eq!(
        texts(&run_scripts(&desk, "levels/5.coil", &scripts), "status"),
        ["solved", "unresolved"]
    );
    // On a busy machine the second may have been stopped before it could fork.
    for pid in ["work/first", "work/second"]
        .map(|name| fs::read_to_string(desk.path(name)).unwrap_or_default())
    {
        let is_alive = || {
            fs::read(format!("/proc/{}/cmdline", pid.trim()))
                .is_ok_and(|it| it.starts_with(b"sleep"))
        };
        let patience = std::iter::repeat_n(std::time::Duration::from_millis(10), 500);
        patience.take_while(|_| is_alive()).for_each(std::thread::sleep);
        assert!(!is_alive());
    }
}

#[test]
fn a_maze_solver_s_route_is_replayed_and_its_claim_of_none_is_proved() {
    let desk = with_levels();
    desk.write("work/open.txt", "S.\n..\nG.").write("work/shut.txt", "S.\n##\nG.");
    let scripts = [("direct", "echo DD"), ("detour", "echo RDDL"), ("none", "echo infeasible")];
    let rows = run_scripts(&desk, "*.txt", &scripts);
    assert_eq!(
        texts(&rows, "status"),
        ["solved", "solved", "wrong", "wrong", "wrong", "unsolvable"]
    );
    assert_eq!(column(&rows[..2], "steps"), [2.0, 4.0]);
    assert!(desk.read("out/disagreements.csv").contains("solved in 2 steps,solved in 4 steps"));
}
