//! A game that can be played and taken back, and that knows at once when it is lost.
//!
//! No flood fill is needed to tell whether the unvisited cells are connected. By Euler's formula their pieces
//! number cells − edges + 2×2 squares + holes, and the holes are the wall islands that the path
//! has not touched. A step changes each of these only next to the head.

use daedal_grid::{Control, Direction, Grid, Limit, Point};

use crate::bits::{Regions, Runs};

/// Added to the state of a wall or a visited cell.
const BLOCKED: u8 = 8;

/// What a slide changes, apart from the cells it passes.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    head: usize,
    visited: usize,
    /// Unvisited cells with one unvisited neighbour.
    dead_ends: isize,
    /// Connected pieces of the unvisited cells.
    pieces: isize,
    touched: usize,
}

pub struct Position {
    /// For each cell of the framed board, its unvisited neighbours, plus [`BLOCKED`].
    states: Vec<u8>,
    pitch: usize,
    /// Each wall's island. Open cells have a spare one that counts as touched.
    islands: Vec<u32>,
    is_touched: Vec<bool>,
    touched: Vec<u32>,
    now: Mark,
    /// The pieces that the unvisited cells and the head make together.
    pieces_with_head: isize,
}

impl Position {
    pub fn new(board: &Grid, control: &Control) -> Result<Self, Limit> {
        let open = Regions::of(Runs::of(board), control)?;
        let walls = Regions::islands(open.runs(), board.width(), control)?;
        let pitch = board.width() + 2;
        let height = board.height() + 2;
        let mut states = Vec::new();
        let mut islands = Vec::new();
        for y in 0..height {
            control.check()?;
            islands.resize((y + 1) * pitch, walls.count() as u32);
            walls.paint(y, &mut islands[y * pitch..]);
            // A wall's count is never read, so it only needs room to fall.
            states.resize((y + 1) * pitch, BLOCKED + 4);
        }
        let mut dead_ends = 0;
        for y in 0..board.height() {
            control.check()?;
            for x in open.runs().row(y).iter().flat_map(|run| run.columns()) {
                let degree = board.open_sides(board.node(Point::new(x, y))).count_ones();
                states[(y + 1) * pitch + x + 1] = degree as u8;
                dead_ends += isize::from(degree == 1);
            }
        }
        let is_touched = (0..=walls.count()).map(|island| island == walls.count()).collect();
        // The path will be one more hole, until it touches an island.
        let now = Mark { dead_ends, pieces: open.count() as isize + 1, ..Mark::default() };
        let touched = Vec::new();
        Ok(Self { states, pitch, islands, is_touched, touched, now, pieces_with_head: 0 })
    }

    pub fn visited(&self) -> usize {
        self.now.visited
    }

    pub fn mark(&self) -> Mark {
        self.now
    }

    pub fn start(&mut self, at: Point) {
        self.visit((at.y + 1) * self.pitch + at.x + 1);
    }

    #[inline]
    pub fn can_slide(&self, dir: Direction) -> bool {
        self.states[self.beside(self.now.head)[dir as usize]] < BLOCKED
    }

    #[inline]
    pub fn slide(&mut self, dir: Direction) {
        while self.can_slide(dir) {
            self.visit(self.beside(self.now.head)[dir as usize]);
        }
    }

    /// Takes back the slide towards `dir` that was made at `mark`, or the start.
    #[inline]
    pub fn take_back(&mut self, dir: Direction, mark: Mark) {
        let mut cell = self.now.head;
        for _ in mark.visited..self.now.visited {
            let beside = self.beside(cell);
            self.states[cell] -= BLOCKED;
            beside.iter().for_each(|&next| self.states[next] += 1);
            cell = beside[dir.reverse() as usize];
        }
        for island in self.touched.drain(mark.touched..) {
            self.is_touched[island as usize] = false;
        }
        self.now = mark;
    }

    /// Whether cells are cut off from the head, or two dead ends lie away from it.
    #[inline]
    pub fn is_lost(&self) -> bool {
        let is_dead_end = |cell: usize| isize::from(self.states[cell] == 1);
        let near: isize = self.beside(self.now.head).into_iter().map(is_dead_end).sum();
        self.pieces_with_head > 1 || self.now.dead_ends - near > 1
    }

    #[inline]
    fn beside(&self, cell: usize) -> [usize; 4] {
        [cell - self.pitch, cell + 1, cell + self.pitch, cell - 1]
    }

    #[inline]
    fn visit(&mut self, cell: usize) {
        let sides @ [north, _, south, _] = self.beside(cell);
        let corners = [north + 1, south + 1, south - 1, north - 1];
        let is_free = |cell: usize| self.states[cell] < BLOCKED;
        let in_square = |turn: usize| {
            is_free(sides[turn]) & is_free(corners[turn]) & is_free(sides[(turn + 1) % 4])
        };
        let squares: isize = (0..4).map(|turn| isize::from(in_square(turn))).sum();
        let degree = isize::from(self.states[cell]);

        self.pieces_with_head = self.now.pieces;
        self.now.pieces += degree - 1 - squares;
        for near in [sides, corners].as_flattened() {
            let island = self.islands[*near];
            if !self.is_touched[island as usize] {
                self.is_touched[island as usize] = true;
                self.touched.push(island);
                self.now.pieces -= 1;
            }
        }
        self.now.dead_ends -= isize::from(degree == 1);
        self.states[cell] += BLOCKED;
        for side in sides {
            let state = self.states[side];
            self.now.dead_ends += isize::from(state == 2) - isize::from(state == 1);
            self.states[side] = state - 1;
        }
        self.now.head = cell;
        self.now.visited += 1;
        self.now.touched = self.touched.len();
    }
}
