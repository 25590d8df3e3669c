//! A maze made of equal squares, each of them wall or floor. A square may be one pixel.

use daedal_grid::{Grid, Point};
use daedal_maze::RoutePuzzle;
use daedal_maze::format::{gaps, perimeter};

use super::axes::Lattice;
use super::is_solvable;
use super::marks::Spots;
use crate::colour::difference;
use crate::picture::Picture;
use crate::raster::Bounds;

/// A square whose colour is this far from the floor's is something other than floor.
const OTHER_COLOUR: u8 = 40;

pub struct Blocks {
    pub maze: RoutePuzzle,
    /// Whether squares that are neither marks nor of the floor's colour were taken as floor.
    pub ignores_colour: bool,
}

/// Reads the squares, or gives `None` if they are not each of one shade.
pub fn read(picture: &Picture, dark: &Grid, lattice: &Lattice) -> Option<Blocks> {
    let (width, height) = lattice.size();
    let squares = Bounds { columns: 0..width, rows: 0..height };
    let mut mixed = 0;
    if lattice.axes.iter().all(|axis| axis.pitch >= 4.0) {
        let is_mixed = |&square: &Point| {
            let is_dark = dark.is_open(lattice.middle(square));
            let corners = [[-0.2, -0.2], [0.2, -0.2], [-0.2, 0.2], [0.2, 0.2]];
            corners.iter().any(|&offset| dark.is_open(lattice.pixel(square, offset)) != is_dark)
        };
        mixed = squares.points().filter(is_mixed).take(3).count();
    }
    if mixed > 2 {
        return None;
    }

    let mut grid = lattice.sampled(|pixel| !dark.is_open(pixel))?;
    let floor = picture.commonest_colour(|pixel| !dark.is_open(pixel))?;
    let spots = Spots::find(picture, lattice, floor);
    let mut plain =
        lattice.sampled(|pixel| difference(picture.colour(pixel), floor) < OTHER_COLOUR)?;
    let mut ignores_colour = false;
    if plain != grid {
        for square in grid.open_points().filter(|&square| spots.contains(square)) {
            plain.set_open(square, true);
        }
        ignores_colour = plain.count_open() < grid.count_open();
    }
    // Coloured squares are walls if the corridors are one square wide only with them. If the
    // corridors are that wide without them, they are a route that someone has drawn.
    if ignores_colour && !has_room(&plain) {
        ignores_colour = false;
        if has_room(&grid) {
            grid = plain;
        }
    }

    let maze = spots.marks(count_gaps(&grid)).in_grid(grid);
    (mixed == 0 || is_solvable(&maze)).then_some(Blocks { maze, ignores_colour })
}

/// The gaps in the outermost squares, or `usize::MAX` if those are mostly open and so no wall.
pub fn count_gaps(grid: &Grid) -> usize {
    let (width, height) = (grid.width(), grid.height());
    let open = perimeter(width, height).filter(|&(at, _)| grid.is_open(at)).count();
    if open >= width + height {
        usize::MAX
    } else {
        gaps(width, height, |at, _| grid.is_open(at)).len()
    }
}

/// Whether any two by two squares are all open.
fn has_room(grid: &Grid) -> bool {
    let is_corner =
        |node| [1, grid.pitch(), grid.pitch() + 1].iter().all(|step| grid.get(node + step));
    grid.open_nodes().any(is_corner)
}
