//! Plans, redoing a puzzle, and exported pictures.

use super::{command, contents};
use crate::support::Desk;

const STORED_PLAN: &str = include_str!("../../stored/book.toml");

fn bytes(desk: &Desk, name: &str) -> Vec<u8> {
    std::fs::read(desk.path(name)).unwrap()
}

#[test]
fn a_saved_plan_makes_the_same_book_from_any_folder() {
    let desk = Desk::new();
    desk.write("cross.txt", ".#.\n###\n.#.\n");
    std::fs::create_dir(desk.path("plans")).unwrap();
    let flags = "-n 4 --shape square --shape hex --mask cross.txt --max-size 12 --landscape \
                 --paper 7x10in --binding-margin 0.2in --language fr --title 'A \"b\" #c'";
    desk.run(&format!("book {flags} -o first.pdf --save-plan plans/plan.toml")).ok();
    desk.run("book plans/plan.toml -o second.pdf").ok();
    assert!(bytes(&desk, "first.pdf") == bytes(&desk, "second.pdf"));
}

#[test]
fn the_stored_plan_keeps_its_puzzles() {
    let desk = Desk::new();
    let puzzles = contents(desk.write("plan.toml", STORED_PLAN), "plan.toml");
    let commands: Vec<_> = puzzles.iter().map(command).collect();
    assert_eq!(commands, Vec::from_iter(include_str!("../../stored/book.txt").lines()));
    for command in commands {
        desk.run(command).ok();
    }
}

#[test]
fn redo_replaces_one_puzzle_and_keeps_the_comments_of_the_plan() {
    let desk = Desk::new();
    let mut before = contents(desk.write("plan.toml", STORED_PLAN), "plan.toml");
    for number in [2, 2, 3, 6, 7] {
        let after = contents(&desk, &format!("plan.toml --redo {number} --save-plan plan.toml"));
        for (old, new) in before.iter().zip(&after) {
            assert_eq!(command(old) != command(new), old["number"] == number, "{old} {new}");
            assert_eq!([&old["level"], &old["shape"]], [&new["level"], &new["shape"]]);
        }
        before = after;
    }
    assert_eq!(contents(&desk, "plan.toml"), before);
    assert!(desk.read("plan.toml").contains("# For the youngest."));
}

#[test]
fn a_book_has_the_pages_that_were_asked_for() {
    let desk = Desk::new();
    for (pages, flags) in [(9, ""), (16, "--chapter-pages --contents"), (7, "--per-page 4")] {
        let flags = format!("--pages {pages} {flags} --shape square,hex --level 1 -s 1");
        assert_eq!(desk.run(&format!("book {flags} -o b.pdf -f json")).json()["pages"], pages);
    }
}

#[test]
fn a_fault_in_a_plan_is_named_with_its_line() {
    let desk = Desk::new();
    for (plan, status, words) in [
        ("seed = 1\ntitel = 'A'", 3, ["line 2", "did you mean"]),
        ("seed = 1\nmargin = 2", 3, ["plan.toml: line 2", "\"margin\" must be from 5"]),
        ("[[chapter]]\n[[chapter]]\nlevel = 9", 3, ["line 3: chapter 2", "1 to 5"]),
        ("[chapter]\ncount = 2", 3, ["line 1", "[[chapter]]"]),
        ("count = 2\n[puzzle.1]\nshape = 'hexagon'", 3, ["line 3: puzzle 1", "mean \"hex\""]),
        ("title = 'A\n", 3, ["plan.toml", "line 1"]),
        ("version = 77\nnew = 1", 3, ["plan.toml", "77"]),
        ("count = 2\n[puzzle.3]\nseed = 1", 2, ["no puzzle 3", "1 to 2"]),
        ("[[chapter]]\nshape = 'hex,coil'", 2, ["chapter 1", "level"]),
        ("font = 'plan.toml'", 3, ["plan.toml", "TrueType"]),
    ] {
        desk.write("plan.toml", plan).run("book plan.toml -o b.pdf").fails(status, &words);
    }
}

#[test]
fn no_output_replaces_a_file_that_the_book_reads() {
    let desk = Desk::new();
    desk.write("shape", ".#.\n###\n.#.\n").write("plan", "count = 1\nmask = 'shape'");
    desk.write("puzzle-1.svg", "###\n#.#\n###\n");
    for flags in [
        "plan -o plan",
        "plan --cover shape",
        "plan --save-plan shape",
        "--names shape --save-plan shape",
        "-n 1 --mask puzzle-1.svg --export .",
    ] {
        desk.run(&format!("book {flags}")).fails(2, &["would replace"]);
    }
    desk.run("book -o b.pdf --cover b.pdf").fails(2, &["same file"]);
}

#[test]
fn exported_pictures_have_the_size_asked_for_and_show_the_books_maze() {
    let desk = Desk::new();
    let flags = "-n 2 --level 2 --corridors plain -s 1 --export out --export-size 3x4in";
    let puzzles = contents(&desk, &format!("{flags} --export-as png --dpi 150"));
    assert_eq!(desk.names("out"), ["answer-1.png", "answer-2.png", "puzzle-1.png", "puzzle-2.png"]);
    assert_eq!(image::image_dimensions(desk.path("out/answer-2.png")).unwrap(), (450, 600));
    assert_eq!(desk.run("solve out/puzzle-2.png -f json").json()["steps"], puzzles[1]["steps"]);
    contents(&desk, flags);
    assert!(desk.read("out/puzzle-1.svg").contains(r#"width="216pt" height="288pt""#));
}
