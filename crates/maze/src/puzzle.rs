//! A maze or a field: walls, ends, and what lies about in it.

use daedal_grid::{Grid, Node, Point};
use serde::{Deserialize, Serialize};

use crate::{Cells, CostError, Costs, Graph, PackedRoute};

/// Runs `$body` with `$graph` bound to a [`Layout`]'s graph, compiled once for each kind.
#[macro_export]
macro_rules! with_graph {
    ($layout:expr, $graph:ident => $body:expr) => {
        match $layout {
            $crate::Layout::Grid($graph) => $body,
            $crate::Layout::Cells($graph) => $body,
        }
    };
}

/// Where the walls are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Layout {
    /// Walls fill squares: fields, and square mazes as their picture.
    Grid(Grid),
    /// Walls lie between cells: micromouse mazes, line drawings, masks and other tilings.
    Cells(Cells),
}

/// What a point names and a step crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    /// Squares, of which walls fill some.
    Grid,
    /// Cells, with walls between them.
    Cells,
}

/// Whether the walls were carved or scattered. It changes no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WallOrigin {
    /// Passages carved between cells.
    Maze,
    /// Open ground with obstacles.
    Field,
}

/// A door or a box, and the number of the item that it needs or holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[usize; 3]", into = "[usize; 3]")]
pub struct Item {
    /// Where it stands.
    pub at: Point,
    /// The same for a door and for the box that holds its key.
    pub number: usize,
}

impl From<[usize; 3]> for Item {
    fn from([x, y, number]: [usize; 3]) -> Self {
        Self { at: Point::new(x, y), number }
    }
}

impl From<Item> for [usize; 3] {
    fn from(item: Item) -> Self {
        [item.at.x, item.at.y, item.number]
    }
}

/// Doors on the route, and the boxes that hold their keys. Each list is in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Quest {
    /// Each stays shut until the player holds its key.
    pub doors: Vec<Item>,
    /// Each holds one key.
    pub boxes: Vec<Item>,
    /// Where someone stands who tells the player what to do next.
    pub guide: Option<Point>,
}

/// A puzzle that is solved by a route: a maze or a field.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoutePuzzle {
    /// Whether it is a maze or a field.
    pub kind: WallOrigin,
    /// Its walls.
    pub layout: Layout,
    /// `None` where a file does not say, as a game map does not.
    pub start: Option<Point>,
    /// Reaching any one ends a route. Empty where a file does not say.
    pub goals: Vec<Point>,
    /// In reading order.
    pub collectibles: Vec<Point>,
    /// Doors and their keys, which only the game heeds.
    pub quest: Option<Quest>,
    /// Terrain costs, for a grid. Without them every step costs 1. [`Self::set_costs`] keeps them in
    /// step with the walls.
    pub costs: Option<Costs>,
}

impl AsRef<Self> for RoutePuzzle {
    fn as_ref(&self) -> &Self {
        self
    }
}

/// A start and goals that can all be stood on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ends {
    /// Where a route begins.
    pub start: Node,
    /// Reaching any one ends a route.
    pub goals: Vec<Node>,
}

/// An end that no search can use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EndError {
    /// The puzzle marks neither end.
    #[error("no start and no goal are marked; give them with `from` and `to`")]
    NoEnds,
    /// The puzzle marks no start.
    #[error("no start is marked; give one with `from`")]
    NoStart,
    /// The puzzle marks no goal.
    #[error("no single goal is marked; give one with `to`")]
    NoGoal,
    /// An end is a wall.
    #[error("the {end} {at} is inside a wall")]
    InWall {
        /// Which end: `start` or `goal`.
        end: &'static str,
        /// Its point.
        at: Point,
    },
    /// An end is where two passages of a weave cross, so it could mean either.
    #[error("the {end} {at} is a crossing, where no route may begin or end")]
    OnCrossing {
        /// Which end: `start` or `goal`.
        end: &'static str,
        /// Its point.
        at: Point,
    },
    /// An end is not on the board.
    #[error("the {end} {at} is off the board")]
    OffBoard {
        /// Which end: `start` or `goal`.
        end: &'static str,
        /// Its point.
        at: Point,
    },
}

impl RoutePuzzle {
    /// Whether its cells are the squares at odd places, with a square for each wall between them.
    pub fn is_picture(&self) -> bool {
        self.kind == WallOrigin::Maze && matches!(self.layout, Layout::Grid(_))
    }

    /// Whether some of its passages cross over and under each other.
    pub fn is_woven(&self) -> bool {
        matches!(&self.layout, Layout::Cells(cells) if cells.is_woven())
    }

    /// Whether two passages cross at this point. A route goes straight through such a cell.
    pub fn is_crossing(&self, at: Point) -> bool {
        let Layout::Cells(cells) = &self.layout else { return false };
        cells.is_woven() && cells.node_at(at).is_some_and(|node| cells.bridge(node).is_some())
    }

    /// A maze with nothing lying in it.
    pub fn new(kind: WallOrigin, layout: Layout, start: Option<Point>, goals: Vec<Point>) -> Self {
        Self { kind, layout, start, goals, collectibles: Vec::new(), quest: None, costs: None }
    }

    /// A field with terrain costs and no ends. `cost_of` gives the cost of entering each square, and
    /// is asked in reading order; 0, a negative number and infinity are walls.
    pub fn from_costs(
        width: usize,
        height: usize,
        cost_of: impl FnMut(Point) -> f64,
    ) -> Result<Self, CostError> {
        let mut grid = Grid::from_fn(width, height, |_| true)?;
        let costs = Some(Costs::from_fn(&mut grid, cost_of)?);
        Ok(Self { costs, ..Self::new(WallOrigin::Field, Layout::Grid(grid), None, Vec::new()) })
    }

    /// Gives each open square a cost, as in [`Self::from_costs`]. Walls stay walls, and `cost_of` is
    /// not asked about them. After an error nothing has changed.
    pub fn set_costs(&mut self, cost_of: impl FnMut(Point) -> f64) -> Result<(), CostError> {
        let Layout::Grid(grid) = &mut self.layout else { return Err(CostError::NeedsGrid) };
        let mut new_grid = grid.clone();
        self.costs = Some(Costs::from_fn(&mut new_grid, cost_of)?);
        *grid = new_grid;
        Ok(())
    }

    /// Changes what one square costs, which may open it or make it a wall.
    pub fn set_cost(&mut self, at: Point, cost: f64) -> Result<(), CostError> {
        let Layout::Grid(grid) = &mut self.layout else { return Err(CostError::NeedsGrid) };
        if !grid.contains(at) {
            return Err(CostError::OffBoard { at });
        }
        let cost = Costs::checked(at, cost)?;
        if self.costs.is_none() && cost.is_finite() && cost != 1.0 {
            self.costs = Some(Costs::from_fn(grid, |_| 1.0)?);
        }
        match &mut self.costs {
            Some(costs) => costs.set(grid, at, cost),
            None => grid.set_open(at, cost.is_finite()),
        }
        Ok(())
    }

    /// The cost of entering a square or cell: 1 without terrain costs, and infinity for a wall or
    /// a point off the board.
    pub fn cost_at(&self, at: Point) -> f64 {
        match with_graph!(&self.layout, graph => graph.node_at(at)) {
            Some(_) => self.costs.as_ref().map_or(1.0, |costs| costs.get(at)),
            None => f64::INFINITY,
        }
    }

    /// A maze with py_maze's ends: see [`RoutePuzzle::picture_ends`].
    pub fn from_picture(picture: Grid) -> Self {
        let (entrance, exit) = Self::picture_ends(&picture);
        Self::new(WallOrigin::Maze, Layout::Grid(picture), Some(entrance), vec![exit])
    }

    /// The top open position of column 1, and the bottom one of the last column but one.
    pub fn picture_ends(picture: &Grid) -> (Point, Point) {
        let column = |x| (0..picture.height()).map(move |y| Point::new(x, y));
        let last = picture.width().saturating_sub(2);
        let entrance = column(1).find(|&at| picture.is_open(at));
        let exit = column(last).rfind(|&at| picture.is_open(at));
        (
            entrance.unwrap_or(Point::new(1, 0)),
            exit.unwrap_or(Point::new(last, picture.height() - 1)),
        )
    }

    /// What its points name.
    pub fn unit(&self) -> Unit {
        match self.layout {
            Layout::Grid(_) => Unit::Grid,
            Layout::Cells(_) => Unit::Cells,
        }
    }

    /// The node of an end, which `end` names in the error.
    pub fn end_at(&self, end: &'static str, at: Point) -> Result<Node, EndError> {
        if self.is_crossing(at) {
            return Err(EndError::OnCrossing { end, at });
        }
        with_graph!(&self.layout, graph => graph.node_at(at)).ok_or(match &self.layout {
            Layout::Grid(grid) if grid.contains(at) => EndError::InWall { end, at },
            _ => EndError::OffBoard { end, at },
        })
    }

    /// The nodes of its own start and goals.
    pub fn ends(&self) -> Result<Ends, EndError> {
        let start = match (self.start, self.goals.is_empty()) {
            (None, true) => return Err(EndError::NoEnds),
            (None, false) => return Err(EndError::NoStart),
            (Some(_), true) => return Err(EndError::NoGoal),
            (Some(start), false) => self.end_at("start", start)?,
        };
        let goals = self.goals.iter().map(|&goal| self.end_at("goal", goal));
        Ok(Ends { start, goals: goals.collect::<Result<_, _>>()? })
    }

    /// The points of a route through this maze, both ends included.
    pub fn points(&self, route: &PackedRoute) -> Vec<Point> {
        with_graph!(&self.layout, graph => route.points(graph).collect())
    }
}
