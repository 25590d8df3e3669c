//! Study files: what they can say, and how a mistake in one is reported.

use daedal::Control;
use daedal_study::{Findings, Output, Run, Setting, Shard, Study};
use serde_json::json;

use super::{column, rows, summary};
use crate::support::{Desk, daedal};

const STUDY: &str = r#"version = 1
runs = 3

[puzzle]
kind = "maze"
size = [4, 6]
algorithm = [
    "prim",
    "wilson",
]

[[solver]]
with = ["bfs", "tremaux"]
node_limit = 1000

[summary]
by = ["algorithm", "solver"]

[summary.columns]
effort = { mean = "expanded / cells", where = { status = "solved" } }

[[plot]]
x = "algorithm"
y = "effort"
"#;

#[test]
fn a_typo_is_reported_with_its_line_and_the_nearest_name_before_any_work() {
    let typos = [
        ("runs", "rusn", 2),
        ("[puzzle]", "[puzle]", 4),
        ("kind", "knid", 5),
        ("maze", "mase", 5),
        ("size", "sise", 6),
        ("algorithm", "algoritm", 7),
        ("wilson", "wilsen", 9),
        ("[[solver]]", "[[solvers]]", 12),
        ("tremaux", "tremeaux", 13),
        ("node_limit", "nodes_limit", 14),
        ("\"solver\"", "\"sovler\"", 17),
        ("mean", "maen", 20),
        ("expanded", "expandd", 20),
        ("status", "staus", 20),
        ("solved", "solvd", 20),
        ("\"effort\"", "\"efort\"", 24),
    ];
    let desk = Desk::new();
    for (right, wrong, line) in typos {
        desk.write("s.toml", STUDY.replacen(right, wrong, 1));
        let (place, name) = (format!("s.toml: line {line}:"), right.trim_matches(['[', ']', '"']));
        desk.run("study s.toml -o out").fails(3, &[&place, &format!("`{name}`")]);
        assert!(!desk.path("out").exists());
    }
    desk.write("s.toml", STUDY.replace("maze", "Maze")).run("study s.toml -o out").ok();
    assert_eq!(rows(&desk, "out").len(), 3 * 4 * 2);
}

#[test]
fn other_faults_of_a_file_name_their_line() {
    let faults = [
        ("version = 1", "version = 2", "line 1: `version` must be 1"),
        ("runs = 3", "runs = 0", "line 2: `runs` must be a whole number"),
        ("runs = 3", "runs = three", "line 2: this is not TOML"),
        ("runs = 3", "runs = nan", "line 2: this number is out of range"),
        ("[4, 6]", "[]", "line 6: `size` must list at least one"),
        ("[4, 6]", "[4, 0]", "line 6: a size of 0×0"),
        ("[4, 6]", "[4, 4]", "is there twice"),
        ("size = [4, 6]", "seed = 4", "line 6: a study seeds its puzzles"),
        ("node_limit = 1000", "no_prune = true", "line 14: `no_prune`"),
        ("expanded / cells", "status", "line 20: the column `status` holds text"),
    ];
    for (right, wrong, complaint) in faults {
        let desk = Desk::new();
        desk.write("s.toml", STUDY.replacen(right, wrong, 1))
            .run("study s.toml")
            .fails(3, &[complaint]);
    }
}

#[test]
fn faults_of_the_command_line_are_bad_options() {
    daedal("study haris").fails(2, &["did you mean `harris`"]);
    daedal("study harris --set widht=3").fails(2, &["did you mean `width`"]);
    daedal("study harris --set remove_walls=500").fails(2, &["only 196"]);
    daedal("study harris --runs 0").fails(2, &["runs"]);
    daedal("study harris --shard 4/3").fails(2, &["4/3"]);
    daedal("study missing.toml").fails(4, &["missing.toml"]);
}

#[test]
fn a_heuristic_must_steer_one_of_the_solvers() {
    daedal("study search --set solver=bfs --set heuristic=octile").fails(2, &["steer only astar"]);
    daedal("study search --runs 2 --set solver=bfs,astar --set heuristic=octile").ok();
    let desk = Desk::new();
    desk.write("s.toml", STUDY.replace("node_limit = 1000", "weight = 2"));
    desk.run("study s.toml -o out").fails(3, &["s.toml: line 14", "steer only"]);
    assert!(!desk.path("out").exists());
}

#[test]
fn a_study_takes_every_setting_of_a_recipe() {
    let desk = Desk::new();
    let settings =
        "--set kind=coil --set size=7 --set unique=true --set with=model --set count=true";
    desk.run(&format!("study {settings} --runs 3 -o out")).ok();
    assert_eq!(column(&rows(&desk, "out"), "solutions"), [1.0; 3]);
    let terrain = "--set kind=field --set size=20 --set density=5 --set ends=random --set mud=40";
    let table = summary(&format!("{terrain} --set solver=bfs,dijkstra --runs 20"));
    let costs = column(&table, "mean_cost");
    assert!(costs[1] < costs[0], "{costs:?}");
}

#[test]
fn a_seed_past_63_bits_survives_a_study_file() {
    let desk = Desk::new();
    desk.write("s.toml", "seed = 18446744073709551615\nruns = 2\npuzzle.kind = 'maze'");
    desk.run("study s.toml -o out").ok();
    desk.run("study out --runs 3 -o out").fails(0, &["2 runs were"]);
    desk.run("study out --runs 4 -o out").fails(0, &["3 runs were"]);
}

#[test]
fn every_built_in_study_is_a_file_that_reads_back_with_its_changes() {
    let desk = Desk::new();
    for study in daedal_study::BUILT_IN {
        desk.write("plain.toml", desk.run(&format!("study {} --show", study.name)).ok());
        let changed = desk.run("study plain.toml --runs 2 -s 5 --show").ok();
        assert!(changed.contains("seed = 5"), "{changed}");
        assert_eq!(
            desk.write("changed.toml", &changed).run("study changed.toml -s 5 --show").ok(),
            changed
        );
    }
    desk.write("mine.toml", desk.run("study harris --show --runs 30").ok());
    assert_eq!(desk.run("study mine.toml").ok(), desk.run("study harris --runs 30").ok());
}

#[test]
fn a_row_is_what_the_commands_give_for_its_seed() {
    let desk = Desk::new();
    desk.write("s.toml", STUDY).run("study s.toml -s 40 -o out").ok();
    let row = rows(&desk, "out").pop().unwrap();
    assert_eq!([&row["seed"], &row["solver"]], [&json!(42), &json!("tremaux")]);
    desk.run("maze -w 6 -H 6 -A wilson -s 42 -o maze.txt").ok();
    let stats = desk.run("stats maze.txt -f json").json();
    assert!(stats.as_object().unwrap().iter().all(|(key, value)| row[key] == *value), "{row}");
    assert_eq!(desk.run("solve maze.txt --with tremaux -f json").json()["walked"], row["walked"]);
}

#[test]
fn shards_run_in_memory_merge_into_the_rows_of_the_whole() {
    let settings =
        ["kind=field", "density=10,40", "runs=9"].map(|it| it.parse::<Setting>().unwrap());
    let (study, control) = (Study::from_settings(settings).unwrap(), Control::default());
    let copy = Study::parse(study.text()).unwrap();
    let shards =
        [1, 2].map(|part| copy.run_to_bytes(Shard::new(part, 2).unwrap(), &control).unwrap());
    let gather = |work: &dyn Fn(Output) -> daedal::Result<Findings>| {
        let mut runs = Vec::new();
        let mut each = |run: Run| {
            let untimed = run.iter().filter(|(name, _)| *name != "seconds");
            runs.push(Vec::from_iter(untimed.map(|(_, cell)| cell.clone())));
        };
        let findings = work(Output { each: Some(&mut each), ..Output::default() }).unwrap();
        (json!(findings), runs)
    };
    let merged = gather(&|output| study.merge_bytes(&[&shards[0], &shards[1]], output, &control));
    assert_eq!(merged, gather(&|output| study.run(Shard::WHOLE, output, &control)));
    assert_eq!(merged.1.len(), 18);
}

#[test]
fn repeats_and_seeds_that_make_no_puzzle_stay_in_the_rows() {
    assert_eq!(
        column(&summary("carvers --runs 50 --set size=1 --set algorithm=prim"), "runs"),
        [50.0]
    );
    let desk = Desk::new();
    desk.write(
        "s.toml",
        "runs = 2\nsolver = 'dfs'\n[puzzle]\nkind = 'coil'\nsize = 900\ntime_limit = 0",
    );
    desk.run("study s.toml -o out").fails(0, &["2 of the runs made no puzzle"]);
    let rows = rows(&desk, "out");
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["outcome"])), ["timed-out"; 2]);
    assert!(rows[0]["status"].is_null() && rows[0]["occupancy"].is_null());
}

#[test]
fn text_stays_text_in_every_output() {
    let (desk, name) = (Desk::new(), "=<script>&{size}");
    let study = format!(
        "title = '<script>'\nruns = 2\nsummary.by = 'recipe'\n\
         plot = {{ x = 'recipe', y = 'cells', title = 'From $5 to $10' }}\n[puzzle]\nkind = 'maze'\nsize = [2, 3]\nname = '{name}'"
    );
    desk.write("s.toml", study).run("study s.toml -o out --puzzles").ok();
    for file in ["out/report.html", "out/plot-1.svg"] {
        assert!(!desk.read(file).contains("<script") && desk.read(file).contains("&lt;script"));
    }
    assert!(desk.read("out/plot-1.svg").contains(">From $5 to $10<"));
    assert!(desk.read("out/rows.csv").contains(",'=<script>&2,"));
    assert!(desk.read("out/summary.csv").contains("\n'=<script>&2,"));
    assert!(desk.path("out/puzzles/000000---script--2/stats.json").exists());
}
