//! The lines of a tiling: its walls, its gates and a route's way across a cell.

use std::f64::consts::{PI, TAU};

use daedal_grid::{Node, Point};
use daedal_maze::tiling::{self, Shape, Spot};
use daedal_maze::{Cells, Graph, Way, Ways};

use super::Gate;
use crate::sketch::Segment;
use crate::{Xy, xy};

impl From<Spot> for Xy {
    fn from(spot: Spot) -> Self {
        xy(spot.x, spot.y)
    }
}

/// The narrowest gap that a route passes, from the middle of one wall to the middle of the other,
/// measured in cells.
pub fn corridor_of(shape: Shape) -> f64 {
    match shape {
        Shape::Square => 1.0,
        // A hexagon's side, and a triangle's height.
        Shape::Hex => 3f64.sqrt() / 3.0,
        Shape::Triangle => 3f64.sqrt() / 2.0,
        // The way in to a cell of a ring that has just doubled.
        Shape::Circle => PI / 4.0,
    }
}

pub fn centre(cells: &Cells, node: Node) -> Xy {
    cells.tiling().centre(node).into()
}

/// A side of a cell, running clockwise round it.
pub fn side(cells: &Cells, node: Node, way: Way) -> Segment {
    let edge = cells.tiling().edge(node, way);
    let bend = match edge {
        tiling::Edge::Line { .. } => None,
        tiling::Edge::Arc { centre, from, to, .. } => Some((centre.into(), to - from)),
    };
    Segment { from: edge.at(0.0).into(), to: edge.at(1.0).into(), bend }
}

/// The sides of a cell where a wall stands.
pub fn walls(cells: &Cells, node: Node) -> Ways {
    Ways(cells.tiling().sides(node).0 & !(cells.openings(node).0 | cells.ways_beneath(node).0))
}

/// A cell's walls, without those that it leaves to an earlier neighbour to draw.
pub fn own_walls(cells: &Cells, node: Node) -> impl Iterator<Item = Segment> {
    let tiling = cells.tiling();
    let is_own = move |&way: &Way| !tiling.exits(node).has(way) || tiling.step(node, way) > node;
    walls(cells, node).filter(is_own).map(move |way| side(cells, node, way))
}

/// A gate for each end that has one.
pub fn gates(cells: &Cells, ends: impl Iterator<Item = Point>) -> Vec<Gate> {
    let gate = |end| {
        let node = cells.node_at(end)?;
        let way = cells.gates().iter().find(|gate| gate.node == node)?.way;
        let side = side(cells, node, way);
        let outward = (side.from - side.to).unit().turned();
        Some(Gate { end, way, at: side.middle(), outward, is_on_route: false })
    };
    ends.filter_map(gate).collect()
}

/// The route within one cell, out to the middles of the sides by which it leaves.
pub fn route_across(cells: &Cells, node: Node, links: Ways) -> Vec<Segment> {
    let doors: Vec<_> = links.map(|way| side(cells, node, way).middle()).collect();
    let centre = || centre(cells, node);
    match (cells.tiling().shape(), &doors[..]) {
        (_, []) => Vec::new(),
        (Shape::Circle, _) if cells.point(node).x > 0 => {
            round_ring(cells.tiling().middle().into(), centre(), &doors)
        }
        // Cutting the corner makes a strip of triangles one straight line.
        (Shape::Triangle, &[from, to]) => vec![Segment::line(from, to)],
        _ => doors.iter().map(|&door| Segment::line(centre(), door)).collect(),
    }
}

/// An arc along the middle of a ring, just long enough for a spoke to reach each door.
pub fn round_ring(hub: Xy, centre: Xy, doors: &[Xy]) -> Vec<Segment> {
    const NOTHING: f64 = 1e-6;
    let radius = (centre - hub).length();
    let bearing = (centre - hub).angle();
    let turn_to = |at: Xy| ((at - hub).angle() - bearing + PI).rem_euclid(TAU) - PI;
    let on_ring = |turn: f64| hub + Xy::heading(bearing + turn) * radius;
    let stops = doors.iter().map(|&door| turn_to(door)).chain((doors.len() == 1).then_some(0.0));
    let (least, most) = stops.fold((PI, -PI), |(low, high), turn| (low.min(turn), high.max(turn)));
    let arc = Segment { from: on_ring(least), to: on_ring(most), bend: Some((hub, most - least)) };
    let spokes = doors.iter().map(|&door| Segment::line(on_ring(turn_to(door)), door));
    spokes.chain([arc]).filter(|edge| edge.length() > NOTHING).collect()
}
