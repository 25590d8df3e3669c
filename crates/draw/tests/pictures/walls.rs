//! Drawn walls are the maze's walls.

use daedal_draw::{Frame, Style, write_svg};
use daedal_grid::{Control, Grid, Point};
use daedal_maze::tiling::{Shape, Spot};
use daedal_maze::{Graph, Layout, RoutePuzzle};
use image::RgbaImage;

use crate::{cell_mazes, make, pixels, recipe, route, sized, solved};

const CELL: f64 = 60.0;

/// The pixel at a spot on a board that was drawn with cells of `CELL` and half a cell of margin.
fn at(picture: &RgbaImage, spot: Spot) -> [u8; 4] {
    let [x, y] = [spot.x, spot.y].map(|value| ((value + 0.5) * CELL) as u32);
    picture.get_pixel(x, y).0
}

#[test]
fn every_side_of_every_cell_is_inked_just_where_a_wall_stands() {
    // The large maze is drawn in several bands.
    let large = [Shape::Hex, Shape::Circle].map(|shape| make(&recipe(shape, 26, 4)));
    for maze in cell_mazes().chain(large) {
        let Layout::Cells(cells) = &maze.layout else { panic!("not stored as cells") };
        let picture = pixels(&Frame::maze(&maze), &sized(CELL as u32));
        for node in cells.nodes() {
            for way in cells.tiling().sides(node) {
                for share in [0.25, 0.5, 0.75] {
                    let is_inked = at(&picture, cells.tiling().edge(node, way).at(share))[0] < 128;
                    let (shape, point) = (cells.tiling().shape(), cells.point(node));
                    assert_eq!(is_inked, !cells.openings(node).has(way), "{shape} {point} {way}");
                }
            }
        }
    }
}

#[test]
fn the_route_crosses_its_own_passages_and_no_others() {
    for maze in cell_mazes() {
        let Layout::Cells(cells) = &maze.layout else { panic!("not stored as cells") };
        let blue = Style { route_colour: "blue".parse().ok(), ..sized(CELL as u32) };
        let (picture, route) = (pixels(&solved(&maze), &blue), route(&maze));
        for node in cells.nodes() {
            for way in cells.tiling().exits(node) {
                let pair = [node, cells.step(node, way)].map(|node| cells.point(node));
                let is_taken = route.windows(2).any(|s| s == pair || s == [pair[1], pair[0]]);
                let middle = at(&picture, cells.tiling().edge(node, way).at(0.5));
                assert_eq!(middle == [0, 0, 255, 255], is_taken, "{pair:?}");
            }
        }
    }
}

#[test]
fn flat_pictures_have_a_block_of_pixels_for_each_position() {
    let maze = make(&recipe(Shape::Square, 70, 5));
    let Layout::Grid(grid) = &maze.layout else { panic!("not stored as a picture") };
    let route = route(&maze);
    for cell in [1, 2, 5] {
        let (plain, marked) =
            (pixels(&Frame::maze(&maze), &sized(cell)), pixels(&solved(&maze), &sized(cell)));
        let pixel = |place: usize| place as u32 / 2 * cell.max(2) + place as u32 % 2;
        assert_eq!(plain.width(), pixel(grid.width()));
        let seen = Grid::from_fn(grid.width(), grid.height(), |at| {
            let (x, y) = (pixel(at.x), pixel(at.y));
            assert_eq!(plain.get_pixel(x, y) != marked.get_pixel(x, y), route.contains(&at));
            plain.get_pixel(x, y).0[0] > 128
        });
        assert_eq!(&seen.unwrap(), grid);
    }
}

#[test]
fn blocks_are_drawn_where_a_board_has_walls() {
    let board = Grid::from_fn(67, 9, |at| (at.x * 7 + at.y * 3) % 5 != 0).unwrap();
    for (cell, margin) in [(1, 0), (3, 0), (20, 10)] {
        let picture = pixels(&Frame::coil(&board), &sized(cell));
        assert_eq!(picture.dimensions(), (67 * cell + 2 * margin, 9 * cell + 2 * margin));
        let middle = |place: usize| margin + place as u32 * cell + cell / 2;
        let is_open = |at: Point| picture.get_pixel(middle(at.x), middle(at.y)).0[0] > 128;
        assert_eq!(Grid::from_fn(67, 9, is_open).unwrap(), board);
    }
}

#[test]
fn walls_are_merged_into_long_strokes() {
    let rows = ["#.#######", "#.......#", "#######.#"];
    let maze = RoutePuzzle::from_picture(Grid::from_rows(&rows));
    let mut svg = Vec::new();
    write_svg(&Frame::maze(&maze), &sized(20), &mut svg, &Control::default()).unwrap();
    let svg = String::from_utf8(svg).unwrap();
    assert!(svg.contains(r#" d="m10 10v20h60m-40 -20h60v20""#), "{svg}");
}
