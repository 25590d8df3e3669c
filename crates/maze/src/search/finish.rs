//! Turning what a method found into points and a cost, and having it replayed.

use std::f64::consts::SQRT_2;

use daedal_grid::{Direction, Point};

use super::Route;
use super::answer::extend_line;
use super::engine::{Engine, RawRoute};
use super::grids::Octile;
use crate::Layout;
use crate::tiling::Shape;

impl Engine<'_> {
    /// Whether the method moves diagonally. A hand cannot stay on the wall along a diagonal.
    fn moves_diagonally(&self) -> bool {
        self.options.settings.diagonal && !self.options.method.follows_wall()
    }

    /// Walks a route with nothing but the walls to go by, and gives its cost.
    ///
    /// # Panics
    /// If it is no route, which would be a fault in a method.
    pub fn replay(
        &self,
        start: Point,
        goals: &[Point],
        points: impl Iterator<Item = Point>,
    ) -> f64 {
        let diagonal = self.options.settings.diagonal;
        let verdict = self.puzzle.replay_between(Some(start), goals, points, diagonal);
        verdict.unwrap_or_else(|fault| panic!("{} is at fault: {fault}", self.options.method))
    }

    /// What a step along `way` adds to `x` and to `y` on a grid.
    #[inline]
    fn deltas(&self) -> [(isize, isize); 8] {
        match self.moves_diagonally() {
            true => Octile::DELTAS,
            false => std::array::from_fn(|way| Direction::from_index(way).delta()),
        }
    }

    /// Every point of a route.
    pub fn points(&self, route: RawRoute) -> Vec<Point> {
        match (route, &self.puzzle.layout) {
            (RawRoute::Steps(route), Layout::Grid(grid)) => {
                let deltas = self.deltas();
                let mut at = grid.point(route.start);
                let mut points = Vec::with_capacity(route.steps() + 1);
                points.push(at);
                points.extend(route.ways.iter().map(|&way| {
                    at = at.shifted(deltas[usize::from(way % 8)]);
                    at
                }));
                points
            }
            (RawRoute::Steps(route), Layout::Cells(cells)) => route.points(cells).collect(),
            (route, _) => self.finish(route).points().collect(),
        }
    }

    /// A route as its turning points, with its cost.
    pub fn finish(&self, route: RawRoute) -> Route {
        let mut is_on_squares = true;
        let turning_points = match (route, &self.puzzle.layout) {
            (RawRoute::TurningPoints(points), _) => points,
            (RawRoute::Steps(route), Layout::Grid(grid)) => {
                let deltas = self.deltas();
                let mut at = grid.point(route.start);
                let mut points = vec![at];
                for leg in route.ways.chunk_by(u8::eq) {
                    let (dx, dy) = deltas[usize::from(leg[0])];
                    at = at.shifted((dx * leg.len() as isize, dy * leg.len() as isize));
                    points.push(at);
                }
                points
            }
            (RawRoute::Steps(route), Layout::Cells(cells)) => {
                is_on_squares = cells.tiling().shape() == Shape::Square;
                let mut points = Vec::new();
                let add = if is_on_squares { extend_line } else { Vec::push };
                route.points(cells).for_each(|at| add(&mut points, at));
                points
            }
        };
        let mut route = Route { turning_points, is_on_squares, cost: 0.0 };
        route.cost = self.cost_of(&route);
        route
    }

    /// The cost of a route with the true √2, where searches count with a rounded one.
    fn cost_of(&self, route: &Route) -> f64 {
        let is_diagonal = |from: Point, to: Point| {
            usize::from(route.is_on_squares & (from.x != to.x) & (from.y != to.y))
        };
        let [straight, diagonal] = match &self.puzzle.costs {
            Some(costs) => {
                let mut sums = [0.0; 2];
                for (from, to) in route.points().zip(route.points().skip(1)) {
                    sums[is_diagonal(from, to)] += costs.get(to);
                }
                sums
            }
            None => {
                let mut all_steps = 0;
                let mut diagonal_steps = 0;
                for (from, to, steps) in route.legs() {
                    all_steps += steps;
                    diagonal_steps += steps * is_diagonal(from, to);
                }
                [(all_steps - diagonal_steps) as f64, diagonal_steps as f64]
            }
        };
        straight + diagonal * SQRT_2
    }
}
