//! Puzzles that were read from pictures, and what can be done with the picture afterwards.

mod overlay;
mod place;
pub(crate) mod stamp;
mod stamped;
mod walls;

use std::sync::Arc;

use daedal_draw::Frame;
use daedal_grid::{Control, Point};
use daedal_maze::{Graph, RoutePuzzle, with_graph};
use daedal_vision::{Doubt, PictureError, Placement, Reading};

pub(crate) use self::stamped::Stamp;
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use crate::solve::{Answer, Options};

pub use self::place::Place;

/// The picture file that a puzzle was read from, and where in it the puzzle lies.
#[derive(Debug)]
pub(crate) struct Photo {
    file: Arc<[u8]>,
    geometry: Geometry,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a puzzle has only one, behind a pointer")]
enum Geometry {
    /// The maze was found among the pixels.
    Found(Reading),
    /// daedal drew the puzzle. This places [`Frame::position`] in the picture's own coordinates.
    Drawn(Placement),
}

/// Reads the puzzle in a picture file.
pub(crate) fn read(file: Vec<u8>) -> Result<Puzzle> {
    let file: Arc<[u8]> = file.into();
    match stamp::find(&file) {
        Some(stamp) => stamped::read(&stamp, file),
        None => Ok(from_reading(daedal_vision::read(&file)?, file)),
    }
}

fn from_reading(reading: Reading, file: Arc<[u8]>) -> Puzzle {
    let mut puzzle = Puzzle::from(reading.maze.clone());
    puzzle.notes = reading.guesses.clone();
    puzzle.photo = Some(Arc::new(Photo { file, geometry: Geometry::Found(reading) }));
    puzzle
}

impl Photo {
    fn reading(&self) -> Option<&Reading> {
        match &self.geometry {
            Geometry::Found(reading) => Some(reading),
            Geometry::Drawn(_) => None,
        }
    }

    /// A route as a line in the picture's own coordinates.
    fn line(&self, maze: &RoutePuzzle, route: &[Point]) -> Vec<[f64; 2]> {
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
    fn point_at(&self, maze: &RoutePuzzle, place: [f64; 2]) -> Result<Point, Doubt> {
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

impl Puzzle {
    /// Whether it was read from a picture.
    pub fn has_picture(&self) -> bool {
        self.photo.is_some()
    }

    /// A route as a line through the picture that the maze was read from, if it was read from one.
    ///
    /// Each corner is `[x, y]` in pixels of the upright picture, or in an SVG's own units.
    pub fn picture_route(&self, route: &[Point]) -> Option<Vec<[f64; 2]>> {
        let line = self.photo.as_ref()?.line(self.maze().ok()?, route);
        Some(line.into_iter().map(|place| place.map(|it| (it * 100.0).round() / 100.0)).collect())
    }

    /// Solves a maze that was read from a picture, and places its route in that picture.
    pub(crate) fn solve_in_picture(&self, options: &Options, control: &Control) -> Result<Answer> {
        self.check_ends()?;
        let mut answer = self.body.rules().solve(options, control)?;
        if let Answer::Route(report) = &mut answer {
            report.picture_route =
                report.route.as_ref().and_then(|route| self.picture_route(route));
        }
        Ok(answer)
    }

    /// Refuses a maze or a field that lacks a start or a goal, with the reason.
    pub fn check_ends(&self) -> Result<()> {
        let doubt = || self.photo.as_ref()?.reading()?.doubt.clone();
        match self.maze()?.ends() {
            Ok(_) => Ok(()),
            Err(error) => Err(doubt().map_or_else(|| error.into(), Error::from)),
        }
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
