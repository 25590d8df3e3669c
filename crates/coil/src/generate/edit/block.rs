//! The block step: redraw the path's passage through a small square, among all its legal routes.

use daedal_grid::{Dir, Point, Random};

use super::Chain;
use super::path::{At, LinkedPath, NOWHERE};

/// A block and the ring of cells around it fit in 8×8 bits.
type Bits = u64;
const STEPS: [isize; 4] = [-8, 1, 8, -1];

#[derive(Clone, Copy)]
struct Block {
    /// The top left cell of the ring.
    origin: At,
    pitch: At,
    side: usize,
}

impl Block {
    fn at(self, bit: usize) -> At {
        self.origin + (bit / 8) as At * self.pitch + (bit % 8) as At
    }

    fn holds(self, bit: usize) -> bool {
        (1..=self.side).contains(&(bit / 8)) && (1..=self.side).contains(&(bit % 8))
    }
}

fn step(bit: usize, dir: Dir) -> usize {
    bit.wrapping_add_signed(STEPS[dir as usize])
}

impl Chain {
    pub fn block_step(&mut self) {
        let Some((block, entry, heading)) = self.draw_entry() else { return };
        let path = &self.path;
        let before = block.at(entry);
        let first = step(entry, heading);
        let mut own = 0;
        if path.link(before).next != block.at(first) {
            return;
        }
        let mut exit = Some(first);
        while let Some(bit) = exit.filter(|&bit| block.holds(bit)) {
            own |= 1 << bit;
            let onward = |&next: &usize| block.at(next) == path.link(block.at(bit)).next;
            exit = Dir::ALL.map(|dir| step(bit, dir)).into_iter().find(onward);
        }
        let (free, later) = classify_cells(path, block, own, path.link(before).label);
        let mut routes = Routes { chain: self, block, later, exit, route: [0; 16], total: 0.0 };
        routes.extend(0, first, heading, free, 1.0);
        self.path.splice(before, &self.cells, exit.map_or(NOWHERE, |bit| block.at(bit)));
    }

    /// A block, a cell of its ring, and the way in from there.
    fn draw_entry(&mut self) -> Option<(Block, usize, Dir)> {
        let width = self.path.width;
        let height = self.path.height;
        let sides = width.min(height).min(4) - 1;
        let side = 2 + (sides > 0).then(|| self.random.below(sides))?;
        let corner =
            Point::new(self.random.below(width - side + 1), self.random.below(height - side + 1));
        let pitch = width as At + 1;
        let block = Block { origin: self.path.at(corner) - pitch - 1, pitch, side };
        let heading = self.random.pick(&Dir::ALL);
        let along = 1 + self.random.below(side);
        let entry = match heading {
            Dir::North => 8 * (side + 1) + along,
            Dir::East => 8 * along,
            Dir::South => along,
            Dir::West => 8 * along + side + 1,
        };
        Some((block, entry, heading))
    }
}

/// The cells that a new route may use, and those that cannot stop it since they come after `now`.
fn classify_cells(path: &LinkedPath, block: Block, own: Bits, now: u64) -> (Bits, Bits) {
    let mut free = 0;
    let mut later = 0;
    for bit in (0..block.side + 2).flat_map(|y| (0..block.side + 2).map(move |x| 8 * y + x)) {
        let at = block.at(bit);
        let link = path.link(at);
        let needs_wall = |dir| {
            let turn = path.beside(at, dir);
            path.link(turn).label <= now && path.stop_cell(turn) == Some(at)
        };
        free |=
            Bits::from(block.holds(bit) && link.is_wall() && !Dir::ALL.into_iter().any(needs_wall))
                << bit;
        later |= Bits::from(link.label > now) << bit;
    }
    (free | own, later & !own)
}

/// A search through a block's routes that keeps one of them in the chain's list of cells.
struct Routes<'a> {
    chain: &'a mut Chain,
    block: Block,
    later: Bits,
    /// Where a route must leave the block; `None` if it ends inside.
    exit: Option<usize>,
    route: [usize; 16],
    /// The weight of the routes seen so far.
    total: f64,
}

impl Routes<'_> {
    /// Tries each way on from `bit`, which the route enters as its cell number `len`.
    fn extend(&mut self, len: usize, bit: usize, heading: Dir, free: Bits, weight: f64) {
        self.route[len] = bit;
        if self.exit.is_none() {
            self.consider(len + 1, weight);
        }
        let ahead = 1 << step(bit, heading);
        // The route may turn only if the cell ahead is not visited later.
        let ways = if self.later & ahead == 0 { 3 } else { 1 };
        for &dir in &[heading, heading.right(), heading.left()][..ways] {
            // A wall that stops a slide has to stay one.
            let free = free & !(1 << bit) & if dir == heading { !0 } else { !ahead };
            let next = step(bit, dir);
            if self.exit == Some(next) {
                self.consider(len + 1, weight);
            } else if free >> next & 1 == 1 {
                self.extend(len + 1, next, dir, free, weight * f64::from(self.chain.activity));
            }
        }
    }

    /// Keeps this route with the chance that leaves each one seen its share of the weight.
    fn consider(&mut self, len: usize, weight: f64) {
        self.total += weight;
        if self.chain.random.unit() * self.total < weight {
            self.chain.cells.clear();
            self.chain.cells.extend(self.route[..len].iter().map(|&bit| self.block.at(bit)));
        }
    }
}
