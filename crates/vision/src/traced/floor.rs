//! Where a route may go, given how much faint ink and how narrow a passage it may pass.

use std::borrow::Cow;
use std::collections::{HashSet, VecDeque};

use daedal_grid::{Direction, Grid, Point};

use super::sheet::Sheet;
use crate::raster::{
    Bounds, Connectivity, DISTANCE_UNIT, Mask, Plane, Regions, distance_to, separation,
};

/// What is taken for floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    /// Ink under this level is floor.
    pub level: u8,
    /// A passage under this share of a corridor's width is a crack in a wall.
    pub crack: f64,
    /// Whether strokes far thinner than the walls, such as pencilled notes, are floor.
    pub ignores_scribbles: bool,
}

/// The tolerance for a first look at a floor.
pub const MODERATE: Tolerance = Tolerance { level: 90, crack: 0.36, ignores_scribbles: false };
/// Ink of half the strength of the strongest nearby is never floor.
pub const SURE_INK: u8 = 128;

/// A connected part with less than this share of the floor is a fragment.
const LEAST_SHARE: f64 = 0.16;

/// From the strictest, where the slightest mark is a wall, to the most lenient.
pub const TOLERANCES: [Tolerance; 8] = [
    Tolerance { level: 36, ..MODERATE },
    Tolerance { level: 58, ..MODERATE },
    MODERATE,
    Tolerance { crack: 0.18, ..MODERATE },
    Tolerance { level: SURE_INK, ..MODERATE },
    Tolerance { level: SURE_INK, crack: 0.18, ..MODERATE },
    Tolerance { level: SURE_INK, ignores_scribbles: true, ..MODERATE },
    Tolerance { level: SURE_INK, crack: 0.0, ..MODERATE },
];

/// The floor of a maze at one [`Tolerance`].
pub struct Floor<'a> {
    pub sheet: &'a Sheet,
    pub tolerance: Tolerance,
    /// The sheet's level of ink, without the scribbles if those are ignored.
    pub level: Cow<'a, Plane<u8>>,
    /// The distance to the nearest wall, in [`DISTANCE_UNIT`]s.
    pub clearance: Plane<u16>,
    /// The pixels inside the maze and clear of its walls.
    pub open: Mask,
    pub parts: Regions,
}

impl<'a> Floor<'a> {
    pub fn of(sheet: &'a Sheet, tolerance: Tolerance) -> Self {
        let level = if tolerance.ignores_scribbles {
            Cow::Owned(sheet.level.opened((0.25 * sheet.widths.wall) as usize))
        } else {
            Cow::Borrowed(&sheet.level)
        };
        let clearance = distance_to(&level.map(|level| level >= tolerance.level));
        let least = (tolerance.crack * sheet.widths.corridor + 1.0) / 2.0;
        let least = (least * f64::from(DISTANCE_UNIT)) as u16;
        let open =
            clearance.zip(&sheet.inside, |clearance, is_inside| is_inside & (clearance > least));
        let parts = Regions::of(&open, Connectivity::Sides);
        Self { sheet, tolerance, level, clearance, open, parts }
    }

    /// Walls up these pixels.
    pub fn close(&mut self, pixels: &[Point]) {
        pixels.iter().for_each(|&at| self.open[at] = false);
        self.parts = Regions::of(&self.open, Connectivity::Sides);
    }

    /// What is not floor. The first region is the outside with every wall that reaches it, and the
    /// others are islands.
    pub fn closed_regions(&self) -> Regions {
        Regions::of(&self.open.map(|is_open| !is_open), Connectivity::SidesAndCorners)
    }

    pub fn grid(&self) -> Grid {
        self.open.to_grid()
    }

    pub fn connects(&self, a: Point, b: Point) -> bool {
        self.parts.at(a) == self.parts.at(b)
    }

    /// Whether connected places can be the ends of this maze. Two pieces of one mark are too close
    /// for that, and two letters beside the maze have only a nook of floor.
    pub fn has_maze_between(&self, a: Point, b: Point) -> bool {
        separation(a, b) > 1.5 * self.sheet.widths.pitch()
            && self.parts.at(a).is_some_and(|part| self.share_of(part) > LEAST_SHARE)
    }

    fn share_of(&self, part: usize) -> f64 {
        let whole: usize = self.parts.list.iter().map(|part| part.area).sum();
        self.parts.list[part].area as f64 / whole as f64
    }

    /// The largest connected part, unless the floor is in fragments.
    pub fn main_part(&self) -> Option<usize> {
        let parts = &self.parts.list;
        (0..parts.len())
            .max_by_key(|&part| parts[part].area)
            .filter(|_| self.share_of_main_part() > LEAST_SHARE)
    }

    pub fn share_of_main_part(&self) -> f64 {
        let areas = || self.parts.list.iter().map(|part| part.area);
        areas().max().unwrap_or(0) as f64 / areas().sum::<usize>().max(1) as f64
    }

    /// The loops in the floor: each goes round an island of wall. Specks are not counted.
    pub fn loops(&self) -> usize {
        let islands = self.closed_regions();
        let is_wall = |length: usize| length as f64 > self.sheet.widths.pitch();
        islands.list.iter().skip(1).filter(|island| is_wall(island.bounds.longer_side())).count()
    }

    /// The openings from the main part of the floor to the outside, in reading order.
    pub fn gaps(&self) -> Vec<Point> {
        let mut gaps = self.merged(self.openings(self.main_part()));
        gaps.sort_unstable();
        gaps
    }

    /// The openings from any part of the floor that is more than a nook in the outer wall.
    pub fn all_gaps(&self) -> Vec<Point> {
        let least_area = (4.0 * self.sheet.widths.pitch() * self.sheet.widths.corridor) as usize;
        self.openings(
            (0..self.parts.list.len()).filter(|&part| self.parts.list[part].area > least_area),
        )
    }

    /// The middle of each stretch where these parts meet the outline, well clear of the walls.
    fn openings(&self, parts: impl IntoIterator<Item = usize>) -> Vec<Point> {
        let least =
            ((0.17 * self.sheet.widths.corridor + 0.5).max(1.5) * f64::from(DISTANCE_UNIT)) as u16;
        let mut edge = Mask::filled(self.open.width, self.open.height, false);
        let is_outside = |at: Point| !self.sheet.inside[at];
        for at in parts.into_iter().flat_map(|part| self.parts.points(part)) {
            edge[at] = self.clearance[at] > least
                && Direction::ALL.iter().any(|&dir| is_outside(at.beside(dir)));
        }
        let openings = Regions::of(&edge, Connectivity::SidesAndCorners);
        let widest = |opening| openings.points(opening).max_by_key(|&at| self.clearance[at]);
        // Where the outer wall is thin, the outline may touch the floor behind it.
        let leads_out = |&gap: &Point| {
            let is_passable =
                |at| self.clearance.get(at).is_some_and(|it| it > least * 2 / 3) && is_outside(at);
            let far =
                least.max((0.6 * self.sheet.widths.corridor * f64::from(DISTANCE_UNIT)) as u16);
            let reach = 2.0 * self.sheet.widths.pitch();
            flood(gap, reach, is_passable).any(|at| is_outside(at) && self.clearance[at] > far)
        };
        (0..openings.list.len()).filter_map(widest).filter(leads_out).collect()
    }

    /// Keeps one of each group of gaps that are a short walk apart, as those are on the two sides
    /// of a letter or a figure that stands in an entrance.
    fn merged(&self, gaps: Vec<Point>) -> Vec<Point> {
        let is_open = |at: Point| self.open.get(at) == Some(true);
        let mut kept: Vec<Point> = Vec::new();
        let mut beside_kept = HashSet::new();
        for gap in gaps {
            if !beside_kept.contains(&gap) {
                kept.push(gap);
                beside_kept.extend(flood(gap, 3.0 * self.sheet.widths.pitch(), is_open));
            }
        }
        kept
    }

    /// The place at the centre of the maze that is plainly meant as its goal, if there is one.
    pub fn centre(&self) -> Option<Point> {
        // A floor in pieces may hide a second gap.
        let main = self.main_part().filter(|_| self.share_of_main_part() > 0.85)?;
        let corridor = self.sheet.widths.corridor;
        let outline = Regions::of(&self.sheet.inside, Connectivity::Sides);
        let maze = outline.list.iter().max_by_key(|region| region.area)?;
        let middle = maze.bounds.middle();
        let side = maze.bounds.longer_side() as f64;
        let is_central = |at: &Point| separation(*at, middle) <= side / 10.0;
        let clearance = |at: &Point| self.clearance[*at];
        let radius = |at: &Point| f64::from(clearance(at)) / f64::from(DISTANCE_UNIT);
        let box_area = (maze.bounds.columns.len() * maze.bounds.rows.len()) as f64;
        let is_round = (0.74..0.81).contains(&(maze.area as f64 / box_area))
            && self.parts.points(main).all(|at| separation(at, middle) < 1.15 * side / 2.0);

        // A figure in the middle of a round maze, even one too small to be taken for a mark.
        if is_round {
            let ink = self.sheet.level.map(|level| level >= SURE_INK);
            let strokes = Regions::of(&ink, Connectivity::SidesAndCorners);
            let mut figures = strokes.list.iter().map(|it| &it.bounds).filter(|bounds| {
                let sides = [bounds.columns.len(), bounds.rows.len()];
                sides.iter().all(|&it| (0.3 * corridor..corridor).contains(&(it as f64)))
                    && is_central(&bounds.middle())
            });
            if let (Some(figure), None) = (figures.next(), figures.next()) {
                let near = figure.grown(corridor as usize / 2).points();
                let open = near.filter(|&at| self.open.get(at) == Some(true));
                let distance = |at: &Point| separation(*at, figure.middle());
                return open.min_by(|a, b| distance(a).total_cmp(&distance(b)));
            }
        }

        // A room, which is wider than the widest junction elsewhere.
        let room = self.parts.points(main).filter(is_central).max_by_key(clearance)?;
        let is_elsewhere = |at: &Point| {
            separation(*at, room) > 2.0 * radius(&room) && separation(*at, middle) < 0.35 * side
        };
        let rival = self.parts.points(main).filter(is_elsewhere).max_by_key(clearance);
        let widest_junction = rival.as_ref().map_or(0.0, radius);
        if radius(&room) > (0.85 * corridor + 0.5).max(1.25 * widest_junction) {
            return Some(room);
        }

        // The middle cell of a round maze is its goal, even if it is no larger than the others.
        // Perspective moves that cell from the middle of the outline, so the maze must be a circle.
        let is_circle = is_round && box_area > 0.96 * side * side;
        let near = Bounds::around(middle, (0.3 * corridor) as usize).points();
        let near = near.filter(|&at| self.open.get(at) == Some(true)).max_by_key(clearance);
        near.filter(|&at| is_circle && self.parts.at(at) == Some(main))
    }

    /// The place a little outside the maze to which a line runs on, if `end` is in a gap.
    pub fn beyond_gap(&self, end: Point) -> Option<Point> {
        let is_passable = |at: Point| {
            self.clearance
                .get(at)
                .is_some_and(|it| 3 * u32::from(it) > 2 * u32::from(self.clearance[end]))
                && !self.sheet.inside[at]
        };
        let reach = 0.7 * self.sheet.widths.pitch();
        let near = flood(end, 1.5 * reach, is_passable).skip(1);
        near.filter(|&at| separation(at, end) <= reach).max_by_key(|&at| self.clearance[at])
    }

    /// The open pixel that is the shortest walk from `from`, if one is within `reach` steps.
    pub fn nearest_open(&self, from: Point, reach: f64) -> Option<Point> {
        let is_clear = |at: Point| self.clearance.get(at).is_some_and(|clearance| clearance > 0);
        // A speck of floor in a corner leads nowhere.
        let least_area = (self.sheet.widths.corridor * self.sheet.widths.corridor) as usize;
        let is_roomy =
            |at| self.parts.at(at).is_some_and(|part| self.parts.list[part].area > least_area);
        flood(from, reach, is_clear).take_while(|&at| is_clear(at)).find(|&at| is_roomy(at))
    }
}

/// The passable pixels within `reach` steps of `from`, the nearest first.
fn flood(
    from: Point,
    reach: f64,
    is_passable: impl Fn(Point) -> bool,
) -> impl Iterator<Item = Point> {
    let mut seen = HashSet::from([from]);
    let mut queue = VecDeque::from([(from, 0.0)]);
    std::iter::from_fn(move || {
        let (at, steps) = queue.pop_front()?;
        for next in Direction::ALL.map(|dir| at.beside(dir)) {
            if steps < reach && is_passable(next) && seen.insert(next) {
                queue.push_back((next, steps + 1.0));
            }
        }
        Some(at)
    })
}
