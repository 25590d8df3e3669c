//! The model's unknowns. Each is a set of states that are still possible, in four bits.
//!
//! An edge joins two open neighbours and has one of four states: either cell may be visited first,
//! and the path may or may not step from that one to the other. *Forward* is east or south.

use daedal_grid::{Dir, Grid, Node};

/// A set of an edge's states, or of a cell's roles.
pub type States = u8;

/// A side of a cell that has no edge.
pub const WALL: States = 0;
pub const FORWARD: States = 0b0011;
pub const BACKWARD: States = 0b1100;
pub const USED: States = 0b1010;
pub const ANY: States = 0b1111;

/// The roles of a cell.
pub const MIDDLE: States = 0b001;
pub const START: States = 0b010;
pub const FINISH: States = 0b100;

/// Twice the node of an edge's west or north cell, plus one if the edge runs south.
pub type Edge = usize;

/// The edge on one side of a cell.
#[inline]
pub fn edge(board: &Grid, node: Node, side: Dir) -> Edge {
    match side {
        Dir::North => 2 * (node - board.pitch()) + 1,
        Dir::East => 2 * node,
        Dir::South => 2 * node + 1,
        Dir::West => 2 * (node - 1),
    }
}

/// The cells of an edge, in forward order.
pub fn cells_of(board: &Grid, edge: Edge) -> [Node; 2] {
    [edge / 2, edge / 2 + [1, board.pitch()][edge % 2]]
}

/// The states in which a cell is visited before its neighbour on `side`.
#[inline]
pub const fn outward(side: Dir) -> States {
    [BACKWARD, FORWARD, FORWARD, BACKWARD][side as usize]
}

/// The states in which a cell is visited after its neighbour on `side`.
#[inline]
pub const fn inward(side: Dir) -> States {
    ANY ^ outward(side)
}

/// Whether more than one state is left.
#[inline]
pub const fn is_undecided(states: States) -> bool {
    states & states.wrapping_sub(1) != 0
}

/// Whether all the states left are among `wanted` (true) or none is (false).
#[inline]
pub const fn verdict_on(states: States, wanted: States) -> Option<bool> {
    match (states & wanted != 0, states & !wanted != 0) {
        (true, false) => Some(true),
        (false, true) => Some(false),
        _ => None,
    }
}

/// The members of a set, each as a set of its own.
#[inline]
pub fn each_state(mut states: States) -> impl Iterator<Item = States> {
    std::iter::from_fn(move || {
        let first = states & states.wrapping_neg();
        states ^= first;
        (first != 0).then_some(first)
    })
}
