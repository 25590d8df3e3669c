//! Where to suspect an end when a contradiction has no small core.
//!
//! Among walls, false deductions fail within a few cells. But they travel any distance along a lane,
//! and follow a bundle of lanes round its bends. So the end that caused them is likely to lie where
//! one of those lanes stops or crosses another.

use std::collections::{BTreeSet, HashSet, VecDeque};

use daedal_grid::Direction::{East, South};
use daedal_grid::{Grid, Point};

use super::features::{has_corner_near, run_through};
use super::window::Window;

/// How widely to look for suspects.
pub struct Sweep {
    /// All cells this near the contradiction are suspected, and the lanes through them are followed.
    radius: usize,
    shortest_lane: usize,
    /// Whether a suspect on a lane must be near the corner of a wall.
    needs_corner: bool,
    /// No more lanes are followed once there are this many suspects.
    enough: usize,
}

/// Each is tried when the one before has missed the end. Every suspect makes probing slower.
pub const SWEEPS: [Sweep; 4] = [
    Sweep { radius: 6, shortest_lane: 32, needs_corner: true, enough: 3000 },
    Sweep { radius: 8, shortest_lane: 16, needs_corner: true, enough: 6000 },
    Sweep { radius: 10, shortest_lane: 16, needs_corner: false, enough: 12_000 },
    Sweep { radius: 12, shortest_lane: 16, needs_corner: false, enough: 24_000 },
];

/// How far a suspect may be from the tip of a lane, and from a crossing of two.
const TIP_RADIUS: usize = 3;
const CROSSING_RADIUS: usize = 2;

impl Sweep {
    /// The open cells to suspect after a contradiction at `centre`.
    pub fn suspects(&self, board: &Grid, centre: Point) -> BTreeSet<Point> {
        let around =
            |at, radius| Window::around(board, at, radius).points().filter(|&at| board.is_open(at));
        let is_likely = |&at: &Point| !self.needs_corner || has_corner_near(board, at);
        let mut suspects: BTreeSet<_> = around(centre, self.radius).collect();
        let mut pending: VecDeque<_> =
            suspects.iter().flat_map(|&at| [(at, East), (at, South)]).collect();
        let mut seen = HashSet::new();
        let mut on_lanes = HashSet::new();
        while let Some((at, heading)) = pending.pop_front()
            && suspects.len() < self.enough
        {
            if seen.contains(&(at, heading)) {
                continue;
            }
            let run = run_through(board, at, heading);
            seen.extend(run.iter().map(|&at| (at, heading)));
            if run.len() < self.shortest_lane {
                continue;
            }
            for tip in [run[0], run[run.len() - 1]] {
                suspects.extend(around(tip, TIP_RADIUS).filter(is_likely));
            }
            let across = if heading == East { South } else { East };
            for at in run {
                if !on_lanes.insert(at) {
                    suspects.extend(around(at, CROSSING_RADIUS).filter(is_likely));
                }
                pending.push_back((at, across));
                pending.extend([across, across.reverse()].map(|side| (at.beside(side), heading)));
            }
        }
        suspects
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suspects_follow_a_lane_round_a_bend_to_its_tip() {
        let board = Grid::from_fn(100, 100, |at| at.y == 0 || at.x == 99).unwrap();
        let suspects = SWEEPS[0].suspects(&board, Point::new(30, 0));
        let is_suspect = |(x, y)| suspects.contains(&Point::new(x, y));
        assert!([(0, 0), (33, 0), (99, 0), (99, 99)].into_iter().all(is_suspect));
        assert!(![(60, 0), (99, 50)].into_iter().any(is_suspect));
    }
}
