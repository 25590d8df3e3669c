//! Our own mazes in every shape, spoilt as a camera would, and how many are still solved rightly.

mod camera;
mod damaged;

use std::ops::Range;

use daedal_draw::{Frame, Style, write_png};
use daedal_grid::{Control, FastRandom, Point, Random};
use daedal_maze::make::MazeRecipe;
use daedal_maze::search::{UNREACHED, distances};
use daedal_maze::{Graph, RoutePuzzle, with_graph};
use image::RgbImage;
use serde_json::json;

use self::camera::{DISTORTIONS, Distortion, Place, photograph};

#[derive(Debug, PartialEq)]
enum Verdict {
    Right,
    Refused(String),
    Wrong,
}

fn maze(seed: u64, random: &mut FastRandom) -> RoutePuzzle {
    let shape = ["square", "hex", "triangle", "circle", "square"][seed as usize % 5];
    let size = 8 + random.below(8);
    let mut recipe = match shape {
        "circle" => json!({"height": size / 2 + 1}),
        _ => json!({"height": size, "width": 9 + random.below(10)}),
    };
    recipe["seed"] = json!(seed);
    recipe["shape"] = json!(shape);
    recipe["algorithm"] = json!(random.pick(&["backtracker", "prim", "wilson"]));
    if seed % 5 == 4 {
        recipe["mask"] = json!([".##.", "####", "####", ".##."]);
    }
    let recipe: MazeRecipe = serde_json::from_value(recipe).unwrap();
    recipe.make(&Control::default()).unwrap().maze
}

fn route(maze: &RoutePuzzle) -> Option<Vec<Point>> {
    let ends = maze.ends().unwrap();
    with_graph!(&maze.layout, graph => {
        let steps = distances(graph, ends.goals[0]);
        let nearer = |&node: &usize| {
            graph.exits(node).map(|way| graph.step(node, way)).find(|&next| steps[next] < steps[node])
        };
        let nodes = std::iter::successors(Some(ends.start), nearer);
        (steps[ends.start] != UNREACHED).then(|| nodes.map(|node| Graph::point(graph, node)).collect())
    })
}

/// Places along a line, at most a pixel apart.
fn dense(line: &[Place]) -> Vec<Place> {
    let pieces = line.windows(2).flat_map(|ends| {
        let count = distance(ends[0], ends[1]).ceil().max(1.0);
        let at = move |share: f64| {
            [0, 1].map(|axis| ends[0][axis] + (ends[1][axis] - ends[0][axis]) * share)
        };
        (0..=count as usize).map(move |step| at(step as f64 / count))
    });
    pieces.collect()
}

fn distance(a: Place, b: Place) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// A line is right if it touches no wall of the clean picture and passes every cell of the true route.
fn is_right(line: &[Place], cells: &[Place], clean: &RgbImage, cell_size: f64) -> bool {
    let is_on_wall = |&[x, y]: &Place| {
        clean
            .get_pixel_checked(x as u32, y as u32)
            .is_some_and(|pixel| pixel.0.iter().all(|&it| it < 100))
    };
    let is_passed =
        |cell: &Place| line.iter().any(|&place| distance(place, *cell) < 0.7 * cell_size);
    !line.iter().any(is_on_wall) && cells.iter().all(is_passed)
}

fn judge(seed: u64) -> (Vec<Distortion>, Verdict) {
    let random = &mut FastRandom::new(&seed.into());
    let maze = maze(seed, random);
    let frame = Frame::maze(&maze);
    let cell_size = (26.0 / frame.corridor()) as u32;
    let style = Style {
        cell_size: Some(cell_size),
        wall_width: Some(2 + random.below(5) as u32),
        arrows: random.below(4) == 0,
        ..Style::default()
    };
    let mut png = Vec::new();
    write_png(&frame, &style, &mut png, &Control::default()).unwrap();
    let clean = image::load_from_memory(&png).unwrap().into_rgb8();

    // Each distortion comes in turn, together with about three others.
    let forced = DISTORTIONS[seed as usize % DISTORTIONS.len()];
    let distortions: Vec<_> =
        DISTORTIONS.into_iter().filter(|&it| random.below(5) < 2 || it == forced).collect();
    let photograph = photograph(&clean, 23.0, &distortions, random);
    let reading = match daedal_vision::read(&photograph.file) {
        Ok(reading) if reading.maze.ends().is_ok() => reading,
        Ok(reading) => return (distortions, Verdict::Refused(format!("{:?}", reading.doubt))),
        Err(error) => return (distortions, Verdict::Refused(error.to_string())),
    };
    let Some(found) = route(&reading.maze) else { return (distortions, Verdict::Wrong) };

    let line: Vec<Place> =
        reading.line(&found).into_iter().map(|at| photograph.to_clean(at)).collect();
    let (origin, cell_size) = frame.png_layout(&style);
    let centre = |point| {
        frame.position(point).map(|[x, y]| [origin.x + x * cell_size, origin.y + y * cell_size])
    };
    let cells: Vec<Place> = route(&maze).unwrap().into_iter().filter_map(centre).collect();
    let is_right = is_right(&dense(&line), &cells, &clean, cell_size);
    (distortions, if is_right { Verdict::Right } else { Verdict::Wrong })
}

/// The seeds to try: 0 to 79, or a range that `DAEDAL_DISTORTED` gives, such as `500..900` or `900`.
fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("DAEDAL_DISTORTED") else { return 0..80 };
    let (first, end) = text.split_once("..").unwrap_or(("0", &text));
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn nearly_all_distorted_mazes_are_solved_and_none_wrongly() {
    let count = seeds().count();
    let mut refused = 0;
    let mut wrong = 0;
    for seed in seeds() {
        let (distortions, verdict) = judge(seed);
        refused += usize::from(matches!(verdict, Verdict::Refused(_)));
        wrong += usize::from(verdict == Verdict::Wrong);
        if verdict != Verdict::Right {
            println!("seed {seed}, {distortions:?}: {verdict:?}");
        }
    }
    let right = count - refused - wrong;
    println!("{right} right, {refused} refused, {wrong} wrong");
    assert_eq!(wrong, 0);
    assert!(100 * right >= 95 * count);
}

#[test]
fn each_known_cause_of_a_wrong_route_is_overcome() {
    for (seed, cause) in [
        (187, "compression lays a haze on the floor"),
        (344, "a piece of coloured wall looks like a mark"),
        (440, "the outer wall is thinner than a pixel"),
        (447, "the shortest way crosses a faint wall"),
        (561, "a junction looks like a central room"),
        (629, "blurred text looks like walls"),
        (1191, "a bold arrow outshines the wall beside it"),
        (1325, "light walls look like corridors"),
        (1465, "a lattice's walls fade in a shadow"),
        (1998, "one mark falls into two"),
        (2140, "walls of one colour make a smaller lattice"),
        (5259, "a shadow makes a lattice look unsolvable"),
        (5298, "grain in a gap moves the start"),
    ] {
        assert_eq!(judge(seed).1, Verdict::Right, "{cause}");
    }
}

#[test]
fn a_route_through_a_plain_line_is_refused() {
    let (_, verdict) = judge(886);
    assert!(matches!(&verdict, Verdict::Refused(why) if why.contains("FaintLine")), "{verdict:?}");
}

#[test]
fn the_lines_of_ruled_paper_are_crossed() {
    let maze = maze(1, &mut FastRandom::new(&1u64.into()));
    let mut png = Vec::new();
    write_png(&Frame::maze(&maze), &Style::default(), &mut png, &Control::default()).unwrap();
    let clean = image::load_from_memory(&png).unwrap().into_rgb8();
    let mut ruled = clean.clone();
    for y in (40..clean.height() - 30).step_by(19) {
        for x in 32..clean.width() - 32 {
            ruled[(x, y)].0 = ruled[(x, y)].0.map(|it| it.min(190));
        }
    }
    let mut file = std::io::Cursor::new(Vec::new());
    ruled.write_to(&mut file, image::ImageFormat::Bmp).unwrap();

    let reading = daedal_vision::read(file.get_ref()).unwrap();
    assert_eq!(reading.doubt, None);
    let line = dense(&reading.line(&route(&reading.maze).unwrap()));
    assert!(is_right(&line, &[], &clean, 0.0));
}
