//! The styles of the original game, against the measures that coil-levels published.

use daedal_coil::generate::{CoilRecipe, Style};
use daedal_coil::geometry::Geometry;

use crate::make;

#[test]
#[expect(clippy::approx_constant, reason = "0.318 is a measured share, not 1/π")]
fn a_style_has_the_published_measures() {
    let published = [
        (Style::GameEarly, [0.673, 0.303, 0.134, 0.049, 0.111, 0.096, 0.006]),
        (Style::GameLate, [0.665, 0.318, 0.075, 0.019, 0.174, 0.098, 0.010]),
    ];
    for (style, expected) in published {
        for (seed, (width, height)) in (0..).zip([(137, 135), (270, 90), (60, 300)]) {
            let geometry =
                Geometry::of(&make(&CoilRecipe::new(width, height, seed).style(style)).board);
            let open = geometry.open as f64;
            let walls = (geometry.cells - geometry.open) as f64;
            let found = [
                geometry.occupancy,
                geometry.degree_counts[2] as f64 / open,
                geometry.degree_counts[4] as f64 / open,
                geometry.open_square_counts[2] as f64 / open,
                geometry.isolated_walls as f64 / walls,
                geometry.wall_square_counts[1] as f64 / walls,
                geometry.wall_square_counts[2] as f64 / walls,
            ];
            let is_near = found.iter().zip(expected).all(|(found, it)| (found - it).abs() < 0.004);
            assert!(is_near, "{style} {seed}: {found:?}");
            assert_eq!(geometry.degree_counts[1], 0);
            assert!(geometry.max_run <= 60);
        }
    }
}

#[test]
fn a_style_makes_a_board_of_any_size() {
    for style in Style::ALL {
        for (width, height) in
            (1..10).flat_map(|width| [1, 3, 4, 5, 40].map(|height| (width, height)))
        {
            let made = make(&CoilRecipe::new(width, height, 1).style(style));
            assert_eq!(made.solution.check(&made.board), Ok(()));
        }
    }
}
