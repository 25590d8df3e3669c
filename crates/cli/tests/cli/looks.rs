//! The look of a children's book: corridors, end pictures, outlines, weaves and trails.

use daedal::draw::EndPicture;
use image::{Rgba, RgbaImage};

use crate::support::{Desk, daedal};

fn pixels(desk: &Desk, name: &str) -> RgbaImage {
    image::open(desk.path(name)).unwrap().into_rgba8()
}

#[test]
fn every_look_of_every_shape_is_grey_in_black_ink_and_reads_back() {
    let desk = Desk::new();
    let look = "--black-ink --bold-outline --floor-color pink --start-picture cat --marks";
    for shape in ["square", "hex", "triangle", "circle", "square --weave 1"] {
        let maze = format!("maze -d easy -s 1 --shape {shape}");
        let steps = desk.pipe(desk.run(&format!("{maze} -f json")).ok(), "solve - -f json").json();
        for corridors in ["plain", "thick", "rounded", "solid"] {
            let look = format!("{look} --corridors {corridors} --cell-size 16 --solve");
            desk.run(&format!("{maze} {look} -o maze.png --save maze.svg")).ok();
            assert!(pixels(&desk, "maze.png").pixels().all(|it| it[0] == it[1] && it[1] == it[2]));
            assert_eq!(desk.run("solve maze.svg -f json").json()["route"], steps["route"]);
        }
    }
}

#[test]
fn every_built_in_picture_is_drawn() {
    let style = |name: &str| {
        daedal::draw::Style::default().goal_picture(name.parse::<EndPicture>().unwrap())
    };
    let puzzle = daedal::Recipe::maze().size(2, 2).make().unwrap();
    let frame = daedal::picture::Picture::new(&puzzle, None).frame().unwrap();
    for name in EndPicture::names() {
        let mut svg = Vec::new();
        frame.drawing(&style(name)).write_svg(&mut svg).unwrap();
        let svg = String::from_utf8(svg).unwrap();
        assert_eq!(svg.split_once("<g ").unwrap().1.matches("<path").count(), 2, "{name}");
    }
    daedal("maze --start-picture rabit -o maze.svg").fails(2, &["rabbit"]);
}

#[test]
fn only_the_pixels_of_a_users_picture_reach_the_output() {
    let desk = Desk::new();
    RgbaImage::from_pixel(8, 8, Rgba([0, 0, 255, 255])).save(desk.path("private.png")).unwrap();
    desk.write(
        "own.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20" onload="alert(1)">
        <script>alert(2)</script><circle cx="10" cy="10" r="9" fill="magenta"/>
        <image href="private.png" width="20" height="20"/></svg>"#,
    );
    desk.run("maze -s 1 --start-picture own.svg -o maze.svg --save maze.png").ok();
    let svg = desk.read("maze.svg");
    assert!(svg.contains("data:image/png") && !svg.contains("alert") && !svg.contains("private"));
    let has = |colour| pixels(&desk, "maze.png").pixels().any(|it| it.0 == colour);
    assert!(has([255, 0, 255, 255]) && !has([0, 0, 255, 255]));

    desk.run("maze --goal-picture private.png -o maze.pdf").ok();
    let pdf = std::fs::read(desk.path("maze.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("/Image"));
    desk.run("maze --goal-picture private.png -o private.png").fails(2, &["private.png"]);
    desk.run("maze --goal-picture lost.png -o maze.png").fails(4, &["lost.png"]);
}

#[test]
fn a_pale_figure_on_a_transparent_ground_is_a_whole_mask() {
    let desk = Desk::new();
    let figure = RgbaImage::from_fn(20, 20, |x, y| match (x, y) {
        (7 | 12, 8) => Rgba([0, 0, 0, 255]),
        (5..15, 5..15) => Rgba([255, 250, 235, 255]),
        _ => Rgba([0; 4]),
    });
    figure.save(desk.path("pale.png")).unwrap();
    let maze = desk.run("maze --mask pale.png -f json").json();
    assert_eq!(maze["recipe"]["mask"], serde_json::json!(vec!["#".repeat(10); 10]));
}

#[test]
fn a_weave_is_kept_whole_or_refused() {
    let desk = Desk::new();
    let maze = "maze -s 1 --weave 1";
    assert!(desk.run(maze).ok().contains(['═', '║']));
    desk.run(&format!("{maze} -o weave.json --save weave.png")).ok();
    let crossings = desk.run("draw weave.json -f json").json()["crossings"].clone();
    assert!(!crossings.as_array().unwrap().is_empty());
    assert_eq!(desk.run("draw weave.png -f json").json()["crossings"], crossings);
    desk.run("solve weave.json -o search.gif").ok();
    desk.run("explore weave.json -o site").ok();
    for file in ["weave.txt", "weave.npy"] {
        desk.run(&format!("{maze} -o {file}")).fails(2, &["crossings", ".json"]);
    }
    let moved = desk.read("weave.json").replace("\"crossings\": [", "\"crossings\": [[0, 0],");
    desk.pipe(moved, "stats -").fails(3, &["crossings", "0,0"]);
    daedal("maze --weave --shape hex").fails(2, &["--weave", "square"]);
}

#[test]
fn a_figure_given_as_the_shape_of_cells_points_to_outline() {
    daedal("maze --shape heart").fails(2, &["--outline heart"]);
    daedal("maze --outline cat --mask-text CAT").fails(2, &["--outline", "--mask-text"]);
    daedal("maze --outline cat -w 8").fails(0, &["enlarged"]);
}

#[test]
fn a_trail_is_printed_and_drawn() {
    let desk = Desk::new();
    let trail = desk.run("trail --count-by 5 -s 1 -f json").json();
    let solved = desk.run("trail --count-by 5 -s 1 --solve").ok();
    assert_eq!(solved.matches('[').count(), trail["route"].as_array().unwrap().len());
    desk.run("trail --word cat --caption 'Tom & <Kit>' -o cat.svg").ok();
    assert!(desk.read("cat.svg").contains("Tom &amp; &lt;Kit&gt;"));
    daedal("trail --word cat --multiples 3").fails(2, &["--word", "--multiples"]);
}
