//! A maze or a field: walls, ends, and what lies about in it.

use daedal_grid::{Grid, Node, Point};
use serde::{Deserialize, Serialize};

use crate::{Cells, Graph, Route};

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
pub enum Kind {
    Maze,
    Field,
}

/// A door or a box, and the number of the item that it needs or holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[usize; 3]", into = "[usize; 3]")]
pub struct Item {
    pub at: Point,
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
    pub doors: Vec<Item>,
    pub boxes: Vec<Item>,
    pub guide: Option<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoutePuzzle {
    pub kind: Kind,
    pub layout: Layout,
    /// `None` where a file does not say, as a game map does not.
    pub start: Option<Point>,
    /// Reaching any one ends a route. Empty where a file does not say.
    pub goals: Vec<Point>,
    /// In reading order.
    pub collectibles: Vec<Point>,
    pub quest: Option<Quest>,
}

/// A start and goals that can all be stood on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ends {
    pub start: Node,
    pub goals: Vec<Node>,
}

/// An end that no search can use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EndError {
    #[error("no start and no goal are marked; give them with --from X,Y and --to X,Y")]
    NoEnds,
    #[error("no start is marked; give one with --from X,Y")]
    NoStart,
    #[error("no single goal is marked; give one with --to X,Y")]
    NoGoal,
    #[error("the {end} {at} is inside a wall")]
    InWall { end: &'static str, at: Point },
    #[error("the {end} {at} is off the board")]
    OffBoard { end: &'static str, at: Point },
}

impl RoutePuzzle {
    /// Whether its cells are the squares at odd places, with a square for each wall between them.
    pub fn is_picture(&self) -> bool {
        self.kind == Kind::Maze && matches!(self.layout, Layout::Grid(_))
    }

    /// A maze with nothing lying in it.
    pub fn new(kind: Kind, layout: Layout, start: Option<Point>, goals: Vec<Point>) -> Self {
        Self { kind, layout, start, goals, collectibles: Vec::new(), quest: None }
    }

    /// A maze with py_maze's ends: see [`RoutePuzzle::picture_ends`].
    pub fn from_picture(picture: Grid) -> Self {
        let (entrance, exit) = Self::picture_ends(&picture);
        Self::new(Kind::Maze, Layout::Grid(picture), Some(entrance), vec![exit])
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

    pub fn unit(&self) -> Unit {
        match self.layout {
            Layout::Grid(_) => Unit::Grid,
            Layout::Cells(_) => Unit::Cells,
        }
    }

    /// The node of an end, which `end` names in the error.
    pub fn end_at(&self, end: &'static str, at: Point) -> Result<Node, EndError> {
        with_graph!(&self.layout, graph => graph.node_at(at)).ok_or(match &self.layout {
            Layout::Grid(grid) if grid.contains(at) => EndError::InWall { end, at },
            _ => EndError::OffBoard { end, at },
        })
    }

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
    pub fn points(&self, route: &Route) -> Vec<Point> {
        with_graph!(&self.layout, graph => route.points(graph).collect())
    }
}
