//! The last check of a route: does it cross a line that was too faint to be taken for a wall?
//!
//! A threshold judges each pixel alone, so it loses a wall that is little stronger than the grain
//! of the picture. Averaging the ink along a chord, from one side of the corridor to the other,
//! evens out the grain and leaves the wall.

use std::f64::consts::PI;

use daedal_grid::{Direction, Point};
use daedal_maze::search::distances;

use super::floor::Floor;
use super::line::centre_line;
use crate::raster::{DISTANCE_UNIT, Regions, separation};

/// The directions of the chords, as shares of a half turn from the direction of the route.
const ANGLES: [f64; 7] = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8];
/// A line this strong may be a wall, and is not crossed if there is a way round it.
const FAINT_LINE: f64 = 20.0;
/// A line this strong is not crossed, unless the paper is ruled.
const PLAIN_LINE: f64 = 64.0;
/// A way round a line is no better unless the lines that it crosses have under this share of that
/// one's strength.
const CLEARLY_FAINTER: f64 = 0.7;
/// This many lines of one strength, with no way round any, are the ruling of the paper.
const FEWEST_RULED_LINES: usize = 6;
/// A route that needs more detours than this has too many lines across it to be trusted.
const MOST_DETOURS: usize = 8;

/// A line across the route.
#[derive(Clone, Copy, Debug)]
struct Crossing {
    at: Point,
    /// A step of one pixel along the line.
    direction: [f64; 2],
    /// How far its level of ink is above that of the floor before it and after it.
    strength: f64,
}

/// Walls up each faint line that the shortest route crosses and need not. The error is a place
/// where the route crosses a plain line, or a faint one when the other way is as doubtful.
pub fn avoid_faint_lines(floor: &mut Floor, start: Point, goals: &[Point]) -> Result<(), Point> {
    let mut crossings = find(floor, start, goals).ok_or(start)?;
    for _ in 0..MOST_DETOURS {
        let Some(&strongest) = crossings.first() else { return Ok(()) };
        let walls = floor.closed_regions();
        let avoidable =
            crossings.iter().find_map(|it| Some((it, barrier_in_loop(floor, &walls, it)?)));
        let Some((&avoided, barrier)) = avoidable else {
            let is_passable = strongest.strength < PLAIN_LINE || is_ruled(floor, &crossings);
            return if is_passable { Ok(()) } else { Err(strongest.at) };
        };
        floor.close(&barrier);
        let on_detour = find(floor, start, goals).ok_or(avoided.at)?;
        let is_new = |new: &Crossing| {
            crossings
                .iter()
                .all(|old| separation(old.at, new.at) > floor.sheet.widths.corridor / 2.0)
        };
        if on_detour.iter().any(|it| it.strength > CLEARLY_FAINTER * avoided.strength && is_new(it))
        {
            return Err(avoided.at);
        }
        crossings = on_detour;
    }
    crossings.first().map_or(Ok(()), |strongest| Err(strongest.at))
}

/// Whether the strongest of these lines is only one of many that are alike.
fn is_ruled(floor: &Floor, crossings: &[Crossing]) -> bool {
    let least = CLEARLY_FAINTER * crossings[0].strength;
    let mut places: Vec<Point> = Vec::new();
    for crossing in crossings.iter().take_while(|it| it.strength > least) {
        if places.iter().all(|&at| separation(at, crossing.at) > floor.sheet.widths.pitch()) {
            places.push(crossing.at);
        }
        if places.len() == FEWEST_RULED_LINES {
            return true;
        }
    }
    false
}

/// The lines across a shortest route, the strongest first. `None` if there is no route.
fn find(floor: &Floor, start: Point, goals: &[Point]) -> Option<Vec<Crossing>> {
    let grid = floor.grid();
    let steps = distances(&grid, grid.node(start));
    let steps_to = |at: Point| steps[grid.node(at)];
    let goal = goals.iter().copied().min_by_key(|&goal| steps_to(goal))?;
    let nearer = |&at: &Point| {
        let neighbours = Direction::ALL.into_iter().map(|dir| at.beside(dir));
        neighbours.filter(|&next| grid.is_open(next)).find(|&next| steps_to(next) < steps_to(at))
    };
    let route: Vec<Point> = std::iter::successors(Some(goal), nearer).collect();
    if route.last() != Some(&start) {
        return None;
    }

    let mut crossings = Vec::new();
    for ends in centre_line(&grid, &route, floor.sheet.widths.corridor).windows(2) {
        let [dx, dy] = [0, 1].map(|axis| ends[1][axis] - ends[0][axis]);
        let length = libm::hypot(dx, dy).ceil();
        let directions = ANGLES.map(|angle| {
            let (sin, cos) = libm::sincos(libm::atan2(dy, dx) + PI * angle);
            [cos, sin]
        });
        for step in 0..length as usize {
            let at = pixel_at(ends[0], [dx, dy], step as f64 / length);
            // Most of a route is on blank paper, where no line needs to be looked for.
            if f64::from(floor.level[at]) < FAINT_LINE / 2.0 {
                continue;
            }
            let chords = directions.map(|direction| measure(floor, at, direction));
            let strongest = chords.into_iter().max_by(|a, b| a.strength.total_cmp(&b.strength));
            crossings.extend(strongest.filter(|it| it.strength >= FAINT_LINE));
        }
    }
    crossings.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    Some(crossings)
}

/// Measures the chord through a pixel. It stops short of the walls, whose ends may face each other
/// across a doorway.
fn measure(floor: &Floor, at: Point, direction: [f64; 2]) -> Crossing {
    let widths = floor.sheet.widths;
    let clearance = f64::from(floor.clearance[at] / DISTANCE_UNIT);
    let reach = (clearance - 1.0).min(widths.corridor / 2.0).max(2.0) as i32;
    let apart = (widths.wall / 2.0 + 1.0).min(0.3 * widths.corridor).max(2.0);
    let mean_level = |side: i32, aside: f64| {
        let middle = [at.x as f64 - aside * direction[1], at.y as f64 + aside * direction[0]];
        let pixels = (0..=reach).map(|step| pixel_at(middle, direction, f64::from(side * step)));
        let levels = pixels.filter_map(|pixel| floor.level.get(pixel));
        levels.map(f64::from).sum::<f64>() / f64::from(reach + 1)
    };
    // A wall shows in both halves of the chord, and a speck in one.
    let [left, right] = [-1, 1]
        .map(|side| mean_level(side, 0.0) - mean_level(side, -apart).max(mean_level(side, apart)));
    Crossing { at, direction, strength: left.min(right) }
}

/// The pixels of a line from wall to wall, if the route can go round it. That is so when the two
/// walls are not joined anywhere else.
fn barrier_in_loop(floor: &Floor, walls: &Regions, crossing: &Crossing) -> Option<Vec<Point>> {
    let pitch = floor.sheet.widths.pitch();
    let middle = [crossing.at.x as f64, crossing.at.y as f64];
    let mut barrier = Vec::new();
    let mut wall_towards = |side: f64| {
        (0..(4.0 * pitch) as usize).find_map(|half_step| {
            let pixel = pixel_at(middle, crossing.direction, side * half_step as f64 / 2.0);
            floor.open.get(pixel)?;
            barrier.push(pixel);
            // A speck on the way may be what is left of the line itself.
            walls.at(pixel).filter(|&wall| walls.list[wall].bounds.longer_side() as f64 > pitch)
        })
    };
    let is_in_loop = wall_towards(-1.0)? != wall_towards(1.0)?;
    is_in_loop.then_some(barrier)
}

/// The pixel that is `count` steps from a place.
fn pixel_at(from: [f64; 2], step: [f64; 2], count: f64) -> Point {
    let [x, y] = [0, 1].map(|axis| (from[axis] + count * step[axis] + 0.5) as usize);
    Point::new(x, y)
}
