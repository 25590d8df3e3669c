//! Making and measuring mazes.

mod carvers;
mod figures;
mod golden;
mod measures;
mod recipes;
mod tilings;
mod trails;
mod weaves;

use daedal_grid::{Control, Grid};
use daedal_maze::make::{Made, MazeRecipe};
use daedal_maze::tiling::{Mask, Shape};
use daedal_maze::{Cells, Layout, RoutePuzzle};

fn recipe(shape: Shape, width: usize, height: usize, seed: u64) -> MazeRecipe {
    let (width, height) = (Some(width), Some(height));
    MazeRecipe { shape, width, height, seed: seed.into(), ..MazeRecipe::default() }
}

fn make(recipe: &MazeRecipe) -> Made {
    recipe.make(&Control::default()).unwrap_or_else(|error| panic!("{recipe:?}: {error}"))
}

fn cells(maze: &RoutePuzzle) -> &Cells {
    let Layout::Cells(cells) = &maze.layout else { panic!("the maze is a picture") };
    cells
}

fn picture(maze: &RoutePuzzle) -> &Grid {
    let Layout::Grid(grid) = &maze.layout else { panic!("the maze is not a picture") };
    grid
}

fn mask(rows: &[&str]) -> Mask {
    rows.iter().map(|&row| row.to_owned()).collect::<Vec<_>>().try_into().unwrap()
}

/// No mask, a heart, a ring, and three pieces of which two touch only at a corner.
fn masks() -> [Option<Mask>; 4] {
    [
        None,
        Some(mask(&[".##.##.", "#######", "#######", ".#####.", "..###..", "...#..."])),
        Some(mask(&["#####", "#...#", "#...#", "#...#", "#####"])),
        Some(mask(&["##....##", "##....##", "..##..##", "..##..##"])),
    ]
}
