//! A solution as a linked list of cells, in which any stretch can be replaced.

use daedal_grid::{Direction, Grid, Point};

use crate::Solution;
use crate::generate::{GenerateError, Generated};

/// A cell's index in a [`LinkedPath`].
pub type At = u32;
/// What comes before the start and after the finish. It is a cell of the border.
pub const NOWHERE: At = 0;

const WALL: u64 = 0;
const BORDER: u64 = 1;

#[derive(Clone, Copy)]
pub struct Link {
    /// Grows along the path. Walls and the border lie below it all, as they too stop any slide.
    pub label: u64,
    pub previous: At,
    pub next: At,
}

impl Link {
    const fn apart(label: u64) -> Self {
        Self { label, previous: NOWHERE, next: NOWHERE }
    }

    pub fn is_wall(self) -> bool {
        self.label == WALL
    }
}

/// The path is a ring through [`NOWHERE`], so its ends need no cases of their own.
pub struct LinkedPath {
    pub width: usize,
    pub height: usize,
    links: Vec<Link>,
}

impl LinkedPath {
    pub fn new(board: &Grid, solution: &Solution) -> Result<Self, GenerateError> {
        let width = board.width();
        let height = board.height();
        let links = vec![Link::apart(BORDER); (width + 1) * (height + 2) + 1];
        let mut path = Self { width, height, links };
        for y in 0..height {
            let first = path.at(Point::new(0, y)) as usize;
            path.links[first..first + width].fill(Link::apart(WALL));
        }
        let mut cells = Vec::new();
        solution.visit(board, |node| cells.push(path.at(board.point(node))))?;
        path.splice(NOWHERE, &cells, NOWHERE);
        Ok(path)
    }

    pub fn read(&self) -> Result<Generated, GenerateError> {
        let board = Grid::from_fn(self.width, self.height, |at| !self.link(self.at(at)).is_wall())?;
        let pitch = self.width + 1;
        let start = self.link(NOWHERE).next as usize - 1;
        let steps = self.after(NOWHERE).filter_map(|at| {
            Direction::ALL.into_iter().find(|&dir| self.link(at).next == self.beside(at, dir))
        });
        let solution = Solution::from_steps(Point::new(start % pitch, start / pitch - 1), steps);
        Ok(Generated { board, solution })
    }

    #[inline]
    pub fn at(&self, point: Point) -> At {
        ((point.y + 1) * (self.width + 1) + point.x + 1) as At
    }

    #[inline]
    pub fn beside(&self, at: At, dir: Direction) -> At {
        let (dx, dy) = dir.delta();
        at.wrapping_add_signed((dx + dy * (self.width as isize + 1)) as i32)
    }

    #[inline]
    pub fn link(&self, at: At) -> Link {
        self.links[at as usize]
    }

    /// The cells that follow `at`, to the finish.
    pub fn after(&self, at: At) -> impl Iterator<Item = At> {
        let next = |at| Some(self.link(at).next).filter(|&next| next != NOWHERE);
        std::iter::successors(next(at), move |&at| next(at))
    }

    /// The cell against which the path turns at `at`, if it does.
    #[inline]
    pub fn stop_cell(&self, at: At) -> Option<At> {
        let Link { previous, next, .. } = self.link(at);
        let ahead = (2 * at).wrapping_sub(previous);
        (at != NOWHERE && previous != NOWHERE && next != ahead).then_some(ahead)
    }

    /// Whether every turn is legal that could depend on the cell `at`.
    pub fn is_legal_around(&self, at: At) -> bool {
        let legal =
            |at| self.stop_cell(at).is_none_or(|stop| self.link(stop).label < self.link(at).label);
        at == NOWHERE || legal(at) && Direction::ALL.iter().all(|&dir| legal(self.beside(at, dir)))
    }

    /// Walls up the path between `before` and `after`, and leads it through `cells` instead.
    pub fn splice(&mut self, before: At, cells: &[At], after: At) {
        let mut old = self.link(before).next;
        while old != after {
            old = std::mem::replace(&mut self.links[old as usize], Link::apart(WALL)).next;
        }
        let mut previous = before;
        for &at in cells.iter().chain([&after]) {
            self.links[previous as usize].next = at;
            self.links[at as usize].previous = previous;
            previous = at;
        }
        self.label_between(before, after, cells.len() as u64);
    }

    /// Labels the `count` cells between two others. If they do not fit, the stretch doubles until
    /// it is roomy enough to last.
    fn label_between(&mut self, mut before: At, mut after: At, mut count: u64) {
        let mut wanted = 1;
        let gap = loop {
            let high = if after == NOWHERE { u64::MAX } else { self.link(after).label };
            let gap = (high - self.link(before).label) / (count + 1);
            if gap >= wanted {
                break gap;
            }
            for _ in 0..count / 2 + 4 {
                if before != NOWHERE {
                    before = self.link(before).previous;
                    count += 1;
                }
                if after != NOWHERE {
                    after = self.link(after).next;
                    count += 1;
                }
            }
            wanted = 64 * count;
        };
        for _ in 0..count {
            let Link { label, next, .. } = self.link(before);
            self.links[next as usize].label = label + gap;
            before = next;
        }
    }
}
