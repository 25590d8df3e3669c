//! Slow, obvious searches on points, to check the fast ones against.

use std::collections::{HashMap, HashSet};

use daedal_grid::{Direction, Grid, Point};

fn moved(grid: &Grid, at: Point, (dx, dy): (isize, isize)) -> Option<Point> {
    let to = Point::new(at.x.checked_add_signed(dx)?, at.y.checked_add_signed(dy)?);
    grid.is_open(to).then_some(to)
}

/// The moves from a square, with their costs.
pub fn moves(grid: &Grid, at: Point, diagonal: bool) -> Vec<(Point, f64)> {
    let deltas = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy)));
    let is_legal = |&(dx, dy): &(isize, isize)| match dx.abs() + dy.abs() {
        1 => true,
        2 => diagonal && moved(grid, at, (dx, 0)).and(moved(grid, at, (0, dy))).is_some(),
        _ => false,
    };
    let step = |(dx, dy)| Some((moved(grid, at, (dx, dy))?, (dx as f64).hypot(dy as f64)));
    deltas.filter(is_legal).filter_map(step).collect()
}

/// Expands the least (g + h, row, column): the squares in order, and the route with its cost.
pub fn a_star(
    grid: &Grid,
    (start, goals): (Point, &[Point]),
    moves: impl Fn(&Grid, Point) -> Vec<(Point, f64)>,
    h: impl Fn(Point) -> f64,
) -> (Vec<Point>, Option<(Vec<Point>, f64)>) {
    let mut waiting = HashMap::from([(start, 0.0)]);
    let (mut parents, mut closed, mut order) = (HashMap::new(), HashSet::new(), Vec::new());
    let rank = |(&at, &g): (&Point, &f64)| (g + h(at), at);
    while let Some((_, at)) = waiting.iter().map(rank).min_by(|a, b| a.partial_cmp(b).unwrap()) {
        let g = waiting.remove(&at).unwrap();
        closed.insert(at);
        order.push(at);
        if goals.contains(&at) {
            let back = std::iter::successors(Some(at), |at| parents.get(at).copied());
            return (order, Some((back.collect::<Vec<_>>().into_iter().rev().collect(), g)));
        }
        for (to, cost) in moves(grid, at) {
            if !closed.contains(&to) && waiting.get(&to).is_none_or(|&old| g + cost < old) {
                waiting.insert(to, g + cost);
                parents.insert(to, at);
            }
        }
    }
    (order, None)
}

/// Whether a hand on the wall arrives, and the steps until then or until a state recurs.
pub fn follow_wall(grid: &Grid, (start, goals): (Point, &[Point]), right: bool) -> (bool, u64) {
    let (mut at, mut facing, mut states) = (start, Direction::South, HashSet::new());
    while !goals.contains(&at) && states.insert((at, facing)) {
        let first = if right { facing.right() } else { facing.left() };
        let mut turns = [first, facing, first.reverse(), facing.reverse()].into_iter();
        match turns.find_map(|dir| Some((moved(grid, at, dir.delta())?, dir))) {
            Some(state) => (at, facing) = state,
            None => return (false, 0),
        }
    }
    (goals.contains(&at), states.len() as u64)
}
