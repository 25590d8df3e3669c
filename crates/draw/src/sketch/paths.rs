//! Mazes drawn as winding paths: a wide stroke of wall, with a narrower one of floor along it.

use std::collections::BTreeMap;

use daedal_maze::tiling::Shape;

use super::{Segment, Shading, Sketch, strokes};
use crate::drawing::Step;
use crate::frame::rooms::{Room, RoomSide};
use crate::frame::{Tone, tiles};
use crate::{Colour, Corridors, Paint, Path, Xy};

impl Sketch<'_> {
    /// Draws the paths with their shading, and the route along them.
    pub fn paths(&mut self, rooms: &[Room]) {
        let width = self.scale.corridor;
        let wall = self.scale.wall;
        let mut edges = Vec::new();
        let mut floors: BTreeMap<Tone, Vec<Segment>> = BTreeMap::new();
        let mut chalk = Shading::default();
        for room in rooms {
            let across = paths_across(room, |side| side.is_open);
            edges.extend(&across);
            if room.tone != Tone::PAPER {
                floors.entry(room.tone).or_default().extend(across);
                chalk.mark(room.tone, self.scale.place(room.centre), &self.scale);
            }
        }
        let all = strokes(&edges, |at| self.scale.place(at));
        if self.scale.corridors == Corridors::Solid {
            self.paint(self.area(rooms), Paint::Tile, Tone::WALL);
            self.outline(rooms, wall);
        } else {
            self.paint(all.clone(), Paint::Round(width + 2.0 * wall), Tone::WALL);
            self.hub(rooms, wall, self.palette.colour(Tone::WALL));
        }
        if self.style.bold_outline {
            self.outline(rooms, self.scale.bold_wall());
        }
        self.open_gates(rooms);
        self.drawing.paint(all, Paint::Round(width), self.palette.floor());
        self.hub(rooms, 0.0, self.palette.floor());
        floors.into_iter().for_each(|(tone, edges)| self.stroke(&edges, Paint::Round(width), tone));
        self.shade(chalk);
        self.bridges(rooms);

        let mut route = Vec::new();
        for room in rooms.iter().filter(|_| self.frame.has_route()) {
            route.extend(match room.bridge {
                Some(along) => route_at_crossing(room, along),
                None => paths_across(room, |side| side.is_on_route),
            });
        }
        self.stroke(&route, self.route_paint(), Tone::ROUTE);
    }

    /// Fills the middle cell of a circle, which is a round clearing, and a `rim` beyond it.
    fn hub(&mut self, rooms: &[Room], rim: f64, colour: Colour) {
        let is_circle = self.frame.shape() == Some(Shape::Circle);
        for room in rooms.iter().filter(|room| is_circle && room.hub.is_none()) {
            let radius = (self.scale.cell + self.scale.corridor) / 2.0 + rim;
            let clearing = Path::circle(self.scale.place(room.centre), radius);
            self.drawing.paint(clearing, Paint::Fill, colour);
        }
    }

    /// Cuts through the wall that closes the end of a path at each gate.
    fn open_gates(&mut self, rooms: &[Room]) {
        let mut cuts = Path::default();
        let sides = rooms.iter().flat_map(|room| &room.sides);
        for gate in sides.filter(|side| side.is_outer && side.is_open) {
            let middle = gate.edge.middle();
            cuts.add_line([middle, middle + gate.outward() * 0.25].map(|at| self.scale.place(at)));
        }
        self.drawing.paint(cuts, Paint::Round(self.scale.corridor), self.palette.opaque_paper());
    }

    /// At each crossing, the two walls of the upper passage.
    fn bridges(&mut self, rooms: &[Room]) {
        let mut rails = Path::default();
        for (centre, along) in rooms.iter().filter_map(|room| Some((room.centre, room.bridge?))) {
            let out = along.turned() * ((self.scale.corridor + self.scale.wall) / 2.0);
            let ends = [-0.5, 0.5].map(|share| self.scale.place(centre + along * share));
            rails.add_line(ends.map(|end| end + out));
            rails.add_line(ends.map(|end| end - out));
        }
        self.paint(rails, Paint::Round(self.scale.wall), Tone::WALL);
    }

    /// The shape that the cells cover.
    pub fn area(&self, rooms: &[Room]) -> Path {
        let place = |at| self.scale.place(at);
        let mut area = Path::default();
        for room in rooms {
            area.0.push(Step::Move(place(room.sides[0].edge.from)));
            room.sides.iter().for_each(|side| side.edge.extend(&mut area, place));
            area.0.push(Step::Close);
        }
        area
    }

    /// Draws the outer wall.
    pub fn outline(&mut self, rooms: &[Room], width: f64) {
        let sides = rooms.iter().flat_map(|room| &room.sides);
        let walls: Vec<Segment> =
            sides.filter(|side| side.is_outer && !side.is_open).map(|side| side.edge).collect();
        self.stroke(&walls, Paint::Round(width), Tone::WALL);
    }
}

/// The middle lines of the paths that join the chosen sides of a cell.
fn paths_across(room: &Room, is_door: impl Fn(&RoomSide) -> bool) -> Vec<Segment> {
    let doors: Vec<_> = room.sides.iter().filter(|side| is_door(side)).collect();
    let middles: Vec<_> = doors.iter().map(|door| door.edge.middle()).collect();
    if let Some(hub) = room.hub.filter(|_| !doors.is_empty()) {
        return tiles::round_ring(hub, room.centre, &middles);
    }
    let mut edges = Vec::new();
    // Curves alone would leave an island in the middle of a cell with many doors.
    if !matches!(doors.len(), 2 | 3) {
        edges.extend(middles.iter().map(|&door| Segment::line(door, room.centre)));
    }
    let curves = match doors.len() {
        _ if room.bridge.is_some() => 0,
        0..=2 => doors.len() / 2,
        count => count,
    };
    edges.extend((0..curves).map(|from| {
        let to = (from + 1) % doors.len();
        Segment::arc(middles[from], doors[from].outward() * -1.0, middles[to])
    }));
    edges
}

/// The route runs over a bridge, and stops short on each side when it goes under.
fn route_at_crossing(room: &Room, along: Xy) -> Vec<Segment> {
    let is_over = |side: &&RoomSide| side.is_on_route && side.outward().dot(along).abs() > 0.5;
    let over = room.sides.iter().filter(is_over);
    over.map(|side| Segment::line(side.edge.middle(), room.centre)).collect()
}
