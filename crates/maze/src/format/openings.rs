//! The ends of a maze: its marks, or else the gaps in its outer wall.

use daedal_grid::{Direction, Grid, Point};

use super::ReadError;
use crate::{Layout, RoutePuzzle, WallOrigin};

/// A start and goals as a reader finds them.
#[derive(Default)]
pub struct Marks {
    pub start: Option<Point>,
    pub goals: Vec<Point>,
}

impl Marks {
    pub fn is_start(symbol: char) -> bool {
        "SAP".contains(symbol.to_ascii_uppercase())
    }

    pub fn is_goal(symbol: char) -> bool {
        "GEFTB".contains(symbol.to_ascii_uppercase())
    }

    pub fn is_empty(&self) -> bool {
        self.start.is_none() && self.goals.is_empty()
    }

    pub fn set_start(&mut self, line: usize, second: Point) -> Result<(), ReadError> {
        match self.start.replace(second) {
            Some(first) if first != second => Err(ReadError::TwoStarts { line, first, second }),
            _ => Ok(()),
        }
    }

    /// The maze of a grid with these marks, and its gaps for those that are missing.
    pub fn in_grid(mut self, grid: Grid) -> RoutePuzzle {
        self.complete(grid_gaps(&grid));
        RoutePuzzle::new(WallOrigin::Maze, Layout::Grid(grid), self.start, self.goals)
    }

    /// Fills in the ends that no mark gives, where the gaps leave no doubt.
    pub fn complete(&mut self, mut gaps: Vec<Point>) {
        gaps.sort_unstable();
        gaps.retain(|gap| Some(*gap) != self.start && !self.goals.contains(gap));
        match (self.start, self.goals.is_empty(), &gaps[..]) {
            (None, true, &[start, goal]) => (self.start, self.goals) = (Some(start), vec![goal]),
            (_, true, &[_]) => self.goals = gaps,
            (None, false, &[start]) => self.start = Some(start),
            _ => {}
        }
    }
}

/// The outward sides of a rectangle's squares, clockwise from the top left.
pub fn perimeter(width: usize, height: usize) -> impl Iterator<Item = (Point, Direction)> {
    let top = (0..width).map(|x| (Point::new(x, 0), Direction::North));
    let right = (0..height).map(move |y| (Point::new(width - 1, y), Direction::East));
    let bottom = (0..width).rev().map(move |x| (Point::new(x, height - 1), Direction::South));
    let left = (0..height).rev().map(|y| (Point::new(0, y), Direction::West));
    top.chain(right).chain(bottom).chain(left)
}

/// The middle of each run of open sides round a rectangle.
pub fn gaps(
    width: usize,
    height: usize,
    is_open: impl Fn(Point, Direction) -> bool,
) -> Vec<(Point, Direction)> {
    let mut sides: Vec<_> = perimeter(width, height).collect();
    // Begin at a wall, so that no run is cut in two.
    let Some(wall) = sides.iter().position(|&(at, dir)| !is_open(at, dir)) else {
        return Vec::new();
    };
    sides.rotate_left(wall);
    let runs = sides.split(|&(at, dir)| !is_open(at, dir)).filter(|run| !run.is_empty());
    runs.map(|run| run[(run.len() - 1) / 2]).collect()
}

/// The gaps in a border of squares; none where the border is mostly open, and so no wall.
pub fn grid_gaps(grid: &Grid) -> Vec<Point> {
    let width = grid.width();
    let height = grid.height();
    if perimeter(width, height).filter(|&(at, _)| grid.is_open(at)).count() >= width + height {
        return Vec::new();
    }
    gaps(width, height, |at, _| grid.is_open(at)).into_iter().map(|(at, _)| at).collect()
}

/// A maze that runs between the two gaps in its border, as far as they tell.
pub fn unmarked_maze(grid: Grid) -> RoutePuzzle {
    Marks::default().in_grid(grid)
}
