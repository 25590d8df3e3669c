//! Mazes in pictures from other programs.

use image::imageops::{self, FilterType};
use image::{DynamicImage, Rgba, RgbaImage};
use serde_json::{Value, json};

use crate::support::Desk;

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
