//! Mazes in pictures from other programs.

use image::imageops::{self, FilterType};
use image::{DynamicImage, Rgba, RgbaImage};
use serde_json::{Value, json};

use crate::support::{Desk, data};

const WHITE: Rgba<u8> = Rgba([255; 4]);
const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);

/// A maze's walls, and the steps of its route from gap to gap.
fn maze(seed: u64) -> (Vec<Vec<bool>>, u64) {
    let made = Desk::new().run(&format!("maze -w 13 -H 9 -s {seed} --stats -f json")).json();
    (
        serde_json::from_value(made["grid"].clone()).unwrap(),
        made["stats"]["solution"].as_u64().unwrap(),
    )
}

fn paint(walls: &[Vec<bool>], wall: u32, corridor: u32, margin: u32) -> RgbaImage {
    let side = |squares: usize| squares as u32 / 2 * (wall + corridor) + wall + 2 * margin;
    let square = |pixel: u32| {
        let inside = pixel.checked_sub(margin)?;
        Some(
            (inside / (wall + corridor) * 2 + u32::from(inside % (wall + corridor) >= wall))
                as usize,
        )
    };
    RgbaImage::from_fn(side(walls[0].len()), side(walls.len()), |x, y| {
        let is_wall = || walls.get(square(y)?)?.get(square(x)?).copied();
        if is_wall() == Some(true) { BLACK } else { WHITE }
    })
}

fn scaled(picture: &RgbaImage, across: f64, down: f64) -> RgbaImage {
    let (width, height) = (f64::from(picture.width()) * across, f64::from(picture.height()) * down);
    imageops::resize(picture, width as u32, height as u32, FilterType::Triangle)
}

fn recoloured(picture: &RgbaImage, from: Rgba<u8>, to: [u8; 4]) -> RgbaImage {
    let mut copy = picture.clone();
    copy.pixels_mut().filter(|pixel| **pixel == from).for_each(|pixel| *pixel = Rgba(to));
    copy
}

fn solve(name: &str, picture: RgbaImage) -> Value {
    let (desk, picture) = (Desk::new(), DynamicImage::from(picture));
    let picture = if name.ends_with("jpg") { picture.into_rgb8().into() } else { picture };
    picture.save(desk.path(name)).unwrap();
    let answer = desk.run(&format!("solve {name} -f json")).json();
    json!([answer["steps"], answer["unit"]])
}

#[test]
fn squares_of_any_size_are_read_as_a_grid() {
    for seed in 0..3 {
        let (walls, steps) = maze(seed);
        for (name, picture) in [
            ("pixels.bmp", paint(&walls, 1, 1, 0)),
            ("margin.gif", paint(&walls, 1, 1, 4)),
            ("blocks.png", paint(&walls, 7, 7, 3)),
            ("blocks.jpg", paint(&walls, 5, 5, 9)),
            ("smoothed.png", scaled(&paint(&walls, 8, 8, 8), 0.83, 0.83)),
        ] {
            assert_eq!(solve(name, picture), json!([steps, "grid"]), "{name}, seed {seed}");
        }
    }
}

#[test]
fn lines_are_read_as_walls_between_cells() {
    for seed in 0..3 {
        let (walls, steps) = maze(seed);
        let lines = paint(&walls, 2, 14, 11);
        for (name, picture) in [
            ("fine.gif", paint(&walls, 1, 3, 0)),
            ("heavy.png", paint(&walls, 6, 10, 0)),
            ("lines.jpg", lines.clone()),
            ("shrunk.png", scaled(&lines, 0.61, 0.61)),
            ("stretched.png", scaled(&lines, 2.7, 1.4)),
            ("clear.png", recoloured(&lines, WHITE, [0; 4])),
            ("blue.png", recoloured(&lines, BLACK, [30, 60, 200, 255])),
        ] {
            assert_eq!(
                solve(name, picture),
                json!([steps / 2 - 1, "cells"]),
                "{name}, seed {seed}"
            );
        }
    }
}

#[test]
fn a_picture_without_two_gaps_asks_for_its_ends() {
    let (desk, (mut walls, steps)) = (Desk::new(), maze(0));
    walls[0][1] = true;
    paint(&walls, 1, 1, 0).save(desk.path("shut.png")).unwrap();
    desk.run("solve shut.png").fails(3, &["shut.png", "--from"]);
    assert_eq!(desk.run("solve shut.png --from 1,1 -f json").json()["steps"], steps - 1);
    RgbaImage::from_pixel(9, 9, WHITE).save(desk.path("blank.png")).unwrap();
    desk.run("solve blank.png").fails(3, &["one shade"]);
}

#[test]
fn tiny_mazes_and_coloured_ends_are_read_back() {
    let desk = Desk::new();
    let sizes = ["-w 1 -H 1", "-w 1 -H 5", "-w 5 -H 1", "-w 2 -H 2", "-w 2 -H 3", "-w 4 -H 3"];
    for flags in sizes.into_iter().chain(["--ends centre", "--ends farthest"]) {
        for seed in 0..4 {
            let made = desk.run(&format!("maze {flags} -s {seed} --solve -f json")).json();
            let route: Vec<[u64; 2]> = serde_json::from_value(made["solution"].clone()).unwrap();
            let in_cells = route.iter().filter(|at| at[0] % 2 == 1 && at[1] % 2 == 1);
            let cells: Vec<_> = match made["unit"] == "cells" {
                true => route.clone(),
                false => in_cells.map(|at| at.map(|side| side / 2)).collect(),
            };
            desk.run(&format!("maze {flags} -s {seed} -o maze.png")).ok();
            assert_eq!(
                desk.run("solve maze.png -f json").json()["route"],
                json!(cells),
                "{flags} {seed}"
            );
        }
    }
}

fn case(name: &str) -> String {
    format!("'{}/tests/cases/pictures/{name}'", env!("CARGO_MANIFEST_DIR"))
}

fn picture_route(answer: &Value) -> Vec<[f64; 2]> {
    serde_json::from_value(answer["picture_route"].clone()).unwrap()
}

#[test]
fn pale_coloured_inverted_and_turned_walls_are_read_as_cells() {
    let desk = Desk::new();
    for (name, flags, steps) in [
        ("lines.svg", "", 11),
        ("occupancy.pgm", "--from 1,1 --to 7,5", 22),
        ("occupancy-ascii.pgm", "--from 1,1 --to 7,5", 22),
        ("plain.pbm", "", 2),
        ("shrunk-40.png", "", 110),
        ("light-on-dark.png", "", 11),
        ("coloured-inner-walls.png", "", 11),
        ("exif6.jpg", "--from 0,0 --to 8,5", 41),
    ] {
        let answer = desk.run(&format!("solve {} {flags} -f json", case(name))).json();
        assert_eq!(answer["steps"], steps, "{name}");
    }
}

#[test]
fn webp_tiff_and_ppm_are_read_and_a_pdf_is_refused() {
    let (walls, steps) = maze(1);
    for name in ["maze.webp", "maze.tiff", "maze.pam"] {
        assert_eq!(solve(name, paint(&walls, 3, 3, 2)), json!([steps, "grid"]), "{name}");
    }
    let desk = Desk::new();
    desk.write("maze.ppm", "P3 3 3 1\n".to_owned() + &"0 0 0  1 1 1  0 0 0\n".repeat(3));
    assert_eq!(desk.run("solve maze.ppm -f json").json()["steps"], 2);
    desk.run("maze -o maze.pdf").ok();
    desk.run("solve maze.pdf").fails(3, &["maze.pdf", "PDF", "PNG"]);
}

#[test]
fn a_traced_route_passes_every_cell_of_the_true_one() {
    let desk = Desk::new();
    desk.run("maze --shape hex -s 1 -w 14 -H 14 -o hex.png").ok();
    let cells = picture_route(&desk.run("solve hex.png -f json").json());
    assert_eq!(cells.len() - 1, 129);
    desk.run(&format!("solve {} -o solved.png", case("own-hex.png"))).ok();
    let solved = image::open(desk.path("solved.png")).unwrap().into_rgba8();
    for [x, y] in cells {
        let near = imageops::crop_imm(&solved, x as u32 - 10, y as u32 - 10, 20, 20).to_image();
        assert!(near.pixels().any(|pixel| pixel.0 == [0xe1, 0x1d, 0x48, 255]), "{x},{y}");
    }
    desk.run("solve solved.png").fails(3, &["original"]);
}

#[test]
fn our_own_pictures_read_back_as_the_same_puzzle() {
    let desk = Desk::new();
    for maker in [
        "maze --shape circle",
        "maze --shape triangle --braid 0.5",
        "maze --mask '#.#/###'",
        "maze -c 3",
        "field -w 6 -H 6 --density 10",
        "coil -w 7 -H 6",
    ] {
        desk.run(&format!("{maker} -s 10 -o made.json")).ok();
        let made = daedal::Puzzle::open(desk.path("made.json")).unwrap();
        for name in ["drawn.png", "drawn.svg"] {
            desk.run(&format!("draw made.json --solve -o {name}")).ok();
            let read = daedal::Puzzle::open(desk.path(name)).unwrap();
            assert_eq!(read, made, "{maker} as {name}");
            assert!(read.known_solution().is_none() && read.seed().is_none(), "{maker} as {name}");
        }
    }
    desk.run("maze -s 3 -w 2 -H 12 -o narrow.png").ok();
    let answer = desk.run("solve narrow.png -f json").json();
    assert_eq!(answer["steps"], if answer["unit"] == "cells" { 20 } else { 42 });
    desk.run("coil -w 600 -H 600 -s 1 -o large.png").ok();
    desk.run("solve large.png").fails(3, &[".json"]);
}

#[test]
fn stamps_of_version_1_still_open() {
    for name in ["stamped-1.png", "stamped-1.svg"] {
        let answer = Desk::new().run(&format!("solve {} -f json", case(name))).json();
        assert_eq!(answer["unit"], "cells", "{name}");
    }
}

#[test]
fn an_edited_picture_is_read_from_what_it_shows() {
    let desk = Desk::new();
    desk.run("maze -s 1 -w 6 -H 6 -o maze.svg").ok();
    let bar = r#"<path stroke="black" stroke-width="3" d="M16 112.5h193"/><metadata"#;
    desk.write("barred.svg", desk.read("maze.svg").replace("<metadata", bar));
    desk.run("solve maze.svg").ok();
    desk.run("solve barred.svg").exits(5);
}

#[test]
fn unclear_ends_are_asked_for_with_a_picture_of_the_walls() {
    let desk = Desk::new();
    desk.run("maze --shape hex -s 2 -o hex.png").ok();
    let cells = picture_route(&desk.run("solve hex.png -f json").json());
    desk.run("maze --shape hex -s 2 -o hex.json").ok();
    // A third gap, in the top of the outer wall, leaves the ends unclear.
    let mut clean = image::open(desk.path("hex.png")).unwrap().into_rgba8();
    imageops::replace(&mut clean, &RgbaImage::from_pixel(40, 30, WHITE), 150, 0);
    clean.save(desk.path("unclear.png")).unwrap();

    for _ in 0..2 {
        desk.run("solve unclear.png -o out.png").fails(3, &["--from", "px", "out-walls.png"]);
    }
    assert!(!desk.path("out.png").exists() && image::open(desk.path("out-walls.png")).is_ok());
    desk.write("out-walls.png", "a file of the user's");
    desk.run("solve unclear.png -o out.png").fails(3, &["--walls"]);
    assert_eq!(desk.read("out-walls.png"), "a file of the user's");

    let [from, to] = [cells[0], cells[cells.len() - 1]].map(|[x, y]| format!("{x},{y}px"));
    let line = picture_route(
        &desk.run(&format!("solve unclear.png --from {from} --to {to} -f json")).json(),
    );
    assert!(
        line.len() > 5 && line.iter().all(|&[x, y]| *clean.get_pixel(x as u32, y as u32) == WHITE)
    );
    desk.run(&format!("solve unclear.png --from 9000,1px --to {to}"))
        .fails(2, &["off the picture", "×"]);
    desk.run("solve hex.json --from 1,1px").fails(2, &["not a picture"]);
    desk.run("solve hex.json --from 99,1").fails(2, &["9×11 cells"]);
}

#[test]
fn the_solved_picture_is_upright_and_keeps_its_resolution() {
    let desk = Desk::new();
    desk.run(&format!("solve {} --from 20,20px --to 300,205px -o upright.png", case("exif6.jpg")))
        .ok();
    assert_eq!(image::image_dimensions(desk.path("upright.png")).unwrap(), (321, 225));

    let mut jpeg = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut jpeg);
    encoder.set_pixel_density(image::codecs::jpeg::PixelDensity::dpi(254));
    DynamicImage::from(paint(&maze(0).0, 2, 14, 9))
        .into_rgb8()
        .write_with_encoder(encoder)
        .unwrap();
    desk.write("scan.jpg", jpeg).run("solve scan.jpg -o solved.png").ok();
    let per_metre =
        [&b"pHYs"[..], &10_000u32.to_be_bytes(), &10_000u32.to_be_bytes(), &[1]].concat();
    let png = std::fs::read(desk.path("solved.png")).unwrap();
    assert!(png.windows(per_metre.len()).any(|bytes| bytes == per_metre));
}

#[test]
fn svg_past_a_limit_is_refused_and_no_other_file_is_opened() {
    let desk = Desk::new();
    let svg = |inside: &str| {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99">{inside}</svg>"#)
    };
    let doubling = (1..40)
        .map(|n| format!(r##"<g id="g{n}"><use href="#g{0}"/><use href="#g{0}"/></g>"##, n - 1));
    desk.run("maze -s 1 -o other.svg").ok();
    for (text, reason) in [
        (format!(r#"<!DOCTYPE svg [<!ENTITY a "b">]>{}"#, svg("&a;")), "entities"),
        (svg(&"<g>".repeat(100_000)), "64 deep"),
        (svg(r##"<g id="a"><use href="#a"/></g>"##), "64 deep"),
        (svg(&doubling.take(28).collect::<String>()), "64 MiB"),
        (svg(r#"<image href="other.svg" width="99" height="99"/>"#), "no shapes"),
        (svg(r#"<path stroke="red" stroke-width="1e9" d="m9 9v9h9m-5-9h9v9"/>"#), "reaches"),
        (svg(r#"<path d="M9 9C1e9 0 -1e9 5 20 20z"/>"#), "reaches"),
    ] {
        desk.write("bad.svg", text).run("solve bad.svg").fails(3, &["bad.svg", reason]);
    }
}

/// Whether the line comes within `tolerance` of each checkpoint in turn.
fn passes<'a>(
    line: &[[f64; 2]],
    mut checkpoints: impl Iterator<Item = &'a [f64; 2]>,
    tolerance: f64,
) -> bool {
    let mut places = line.windows(2).flat_map(|ends| {
        let steps = (ends[1][0] - ends[0][0]).hypot(ends[1][1] - ends[0][1]).ceil().max(1.0);
        (0..=steps as u32).map(move |step| {
            [0, 1].map(|axis| {
                ends[0][axis] + (ends[1][axis] - ends[0][axis]) * f64::from(step) / steps
            })
        })
    });
    checkpoints.all(|[x, y]| places.any(|place| (place[0] - x).hypot(place[1] - y) <= tolerance))
}

#[test]
#[ignore = "needs DAEDAL_DATA"]
fn real_pictures_are_solved_rightly_or_refused() {
    let answers: Vec<Value> =
        serde_json::from_slice(&std::fs::read(data("pictures/answers.json")).unwrap()).unwrap();
    let mut right = 0;
    for answer in &answers {
        let file = data("pictures").join(answer["file"].as_str().unwrap());
        let flags: Vec<String> = serde_json::from_value(answer["flags"].clone()).unwrap();
        let run =
            Desk::new().run(&format!("solve '{}' {} -f json", file.display(), flags.join(" ")));
        if matches!(run.status, 2 | 3) {
            continue;
        }
        let line = picture_route(&run.exits(0).json());
        let points: Vec<[f64; 2]> = serde_json::from_value(answer["checkpoints"].clone()).unwrap();
        let tolerance = answer["tolerance"].as_f64().unwrap();
        let is_right = passes(&line, points.iter(), tolerance)
            || passes(&line, points.iter().rev(), tolerance);
        assert!(is_right, "{}", file.display());
        right += 1;
    }
    assert!(right > 0 && 10 * right >= 9 * answers.len(), "{right} of {}", answers.len());
}
