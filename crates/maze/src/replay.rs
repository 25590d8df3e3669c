//! The check that a list of points is a route, and what it costs.
//!
//! This is the referee of every search, so it shares none of their tables of moves. It looks only
//! at the coordinates of each step and at the walls beside it.

use std::cell::Cell;
use std::f64::consts::SQRT_2;

use daedal_grid::{Grid, Point};

use crate::tiling::{Shape, Tiling};
use crate::{Cells, Graph, Layout, RoutePuzzle, Way};

/// Why a list of points is no route. Steps are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RouteFault {
    /// There are no points.
    #[error("the route is empty")]
    Empty,
    /// The first point is not the start.
    #[error("the route begins at {found}, but the start is {start}")]
    WrongStart {
        /// The first point.
        found: Point,
        /// The puzzle's start.
        start: Point,
    },
    /// A step passes through a wall, or is not to a neighbour.
    #[error("step {number}, from {from} to {to}, follows no open passage")]
    Blocked {
        /// Which step.
        number: usize,
        /// Where it begins.
        from: Point,
        /// Where it ends.
        to: Point,
    },
    /// The last point is not a goal.
    #[error("the route ends at {at}, which is not a goal")]
    Unfinished {
        /// The last point.
        at: Point,
    },
}

impl RoutePuzzle {
    /// Walks `points` from the puzzle's start to one of its goals, and gives the route's cost.
    ///
    /// Without terrain costs a step costs 1. Where walls fill squares, `diagonal` allows diagonal
    /// steps between two open squares, at √2 times the cost. If the puzzle marks no start, the
    /// route may begin anywhere.
    pub fn replay(
        &self,
        points: impl IntoIterator<Item = Point>,
        diagonal: bool,
    ) -> Result<f64, RouteFault> {
        self.replay_between(self.start, &self.goals, points, diagonal)
    }

    /// As [`Self::replay`], between other ends than the puzzle's own.
    pub(crate) fn replay_between(
        &self,
        start: Option<Point>,
        goals: &[Point],
        points: impl IntoIterator<Item = Point>,
        diagonal: bool,
    ) -> Result<f64, RouteFault> {
        let mut points = points.into_iter();
        let found = points.next().ok_or(RouteFault::Empty)?;
        let start = start.unwrap_or(found);
        if found != start || self.cost_at(start).is_infinite() {
            return Err(RouteFault::WrongStart { found, start });
        }
        let cost_of = |to| self.costs.as_ref().map_or(1.0, |costs| costs.get(to));
        let (end, cost) = match &self.layout {
            Layout::Grid(grid) => walk(
                start,
                points,
                #[inline(always)]
                |from, to| {
                    let step = grid_step(grid, from, to)
                        .filter(|&step| diagonal || step == Step::Straight)?;
                    Some((step, cost_of(to)))
                },
            ),
            Layout::Cells(cells) if cells.is_woven() => {
                let came_from = Cell::new(None);
                walk(start, points, |from, to| {
                    is_step_of_weave(cells, came_from.replace(Some(from)), from, to)
                        .then_some((Step::Straight, 1.0))
                })
            }
            Layout::Cells(cells) => walk(start, points, |from, to| {
                is_passage(cells, from, to).then_some((Step::Straight, 1.0))
            }),
        }?;
        if goals.contains(&end) { Ok(cost) } else { Err(RouteFault::Unfinished { at: end }) }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Straight,
    Diagonal,
}

/// Where `points` lead from `start`, and at what cost. `judge` gives the kind and cost of a legal step.
#[inline(always)]
fn walk(
    start: Point,
    mut points: impl Iterator<Item = Point>,
    judge: impl Fn(Point, Point) -> Option<(Step, f64)>,
) -> Result<(Point, f64), RouteFault> {
    let mut from = start;
    // Summed apart, so that routes with the same moves in another order cost exactly the same.
    let mut straight_cost = 0.0;
    let mut diagonal_cost = 0.0;
    // Unlike a `for` loop, this runs through each straight leg of a route as a tight loop.
    points.try_fold(
        1,
        #[inline(always)]
        |number, to| {
            match judge(from, to) {
                Some((Step::Straight, cost)) => straight_cost += cost,
                Some((Step::Diagonal, cost)) => diagonal_cost += cost,
                None => return Err(RouteFault::Blocked { number, from, to }),
            }
            from = to;
            Ok(number + 1)
        },
    )?;
    Ok((from, straight_cost + diagonal_cost * SQRT_2))
}

/// The kind of step that leads from one square to another, if one does.
#[inline(always)]
fn grid_step(grid: &Grid, from: Point, to: Point) -> Option<Step> {
    if !grid.is_open(to) {
        return None;
    }
    let across = from.x.abs_diff(to.x);
    let down = from.y.abs_diff(to.y);
    if across + down == 1 {
        return Some(Step::Straight);
    }
    let beside = [Point::new(from.x, to.y), Point::new(to.x, from.y)];
    let is_diagonal = across == 1 && down == 1 && beside.iter().all(|&at| grid.is_open(at));
    is_diagonal.then_some(Step::Diagonal)
}

/// Whether two cells are neighbours, and each has its side towards the other open.
#[inline(always)]
fn is_passage(cells: &Cells, from: Point, to: Point) -> bool {
    let (Some(from_node), Some(to_node)) = (cells.node_at(from), cells.node_at(to)) else {
        return false;
    };
    let is_open = |node, side: Option<Way>| side.is_some_and(|side| cells.exits(node).has(side));
    is_open(from_node, side_towards(cells.tiling(), from, to))
        && is_open(to_node, side_towards(cells.tiling(), to, from))
}

/// Whether a step follows a passage of a weave. A crossing is open on every side, but is left along
/// the line on which it was entered.
fn is_step_of_weave(cells: &Cells, came_from: Option<Point>, from: Point, to: Point) -> bool {
    let is_crossing = |at| cells.node_at(at).is_some_and(|node| cells.bridge(node).is_some());
    let is_open = |at, towards| {
        let side = cells.node_at(at).zip(side_towards(cells.tiling(), at, towards));
        side.is_some_and(|(node, side)| is_crossing(at) || cells.exits(node).has(side))
    };
    let keeps_its_line = came_from.is_some_and(|before| before.x == to.x || before.y == to.y);
    is_open(from, to) && is_open(to, from) && (keeps_its_line || !is_crossing(from))
}

/// The side of the cell `from` that the cell `to` lies behind, numbered as [`Shape`] describes.
#[inline(always)]
fn side_towards(tiling: &Tiling, from: Point, to: Point) -> Option<Way> {
    let across = to.x as isize - from.x as isize;
    let down = to.y as isize - from.y as isize;
    let sides: &[(isize, isize)] = match tiling.shape() {
        Shape::Square => {
            // Worked out without branches, since the turns of a route cannot be predicted.
            let side = Way::from(across != 0) + 2 * Way::from(down > across);
            return (across.unsigned_abs() + down.unsigned_abs() == 1).then_some(side);
        }
        Shape::Hex if from.y % 2 == 1 => &[(1, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (0, -1)],
        Shape::Hex => &[(0, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1)],
        Shape::Triangle => {
            let points_up = (from.x + from.y).is_multiple_of(2);
            return match (points_up, across, down) {
                (false, 0, -1) => Some(0),
                (true, 1, 0) => Some(1),
                (false, 1, 0) => Some(2),
                (true, 0, 1) => Some(3),
                (false, -1, 0) => Some(4),
                (true, -1, 0) => Some(5),
                _ => None,
            };
        }
        Shape::Circle => return side_in_circle(tiling, from, to),
    };
    sides.iter().position(|&side| side == (across, down)).map(|side| side as Way)
}

/// In a circle, a point's `x` is its ring and its `y` is its place on that ring.
fn side_in_circle(tiling: &Tiling, from: Point, to: Point) -> Option<Way> {
    const CLOCKWISE: Way = 2;
    const INWARD: Way = 3;
    const ANTICLOCKWISE: Way = 4;
    let cells_here = tiling.row(from.x).len();
    let cells_there = tiling.row(to.x).len();
    if to.x == from.x + 1 {
        let outer_cells_each = cells_there / cells_here;
        (to.y / outer_cells_each == from.y).then_some((to.y % outer_cells_each) as Way)
    } else if to.x + 1 == from.x {
        (from.y / (cells_here / cells_there) == to.y).then_some(INWARD)
    } else if to.x != from.x || from.x == 0 {
        None
    } else if to.y == (from.y + 1) % cells_here {
        Some(CLOCKWISE)
    } else {
        (from.y == (to.y + 1) % cells_here).then_some(ANTICLOCKWISE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_referee_and_the_tilings_agree_on_every_pair_of_cells() {
        for shape in Shape::ALL {
            let tiling = Tiling::new(shape, 6, 8).unwrap();
            for from in tiling.nodes() {
                for to in tiling.nodes() {
                    let expected = tiling.exits(from).find(|&way| tiling.step(from, way) == to);
                    let found = side_towards(&tiling, tiling.point(from), tiling.point(to));
                    assert_eq!(found, expected, "{shape}");
                }
            }
        }
    }

    #[test]
    fn a_route_pays_for_each_square_that_it_enters_and_cuts_no_corner() {
        let costs = [[5.0, 2.0, 0.0], [1.0, 4.0, 0.5]];
        let mut field = RoutePuzzle::from_costs(3, 2, |at| costs[at.y][at.x]).unwrap();
        field.goals = vec![Point::new(2, 1)];
        let replay = |points: &[[usize; 2]], diagonal| {
            field.replay(points.iter().map(|&at| at.into()), diagonal)
        };
        assert_eq!(replay(&[[0, 0], [0, 1], [1, 1], [2, 1]], false), Ok(5.5));
        assert_eq!(replay(&[[0, 0], [1, 1], [2, 1]], true), Ok(0.5 + 4.0 * SQRT_2));
        assert!(replay(&[[0, 0], [1, 1], [2, 1]], false).is_err());
        assert!(replay(&[[0, 0], [1, 0], [2, 1]], true).is_err());
        assert!(replay(&[[0, 1], [2, 1]], true).is_err());
    }
}
