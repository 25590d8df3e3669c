use daedal_coil::format::read_board;
use daedal_coil::geometry::Geometry;
use daedal_grid::{FastRandom, Grid, Point, Random};
use serde_json::{Value, json};

use crate::oracle;
use crate::plain_geometry::{self, assert_agree};

fn assert_plain(board: &Grid) {
    let place = format!("{board:?}\n");
    assert_agree(&json!(Geometry::of(board)), &plain_geometry::geometry(board), &place);
}

#[test]
fn golden_boards_match() {
    let golden: Value = serde_json::from_str(include_str!("../golden/geometry.json")).unwrap();
    let cases = golden["cases"].as_array().unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let board = read_board(&mut case["board"].as_str().unwrap().as_bytes()).unwrap();
        let geometry = Geometry::of(&board);
        assert_agree(&json!(geometry), &case["expected"], case["name"].as_str().unwrap());
    }
}

#[test]
fn every_3x3_board_equals_direct_enumeration() {
    for board in oracle::all_boards(3, 3) {
        assert_plain(&board);
        let places = |side: usize| {
            let cells =
                |at: Point| (0..side * side).map(move |i| (at.x + i % side, at.y + i / side));
            let fits = |&at: &Point| cells(at).all(|(x, y)| board.is_open(Point::new(x, y)));
            board.open_points().filter(fits).count() as u64
        };
        let counts: Vec<u64> = (1..=3).map(places).filter(|&count| count > 0).collect();
        assert_eq!(Geometry::of(&board).open_square_counts, counts);
    }
}

#[test]
fn a_quarter_turn_swaps_the_axes_and_keeps_the_rest() {
    for board in oracle::all_boards(3, 3).chain(oracle::random_boards(32, 5).take(50)) {
        let mut before = Geometry::of(&board);
        let after = Geometry::of(&board.oriented(5));
        std::mem::swap(&mut before.width, &mut before.height);
        std::mem::swap(&mut before.horizontal_runs, &mut before.vertical_runs);
        std::mem::swap(&mut before.symmetry.left_right, &mut before.symmetry.top_bottom);
        std::mem::swap(&mut before.symmetry_raw.left_right, &mut before.symmetry_raw.top_bottom);
        before.axis_bias = before.axis_bias.map(|bias| -bias);
        for (square, moved) in [
            (&mut before.largest_open_square, after.largest_open_square),
            (&mut before.largest_wall_square, after.largest_wall_square),
        ] {
            square.x = moved.x;
            square.y = moved.y;
        }
        assert_eq!(before, after, "{board:?}");
    }
}

#[test]
fn sides_round_the_word_and_tile_boundaries_equal_the_plain_version() {
    let mut random = FastRandom::new(&6.into());
    let sides = [1, 2, 31, 33, 63, 64, 65, 127, 128, 129, 200];
    for (width, height) in sides.iter().flat_map(|&width| sides.map(|height| (width, height))) {
        for permille in [0, 15, 400, 700, 990, 1000] {
            assert_plain(&Grid::from_fn(width, height, |_| random.below(1000) < permille).unwrap());
        }
    }
}

#[test]
fn boards_of_several_bands_equal_the_plain_version() {
    let mut random = FastRandom::new(&7.into());
    for (width, height) in [(1100, 1030), (9000, 70), (5, 9000)] {
        // Noise, with a hall and a block large enough to outlast it.
        let is_open = |at: Point| match (at.x * 3 / width, at.y * 3 / height) {
            (1, 1) => true,
            (2, 0) => false,
            _ => random.below(10) < 7,
        };
        assert_plain(&Grid::from_fn(width, height, is_open).unwrap());
    }
}
