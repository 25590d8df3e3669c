//! A smooth line along the middle of the corridors that a route takes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use daedal_grid::{Direction, Grid, Point};

use crate::raster::{DISTANCE_UNIT, Mask, Plane, distance_to};

/// How far, in pixels, the line may move when corners that add nothing are dropped.
const FLATNESS: f64 = 0.3;

/// A shortest route hugs the walls. This gives the line through the same corridors that keeps
/// farthest from them, in the grid's coordinates. `corridor` is their usual width.
pub fn centre_line(grid: &Grid, route: &[Point], corridor: f64) -> Vec<[f64; 2]> {
    let (Some(&start), Some(&goal)) = (route.first(), route.last()) else { return Vec::new() };
    let tube = tube_round(grid, route, corridor as usize + 1);
    let clearance = distance_to(&tube.padded(1, false).map(|is_in_tube| !is_in_tube));
    let middle = match widest_path(&clearance, start.shifted((1, 1)), goal.shifted((1, 1))) {
        Some(path) => path,
        None => return route.iter().map(|at| [at.x as f64, at.y as f64]).collect(),
    };
    let mut line: Vec<[f64; 2]> = middle.iter().map(|at| [at.x as f64, at.y as f64]).collect();
    let passes = (corridor * corridor / 8.0).clamp(2.0, 100.0) as usize;
    for _ in 0..passes {
        for index in 1..line.len().saturating_sub(1) {
            let smoothed = [0, 1].map(|axis| {
                (line[index - 1][axis] + 2.0 * line[index][axis] + line[index + 1][axis]) / 4.0
            });
            let pixel = Point::new((smoothed[0] + 0.5) as usize, (smoothed[1] + 0.5) as usize);
            if clearance[pixel] > clearance[middle[index]] / 2 {
                line[index] = smoothed;
            }
        }
    }
    simplified(&line).into_iter().map(|[x, y]| [x - 1.0, y - 1.0]).collect()
}

/// The open pixels within `reach` steps of the route.
fn tube_round(grid: &Grid, route: &[Point], reach: usize) -> Mask {
    let mut tube = Mask::filled(grid.width(), grid.height(), false);
    let mut enter = |at: &Point| grid.is_open(*at) && !std::mem::replace(&mut tube[*at], true);
    let mut ring: Vec<Point> = route.iter().copied().filter(&mut enter).collect();
    for _ in 0..reach {
        let neighbours = ring.iter().flat_map(|at| Direction::ALL.map(|dir| at.beside(dir)));
        ring = neighbours.filter(&mut enter).collect();
    }
    tube
}

/// Dijkstra's algorithm over eight neighbours, where a step costs more the nearer it is to a wall.
fn widest_path(clearance: &Plane<u16>, start: Point, goal: Point) -> Option<Vec<Point>> {
    const STEPS: [(isize, isize); 8] =
        [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
    const UNSEEN: u8 = u8::MAX;
    clearance.get(start).filter(|&clearance| clearance > 0)?;
    let mut arrivals = Plane::filled(clearance.width, clearance.height, UNSEEN);
    let mut queue = BinaryHeap::from([Reverse((0u64, start))]);
    arrivals[start] = 0;
    while let Some(Reverse((cost, at))) = queue.pop() {
        if at == goal {
            let previous = |&at: &Point| {
                let (dx, dy) = STEPS[usize::from(arrivals[at])];
                (at != start).then(|| at.shifted((-dx, -dy)))
            };
            let mut path: Vec<Point> = std::iter::successors(Some(goal), previous).collect();
            path.reverse();
            return Some(path);
        }
        for (way, (dx, dy)) in (0..).zip(STEPS) {
            let next = at.shifted((dx, dy));
            let cuts_corner =
                || clearance[at.shifted((dx, 0))] == 0 && clearance[at.shifted((0, dy))] == 0;
            // The cost lies on pixels and hardly on steps, so the first arrival is good enough.
            if arrivals[next] == UNSEEN && clearance[next] > 0 && !cuts_corner() {
                arrivals[next] = way;
                let length = if way < 4 { 5_000_000 } else { 7_000_000 };
                let room = u64::from(clearance[next]) + u64::from(DISTANCE_UNIT);
                queue.push(Reverse((cost + length / (room * room) + 1, next)));
            }
        }
    }
    None
}

/// The Ramer–Douglas–Peucker simplification, begun from short pieces to bound its cost.
fn simplified(line: &[[f64; 2]]) -> Vec<[f64; 2]> {
    const PIECE: usize = 256;
    let last = line.len() - 1;
    let mut kept = vec![line[0]];
    let firsts = (0..last).step_by(PIECE).rev();
    let mut pieces: Vec<_> = firsts.map(|first| (first, last.min(first + PIECE))).collect();
    while let Some((first, last)) = pieces.pop() {
        let [x, y] = line[first];
        let [dx, dy] = [line[last][0] - x, line[last][1] - y];
        let offset = |index: usize| ((line[index][0] - x) * dy - (line[index][1] - y) * dx).abs();
        match (first + 1..last).max_by(|&a, &b| offset(a).total_cmp(&offset(b))) {
            Some(corner) if offset(corner) > FLATNESS * (dx * dx + dy * dy).sqrt() => {
                pieces.extend([(corner, last), (first, corner)]);
            }
            _ => kept.push(line[last]),
        }
    }
    kept
}
