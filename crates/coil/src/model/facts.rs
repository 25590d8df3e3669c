//! What is known of every edge of a board, at two bytes a cell.

use daedal_grid::{Control, Direction, Grid, Limit, Node, Point};

use super::edge::{ANY, EdgeId, States, USED, WALL, edge, inward, is_undecided, outward, truth_of};
use crate::Solution;

#[derive(Clone)]
pub struct Facts<'a> {
    pub board: &'a Grid,
    states: Vec<States>,
    edges: u64,
    /// The edges known to be used or known to be unused.
    decided: u64,
}

impl<'a> Facts<'a> {
    /// Nothing known yet.
    pub fn blank(board: &'a Grid, control: &Control) -> Result<Self, Limit> {
        let mut states = vec![WALL; 2 * board.node_count()];
        let mut edges = 0;
        for (count, node) in board.open_nodes().enumerate() {
            if count.is_multiple_of(1 << 16) {
                control.check()?;
            }
            for side in [Direction::East, Direction::South] {
                let is_open = board.get(board.neighbour(node, side));
                states[edge(board, node, side)] = if is_open { ANY } else { WALL };
                edges += u64::from(is_open);
            }
        }
        Ok(Self { board, states, edges, decided: 0 })
    }

    #[inline]
    pub fn side(&self, node: Node, side: Direction) -> States {
        self.states[edge(self.board, node, side)]
    }

    /// The sides of a cell, from north clockwise.
    #[inline(always)]
    pub fn sides(&self, node: Node) -> [States; 4] {
        // Written out, since `map` is not always inlined.
        let side = |side| self.side(node, side);
        [
            side(Direction::North),
            side(Direction::East),
            side(Direction::South),
            side(Direction::West),
        ]
    }

    pub fn get(&self, edge: EdgeId) -> States {
        self.states[edge]
    }

    /// Replaces the states of some edges.
    pub fn record(&mut self, findings: impl IntoIterator<Item = (EdgeId, States)>) {
        let decided = |states| u64::from(truth_of(states, USED).is_some());
        for (edge, states) in findings {
            self.decided = self.decided + decided(states) - decided(self.states[edge]);
            self.states[edge] = states;
        }
    }

    /// The states of every edge.
    pub fn edges(&self) -> impl Iterator<Item = States> {
        self.states.iter().copied().filter(|&states| states != WALL)
    }

    /// The share of the edges that have more than one state left.
    pub fn undecided_share(&self) -> f64 {
        let undecided = self.states.iter().filter(|&&states| is_undecided(states)).count();
        undecided as f64 / self.edges as f64
    }

    pub fn report(&self, control: &Control) {
        control.report("edges decided", self.decided, self.edges);
    }

    /// The side by which the path is known to leave a cell.
    #[inline]
    pub fn exit(&self, node: Node) -> Option<Direction> {
        let sides = self.sides_with(node, |side| outward(side) & USED);
        (sides != 0).then(|| Direction::from_index(sides.trailing_zeros() as usize))
    }

    /// Whether it is known from which side the path enters a cell.
    #[inline]
    pub fn is_entered(&self, node: Node) -> bool {
        self.sides_with(node, |side| inward(side) & USED) != 0
    }

    /// A bit for each side of a cell that has exactly `state(side)`, found without a branch.
    #[inline(always)]
    fn sides_with(&self, node: Node, state: impl Fn(Direction) -> States) -> u8 {
        let bit = |side: Direction| u8::from(self.side(node, side) == state(side)) << side as u8;
        bit(Direction::North) | bit(Direction::East) | bit(Direction::South) | bit(Direction::West)
    }

    /// The known steps from `start` on, as slides.
    pub fn path_from(&self, start: Point) -> Solution {
        let mut head = self.board.node(start);
        let steps = std::iter::from_fn(|| {
            self.exit(head).inspect(|&side| head = self.board.neighbour(head, side))
        });
        Solution::from_steps(start, steps)
    }
}
