//! The rules that concern one cell and its four edges, as tables.
//!
//! 1. Degree: one step comes in and one goes out. The start has none in and precedes all its
//!    neighbours; the finish has none out and follows them all.
//! 2. Slide: a step in goes straight on if the cell ahead is visited later.
//! 3. Round a cell, earlier and later neighbours never alternate. The visited cells are connected
//!    and so are the unvisited, and two such sets cannot cross in the plane.

use std::sync::LazyLock;

use daedal_grid::Direction;

use super::edge::{FINISH, MIDDLE, START, States, USED, WALL, each_state, inward};
use super::table::{Packed, SET_BITS, Table, set_at};

/// A cell has five variables: its sides from north clockwise, and then its role.
pub const PLACES: usize = 5;
pub const ROLE: usize = 4;

/// One table for each role.
pub struct CellRule([Table; 3]);

pub static CELL_RULE: LazyLock<CellRule> = LazyLock::new(|| {
    CellRule([MIDDLE, START, FINISH].map(|role| Table::new(|sides| is_legal(sides, role))))
});

impl CellRule {
    /// What the rules leave of the states of a cell's variables: 0 if they leave nothing.
    #[inline(always)]
    pub fn allowed(&self, packed: Packed) -> Packed {
        match set_at(packed, ROLE) {
            MIDDLE => self.allowed_as(MIDDLE, packed),
            roles => self.allowed_as_any(roles, packed),
        }
    }

    /// The rules for the sides of a cell that has one role.
    #[inline(always)]
    pub fn table(&self, role: States) -> &Table {
        &self.0[role.trailing_zeros() as usize]
    }

    #[inline(always)]
    fn allowed_as(&self, role: States, packed: Packed) -> Packed {
        let sides = self.table(role).allowed(packed);
        if sides == 0 { 0 } else { sides | Packed::from(role) << (SET_BITS * ROLE) }
    }

    fn allowed_as_any(&self, roles: States, packed: Packed) -> Packed {
        each_state(roles).fold(0, |allowed, role| allowed | self.allowed_as(role, packed))
    }
}

/// Whether a cell may have this role when each of its sides has one state.
fn is_legal(sides: [States; 4], role: States) -> bool {
    let earlier = |side: Direction| sides[side as usize] & inward(side) != 0;
    let later = |side: Direction| sides[side as usize] != WALL && !earlier(side);
    let steps = Direction::ALL.into_iter().filter(|&side| sides[side as usize] & USED != 0);
    let (ins, outs): (Vec<_>, Vec<_>) = steps.partition(|&side| earlier(side));
    match (role, &ins[..], &outs[..]) {
        (START, [], [_]) => !Direction::ALL.into_iter().any(earlier),
        (FINISH, [_], []) => !Direction::ALL.into_iter().any(later),
        (MIDDLE, &[from], &[to]) => {
            let slides = to == from.reverse() || !later(from.reverse());
            let alternates = earlier(from.reverse()) && later(from.left()) && later(from.right());
            slides && !alternates
        }
        _ => false,
    }
}
