//! The rules of the game. No solver or generator builds on this code, so it can judge them all.

use daedal_grid::{Direction, Grid, Node, Point};

/// Why a replay is no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The start lies outside the board.
    #[error("the start {at} is off the {width}×{height} board")]
    StartOffBoard {
        /// The start.
        at: Point,
        /// The board's width.
        width: usize,
        /// The board's height.
        height: usize,
    },
    /// The start is not an open cell.
    #[error("the start {at} is a wall")]
    StartOnWall {
        /// The start.
        at: Point,
    },
    /// A slide cannot move at all.
    #[error("move {number} ({}) from {at} is blocked by {by}", dir.letter())]
    Blocked {
        /// Which move, counted from 1.
        number: u64,
        /// Its direction.
        dir: Direction,
        /// The cell that it starts from.
        at: Point,
        /// What is in the way, in words.
        by: &'static str,
    },
    /// The moves run out while cells are still unvisited.
    #[error("the path ends at {at} with {left} {} left, the first at {first}", cells(*left))]
    Unfinished {
        /// The last cell of the path.
        at: Point,
        /// How many cells are unvisited.
        left: usize,
        /// The first of them in reading order.
        first: Point,
    },
}

fn cells(count: usize) -> &'static str {
    if count == 1 { "cell" } else { "cells" }
}

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    board: &'a Grid,
    unvisited: Grid,
    head: Node,
    moves: u64,
}

impl<'a> Replay<'a> {
    /// Starts a game at `start`, which must be an open cell.
    pub fn new(board: &'a Grid, start: Point) -> Result<Self, Fault> {
        if !board.contains(start) {
            let width = board.width();
            let height = board.height();
            return Err(Fault::StartOffBoard { at: start, width, height });
        }
        if !board.is_open(start) {
            return Err(Fault::StartOnWall { at: start });
        }
        let mut unvisited = board.clone();
        unvisited.set_open(start, false);
        Ok(Self { board, unvisited, head: board.node(start), moves: 0 })
    }

    /// The cell that the player is on.
    pub fn head(&self) -> Point {
        self.board.point(self.head)
    }

    /// The open cells that are still to be visited.
    pub fn unvisited(&self) -> &Grid {
        &self.unvisited
    }

    /// Whether the next cell towards `dir` is open and unvisited.
    pub fn can_slide(&self, dir: Direction) -> bool {
        self.unvisited.get(self.board.neighbour(self.head, dir))
    }

    /// The only legal move, if there is just one. The first move is never forced.
    pub fn forced_move(&self) -> Option<Direction> {
        let free = self.unvisited.open_sides(self.head);
        (self.moves > 0 && free.is_power_of_two())
            .then(|| Direction::from_index(free.trailing_zeros() as usize))
    }

    /// Slides until blocked. A refused move changes nothing.
    pub fn slide(&mut self, dir: Direction) -> Result<(), Fault> {
        self.slide_with(dir, |_| ())
    }

    /// Slides until blocked, giving `visitor` each node entered.
    #[inline]
    pub fn slide_with(
        &mut self,
        dir: Direction,
        mut visitor: impl FnMut(Node),
    ) -> Result<(), Fault> {
        if !self.can_slide(dir) {
            return Err(self.blocked(dir));
        }
        while self.can_slide(dir) {
            self.head = self.board.neighbour(self.head, dir);
            self.unvisited.set(self.head, false);
            visitor(self.head);
        }
        self.moves += 1;
        Ok(())
    }

    /// Whether the game is won.
    pub fn finish(&self) -> Result<(), Fault> {
        self.unvisited.open_points().next().map_or(Ok(()), |first| {
            Err(Fault::Unfinished { at: self.head(), left: self.unvisited.count_open(), first })
        })
    }

    #[cold]
    fn blocked(&self, dir: Direction) -> Fault {
        let at = self.head();
        let ahead = self.head().beside(dir);
        let by = match (self.board.contains(ahead), self.board.is_open(ahead)) {
            (false, _) => "the border",
            (true, false) => "a wall",
            (true, true) => "a visited cell",
        };
        Fault::Blocked { number: self.moves + 1, dir, at, by }
    }
}
