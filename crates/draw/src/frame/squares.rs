//! Every board of squares as one grid of positions, whatever it was stored as.

use std::borrow::Cow;
use std::ops::Range;

use daedal_grid::{Direction, Grid, Point};
use daedal_maze::tiling::Shape;
use daedal_maze::{Cells, Graph, WallOrigin};

use super::{Gate, tiles};
use crate::{Xy, xy};

/// The step that each bit of a link stands for: N, E, S, W, then NE, SE, SW, NW.
pub const STEPS: [(isize, isize); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Cells at odd places, and thin walls at the even ones between.
    Lines,
    /// A maze whose walls fill squares.
    Blocks,
    /// A field or a Coil board: blocks on a ruled sheet.
    Ruled,
}

#[derive(Clone, Debug)]
pub struct Squares<'a> {
    pub grid: Cow<'a, Grid>,
    pub look: Look,
    /// Whether the puzzle's points are cells, so that `x,y` is the position `2x+1,2y+1`.
    pub doubled: bool,
}

impl<'a> Squares<'a> {
    pub fn of_grid(grid: &'a Grid, kind: WallOrigin) -> Self {
        let look = match kind {
            WallOrigin::Maze if is_lattice(grid) => Look::Lines,
            WallOrigin::Maze => Look::Blocks,
            WallOrigin::Field => Look::Ruled,
        };
        Self { grid: Cow::Borrowed(grid), look, doubled: false }
    }

    /// `None` unless the cells are squares, and few enough.
    pub fn of_cells(cells: &Cells) -> Option<Self> {
        let tiling = Some(cells.tiling()).filter(|tiling| tiling.shape() == Shape::Square)?;
        let width = 2 * tiling.width() + 1;
        let height = 2 * tiling.height() + 1;
        let mut grid = Grid::from_fn(width, height, |_| true).ok()?;
        for node in tiling.nodes() {
            let centre = grid.node(double(cells.point(node)));
            for dir in tiles::walls(cells, node).map(|way| Direction::from_index(way.into())) {
                let wall = grid.neighbour(centre, dir);
                let posts = [dir.left(), dir.right()].map(|along| grid.neighbour(wall, along));
                posts.into_iter().chain([wall]).for_each(|node| grid.set(node, false));
            }
        }
        Some(Self { grid: Cow::Owned(grid), look: Look::Lines, doubled: true })
    }

    /// The position of one of the puzzle's points.
    pub fn position(&self, point: Point) -> Option<Point> {
        let on_board = Some(point).filter(|&point| self.grid.contains(point))?;
        let position = if self.doubled { double(on_board) } else { on_board };
        self.grid.contains(position).then_some(position)
    }

    pub fn is_wall(&self, position: Point) -> bool {
        self.grid.contains(position) && !self.grid.is_open(position)
    }

    /// The board's size, in cells.
    pub fn extent(&self) -> Xy {
        let size = xy(self.grid.width() as f64, self.grid.height() as f64);
        if self.look == Look::Lines { (size - xy(1.0, 1.0)) * 0.5 } else { size }
    }

    pub fn centre(&self, position: Point) -> Xy {
        let at = xy(position.x as f64, position.y as f64);
        if self.look == Look::Lines { at * 0.5 } else { at + xy(0.5, 0.5) }
    }

    /// The rows of positions that lie between two heights, measured in cells.
    pub fn rows(&self, heights: &Range<f64>) -> Range<usize> {
        let per_cell = if self.look == Look::Lines { 2.0 } else { 1.0 };
        let row = |height: f64| ((height * per_cell) as usize).min(self.grid.height());
        row(heights.start)..row(heights.end + 1.0)
    }

    /// The gap in a maze's border that `end` stands in.
    pub fn gate(&self, end: Point) -> Option<Gate> {
        let is_gap = |dir: &Direction| {
            let sides = [dir.left(), dir.right()].map(|side| self.is_wall(end.beside(side)));
            !self.grid.contains(end.beside(*dir)) && sides == [true; 2]
        };
        let has_gaps = self.look != Look::Ruled && self.grid.is_open(end);
        let dir = Direction::ALL.into_iter().filter(|_| has_gaps).find(is_gap)?;
        let outward = xy(dir.delta().0 as f64, dir.delta().1 as f64);
        let to_edge = if self.look == Look::Lines { 0.0 } else { 0.5 };
        let at = self.centre(end) + outward * to_edge;
        Some(Gate { end, way: dir as u8, at, outward, is_on_route: false })
    }
}

fn double(point: Point) -> Point {
    Point::new(2 * point.x + 1, 2 * point.y + 1)
}

/// Whether every cell's place is open and every corner between cells is wall.
fn is_lattice(grid: &Grid) -> bool {
    const EVEN_COLUMNS: u64 = 0x5555_5555_5555_5555;
    let open = |y, columns: u64| -> usize {
        grid.row(y).iter().map(|word| (word & columns).count_ones() as usize).sum()
    };
    let fits = |y| match y % 2 {
        0 => open(y, EVEN_COLUMNS) == 0,
        _ => open(y, !EVEN_COLUMNS) == grid.width() / 2,
    };
    let sides = [grid.width(), grid.height()];
    sides.iter().all(|&side| side > 1 && side % 2 == 1) && (0..grid.height()).all(fits)
}
