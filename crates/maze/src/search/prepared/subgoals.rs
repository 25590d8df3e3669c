//! Subgoals: the squares at the corners of walls, and which of them each square reaches directly.
//!
//! Across empty ground, a cheapest route uses at most two kinds of move: a diagonal and a straight
//! one or, with four ways, a vertical and a horizontal one. The orders in which they can be made
//! cover a parallelogram. A square is *directly* reachable from a subgoal if that parallelogram holds
//! no wall and no other subgoal. Any cheapest route can be cut, at subgoals, into such direct legs.

use daedal_grid::{Control, Grid, Limit, Node, Point};

use super::super::Heuristic;
use super::super::answer::direction;
use super::lists::Lists;
use crate::{Graph, Way};

/// The number of a subgoal.
pub(super) type Subgoal = u32;

/// The most links that the lists of reachable subgoals may have while they are made: about 4 GB.
const MOST_LINKS: usize = 1 << 28;

/// A gap that leads to no subgoal, but only on to the next gap.
const LONG_GAP: u16 = u16::MAX;

/// The moves allowed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Movement {
    FourWays,
    EightWays,
}

impl Movement {
    /// The cost of a direct leg.
    #[inline]
    pub fn distance(self, from: Point, to: Point) -> f64 {
        match self {
            Self::FourWays => Heuristic::Manhattan.distance(from, to),
            Self::EightWays => Heuristic::Octile.distance(from, to),
        }
    }

    /// Where a direct leg turns. It makes its diagonal moves first or, with four ways, its vertical.
    #[inline]
    pub fn bend(self, from: Point, to: Point) -> Point {
        match self {
            Self::FourWays => Point::new(from.x, to.y),
            Self::EightWays => {
                let steps = from.x.abs_diff(to.x).min(from.y.abs_diff(to.y)) as isize;
                let (dx, dy) = direction(from, to);
                from.shifted((dx * steps, dy * steps))
            }
        }
    }

    /// Each pair of a first and a second way that a direct leg can have.
    fn sectors(self) -> &'static [(Way, Way)] {
        match self {
            Self::FourWays => &[(0, 1), (0, 3), (2, 1), (2, 3)],
            Self::EightWays => &[(1, 0), (1, 2), (3, 2), (3, 4), (5, 4), (5, 6), (7, 6), (7, 0)],
        }
    }
}

/// A grid's subgoals, and those that each open square reaches directly.
pub(super) struct Subgoals {
    pub movement: Movement,
    /// Where each subgoal is.
    points: Vec<Point>,
    squares: OpenSquares,
    /// For each open square, the number of its list. Neighbours often share one.
    list_of: Vec<u32>,
    /// Each list is in rising order, and is kept as the gaps between its subgoals.
    lists: Lists<u16>,
}

impl Subgoals {
    /// `graph` is the grid with the moves of `movement`.
    pub fn new(
        grid: &Grid,
        graph: &impl Graph,
        movement: Movement,
        control: &Control,
    ) -> Result<Self, Limit> {
        let mut corners = grid.blank();
        for node in grid.open_nodes().filter(|&node| is_at_corner(grid, node)) {
            corners.set(node, true);
        }
        let squares = OpenSquares::new(grid);
        let mut chains = Chains::new(grid.count_open());
        let count = corners.count_open() as u64;
        for (origin, subgoal) in corners.open_nodes().zip(0..) {
            control.check()?;
            control.report("corners surveyed", subgoal.into(), count);
            for &sector in movement.sectors() {
                visit_direct(graph, &corners, origin, sector, |node| {
                    chains.add(squares.number(grid, node), subgoal);
                });
            }
            if chains.links.len() > MOST_LINKS {
                return Err(Limit::Memory);
            }
        }
        let (list_of, lists) = chains.into_lists()?;
        Ok(Self { movement, points: corners.open_points().collect(), squares, list_of, lists })
    }

    pub fn count(&self) -> usize {
        self.points.len()
    }

    #[inline]
    pub fn point(&self, subgoal: Subgoal) -> Point {
        self.points[subgoal as usize]
    }

    /// The subgoals from which the direct leg to an open square is clear. A subgoal's own square
    /// lists it too.
    #[inline]
    pub fn near(&self, square: usize) -> impl Iterator<Item = Subgoal> {
        let mut subgoal = 0;
        self.lists[self.list_of[square]].iter().filter_map(move |&gap| {
            subgoal += Subgoal::from(gap);
            (gap != LONG_GAP).then_some(subgoal)
        })
    }

    /// The number of an open square, in reading order.
    #[inline]
    pub fn square(&self, grid: &Grid, node: Node) -> usize {
        self.squares.number(grid, node)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.points[..])
            + size_of_val(&self.squares.before_word[..])
            + size_of_val(&self.list_of[..])
            + self.lists.bytes()
    }
}

/// The gaps between subgoals, from 0 up to the first, given them in falling order.
fn gaps(falling: Vec<Subgoal>) -> impl Iterator<Item = u16> {
    let mut last = 0;
    falling.into_iter().rev().flat_map(move |subgoal| {
        let gap = subgoal - std::mem::replace(&mut last, subgoal);
        let long_gaps = (gap / Subgoal::from(LONG_GAP)) as usize;
        std::iter::repeat_n(LONG_GAP, long_gaps).chain([(gap % Subgoal::from(LONG_GAP)) as u16])
    })
}

/// Whether an open square touches a wall at a corner, with open squares on both sides of that corner.
fn is_at_corner(grid: &Grid, node: Node) -> bool {
    let pitch = grid.pitch() as isize;
    let is_open = |offset| grid.get(node.wrapping_add_signed(offset));
    let corners = [(-1, -pitch), (1, -pitch), (-1, pitch), (1, pitch)];
    corners
        .into_iter()
        .any(|(across, down)| is_open(across) & is_open(down) & !is_open(across + down))
}

/// Visits the squares of one sector that `origin` reaches directly, and `origin` itself.
///
/// It takes one step of the `first` way at a time, and from there runs along the `second`. A run
/// ends at a wall or a subgoal, and no later run may go farther, since that would put the wall or
/// subgoal inside its parallelogram.
fn visit_direct(
    graph: &impl Graph,
    corners: &Grid,
    origin: Node,
    (first, second): (Way, Way),
    mut visit: impl FnMut(Node),
) {
    let mut run_start = origin;
    let mut longest_run = usize::MAX;
    loop {
        let mut node = run_start;
        let mut passed = 0;
        while passed < longest_run {
            visit(node);
            if node != origin && corners.get(node) {
                break;
            }
            passed += 1;
            if !graph.exits(node).has(second) {
                break;
            }
            node = graph.step(node, second);
        }
        longest_run = passed;
        if longest_run == 0 || !graph.exits(run_start).has(first) {
            return;
        }
        run_start = graph.step(run_start, first);
    }
}

/// Numbers the open squares in reading order, so that walls take no memory.
struct OpenSquares {
    /// For each word of the grid, the open squares in the words before it.
    before_word: Vec<u32>,
}

impl OpenSquares {
    fn new(grid: &Grid) -> Self {
        let count_so_far = |count: &mut u32, word: &u64| {
            let before = *count;
            *count = count.wrapping_add(word.count_ones());
            Some(before)
        };
        Self { before_word: grid.words().iter().scan(0, count_so_far).collect() }
    }

    #[inline]
    fn number(&self, grid: &Grid, node: Node) -> usize {
        let earlier_in_word = grid.words()[node / 64] & ((1 << (node % 64)) - 1);
        (self.before_word[node / 64] + earlier_in_word.count_ones()) as usize
    }
}

/// The squares' lists while they are made, as linked lists that share their tails.
///
/// Subgoals are added in rising order. Squares with equal lists that gain the same subgoal move to
/// the same new link, so equal lists are only ever stored once.
struct Chains {
    /// For each open square, its newest link. Link 0 is the empty list.
    heads: Vec<u32>,
    links: Vec<Link>,
}

#[derive(Clone, Copy)]
struct Link {
    subgoal: Subgoal,
    tail: u32,
    /// The link that last extended this one, or 0.
    extension: u32,
}

impl Chains {
    fn new(squares: usize) -> Self {
        let empty = Link { subgoal: Subgoal::MAX, tail: 0, extension: 0 };
        Self { heads: vec![0; squares], links: vec![empty] }
    }

    #[inline]
    fn add(&mut self, square: usize, subgoal: Subgoal) {
        let head = self.heads[square];
        let link = self.links[head as usize];
        if link.subgoal == subgoal {
            return;
        }
        if self.links[link.extension as usize].subgoal != subgoal {
            self.links[head as usize].extension = self.links.len() as u32;
            self.links.push(Link { subgoal, tail: head, extension: 0 });
        }
        self.heads[square] = self.links[head as usize].extension;
    }

    /// The number of each square's list, and the lists.
    fn into_lists(mut self) -> Result<(Vec<u32>, Lists<u16>), Limit> {
        let mut lists = Lists::new(0);
        let mut list_of_link = vec![None; self.links.len()];
        let links = &self.links;
        for head in &mut self.heads {
            let chain = std::iter::successors(Some(*head), |&link| Some(links[link as usize].tail));
            let subgoals =
                chain.take_while(|&link| link != 0).map(|link| links[link as usize].subgoal);
            *head = match list_of_link[*head as usize] {
                Some(list) => list,
                None => *list_of_link[*head as usize].insert(lists.push(gaps(subgoals.collect()))?),
            };
        }
        lists.shrink_to_fit();
        Ok((self.heads, lists))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_of_any_length_read_back() {
        let rising = [0, 1, 65_536, 131_070, 131_071, 400_000];
        let mut lists = Lists::new(0);
        lists.push(gaps(rising.into_iter().rev().collect())).unwrap();
        let subgoals = Subgoals {
            movement: Movement::EightWays,
            points: Vec::new(),
            squares: OpenSquares { before_word: Vec::new() },
            list_of: vec![0],
            lists,
        };
        assert_eq!(Vec::from_iter(subgoals.near(0)), rising);
    }
}
