//! The cells of any maze as shapes with doors, for the looks that do not depend on the tiling.

use std::ops::Range;

use daedal_grid::{Direction, Node, Point};
use daedal_maze::tiling::Shape;
use daedal_maze::{Cells, Graph, Way};

use super::squares::{Look, Squares};
use super::{Floor, Frame, Tone, tiles};
use crate::sketch::Segment;
use crate::{Xy, xy};

/// One cell. Lengths are measured in cells.
pub struct Room {
    pub centre: Xy,
    /// Clockwise.
    pub sides: Vec<RoomSide>,
    pub tone: Tone,
    /// The middle of the circle, if the cell is part of a ring.
    pub hub: Option<Xy>,
    /// At a crossing, the direction in which the upper passage runs.
    pub bridge: Option<Xy>,
}

pub struct RoomSide {
    pub edge: Segment,
    pub is_open: bool,
    /// Whether it lies in the outer wall.
    pub is_outer: bool,
    pub is_on_route: bool,
}

impl RoomSide {
    pub fn outward(&self) -> Xy {
        (self.edge.from - self.edge.to).unit().turned()
    }
}

impl Frame<'_> {
    /// The shape of its cells; `None` for a board whose walls fill squares.
    pub(crate) fn shape(&self) -> Option<Shape> {
        match &self.floor {
            Floor::Squares(squares) => (squares.look == Look::Lines).then_some(Shape::Square),
            Floor::Tiles(cells) => Some(cells.tiling().shape()),
        }
    }

    /// The cells that lie between two heights. A board whose walls fill squares has none.
    pub(crate) fn rooms(&self, heights: &Range<f64>) -> Vec<Room> {
        match (self.cells, &self.floor) {
            (Some(cells), _) => {
                let nodes = cells.tiling().nodes_between(heights.start, heights.end);
                let is_near = |&node: &_| heights.contains(&tiles::centre(cells, node).y);
                nodes.filter(is_near).map(|node| self.room_of_cell(cells, node)).collect()
            }
            (None, Floor::Squares(squares)) if squares.look == Look::Lines => {
                let row = |y| (1..squares.grid.width()).step_by(2).map(move |x| Point::new(x, y));
                let cells = squares.rows(heights).filter(|y| y % 2 == 1).flat_map(row);
                cells.map(|at| self.room_of_square(squares, at)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn room_of_cell(&self, cells: &Cells, node: Node) -> Room {
        let tiling = cells.tiling();
        let point = tiling.point(node);
        let marked = match &self.floor {
            Floor::Squares(squares) => {
                squares.position(point).map_or(0, |at| squares.grid.node(at))
            }
            Floor::Tiles(_) => node,
        };
        let side = |way: Way| RoomSide {
            edge: tiles::side(cells, node, way),
            is_open: !tiles::walls(cells, node).has(way),
            is_outer: tiling.outer_sides(node).has(way),
            is_on_route: self.links(marked).has(way),
        };
        let is_on_ring = tiling.shape() == Shape::Circle && point.x > 0;
        Room {
            centre: tiles::centre(cells, node),
            sides: tiling.sides(node).map(side).collect(),
            tone: self.tone(marked),
            hub: is_on_ring.then(|| tiling.middle().into()),
            bridge: cells.bridge(node).map(step_of),
        }
    }

    fn room_of_square(&self, squares: &Squares, at: Point) -> Room {
        let grid = &*squares.grid;
        let centre = squares.centre(at);
        let side = |direction: Direction| {
            let middle = centre + step_of(direction) * 0.5;
            let half = step_of(direction).turned() * 0.5;
            RoomSide {
                edge: Segment::line(middle - half, middle + half),
                is_open: grid.is_open(at.beside(direction)),
                is_outer: !grid.contains(at.beside(direction).beside(direction)),
                is_on_route: self.links(grid.node(at)).has(direction as Way),
            }
        };
        let sides = Direction::ALL.map(side).into();
        Room { centre, sides, tone: self.tone(grid.node(at)), hub: None, bridge: None }
    }
}

fn step_of(direction: Direction) -> Xy {
    xy(direction.delta().0 as f64, direction.delta().1 as f64)
}
