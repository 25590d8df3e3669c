//! Mazes in the shape of an outline, a word or an awkward mask.

use daedal_grid::{Grid, Point, mix};
use daedal_maze::make::{EndRule, MazeRecipe};
use daedal_maze::tiling::{Mask, Shape};
use daedal_maze::{Graph, RoutePuzzle, Silhouette};

use crate::{cells, make, mask};

/// The distance between the ends, as a share of the longer side of the maze.
fn span(maze: &RoutePuzzle) -> f64 {
    let tiling = cells(maze).tiling();
    let centre = |at: Point| tiling.centre(tiling.node_at(at).unwrap());
    let (width, height) = tiling.bounds();
    centre(maze.start.unwrap()).distance(centre(maze.goals[0])) / width.max(height)
}

#[test]
fn the_route_crosses_every_outline_and_word_and_the_recorded_recipe_makes_it_again() {
    let outlines = Silhouette::ALL.map(|outline| MazeRecipe::default().outline(outline));
    let words = ["Emma", "Zoë 7"].map(|word| MazeRecipe::default().mask_text(word.to_owned()));
    for recipe in outlines.into_iter().chain(words) {
        for shape in Shape::ALL {
            let made = make(&recipe.clone().shape(shape));
            assert!(span(&made.maze) > 0.45, "{:?}", made.recipe);
            assert_eq!(cells(&made.maze).gates().len(), 2);
            assert_eq!(make(&made.recipe), made);
        }
    }
}

#[test]
fn a_word_is_never_too_small_to_read() {
    let word = MazeRecipe::default().mask_text("EMMA".to_owned());
    assert_eq!(word.size(), (69, 15));
    assert_eq!(word.clone().width(12).size(), (46, 10));
    assert_eq!(word.width(100).size(), (92, 20));
    assert!(MazeRecipe::default().mask_text("美".to_owned()).validate().is_err());
    assert!(MazeRecipe::default().mask_text(" ".to_owned()).validate().is_err());
}

#[test]
fn the_ends_of_a_slanting_shape_are_its_tips() {
    let slant = Grid::from_fn(20, 20, |at| (at.x + at.y).abs_diff(19) < 3).unwrap();
    assert!(span(&make(&MazeRecipe::default().mask(Mask::new(&slant).unwrap())).maze) > 1.2);
    let cross = MazeRecipe::default().mask(mask(&[".#.", "###", ".#."])).ends(EndRule::Corners);
    let maze = make(&cross.shape(Shape::Circle).height(3).seed(157)).maze;
    assert_ne!(maze.start, Some(maze.goals[0]));
}

/// These shapes decide puzzles, so a released one may never change.
#[test]
fn the_built_in_shapes_are_as_released() {
    let alphabet = "ABCDEFGHIJKLM NOPQRSTUVWXYZ 0123456789-'!. ÁÀÂČÄÃÅÇ".to_owned();
    let letters = make(&MazeRecipe::default().mask_text(alphabet)).maze;
    let outlines = Silhouette::ALL[..23].iter().map(|outline| outline.mask().clone());
    let shapes = outlines.chain(cells(&letters).tiling().outline().mask);
    let rows: String = shapes.flat_map(Vec::from).map(|row| row + "/").collect();
    assert_eq!(
        rows.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte))),
        9_487_549_600_161_547_634
    );
}
