//! A maze whose walls are lines between square cells.

use daedal_grid::{Direction, Grid, Point};
use daedal_maze::RoutePuzzle;
use daedal_maze::format::{Marks, assemble, gaps};

use super::axes::Lattice;
use super::marks::Spots;
use super::{is_all_connected, is_solvable};
use crate::colour::{Rgb, difference, luma};
use crate::picture::Picture;
use crate::raster::{Bounds, Plane, quantile};

/// A line that differs from the floor by this much is a wall beyond doubt.
const PLAIN_LINE: u8 = 64;
/// A line must stand out from the grain of the floor by this much to be seen.
const FAINTEST_LINE: usize = 22;
/// Where a side is tested, in corridor widths from its middle.
const CROSSINGS: [f64; 3] = [0.0, -0.25, 0.25];

/// What stands on one side of a cell.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Wall,
    /// Ink that blocks the way but is not a whole wall.
    Obstacle,
    /// No ink, but perhaps a pale or coloured line that stands out by this much.
    Line(u8),
}

struct Reader<'a> {
    picture: &'a Picture,
    ink: &'a Grid,
    lattice: &'a Lattice,
    floor: Rgb,
    /// The cells whose ink is taken for a letter or a dot.
    inked_cells: Vec<Point>,
}

/// Reads the walls, or gives `None` if the lattice does not account for what is drawn.
pub fn read(picture: &Picture, ink: &Grid, lattice: &Lattice) -> Option<RoutePuzzle> {
    let (width, height) = lattice.size();
    let cells = Bounds { columns: 0..width, rows: 0..height };
    let is_inked = |cell: &Point| ink.is_open(lattice.middle(*cell));
    let mut inked_cells: Vec<Point> = cells.points().filter(is_inked).collect();
    if inked_cells.len() > 2 + width * height / 100 {
        return None;
    } else if inked_cells.len() > 2 {
        inked_cells.clear();
    }
    if inked_cells.iter().any(|&cell| is_crossed_by_line(ink, lattice, cell)) {
        return None;
    }
    let clear_cells = cells.points().filter(|cell| !is_inked(cell));
    let mut colours: Vec<Rgb> =
        clear_cells.map(|cell| picture.colour(lattice.middle(cell))).collect();
    let middle = colours.len().checked_sub(1)? / 2;
    let floor = *colours.select_nth_unstable_by_key(middle, |&colour| luma(colour)).1;
    let reader = Reader { picture, ink, lattice, floor, inked_cells };

    // Each cell holds its north and west sides, with a spare row and column for the last ones.
    let mut sides = Plane::filled(width + 1, height + 1, [Side::Wall; 2]);
    for at in sides.bounds().points() {
        let north = (at.x < width).then(|| reader.side(at, 1));
        let west = (at.y < height).then(|| reader.side(at, 0));
        sides[at] = [north, west].map(|side| side.unwrap_or(Side::Wall));
    }
    // Graph paper draws a line on every side, so a wall must stand out from the faintest lines.
    let mut lines = [0; 256];
    for side in sides.values.as_flattened() {
        if let Side::Line(strength) = side {
            lines[usize::from(*strength)] += 1;
        }
    }
    let grain = 2 * quantile(&lines, 0.25);
    // Several lines that are barely seen may be walls in a shadow. They are if they shut no cell
    // off; otherwise only tracing, which allows for the light, can tell.
    let barely_seen = grain + FAINTEST_LINE / 2..grain + FAINTEST_LINE;
    let doubtful: u64 = barely_seen.clone().filter_map(|strength| lines.get(strength)).sum();
    let faintest_wall = if doubtful > 2 { barely_seen.start } else { barely_seen.end };
    let is_open = |cell: Point, dir: Direction| {
        let side = match dir {
            Direction::North => sides[cell][0],
            Direction::West => sides[cell][1],
            Direction::South => sides[cell.beside(dir)][0],
            Direction::East => sides[cell.beside(dir)][1],
        };
        matches!(side, Side::Line(strength) if usize::from(strength) < faintest_wall)
    };

    if reader.has_walls_beyond(barely_seen.start) {
        return None;
    }

    let gaps = gaps(width, height, is_open);
    let mut marks = Spots::find(picture, lattice, floor).marks(gaps.len());
    if marks.is_empty() {
        marks = match (&gaps[..], &reader.inked_cells[..]) {
            ([] | [_], &[start, goal]) => Marks { start: Some(start), goals: vec![goal] },
            (&[(start, _)], _) => match central_room(&cells, is_open) {
                Some(goal) => Marks { start: Some(start), goals: vec![goal] },
                None => marks,
            },
            _ => marks,
        };
    }
    let maze = assemble(width, height, is_open, marks, &gaps).ok()?;

    // A doubtful wall is believed only if the maze makes sense with it.
    let obstacles =
        sides.values.as_flattened().iter().filter(|&&side| side == Side::Obstacle).count();
    let has_faint_walls =
        (faintest_wall..usize::from(PLAIN_LINE)).any(|strength| lines[strength] > 0);
    let is_believable = match obstacles {
        0 if doubtful <= 2 => !has_faint_walls || is_all_connected(&maze) || is_solvable(&maze),
        0..=2 => is_all_connected(&maze),
        _ => false,
    };
    is_believable.then_some(maze)
}

/// Whether ink runs right across a cell one way only, as a wall off the lattice would.
fn is_crossed_by_line(ink: &Grid, lattice: &Lattice, cell: Point) -> bool {
    let spans = |axis: usize| {
        let reach = 0.45 * lattice.axes[axis].corridor() / lattice.axes[axis].pitch;
        [-reach, -reach / 2.0, reach / 2.0, reach].into_iter().all(|step| {
            ink.is_open(lattice.pixel(cell, if axis == 0 { [step, 0.0] } else { [0.0, step] }))
        })
    };
    spans(0) != spans(1)
}

/// A cell of the room at the centre, if the maze has that one room and no other.
fn central_room(cells: &Bounds, is_open: impl Fn(Point, Direction) -> bool) -> Option<Point> {
    let has_no_post = |&cell: &Point| {
        let opposite = cell.shifted((-1, -1));
        [Direction::North, Direction::West]
            .iter()
            .all(|&dir| is_open(cell, dir) && is_open(opposite, dir.reverse()))
    };
    let inner = Bounds { columns: 1..cells.columns.end, rows: 1..cells.rows.end };
    let rooms: Vec<Point> = inner.points().filter(has_no_post).collect();
    let room = rooms.iter().map(|&cell| Bounds::around(cell, 0)).reduce(|a, b| a.union(&b))?;
    let is_one_room = rooms.len() == room.points().count();
    (is_one_room && room.grown(1).contains(&Bounds::around(cells.middle(), 0)))
        .then(|| room.middle())
}

impl Reader<'_> {
    /// Whether the lattice's lines run on past one of its edges, by at least this difference from
    /// the paper beside them. Then the maze is larger, and the rest has walls of another colour.
    fn has_walls_beyond(&self, faintest: usize) -> bool {
        [0, 1].into_iter().any(|axis| {
            let along = self.lattice.axes[axis];
            let across = self.lattice.axes[1 - axis];
            let colour = |step: f64, lane: usize| {
                let step = (step >= 0.0).then_some(step as usize)?;
                self.picture.get(if axis == 0 { [step, lane] } else { [lane, step] }.into())
            };
            let is_drawn = |index: usize, step: f64| {
                let beside = [index - 1, index].map(|cell| across.middle(cell) as usize);
                let contrast = |lane| {
                    let line = colour(step, lane)?;
                    beside.map(|it| Some(difference(line, colour(step, it)?))).into_iter().min()?
                };
                across.line(index).filter_map(contrast).any(|it| usize::from(it) >= 2 * faintest)
            };
            [(0, -1.0), (along.count - 1, 1.0)].into_iter().any(|(cell, outwards)| {
                let steps = [0.9, 1.3].map(|it| along.middle(cell) + outwards * it * along.pitch);
                let runs_on = |&index: &usize| steps.iter().all(|&step| is_drawn(index, step));
                (1..across.count).filter(runs_on).count() >= (across.count / 4).max(3)
            })
        })
    }

    /// The side that is crossed in stepping to `cell` along `axis`: 0 is across, and 1 is down.
    fn side(&self, cell: Point, axis: usize) -> Side {
        let [index, lane] = if axis == 0 { [cell.x, cell.y] } else { [cell.y, cell.x] };
        let along = self.lattice.axes[axis];
        let across = self.lattice.axes[1 - axis];
        let line = along.line(index);
        let is_inner = (1..along.count).contains(&index);
        let before = (along.middle(index) - along.pitch).max(0.0) as usize..line.start;
        let after = line.end..along.middle(index) as usize + 1;
        let crossings = CROSSINGS.map(|offset| {
            let lane = (across.middle(lane) + offset * across.corridor()) as usize;
            move |step| if axis == 0 { Point::new(step, lane) } else { Point::new(lane, step) }
        });

        let on_line = crossings.map(|pixel| line.clone().any(|step| self.ink.is_open(pixel(step))));
        let is_by_line = |pixel: &dyn Fn(usize) -> Point| {
            (line.start.saturating_sub(1)..=line.end).any(|step| self.ink.is_open(pixel(step)))
        };
        // Where the pitch is no whole number, a wall may lie a pixel off its place.
        let may_be_off = along.pitch.fract() != 0.0;
        if on_line == [true; 3] || may_be_off && crossings.iter().all(|pixel| is_by_line(pixel)) {
            return Side::Wall;
        }
        let previous = cell.beside(if axis == 0 { Direction::West } else { Direction::North });
        if !self.inked_cells.iter().any(|inked| [cell, previous].contains(inked)) {
            // An arrow or a word may stand before a gap, so only ink near the outer wall counts.
            let slack = (along.corridor() / 5.0).ceil() as usize;
            let near = line.start.saturating_sub(slack)..line.end + slack;
            let way = if is_inner { before.start..after.end } else { near };
            let is_blocked = |pixel: &dyn Fn(usize) -> Point| {
                way.clone().any(|step| self.ink.is_open(pixel(step)))
            };
            if is_inner && on_line[0] || crossings.iter().all(|pixel| is_blocked(pixel)) {
                return Side::Obstacle;
            }
        }

        // A wall differs from what lies on both sides of it. A route or a shaded cell does not.
        let mut strength = u8::MAX;
        for pixel in crossings {
            let colours = |steps: &std::ops::Range<usize>| {
                steps.clone().filter_map(move |step| self.picture.get(pixel(step)))
            };
            let colour = colours(&line).max_by_key(|&colour| difference(colour, self.floor));
            let colour = colour.unwrap_or(self.floor);
            strength = strength.min(difference(colour, self.floor));
            if strength == 0 {
                break;
            }
            for steps in [&before, &after] {
                let contrast = colours(steps).map(|other| difference(colour, other)).max();
                strength = strength.min(contrast.unwrap_or(u8::MAX));
            }
        }
        Side::Line(strength)
    }
}
