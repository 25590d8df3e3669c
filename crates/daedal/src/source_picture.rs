//! The picture that a puzzle was read from, and the way between its pixels and the puzzle's points.

use std::sync::Arc;

use daedal_draw::Frame;
use daedal_grid::Point;
use daedal_maze::{Graph, RoutePuzzle, with_graph};
use daedal_vision::{Doubt, PictureError, Placement, Reading};

use crate::error::{Error, Result};

/// The picture file that a puzzle was read from, and where in it the puzzle lies.
#[derive(Debug)]
pub(crate) struct SourcePicture {
    pub file: Arc<[u8]>,
    pub geometry: Geometry,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a puzzle has only one, behind a pointer")]
pub(crate) enum Geometry {
    /// The maze was found among the pixels.
    Found(Reading),
    /// daedal drew the puzzle. This places [`Frame::position`] in the picture's own coordinates.
    Drawn(Placement),
}

impl SourcePicture {
    pub fn reading(&self) -> Option<&Reading> {
        match &self.geometry {
            Geometry::Found(reading) => Some(reading),
            Geometry::Drawn(_) => None,
        }
    }

    /// A route as a line in the picture's own coordinates.
    pub fn line(&self, maze: &RoutePuzzle, route: &[Point]) -> Vec<[f64; 2]> {
        match &self.geometry {
            Geometry::Found(reading) => {
                reading.line(route).into_iter().map(|pixel| reading.units.to_place(pixel)).collect()
            }
            Geometry::Drawn(placement) => {
                let frame = Frame::maze(maze);
                route
                    .iter()
                    .filter_map(|&at| frame.position(at))
                    .map(|at| placement.place(at))
                    .collect()
            }
        }
    }

    /// The maze's point at a place in the picture's own coordinates.
    pub fn point_at(&self, maze: &RoutePuzzle, place: [f64; 2]) -> Result<Point, Doubt> {
        let placement = match &self.geometry {
            Geometry::Found(reading) => return reading.point_at(place),
            Geometry::Drawn(placement) => placement,
        };
        let frame = Frame::maze(maze);
        let distance = |at: Point| {
            let [x, y] = placement.place(frame.position(at)?);
            Some(((x - place[0]).hypot(y - place[1]), at))
        };
        let nearest = with_graph!(&maze.layout, graph => {
            let points = graph.nodes().map(|node| Graph::point(graph, node));
            points.filter_map(distance).min_by(|a, b| a.0.total_cmp(&b.0))
        });
        let near = nearest.filter(|&(distance, _)| distance < 1.5 * placement.pitch[0]);
        near.map(|(_, at)| at).ok_or(Doubt::Outside { place })
    }
}

impl From<PictureError> for Error {
    fn from(error: PictureError) -> Self {
        Self::content(error)
    }
}

impl From<Doubt> for Error {
    fn from(doubt: Doubt) -> Self {
        match doubt {
            Doubt::OffPicture { .. } | Doubt::Outside { .. } | Doubt::OnWall { .. } => {
                Self::option(doubt)
            }
            _ => Self::content(doubt),
        }
    }
}
