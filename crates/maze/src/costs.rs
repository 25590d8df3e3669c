//! Terrain costs: what it costs to enter each square of a grid.

use std::hash::{Hash, Hasher};

use daedal_grid::{Grid, Node, Point, SizeError};

/// The cost of entering each square of a grid.
///
/// A move costs what the square entered costs, and a diagonal move √2 times that. The square that
/// a route starts on costs nothing. Walls cost infinity.
#[derive(Clone, Debug)]
pub struct Costs {
    width: usize,
    height: usize,
    /// The node of the square 0,0, and what a step south adds to a node.
    first_node: Node,
    pitch: usize,
    /// Indexed by the grid's nodes.
    by_node: Vec<f64>,
    least: f64,
    greatest: f64,
}

/// Numbers that cannot be the costs of a map.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CostError {
    /// The map would be empty or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A cost is NaN.
    #[error("the cost at {at} (column, row) is not a number; a wall is 0 or inf")]
    NotANumber {
        /// The square.
        at: Point,
    },
    /// A cost is finite, but past [`Costs::MAX`].
    #[error(
        "the cost at {at} (column, row) is {cost:e}, past {:e}; a wall is 0 or inf",
        Costs::MAX
    )]
    TooLarge {
        /// The square.
        at: Point,
        /// Its cost.
        cost: f64,
    },
    /// The square whose cost was to change is not on the map.
    #[error("the square {at} is off the board")]
    OffBoard {
        /// The square.
        at: Point,
    },
    /// The puzzle is a maze of cells.
    #[error("costs need a grid whose walls fill squares, not walls between cells")]
    NeedsGrid,
}

impl Costs {
    /// The greatest finite cost, which leaves room to add up any route.
    pub const MAX: f64 = 1e100;

    /// Asks `cost_of` about each open square in reading order, and walls off those that it gives
    /// 0, a negative number or infinity.
    pub(crate) fn from_fn(
        grid: &mut Grid,
        mut cost_of: impl FnMut(Point) -> f64,
    ) -> Result<Self, CostError> {
        let mut costs = Self {
            width: grid.width(),
            height: grid.height(),
            first_node: grid.node(Point::new(0, 0)),
            pitch: grid.pitch(),
            by_node: vec![f64::INFINITY; grid.node_count()],
            least: f64::INFINITY,
            greatest: 0.0,
        };
        for y in 0..grid.height() {
            for x in 0..grid.width() {
                let at = Point::new(x, y);
                if grid.is_open(at) {
                    costs.set(grid, at, Self::checked(at, cost_of(at))?);
                }
            }
        }
        Ok(costs)
    }

    /// `cost` if it is the cost of an open square, and infinity if it stands for a wall.
    #[inline]
    pub(crate) fn checked(at: Point, cost: f64) -> Result<f64, CostError> {
        if cost > 0.0 && cost <= Self::MAX {
            Ok(cost)
        } else if cost <= 0.0 || cost == f64::INFINITY {
            Ok(f64::INFINITY)
        } else if cost.is_nan() {
            Err(CostError::NotANumber { at })
        } else {
            Err(CostError::TooLarge { at, cost })
        }
    }

    /// Gives a square a [checked](Self::checked) cost, and opens or closes it to match.
    #[inline]
    pub(crate) fn set(&mut self, grid: &mut Grid, at: Point, cost: f64) {
        let node = grid.node(at);
        self.by_node[node] = cost;
        grid.set(node, cost.is_finite());
        if cost < self.least {
            self.least = cost;
        }
        if cost > self.greatest && cost.is_finite() {
            self.greatest = cost;
        }
    }

    /// The cost of entering a square: infinity for a wall, and off the board.
    #[inline]
    pub fn get(&self, at: Point) -> f64 {
        if at.x < self.width && at.y < self.height { self.row(at.y)[at.x] } else { f64::INFINITY }
    }

    /// The costs of each row from the top, with infinity for walls.
    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        (0..self.height).map(|y| self.row(y))
    }

    /// A cost that no open square is below: the cheapest that the map has had.
    #[inline]
    pub fn least(&self) -> f64 {
        self.least
    }

    /// A cost that no open square is above: the dearest that the map has had.
    pub fn greatest(&self) -> f64 {
        self.greatest
    }

    /// Whether all open squares cost the same.
    pub fn is_uniform(&self) -> bool {
        self.least >= self.greatest || {
            let mut open = self.by_node.iter().filter(|cost| cost.is_finite());
            open.next().is_none_or(|first| open.all(|cost| cost == first))
        }
    }

    #[inline]
    fn row(&self, y: usize) -> &[f64] {
        &self.by_node[self.first_node + y * self.pitch..][..self.width]
    }

    /// The costs, indexed by the grid's nodes.
    #[inline]
    pub(crate) fn by_node(&self) -> &[f64] {
        &self.by_node
    }
}

impl PartialEq for Costs {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width && self.by_node == other.by_node
    }
}

/// No cost is NaN, so every map equals itself.
impl Eq for Costs {}

impl Hash for Costs {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rows().flatten().for_each(|cost| cost.to_bits().hash(state));
    }
}
