//! Pictures are checked by looking at what was written: pixels, path data and characters.

mod files;
mod terminal;
mod walls;

use daedal_draw::{Frame, Style, write_png};
use daedal_grid::{Control, Point};
use daedal_maze::make::{EndRule, MazeRecipe};
use daedal_maze::search::shortest_route;
use daedal_maze::tiling::{Mask, Shape};
use daedal_maze::{RoutePuzzle, with_graph};
use image::RgbaImage;

fn recipe(shape: Shape, side: usize, seed: u64) -> MazeRecipe {
    let (width, height) = ((shape != Shape::Circle).then_some(side + 2), Some(side));
    MazeRecipe { shape, width, height, seed: seed.into(), ..Default::default() }
}

fn make(recipe: &MazeRecipe) -> RoutePuzzle {
    recipe.make(&Control::default()).unwrap().maze
}

/// Mazes stored as cells: every shape, whole and masked, perfect and braided, tiny and not.
fn cell_mazes() -> impl Iterator<Item = RoutePuzzle> {
    let ring = ["#####", "##.##", "#####", ".###."].map(String::from).to_vec();
    let ring = Mask::try_from(ring).unwrap();
    Shape::ALL.into_iter().flat_map(move |shape| {
        let base =
            |side, seed| MazeRecipe { ends: Some(EndRule::Centre), ..recipe(shape, side, seed) };
        let masked = MazeRecipe { mask: Some(ring.clone()), ..base(10, 3) };
        [base(2, 0), base(7, 1), MazeRecipe { braid: 1.0, ..base(8, 2) }, masked].map(|r| make(&r))
    })
}

fn route(maze: &RoutePuzzle) -> Vec<Point> {
    let ends = maze.ends().unwrap();
    maze.points(&with_graph!(&maze.layout, graph => shortest_route(graph, &ends)).unwrap())
}

fn solved(maze: &RoutePuzzle) -> Frame<'_> {
    let mut frame = Frame::maze(maze);
    frame.route(route(maze));
    frame
}

fn sized(cell_size: u32) -> Style {
    Style { cell_size: Some(cell_size), ..Style::default() }
}

fn pixels(frame: &Frame, style: &Style) -> RgbaImage {
    let mut png = Vec::new();
    write_png(frame, style, &mut png, &Control::default()).unwrap();
    image::load_from_memory(&png).unwrap().into_rgba8()
}
