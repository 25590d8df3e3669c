//! The choices that a player meets along one solution.

use daedal_grid::Grid;
use serde::Serialize;

use crate::geometry::Geometry;
use crate::{Fault, Replay, Solution};

/// The ends of slides at which both turns are open, and neither leads straight onto the finish.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Decisions {
    /// Those at which one turn is about to become a dead end, which gives the choice away.
    pub easy_decisions: u64,
    /// All the others.
    pub hard_decisions: u64,
    /// An estimate of ln `nodes_all` at 24×24, by coil-levels' regression. At other sizes only
    /// its order means anything.
    pub proxy: f64,
}

impl Decisions {
    /// Counts the decisions along a solution. It fails if that does not solve the board.
    pub fn along(board: &Grid, solution: &Solution) -> Result<Self, Fault> {
        let mut finish = 0;
        solution.visit(board, |node| finish = node)?;
        let mut easy_decisions = 0;
        let mut hard_decisions = 0;
        let mut game = Replay::new(board, solution.start)?;
        for &dir in &solution.slides {
            game.slide(dir)?;
            let head = board.node(game.head());
            let free = game.unvisited();
            let turns = [dir.left(), dir.right()].map(|turn| board.neighbour(head, turn));
            if turns.iter().all(|&cell| free.get(cell) && cell != finish) {
                let is_easy = turns.iter().any(|&cell| free.open_sides(cell).is_power_of_two());
                *if is_easy { &mut easy_decisions } else { &mut hard_decisions } += 1;
            }
        }
        let geometry = Geometry::of(board);
        let per_cent = 0.2365 * hard_decisions as f64 / geometry.open as f64
            + 0.0412 * geometry.isolated_wall_fraction.unwrap_or(0.0)
            - 0.0095 * geometry.degree_two_fraction.unwrap_or(0.0)
            + 0.0093 * geometry.occupancy;
        Ok(Self { easy_decisions, hard_decisions, proxy: 10.04 + 100.0 * per_cent })
    }
}
