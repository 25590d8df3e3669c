//! The shapes of the walls that decide how far reasoning carries: corners and lanes.
//!
//! A *lane* is a long straight run of open cells. Deductions travel along it unchecked, since only
//! the corner of a wall gives them something to fail on.

use std::iter::successors;

use daedal_grid::{Direction, Grid, Point};

use super::window::Window;

/// Whether a wall or the border has a corner within two cells of `centre`.
pub fn has_corner_near(board: &Grid, centre: Point) -> bool {
    // The 2×2 squares nearby, by their top left cells. Cells off the board count as walls.
    let near = |middle: usize| [-1, 0, -2, 1].map(|offset| middle.wrapping_add_signed(offset));
    let is_open = |x, y| board.is_open(Point::new(x, y));
    let is_corner = |x: usize, y: usize| {
        let row_is_mixed = |y| is_open(x, y) != is_open(x.wrapping_add(1), y);
        row_is_mixed(y) != row_is_mixed(y.wrapping_add(1))
    };
    near(centre.y).into_iter().any(|y| near(centre.x).into_iter().any(|x| is_corner(x, y)))
}

/// Whether three rows or three columns side by side are open all across a window.
pub fn is_crossed_by_lanes(board: &Grid, Window { columns, rows }: &Window) -> bool {
    let is_open = |x, y| board.is_open(Point::new(x, y));
    let open_rows = rows.clone().map(|y| columns.clone().all(|x| is_open(x, y)));
    let open_columns = columns.clone().map(|x| rows.clone().all(|y| is_open(x, y)));
    let lines: Vec<_> = open_rows.chain([false]).chain(open_columns).collect();
    lines.windows(3).any(|lines| lines == [true; 3])
}

/// The straight run of open cells through a cell, from wall to wall. It is empty for a wall.
pub fn run_through(board: &Grid, at: Point, heading: Direction) -> Vec<Point> {
    let ray = |from, side| {
        successors(Some(from), move |at: &Point| Some(at.beside(side)))
            .take_while(|&at| board.is_open(at))
    };
    ray(ray(at, heading.reverse()).last().unwrap_or(at), heading).collect()
}
