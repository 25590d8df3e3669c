//! `daedal book`.

mod class_set;
mod grading;
mod plan;
mod press;

use std::collections::HashSet;
use std::process::Command;

use serde_json::Value;

use crate::support::{Desk, daedal};

fn contents(desk: &Desk, flags: &str) -> Vec<Value> {
    let book = desk.run(&format!("book {flags} -f json -o b.pdf")).exits(0).json();
    book["puzzles"].as_array().unwrap().clone()
}

/// The command printed beside an answer, without the program's name.
fn command(puzzle: &Value) -> &str {
    puzzle["command"].as_str().unwrap().strip_prefix("daedal ").unwrap()
}

fn rows(puzzle: &Value) -> usize {
    command(puzzle).split(' ').skip_while(|&word| word != "-H").nth(1).unwrap().parse().unwrap()
}

#[test]
fn every_shape_rises_in_size_and_effort_and_keeps_its_corridors_wide() {
    let desk = Desk::new();
    let layouts = [("square", 1, 5.0), ("hex", 2, 4.0), ("triangle", 4, 3.0), ("circle", 1, 6.0)];
    for (shape, per_page, corridor) in layouts.into_iter().chain([("coil", 6, 5.0)]) {
        let flags = format!("--per-page {per_page} --min-corridor {corridor} --binding-margin 15");
        let puzzles = contents(&desk, &format!("--count 40 --shape {shape} -s 1 {flags}"));
        assert_eq!(puzzles.len(), 40);
        for pair in puzzles.windows(2) {
            assert!(rows(&pair[0]) <= rows(&pair[1]), "{pair:?}");
            assert!(pair[0]["effort"].as_f64() <= pair[1]["effort"].as_f64(), "{pair:?}");
        }
        let width = |puzzle: &Value| puzzle["corridor_mm"].as_f64().unwrap();
        assert!(puzzles.iter().all(|puzzle| width(puzzle) >= corridor), "{shape}");
        assert!(width(&puzzles[39]) < corridor * 1.4, "{shape} wastes the page");
        assert!(rows(&puzzles[0]) < rows(&puzzles[39]));
        assert_eq!(puzzles[39]["page"], 2 + 39 / per_page);
    }
}

#[test]
fn very_wide_corridors_make_cells_larger_than_usual() {
    let puzzles = contents(&Desk::new(), "--count 2 --shape square,hex --min-corridor 16 -s 1");
    assert!(puzzles.iter().all(|puzzle| puzzle["corridor_mm"].as_f64() >= Some(16.0)));
}

#[test]
fn the_printed_recipes_make_different_puzzles_and_coil_boards_have_one_answer() {
    let desk = Desk::new();
    let flags = "--count 24 --shape triangle,coil --min-size 5 --max-size 6 -s 2";
    let mut seen = HashSet::new();
    for puzzle in contents(&desk, flags) {
        desk.run(&format!("{} -o p.json", command(&puzzle))).ok();
        assert!(seen.insert(desk.run("draw p.json").ok()), "{puzzle} is a repeat");
        if puzzle["shape"] == "coil" {
            assert_eq!(desk.run("solve p.json --count -f json").json()["solutions"], 1);
        }
    }
    assert_eq!(seen.len(), 24);
}

#[test]
fn a_recipe_names_the_mask_file() {
    let desk = Desk::new();
    desk.write("my cross.txt", ".#.\n###\n.#.\n");
    let puzzles = contents(&desk, "--count 2 --mask 'my cross.txt' -s 1");
    assert!(command(&puzzles[1]).ends_with("--mask 'my cross.txt'"));
    desk.run(command(&puzzles[1])).ok();
}

#[test]
fn one_seed_gives_one_file_at_any_thread_count() {
    let desk = Desk::new();
    let bytes = |flags: &str| {
        desk.run(&format!("book --count 6 --shape circle,coil --max-size 9 {flags} -o b.pdf")).ok();
        std::fs::read(desk.path("b.pdf")).unwrap()
    };
    assert!(bytes("-s spring --threads 1") == bytes("-s spring --threads 3"));
    assert!(bytes("-s spring") != bytes("-s summer"));
}

#[test]
fn a_seed_keeps_its_puzzles_in_later_releases() {
    let puzzles = contents(&Desk::new(), "--count 4 --shape square,circle --max-size 12 -s 1");
    let seeds = ["-s 52914391", "-s 259422769", "-s 932651216", "-s 353383807"];
    for (puzzle, seed) in puzzles.iter().zip(seeds) {
        assert!(command(puzzle).contains(seed), "{puzzle}");
    }
}

#[test]
fn what_cannot_be_printed_is_refused_with_the_reason() {
    let book = |flags: &str| daedal(&format!("book {flags} -o b.pdf"));
    book("--count 5 --per-page 6 --min-size 2 --max-size 2").fails(6, &["found only", "5"]);
    book("--count 0").fails(2, &["--count"]);
    book("--per-page 3").fails(2, &["1, 2, 4 or 6"]);
    book("--shape hexagon").fails(2, &["did you mean `hex`"]);
    book("--max-size 90").fails(2, &["does not fit", "--min-corridor"]);
    book("--min-corridor 60").fails(2, &["does not fit"]);
    book("--min-corridor nan").fails(2, &["--min-corridor"]);
    book("--title \u{10fffd}").fails(2, &["--title", "U+10FFFD", "--font"]);
    book("--paper 6x9").fails(2, &["--paper", "6x9in"]);
    book("--level 6").fails(2, &["--level", "1 to 5"]);
    book("--level 5 --per-page 6 --min-corridor 9").fails(6, &["level 5", "--min-corridor"]);
    book("--print kdp --paper 6x9in").fails(2, &["24 to 828 pages"]);
    book("--print kdp --paper a3 --pages 24").fails(2, &["8.5 inches"]);
    book("--count 30 --pages 10").fails(2, &["--pages", "take 36"]);
    book("--redo 13").fails(2, &["no puzzle 13"]);
    book("--shape hex -A division").fails(2, &["division"]);
    daedal("book -o b.png").fails(2, &["PDF"]);
}

fn tool(desk: &Desk, line: &str) -> String {
    let words: Vec<_> = line.split(' ').collect();
    let run = Command::new(words[0]).args(&words[1..]).current_dir(desk.path("")).output().unwrap();
    assert!(run.status.success(), "{line}: {run:?}");
    String::from_utf8(run.stdout).unwrap()
}

#[test]
#[ignore = "needs qpdf and Poppler"]
fn the_pdf_is_sound_and_users_words_stay_words() {
    let (desk, title) = (Desk::new(), r"Été Λαβύρινθοι Лабиринты) Tj \(<&");
    let shapes = "square,hex,triangle,circle,coil";
    let puzzles = contents(&desk, &format!("--count 5 --shape {shapes} --title '{title}' -s 1"));
    tool(&desk, "qpdf --check b.pdf");
    assert_eq!(tool(&desk, "qpdf --show-npages b.pdf"), "7\n");
    assert!(tool(&desk, "pdftotext -f 2 -l 2 b.pdf -").contains(title));
    let key = tool(&desk, "pdftotext -raw -f 7 b.pdf -").replace('\n', " ");
    assert!(puzzles.iter().all(|puzzle| key.contains(command(puzzle))), "{key}");
}

#[test]
#[ignore = "needs Poppler"]
fn a_printed_maze_is_the_one_its_recipe_makes_and_keeps_clear_of_the_spine() {
    let desk = Desk::new();
    let puzzles =
        contents(&desk, "--count 2 --max-size 15 --binding-margin 20 --paper letter -s 5");
    tool(&desk, "pdftoppm -r 127 -png b.pdf page");
    for (puzzle, page) in puzzles.iter().zip([2, 3]) {
        let pixels = image::open(desk.path(&format!("page-{page}.png"))).unwrap();
        // Five pixels a millimetre, on paper of 215.9 by 279.4.
        assert_eq!((pixels.width(), pixels.height()), (1080, 1397));
        let spine = pixels.crop_imm(if page == 3 { 0 } else { 915 }, 0, 165, 1397);
        assert!(spine.into_luma8().iter().all(|&shade| shade == 255));
        pixels.crop_imm(0, 210, 1080, 1100).save(desk.path("maze.png")).unwrap();
        desk.run(&format!("{} -o maze.txt", command(puzzle))).ok();
        let steps = |file| desk.run(&format!("solve {file} -f json")).json()["steps"].as_u64();
        assert_eq!(steps("maze.png").map(|cells| 2 * cells + 2), steps("maze.txt"));
    }
}
