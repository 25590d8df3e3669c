//! The legal routes of the path through a small square, and the step that draws one at random.

use daedal_grid::{Direction, Point, Random};

use super::Chain;
use super::path::{At, LinkedPath, NOWHERE};

/// A set of the cells of a block and of the ring around it, in rows of [`ROW`] bits.
pub type Bits = u64;
pub const ROW: usize = 8;
const MOST_SIDE: usize = 4;

/// A square of cells on the board.
#[derive(Clone, Copy)]
pub struct Block {
    /// The top left cell of the ring.
    origin: At,
    pitch: At,
    side: usize,
}

impl Block {
    pub fn new(path: &LinkedPath, corner: Point, side: usize) -> Self {
        let pitch = path.width as At + 1;
        Self { origin: path.at(corner) - pitch - 1, pitch, side }
    }

    fn at(self, bit: usize) -> At {
        self.origin + (bit / ROW) as At * self.pitch + (bit % ROW) as At
    }

    fn holds(self, bit: usize) -> bool {
        (1..=self.side).contains(&(bit / ROW)) && (1..=self.side).contains(&(bit % ROW))
    }
}

fn step(bit: usize, dir: Direction) -> usize {
    const STEPS: [isize; 4] = [-(ROW as isize), 1, ROW as isize, -1];
    bit.wrapping_add_signed(STEPS[dir as usize])
}

/// One stretch of the path inside a block, from where it enters to where it leaves or finishes.
pub struct Passage {
    block: Block,
    /// The cell of the ring that it comes from, and its direction from there.
    entry: usize,
    heading: Direction,
    /// The cell of the ring that it goes on to. `None` if the path finishes in the block.
    exit: Option<usize>,
    /// The cells of its present route.
    pub cells: Bits,
    /// The cells that a route may use: its own, and the walls that no earlier slide stops against.
    free: Bits,
    /// The cells that are visited after the passage, and so cannot stop a slide of it.
    later: Bits,
}

impl Passage {
    /// The passage that enters a block towards `heading`, in the row or column `along` (from 1).
    pub fn find(path: &LinkedPath, block: Block, heading: Direction, along: usize) -> Option<Self> {
        let entry = match heading {
            Direction::North => ROW * (block.side + 1) + along,
            Direction::East => ROW * along,
            Direction::South => along,
            Direction::West => ROW * along + block.side + 1,
        };
        let first = step(entry, heading);
        let before = path.link(block.at(entry));
        if before.next != block.at(first) {
            return None;
        }
        let mut cells = 0;
        let mut exit = Some(first);
        while let Some(bit) = exit.filter(|&bit| block.holds(bit)) {
            cells |= 1 << bit;
            let is_next = |&next: &usize| block.at(next) == path.link(block.at(bit)).next;
            exit = Direction::ALL.map(|dir| step(bit, dir)).into_iter().find(is_next);
        }
        let mut free = cells;
        let mut later = 0;
        for y in 0..block.side + 2 {
            for bit in ROW * y..ROW * y + block.side + 2 {
                let at = block.at(bit);
                let link = path.link(at);
                let stops_earlier_slide = |dir| {
                    let turn = path.beside(at, dir);
                    path.link(turn).label <= before.label && path.stop_cell(turn) == Some(at)
                };
                let may_dig = block.holds(bit)
                    && link.is_wall()
                    && !Direction::ALL.into_iter().any(stops_earlier_slide);
                free |= Bits::from(may_dig) << bit;
                later |= Bits::from(link.label > before.label) << bit;
            }
        }
        Some(Self { block, entry, heading, exit, cells, free, later: later & !cells })
    }

    /// Calls `visit` with the cells of each legal route, the present one included.
    pub fn for_each_route(&self, mut visit: impl FnMut(&[usize])) {
        let mut route = [0; MOST_SIDE * MOST_SIDE];
        route[0] = step(self.entry, self.heading);
        self.extend(&mut route, 1, self.heading, self.free, &mut visit);
    }

    /// Tries each way on from the first `len` cells of `route`.
    fn extend(
        &self,
        route: &mut [usize],
        len: usize,
        heading: Direction,
        free: Bits,
        visit: &mut impl FnMut(&[usize]),
    ) {
        let bit = route[len - 1];
        if self.exit.is_none() {
            visit(&route[..len]);
        }
        let ahead = 1 << step(bit, heading);
        // The route may turn only if the cell ahead is not visited later.
        let ways = if self.later & ahead == 0 { 3 } else { 1 };
        for &dir in &[heading, heading.right(), heading.left()][..ways] {
            // A wall that stops a slide has to stay one.
            let free = free & !(1 << bit) & if dir == heading { !0 } else { !ahead };
            let next = step(bit, dir);
            if self.exit == Some(next) {
                visit(&route[..len]);
            } else if free >> next & 1 == 1 {
                route[len] = next;
                self.extend(route, len + 1, dir, free, visit);
            }
        }
    }

    /// Leads the path along one of the passage's routes.
    pub fn reroute(&self, path: &mut LinkedPath, route: &[usize]) {
        let mut cells = [NOWHERE; MOST_SIDE * MOST_SIDE];
        for (cell, &bit) in cells.iter_mut().zip(route) {
            *cell = self.block.at(bit);
        }
        let after = self.exit.map_or(NOWHERE, |bit| self.block.at(bit));
        path.splice(self.block.at(self.entry), &cells[..route.len()], after);
    }
}

impl Chain {
    /// Gives a random passage a random route, weighted by the activity to the power of its length.
    pub fn block_step(&mut self) {
        let Some(passage) = self.draw_passage() else { return };
        let mut total = 0.0;
        let mut chosen = [0; MOST_SIDE * MOST_SIDE];
        let mut chosen_len = 0;
        passage.for_each_route(|route| {
            let weight = route[1..].iter().fold(1.0, |weight, _| weight * f64::from(self.activity));
            total += weight;
            // Reservoir sampling: each route seen so far is held with its share of the weight.
            if self.random.unit() * total < weight {
                chosen_len = route.len();
                chosen[..chosen_len].copy_from_slice(route);
            }
        });
        passage.reroute(&mut self.path, &chosen[..chosen_len]);
    }

    /// Draws a block and a way into it. `None` if the path does not go that way.
    fn draw_passage(&mut self) -> Option<Passage> {
        let LinkedPath { width, height, .. } = self.path;
        let sides = width.min(height).min(MOST_SIDE) - 1;
        let side = 2 + (sides > 0).then(|| self.random.below(sides))?;
        let x = self.random.below(width - side + 1);
        let y = self.random.below(height - side + 1);
        let heading = self.random.pick(&Direction::ALL);
        let along = 1 + self.random.below(side);
        Passage::find(&self.path, Block::new(&self.path, Point::new(x, y), side), heading, along)
    }
}
