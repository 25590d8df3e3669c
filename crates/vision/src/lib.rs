//! Mazes in pictures: one pixel or one block a square, or thin lines between cells.

mod error;
mod lattice;
mod shades;

use daedal_grid::{Dir, Grid, Point};

pub use error::PictureError;
pub use shades::{decode_picture, is_picture};

use self::lattice::{Area, Axis, Strokes};
use self::shades::{Blot, Shades, green_and_red};
use daedal_maze::RoutePuzzle;
use daedal_maze::format::{Marks, assemble, gaps};

/// A maze that was found in a picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The walls, and the ends as far as the picture shows them.
    pub maze: RoutePuzzle,
    /// Where the maze lies in the picture.
    pub placement: Placement,
    /// What had to be assumed, as sentences for the user.
    pub guesses: Vec<String>,
}

/// Where a maze's points lie in its picture, in pixels from the top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// The middle of point 0,0.
    pub origin: [f64; 2],
    /// From the middle of one point to that of the next, across and down.
    pub pitch: [f64; 2],
}

impl Placement {
    /// The middle of a point of the maze.
    pub fn centre(&self, at: Point) -> [f64; 2] {
        [0, 1].map(|axis| self.origin[axis] + self.pitch[axis] * [at.x, at.y][axis] as f64)
    }

    fn of(across: Axis, down: Axis) -> Self {
        Self { origin: [across.middle(0), down.middle(0)], pitch: [across.pitch, down.pitch] }
    }
}

/// Finds the maze in a picture file.
pub fn read(bytes: &[u8]) -> Result<Reading, PictureError> {
    let picture = decode_picture(bytes)?;
    let (shades, blots) = (Shades::of(&picture)?, green_and_red(&picture));
    drop(picture);
    let dark = shades.darker_than(0.5)?;
    // A thin line that straddles two pixels is mid-grey in both.
    let ink = shades.darker_than(0.7)?;
    drop(shades);
    if let Some(area) = Area::framed(&ink)
        && let [Some(across), Some(down)] = Strokes::of(&ink, area).map(|strokes| strokes.lines())
        && has_clear_cells(&ink, across, down)
    {
        return read_lines(&ink, across, down, marks(blots, across, down));
    }
    let strokes = Strokes::of(&dark, Area::framed(&dark).unwrap_or(Area::whole(&dark)));
    let mut guesses = Vec::new();
    let [across, down] = match strokes.each_ref().map(Strokes::squares) {
        [Some(across), Some(down)] => [across, down],
        _ => {
            let by_pixel = "found no lattice of square cells, so each pixel is a square";
            guesses.extend(strokes[0].is_coarse().then(|| by_pixel.to_owned()));
            strokes.each_ref().map(Strokes::pixels)
        }
    };
    let is_open = |at: Point| !dark.is_open(pixel(across.middle(at.x), down.middle(at.y)));
    let grid = Grid::from_fn(across.count, down.count, is_open)?;
    let maze = marks(blots, across, down).in_grid(grid);
    Ok(Reading { maze, placement: Placement::of(across, down), guesses })
}

/// A green spot is the start and a red one the goal; more colour than that is decoration.
fn marks(blots: [Option<Blot>; 2], across: Axis, down: Axis) -> Marks {
    let [start, goal] = blots.map(|blot| {
        blot.and_then(|[columns, rows]| {
            Some(Point::new(across.cell_of(columns)?, down.cell_of(rows)?))
        })
    });
    Marks { start, goals: goal.into_iter().collect() }
}

/// Whether the middles of the cells are light, but for a few that may hold marks.
fn has_clear_cells(ink: &Grid, across: Axis, down: Axis) -> bool {
    let cells = (0..down.count).flat_map(|y| (0..across.count).map(move |x| (x, y)));
    let blotted = cells.filter(|&(x, y)| ink.is_open(pixel(across.middle(x), down.middle(y))));
    blotted.count() <= 2 + across.count * down.count / 100
}

/// Reads a mask: the dark pixels of a picture, as the open squares of a grid.
pub fn read_mask(bytes: &[u8]) -> Result<Grid, PictureError> {
    let picture = decode_picture(bytes)?;
    match Shades::in_any_colour(&picture) {
        Ok(shades) => shades.darker_than(0.5),
        Err(_) if Shades::begins_dark(&picture) => {
            Ok(Grid::from_fn(picture.width() as usize, picture.height() as usize, |_| true)?)
        }
        Err(_) => Err(PictureError::EmptyMask),
    }
}

fn pixel(x: f64, y: f64) -> Point {
    Point::new(x as usize, y as usize)
}

/// Tests the middle of each place where a wall could be.
fn read_lines(ink: &Grid, across: Axis, down: Axis, marks: Marks) -> Result<Reading, PictureError> {
    let is_open = |at: Point, dir: Dir| {
        let (x, y) = (across.middle(at.x), down.middle(at.y));
        let mut crossing: Box<dyn Iterator<Item = Point>> = match dir {
            Dir::North => Box::new(down.line(at.y).map(|y| Point::new(x as usize, y))),
            Dir::South => Box::new(down.line(at.y + 1).map(|y| Point::new(x as usize, y))),
            Dir::West => Box::new(across.line(at.x).map(|x| Point::new(x, y as usize))),
            Dir::East => Box::new(across.line(at.x + 1).map(|x| Point::new(x, y as usize))),
        };
        !crossing.any(|at| ink.is_open(at))
    };
    let gaps = gaps(across.count, down.count, is_open);
    let maze = assemble(across.count, down.count, is_open, marks, &gaps)?;
    Ok(Reading { maze, placement: Placement::of(across, down), guesses: Vec::new() })
}
