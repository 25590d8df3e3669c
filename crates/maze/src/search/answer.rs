//! What a router gives back: a route, or the distance to everywhere.

use daedal_grid::Point;

/// A way from one point to another, and its cost.
///
/// It is kept as its turning points, so a long straight route is small.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub(super) turning_points: Vec<Point>,
    /// Whether straight lines of squares join them. Otherwise they are all the points.
    pub(super) is_on_squares: bool,
    pub(super) cost: f64,
}

impl Route {
    /// The sum of its moves: each costs what the square entered costs, times √2 if it is diagonal.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// The number of moves.
    pub fn steps(&self) -> usize {
        self.legs().map(|(_, _, steps)| steps).sum()
    }

    /// The start, each point at which the route turns, and the goal.
    ///
    /// In a maze of hexagons, triangles or rings, every cell counts as a turn.
    pub fn turning_points(&self) -> &[Point] {
        &self.turning_points
    }

    /// Every square or cell from the start to the goal, both included.
    pub fn points(&self) -> impl Iterator<Item = Point> + '_ {
        let along_leg = |(from, to, steps): (Point, Point, usize)| {
            let (dx, dy) = direction(from, to);
            (0..steps as isize).map(move |step| from.shifted((dx * step, dy * step)))
        };
        self.legs().flat_map(along_leg).chain(self.turning_points.last().copied())
    }

    /// The two ends of each straight stretch, and the moves in it.
    pub(super) fn legs(&self) -> impl Iterator<Item = (Point, Point, usize)> + '_ {
        self.turning_points.windows(2).map(|ends| {
            let squares = ends[0].x.abs_diff(ends[1].x).max(ends[0].y.abs_diff(ends[1].y));
            (ends[0], ends[1], if self.is_on_squares { squares } else { 1 })
        })
    }
}

/// What one step from `from` towards `to` adds to `x` and to `y`.
#[inline]
pub(super) fn direction(from: Point, to: Point) -> (isize, isize) {
    (to.x.cmp(&from.x) as isize, to.y.cmp(&from.y) as isize)
}

/// Adds a point to a line of turning points, dropping the last one if the line does not turn there.
#[inline]
pub(super) fn extend_line(line: &mut Vec<Point>, to: Point) {
    match &mut line[..] {
        [.., last] if *last == to => {}
        [.., before, last] if direction(*before, *last) == direction(*last, to) => *last = to,
        _ => line.push(to),
    }
}

/// The least cost of reaching each point of a map from one start.
#[derive(Clone, Debug, PartialEq)]
pub struct Distances {
    pub(super) width: usize,
    pub(super) costs: Vec<f64>,
}

impl Distances {
    /// The least cost of reaching `at`: infinity if there is no route, or no such place.
    pub fn get(&self, at: Point) -> f64 {
        let is_on_map = at.x < self.width && at.y < self.height();
        if is_on_map { self.costs[at.y * self.width + at.x] } else { f64::INFINITY }
    }

    /// One more than the greatest `x` of the map.
    pub fn width(&self) -> usize {
        self.width
    }

    /// One more than the greatest `y` of the map.
    pub fn height(&self) -> usize {
        self.costs.len() / self.width
    }

    /// All the costs, row after row.
    pub fn into_vec(self) -> Vec<f64> {
        self.costs
    }
}
