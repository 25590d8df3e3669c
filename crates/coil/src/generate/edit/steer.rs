//! Editing a board towards given measures, by choosing the best route through each small block.
//!
//! A pass sweeps the board and spreads the needed change evenly over it, by error diffusion: each
//! block adds its share to what is *owed*, and takes the routes that best pay that off. So no part
//! of the board is changed more than another, and the time is linear.

use std::array::from_fn;

use daedal_grid::{Control, Direction, Point};

use super::block::{Bits, Block, Passage, ROW};
use super::path::LinkedPath;
use crate::generate::{GenerateError, Generated};
use crate::geometry::Geometry;

/// The side of a block. Blocks are laid at every second row and column.
const SIDE: usize = 4;
/// A board too small to have the measures is left as it is after this many passes.
const MOST_PASSES: usize = 16;
/// The work is done when no share is farther than this from its target.
const TOLERANCE: f64 = 0.003;

/// The shares that a board should have.
#[derive(Clone, Copy)]
pub struct Texture {
    /// As a share of all cells.
    pub open: f64,
    // As shares of the open cells.
    pub two_neighbours: f64,
    pub four_neighbours: f64,
    pub open_3x3: f64,
    // As shares of the walls.
    pub isolated_walls: f64,
    pub wall_2x2: f64,
    pub wall_3x3: f64,
}

/// A number for each measure, in the order of the fields of [`Texture`].
type Measures = [f64; 7];

impl Texture {
    fn shares(self) -> Measures {
        let Self { open, two_neighbours, four_neighbours, open_3x3, .. } = self;
        [
            open,
            two_neighbours,
            four_neighbours,
            open_3x3,
            self.isolated_walls,
            self.wall_2x2,
            self.wall_3x3,
        ]
    }

    /// What each share is a share of, on a board of `cells` cells that has this texture.
    fn wholes(self, cells: f64) -> Measures {
        let open = self.open * cells;
        let walls = cells - open;
        [cells, open, open, open, walls, walls, walls]
    }
}

/// Edits a board until it has `texture`, or as nearly as the passes allow. It adds no dead end.
pub fn steer(
    rough: &Generated,
    texture: Texture,
    control: &Control,
) -> Result<Generated, GenerateError> {
    let geometry = Geometry::of(&rough.board);
    let wholes = texture.wholes(geometry.cells as f64);
    let counts = counts_of_board(&geometry);
    let mut steering = Steering {
        path: LinkedPath::new(&rough.board, &rough.solution)?,
        wholes,
        errors: from_fn(|index| counts[index] / wholes[index] - texture.shares()[index]),
        owed: Measures::default(),
    };
    for pass in 0..MOST_PASSES {
        if steering.errors.iter().all(|error| error.abs() <= TOLERANCE) {
            break;
        }
        steering.sweep(pass, control)?;
    }
    steering.path.read()
}

struct Steering {
    path: LinkedPath,
    wholes: Measures,
    /// How far each share is above its target.
    errors: Measures,
    /// The part of the errors that the blocks swept so far in this pass should have removed.
    owed: Measures,
}

impl Steering {
    fn sweep(&mut self, pass: usize, control: &Control) -> Result<(), GenerateError> {
        // Four passes in a row take the four ways to lay the blocks.
        let columns = (pass % 2..(self.path.width + 1).saturating_sub(SIDE)).step_by(2);
        let rows = (pass.div_ceil(2) % 2..(self.path.height + 1).saturating_sub(SIDE)).step_by(2);
        let blocks = (columns.len() * rows.len()) as f64;
        let share_of_block = self.errors.map(|error| error / blocks);
        self.owed = Measures::default();
        for y in rows {
            control.report("rows shaped in this pass", y as u64, self.path.height as u64);
            control.check()?;
            for x in columns.clone() {
                self.owed = sum(self.owed, share_of_block);
                self.improve_block(Point::new(x, y));
            }
        }
        Ok(())
    }

    /// Gives each passage through a block, in turn, the route that leaves the least owed.
    fn improve_block(&mut self, corner: Point) {
        let block = Block::new(&self.path, corner, SIDE);
        let mut view = View::around(&self.path, corner);
        for (heading, along) in
            Direction::ALL.into_iter().flat_map(|dir| (1..=SIDE).map(move |n| (dir, n)))
        {
            let Some(passage) = Passage::find(&self.path, block, heading, along) else { continue };
            let mut before = None;
            let mut least = squared_length(self.owed);
            let mut best = None;
            passage.for_each_route(|route| {
                let cells = route.iter().fold(0, |cells: Bits, &bit| cells | 1 << bit);
                if cells == passage.cells {
                    return;
                }
                let (counts_before, dead_ends_before) =
                    *before.get_or_insert_with(|| view.counts());
                let changed = view.with_flipped(cells ^ passage.cells);
                let (counts, dead_ends) = changed.counts();
                let change =
                    from_fn(|index| (counts[index] - counts_before[index]) / self.wholes[index]);
                let left = squared_length(sum(self.owed, change));
                if left < least && dead_ends <= dead_ends_before {
                    least = left;
                    best = Some((route.to_vec(), changed, change));
                }
            });
            if let Some((route, changed, change)) = best {
                passage.reroute(&mut self.path, &route);
                view = changed;
                self.owed = sum(self.owed, change);
                self.errors = sum(self.errors, change);
            }
        }
    }
}

fn sum(a: Measures, b: Measures) -> Measures {
    from_fn(|index| a[index] + b[index])
}

fn squared_length(measures: Measures) -> f64 {
    measures.iter().map(|value| value * value).sum()
}

fn counts_of_board(geometry: &Geometry) -> Measures {
    let squares = |counts: &[u64], side: usize| counts.get(side - 1).copied().unwrap_or(0);
    [
        geometry.open,
        geometry.degree_counts[2],
        geometry.degree_counts[4],
        squares(&geometry.open_square_counts, 3),
        geometry.isolated_walls,
        squares(&geometry.wall_square_counts, 2),
        squares(&geometry.wall_square_counts, 3),
    ]
    .map(|count| count as f64)
}

/// A block and two rings of cells around it, as 8×8 bits. That is all that its measures depend on.
/// A cell off the board is neither open nor a wall.
#[derive(Clone, Copy)]
struct View {
    open: Bits,
    walls: Bits,
}

impl View {
    const MARGIN: usize = 2;
    /// The cells whose four neighbours are all in view.
    const INNER: Bits = 0x007E_7E7E_7E7E_7E00;

    fn around(path: &LinkedPath, corner: Point) -> Self {
        let mut view = Self { open: 0, walls: 0 };
        for bit in 0..ROW * ROW {
            let x = (corner.x + bit % ROW).wrapping_sub(Self::MARGIN);
            let y = (corner.y + bit / ROW).wrapping_sub(Self::MARGIN);
            if x < path.width && y < path.height {
                let is_wall = path.link(path.at(Point::new(x, y))).is_wall();
                view.walls |= Bits::from(is_wall) << bit;
                view.open |= Bits::from(!is_wall) << bit;
            }
        }
        view
    }

    /// The view after some cells of the block have changed. A block's bits have a margin of one.
    fn with_flipped(self, cells: Bits) -> Self {
        let cells = cells << (ROW + 1);
        Self { open: self.open ^ cells, walls: self.walls ^ cells }
    }

    /// What the view adds to the count of each measure, and its dead ends.
    fn counts(self) -> (Measures, u32) {
        let beside = |cells: Bits| [cells << ROW, cells >> 1, cells >> ROW, cells << 1];
        let [north, east, south, west] = beside(self.open);
        let four = north & east & south & west;
        let two_or_more = north & east | south & west | (north | east) & (south | west);
        let two = two_or_more & !(north ^ east ^ south ^ west) & !four;
        let has_wall_beside = beside(self.walls).into_iter().fold(0, |any, side| any | side);
        let centres_of_3x3 = |cells: Bits| {
            let rows = cells & cells << 1 & cells >> 1;
            rows & rows << ROW & rows >> ROW
        };
        let wall_pairs = self.walls & self.walls >> 1;
        let count = |cells: Bits| (cells & Self::INNER).count_ones();
        let measures = [
            self.open,
            self.open & two,
            self.open & four,
            centres_of_3x3(self.open),
            self.walls & !has_wall_beside,
            wall_pairs & wall_pairs >> ROW,
            centres_of_3x3(self.walls),
        ];
        (measures.map(|cells| count(cells).into()), count(self.open & !two_or_more))
    }
}
