//! `daedal draw`, and pictures from other commands.

use serde_json::Value;

use crate::support::{Desk, data};

const RED: [u8; 4] = [0xe1, 0x1d, 0x48, 0xff];

fn pixels(desk: &Desk, name: &str) -> image::RgbaImage {
    image::open(desk.path(name)).unwrap().into_rgba8()
}

/// The cells of a route, whether it counts cells or the positions of a picture.
fn cells(answer: &Value) -> Vec<[u64; 2]> {
    let points: Vec<[u64; 2]> = serde_json::from_value(answer["route"].clone()).unwrap();
    if answer["unit"] == "cells" {
        return points;
    }
    points.into_iter().filter(|[x, y]| x & y & 1 == 1).map(|[x, y]| [x / 2, y / 2]).collect()
}

#[test]
fn a_square_maze_drawn_to_png_reads_back_with_the_same_route() {
    let desk = Desk::new();
    let looks = [
        "",
        "--cell-size 1",
        "--cell-size 4",
        "--cell-size 9",
        "--cell-size 40 --wall-width 13",
        "--cell-size 25 --wall-width 1 --background transparent",
        "--wall-color navy --background ivory",
        "--arrows",
        "--solve",
    ];
    let mazes = ["-w 2 -H 3", "-w 12 -H 7 -A prim", "-w 9 -H 20 -A wilson --braid 0.5"];
    for (seed, look) in looks.iter().enumerate() {
        for maze in mazes {
            desk.run(&format!("maze {maze} -s {seed} -o m.txt")).ok();
            desk.run(&format!("draw m.txt {look} -o m.png")).ok();
            let [text, picture] = ["m.txt", "m.png"]
                .map(|file| cells(&desk.run(&format!("solve {file} -f json")).exits(0).json()));
            assert_eq!(text, picture, "maze {maze} -s {seed}, draw {look}");
        }
    }
}

#[test]
fn the_route_is_drawn_over_the_original_and_touches_no_wall() {
    let desk = Desk::new();
    desk.run("maze -s 4 -o m.txt").ok();
    for cell in [1, 23] {
        desk.run(&format!("draw m.txt --cell-size {cell} --background ivory -o m.png")).ok();
        desk.run("solve m.png -o solved.png").ok();
        let (before, after) = (pixels(&desk, "m.png"), pixels(&desk, "solved.png"));
        assert_eq!(before.dimensions(), after.dimensions());
        let changed = || before.pixels().zip(after.pixels()).filter(|(old, new)| old != new);
        assert!(changed().all(|(old, _)| old.0 == [255, 255, 240, 255]));
        let steps = desk.run("solve m.txt -f json").json()["steps"].as_u64().unwrap();
        let red = changed().filter(|(_, new)| new.0 == RED).count() as u64;
        assert!(if cell == 1 { red == steps + 1 } else { red > 30 * steps }, "{red} of {steps}");
    }
}

#[test]
#[ignore = "needs other people's pictures"]
fn real_pictures_keep_their_size_and_gain_a_route() {
    let desk = Desk::new();
    for file in std::fs::read_dir(data("mazes/images")).unwrap() {
        let path = file.unwrap().path();
        // This one has a single gap in its border.
        let start = if path.ends_with("pixels-31.bmp") { "--from 1,29" } else { "" };
        desk.run(&format!("solve '{}' {start} -o solved.png", path.display())).ok();
        let solved = pixels(&desk, "solved.png");
        assert_eq!(solved.dimensions(), image::image_dimensions(&path).unwrap());
        assert!(solved.pixels().any(|pixel| pixel.0 == RED), "{}", path.display());
    }
}

#[test]
fn every_kind_of_puzzle_is_drawn_in_every_format() {
    let desk = Desk::new();
    let makers = ["maze --shape hex", "maze --shape circle", "field --solvable", "coil -w 8 -H 8"];
    for maker in makers {
        desk.run(&format!("{maker} -s 1 -o p.json")).ok();
        for (extension, start) in [("svg", &b"<svg "[..]), ("png", b"\x89PNG"), ("pdf", b"%PDF-")] {
            let bytes = |command: &str| {
                desk.run(&format!("{command} -o p.{extension}")).ok();
                std::fs::read(desk.path(&format!("p.{extension}"))).unwrap()
            };
            let (plain, solved) = (bytes("draw p.json"), bytes("draw p.json --solve"));
            assert!(plain.starts_with(start) && solved.starts_with(start) && plain != solved);
            assert!(plain == bytes(&format!("{maker} -s 1")), "{maker} -o p.{extension}");
        }
    }
}

#[test]
fn converting_to_json_and_back_changes_nothing() {
    let desk = Desk::new();
    for maker in ["maze", "field", "coil"] {
        desk.run(&format!("{maker} -s 3 -o a.txt")).ok();
        desk.run("draw a.txt -o b.json").ok();
        assert_eq!(desk.run("draw b.json -o -").ok(), desk.read("a.txt"));
    }
}

#[test]
fn a_maze_with_no_way_through_is_still_drawn() {
    let desk = Desk::new();
    desk.write("shut.txt", "S#G\n");
    assert_eq!(desk.run("draw shut.txt").ok(), "S ██G\n");
    desk.run("draw shut.txt --solve -o shut.svg").fails(5, &["no solution"]);
    assert!(desk.read("shut.svg").ends_with("</svg>\n"));
}

#[test]
fn bad_requests_name_their_cause_and_leave_no_file() {
    let desk = Desk::new();
    desk.run("maze -s 1 -o m.txt").ok();
    desk.write("b.coil", "x=3&y=2&board=X.....").write("wrong.txt", "x=1&y=0&path=DR");
    desk.run("draw m.txt --wall-color bluish -o out.png").fails(2, &["bluish", "not a colour"]);
    desk.run("draw m.txt --cell-size 0 -o out.png").fails(2, &["cell size"]);
    desk.run("draw m.txt --cell-size 5 --wall-width 5 -o out.png").fails(2, &["wall width"]);
    desk.run("draw m.txt --cell-size 5").fails(2, &["for pictures"]);
    desk.run("draw m.txt --solve -o out.txt").fails(2, &["no room for a solution"]);
    desk.run("draw b.coil --heat -o out.png").fails(2, &["Coil"]);
    desk.run("draw b.coil --solution wrong.txt -o out.png").fails(1, &["wrong.txt"]);
    assert!(!desk.path("out.png").exists() && !desk.path("out.txt").exists());
}

#[test]
fn a_long_solution_is_cut_into_paths_that_xml_readers_take() {
    let desk = Desk::new();
    desk.run("coil -w 1000 -H 1000 -s 1 --solve -o order.svg").ok();
    assert!(desk.read("order.svg").lines().all(|line| line.len() < 2_000_000));
}
