//! A maze that was found in a picture, and the way between its points and the picture's.

use std::sync::Arc;

use daedal_grid::{Direction, Point};
use daedal_maze::{Graph, Layout, RoutePuzzle};
use image::{DynamicImage, GrayImage, Luma};

use crate::colour::difference;
use crate::lattice::{self, Confidence, Found};
use crate::picture::Picture;
use crate::traced::{self, Sheet, Traced, centre_line};
use crate::{Doubt, PictureError, Units, decode};

/// Said of a picture whose walls are lighter than its floor.
pub(crate) const LIGHT_WALLS: &str = "took the light lines for the walls";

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
        self.place([at.x as f64, at.y as f64])
    }

    /// Where a place between the maze's points lies.
    pub fn place(&self, at: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.origin[axis] + self.pitch[axis] * at[axis])
    }

    /// The point of a board of this size that is nearest to a pixel, if one is within `reach` points.
    fn point_near(&self, pixel: [f64; 2], size: [usize; 2], reach: f64) -> Option<Point> {
        let [x, y] = [0, 1].map(|axis| {
            let at = (pixel[axis] - self.origin[axis]) / self.pitch[axis];
            let nearest = at.round().clamp(0.0, size[axis] as f64 - 1.0);
            ((at - nearest).abs() <= reach).then_some(nearest as usize)
        });
        Some(Point::new(x?, y?))
    }
}

/// A maze that was found in a picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The walls, and the ends as far as the picture shows them.
    pub maze: RoutePuzzle,
    /// Where the maze lies among the pixels of the upright picture.
    pub placement: Placement,
    /// The coordinates in which users name places in the picture.
    pub units: Units,
    /// What had to be assumed, as sentences for the user.
    pub guesses: Vec<String>,
    /// Why a traced maze has no ends.
    pub doubt: Option<Doubt>,
    /// The size of the upright picture in pixels.
    size: [usize; 2],
    /// The width of a corridor in squares of the maze, where that is several.
    wide_corridor: Option<f64>,
    /// The traced ink, from which other ends get a floor of their own.
    sheet: Option<Arc<Sheet>>,
    is_traced: bool,
    /// Each traced end that lies in a gap, with the place outside the gap.
    exits: Vec<[Point; 2]>,
}

/// Finds the maze in a picture file, and its ends if the picture shows them beyond doubt.
pub fn read(bytes: &[u8]) -> Result<Reading, PictureError> {
    let decoded = decode(bytes)?;
    let size = [decoded.image.width(), decoded.image.height()].map(|side| side as usize);
    let picture = Picture::new(decoded.image);
    let on_lattice = |found: Found| Reading {
        guesses: found.guesses,
        wide_corridor: found.wide_corridor,
        ..Reading::new(found.maze, found.placement, size, decoded.units)
    };
    let found = match lattice::read(&picture) {
        Some(found) if found.is_final() => return Ok(on_lattice(found)),
        found => found,
    };
    let Some((sheet, traced)) = traced::trace(&picture.rgb()) else {
        let first = picture.colour(Point::new(0, 0));
        let is_blank = picture.sample().all(|colour| difference(colour, first) < 32);
        return found.map(on_lattice).ok_or(if is_blank {
            PictureError::Blank
        } else {
            PictureError::NoMaze
        });
    };
    let sheet = Arc::new(sheet);
    let traced = traced.map_err(|doubt| doubt.in_units(decoded.units));
    Ok(match (found, traced) {
        (Some(found), traced)
            if found.confidence == Confidence::Fair
                && !traced.as_ref().is_ok_and(|it| it.has_two_plain_gaps) =>
        {
            on_lattice(found)
        }
        (_, Ok(traced)) => Reading::traced(sheet, traced, size, decoded.units),
        (Some(mut found), Err(doubt)) => {
            // A floor plan, perhaps. Its pixels still serve as squares, but its ends are unknown.
            found.maze.start = None;
            found.maze.goals.clear();
            Reading { sheet: Some(sheet), doubt: Some(doubt), ..on_lattice(found) }
        }
        (None, Err(doubt)) => {
            let traced = Traced::without_ends(&sheet);
            Reading { doubt: Some(doubt), ..Reading::traced(sheet, traced, size, decoded.units) }
        }
    })
}

impl Reading {
    /// A maze whose place on a square lattice is known, in a picture of `size` pixels.
    pub fn new(maze: RoutePuzzle, placement: Placement, size: [usize; 2], units: Units) -> Self {
        Self {
            maze,
            placement,
            units,
            guesses: Vec::new(),
            doubt: None,
            size,
            wide_corridor: None,
            sheet: None,
            is_traced: false,
            exits: Vec::new(),
        }
    }

    fn traced(sheet: Arc<Sheet>, traced: Traced, size: [usize; 2], units: Units) -> Self {
        let plain = Self::new(traced.maze, sheet.placement, size, units);
        let wide_corridor = Some(sheet.widths.corridor);
        Self {
            guesses: traced.guesses,
            wide_corridor,
            sheet: Some(sheet),
            is_traced: true,
            exits: traced.exits,
            ..plain
        }
    }

    /// Whether the maze was traced. Then its points are no rows and columns that a user can count.
    pub fn is_traced(&self) -> bool {
        self.is_traced
    }

    /// Whether [`Reading::between`] traces the floor anew, to suit the ends that it is given.
    pub fn can_trace(&self) -> bool {
        self.sheet.is_some()
    }

    /// The size of the upright picture in pixels.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// The width of a corridor in pixels.
    pub fn corridor(&self) -> f64 {
        self.wide_corridor.unwrap_or(1.0) * self.placement.pitch[0].min(self.placement.pitch[1])
    }

    /// Whether a corridor is several of the maze's squares wide.
    pub fn has_wide_corridors(&self) -> bool {
        self.wide_corridor.is_some()
    }

    /// The pixel at a place in the picture's own coordinates, which must be in the picture.
    fn pixel_at(&self, place: [f64; 2]) -> Result<[f64; 2], Doubt> {
        let pixel = self.units.to_pixels(place);
        if (0..2).all(|axis| (0.0..=self.size[axis] as f64).contains(&pixel[axis])) {
            return Ok(
                [0, 1].map(|axis| pixel[axis].floor().min(self.size[axis] as f64 - 1.0) + 0.5)
            );
        }
        let size = self.size.map(|side| (side as f64 / self.units.pixels).round());
        Err(Doubt::OffPicture { place, size })
    }

    /// The point of the lattice at a place in the picture's own coordinates.
    pub fn point_at(&self, place: [f64; 2]) -> Result<Point, Doubt> {
        let size = match &self.maze.layout {
            Layout::Grid(grid) => [grid.width(), grid.height()],
            Layout::Cells(cells) => [cells.tiling().width(), cells.tiling().height()],
        };
        let point = self
            .placement
            .point_near(self.pixel_at(place)?, size, 2.0)
            .ok_or(Doubt::Outside { place })?;
        self.maze.end_at("end", point).map(|_| point).map_err(|_| Doubt::OnWall { place })
    }

    /// The same picture with ends at these places, in the picture's own coordinates. An end that
    /// is not given stays where the picture shows it.
    pub fn between(&self, start: Option<[f64; 2]>, goals: &[[f64; 2]]) -> Result<Self, Doubt> {
        let Some(sheet) = &self.sheet else {
            let mut moved = self.clone();
            moved.maze.start =
                start.map(|place| self.point_at(place)).transpose()?.or(self.maze.start);
            if !goals.is_empty() {
                moved.maze.goals =
                    goals.iter().map(|&place| self.point_at(place)).collect::<Result<_, _>>()?;
            }
            return Ok(moved);
        };
        let on_sheet = |&place: &[f64; 2]| {
            let size = [sheet.level.width, sheet.level.height];
            let point = sheet.placement.point_near(self.pixel_at(place)?, size, 1.0);
            traced::on_floor(sheet, point.ok_or(Doubt::Outside { place })?, place)
        };
        if start.is_none() && goals.is_empty() {
            return Ok(self.clone());
        }
        let start = start.as_ref().map(on_sheet).transpose()?;
        let goals = goals.iter().map(on_sheet).collect::<Result<Vec<_>, _>>()?;
        let traced =
            traced::between(sheet, start, &goals).map_err(|doubt| doubt.in_units(self.units))?;
        Ok(Self::traced(sheet.clone(), traced, self.size, self.units))
    }

    /// A route as a line of pixels. It keeps to the middle of the corridors, and runs on through
    /// the gaps at its ends.
    pub fn line(&self, route: &[Point]) -> Vec<[f64; 2]> {
        let middle = |at: &Point| [at.x as f64, at.y as f64];
        let line: Vec<_> = match (&self.maze.layout, self.wide_corridor) {
            (Layout::Grid(grid), Some(corridor)) => {
                let beyond = |end: Option<&Point>| {
                    self.exits.iter().find(|[gap, _]| Some(gap) == end).map(|[_, out]| middle(out))
                };
                let line = centre_line(grid, route, corridor);
                beyond(route.first()).into_iter().chain(line).chain(beyond(route.last())).collect()
            }
            (Layout::Grid(_), None) => route.iter().map(middle).collect(),
            (Layout::Cells(cells), _) => {
                let beyond = |end: &Point| {
                    let node = cells.node_at(*end)?;
                    let gate = cells.gates().iter().find(|gate| gate.node == node)?;
                    let (dx, dy) = Direction::from_index(gate.way.into()).delta();
                    Some([end.x as f64 + 0.6 * dx as f64, end.y as f64 + 0.6 * dy as f64])
                };
                let entrance = route.first().and_then(beyond);
                let exit = route.last().and_then(beyond);
                entrance.into_iter().chain(route.iter().map(middle)).chain(exit).collect()
            }
        };
        let within =
            |pixel: [f64; 2]| [0, 1].map(|axis| pixel[axis].clamp(0.0, self.size[axis] as f64));
        line.into_iter().map(|at| within(self.placement.place(at))).collect()
    }

    /// The marks that were seen on a traced maze, as pixels.
    pub fn marks(&self) -> Vec<[f64; 2]> {
        let sheets = self.sheet.iter();
        sheets
            .flat_map(|sheet| sheet.marks.iter().map(|mark| sheet.placement.centre(mark.at)))
            .collect()
    }

    /// What was understood, at `zoom` times the picture's size: black walls, white floor, and grey
    /// outside the maze.
    pub fn understood(&self, zoom: f64) -> DynamicImage {
        let [width, height] = self.size.map(|side| (side as f64 * zoom).ceil() as u32);
        let shade = |x: f64, y: f64| match self.is_floor([x / zoom, y / zoom]) {
            Some(true) => 255,
            Some(false) => 0,
            None => 215,
        };
        // The darker of two samples, so that shrinking loses no thin wall.
        let pixel =
            |x: f64, y: f64| Luma([u8::min(shade(x + 0.25, y + 0.25), shade(x + 0.75, y + 0.75))]);
        GrayImage::from_fn(width, height, |x, y| pixel(x.into(), y.into())).into()
    }

    /// Whether a pixel was understood as floor within the maze, as wall, or (`None`) as outside it.
    fn is_floor(&self, pixel: [f64; 2]) -> Option<bool> {
        if let Some(sheet) = self.sheet.as_ref().filter(|_| self.is_traced) {
            let size = [sheet.level.width, sheet.level.height];
            return sheet.is_floor(sheet.placement.point_near(pixel, size, 0.5)?);
        }
        match &self.maze.layout {
            Layout::Grid(grid) => Some(grid.is_open(self.placement.point_near(
                pixel,
                [grid.width(), grid.height()],
                0.5,
            )?)),
            Layout::Cells(cells) => {
                let size = [cells.tiling().width(), cells.tiling().height()];
                let cell = self.placement.point_near(pixel, size, 0.56)?;
                let open = cells.openings(cells.node_at(cell)?);
                let centre = self.placement.centre(cell);
                let mut closed = Direction::ALL.into_iter().filter(|&dir| !open.has(dir as u8));
                Some(!closed.any(|dir| {
                    let (dx, dy) = dir.delta();
                    let (axis, sign) = if dx == 0 { (1, dy) } else { (0, dx) };
                    let pitch = self.placement.pitch[axis];
                    (pixel[axis] - centre[axis]) * sign as f64
                        > (0.44 * pitch).min(0.5 * pitch - 0.6)
                }))
            }
        }
    }
}
