//! Neighbours, geometry and masks.

use daedal_grid::{Grid, Point};
use daedal_maze::Graph;
use daedal_maze::make::{EndRule, MazeRecipe};
use daedal_maze::search::distances;
use daedal_maze::tiling::{Mask, Outline, Shape, Spot, Tiling, TilingError};

use crate::{cells, make, mask, masks, recipe};

fn tilings() -> impl Iterator<Item = Tiling> {
    let sizes = [(1, 1), (1, 4), (4, 1), (2, 2), (7, 6), (6, 13)];
    let whole = Shape::ALL.map(|shape| sizes.map(|(w, h)| Tiling::new(shape, w, h).unwrap()));
    let cut = |shape, mask| {
        let recipe = MazeRecipe { mask, ends: Some(EndRule::Centre), ..recipe(shape, 11, 9, 0) };
        cells(&make(&recipe).maze).tiling().clone()
    };
    let masked = Shape::ALL.map(|shape| masks().map(|mask| cut(shape, mask)));
    whole.into_iter().flatten().chain(masked.into_iter().flatten())
}

fn meet(one: Spot, other: Spot) -> bool {
    one.distance(other) < 1e-9
}

#[test]
fn every_way_has_a_reverse_through_the_same_wall() {
    for tiling in tilings() {
        for node in tiling.nodes() {
            assert_eq!(tiling.node_at(tiling.point(node)), Some(node));
            for way in tiling.exits(node) {
                let (next, back) = (tiling.step(node, way), tiling.reverse(node, way));
                assert!(tiling.exits(next).has(back) && tiling.step(next, back) == node);
                for share in [0.0, 0.3, 1.0] {
                    assert!(meet(
                        tiling.edge(node, way).at(share),
                        tiling.edge(next, back).at(1.0 - share)
                    ));
                }
            }
        }
    }
}

#[test]
fn sides_run_clockwise_end_to_end_within_the_bounds() {
    for tiling in tilings() {
        let (width, height) = tiling.bounds();
        for node in tiling.nodes() {
            let edges: Vec<_> = tiling.sides(node).map(|way| tiling.edge(node, way)).collect();
            let centre = tiling.centre(node);
            for (edge, next) in edges.iter().zip(edges.iter().cycle().skip(1)) {
                let (from, to) = (edge.at(0.0), edge.at(1.0));
                assert!(meet(to, next.at(0.0)));
                assert!(
                    (from.x - centre.x) * (to.y - centre.y)
                        > (from.y - centre.y) * (to.x - centre.x)
                );
                assert!(to.x.min(to.y) > -1e-9 && to.x < width + 1e-9 && to.y < height + 1e-9);
                assert!(tiling.nodes_between(to.y - 0.01, to.y + 0.01).any(|found| found == node));
            }
        }
    }
}

#[test]
fn no_route_beats_the_least_steps() {
    for tiling in tilings() {
        for goal in tiling.nodes().step_by(5) {
            let steps = distances(&tiling, goal);
            assert!(tiling.nodes().all(|node| tiling.least_cost(node, goal) <= steps[node].into()));
        }
    }
}

#[test]
fn an_outline_builds_the_same_tiling() {
    for tiling in tilings() {
        let outline: Outline = serde_json::from_value(serde_json::json!(tiling.outline())).unwrap();
        assert_eq!(outline.cell_count(), Ok(tiling.cell_count()));
        assert_eq!(outline.build().as_ref(), Ok(&tiling));
    }
}

#[test]
fn a_circles_cells_are_about_as_wide_as_deep_and_lead_to_the_centre() {
    let maze = make(&recipe(Shape::Circle, 1, 100, 0)).maze;
    assert_eq!((maze.start, &maze.goals[..]), (Some(Point::new(99, 0)), &[Point::new(0, 0)][..]));
    let tiling = cells(&maze).tiling();
    for node in tiling.nodes().skip(1) {
        let inward = tiling.edge(node, 3);
        assert!((0.75..1.58).contains(&inward.at(0.0).distance(inward.at(1.0))));
    }
}

#[test]
fn a_small_mask_is_used_square_for_square_and_its_pieces_are_joined() {
    let made = make(&MazeRecipe { mask: Some(mask(&["##...#", "##...#"])), ..Default::default() });
    assert_eq!(made.bridged, 3);
    assert_eq!(cells(&made.maze).tiling().outline().mask, Some(mask(&["##...#", "######"])));
}

#[test]
fn a_large_mask_is_cropped_and_scaled_in_proportion() {
    let is_inside =
        |at: Point| (100..500).contains(&at.x) && (50..250).contains(&at.y) && at.x > at.y;
    let mask = Mask::new(&Grid::from_fn(640, 480, is_inside).unwrap()).ok();
    for shape in Shape::ALL {
        let made = make(&MazeRecipe { shape, mask: mask.clone(), ..Default::default() });
        let (width, height) = cells(&made.maze).tiling().bounds();
        assert!(shape == Shape::Circle || (width / height - 2.0).abs() < 0.1);
        assert!(made.recipe.mask.as_ref().is_some_and(|mask| mask.width() < 160));
        assert_eq!(make(&made.recipe), made);
    }
}

#[test]
fn a_blank_or_ragged_mask_is_refused() {
    assert_eq!(Mask::new(&Grid::new(3, 3).unwrap()), Err(TilingError::BlankMask));
    let ragged = Mask::try_from(vec!["##".to_owned(), "#".to_owned()]);
    assert_eq!(ragged, Err(TilingError::MaskRow { row: 2, width: 2 }));
}

#[test]
fn the_route_through_a_word_begins_at_its_first_letter_not_its_tallest() {
    let word = mask(&[".....#...", "##...#.##", "##.###.##", "...#....."]);
    let maze = make(&MazeRecipe { mask: Some(word), ..Default::default() }).maze;
    assert_eq!((maze.start, maze.goals), (Some(Point::new(0, 1)), vec![Point::new(8, 2)]));
}
