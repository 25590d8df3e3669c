//! Datasets, read back from the files that `daedal study` writes.

use std::collections::HashSet;
use std::fs::{self, File};

use daedal::{Grid, Puzzle};
use daedal_study::Study;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::Field;
use serde_json::{Value, json};

use crate::support::{Desk, daedal};

pub fn table(desk: &Desk, name: &str) -> SerializedFileReader<File> {
    SerializedFileReader::new(File::open(desk.path(&format!("{name}.parquet"))).unwrap()).unwrap()
}

pub fn records(desk: &Desk, name: &str) -> Vec<Value> {
    let value = |field: &Field| match field {
        Field::Long(number) => json!(number),
        Field::Double(number) => json!(number),
        Field::Bool(flag) => json!(flag),
        Field::Str(text) => json!(text),
        _ => Value::Null,
    };
    let record = |row: parquet::record::Row| {
        row.get_column_iter().map(|(key, field)| (key.clone(), value(field))).collect()
    };
    table(desk, name).into_iter().map(|row| record(row.unwrap())).collect()
}

/// The header and the values of a NumPy file.
pub fn array(desk: &Desk, name: &str) -> (String, Vec<u8>) {
    let bytes = fs::read(desk.path(&format!("{name}.npy"))).unwrap();
    let start = 10 + usize::from(u16::from_le_bytes([bytes[8], bytes[9]]));
    assert_eq!((&bytes[..8], start % 64), (&b"\x93NUMPY\x01\x00"[..], 0));
    (String::from_utf8(bytes[10..start].to_vec()).unwrap(), bytes[start..].to_vec())
}

/// Makes a dataset, and gives its records and the count of what became of its candidates.
fn make(args: &str) -> (Vec<Value>, Value) {
    let desk = Desk::new();
    let found = desk.run(&format!("study dataset {args} -o out -f json")).exits(0).json();
    (records(&desk, "out/data"), found["candidates"][0].clone())
}

/// A maze's inner walls.
fn walls(record: &Value) -> Grid {
    let text = record["puzzle"].as_str().unwrap().replace(['S', 'G'], ".");
    let lines: Vec<_> = text.lines().map(|line| &line[1..line.len() - 1]).collect();
    Grid::from_rows(&lines[1..lines.len() - 1])
}

fn images(record: &Value) -> [Grid; 8] {
    let walls = walls(record);
    std::array::from_fn(|symmetry| walls.oriented(symmetry as u8))
}

#[test]
fn asking_for_more_distinct_puzzles_than_exist_is_an_error() {
    let desk = Desk::new();
    let tiny = "study dataset --set size=2 --set algorithm=wilson";
    desk.run(&format!("{tiny} --runs 5 -o five")).fails(6, &["only 4 of 5", "duplicates"]);
    assert!(
        !desk.path("five/data.parquet").exists() && !desk.path("five/data.parquet.part").exists()
    );
    desk.run(&format!("{tiny} --runs 4")).ok();
    desk.run(&format!("{tiny} --runs 5 --set distinct=none")).ok();
}

#[test]
fn there_are_exactly_as_many_as_asked_and_the_rejects_are_counted() {
    let (records, counts) = make("--runs 300 --set size=4");
    assert_eq!(
        (records.len(), HashSet::<_>::from_iter(records.iter().map(walls)).len()),
        (300, 300)
    );
    let (all, _) = make(&format!("--runs {} --set size=4 --set distinct=none", counts["tried"]));
    assert_eq!(HashSet::<_>::from_iter(all.iter().map(walls)).len(), 300);
    assert_eq!((&counts["kept"], &counts["duplicates"]), (&json!(300), &json!(all.len() - 300)));
}

#[test]
fn records_depend_on_neither_the_threads_nor_the_count() {
    let settings = "--set size=4 --set 'where={solution={min=18}}'";
    let (first, _) = make(&format!("--runs 99 {settings} --threads 1"));
    for count in [99, 100, 101] {
        let (records, _) = make(&format!("--runs {count} {settings} --threads 4"));
        assert_eq!((records.len(), &records[..99]), (count, &first[..]));
    }
}

#[test]
fn neighbouring_seeds_give_unrelated_datasets() {
    let both = [make("--runs 50 -s 1").0, make("--runs 50 -s 2").0].concat();
    assert_eq!(HashSet::<_>::from_iter(both.iter().map(walls)).len(), 100);
}

#[test]
fn no_layout_or_mirror_image_is_in_two_splits_even_of_two_datasets() {
    let desk = Desk::new();
    let study =
        "study dataset --set size=5 --set ends=random --set 'splits={train=8000,test=2000}'";
    desk.run(&format!("{study} -o out")).ok();
    desk.run(&format!("{study} --runs 500 -s 2 -o other")).ok();
    let [train, test, other] =
        ["out/train", "out/test", "other/test"].map(|name| records(&desk, name));
    assert_eq!([train.len(), test.len(), other.len()], [8000, 2000, 100]);
    assert_eq!(HashSet::<_>::from_iter(train.iter().chain(&test).map(walls)).len(), 10_000);
    let seen: HashSet<_> = train.iter().map(walls).collect();
    assert!(!test.iter().chain(&other).flat_map(images).any(|image| seen.contains(&image)));
    let end =
        |row: &Value, end: &str| ["x", "y"].map(|axis| row[format!("{end}_{axis}")].to_string());
    assert_eq!(
        HashSet::<_>::from_iter(train.iter().map(|row| (end(row, "start"), end(row, "goal"))))
            .len(),
        25 * 24
    );
}

#[test]
fn symmetry_keeps_one_of_each_class_on_every_tiling() {
    // The spanning trees of each, up to rotation and reflection: 3×3 squares have 192 in 28
    // classes; a wheel of six spokes has 320 in 33; four hexagons in a rhombus have 8 in 3.
    for (settings, classes) in [
        ("size=3", 28),
        ("size=3 --set ends=centre", 28),
        ("size=2 --set shape=circle", 33),
        ("size=2 --set shape=hex", 3),
    ] {
        let study =
            "study dataset --set algorithm=wilson --set distinct=symmetry --set patience=3000";
        daedal(&format!("{study} --runs 400 --set {settings}"))
            .fails(6, &[&format!("only {classes} of")]);
    }
    let (records, _) = make(
        "--runs 100 --set width=3 --set height=4 --set algorithm=wilson --set distinct=symmetry",
    );
    let mut seen = HashSet::new();
    for record in &records {
        assert!(!seen.contains(&walls(record)));
        seen.extend(images(record));
    }
}

#[test]
fn strata_are_filled_evenly_within_the_filter() {
    let strata = "stratify={solution=[38,50,62], algorithm=[\"prim\",\"backtracker\"]}";
    let (records, counts) = make(&format!(
        "--runs 42 --set algorithm=prim,backtracker --set '{strata}' --set 'where={{dead_ends={{max=33}}}}'"
    ));
    let number = |record: &Value, key: &str| record[key].as_u64().unwrap();
    let count = |(lengths, algorithm): (std::ops::Range<u64>, &str)| {
        records
            .iter()
            .filter(|r| lengths.contains(&number(r, "solution")) && r["algorithm"] == algorithm)
            .count()
    };
    let strata =
        [(38..50, "prim"), (38..50, "backtracker"), (50..62, "prim"), (50..62, "backtracker")];
    assert_eq!(strata.map(count), [11, 11, 10, 10]);
    assert!(
        records.iter().all(|record| number(record, "dead_ends") <= 33)
            && number(&counts, "filtered") > 0
    );
    daedal("study dataset --runs 4 --set 'stratify={solution=[0,9,999]}' --set patience=50")
        .fails(6, &["only 2 of 4", "solution from 0 to under 9"]);
}

#[test]
fn every_kind_reads_back_with_its_solution_and_measures() {
    let kinds = [
        "size=3,40",
        "ends=random",
        "ends=farthest --set braid=0.5",
        "shape=hex,triangle,circle",
        "kind=field --set solvable=true",
        "kind=coil --set extra_measures=grade",
    ];
    for settings in kinds {
        for record in make(&format!("--runs 6 --set {settings}")).0 {
            let puzzle: Puzzle = record["puzzle"].as_str().unwrap().parse().unwrap();
            let solution = puzzle.parse_solution(record["moves"].as_str().unwrap()).unwrap();
            assert_eq!(puzzle.stats()["open"], record["open"], "{settings}");
            assert!(record["solution"].is_null() || record["solution"] == solution.moves());
        }
    }
}

#[test]
fn arrays_show_the_same_puzzles_padded_to_the_largest() {
    let desk = Desk::new();
    desk.run("study dataset --runs 4 --set width=3,40 --set height=3 --set ends=random -o out")
        .ok();
    let [(header, puzzles), (_, solutions), (fields, measures)] =
        ["puzzles", "solutions", "measures"].map(|name| array(&desk, &format!("out/data-{name}")));
    assert!(
        header.contains("'shape': (4,7,81,)") && fields.contains("('seed', '<i8')"),
        "{header}"
    );
    for (n, record) in records(&desk, "out/data").iter().enumerate() {
        let symbols = |line: &str| format!("{line:#<81}").into_bytes();
        let text: Vec<u8> = record["puzzle"].as_str().unwrap().lines().flat_map(symbols).collect();
        let expected = Vec::from_iter(text.iter().map(|&symbol| u8::from(symbol == b'#')));
        assert_eq!(puzzles[n * 567..][..567], expected);
        let (mut at, mut route) =
            (text.iter().position(|&symbol| symbol == b'S').unwrap(), vec![0; 567]);
        for letter in record["moves"].as_str().unwrap().chars() {
            let way = "URDL".find(letter).unwrap();
            route[at] = way as u8 + 1;
            at = at.wrapping_add_signed([-81, 1, 81, -1][way]);
        }
        route[at] = 9;
        assert_eq!((text[at], &solutions[n * 567..][..567]), (b'G', &route[..]));
        let seed = record["seed"].as_u64().unwrap().to_le_bytes();
        assert_eq!(measures[n * measures.len() / 4 + 16..][..8], seed);
    }
    desk.run("study dataset --runs 4 --set kind=coil -o coil").ok();
    let [board, order] =
        ["puzzles", "solutions"].map(|name| array(&desk, &format!("coil/data-{name}")).1);
    assert!(
        board.len() == 400
            && board.iter().zip(order).all(|(&wall, mark)| (wall == 1) == (mark == 0))
    );
}

#[test]
fn a_dataset_in_memory_is_the_one_on_disk_and_never_changes() {
    let desk = Desk::new();
    desk.run("study dataset --runs 30 -o out").ok();
    let study = Study::open(desk.path("out")).unwrap();
    let collected = study.collect(&mut |_| {}, &Default::default()).unwrap();
    assert_eq!(collected.shape, [30, 21, 21]);
    assert_eq!(collected.puzzles, array(&desk, "out/data-puzzles").1);
    assert_eq!(collected.solutions, array(&desk, "out/data-solutions").1);
    for (shape, expected) in
        [("square", [527986949, 527986950, 527986951]), ("hex", [527986947, 527986948, 527986949])]
    {
        desk.run(&format!(
            "study dataset --set shape={shape} --set 'splits={{a=3,b=3}}' -o {shape}"
        ))
        .ok();
        let seeds = records(&desk, &format!("{shape}/b"));
        assert_eq!(Vec::from_iter(seeds.iter().map(|record| &record["seed"])), expected);
    }
}

#[test]
fn solvable_fields_with_random_ends_all_have_a_route() {
    let (records, _) = make(
        "--runs 200 --set kind=field --set size=30 --set density=40 --set solvable=true --set ends=random",
    );
    assert!(
        records.iter().all(|record| record["solution"].is_u64() && record["moves"].is_string())
    );
}

#[test]
fn random_ends_leave_no_gate_open() {
    for record in make("--runs 20 --set size=4 --set ends=random").0 {
        let lines: Vec<_> = record["puzzle"].as_str().unwrap().lines().collect();
        assert_eq!([lines[0], lines[8]], ["#########"; 2]);
        assert!(lines.iter().all(|line| line.starts_with('#') && line.ends_with('#')));
    }
}

#[test]
fn a_record_s_numbers_describe_its_arrays() {
    for (settings, unit) in [
        ("ends=corners,farthest,centre,random", "grid"),
        ("'mask=[\"###\",\"#..\",\"###\"]' --set collectibles=2", "grid"),
        ("kind=field --set solvable=true", "grid"),
        ("shape=hex", "cells"),
        ("shape=circle --set ends=random", "cells"),
    ] {
        let desk = Desk::new();
        desk.run(&format!(
            "study dataset --runs 12 --set size=6 --set distinct=none --set {settings} -o out"
        ))
        .ok();
        let (header, solutions) = array(&desk, "out/data-solutions");
        let columns: usize = header.rsplit(',').nth(1).unwrap().parse().unwrap();
        for (record, marks) in
            records(&desk, "out/data").iter().zip(solutions.chunks(solutions.len() / 12))
        {
            let number = |key: &str| record[key].as_u64().unwrap() as usize;
            let mark = |end: &str| {
                marks[number(&format!("{end}_y")) * columns + number(&format!("{end}_x"))]
            };
            assert_eq!(record["unit"], unit, "{settings}");
            assert!((1..9).contains(&mark("start")) && mark("goal") == 9, "{settings}: {record}");
            assert_eq!(marks.iter().filter(|&&mark| mark != 0).count(), number("solution") + 1);
            let puzzle: Puzzle = record["puzzle"].as_str().unwrap().parse().unwrap();
            let solution = puzzle.parse_solution(record["moves"].as_str().unwrap()).unwrap();
            assert_eq!(solution.moves(), number("solution"), "{settings}");
        }
    }
}

#[test]
fn fields_with_costs_keep_them_and_their_cheapest_route() {
    let desk = Desk::new();
    let terrain = "--set kind=field --set size=12 --set density=10 --set mud=30 --set water=20";
    desk.run(&format!(
        "study dataset --runs 20 {terrain} --set ends=random --set solvable=true -o out"
    ))
    .ok();
    let (_, costs) = array(&desk, "out/data-costs");
    let costs: Vec<_> =
        costs.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
    assert!([1.0, 3.0, 9.0, f32::INFINITY].iter().all(|cost| costs.contains(cost)));
    let mut detours = 0;
    for (record, costs) in records(&desk, "out/data").iter().zip(costs.chunks(144)) {
        let puzzle: Puzzle = record["puzzle"].as_str().unwrap().parse().unwrap();
        let solution = puzzle.parse_solution(record["moves"].as_str().unwrap()).unwrap();
        let paid: f32 =
            solution.route().unwrap()[1..].iter().map(|at| costs[at.y * 12 + at.x]).sum();
        let solve = |solver| json!(puzzle.solve_with(solver, &Default::default()).unwrap());
        assert_eq!([&record["least_cost"], &solve("dijkstra")["cost"]], [&json!(paid); 2]);
        detours += usize::from(solve("bfs")["cost"] != record["least_cost"]);
    }
    assert!(detours > 0);
}

#[test]
fn a_folder_has_a_card_and_parquet_statistics_but_a_user_s_readme_stays() {
    let desk = Desk::new();
    desk.run("study dataset --runs 10 -o out").ok();
    assert!(desk.read("out/README.md").contains("- split: \"train\"\n    path: \"data.parquet\""));
    let table = table(&desk, "out/data");
    let columns = table.metadata().row_group(0).columns();
    let solution =
        columns.iter().find(|column| column.column_descr().name() == "solution").unwrap();
    assert!(solution.statistics().is_some_and(|statistics| statistics.max_bytes_opt().is_some()));
    desk.write("README.md", "mine");
    desk.run("study dataset --runs 10 -o .").fails(0, &["no dataset card"]);
    desk.run("study dataset --runs 11 -o . --restart").ok();
    assert_eq!(desk.read("README.md"), "mine");
}

#[test]
fn what_a_dataset_cannot_do_is_refused() {
    daedal("study dataset --set formats=searchformer").fails(2, &["needs a `trace`"]);
    daedal("study dataset --set formats=hrm --set shape=hex").fails(2, &["`hrm` holds only"]);
    daedal("study dataset --set ties=UDL").fails(2, &["each of U, D, L and R"]);
    daedal("study dataset --set 'splits={train=0.8,test=0.1}'").fails(2, &["add up to 0.9"]);
    daedal("study dataset --set 'splits={\"../up\"=1}'").fails(2, &["names files"]);
    daedal("study dataset --set 'where={soluton=4}'").fails(2, &["did you mean `solution`"]);
    daedal("study dataset --set stratify=solution").fails(2, &["give its bins"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn a_million_distinct_mazes_are_written_in_under_500_mib() {
    let desk = Desk::new();
    let peak =
        crate::study::peak_mib(&desk, "study dataset --runs 1000000 --set formats=parquet -o out");
    assert!(peak < 500.0, "{peak}");
    assert_eq!(table(&desk, "out/data").metadata().file_metadata().num_rows(), 1_000_000);
}
