//! Other people's files, against answers found by other programs.

use serde_json::Value;

use crate::support::{Desk, data};

#[test]
#[ignore = "needs DAEDAL_DATA"]
fn every_real_maze_solves_to_its_answer() {
    let answers: Vec<Value> =
        serde_json::from_slice(&std::fs::read(data("mazes/answers.json")).unwrap()).unwrap();
    assert!(!answers.is_empty());
    let desk = Desk::new();
    for answer in answers {
        let point = |point: &Value| format!("{},{}", point[0], point[1]);
        let (name, note) = (answer["file"].as_str().unwrap(), answer["note"].as_str().unwrap());
        let mut args = format!("'{}'", data("mazes").join(name).display());
        if note.contains("0 is wall") {
            args += " --wall-char 0";
        }
        // A file that marks no end must ask for it.
        let asked = desk.run(&format!("solve {args} -f json")).err;
        for (flag, end) in [("--from", &answer["start"]), ("--to", &answer["goals"][0])] {
            if asked.lines().any(|line| line.contains("marked") && line.contains(flag)) {
                assert!(
                    ["not marked", "no marks,", "must be given"].iter().any(|n| note.contains(n))
                );
                args += &format!(" {flag} {}", point(end));
            }
        }
        let run = desk.run(&format!("solve {args} -f json"));
        let found = run.json();
        assert_eq!(
            [&found["steps"], &found["unit"]],
            [&answer["steps"], &answer["unit"]],
            "{name}"
        );
        assert_eq!(found["route"][0], answer["start"], "{name}");
        desk.pipe(run.out, &format!("check {args} -")).exits(0);
    }
}

#[test]
#[ignore = "needs DAEDAL_DATA"]
fn every_real_level_solves_and_passes_check() {
    let desk = Desk::new();
    let levels: Vec<_> = std::fs::read_dir(data("coil/levels")).unwrap().collect();
    assert!(!levels.is_empty());
    for level in levels {
        let level = level.unwrap().path();
        let number: u32 = level.file_stem().unwrap().to_str().unwrap().parse().unwrap();
        for solver in if number <= 51 { &["model", "dfs"][..] } else { &["model"] } {
            let line =
                desk.pipe(std::fs::read(&level).unwrap(), &format!("solve --with {solver}")).ok();
            desk.pipe(line, &format!("check '{}' -", level.display())).exits(0);
        }
    }
}
