//! Mazes of square cells from files that list the walls of each cell.

use daedal_grid::{Direction, Point, check_size};

use super::lines::Line;
use super::openings::{Marks, perimeter};
use super::source::Notes;
use super::{ReadError, posts};
use crate::RoutePuzzle;

/// A cell's walls: bit `dir as u8` is set for each, so north is 1, east 2, south 4 and west 8.
pub type Walls = u8;

/// The walls for which `has_wall` holds.
pub fn walls_where(has_wall: impl Fn(Direction) -> bool) -> Walls {
    Direction::ALL.into_iter().filter(|&dir| has_wall(dir)).map(|dir| 1 << dir as u8).sum()
}

/// The walls of every cell of a rectangle, in reading order.
pub struct WallTable {
    pub width: usize,
    pub height: usize,
    pub walls: Vec<Walls>,
}

/// A cell as a file lists it.
pub struct ListedCell<'a> {
    pub line: &'a Line<'a>,
    pub at: Point,
    pub walls: Walls,
}

impl WallTable {
    /// Gathers cells that may come in any order. Each must be listed once.
    pub fn of_list(cells: &[ListedCell]) -> Result<Self, ReadError> {
        let last = cells.last().ok_or(ReadError::NoRows)?;
        let width = cells.iter().map(|cell| cell.at.x.saturating_add(1)).max().unwrap_or(0);
        let height = cells.iter().map(|cell| cell.at.y.saturating_add(1)).max().unwrap_or(0);
        check_size(width, height)?;
        if cells.len() < width * height {
            let what = format!("only {} of {width}×{height} cells are listed", cells.len());
            return Err(ReadError::CutShort { line: last.line.number, what });
        }
        let mut walls = vec![None; width * height];
        for cell in cells {
            if walls[cell.at.y * width + cell.at.x].replace(cell.walls).is_some() {
                let Line { number, text } = cell.line;
                return Err(ReadError::expected(*number, "a cell not yet listed", text));
            }
        }
        Ok(Self { width, height, walls: walls.into_iter().flatten().collect() })
    }

    /// Reverses the order of the rows, for files that count them from the bottom.
    pub fn counted_from_bottom(mut self) -> Self {
        self.walls = self.walls.rchunks(self.width).flatten().copied().collect();
        self
    }

    pub fn has_wall(&self, at: Point, dir: Direction) -> bool {
        self.walls[at.y * self.width + at.x] >> dir as u8 & 1 != 0
    }

    /// How many sides of the outer wall are open.
    pub fn outer_gaps(&self) -> usize {
        perimeter(self.width, self.height).filter(|&(at, dir)| !self.has_wall(at, dir)).count()
    }

    /// Refuses an outer wall with more than `allowed` gaps, which is what lost rows leave.
    pub fn check_outer_wall(&self, allowed: usize, last_line: usize) -> Result<(), ReadError> {
        if self.outer_gaps() > allowed {
            return Err(ReadError::CutShort {
                line: last_line,
                what: "the outer wall is open".into(),
            });
        }
        Ok(())
    }

    /// The maze. Each inner wall is stated twice, and stands if either cell has it.
    pub fn into_maze(self, marks: Marks, notes: &mut Notes) -> Result<RoutePuzzle, ReadError> {
        let points = (0..self.height).flat_map(|y| (0..self.width).map(move |x| Point::new(x, y)));
        let inner_sides = points
            .flat_map(|at| [(at, Direction::East), (at, Direction::South)])
            .filter(|&(at, dir)| at.beside(dir).x < self.width && at.beside(dir).y < self.height);
        let has_wall_behind =
            |at: Point, dir: Direction| self.has_wall(at.beside(dir), dir.reverse());
        let mut disputed =
            inner_sides.filter(|&(at, dir)| self.has_wall(at, dir) != has_wall_behind(at, dir));
        if let Some((at, dir)) = disputed.next() {
            notes.push(format!(
                "kept the walls that only one of two neighbours has, {} in all; \
                 the first is between {at} and {}",
                1 + disputed.count(),
                at.beside(dir)
            ));
        }
        let is_open = |at, dir| !self.has_wall(at, dir) && !has_wall_behind(at, dir);
        posts::assemble(self.width, self.height, is_open, marks, &[])
    }
}
