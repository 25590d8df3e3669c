//! The model's variables. Each is stored as the set of states that are still possible, in four bits.
//!
//! An edge joins two open neighbours and has one of four states: either cell may be visited first,
//! and the path may or may not step from that one to the other. *Forward* is east or south.
//!
//! | Bit | The cell visited first | The path steps along the edge |
//! |---|---|---|
//! | 0 | west or north | no |
//! | 1 | west or north | yes |
//! | 2 | east or south | no |
//! | 3 | east or south | yes |

use daedal_grid::{Direction, Grid, Node};

/// A set of an edge's states, or of a cell's roles: the domain of a variable.
pub type States = u8;

/// The most states that a variable has.
pub const STATE_COUNT: usize = 4;

/// A side of a cell that has no edge.
pub const WALL: States = 0;
/// The states in which the west or north cell is visited first.
pub const FORWARD: States = 0b0011;
/// The states in which the east or south cell is visited first.
pub const BACKWARD: States = 0b1100;
/// The states in which the path steps along the edge.
pub const USED: States = 0b1010;
pub const ANY: States = 0b1111;

// The roles that a cell can have in the path.
pub const MIDDLE: States = 0b001;
pub const START: States = 0b010;
pub const FINISH: States = 0b100;

/// Twice the node of an edge's west or north cell, plus one if the edge runs south.
pub type EdgeId = usize;

/// The edge on one side of a cell.
#[inline]
pub fn edge(board: &Grid, node: Node, side: Direction) -> EdgeId {
    match side {
        Direction::North => 2 * (node - board.pitch()) + 1,
        Direction::East => 2 * node,
        Direction::South => 2 * node + 1,
        Direction::West => 2 * (node - 1),
    }
}

/// The cells of an edge, in forward order.
pub fn cells_of(board: &Grid, edge: EdgeId) -> [Node; 2] {
    [edge / 2, edge / 2 + [1, board.pitch()][edge % 2]]
}

/// The states in which a cell is visited before its neighbour on `side`.
#[inline]
pub const fn outward(side: Direction) -> States {
    [BACKWARD, FORWARD, FORWARD, BACKWARD][side as usize]
}

/// The states in which a cell is visited after its neighbour on `side`.
#[inline]
pub const fn inward(side: Direction) -> States {
    ANY ^ outward(side)
}

/// Whether more than one state is left.
#[inline]
pub const fn is_undecided(states: States) -> bool {
    states & states.wrapping_sub(1) != 0
}

/// `Some(true)` if all of `states` are among `wanted`, `Some(false)` if none is, and else `None`.
#[inline]
pub const fn truth_of(states: States, wanted: States) -> Option<bool> {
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
