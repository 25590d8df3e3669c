//! `daedal maze`.

use crate::support::{Desk, daedal};
use crate::terminal::Terminal;

const TINY: &str = "maze -w 2 -H 3 --seed 2024";

#[test]
fn the_published_maze_has_the_published_measures() {
    let out = daedal("maze -d easy --seed 2024 --quiet --stats").ok();
    assert!(out.starts_with("start\n* ***********\n* *     *   *\n"));
    assert!(out.ends_with(
        "*********** *\nend\ncells 169   open 73   dead ends 3   junctions 3\n\
         longest corridor 9   solution 34   solution share 48%   difficulty 36\n"
    ));
    let braided = daedal("maze -d easy -s 2024 -b 0.5 --stats").ok();
    assert!(braided.contains("dead ends 1   opened 2   junctions 5"));
    assert!(daedal("maze -d easy -s 2024 -b --stats").ok().contains("dead ends 0   opened 3"));
}

#[test]
fn saves_are_py_mazes_byte_for_byte() {
    for (options, golden) in [
        ("-d easy --seed 2024 -c 4", include_str!("../golden/save-easy.txt")),
        (
            "-w 2 -H 3 --seed 2024 -c 2 --solve --stats --format json",
            include_str!("../golden/save-tiny.json"),
        ),
        (
            "-d easy --seed winter -A prim -c 3 --mode quest --format json",
            include_str!("../golden/save-quest.json"),
        ),
    ] {
        let mut ours = daedal(&format!("maze {options} --save -")).ok();
        if let Some(recipe) = ours.find(", \"recipe\": {") {
            ours.replace_range(recipe..=recipe + ours[recipe..].find('}').unwrap(), "");
        }
        assert_eq!(ours, golden);
        let flags = if golden.contains("stats") { "-S --stats" } else { "" };
        let format = if golden.starts_with('{') { "json" } else { "text" };
        assert_eq!(
            Desk::new().pipe(golden, &format!("maze -l - -o - -f {format} {flags}")).ok(),
            golden
        );
    }
}

#[test]
fn items_cover_the_route() {
    let rows = "start\n*.***\n*.* *\n*.* *\n*$..*\n***.*\n*$ .*\n***.*\nend\n";
    assert_eq!(daedal(&format!("{TINY} -c 2 -S -q")).ok(), rows);
    assert_eq!(
        daedal(&format!("{TINY} -c 2 -a")).ok(),
        format!("Generating maze...\n\n{rows}seed: 2024\n")
    );
    let quest = daedal("maze -s 1 -m quest --quest-stages 2 -S -q").ok();
    assert_eq!(['+', '&', '@'].map(|mark| quest.matches(mark).count()), [2, 2, 1]);
}

#[test]
fn output_writes_instead_of_printing_and_save_does_both() {
    let desk = Desk::new();
    assert!(desk.run(&format!("{TINY} -o a.txt --stats")).ok().starts_with("cells 35"));
    assert!(
        desk.run(&format!("{TINY} --save b.txt")).ok().ends_with("end\nseed: 2024\nsaved: b.txt\n")
    );
    assert_eq!(desk.read("a.txt"), desk.read("b.txt"));
    assert_eq!(desk.run(&format!("{TINY} --save - --stats")).ok(), desk.read("a.txt"));
    assert_eq!(desk.run(&format!("{TINY} -o c.json -f json --stats")).json()["open"], 13);
    assert_eq!(desk.run("maze -l c.json -q -w 50").ok(), desk.run(&format!("{TINY} -q")).ok());
}

#[test]
fn a_drawn_seed_is_shown_and_makes_the_maze_again() {
    let first = daedal("maze").ok();
    let seed = first.lines().last().and_then(|line| line.strip_prefix("seed: ")).unwrap();
    assert_eq!(daedal(&format!("maze -s {seed}")).ok(), first);
    assert_eq!(daedal("maze -s -7 -q").ok(), daedal("maze -s 7 -q").ok());
}

#[test]
fn a_loaded_maze_with_no_route_is_printed_before_the_verdict() {
    let desk = Desk::new();
    desk.write("shut.txt", "#.###\n#.#.#\n###.#\n");
    let load = "maze -l shut.txt --wall-char '#' --open-char . -q";
    let solved = desk.run(&format!("{load} -S")).exits(5);
    assert_eq!(solved.out, "start\n* ***\n* * *\n*** *\nend\n");
    assert!(desk.run(&format!("{load} --stats")).ok().contains("solution none"));
}

#[test]
fn a_loaded_maze_is_given_a_quest_if_it_has_none() {
    let desk = Desk::new();
    desk.run("maze -s 3 -o maze.json").ok();
    let document = desk.run("maze -l maze.json -m quest -f json").json();
    assert_eq!(document["quest"]["doors"].as_array().unwrap().len(), 3);
    assert!(document["seed"] == 3 && document["recipe"].is_null());
}

#[test]
fn every_shape_and_mask_saves_loads_and_measures_alike() {
    let desk = Desk::new();
    desk.write("letters.txt", "#  #  ###\n####   # \n#  #  ###\n");
    for shape in ["square", "hex", "triangle", "circle"] {
        for more in ["", "--ends farthest", "--mask letters.txt -H 12 -c 2 -m quest"] {
            let made =
                desk.run(&format!("maze --shape {shape} {more} -s 1 -q -S --stats --save m.json"));
            assert_eq!(desk.run("maze -l m.json -q -S --stats").ok(), made.ok(), "{shape} {more}");
        }
    }
    desk.run("maze --mask letters.txt").fails(0, &["in pieces"]);
}

#[test]
fn the_recipe_of_a_search_is_a_command_that_makes_the_same_maze() {
    let found = daedal("maze --mask '##.#/####' -w 12 --target-difficulty 55 -s 1 --stats").ok();
    let (maze, recipe) = found.split_once("recipe: daedal ").unwrap();
    assert!(maze.contains("difficulty 55"));
    assert_eq!(daedal(&format!("{} --stats", recipe.trim())).ok(), maze);
    daedal("maze -w 2 -H 2 --target-difficulty 99").fails(6, &["no maze of difficulty 99"]);
}

#[test]
fn bad_requests_are_refused_and_leave_the_old_file_whole() {
    let desk = Desk::new();
    desk.write("old.txt", "old")
        .write("blank.txt", "...\n...\n")
        .write("cut.txt", "# py_maze save 1\n* *\n*\n");
    for (options, status, cause) in [
        ("-w 0", 2, "at least 1"),
        ("-w -3", 2, "--width"),
        ("-w 99999 -H 99999", 2, "too large"),
        ("-A krusgal", 2, "did you mean `kruskal`"),
        ("--shape hexx", 2, "did you mean `hex`"),
        ("--shape circle -A division", 2, "only squares"),
        ("--shape hex", 2, ".json"),
        ("-b 2", 2, "0 to 1"),
        ("-b nan", 2, "must be a number"),
        ("-w 3 -H 3 --remove-walls 5", 2, "only 4"),
        ("-m quest --quest-stages 0", 2, "1 to 9"),
        ("--wall-char x --open-char x", 2, "differ"),
        ("--mask blank.txt", 3, "blank.txt"),
        ("--mask nothing.png", 4, "nothing.png"),
        ("-l cut.txt", 3, "cut.txt"),
        ("-l nothing.txt", 4, "nothing.txt"),
    ] {
        desk.run(&format!("maze {options} -o old.txt")).fails(status, &[cause]);
        assert_eq!(desk.read("old.txt"), "old");
    }
    desk.run("maze --quest-stages 0 -m chase --chase-speed fast").fails(0, &["not a number"]);
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix terminal")]
fn a_terminal_changes_the_drawing_but_never_the_maze() {
    let desk = Desk::new();
    for (width, drawn) in [(9, "├"), (30, "▀"), (60, "wider than this terminal")] {
        let maze = format!("maze -w {width} -H 3 -s 1");
        let screen = Terminal::run(&desk, &format!("{maze} --save seen.txt")).ends(0);
        assert!(screen.contains(drawn), "{screen}");
        assert_eq!(desk.read("seen.txt"), desk.run(&format!("{maze} -o -")).ok());
    }
}

#[test]
fn a_tall_drawing_is_printed_whole() {
    let drawing = daedal("maze --shape hex -w 3 -H 300 -s 1 -q").ok();
    assert_eq!(drawing.lines().count(), 601);
    assert_eq!(['S', 'G'].map(|end| drawing.matches(end).count()), [1, 1]);
}

#[test]
fn a_printed_maze_reads_back_however_much_of_it_the_route_covers() {
    for size in ["-w 6 -H 1", "-w 12 -H 12"] {
        let printed = daedal(&format!("maze {size} -s 1 --solve")).ok();
        let stats = daedal(&format!("maze {size} -s 1 --stats -f json")).json();
        assert_eq!(Desk::new().pipe(printed, "stats - -f json").json(), stats["stats"], "{size}");
    }
}

#[test]
fn a_mask_keeps_its_blank_space_and_needs_dark_ink() {
    let desk = Desk::new();
    for (text, rows) in [
        ("# #\n# #\n", "#.# #.#"),
        ("#\n\n#\n#\n", "# . # #"),
        ("##\n\n#\n\n##\n", "## #. ##"),
        ("# . #\n\n# # #\n# # #\n", "#.# ### ###"),
    ] {
        let made = desk.write("mask.txt", text).run("maze --mask mask.txt -f json").json();
        assert_eq!(made["recipe"]["mask"], serde_json::json!(Vec::from_iter(rows.split(' '))));
    }
    for (shade, status) in [(0, 0), (255, 3)] {
        let picture = image::GrayImage::from_pixel(4, 4, image::Luma([shade]));
        picture.save(desk.path("mask.png")).unwrap();
        desk.run("maze --mask mask.png").exits(status);
    }
}

#[test]
fn a_printed_maze_shows_ends_that_are_not_in_the_corners() {
    let desk = Desk::new();
    for flags in ["", "-q", "-S", "-c 3 --stats"] {
        let printed = desk.run(&format!("maze -s 1 --ends random --save m.json {flags}")).ok();
        let route = desk.pipe(printed, "solve -f json").exits(0).json()["route"].clone();
        assert_eq!(route, desk.run("solve m.json -f json").json()["route"], "{flags}");
    }
}

#[test]
fn newer_flags_leave_the_old_abbreviations_their_meaning() {
    let in_full = daedal("maze -s 1 --braid 0.5 --collectibles 2 --stats --format json").ok();
    assert_eq!(daedal("maze -s 1 --b 0.5 --co 2 --st --f json").ok(), in_full);
}
