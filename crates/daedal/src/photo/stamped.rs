//! What daedal stamps on its own pictures, so that they read back as the same puzzle.
//!
//! A stamp holds only what the picture shows. It has no solution, and no recipe or seed from which
//! one could be made, so a worksheet gives nothing away.

use std::sync::Arc;

use daedal_draw::Xy;
use daedal_grid::{Grid, Point};
use daedal_maze::{Layout, RoutePuzzle};
use daedal_vision::{Placement, Reading, Units};
use flate2::Crc;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::error::{Error, Result};
use crate::file_format::Format;
use crate::puzzle::Puzzle;
use crate::save::Extras;
use crate::source_picture::{Geometry, SourcePicture};

const VERSION: u64 = 1;
/// A larger puzzle is not copied into its picture, which would then be much larger and slower.
const MOST_POSITIONS: usize = 1 << 18;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Stamp {
    version: u64,
    /// `None` in a picture that is not to be read: a traced route, or the walls that were found.
    layout: Option<PictureLayout>,
    /// The puzzle's JSON document, unless that is too large.
    puzzle: Option<Box<RawValue>>,
    /// Only for a maze or a field of squares with nothing in it, which pixels can show in full.
    squares: Option<Squares>,
    /// Whether this is a picture of the walls that were found, which a later one may replace.
    #[serde(default)]
    shows_walls: bool,
}

/// Where the puzzle lies in the picture.
#[derive(Serialize, Deserialize)]
struct PictureLayout {
    origin: [f64; 2],
    pitch: [f64; 2],
    /// The picture's size, where it is another's picture with a route drawn over it. Then the
    /// origin and the pitch place the puzzle's points; otherwise, its positions in a drawing.
    size: Option<[usize; 2]>,
}

/// Enough to tell whether a reading of the pixels is right, and to complete it.
#[derive(Serialize, Deserialize)]
struct Squares {
    checksum: u32,
    is_field: bool,
    /// The ends as squares: a cell `x,y` is the square `2x+1,2y+1`.
    start: Option<Point>,
    goals: Vec<Point>,
}

impl Stamp {
    /// For a drawing in which position 0,0 lies at `origin`, and a cell is `cell` wide.
    pub(crate) fn of_drawing(
        puzzle: &Puzzle,
        format: Format,
        (origin, cell): (Xy, f64),
    ) -> Result<Self> {
        let layout = PictureLayout { origin: [origin.x, origin.y], pitch: [cell; 2], size: None };
        let mut stamp = Self::of_puzzle(puzzle, layout)?;
        // A PNG of a square maze is read as cells, like any other picture of one.
        let is_read_as_cells = format == Format::Png && puzzle.kind() == crate::Kind::Maze;
        if is_read_as_cells || stamp.puzzle.is_none() {
            stamp.squares = Squares::of(puzzle);
        }
        Ok(stamp)
    }

    /// For a route drawn over the picture of a lattice.
    pub(super) fn of_overlay(
        puzzle: &Puzzle,
        placement: Placement,
        size: Option<[usize; 2]>,
    ) -> Result<Self> {
        let Placement { origin, pitch } = placement;
        let mut stamp = Self::of_puzzle(puzzle, PictureLayout { origin, pitch, size })?;
        if stamp.puzzle.is_none() {
            stamp.squares = Squares::of(puzzle);
        }
        Ok(stamp)
    }

    /// For a picture that holds no puzzle to read.
    pub(super) fn unreadable(shows_walls: bool) -> Self {
        Self { version: VERSION, shows_walls, ..Self::default() }
    }

    fn of_puzzle(puzzle: &Puzzle, layout: PictureLayout) -> Result<Self> {
        let (width, height) = puzzle.size();
        let mut stamp = Self { version: VERSION, layout: Some(layout), ..Self::default() };
        if width.saturating_mul(height) <= MOST_POSITIONS {
            let mut document = Vec::new();
            Puzzle::new(puzzle.body.clone()).write(
                Format::Json,
                Extras::default(),
                &mut document,
            )?;
            stamp.puzzle = Some(serde_json::from_slice(&document).map_err(Error::content)?);
        }
        Ok(stamp)
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a stamp has only numbers and JSON")
    }

    #[cfg(feature = "files")]
    pub(super) fn is_on_walls_picture(file: &[u8]) -> bool {
        let stamp =
            super::stamp::find(file).and_then(|it| serde_json::from_slice::<Self>(&it).ok());
        stamp.is_some_and(|stamp| stamp.shows_walls)
    }
}

impl Squares {
    fn of(puzzle: &Puzzle) -> Option<Self> {
        let maze = puzzle.maze().ok()?;
        if *maze != RoutePuzzle::new(maze.kind, maze.layout.clone(), maze.start, maze.goals.clone())
        {
            return None;
        }
        let as_square = |at: &Point| match maze.layout {
            Layout::Grid(_) => *at,
            Layout::Cells(_) => Point::new(2 * at.x + 1, 2 * at.y + 1),
        };
        Some(Self {
            checksum: checksum(puzzle.squares()?.as_ref()),
            is_field: puzzle.kind() == crate::Kind::Field,
            start: maze.start.as_ref().map(as_square),
            goals: maze.goals.iter().map(as_square).collect(),
        })
    }

    /// Reads the pixels, and gives the reading only if it has just these squares.
    fn read(&self, file: &[u8]) -> Option<Reading> {
        let mut reading = daedal_vision::read(file).ok()?;
        let maze = &mut reading.maze;
        let (found, last_cell) = match &maze.layout {
            Layout::Grid(grid) => (checksum(grid), None),
            Layout::Cells(cells) => (
                checksum(&cells.picture()?),
                Some([cells.tiling().width() - 1, cells.tiling().height() - 1]),
            ),
        };
        // A gap in the outer wall belongs to the cell inside it.
        let as_point = |at: &Point| {
            last_cell.map_or(*at, |[x, y]| Point::new(x.min(at.x / 2), y.min(at.y / 2)))
        };
        maze.start = self.start.as_ref().map(as_point);
        maze.goals = self.goals.iter().map(as_point).collect();
        if self.is_field {
            maze.kind = daedal_maze::WallOrigin::Field;
        }
        reading.guesses.clear();
        (found == self.checksum && !reading.is_traced()).then_some(reading)
    }
}

fn checksum(squares: &Grid) -> u32 {
    let mut checksum = Crc::new();
    checksum.update(&(squares.width() as u64).to_le_bytes());
    let mut bytes = Vec::new();
    for y in 0..squares.height() {
        bytes.clear();
        bytes.extend(squares.row(y).iter().flat_map(|word| word.to_le_bytes()));
        checksum.update(&bytes);
    }
    checksum.sum()
}

/// Reads the puzzle of a picture that bears this stamp.
pub(super) fn read(stamp: &[u8], file: Arc<[u8]>) -> Result<Puzzle> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let Versioned { version } = serde_json::from_slice(stamp).map_err(Error::content)?;
    if version != VERSION {
        return Err(Error::version("picture", version, VERSION));
    }
    let stamp: Stamp = serde_json::from_slice(stamp).map_err(Error::content)?;
    let Some(PictureLayout { origin, pitch, size }) = stamp.layout else {
        return Err(Error::content(
            "daedal has drawn over this picture; give the original, or save the puzzle as .json",
        ));
    };
    if let Some(reading) = stamp.squares.and_then(|squares| squares.read(&file)) {
        return Ok(Puzzle::from_reading(reading, file));
    }
    let Some(document) = stamp.puzzle else {
        return Err(Error::content(
            "this picture's puzzle is too large to be read back from it; save the puzzle as .json",
        ));
    };
    let mut puzzle = Puzzle::from_bytes(document.get().as_bytes())?;
    let placement = Placement { origin, pitch };
    let geometry = match size {
        Some(size) => {
            Geometry::Found(Reading::new(puzzle.maze()?.clone(), placement, size, Units::PIXELS))
        }
        None => Geometry::Drawn(placement),
    };
    puzzle.photo = Some(Arc::new(SourcePicture { file, geometry }));
    Ok(puzzle)
}
