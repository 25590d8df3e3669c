//! Every solution of a small board, by trying every start and every slide.
//!
//! It prunes nothing and shares no code with the solvers or the replay.

#![allow(dead_code, reason = "each test binary uses its own part")]

use daedal_coil::Solution;
use daedal_grid::{Direction, FastRandom, Grid, Point, Random};

const MOVES: [(Direction, isize, isize); 4] = [
    (Direction::North, 0, -1),
    (Direction::East, 1, 0),
    (Direction::South, 0, 1),
    (Direction::West, -1, 0),
];

/// A solution, and its cells in the order visited.
pub struct Route {
    pub solution: Solution,
    pub cells: Vec<Point>,
}

/// Every solution: starts in reading order, slides in the order U, R, D, L.
pub fn routes(board: &Grid) -> Vec<Route> {
    let row = |y| (0..board.width()).map(|x| board.is_open(Point::new(x, y))).collect();
    let free: Vec<Vec<bool>> = (0..board.height()).map(row).collect();
    let open = free.iter().flatten().filter(|&&free| free).count();
    let mut game = Game { free, open, cells: Vec::new(), slides: Vec::new(), found: Vec::new() };
    for y in 0..board.height() {
        for x in 0..board.width() {
            if game.enter(Point::new(x, y)) {
                game.play();
                game.rewind(0);
            }
        }
    }
    game.found
}

/// How many solutions there are. A route that is legal both ways counts twice.
pub fn count(board: &Grid) -> u64 {
    routes(board).len() as u64
}

/// Every board of a size.
pub fn all_boards(width: usize, height: usize) -> impl Iterator<Item = Grid> {
    (0..1u64 << (width * height)).map(move |bits| {
        Grid::from_fn(width, height, |at| bits >> (at.y * width + at.x) & 1 == 1).unwrap()
    })
}

/// An endless, repeatable supply of boards with sides up to `side`: by turns scattered walls,
/// which are seldom solvable, and the trail of a random walk, which often is.
pub fn random_boards(side: usize, seed: u64) -> impl Iterator<Item = Grid> {
    let mut random = FastRandom::new(&seed.into());
    (0..).map(move |number| {
        let mut draw_side = || 1 + random.below(side).max(random.below(side));
        let width = draw_side();
        let height = draw_side();
        if number % 2 == 0 {
            let walls = random.below(25);
            return Grid::from_fn(width, height, |_| random.below(100) >= walls).unwrap();
        }
        let mut board = Grid::new(width, height).unwrap();
        let mut at = Point::new(random.below(width), random.below(height));
        board.set_open(at, true);
        for _ in 0..width * height * 2 {
            let (_, dx, dy) = random.pick(&MOVES);
            for _ in 0..=random.below(side) {
                let next = step(at, dx, dy);
                if board.contains(next) && !board.is_open(next) {
                    board.set_open(next, true);
                    at = next;
                }
            }
        }
        board
    })
}

fn step(at: Point, dx: isize, dy: isize) -> Point {
    Point::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy))
}

struct Game {
    free: Vec<Vec<bool>>,
    open: usize,
    cells: Vec<Point>,
    slides: Vec<Direction>,
    found: Vec<Route>,
}

impl Game {
    fn enter(&mut self, at: Point) -> bool {
        let cell = self.free.get_mut(at.y).and_then(|row| row.get_mut(at.x));
        let was_free = cell.is_some_and(std::mem::take);
        self.cells.extend(was_free.then_some(at));
        was_free
    }

    fn rewind(&mut self, length: usize) {
        self.cells.drain(length..).for_each(|at| self.free[at.y][at.x] = true);
    }

    fn play(&mut self) {
        let length = self.cells.len();
        if length == self.open {
            let solution = Solution { start: self.cells[0], slides: self.slides.clone() };
            self.found.push(Route { solution, cells: self.cells.clone() });
        }
        for (dir, dx, dy) in MOVES {
            while self.enter(step(self.cells[self.cells.len() - 1], dx, dy)) {}
            if self.cells.len() > length {
                self.slides.push(dir);
                self.play();
                self.slides.pop();
                self.rewind(length);
            }
        }
    }
}
